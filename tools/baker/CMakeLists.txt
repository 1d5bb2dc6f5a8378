# The baker shares three files with the engine, and is optimised in every configuration.
find_package(ZLIB REQUIRED)

add_library(baking STATIC ${MARQUEE_BAKING_SOURCES})
target_include_directories(baking PUBLIC .)
target_compile_options(baking PRIVATE -O2)
target_link_libraries(baking PUBLIC marquee_base PRIVATE marquee_headers ZLIB::ZLIB)

add_executable(baker main.c)
target_link_libraries(baker PRIVATE baking)
set_target_properties(baker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

marquee_tests(baker ${CMAKE_CURRENT_SOURCE_DIR}/tests baking marquee_present)
