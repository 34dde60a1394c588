"""For players who listen: what a screen reader finds on each screen, and the voice."""
