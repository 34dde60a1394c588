"""Tools that make, measure and package the game. None of them ships."""
