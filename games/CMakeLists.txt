# A game's tests/ holds the tests of its rules and bot, tests/view/ those that run the cabinet on the
# headless platform, and tests/window/ those that drive the real window.
function(marquee_game id)
    marquee_add_game(${id} FOLDER ${id} LISTED)

    set(tests ${CMAKE_CURRENT_SOURCE_DIR}/${id}/tests)
    marquee_tests(${id} ${tests} ${id}_bot marquee_test_sim)
    marquee_tests(${id}_view ${tests}/view marquee_test_cabinet)
    marquee_window_tests(${id}_window ${tests}/window)
    if(MARQUEE_TESTS)
        # Not `bot`: each has a stricter test of its own.
        marquee_test_game(${id} marquee-tester determinism saving rewinding random_input view)
    endif()
endfunction()

# The games, in the launcher's order. A new game is a folder here and a line below.
marquee_game(flap)
marquee_game(wave)
marquee_game(atoms)
marquee_game(cloudvana)
marquee_game(birds)
