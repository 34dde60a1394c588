"""Dice cricket, as the shared scenes see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.core.message import say, say_as
from game.core.names import usual_name
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.regulars import BISCUIT, Regular
from game.core.state import Options, Seat, Setup
from game.core.thinking import Thinking
from game.cricket.board.coins import COLOURS, coin
from game.cricket.board.poster import paint_poster
from game.cricket.definition import RULES, cricket
from game.cricket.rules.board import mark
from game.cricket.rules.figures import Innings
from game.cricket.rules.options import GAME, MOST_PLAYERS, CricketOptions, Format
from game.cricket.rules.words import describe, format_name
from game.cricket.settings import CHANCES, FAMILY_SUGGESTED
from game.pages.board_game import BoardGame, LevelOffered, NamedOptions, TurningPoint
from game.store.careers import Career
from game.store.library import Library
from game.store.notes import Notes
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.table_view import TableView
from game.ui.widgets.column import Column


class Cricket(BoardGame):
    rules = RULES
    seat_counts = range(1, MOST_PLAYERS + 1)
    colours = COLOURS

    @property
    def title(self) -> str:
        return say("Dice cricket")

    @property
    def tagline(self) -> str:
        return say("Fours, sixes and flying stumps, for one to six players.")

    @property
    def keys(self) -> Mapping[str, str]:
        return {
            say_as("key", "Space"): say("Throw, or skip an animation"),
            say("1 to 6"): say("Play that die, or move that far on a free hit"),
            "H": say("Hint, when there is a die to pick"),
            "A": say("Automatic throws on or off"),
            "P": say("Pace, Stop or Finish"),
            "S": say("Scorecard"),
            say("Comma, full stop"): say("Back and on, in a replay"),
        }

    def default_setup(self) -> Setup:
        seats = (
            Seat(usual_name(1), "red"),
            Seat(BISCUIT.name, "blue", self.level_of(BISCUIT)),
        )
        return Setup(GAME, seats, CricketOptions(toss=True).stored())

    def describe(self, setup: Setup) -> str:
        return describe(setup, whole_series=True)

    def caption(self, setup: Setup) -> str:
        options = CricketOptions.of(setup)
        chosen = options.chosen_format
        return describe(setup) if chosen is Format.OWN or options.day else format_name(chosen)

    def formats(self, setup: Setup) -> Sequence[NamedOptions]:
        options = CricketOptions.of(setup)
        return [
            NamedOptions(
                each.value,
                format_name(each),
                options.with_format(each).stored(),
                each is options.chosen_format,
            )
            for each in Format
        ]

    def level_of(self, regular: Regular) -> str:
        return {"intermediate": "casual", "advanced": "expert"}.get(regular.level, regular.level)

    def as_offered(self, setup: Setup) -> Setup:
        options = CricketOptions.of(setup).in_force()
        if len(setup.seats) == 1:
            options = replace(options, series=1, super_over=False)
        return replace(setup, options=options.stored())

    def levels(self, setup: Setup) -> Sequence[LevelOffered]:
        if not CricketOptions.of(setup).in_force().picks_a_die:
            return ()
        return (
            LevelOffered("beginner", say("Beginner"), say("Picks at random. For the youngest.")),
            LevelOffered("casual", say("Casual"), say("Takes the most runs now.")),
            LevelOffered("expert", say("Expert"), say("Looks ahead, and races you to the fresh squares.")),
        )

    def paint_picture(self, c: Canvas, box: Box) -> None:
        paint_poster(c, box)

    def paint_piece(self, c: Canvas, colour: str, box: Box) -> None:
        c.picture(coin(colour, c.px(min(box.w, box.h))), box.centre)

    def edit_options(
        self, shell: Shell, column: Column, setup: Setup, change: Callable[[Options], None]
    ) -> None:
        from game.cricket.setup_controls import edit_options

        edit_options(shell, column, setup, change)

    def edit_settings(self, shell: Shell, column: Column) -> None:
        from game.cricket.table.pace import edit_signals

        edit_signals(shell, column)
        detail = say("Each player’s chance of winning, on the scoreboard.")
        column.toggle(
            say("Show chances"),
            shell.settings[CHANCES],
            shell.settings.setter(CHANCES),
            detail,
            id="show-chances",
        )

    def table_view(self, shell: Shell, referee: Referee, notes: Notes) -> TableView:
        from game.cricket.table.view import CricketTable

        return CricketTable(shell, referee)

    def scorecard(self, shell: Shell, library: Library, match: Match) -> Page:
        from game.cricket.scorebook.page import ScorebookPage

        return ScorebookPage(shell, match)

    def turning_point(self, match: Match) -> Thinking[TurningPoint | None]:
        from game.cricket.scorebook.turning_point import turning_point

        return turning_point(match)

    def suggestion(self, shell: Shell, match: Match) -> tuple[Offer, str] | None:
        if match.records[0].shares:
            return None  # It would leave the friends' table, and seat them at this screen.
        if CricketOptions.of(match.setup).chosen_format is Format.CLASSIC:
            shell.settings[FAMILY_SUGGESTED] = shell.settings[FAMILY_SUGGESTED] or match.id
        if shell.settings[FAMILY_SUGGESTED] != match.id:
            return None
        start = partial(
            shell.routes.start, replace(match.setup, options=CricketOptions.family(toss=True).stored())
        )
        offer = Offer(say("Try Family next"), start, "star", id="try-family")
        return offer, say("No waiting for a six, and a choice on every turn.")

    def daily_options(self, day: int) -> Options:
        return replace(CricketOptions.family(toss=not day), day=day).stored()

    def daily_innings(self, games: Sequence[Record]) -> str:
        overs = (over for game in games for over in Innings(cricket(game.replay(RULES)).cards[0]).by_over)
        return " | ".join(" ".join(map(mark, over)) for over in overs)

    def records(self, shell: Shell, library: Library, career: Career) -> Callable[[Column], None]:
        from game.cricket.records import highest_scores, paint_highest_scores

        return partial(paint_highest_scores, shell, highest_scores(career))

    def help_page(self, shell: Shell, setup: Setup) -> Screen:
        from game.cricket.help.page import HelpPage

        return HelpPage(shell, CricketOptions.of(setup).chosen_format)


BOARD_GAME = Cricket()
