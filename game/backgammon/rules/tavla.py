"""What only Tavla has: the house rule against hit-and-run, and the names of the throws."""

from game.backgammon.rules.board import OFF, Board, Dice
from game.backgammon.rules.plays import Play

# Persian numbers as Turkish players say them, so they are the same in every language.
_CALLS = {
    (1, 1): "Hep yek",
    (2, 1): "Yek-i dü",
    (2, 2): "Dubara",
    (3, 1): "Se yek",
    (3, 2): "Seba-i dü",
    (3, 3): "Dü se",
    (4, 1): "Cihar-ı yek",
    (4, 2): "Cihar-i dü",
    (4, 3): "Cihar-ü se",
    (4, 4): "Dört cihar",
    (5, 1): "Penc-i yek",
    (5, 2): "Penc-i dü",
    (5, 3): "Penc-ü se",
    (5, 4): "Cihar-ü penc",
    (5, 5): "Dü beş",
    (6, 1): "Şeş-i yek",
    (6, 2): "Şeş-i dü",
    (6, 3): "Şeş-ü se",
    (6, 4): "Şeş cihar",
    (6, 5): "Şeş beş",
    (6, 6): "Dü şeş",
}


def call_of(dice: Dice) -> str:
    """The throw's traditional name."""
    return _CALLS[max(dice), min(dice)]


def without_hit_and_run(board: Board, plays: dict[Board, Play]) -> dict[Board, Play]:
    """Those of a throw's legal plays that the house rule leaves: all of them, if it would leave none."""
    return {
        result: play for result, play in plays.items() if not _hits_and_runs(board, result, play)
    } or plays


def _hits_and_runs(before: Board, after: Board, play: Play) -> bool:
    """Whether a checker hits in its own home board, and then goes on to a made point or off.

    Checkers are alike, so the hitter has stayed wherever one is left on its way.
    """
    onward = {step.start: step.end for step in play}
    for point in range(1, 7):
        if before[point] != -1:
            continue
        while point in onward and not after[point]:
            point = onward[point]
            if point == OFF or before[point] >= 2:
                return True
    return False
