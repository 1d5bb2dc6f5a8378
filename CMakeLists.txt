cmake_minimum_required(VERSION 3.21)
project(marquee VERSION 0.1.0 LANGUAGES C)

option(MARQUEE_TESTS "Build the tests" ON)
option(MARQUEE_WERROR "Treat warnings as errors" OFF)
option(MARQUEE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/compiler.cmake)
include(cmake/headers.cmake)
include(cmake/testing.cmake)
include(cmake/assets.cmake)
include(cmake/games.cmake)

add_subdirectory(engine)
add_subdirectory(games)
if(MARQUEE_TESTS)
    add_subdirectory(tests)
endif()
