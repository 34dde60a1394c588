"""An imported match in a few words, for `show` and the import page."""

from bisect import bisect_right
from dataclasses import replace

from game.backgammon.formats.mat.reader import ImportedMatch
from game.backgammon.formats.mat.sheet import Problem
from game.backgammon.rules.state import GameState, How
from game.backgammon.words import describe_options, points_in_words
from game.core.message import Message, say
from game.core.names import shown_name

_WON = Message("{name} wins {points}")
_HOW_WON = {
    How.GAMMON: Message("{name} wins {points}, a gammon"),
    How.BACKGAMMON: Message("{name} wins {points}, a backgammon"),
    How.DROPPED: Message("{name} wins {points}, double dropped"),
    How.RESIGNED: Message("{name} wins {points}, by resignation"),
}


def terms_line(imported: ImportedMatch) -> str:
    """What was played for: "Match to 7", or "Money session, Jacoby rule"."""
    position = GameState.start(imported.match.setup).position
    if position.tavla:
        return describe_options(imported.match.setup.options)
    if position.length:
        return say("Match to {length}", length=position.length)
    if not position.has_cube:
        return say("No cube")
    if position.jacoby:
        return (
            say("Money session, Jacoby rule, beavers")
            if position.beavers
            else say("Money session, Jacoby rule")
        )
    return say("Money session, beavers") if position.beavers else say("Money session")


def game_line(imported: ImportedMatch, index: int) -> tuple[str, str]:
    """The score after a game, and how the game went."""
    state = _ended(imported, index)
    score = "{}–{}".format(*state.score)
    if not state.outcome:
        return score, say("Unfinished")
    winner, points, how = state.outcome
    return score, _HOW_WON.get(how, _WON)(
        name=shown_name(state.setup.seats[winner]), points=points_in_words(points)
    )


def match_line(imported: ImportedMatch) -> str:
    """Who won, or where the match stands."""
    return _ended(imported, -1).result().line


def problem_line(imported: ImportedMatch, problem: Problem) -> str:
    """The problem with its place: its line or, in a file that has none, its game."""
    if imported.game_starts:
        game = bisect_right(imported.game_starts, problem.line)
        return say("Game {game}: {problem}", game=game, problem=problem.message)
    return say("Line {line}: {problem}", line=problem.line, problem=problem.message)


def final_score(imported: ImportedMatch) -> tuple[int, int]:
    return _ended(imported, -1).score


def _ended(imported: ImportedMatch, index: int) -> GameState:
    """A game's start with its outcome: enough for the score, without replaying its moves."""
    return replace(GameState.start(imported.match.records[index].setup), outcome=imported.outcomes[index])
