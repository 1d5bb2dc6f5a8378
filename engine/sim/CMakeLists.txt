marquee_layer(sim marquee_base marquee_content)
