# The target `site`: a static folder with the page, the program and its packs.
find_program(MARQUEE_NODE node REQUIRED)
add_custom_target(site ALL
    COMMAND ${MARQUEE_NODE} ${PROJECT_SOURCE_DIR}/engine/platform/web/assemble.js
        ${PROJECT_BINARY_DIR}/site $<TARGET_FILE:marquee> ${MARQUEE_PACK_FOLDER}
        ${licences} ${packaging}/icons/marquee.svg
    COMMENT "Assembling the site" VERBATIM)
add_dependencies(site marquee)
