"""How to play, and boards to print."""
