"""Dice and checkers, as both games draw them."""
