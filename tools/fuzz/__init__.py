"""Fuzzing for the readers of IDs and of match files. Run it with `python -m tools.fuzz`."""
