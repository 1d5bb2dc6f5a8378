# The server is the component `server`, which a plain install and the games' packages leave out.
set(own COMPONENT server EXCLUDE_FROM_ALL)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/marquee-server)
install(TARGETS marquee-server RUNTIME ${own})
install(FILES ${packaging}/server/marquee-server.service DESTINATION lib/systemd/system ${own})
install(FILES ${packaging}/server/nginx.conf ${PROJECT_SOURCE_DIR}/apps/server/openapi.json
    ${PROJECT_SOURCE_DIR}/docs/server.md DESTINATION ${docs} ${own})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${docs} ${own})
install(DIRECTORY ${MARQUEE_LICENCES} DESTINATION ${docs} ${own})
configure_file(${packaging}/server/CPackServer.cmake CPackServer.cmake COPYONLY)

# Its library goes with the engine's, as one object that shows only the function of its header.
add_custom_command(OUTPUT server.o DEPENDS server VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:server> -o server.o
    COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=mq_server_main server.o)
add_library(marquee_installed_server STATIC server.o)
set_target_properties(marquee_installed_server PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME marquee_server)
install(TARGETS marquee_installed_server ARCHIVE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/apps/server/include/ TYPE INCLUDE)
install(FILES ${packaging}/server/MarqueeServer.cmake DESTINATION ${package_folder})
