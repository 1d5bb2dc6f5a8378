add_executable(marquee main.c)
target_link_libraries(marquee PRIVATE marquee_command marquee_games)
target_compile_definitions(marquee PRIVATE MARQUEE_VERSION="${PROJECT_VERSION}")
