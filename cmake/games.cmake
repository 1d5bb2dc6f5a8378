# marquee_add_game(ID [FOLDER DIR] [LISTED]) builds the game in DIR, by default the current folder.
# The installed engine offers this too. Each of these libraries defines the symbol of its name:
#   ID_rules  an mq_rules, from rules/*.c, linked against the sim layer alone
#   ID_bot    an mq_bot, from bot*.c
#   ID_view   an mq_view, from view/*.c
# data/, art/ and sound/ become its pack. It gets the programs ID, ID-editor and ID-server, a test of
# each tests/NAME_test.c and the engine's tests of any game. A LISTED game gets only its libraries and
# its pack, and is one of those that marquee_list_games() gathers.
include(${CMAKE_CURRENT_LIST_DIR}/game_tests.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/shipping.cmake)

function(marquee_game_library id part folder pattern)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/${pattern})
    if(NOT sources)
        message(FATAL_ERROR "${folder} has no ${pattern}, to define ${id}_${part}.")
    endif()
    add_library(${id}_${part} STATIC EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${id}_${part} PUBLIC ${ARGN})
endfunction()

# Makes the library TARGET: mq_listed_games() and mq_embedded_packs(), for those GAMES, with any more
# PACKS.
function(marquee_games_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "GAMES;PACKS")
    set(declarations "")
    set(rows "")
    set(libraries)
    foreach(id ${arg_GAMES})
        string(APPEND declarations "extern const mq_rules ${id}_rules;\n"
               "extern const mq_bot ${id}_bot;\nextern const mq_view ${id}_view;\n")
        string(APPEND rows "        {&${id}_rules, &${id}_bot, &${id}_view},\n")
        list(APPEND libraries ${id}_view ${id}_bot)
    endforeach()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/listed_games.c.in ${target}.c @ONLY)
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.c)
    target_link_libraries(${target} PUBLIC ${libraries})
    marquee_embed(${target} cabinet ${arg_GAMES} ${arg_PACKS})
endfunction()

# Makes marquee_games, of every LISTED game so far and the packs named.
function(marquee_list_games)
    get_property(ids GLOBAL PROPERTY MARQUEE_GAMES)
    marquee_games_library(marquee_games GAMES ${ids} PACKS ${ARGN})
endfunction()

# Makes a program whose main() hands the game to `entry`, which `header` declares.
function(marquee_game_program target id library header entry)
    set(version ${PROJECT_VERSION})
    if(NOT version)
        set(version 0)
    endif()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/game_main.c.in ${target}_main.c @ONLY)
    add_executable(${target} ${CMAKE_CURRENT_BINARY_DIR}/${target}_main.c)
    target_link_libraries(${target} PRIVATE ${library} ${id}_listed)
    if(MARQUEE_PLATFORM)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

function(marquee_add_game id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LISTED" "FOLDER" "")
    if(arg_UNPARSED_ARGUMENTS OR NOT id MATCHES "^[a-z][a-z0-9_]*$")
        message(FATAL_ERROR "The form is marquee_add_game(ID [FOLDER DIR] [LISTED]), "
            "with an ID of small letters, digits and _.")
    endif()
    get_filename_component(folder "./${arg_FOLDER}" ABSOLUTE)
    if(IS_ABSOLUTE "${arg_FOLDER}")
        set(folder ${arg_FOLDER})
    endif()

    marquee_game_library(${id} rules ${folder} rules/*.c marquee_sim)
    target_include_directories(${id}_rules PUBLIC ${folder})
    marquee_game_library(${id} bot ${folder} bot*.c ${id}_rules)
    marquee_game_library(${id} view ${folder} view/*.c ${id}_rules marquee_cabinet)
    marquee_pack(${id} ${folder})
    set_property(GLOBAL PROPERTY MARQUEE_FOLDER_${id} ${folder})
    if(arg_LISTED)
        set_property(GLOBAL APPEND PROPERTY MARQUEE_GAMES ${id})
        return()
    endif()

    marquee_games_library(${id}_listed GAMES ${id})
    marquee_game_program(${id} ${id} Marquee::engine cabinet/command.h mq_main)
    marquee_game_program(${id}-editor ${id} Marquee::editor editor.h mq_editor_main)
    if(TARGET Marquee::server)
        marquee_game_program(${id}-server ${id} Marquee::server server.h mq_server_main)
    endif()
    if(NOT MARQUEE_PLATFORM AND NOT CMAKE_CROSSCOMPILING)
        enable_testing()
        set(CMAKE_TESTING_ENABLED ON PARENT_SCOPE) # which that sets only inside this function
        marquee_game_program(${id}-tester ${id} Marquee::tester tester.h mq_tester_main)
        marquee_test_game(${id} ${id}-tester determinism saving rewinding random_input view bot)
        marquee_plain_tests(${id} ${folder}/tests)
    endif()
    if(NOT MARQUEE_ARCADE)
        marquee_ship_game(${id} ${folder})
    endif()
endfunction()
