# marquee_game(ID) builds the folder ID. It defines these symbols, each in a library of that name:
#   ID_rules  an mq_rules, from rules/*.c, linked against the sim layer alone
#   ID_bot    an mq_bot, from bot.c
#   ID_view   an mq_view, from view/*.c
# tests/ holds the tests of its rules and bot, and tests/view/ those that need the cabinet.
function(marquee_game id)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${id})

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/rules/*.c)
    add_library(${id}_rules STATIC ${sources})
    target_include_directories(${id}_rules PUBLIC ${folder})
    target_link_libraries(${id}_rules PUBLIC marquee_sim)

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/bot*.c)
    add_library(${id}_bot STATIC ${sources})
    target_link_libraries(${id}_bot PUBLIC ${id}_rules)

    marquee_tests(${id} ${folder}/tests ${id}_bot marquee_trial)
endfunction()
