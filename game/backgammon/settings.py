"""Backgammon's preferences."""

from game.core.settings import Setting

HOME_SIDE = Setting("backgammon-home", "right", ("left", "right"))
POINT_NUMBERS = Setting("backgammon-numbers", True)
PIP_COUNTS = Setting("backgammon-pips", True)
SHOW_MOVES = Setting("backgammon-show-moves", True)
ASK, NEXT_CHECKER, DESTINATION = "ask", "checker", "destination"
SECOND_TAP = Setting("backgammon-second-tap", ASK, (ASK, NEXT_CHECKER, DESTINATION))
"""What a tap means on one's own checkers, where the checker tapped before could have gone."""
AUTO_FORCED = Setting("backgammon-auto-forced", False)
AUTO_RACE = Setting("backgammon-auto-race", False)
"""Play the moves for a person once the two sides have passed each other."""
AUTO_THROW = Setting("backgammon-auto-throw", False)
"""Throw without being asked whenever there is no double to think about."""
