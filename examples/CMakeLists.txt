add_subdirectory(rally)

# What `marquee new` copies. Its own CMakeLists.txt is for a project outside this checkout.
if(NOT CMAKE_CROSSCOMPILING)
    marquee_add_game(starter FOLDER starter)
endif()
