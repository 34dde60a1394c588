"""The honours board, and the ladder of the regulars."""
