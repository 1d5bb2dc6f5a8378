marquee_tests(robustness ${CMAKE_CURRENT_SOURCE_DIR} marquee_booth marquee_monkey)
