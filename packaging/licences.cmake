# Gathers the licences of what is compiled or embedded into the programs, from the packages that
# supplied it, into the folder MARQUEE_LICENCES.
set(MARQUEE_LICENCES ${PROJECT_BINARY_DIR}/licences)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${MARQUEE_LICENCES}/marquee.txt COPYONLY)

set(suppliers fonts-play fonts-comfortaa fonts-roboto-slab fonts-dejavu-core libstb-dev libjsmn-dev
    libxxhash-dev)
if(MARQUEE_WASM)
    list(APPEND suppliers wasi-libc node-qrcode-generator)
elseif(WIN32)
    list(APPEND suppliers mingw-w64-common)
endif()
# Debian's copyright files only point to this text, which Roboto Slab's licence says to pass on.
if(EXISTS /usr/share/common-licenses/Apache-2.0)
    configure_file(/usr/share/common-licenses/Apache-2.0 ${MARQUEE_LICENCES}/Apache-2.0.txt COPYONLY)
endif()
if(NOT EXISTS /etc/debian_version)
    message(STATUS "Before passing a package on, add to ${MARQUEE_LICENCES} those of: ${suppliers}")
endif()
foreach(package ${suppliers})
    if(EXISTS /usr/share/doc/${package}/copyright)
        string(REGEX REPLACE "^lib|-(dev|core|common)$" "" name ${package})
        configure_file(/usr/share/doc/${package}/copyright ${MARQUEE_LICENCES}/${name}.txt COPYONLY)
    endif()
endforeach()
