"""The settings that both games share."""

from game.core.settings import Setting
from game.ui.draw.theme import THEMES

THEME = Setting("theme", "pavilion", tuple(THEMES))
LARGER_TEXT = Setting("larger-text", False)
REDUCED_MOTION = Setting("reduced-motion", False)
"""Until the player chooses, the browser's preference counts."""
SPEED_NAMES = {70: "Slow", 100: "Normal", 160: "Quick", 250: "Fastest"}
SPEED = Setting("speed", 100, tuple(SPEED_NAMES))
"""Of animations, per cent."""
VOLUME = Setting("volume", 80, tuple(range(0, 101, 10)))
MUTED = Setting("muted", False)
REAL_DICE = Setting("real-dice", False)
"""New matches are played with the players' own dice, tapped in."""
