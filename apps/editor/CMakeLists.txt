# The editor is a desktop program.
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS level/*.c screen/*.c)
add_library(editor STATIC ${sources} reference.c)
target_include_directories(editor PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(editor PUBLIC marquee_cabinet)

add_executable(marquee-editor main.c)
target_link_libraries(marquee-editor PRIVATE editor marquee_games marquee_window)
target_compile_definitions(marquee-editor PRIVATE MARQUEE_VERSION="${PROJECT_VERSION}")

add_executable(editor_bench EXCLUDE_FROM_ALL bench.c)
target_link_libraries(editor_bench PRIVATE editor marquee_games)

marquee_tests(editor ${CMAKE_CURRENT_SOURCE_DIR}/tests editor marquee_games)
if(MARQUEE_TESTS)
    target_link_libraries(editor_monkey_test PRIVATE marquee_monkey)
    add_executable(editor_pictures EXCLUDE_FROM_ALL tests/pictures/main.c)
    target_link_libraries(editor_pictures PRIVATE editor_fixtures)
endif()
marquee_window_tests(editor_window ${CMAKE_CURRENT_SOURCE_DIR}/tests/window)
if(TARGET editor_window_testing)
    target_link_libraries(editor_window_testing INTERFACE editor_fixtures)
    target_compile_definitions(editor_window_testing INTERFACE EDITOR_PROGRAM="$<TARGET_FILE:marquee-editor>")
    add_dependencies(editor_window_testing marquee-editor)
endif()
