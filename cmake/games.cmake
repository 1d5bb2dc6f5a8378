# marquee_game(ID) builds the folder ID. It defines these symbols, each in a library of that name:
#   ID_rules  an mq_rules, from rules/*.c, linked against the sim layer alone
#   ID_bot    an mq_bot, from bot.c
#   ID_view   an mq_view, from view/*.c
# tests/ holds the tests of its rules and bot, tests/view/ those that run the cabinet on the headless
# platform, and tests/window/ those that drive the real window.
function(marquee_game id)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${id})

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/rules/*.c)
    add_library(${id}_rules STATIC ${sources})
    target_include_directories(${id}_rules PUBLIC ${folder})
    target_link_libraries(${id}_rules PUBLIC marquee_sim)

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/bot*.c)
    add_library(${id}_bot STATIC ${sources})
    target_link_libraries(${id}_bot PUBLIC ${id}_rules)

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/view/*.c)
    add_library(${id}_view STATIC ${sources})
    target_link_libraries(${id}_view PUBLIC ${id}_rules marquee_cabinet)

    marquee_pack(${id} ${folder})
    set_property(GLOBAL APPEND PROPERTY MARQUEE_GAMES ${id})

    marquee_tests(${id} ${folder}/tests ${id}_bot marquee_trial)
    marquee_tests(${id}_view ${folder}/tests/view marquee_booth)
    marquee_window_tests(${id}_window ${folder}/tests/window)
endfunction()

# Makes marquee_games: mq_listed_games() and mq_embedded_packs(), for every game named so far.
function(marquee_list_games)
    get_property(ids GLOBAL PROPERTY MARQUEE_GAMES)
    set(declarations "")
    set(rows "")
    set(libraries)
    foreach(id ${ids})
        string(APPEND declarations "extern const mq_rules ${id}_rules;\n"
               "extern const mq_bot ${id}_bot;\nextern const mq_view ${id}_view;\n")
        string(APPEND rows "        {&${id}_rules, &${id}_bot, &${id}_view},\n")
        list(APPEND libraries ${id}_view ${id}_bot)
    endforeach()
    configure_file(${PROJECT_SOURCE_DIR}/cmake/listed_games.c.in listed_games.c @ONLY)
    add_library(marquee_games STATIC ${CMAKE_CURRENT_BINARY_DIR}/listed_games.c)
    target_link_libraries(marquee_games PUBLIC ${libraries})
    marquee_embed(marquee_games cabinet ${ids})
endfunction()
