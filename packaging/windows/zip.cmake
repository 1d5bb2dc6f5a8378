# The Windows programs' resources, and a zip of them that runs from any folder.
enable_language(RC)
include(${packaging}/icons/icons.cmake)
find_program(MARQUEE_ICOTOOL icotool REQUIRED)

set(resources ${PROJECT_BINARY_DIR}/resources)
configure_file(${packaging}/windows/program.manifest ${resources}/program.manifest COPYONLY)
foreach(program ${programs})
    marquee_render_icons(small ${program} 16 32 48)
    marquee_render_icons(large ${program} 256)
    add_custom_command(OUTPUT ${resources}/${program}.ico
        COMMAND ${MARQUEE_ICOTOOL} --create --output ${resources}/${program}.ico ${small} --raw ${large}
        DEPENDS ${small} ${large} VERBATIM)
    string(REPLACE "marquee" "Marquee" description ${program})
    string(REPLACE "-editor" " Editor" description ${description})
    configure_file(${packaging}/windows/program.rc.in ${resources}/${program}.rc @ONLY)
    set_source_files_properties(${resources}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${resources}/${program}.ico;${resources}/program.manifest")
    add_library(${program}_resources OBJECT ${resources}/${program}.rc)
    target_include_directories(${program}_resources PRIVATE ${resources})
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
    target_link_options(${program} PRIVATE -static-libgcc)
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
endforeach()

add_executable(marquee_console ${packaging}/windows/console.c)
set_target_properties(marquee_console PROPERTIES OUTPUT_NAME marquee SUFFIX .com)

install(TARGETS ${programs} marquee_console RUNTIME DESTINATION .)
install(DIRECTORY ${licences} DESTINATION .)
if(MARQUEE_SDL)
    find_package(SDL2 REQUIRED CONFIG)
    find_file(MARQUEE_SDL_DLL SDL2.dll PATHS ${SDL2_DIR}/../../../bin ${SDL2_DIR}/../bin
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    configure_file(${MARQUEE_SDL_DLL} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/SDL2.dll COPYONLY)
    install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/SDL2.dll DESTINATION .)
    file(GLOB sdl_licence ${SDL2_DIR}/../../../share/licenses/SDL2/* ${SDL2_DIR}/../../../../LICENSE.txt)
    if(sdl_licence)
        list(GET sdl_licence 0 sdl_licence)
        configure_file(${sdl_licence} ${licences}/sdl2.txt COPYONLY)
    endif()
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME marquee-${PROJECT_VERSION}-windows-x64)
