# Marquee::server is the library that marquee/server.h describes. It is built wherever its
# libraries are found, and nothing else needs them.
find_package(PkgConfig QUIET)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND PkgConfig_FOUND)
    pkg_check_modules(MARQUEE_SERVER QUIET IMPORTED_TARGET GLOBAL
        libmicrohttpd>=0.9.74 sqlite3>=3.38 libsodium jansson)
endif()
if(NOT MARQUEE_SERVER_FOUND)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS storage/*.c referee/*.c http/*.c routes/*.c)
add_library(server STATIC ${sources} command_line.c operator.c serving.c)
target_include_directories(server PUBLIC . include)
target_compile_definitions(server PUBLIC _GNU_SOURCE)
if(NOT MARQUEE_SANITIZE)
    target_compile_definitions(server PRIVATE WORKER_MEGABYTES=512)
endif()
target_link_libraries(server PUBLIC marquee_command PkgConfig::MARQUEE_SERVER pthread)
# It opens no window, and so should not need SDL to be installed.
target_link_options(server INTERFACE LINKER:--as-needed)
add_library(marquee_server INTERFACE)
target_include_directories(marquee_server INTERFACE include)
target_link_libraries(marquee_server INTERFACE $<LINK_ONLY:server> marquee_command)
add_library(Marquee::server ALIAS marquee_server)
if(NOT MARQUEE_ARCADE)
    return()
endif()

add_executable(marquee-server main.c)
target_link_libraries(marquee-server PRIVATE Marquee::server marquee_games)
target_compile_definitions(marquee-server PRIVATE MARQUEE_VERSION="${PROJECT_VERSION}")

if(MARQUEE_TESTS)
    marquee_tests(server ${CMAKE_CURRENT_SOURCE_DIR}/tests server marquee_booth curl)
    target_compile_definitions(server_testing INTERFACE SERVER_PROGRAM="$<TARGET_FILE:marquee-server>")
    add_dependencies(server_testing marquee-server)
endif()
