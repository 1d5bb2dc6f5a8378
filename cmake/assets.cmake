# Sets packs.cmake up for this checkout: the baker and the fonts. A cross build cannot run the
# baker, so it takes a native build's packs through MARQUEE_PACKS_FROM.
set(MARQUEE_PACKS_FROM "" CACHE PATH "Another build's packs folder, to use in place of baking")

include(${CMAKE_CURRENT_LIST_DIR}/packs.cmake)

set(MARQUEE_PACKING_SOURCES ${PROJECT_SOURCE_DIR}/engine/present/assets/pack.c)
set(MARQUEE_BAKING_SOURCES
    tools/baker/atlas.c tools/baker/compress.c tools/baker/palette.c
    engine/present/assets/bands.h engine/present/assets/image.c
    engine/present/assets/pack.c engine/present/assets/png.c)
list(TRANSFORM MARQUEE_BAKING_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)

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
    add_executable(Marquee::baker ALIAS baker)
endif()

# Makes the pack font-NAME of the first of those files that is installed.
function(marquee_font name)
    string(MAKE_C_IDENTIFIER "MARQUEE_FONT_${name}" found)
    if(MARQUEE_BAKES AND NOT EXISTS "${${found}}")
        foreach(file ${ARGN})
            file(GLOB_RECURSE matches /usr/share/fonts/${file} /usr/local/share/fonts/${file}
                 $ENV{MSYSTEM_PREFIX}/share/fonts/${file})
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

set(MARQUEE_FONT_PACKS "")
marquee_font(play Play-Regular.otf Play-Regular.ttf DejaVuSans.ttf)
marquee_font(play-bold Play-Bold.otf Play-Bold.ttf DejaVuSans-Bold.ttf)
marquee_font(comfortaa Comfortaa-Regular.ttf DejaVuSans.ttf)
marquee_font(comfortaa-bold Comfortaa-Bold.ttf DejaVuSans-Bold.ttf)
marquee_font(serif-bold RobotoSlab-Bold.otf RobotoSlab-Bold.ttf DejaVuSerif-Bold.ttf)
