find_package(SDL2 2.0.18 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(marquee_window STATIC ${sources})
target_link_libraries(marquee_window PRIVATE SDL2::SDL2)

# The real window is tested on an X server of the test's own.
if(NOT MARQUEE_TESTS OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
find_library(X11_LIBRARY X11 REQUIRED)

add_library(window_shim MODULE tests/programs/shim.c)
target_link_libraries(window_shim PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
target_compile_definitions(window_shim PRIVATE _GNU_SOURCE)
target_compile_options(window_shim PRIVATE -fno-sanitize=all)
target_link_options(window_shim PRIVATE -fno-sanitize=all)

set(support ${PROJECT_SOURCE_DIR}/tests/support)
add_library(marquee_window_testing STATIC
    ${support}/window.c ${support}/window_input.c ${support}/window_output.c)
target_include_directories(marquee_window_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(marquee_window_testing
    PUBLIC marquee_platform ${CMOCKA_LIBRARY} PRIVATE marquee_headers ${X11_LIBRARY})
target_compile_definitions(marquee_window_testing PRIVATE
    _GNU_SOURCE WINDOW_SHIM="$<TARGET_FILE:window_shim>")
add_dependencies(marquee_window_testing window_shim)

marquee_tests(sdl ${CMAKE_CURRENT_SOURCE_DIR}/tests marquee_window_testing)
target_compile_definitions(sdl_testing INTERFACE
    _DEFAULT_SOURCE PROBE="$<TARGET_FILE:window_probe>")
add_dependencies(sdl_testing window_probe)
