"""Backgammon on screen: the board, the table round it, the help and the scorecard."""
