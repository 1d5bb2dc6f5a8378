# Marquee::server, which marquee/server.h describes, wherever the libraries that it needs are found.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(MARQUEE_SERVER QUIET IMPORTED_TARGET libmicrohttpd sqlite3 libsodium jansson)
endif()
if(MARQUEE_SERVER_FOUND AND NOT TARGET Marquee::server)
    add_library(Marquee::server STATIC IMPORTED)
    set_target_properties(Marquee::server PROPERTIES
        IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libmarquee_server.a
        INTERFACE_LINK_LIBRARIES "marquee_command;PkgConfig::MARQUEE_SERVER;pthread"
        INTERFACE_LINK_OPTIONS LINKER:--as-needed)
endif()
