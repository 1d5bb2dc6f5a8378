# marquee_layer(NAME BELOW...) makes the library marquee_NAME of the current folder's sources, and
# its tests. The layers are added from the bottom up.
function(marquee_layer name)
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_library(marquee_${name} STATIC ${sources})
    target_link_libraries(marquee_${name} PUBLIC ${ARGN} PRIVATE $<BUILD_INTERFACE:marquee_headers>)
    marquee_tests(${name} ${CMAKE_CURRENT_SOURCE_DIR}/tests marquee_${name})
endfunction()

foreach(layer base content sim run platform present/audio present store cabinet command)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
        add_subdirectory(${layer})
    endif()
endforeach()
