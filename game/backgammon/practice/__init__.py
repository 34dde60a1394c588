"""Puzzles to practise on."""
