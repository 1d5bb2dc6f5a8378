# The target `reference` makes api.html of the public headers. It is installed with the guides.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/include/*.h)
file(GLOB of_apps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/*/include/marquee/*.h)
set(writer ${PROJECT_SOURCE_DIR}/tools/reference.awk)
add_custom_command(OUTPUT api.html COMMAND awk -v out=api.html -f ${writer} ${headers} ${of_apps}
    DEPENDS ${writer} ${headers} ${of_apps} COMMENT "Writing the API reference" VERBATIM)
add_custom_target(reference ALL DEPENDS api.html)

set(guides writing-a-game cheat-sheet assets sound pinfo command-line)
list(TRANSFORM guides REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
install(FILES ${PROJECT_BINARY_DIR}/api.html ${guides} TYPE DOC)
