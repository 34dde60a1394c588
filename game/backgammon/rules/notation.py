"""Plays as people write them, and every action as a record stores it.

The stored forms never change: players' saved games are made of them.
"""

import re

from game.backgammon.rules.board import BAR, OFF, Board
from game.backgammon.rules.plays import Play, Step, after_step, hits
from game.core.errors import IllegalAction
from game.core.message import say
from game.core.state import Action

NO_MOVE: Action = "-"
DOUBLE: Action = "double"
TAKE: Action = "take"
DROP: Action = "drop"
BEAVER: Action = "beaver"
RACCOON: Action = "raccoon"
ACCEPT: Action = "accept"
REJECT: Action = "reject"
# These are followed by numbers.
RESIGN, PLACE, DECLARE = "resign", "place", "declare"

_STARTS = "abcdefghijklmnopqrstuvwxy"
_PLAY = re.compile(r"(?:[a-y][1-6]){1,4}")
_WITH_NUMBERS = re.compile(r"([a-z]+):(-?[0-9]{1,10}(?:,-?[0-9]{1,10}){0,25})")


def play_action(play: Play) -> Action:
    """Each step is its point as a letter (a is 1, y the bar), then its die: 8/5 6/5 is "h3f1"."""
    return "".join(f"{_STARTS[step.start - 1]}{step.die}" for step in play) or NO_MOVE


def is_play(action: Action) -> bool:
    return action == NO_MOVE or _PLAY.fullmatch(action) is not None


def action_play(action: Action) -> Play:
    """Raises IllegalAction unless the action is a play."""
    if not is_play(action):
        raise IllegalAction(say("{action} is not a play.", action=repr(action[:20])))
    return tuple(
        Step(_STARTS.index(action[at]) + 1, int(action[at + 1])) for at in range(0, len(action) - 1, 2)
    )


def resign(value: int, seat: int | None = None) -> Action:
    """An offer of a single game (1), a gammon (2) or a backgammon (3).

    It comes from the player on roll. Only an imported game may name a seat.
    """
    return f"{RESIGN}:{value}" if seat is None else f"{RESIGN}:{value},{seat}"


def place(board: Board) -> Action:
    """In an imported game, an illegal move: the board that it left, as the mover sees it."""
    return f"{PLACE}:" + ",".join(map(str, board))


def declare(winner: int, points: int) -> Action:
    """In an imported game, the result as its file gives it, whatever the board says."""
    return f"{DECLARE}:{winner},{points}"


def split_action(action: Action) -> tuple[str, tuple[int, ...]]:
    """An action's word and its numbers: ("resign", (2,)), ("take", ())."""
    found = _WITH_NUMBERS.fullmatch(action)
    return (found[1], tuple(map(int, found[2].split(",")))) if found else (action, ())


def point_name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def journeys(board: Board, play: Play) -> list[list[tuple[int, bool]]]:
    """Each moved checker's way, rearmost first: the points that it stood on, and whether it hit there."""
    ways: list[list[tuple[int, bool]]] = []
    for step in sorted(play, key=lambda step: -step.start):
        way = next((way for way in ways if way[-1][0] == step.start), None)
        if way is None:
            way = [(step.start, False)]
            ways.append(way)
        way.append((step.end, hits(board, step)))
        board = after_step(board, step)
    return sorted(ways, key=_place_in_play)


def _place_in_play(way: list[tuple[int, bool]]) -> tuple[int, int, bool]:
    """A checker that hits comes before one that follows it onto that point."""
    point, hit = next((stop for stop in way if stop[1]), way[-1])
    return -way[0][0], -point, not hit


def describe(board: Board, play: Play) -> str:
    """The play in standard notation: "24/18*/13 6/off(2)". A stop on the way is named only if it hits."""
    alike: dict[tuple[int, int], list[list[tuple[int, bool]]]] = {}
    for way in journeys(board, play):
        alike.setdefault((way[0][0], way[-1][0]), []).append(way)
    words = []
    for (start, end), ways in alike.items():
        hit = sorted({point for way in ways for point, hits in way if hits}, reverse=True)
        stops = [f"{point}*" for point in hit]
        if end not in hit:
            stops.append(point_name(end))
        words.append("/".join([point_name(start), *stops]) + (f"({len(ways)})" if len(ways) > 1 else ""))
    return " ".join(words) or say("no move")
