"""The rules of dice cricket. Nothing here draws or thinks."""
