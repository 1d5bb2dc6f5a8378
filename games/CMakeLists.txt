# The games, in the launcher's order. A new game is a folder here and a line below.
marquee_game(flap)
marquee_game(wave)
marquee_game(atoms)
marquee_game(cloudvana)
marquee_game(birds)
