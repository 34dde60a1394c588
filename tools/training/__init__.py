"""Makes the engine's files in assets/engine: the net, the bear-off table and the match equity table."""
