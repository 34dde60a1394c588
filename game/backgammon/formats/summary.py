"""An imported match in a few words, for `show` and the import page."""

from dataclasses import replace

from game.backgammon.formats.mat.reader import ImportedMatch
from game.backgammon.rules.state import GameState, How, points_in_words

_HOW = {
    How.GAMMON: ", a gammon",
    How.BACKGAMMON: ", a backgammon",
    How.DROPPED: ", double dropped",
    How.RESIGNED: ", by resignation",
}


def terms_line(imported: ImportedMatch) -> str:
    """What was played for: "Match to 7", or "Money session, Jacoby rule"."""
    position = GameState.start(imported.match.setup).position
    if position.length:
        return f"Match to {position.length}"
    if position.max_cube == 1:
        return "No cube"
    return "Money session" + ", Jacoby rule" * position.jacoby + ", beavers" * position.beavers


def game_line(imported: ImportedMatch, index: int) -> tuple[str, str]:
    """The score after a game, and how the game went."""
    state = _ended(imported, index)
    score = "{}–{}".format(*state.score)
    if not state.outcome:
        return score, "Unfinished"
    winner, points, how = state.outcome
    return score, f"{state.setup.seats[winner].name} wins {points_in_words(points)}{_HOW.get(how, '')}"


def match_line(imported: ImportedMatch) -> str:
    """Who won, or where the match stands."""
    return _ended(imported, -1).result().line


def final_score(imported: ImportedMatch) -> tuple[int, int]:
    return _ended(imported, -1).score


def _ended(imported: ImportedMatch, index: int) -> GameState:
    """A game's start with its outcome: enough for the score, without replaying its moves."""
    return replace(GameState.start(imported.match.records[index].setup), outcome=imported.outcomes[index])
