"""The game in a window of its own."""
