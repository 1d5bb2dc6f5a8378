# marquee_platform: the interface, the disk and the headless platform, on this system's files.
# marquee_window: mq_window_run(), on SDL, in a browser, or refusing.
option(MARQUEE_SDL "Open windows with SDL2; without it, only the windowless commands work" ON)

marquee_layer(platform marquee_base)
file(GLOB headless CONFIGURE_DEPENDS headless/*.c)
target_sources(marquee_platform PRIVATE ${headless} posix/system.c)
target_compile_definitions(marquee_platform PRIVATE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
target_include_directories(marquee_platform PRIVATE .)
# Unoptimised, one screenshot would take a test most of a second.
set_source_files_properties(headless/raster.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O2>)

if(MARQUEE_TESTS)
    target_include_directories(platform_testing INTERFACE .)
    marquee_tests(posix ${CMAKE_CURRENT_SOURCE_DIR}/posix/tests platform_fixtures)
    target_compile_definitions(posix_testing INTERFACE _DEFAULT_SOURCE)
endif()

if(MARQUEE_SDL)
    add_subdirectory(sdl)
else()
    add_library(marquee_window STATIC no_window/window.c)
endif()
target_link_libraries(marquee_window PUBLIC marquee_platform)
target_include_directories(marquee_window PRIVATE .)
