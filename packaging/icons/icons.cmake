find_program(MARQUEE_RSVG_CONVERT rsvg-convert REQUIRED)

# Renders a program's icon at each size, as icons/SIZExSIZE/apps/PROGRAM.png, and lists the files.
function(marquee_render_icons files program svg)
    set(pictures)
    foreach(size ${ARGN})
        set(folder ${PROJECT_BINARY_DIR}/icons/${size}x${size}/apps)
        file(MAKE_DIRECTORY ${folder})
        add_custom_command(OUTPUT ${folder}/${program}.png
            COMMAND ${MARQUEE_RSVG_CONVERT} --width ${size} --output ${folder}/${program}.png ${svg}
            DEPENDS ${svg} COMMENT "Rendering ${program}'s icon at ${size}" VERBATIM)
        list(APPEND pictures ${folder}/${program}.png)
    endforeach()
    set(${files} ${pictures} PARENT_SCOPE)
endfunction()
