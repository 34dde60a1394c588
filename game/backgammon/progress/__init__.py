"""A player's PR over time, and their biggest leaks."""
