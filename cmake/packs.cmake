# Packs: baking them, and putting them into programs. The installed engine offers these too.
#
# marquee_pack(ID FOLDER)      bakes FOLDER's data/, sound/ and art/ into ID.mqpack (target pack_ID)
# marquee_embed(TARGET ID...)  gives TARGET an mq_embedded_packs() with those packs and the fonts
#
# The packs are in MARQUEE_PACK_FOLDER, and the target `packs` makes them all.
set(MARQUEE_SPRITE_SCALE 2)
set(MARQUEE_BACKDROP_SCALE 1.5)
set(MARQUEE_PACKS_TEMPLATE ${CMAKE_CURRENT_LIST_DIR}/embedded_packs.c.in)
if(MARQUEE_WASM)
    set(MARQUEE_PACKS_TEMPLATE ${CMAKE_CURRENT_LIST_DIR}/fetched_packs.c.in)
endif()
if(NOT TARGET packs)
    add_custom_target(packs)
endif()

# Each step below depends on the baker's sources and not on the program, which is linked again
# whenever the engine's base changes.

# Makes the pack ID of entries NAME=FILE.
function(marquee_write_pack id)
    set(pack ${MARQUEE_PACK_FOLDER}/${id}.mqpack)
    if(MARQUEE_BAKES)
        list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE files)
        add_custom_command(OUTPUT ${pack} COMMAND Marquee::baker pack ${pack} ${ARGN}
            DEPENDS ${files} ${MARQUEE_PACKING_SOURCES}
            COMMENT "Packing ${id}" VERBATIM)
        add_custom_target(pack_${id} DEPENDS ${pack})
    else()
        add_custom_target(pack_${id})
    endif()
    add_dependencies(packs pack_${id})
endfunction()

# Bakes SVGs into art/NAME.png and art/NAME.json, and adds both to the caller's `entries`.
function(marquee_bake_atlas id name scale)
    set(work ${PROJECT_BINARY_DIR}/art/${id})
    file(MAKE_DIRECTORY ${work}/rendered ${work}/backdrops)
    set(pictures)
    foreach(svg ${ARGN})
        get_filename_component(sprite ${svg} NAME_WLE)
        set(picture ${work}/rendered/${sprite}.png)
        add_custom_command(OUTPUT ${picture}
            COMMAND ${MARQUEE_RSVG_CONVERT} --zoom ${scale} --output ${picture} ${svg}
            DEPENDS ${svg} COMMENT "Rendering ${id}/${sprite}" VERBATIM)
        list(APPEND pictures ${picture})
    endforeach()
    add_custom_command(OUTPUT ${work}/${name}.png ${work}/${name}.json
        COMMAND Marquee::baker atlas ${work}/${name} ${scale} ${pictures}
        DEPENDS ${pictures} ${MARQUEE_BAKING_SOURCES} COMMENT "Baking ${id}/${name}" VERBATIM)
    set(entries ${entries}
        art/${name}.png=${work}/${name}.png art/${name}.json=${work}/${name}.json PARENT_SCOPE)
endfunction()

function(marquee_pack id folder)
    get_filename_component(folder ${folder} ABSOLUTE)
    set(entries)
    if(MARQUEE_BAKES)
        file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${folder}/data ${folder}/data/*.pinfo)
        foreach(name ${data})
            list(APPEND entries ${name}=${folder}/data/${name})
        endforeach()
        file(GLOB sounds CONFIGURE_DEPENDS RELATIVE ${folder}
            ${folder}/sound/*.pinfo ${folder}/sound/*.ogg ${folder}/sound/*.wav)
        foreach(name ${sounds})
            list(APPEND entries ${name}=${folder}/${name})
        endforeach()
        file(GLOB sprites CONFIGURE_DEPENDS ${folder}/art/sprites/*.svg)
        if(sprites)
            marquee_bake_atlas(${id} sprites ${MARQUEE_SPRITE_SCALE} ${sprites})
        endif()
        file(GLOB backdrops CONFIGURE_DEPENDS ${folder}/art/backdrops/*.svg)
        foreach(svg ${backdrops})
            get_filename_component(name ${svg} NAME_WLE)
            marquee_bake_atlas(${id} backdrops/${name} ${MARQUEE_BACKDROP_SCALE} ${svg})
        endforeach()
    endif()
    marquee_write_pack(${id} ${entries})
endfunction()

function(marquee_embed target)
    set(embeds "")
    set(bounds "")
    set(ids "")
    set(packs)
    set(makers)
    foreach(id ${ARGN} ${MARQUEE_FONT_PACKS})
        string(MAKE_C_IDENTIFIER "pack_${id}" symbol)
        set(pack ${MARQUEE_PACK_FOLDER}/${id}.mqpack)
        if(id IN_LIST MARQUEE_INSTALLED_PACKS)
            set(pack ${MARQUEE_INSTALLED_PACK_FOLDER}/${id}.mqpack)
        else()
            list(APPEND makers pack_${id})
        endif()
        string(APPEND embeds "EMBED(${symbol}, \"${pack}\")\n")
        string(APPEND bounds "{${symbol}_start, ${symbol}_end}, ")
        string(APPEND ids "\"${id}\", ")
        list(APPEND packs ${pack})
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_packs.c)
    configure_file(${MARQUEE_PACKS_TEMPLATE} ${source} @ONLY)
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${packs}")
    add_library(${target}_packs STATIC EXCLUDE_FROM_ALL ${source})
    if(makers)
        add_dependencies(${target}_packs ${makers})
    endif()
    target_link_libraries(${target}_packs PRIVATE marquee_base)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
        target_link_libraries(${target} INTERFACE ${target}_packs)
    else()
        target_link_libraries(${target} PUBLIC ${target}_packs)
    endif()
endfunction()
