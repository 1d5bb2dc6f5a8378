# The target `site`: a static folder with the page, the program and its packs.
set(page ${PROJECT_SOURCE_DIR}/engine/platform/web/page)
add_custom_target(site ALL
    COMMAND ${CMAKE_COMMAND} -DSITE=${PROJECT_BINARY_DIR}/site -DPAGE=${page}
        -DPROGRAM=$<TARGET_FILE:marquee> -DPACKS=${MARQUEE_PACK_FOLDER}
        -DLICENCES=${licences}
        -DICON=${packaging}/icons/marquee.svg -P ${packaging}/web/assemble.cmake
    COMMENT "Assembling the site" VERBATIM)
add_dependencies(site marquee)
