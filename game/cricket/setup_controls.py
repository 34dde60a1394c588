"""The controls for the options of a new match."""

from collections.abc import Callable
from dataclasses import replace

from game.core.errors import BadInput
from game.core.message import Message, say, say_as
from game.core.state import Options, Setup
from game.cricket.help.family_picture import paint_family_rules
from game.cricket.help.format_tabs import format_tabs
from game.cricket.rules.options import MOST_PLAYS, SERIES_LENGTHS, WHOLE_BOARD, CricketOptions, Format
from game.ui.input.controls import Offer, Role
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column

_USUAL_LENGTHS = 20, 50, 100
_ABOUT = {
    Format.CLASSIC: Message("One die, a six to start, and 20 plays each."),
    Format.FAMILY: Message("No waiting, a choice on every turn, and anybody can win."),
    Format.OWN: Message("Classic, with your own length, variants and house rules."),
}

Choose = Callable[[CricketOptions], None]


def edit_options(shell: Shell, column: Column, setup: Setup, change: Callable[[Options], None]) -> None:
    options = CricketOptions.of(setup)

    def choose(chosen: CricketOptions) -> None:
        change(chosen.stored())

    chosen = options.chosen_format
    format_tabs(column, chosen, lambda each: choose(options.with_format(each)), Role.RADIO)
    column.note(_ABOUT[chosen]())
    if chosen is Format.FAMILY:
        paint_family_rules(column)
    elif chosen is Format.OWN:
        # Named, so that the controls stay when they happen to add up to Classic.
        _own_rules(shell, column, options.with_format(Format.OWN), choose, players=len(setup.seats))


def _own_rules(
    shell: Shell, column: Column, options: CricketOptions, choose: Choose, *, players: int
) -> None:
    _length(shell, column, options, choose)
    if players > 1:
        _series(column, options, choose)
    _variants(column, options, choose)
    _house_rules(column, options, choose)


def _length(shell: Shell, column: Column, options: CricketOptions, choose: Choose) -> None:
    def typed(text: str) -> None:
        text = text.strip()
        if not (text.isascii() and text.isdigit() and 1 <= int(text) <= MOST_PLAYS):
            raise BadInput(say("Type a number from 1 to {most}.", most=MOST_PLAYS))
        choose(replace(options, plays=int(text)))

    title, detail = say("Plays each"), ""
    lengths: dict[int | str, str] = {plays: str(plays) for plays in _USUAL_LENGTHS}
    lengths[WHOLE_BOARD] = say_as("the whole board", "All")
    if options.plays == WHOLE_BOARD:
        detail = say("The whole board: play until all 64 squares are crossed.")
    column.choice(
        title,
        lengths,
        options.plays,
        lambda plays: choose(replace(options, plays=plays)),
        detail,
        id="plays-each",
    )
    other = Offer(
        say("Another number"),
        lambda: shell.open(TypingDialog(shell, title, typed, limit=3)),
        "edit",
        id="another-number",
    )
    column.link(other, value="" if options.plays in lengths else str(options.plays))


def _series(column: Column, options: CricketOptions, choose: Choose) -> None:
    lengths = {
        length: say_as("one match", "Single") if length == 1 else str(length) for length in SERIES_LENGTHS
    }
    column.choice(
        say("Matches in the series"),
        lengths,
        options.series,
        lambda length: choose(replace(options, series=length)),
        id="matches-in-the-series",
    )
    column.toggle(
        say("Super over"),
        options.super_over,
        lambda on: choose(replace(options, super_over=on)),
        say("A tie is settled by six more plays each."),
        id="super-over",
    )


def _variants(column: Column, options: CricketOptions, choose: Choose) -> None:
    column.heading(say("Variants"))
    column.toggle(
        say("Captain’s choice"),
        options.captains_choice,
        lambda on: choose(replace(options, captains_choice=on)),
        say("Throw two dice and pick one. A game of skill."),
        id="captains-choice",
    )
    column.toggle(
        say("Fresh pitch"),
        options.fresh_pitch,
        lambda on: choose(replace(options, fresh_pitch=on)),
        say("A shuffled board, wiped clean when half is crossed."),
        id="fresh-pitch",
    )


def _house_rules(column: Column, options: CricketOptions, choose: Choose) -> None:
    column.heading(say("House rules"))
    column.toggle(
        say("The starting six scores"),
        options.starting_six_scores,
        lambda on: choose(replace(options, starting_six_scores=on)),
        say("It is a play, and lands on square 1."),
        id="the-starting-six-scores",
    )
    column.toggle(
        say("Failed starts use up plays"),
        options.failed_starts_count,
        lambda on: choose(replace(options, failed_starts_count=on)),
        say("Each one goes down as a 0."),
        id="failed-starts-use-up-plays",
    )
    column.toggle(
        say("A wicket costs a turn"),
        options.wicket_costs_turn,
        lambda on: choose(replace(options, wicket_costs_turn=on)),
        say("You miss your next turn too."),
        id="a-wicket-costs-a-turn",
    )
