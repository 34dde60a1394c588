"""Random taps, drags, keys and resizes through the real loop: python -m tools.trials.monkey

A run is made of sessions, each of which starts the game afresh and follows from its number alone, so that
`--first N --sessions 1 --trace` repeats one. A failure is noted, the game is restarted, and the run goes on.
"""
