"""The computer player and its levels."""
