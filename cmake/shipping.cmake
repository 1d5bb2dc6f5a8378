# A game of its own, built for the browser or for Windows.
#
# Art is baked by a program that runs here, and the engine's toolchain files are not known until the
# engine is found. So with MARQUEE_PLATFORM, a native build makes the packs and then builds the same
# project again in its folder `cross`. There the engine is compiled from source.
set(MARQUEE_PLATFORM "" CACHE STRING "web or windows, to make the site or the zip and no more")
set(MARQUEE_WINDOWS_SDL "$ENV{SDL2_DIR}" CACHE STRING
    "The folder of mingw's sdl2-config.cmake; or OFF, for a Windows build that opens no window")

function(marquee_cross_build)
    set(options)
    if(MARQUEE_PLATFORM STREQUAL web)
        set(toolchain wasm32)
        set(goal site)
        set(options "-DCMAKE_C_FLAGS_RELEASE=-Os -DNDEBUG")
    elseif(MARQUEE_PLATFORM STREQUAL windows)
        set(toolchain mingw)
        set(goal package)
        set(sdl "${MARQUEE_WINDOWS_SDL}")
        if(sdl STREQUAL "")
            set(sdl "$ENV{SDL2_DIR}")
        endif()
        if(sdl STREQUAL "")
            message(FATAL_ERROR "A Windows build needs SDL2 for mingw. Unpack "
                "SDL2-devel-VERSION-mingw.tar.gz from libsdl.org, and set SDL2_DIR to its "
                "x86_64-w64-mingw32/lib/cmake/SDL2. With -DMARQUEE_WINDOWS_SDL=OFF you get the "
                "commands that need no window.")
        elseif(sdl)
            set(options -DMARQUEE_SDL=ON -DSDL2_DIR=${sdl})
        else()
            set(options -DMARQUEE_SDL=OFF)
        endif()
    else()
        message(FATAL_ERROR "MARQUEE_PLATFORM is web or windows, not '${MARQUEE_PLATFORM}'.")
    endif()
    if(Marquee_DIR)
        list(APPEND options -DMarquee_DIR=${Marquee_DIR})
    endif()

    include(ExternalProject)
    ExternalProject_Add(cross
        SOURCE_DIR ${CMAKE_SOURCE_DIR} BINARY_DIR ${CMAKE_BINARY_DIR}/cross DEPENDS packs
        CMAKE_ARGS --no-warn-unused-cli ${options}
            -DCMAKE_TOOLCHAIN_FILE=${MARQUEE_SOURCE}/cmake/toolchains/${toolchain}.cmake
            -DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}
            -DFETCHCONTENT_SOURCE_DIR_MARQUEE=${MARQUEE_SOURCE}
            -DMARQUEE_PACKS_FROM=${MARQUEE_PACK_FOLDER}
            -DMARQUEE_SHIP_TO=${CMAKE_BINARY_DIR}
        BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ${goal}
        BUILD_ALWAYS ON USES_TERMINAL_BUILD ON INSTALL_COMMAND "")
endfunction()

function(marquee_ship_game id folder)
    if(NOT MARQUEE_PLATFORM AND NOT MARQUEE_WASM AND NOT WIN32)
        return()
    endif()
    get_property(other GLOBAL PROPERTY MARQUEE_SHIPPED)
    if(other)
        message(FATAL_ERROR "A project ships one game, and this one has both ${other} and ${id}.")
    endif()
    set_property(GLOBAL PROPERTY MARQUEE_SHIPPED ${id})
    set(icon ${folder}/art/sprites/icon.svg)
    if(NOT EXISTS ${icon})
        message(FATAL_ERROR "A site or a zip needs the game's icon, ${icon}.")
    endif()
    if(NOT MARQUEE_SHIP_TO)
        set(MARQUEE_SHIP_TO ${CMAKE_BINARY_DIR})
    endif()

    if(MARQUEE_PLATFORM)
        marquee_cross_build()
    elseif(MARQUEE_WASM)
        include(${MARQUEE_SOURCE}/packaging/site.cmake)
        marquee_site(${MARQUEE_SHIP_TO}/site ${id} ${icon} ${id})
    else()
        include(${MARQUEE_SOURCE}/packaging/windows/zip.cmake)
        marquee_windows_program(${id} ${icon} ${id} ${id})
        marquee_windows_program(${id}-editor ${MARQUEE_SOURCE}/packaging/icons/marquee-editor.svg
            ${id} "${id} editor")
        marquee_windows_zip(${id})
        set(CPACK_PACKAGE_NAME ${id})
        set(CPACK_PACKAGE_DIRECTORY ${MARQUEE_SHIP_TO})
        set(CPACK_VERBATIM_VARIABLES ON)
        set(CPACK_STRIP_FILES ON)
        include(CPack)
    endif()
endfunction()
