# The tests that marquee_add_game() gives a game.

# Adds the test ID.any_game.CHECK for each of those checks of marquee/tester.h; and, where binutils
# can read the compiled rules, ID.any_game.fields and ID.any_game.calls.
function(marquee_test_game id tester)
    if(MARQUEE_ONLY_TESTS AND NOT id MATCHES "${MARQUEE_ONLY_TESTS}")
        return()
    endif()
    foreach(check ${ARGN})
        add_test(NAME ${id}.any_game.${check} COMMAND ${tester} ${id} ${check})
        set_tests_properties(${id}.any_game.${check} PROPERTIES TIMEOUT 600)
    endforeach()
    if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF OR CMAKE_CROSSCOMPILING)
        return()
    endif()
    # Not CMake's own choice, which for clang is LLVM's, with other output.
    find_program(MARQUEE_READELF readelf REQUIRED)
    find_program(MARQUEE_NM nm REQUIRED)

    # The rules again, as they were written: with every call, and the names of every member.
    add_library(${id}_plain_rules STATIC $<TARGET_PROPERTY:${id}_rules,SOURCES>)
    target_link_libraries(${id}_plain_rules PRIVATE ${id}_rules)
    target_include_directories(${id}_plain_rules PRIVATE $<TARGET_PROPERTY:${id}_rules,INCLUDE_DIRECTORIES>)
    target_compile_definitions(${id}_plain_rules PRIVATE $<TARGET_PROPERTY:${id}_rules,COMPILE_DEFINITIONS>)
    target_compile_options(${id}_plain_rules PRIVATE
        -O0 -gdwarf-4 -g2 -fno-builtin -fno-lto -fno-sanitize=all -U_FORTIFY_SOURCE)
    set(rules $<TARGET_FILE:${id}_plain_rules>)

    add_test(NAME ${id}.any_game.fields COMMAND ${tester} ${id} fields ${MARQUEE_READELF} ${rules})
    get_property(folder GLOBAL PROPERTY MARQUEE_FOLDER_${id})
    add_test(NAME ${id}.any_game.calls COMMAND ${CMAKE_COMMAND}
        -DNM=${MARQUEE_NM} -DRULES=${rules} -DFOLDER=${folder} -DBASE=$<TARGET_FILE:marquee_base>
        -DCONTENT=$<TARGET_FILE:marquee_content> -DSIM=$<TARGET_FILE:marquee_sim>
        -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_calls.cmake)
endfunction()

# Makes the test ID.NAME of each FOLDER/NAME_test.c: a program that passes by returning 0. It has the
# game and marquee/tester.h, and its assertions are on in any build.
function(marquee_plain_tests id folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.c)
    foreach(source ${sources})
        get_filename_component(program ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${program})
        add_executable(${id}_${program} ${source})
        target_link_libraries(${id}_${program} PRIVATE Marquee::tester ${id}_listed)
        target_compile_options(${id}_${program} PRIVATE -UNDEBUG)
        set_target_properties(${id}_${program} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        add_test(NAME ${id}.${name} COMMAND ${id}_${program} WORKING_DIRECTORY ${folder}/..)
    endforeach()
endfunction()
