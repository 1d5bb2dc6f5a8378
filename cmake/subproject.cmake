# What the engine does for a project that takes it in with FetchContent or add_subdirectory.

# Only what the game needs is built, and an engine with no build type is still quick enough to play.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O1)
endif()

# An app's own functions have plain names, which a game's may have too. This gives a prefix to each
# that its private headers declare.
function(marquee_prefix_names target)
    get_target_property(folder ${target} SOURCE_DIR)
    file(GLOB_RECURSE headers ${folder}/*.h)
    list(FILTER headers EXCLUDE REGEX "/${target}/(include|tests)/")
    set(defines "")
    foreach(header ${headers})
        file(STRINGS ${header} lines REGEX "^[A-Za-z]")
        foreach(line IN LISTS lines)
            if(line MATCHES "^(static |typedef |enum {)")
                continue()
            endif()
            string(REGEX REPLACE "^(extern [^[;(]*[a-z_0-9]).*" "\\1(" line "${line}") # a variable
            if(line MATCHES "^[^(]*[ *]([a-z_0-9]+)\\(")
                string(APPEND defines "#define ${CMAKE_MATCH_1} mq_${target}_own_${CMAKE_MATCH_1}\n")
            endif()
        endforeach()
    endforeach()
    string(REGEX REPLACE "#define mq_[^\n]*\n" "" defines "${defines}")
    file(CONFIGURE OUTPUT ${target}_names.h CONTENT "${defines}")
    target_compile_options(${target} PRIVATE -include ${CMAKE_CURRENT_BINARY_DIR}/${target}_names.h)
endfunction()

# The functions of packs.cmake and games.cmake read these, from the game's folder.
function(marquee_share_settings)
    foreach(name ARCADE BAKES FONT_PACKS LICENCES PACK_FOLDER SOURCE)
        set(MARQUEE_${name} "${MARQUEE_${name}}" CACHE INTERNAL "")
    endforeach()
endfunction()
