marquee_layer(content marquee_base)
