"""Dice cricket away from the table: options, help, the scorebook and what is saved from it."""
