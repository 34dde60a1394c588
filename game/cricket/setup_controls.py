"""The controls for the terms of a new match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.errors import BadInput
from game.core.state import Options, Setup
from game.cricket.rules.options import MOST_PLAYS, SERIES_LENGTHS, WHOLE_BOARD, Terms
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column

_LENGTHS: dict[int | str, str] = {20: "20", 50: "50", 100: "100", WHOLE_BOARD: "All"}
_SERIES = {length: "Single" if length == 1 else str(length) for length in SERIES_LENGTHS}


def edit_options(shell: Shell, column: Column, setup: Setup, change: Callable[[Options], None]) -> None:
    terms = Terms.of(setup)

    def put(name: str, value: Any) -> None:
        change(replace(terms, **{name: value}).options())

    def toggle(name: str, label: str, detail: str) -> None:
        column.toggle(label, getattr(terms, name), partial(put, name), detail)

    def typed(text: str) -> None:
        text = text.strip()
        if not (text.isascii() and text.isdigit() and 1 <= int(text) <= MOST_PLAYS):
            raise BadInput(f"Type a number from 1 to {MOST_PLAYS}.")
        put("plays", int(text))

    detail = "The whole board: play until all 64 squares are crossed." * (terms.plays == WHOLE_BOARD)
    column.choice("Plays each", _LENGTHS, terms.plays, partial(put, "plays"), detail)
    other = Offer(
        "Another number", lambda: shell.open(TypingDialog(shell, "Plays each", typed, limit=3)), "edit"
    )
    column.link(other, value="" if terms.plays in _LENGTHS else str(terms.plays))
    if len(setup.seats) > 1:
        column.choice("Matches in the series", _SERIES, terms.series, partial(put, "series"))
        toggle("super_over", "Super over", "A tie is settled by six more plays each.")
    column.heading("Variants")
    toggle("captains_choice", "Captain’s choice", "Throw two dice and pick one. A game of skill.")
    toggle("fresh_pitch", "Fresh pitch", "A shuffled board, wiped clean when half is crossed.")
    column.heading("House rules")
    toggle("starting_six_scores", "The starting six scores", "It is a play, and lands on square 1.")
    toggle("failed_starts_count", "Failed starts use up plays", "Each one goes down as a 0.")
    toggle("wicket_costs_turn", "A wicket costs a turn", "You miss your next turn too.")
