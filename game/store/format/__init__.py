"""How matches are written as JSON, and read back with care."""
