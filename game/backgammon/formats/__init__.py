"""Other programs' formats: position IDs, and matches as `.mat`, `.sgf` and `.xg` files."""
