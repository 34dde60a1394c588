"""Dice cricket's own preferences."""

from game.core.settings import Setting

AUTO_START = Setting("cricket-auto-start", False)
"""People's throws for the starting six need no tap."""
CELEBRATIONS = Setting("cricket-celebrations", True)
CHANCES = Setting("cricket-chances", True)
