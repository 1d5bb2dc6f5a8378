marquee_layer(run marquee_sim)
