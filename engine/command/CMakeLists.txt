marquee_layer(command marquee_cabinet marquee_window)
add_library(Marquee::engine ALIAS marquee_command)
