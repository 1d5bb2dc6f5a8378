marquee_layer(sim marquee_content)
