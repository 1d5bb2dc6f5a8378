marquee_tests(fuzz ${CMAKE_CURRENT_SOURCE_DIR} marquee_games)

# The sanitize preset has this, and tests/fuzz/run runs it.
if(MARQUEE_FUZZ)
    add_executable(marquee-fuzz program/main.c)
    target_link_libraries(marquee-fuzz PRIVATE fuzz_fixtures)
    target_link_options(marquee-fuzz PRIVATE -fsanitize=fuzzer)
endif()
