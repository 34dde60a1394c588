"""When the tutor speaks up, and how much it shows. Cheap to import: it loads no engine."""

from game.core.settings import Setting

ERROR = 0.02
BLUNDER = 0.08

# The least equity that a mistake must cost for the tutor to speak.
THRESHOLDS = {"huge": 0.16, "blunders": BLUNDER, "mistakes": 0.04, "errors": ERROR}

TUTOR = Setting("tutor", "off", ("off", *THRESHOLDS))
NUMBERS = Setting("tutor-numbers", False)
"""Show equities and chances, rather than words."""
