# Given as CMAKE_PROJECT_marquee_INCLUDE, has the tests use the header beside it in place of cmocka.
add_library(cmocka_stand_in INTERFACE)
target_include_directories(cmocka_stand_in INTERFACE ${CMAKE_CURRENT_LIST_DIR})
set(CMOCKA_LIBRARY cmocka_stand_in)
