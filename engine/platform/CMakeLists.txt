# marquee_platform: the interface, the disk and the headless platform, on this system's files.
# marquee_window: mq_window_run(), on SDL, in a browser, or refusing.
option(MARQUEE_SDL "Open windows with SDL2; without it, only the windowless commands work" ON)

marquee_layer(platform marquee_base)
file(GLOB headless CONFIGURE_DEPENDS headless/*.c)
target_sources(marquee_platform PRIVATE ${headless})
target_include_directories(marquee_platform PRIVATE .)
# Unoptimised, one screenshot would take a test most of a second.
set_source_files_properties(headless/raster.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)
if(MARQUEE_TESTS)
    target_include_directories(platform_testing INTERFACE .)
endif()

if(MARQUEE_WASM)
    add_library(marquee_window STATIC web/access.c web/device.c web/exports.c web/window.c)
    # Only the page calls the exports, so the linker has to be told to take them.
    target_link_options(marquee_window INTERFACE LINKER:--undefined=mq_web_main)
elseif(MARQUEE_SDL)
    add_subdirectory(sdl)
else()
    add_library(marquee_window STATIC no_window/window.c)
endif()
target_link_libraries(marquee_window PUBLIC marquee_platform)
target_include_directories(marquee_window PRIVATE .)

# The app through which the tests watch each real platform.
if(MARQUEE_ARCADE)
    add_executable(window_probe EXCLUDE_FROM_ALL tests/programs/probe.c)
    target_link_libraries(window_probe PRIVATE marquee_window)
    set_target_properties(window_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()

if(MARQUEE_WASM)
    target_sources(marquee_platform PRIVATE web/system.c)
elseif(WIN32)
    target_sources(marquee_platform PRIVATE windows/programs.c windows/system.c windows/wide.c)
    target_sources(marquee_window PRIVATE windows/entry.c)
    target_link_options(marquee_window INTERFACE -municode)
    marquee_tests(windows ${CMAKE_CURRENT_SOURCE_DIR}/windows/tests platform_fixtures)
else()
    target_sources(marquee_platform PRIVATE posix/programs.c posix/system.c)
    target_compile_definitions(marquee_platform PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
    marquee_tests(posix ${CMAKE_CURRENT_SOURCE_DIR}/posix/tests platform_fixtures)
    if(MARQUEE_TESTS)
        target_compile_definitions(posix_testing INTERFACE _DEFAULT_SOURCE)
    endif()
endif()
