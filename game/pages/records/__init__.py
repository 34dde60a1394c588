"""Each player's records."""
