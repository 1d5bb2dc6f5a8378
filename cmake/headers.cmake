# The header-only libraries, linked into a folder of their own so that a cross build can use them
# without having the host's other headers on its path. Target: marquee_headers.
set(exposed ${PROJECT_BINARY_DIR}/packaged-headers)
file(MAKE_DIRECTORY ${exposed})
foreach(header xxhash.h jsmn.h stb_image.h stb_image_write.h stb_truetype.h stb_rect_pack.h
        stb_vorbis.h)
    string(MAKE_C_IDENTIFIER "MARQUEE_${header}" found)
    find_file(${found} ${header} PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${found}} ${exposed}/${header} SYMBOLIC COPY_ON_ERROR)
endforeach()

add_library(marquee_headers INTERFACE)
target_include_directories(marquee_headers SYSTEM INTERFACE ${exposed})
