find_program(MARQUEE_NODE node REQUIRED)

# The target `site`: a static folder with the page, a program, its editor, and those games' packs.
function(marquee_site site program icon)
    set(arguments)
    foreach(id ${ARGN})
        get_property(folder GLOBAL PROPERTY MARQUEE_FOLDER_${id})
        list(APPEND arguments --game ${id}=${folder})
    endforeach()
    foreach(id ${ARGN} cabinet ${MARQUEE_FONT_PACKS})
        marquee_pack_file(pack ${id})
        list(APPEND arguments ${pack})
    endforeach()
    add_custom_target(site ALL
        COMMAND ${MARQUEE_NODE} ${MARQUEE_SOURCE}/engine/platform/web/site/assemble.js
            ${site} $<TARGET_FILE:${program}> $<TARGET_FILE:${program}-editor> $<TARGET_FILE:mixer>
            ${icon} ${MARQUEE_LICENCES} ${arguments}
        COMMENT "Assembling the site" VERBATIM)
    add_dependencies(site ${program} ${program}-editor mixer)
endfunction()
