# The target `site`: a static folder with the page, the programs and their packs.
find_program(MARQUEE_NODE node REQUIRED)
get_property(packs GLOBAL PROPERTY MARQUEE_GAMES)
list(APPEND packs cabinet ${MARQUEE_FONT_PACKS})
list(TRANSFORM packs REPLACE "(.+)" "${MARQUEE_PACK_FOLDER}/\\1.mqpack")
add_custom_target(site ALL
    COMMAND ${MARQUEE_NODE} ${PROJECT_SOURCE_DIR}/engine/platform/web/site/assemble.js
        ${PROJECT_BINARY_DIR}/site $<TARGET_FILE:marquee> $<TARGET_FILE:marquee-editor>
        $<TARGET_FILE:mixer>
        ${packaging}/icons/marquee.svg ${PROJECT_SOURCE_DIR}/games ${licences} ${packs}
    COMMENT "Assembling the site" VERBATIM)
add_dependencies(site marquee marquee-editor mixer)
