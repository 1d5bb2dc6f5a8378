cmake_minimum_required(VERSION 3.21)
project(rally LANGUAGES C)

if(NOT TARGET Marquee::engine)
    find_package(Marquee REQUIRED)
endif()

add_executable(rally rally.c)
target_link_libraries(rally PRIVATE Marquee::engine)
marquee_pack(rally ${CMAKE_CURRENT_SOURCE_DIR})
marquee_embed(rally cabinet rally)
