# The Python package's library. Built by itself, as `pip install` does, it takes only the layers up
# to `run` and each game's rules, bot and agent: no SDL, art or fonts.
cmake_minimum_required(VERSION 3.21)
project(marquee_python LANGUAGES C)

get_filename_component(root .. ABSOLUTE)
file(GLOB agents CONFIGURE_DEPENDS ${root}/games/*/agent.c)
list(TRANSFORM agents REPLACE "^.*/([^/]+)/agent.c$" "\\1" OUTPUT_VARIABLE ids)
list(TRANSFORM ids REPLACE "^.+$" "AGENT(\\0)" OUTPUT_VARIABLE calls)
list(JOIN calls "" calls)
set_source_files_properties(library/agents.c PROPERTIES COMPILE_DEFINITIONS MARQUEE_AGENTS=${calls})

if(NOT PROJECT_IS_TOP_LEVEL)
    # In the whole project's build, it is only tested and linted.
    list(TRANSFORM ids APPEND _bot OUTPUT_VARIABLE bots)
    add_library(marquee_agents STATIC EXCLUDE_FROM_ALL ${agents} library/agents.c)
    target_include_directories(marquee_agents PUBLIC library)
    target_link_libraries(marquee_agents PUBLIC ${bots} marquee_run)
    add_library(marquee_python OBJECT EXCLUDE_FROM_ALL library/library.c)
    target_link_libraries(marquee_python PRIVATE marquee_agents)
    return()
endif()

if(NOT UNIX)
    message(FATAL_ERROR "The Python package needs a POSIX system. On Windows, use WSL.")
endif()
find_path(XXHASH_FOLDER xxhash.h HINTS $ENV{CONDA_PREFIX}/include)
if(NOT XXHASH_FOLDER)
    message(FATAL_ERROR "xxhash.h is missing. Install libxxhash-dev, or conda-forge's xxhash.")
endif()
find_package(Threads REQUIRED)
find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

file(GLOB engine CONFIGURE_DEPENDS ${root}/engine/base/*.c ${root}/engine/content/*.c
     ${root}/engine/sim/*.c ${root}/engine/run/*.c ${root}/engine/run/crew/posix.c)
set(games)
foreach(id ${ids})
    file(GLOB sources CONFIGURE_DEPENDS ${root}/games/${id}/rules/*.c ${root}/games/${id}/bot*.c)
    list(APPEND games ${sources})
    install(DIRECTORY ${root}/games/${id}/data/ DESTINATION marquee/data/${id})
endforeach()

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
add_library(marquee MODULE library/agents.c library/library.c ${engine} ${games} ${agents})
set_target_properties(marquee PROPERTIES
    C_STANDARD 11 C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden SUFFIX .so)
target_include_directories(marquee PRIVATE ${root}/engine/include ${XXHASH_FOLDER})
# The first keeps the hashes the same as the game's. The second changes no result.
target_compile_options(marquee PRIVATE -ffp-contract=off -fno-math-errno)
target_link_libraries(marquee PRIVATE Threads::Threads m)
set_source_files_properties(${root}/engine/run/batch.c PROPERTIES COMPILE_OPTIONS -O3)
install(TARGETS marquee DESTINATION marquee)
