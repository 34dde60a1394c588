"""Dice cricket at the table."""
