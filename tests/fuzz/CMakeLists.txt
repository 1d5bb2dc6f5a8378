marquee_tests(fuzz ${CMAKE_CURRENT_SOURCE_DIR} marquee_games)

# tests/fuzz/run makes the build that has this.
if(MARQUEE_FUZZ)
    add_executable(marquee-fuzz program/main.c)
    target_link_libraries(marquee-fuzz PRIVATE fuzz_fixtures)
    target_link_options(marquee-fuzz PRIVATE -fsanitize=fuzzer)
endif()
