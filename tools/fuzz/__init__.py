"""Fuzzing for the three parsers: XGIDs, GNUBG IDs and match files. Run it with `python -m tools.fuzz`."""
