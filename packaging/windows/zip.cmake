# Windows programs' resources, and a zip of them that runs from any folder.
include(${CMAKE_CURRENT_LIST_DIR}/../icons/icons.cmake)
find_program(MARQUEE_ICOTOOL icotool REQUIRED)

# Gives a program its icon, manifest and version, with the caller's `copyright`, and installs it.
function(marquee_windows_program program svg product description)
    set(resources ${PROJECT_BINARY_DIR}/resources)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest ${resources}/program.manifest COPYONLY)
    marquee_render_icons(small ${program} ${svg} 16 32 48)
    marquee_render_icons(large ${program} ${svg} 256)
    add_custom_command(OUTPUT ${resources}/${program}.ico
        COMMAND ${MARQUEE_ICOTOOL} --create --output ${resources}/${program}.ico ${small} --raw ${large}
        DEPENDS ${small} ${large} VERBATIM)
    set(numbers ${PROJECT_VERSION_MAJOR} ${PROJECT_VERSION_MINOR} ${PROJECT_VERSION_PATCH} 0 0 0 0)
    list(SUBLIST numbers 0 4 numbers)
    list(JOIN numbers ", " numbers)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${resources}/${program}.rc @ONLY)
    set_source_files_properties(${resources}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${resources}/${program}.ico;${resources}/program.manifest")
    add_library(${program}_resources OBJECT ${resources}/${program}.rc)
    target_include_directories(${program}_resources PRIVATE ${resources})
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
    target_link_options(${program} PRIVATE -static-libgcc)
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
    install(TARGETS ${program} RUNTIME DESTINATION .)
endfunction()

# Installs what goes beside the program NAME, and sets the caller's CPack up.
function(marquee_windows_zip name)
    add_executable(marquee_console ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/console.c)
    set_target_properties(marquee_console PROPERTIES OUTPUT_NAME ${name} SUFFIX .com)
    install(TARGETS marquee_console RUNTIME DESTINATION .)
    install(DIRECTORY ${MARQUEE_LICENCES} DESTINATION .)
    if(MARQUEE_SDL)
        find_file(MARQUEE_SDL_DLL SDL2.dll PATHS ${SDL2_DIR}/../../../bin ${SDL2_DIR}/../bin
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        get_filename_component(folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ABSOLUTE
            BASE_DIR ${CMAKE_CURRENT_BINARY_DIR})
        configure_file(${MARQUEE_SDL_DLL} ${folder}/SDL2.dll COPYONLY)
        install(FILES ${folder}/SDL2.dll DESTINATION .)
        file(GLOB sdl_licence ${SDL2_DIR}/../../../share/licenses/SDL2/* ${SDL2_DIR}/../../../../LICENSE.txt)
        if(sdl_licence)
            list(GET sdl_licence 0 sdl_licence)
            configure_file(${sdl_licence} ${MARQUEE_LICENCES}/sdl2.txt COPYONLY)
        endif()
    endif()
    string(JOIN - file_name ${name} ${PROJECT_VERSION} windows-x64)
    set(CPACK_GENERATOR ZIP PARENT_SCOPE)
    set(CPACK_PACKAGE_FILE_NAME ${file_name} PARENT_SCOPE)
endfunction()
