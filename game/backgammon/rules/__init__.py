"""The rules of backgammon. Nothing here draws or thinks."""
