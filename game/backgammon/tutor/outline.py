"""What the desk shows of a long match at once, while the games are still being replayed."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from game.backgammon.tutor.moments import COST_STEPS, LUCK_STEPS
from game.backgammon.tutor.rating import Rating, Tally
from game.backgammon.tutor.report import Report
from game.core.record import Match

LONG = 8
"""A match of fewer games is replayed in a moment, and needs no outline."""
_LISTED = 5
"""Of each player's mistakes."""


class Outline(NamedTuple):
    ratings: tuple[Rating, Rating]
    worst: list[int]
    """The games, from 0, that hold the biggest mistakes."""


def written(report: Report, match: Match, engine: str) -> dict[str, object]:
    worst = {moment.game for seat in (0, 1) for moment in report.costliest[seat][:_LISTED]}
    return {
        "engine": engine,
        "moves": _fingerprint(match),
        "ratings": [_figures(rating) for rating in report.ratings],
        "worst": sorted(worst),
    }


def read(digest: Mapping[str, object], match: Match, engine: str) -> Outline | None:
    """None unless it is whole, and is this engine's view of these very moves."""
    match digest.get("outline"):
        case {"engine": str(by), "moves": str(moves), "ratings": [one, other], "worst": list(worst)}:
            first, second = _rating(one), _rating(other)
            if first and second and by == engine and moves == _fingerprint(match):
                return Outline((first, second), [game for game in worst[: 2 * _LISTED] if type(game) is int])
    return None


def _fingerprint(match: Match) -> str:
    crc = 0
    for record in match.records:
        aids = (f"{aid.before} {aid.kind.value} {aid.detail}" for aid in record.aids)
        crc = zlib.crc32(" ".join([*record.actions, *aids, "."]).encode(), crc)
    return f"{crc:08x}"


def _figures(rating: Rating) -> list[int]:
    figures = [round(rating.luck * LUCK_STEPS), rating.lucky_throws, rating.unlucky_throws]
    figures += rating.hints, rating.automatic, rating.retries
    for tally in (rating.checkers, rating.cube):
        figures += tally.decisions, round(tally.lost * COST_STEPS), tally.errors, tally.blunders
    return figures


def _rating(figures: object) -> Rating | None:
    if not (isinstance(figures, list) and len(figures) == len(_figures(Rating()))):
        return None
    if not all(type(figure) is int and abs(figure) < 2**36 for figure in figures) or min(figures[1:]) < 0:
        return None
    checkers, cube = (
        Tally(decisions, lost / COST_STEPS, errors, blunders)
        for decisions, lost, errors, blunders in (figures[6:10], figures[10:])
    )
    return Rating(checkers, cube, figures[0] / LUCK_STEPS, *figures[1:6])
