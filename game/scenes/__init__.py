"""The four scenes that both games share: menu, roll, move and scorecard."""
