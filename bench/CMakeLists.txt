# The programs that bench/run drives. Only the target `bench` builds them.
find_package(SDL2 REQUIRED CONFIG)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_definitions(_GNU_SOURCE)

add_library(bench_samples STATIC EXCLUDE_FROM_ALL samples.c)
set_target_properties(bench_samples PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(bench_playing STATIC EXCLUDE_FROM_ALL playing.c)
target_link_libraries(bench_playing PUBLIC bench_samples marquee_games)

add_library(probe MODULE EXCLUDE_FROM_ALL probe.c)
set_target_properties(probe PROPERTIES PREFIX "")
target_link_libraries(probe PRIVATE bench_samples SDL2::SDL2 ${CMAKE_DL_LIBS})

add_custom_target(bench)
add_dependencies(bench probe marquee)

function(marquee_bench source)
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(bench_${name} PRIVATE ${ARGN} bench_samples m)
    add_dependencies(bench bench_${name})
endfunction()

marquee_bench(peers/bare_sdl.c SDL2::SDL2)
marquee_bench(peers/chipmunk.c ${CHIPMUNK_LIBRARY})
marquee_bench(discs.c bench_playing)
marquee_bench(ticks.c bench_playing)
marquee_bench(seeking.c bench_playing)
marquee_bench(sprites.c bench_playing marquee_window)
marquee_bench(frames.c bench_playing marquee_window)
marquee_bench(latency.c bench_playing)
marquee_bench(editing.c bench_playing editor)
marquee_bench(hour.c bench_playing)
target_link_options(bench_hour PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
