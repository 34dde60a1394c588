"""The settings that both games share."""

from game.core.message import Message
from game.core.settings import Setting
from game.ui.theme import THEMES

THEME = Setting("theme", "pavilion", tuple(THEMES))
LARGER_TEXT = Setting("larger-text", False)
REDUCED_MOTION = Setting("reduced-motion", False)
"""Until the player chooses, the browser's preference counts."""
_SPEEDS = {70: Message("Slow"), 100: Message("Normal"), 160: Message("Quick"), 250: Message("Fastest")}
SPEED = Setting("speed", 100, tuple(_SPEEDS))
"""Of animations, per cent."""
VOLUME = Setting("volume", 80, tuple(range(0, 101, 10)))
MUTED = Setting("muted", False)
SPEAK = Setting("speak", False)
"""The device's voice tells what happens at the table."""
REAL_DICE = Setting("real-dice", False)
"""New matches are played with the players' own dice, tapped in."""


def speed_names() -> dict[int, str]:
    return {speed: name() for speed, name in _SPEEDS.items()}
