"""Dice cricket's part of a player's records."""

from functools import partial
from typing import NamedTuple

from game.core import dates
from game.core.message import say
from game.cricket.rules.scorer import totals_in
from game.cricket.rules.words import plays_in_words, runs_in_words
from game.pages.records.figures import subheading
from game.store.careers import Career
from game.store.summary import Summary
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class HighScore(NamedTuple):
    runs: int
    match: Summary
    """Where it was first made."""


def highest_scores(career: Career) -> dict[int, HighScore]:
    """By the length of the game in plays, which is 0 for the whole board."""
    highest: dict[int, HighScore] = {}
    for summary, seat in career.appearances:
        totals = totals_in(summary.standing.figures)
        if totals and seat < len(totals.runs):
            best = highest.get(totals.plays)
            if best is None or totals.runs[seat] > best.runs:
                highest[totals.plays] = HighScore(totals.runs[seat], summary)
    return highest


def paint_highest_scores(shell: Shell, highest: dict[int, HighScore], column: Column) -> None:
    if highest:
        subheading(column, say("Highest scores"))
    for plays, (runs, match) in sorted(highest.items(), key=lambda pair: -pair[1].runs):
        label = plays_in_words(plays) if plays else say("Whole board")
        offer = Offer(label, partial(shell.routes.stored_scorecard, match.id), "star", id=f"highest:{plays}")
        column.link(offer, dates.date(match.date), runs_in_words(runs))
