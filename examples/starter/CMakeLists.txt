cmake_minimum_required(VERSION 3.21)
project(starter VERSION 0.1.0 LANGUAGES C)

find_package(Marquee REQUIRED)
marquee_add_game(starter)
