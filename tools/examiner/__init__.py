"""Measures the backgammon engine against GNU Backgammon, which only ever examines it. See docs/engine.md."""
