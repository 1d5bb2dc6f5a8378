# marquee_cabinet: the view interface, and all that surrounds a game.
# marquee_command: the command line, which opens a real window.
marquee_layer(cabinet marquee_present marquee_run)
file(GLOB parts CONFIGURE_DEPENDS input/*.c screens/*.c store/*.c)
target_sources(marquee_cabinet PRIVATE ${parts})
marquee_pack(cabinet ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB commands CONFIGURE_DEPENDS command/*.c)
add_library(marquee_command STATIC ${commands})
target_link_libraries(marquee_command PUBLIC marquee_cabinet marquee_window)
if(MARQUEE_TESTS)
    target_link_libraries(cabinet_testing INTERFACE marquee_trial)
    marquee_embed(cabinet_testing)
endif()
add_library(Marquee::engine ALIAS marquee_command)
