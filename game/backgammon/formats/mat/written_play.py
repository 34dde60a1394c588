"""A move as a match file writes it, held against the board."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.backgammon.rules.board import BAR, OFF, Board, Dice, flip
from game.backgammon.rules.plays import (
    Play,
    Step,
    after_step,
    dice_to_play,
    is_legal,
    legal_plays,
    open_steps,
    without,
)

_WORDS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_POINT = r"(?:bar|off|[bo]|2[0-5]|[01]?[0-9])\*?"
_MOVE = re.compile(rf"({_POINT}(?:[/-]{_POINT}){{1,4}})(?:\(([1-4])\))?\*?[!?]*")
_NO_MOVE = re.compile(
    r"\(?(?:(?:can ?not|can.?t|unable to) (?:move|play|enter)|no (?:legal |possible )?(?:moves?|play)"
    r"|pass|fans?|dances?|-+)\)?\.?"
)
_DUMP_FIELDS = slice(-28, -2)
"""The board among the 40 fields of Snowie's `Illegal play (...)`. The names, before it, may hold anything."""


class Hop(NamedTuple):
    """One checker from one point to another, by any number of dice."""

    start: int
    end: int


def read_hops(text: str) -> list[Hop] | None:
    """Empty for no move; None if the text is not a move."""
    text = text.lower()
    if _NO_MOVE.fullmatch(text):
        return []
    hops: list[Hop] = []
    for word in text.replace(" (", "(").replace(" *", "*").replace(",", " ").split():
        found = _MOVE.fullmatch(word)
        if not found:
            return None
        names = re.split("[/-]", found[1].replace("*", ""))
        points = [_WORDS[name] if name in _WORDS else int(name) for name in names]
        # Some programs write 0/0 for a die that is left over after the last checker.
        hops += [Hop(*pair) for pair in pairwise(points) if pair != (OFF, OFF)] * int(found[2] or 1)
    return hops


def after_hops(board: Board, hops: list[Hop]) -> Board | None:
    """The board if the checkers are put where the hops say, in any order; None if they cannot be.

    A blot is hit wherever a hop ends, whether or not that is marked.
    """
    if any(start == OFF for start, _ in hops):
        return None
    mine = [max(count, 0) for count in board]
    theirs = [min(count, 0) for count in board]
    for start, end in hops:
        mine[start] -= 1
        if end != OFF:
            mine[end] += 1
            if theirs[end] == -1:
                theirs[end] = 0
                theirs[0] -= 1
    if any(own < 0 or (own and other) for own, other in zip(mine, theirs, strict=True)):
        return None
    return tuple(own + other for own, other in zip(mine, theirs, strict=True))


def plays_meant(board: Board, dice: Dice, hops: list[Hop], marked_hits: int) -> list[Play]:
    """The legal plays that the hops could stand for: none if the move is illegal, several if it is unclear.

    A hop of several dice avoids the blots on its way if it can, unless more hits are marked than that gives.
    """
    steps = tuple(Step(start, start - end) for start, end in sorted(hops, reverse=True))
    if is_legal(board, dice, steps):
        return [steps]
    written = after_hops(board, hops)
    if written is None:
        return []
    fitting: dict[int, list[Play]] = {}
    for result, play in legal_plays(board, dice).items():
        if all(
            got == want or (got, want) == (0, -1) for got, want in zip(result[1:], written[1:], strict=True)
        ):
            fitting.setdefault(board[0] - result[0], []).append(play)
    return fitting[min(fitting, key=lambda hits: (hits < marked_hits, hits))] if fitting else []


def is_begun(board: Board, dice: Dice, hops: list[Hop]) -> bool:
    """Whether the hops play some of the dice by the rules, and stop short of a whole play."""
    written, whole = after_hops(board, hops), legal_plays(board, dice)
    reached = {(board, dice_to_play(dice))}
    while reached and written not in whole:
        reached = {
            (after_step(before, step), without(left, die))
            for before, left in reached
            for die in left
            for step in open_steps(before, die)
        }
        if any(after == written for after, _ in reached):
            return True
    return False


def after_dump(board: Board, text: str) -> Board | None:
    """The board that `Illegal play (...)` records, as the mover sees it; None if it does not follow this one.

    Programs disagree on whose side it is written from, and on the order of the bars. A move leaves the
    opponent's checkers where they were, unless it hits them, and that settles both.
    """
    fields = text.rstrip(") ").removesuffix(";").split(";")[_DUMP_FIELDS]
    if len(fields) != len(board) or not all(re.fullmatch(r" ?-?[0-9]{1,2} ?", field) for field in fields):
        return None
    dump = tuple(map(int, fields))
    opposing = sum(count for count in board if count < 0)
    for seen in (flip(dump), dump):
        points, bars = seen[1:BAR], [abs(seen[0]), abs(seen[BAR])]
        their_bar = sum(count for count in points if count < 0) - opposing
        unmoved = all(now == before for now, before in zip(points, board[1:BAR], strict=True) if now < 0)
        if unmoved and their_bar in bars:
            return (-their_bar, *points, sum(bars) - their_bar)
    return None
