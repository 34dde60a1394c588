"""The course: short lessons on the board, and what the coach says in a first game."""
