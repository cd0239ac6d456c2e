/* The games, a line each. Whoever includes this says what GAME does with the name. */
GAME(newgame1)
GAME(newgame2)
GAME(platforms)
GAME(landgrab)
