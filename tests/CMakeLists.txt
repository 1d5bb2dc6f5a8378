add_library(marquee_trial STATIC support/trial.c support/toy.c)
target_include_directories(marquee_trial PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(marquee_trial PUBLIC marquee_run ${CMOCKA_LIBRARY})

add_library(marquee_booth STATIC support/booth.c)
target_link_libraries(marquee_booth PUBLIC marquee_trial marquee_games)

add_executable(tour tour/tour.c)
target_link_libraries(tour PRIVATE marquee_booth)

marquee_tests(games ${CMAKE_CURRENT_SOURCE_DIR}/games marquee_booth)
marquee_tests(arcade ${CMAKE_CURRENT_SOURCE_DIR}/arcade marquee_booth)
marquee_window_tests(program ${CMAKE_CURRENT_SOURCE_DIR}/program)
if(TARGET program_testing)
    target_compile_definitions(program_testing INTERFACE _DEFAULT_SOURCE)
endif()
add_library(marquee_monkey STATIC support/monkey.c)
target_include_directories(marquee_monkey PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(marquee_monkey PUBLIC marquee_sim marquee_platform)

add_subdirectory(fuzz)
add_subdirectory(robustness)
