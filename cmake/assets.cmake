# Packs: baking them, and putting them into programs.
#
# marquee_pack(ID FOLDER)      bakes FOLDER's data/, sound/ and art/ into ID.mqpack (target pack_ID)
# marquee_embed(TARGET ID...)  gives TARGET an mq_embedded_packs() with those packs and the fonts
#
# The packs are in MARQUEE_PACK_FOLDER, and the target `packs` makes them all. A cross build cannot
# run the baker, so it takes a native build's through MARQUEE_PACKS_FROM.
set(MARQUEE_PACKS_FROM "" CACHE PATH "Another build's packs folder, to use in place of baking")

set(MARQUEE_SPRITE_SCALE 2)
set(MARQUEE_BACKDROP_SCALE 1.5)
set(MARQUEE_BAKING_SOURCES
    tools/baker/atlas.c tools/baker/compress.c
    engine/present/image.c engine/present/pack.c engine/present/png.c)
list(TRANSFORM MARQUEE_BAKING_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)

add_custom_target(packs)
if(MARQUEE_PACKS_FROM OR CMAKE_CROSSCOMPILING)
    set(MARQUEE_BAKES OFF)
    set(MARQUEE_PACK_FOLDER ${MARQUEE_PACKS_FROM})
    if(NOT MARQUEE_PACK_FOLDER)
        set(MARQUEE_PACK_FOLDER ${PROJECT_SOURCE_DIR}/build/release/packs)
    endif()
else()
    set(MARQUEE_BAKES ON)
    set(MARQUEE_PACK_FOLDER ${PROJECT_BINARY_DIR}/packs)
    file(MAKE_DIRECTORY ${MARQUEE_PACK_FOLDER})
    find_program(MARQUEE_RSVG_CONVERT rsvg-convert REQUIRED)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tools/baker)
endif()

# Each step below depends on the baker's sources and not on the program, which is linked again
# whenever the engine's base changes.

# Makes the pack ID of entries NAME=FILE.
function(marquee_write_pack id)
    set(pack ${MARQUEE_PACK_FOLDER}/${id}.mqpack)
    if(MARQUEE_BAKES)
        list(TRANSFORM ARGN REPLACE "^[^=]*=(.*)$" "\\1" OUTPUT_VARIABLE files)
        add_custom_command(OUTPUT ${pack} COMMAND baker pack ${pack} ${ARGN}
            DEPENDS ${files} ${PROJECT_SOURCE_DIR}/engine/present/pack.c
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
        COMMAND baker atlas ${work}/${name} ${scale} ${pictures}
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

# Makes the pack font-NAME of the first of those files that is installed.
function(marquee_font name)
    string(MAKE_C_IDENTIFIER "MARQUEE_FONT_${name}" found)
    if(MARQUEE_BAKES AND NOT EXISTS "${${found}}")
        foreach(file ${ARGN})
            file(GLOB_RECURSE matches /usr/share/fonts/${file} /usr/local/share/fonts/${file})
            if(matches)
                list(GET matches 0 first)
                set(${found} ${first} CACHE FILEPATH "The font ${name}" FORCE)
                break()
            endif()
        endforeach()
        if(NOT matches)
            message(FATAL_ERROR "None of these fonts is installed: ${ARGN}. Set ${found}.")
        endif()
    endif()
    marquee_write_pack(font-${name} font=${${found}})
    set(MARQUEE_FONT_PACKS ${MARQUEE_FONT_PACKS} font-${name} PARENT_SCOPE)
endfunction()

marquee_font(play Play-Regular.otf Play-Regular.ttf DejaVuSans.ttf)
marquee_font(play-bold Play-Bold.otf Play-Bold.ttf DejaVuSans-Bold.ttf)
marquee_font(comfortaa Comfortaa-Regular.ttf DejaVuSans.ttf)
marquee_font(comfortaa-bold Comfortaa-Bold.ttf DejaVuSans-Bold.ttf)
marquee_font(serif-bold RobotoSlab-Bold.otf RobotoSlab-Bold.ttf DejaVuSerif-Bold.ttf)

function(marquee_embed target)
    set(embeds "")
    set(bounds "")
    set(ids "")
    set(packs)
    set(makers)
    foreach(id ${ARGN} ${MARQUEE_FONT_PACKS})
        string(MAKE_C_IDENTIFIER "pack_${id}" symbol)
        string(APPEND embeds "EMBED(${symbol}, \"${MARQUEE_PACK_FOLDER}/${id}.mqpack\")\n")
        string(APPEND bounds "{${symbol}_start, ${symbol}_end}, ")
        string(APPEND ids "\"${id}\", ")
        list(APPEND packs ${MARQUEE_PACK_FOLDER}/${id}.mqpack)
        list(APPEND makers pack_${id})
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_packs.c)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded_packs.c.in ${source} @ONLY)
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${packs}")
    add_library(${target}_packs STATIC EXCLUDE_FROM_ALL ${source})
    add_dependencies(${target}_packs ${makers})
    target_link_libraries(${target}_packs PRIVATE marquee_base)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
        target_link_libraries(${target} INTERFACE ${target}_packs)
    else()
        target_link_libraries(${target} PUBLIC ${target}_packs)
    endif()
endfunction()
