"""Dice cricket's own preferences."""

from game.core.settings import Setting

CELEBRATIONS = Setting("cricket-celebrations", True)
CHANCES = Setting("cricket-chances", False)
FAMILY_SUGGESTED = Setting("cricket-family-suggested", "")
"""The id of the first Classic match to be finished, after which Family is suggested."""
