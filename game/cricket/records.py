"""Dice cricket's part of a player's records."""

from functools import partial
from typing import NamedTuple

from game.core import dates
from game.core.message import say
from game.cricket.rules.options import Format
from game.cricket.rules.scorer import totals_in
from game.cricket.rules.words import format_name, plays_in_words, runs_in_words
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


def highest_scores(career: Career) -> dict[int | Format, HighScore]:
    """By the length of the game in plays, which is 0 for the whole board. Family stands apart."""
    highest: dict[int | Format, HighScore] = {}
    for summary, seat in career.appearances:
        totals = totals_in(summary.standing.figures)
        if totals and seat < len(totals.runs):
            kind = Format.FAMILY if summary.setup.options.get("format") == Format.FAMILY else totals.plays
            best = highest.get(kind)
            if best is None or totals.runs[seat] > best.runs:
                highest[kind] = HighScore(totals.runs[seat], summary)
    return highest


def paint_highest_scores(shell: Shell, highest: dict[int | Format, HighScore], column: Column) -> None:
    if highest:
        subheading(column, say("Highest scores"))
    for kind, (runs, match) in sorted(highest.items(), key=lambda pair: -pair[1].runs):
        if isinstance(kind, Format):
            label = format_name(kind)
        else:
            label = plays_in_words(kind) if kind else say("Whole board")
        offer = Offer(label, partial(shell.routes.stored_scorecard, match.id), "star", id=f"highest:{kind}")
        column.link(offer, dates.date(match.date), runs_in_words(runs))
