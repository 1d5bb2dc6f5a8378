add_library(marquee_trial STATIC support/trial.c)
target_include_directories(marquee_trial PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(marquee_trial PUBLIC marquee_run ${CMOCKA_LIBRARY})

add_library(marquee_booth STATIC support/booth.c)
target_link_libraries(marquee_booth PUBLIC marquee_trial marquee_games)
