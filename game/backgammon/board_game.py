"""Backgammon's face in the menu, and the routes to its table and pages, each imported when it is opened."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType

from game.backgammon import routes
from game.backgammon.computer.levels import DEFAULT_LEVEL, LEVELS
from game.backgammon.definition import RULES
from game.backgammon.rules import options
from game.backgammon.words import describe_options, mode_name
from game.core.aids import AidKind
from game.core.message import figure, listed, say, say_as
from game.core.names import usual_name
from game.core.record import Match
from game.core.referee import Referee
from game.core.regulars import BISCUIT
from game.core.state import Options, Seat, Setup, State
from game.core.thinking import Thinking
from game.pages.board_game import BoardGame, Extra, LevelOffered, MenuPlace, NamedOptions, TurningPoint
from game.store.careers import Career
from game.store.library import Library
from game.store.notes import Notes
from game.store.summary import Summary
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.screens.page import Page
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.table_view import TableView
from game.ui.widgets.column import Column


class Backgammon(BoardGame):
    rules = RULES
    seat_counts = range(2, 3)
    colours = MappingProxyType({"ivory": (238, 226, 196), "ebony": (43, 37, 34), "red": (158, 34, 30)})

    @property
    def title(self) -> str:
        return say("Backgammon")

    @property
    def tagline(self) -> str:
        return say("Race your checkers home, with a tutor at your elbow.")

    @property
    def keys(self) -> Mapping[str, str]:
        return {
            say_as("key", "Arrows"): say("Choose a checker"),
            say_as("key", "Enter"): say("Throw; move that checker by the left die; finish the turn"),
            "S": say("Swap the dice"),
            "U, Ctrl+Z": say("Undo one step"),
            "H": say("Hint"),
            "D": say("Double"),
            "T, P, B": say("Take, drop (pass) or beaver a double"),
            "A": say("Finish a race, or pass while shut out, automatically; or stop"),
            "L": say("Choose a play from a list, or type it"),
            "N": say("Words or numbers, in a hint or review"),
            "K, S, T": say("Keep it, show me or try again, when the tutor speaks"),
            say_as("key", "Left, Right"): say("In a review: back or on one move"),
            "B, X": say("In a review: back or on one mistake"),
            "O": say("Roll out, in a hint or review"),
            "C": say("A cube decision at other scores"),
        }

    def default_setup(self) -> Setup:
        return Setup(
            options.NAME,
            (Seat(usual_name(1), "ivory"), Seat(BISCUIT.name, "ebony", DEFAULT_LEVEL)),
            {},
        )

    def describe(self, setup: Setup) -> str:
        return describe_options(setup.options)

    def terms(self, setup: Setup) -> str:
        start = options.starting_position(setup.options)
        extras = {say("Jacoby rule"): start.jacoby, say("Beavers"): start.beavers}
        return " · ".join([self.describe(setup), *(rule for rule, on in extras.items() if on)])

    def formats(self, setup: Setup) -> Sequence[NamedOptions]:
        """There is room for three, so a money session takes the place of a match while it is chosen."""
        chosen = options.BackgammonOptions.of(setup.options).mode
        with_cube: options.Mode = options.MONEY if chosen == options.MONEY else options.MATCH
        return [
            NamedOptions(mode, mode_name(mode), {**setup.options, **options.given(mode=mode)}, mode == chosen)
            for mode in (options.CLASSIC, with_cube, options.TAVLA)
        ]

    def levels(self, setup: Setup) -> Sequence[LevelOffered]:
        return [LevelOffered(level.key, level.name(), level.suits()) for level in LEVELS]

    def paint_picture(self, c: Canvas, box: Box) -> None:
        from game.backgammon.board.poster import paint_picture

        paint_picture(c, box)

    def paint_piece(self, c: Canvas, colour: str, box: Box) -> None:
        c.picture(checker(c.px(min(box.w, box.h)), colour if colour in self.colours else "ivory"), box.centre)

    def edit_options(
        self, shell: Shell, column: Column, setup: Setup, change: Callable[[Options], None]
    ) -> None:
        from game.backgammon.setup_controls import edit_options

        edit_options(shell, column, setup.options, change)

    def edit_settings(self, shell: Shell, column: Column) -> None:
        from game.backgammon.setup_controls import edit_settings

        edit_settings(shell, column)

    def table_view(self, shell: Shell, referee: Referee, notes: Notes) -> TableView:
        if _is_coached(referee.match):
            from game.backgammon.table.first_game import FirstGameTable

            return FirstGameTable(shell, referee, notes)
        from game.backgammon.table.view import BackgammonTable

        return BackgammonTable(shell, referee, notes)

    def scorecard(self, shell: Shell, library: Library, match: Match) -> Page:
        from game.backgammon.scorecard import Scorecard

        return Scorecard(shell, library, match)

    def review(self, shell: Shell, library: Library, match: Match) -> Screen:
        from game.backgammon.review.page import ReviewPage

        return ReviewPage(shell, library, match)

    def turning_point(self, match: Match) -> Thinking[TurningPoint | None]:
        from game.backgammon.turning_point import turning_point

        return turning_point(match)

    def daily_puzzle(self, shell: Shell, notes: Notes, day: int, answered: Callable[[bool], object]) -> Offer:
        return Offer(
            self.title, partial(routes.daily_puzzle, shell, notes, day, answered), "puzzle", id="puzzle"
        )

    def suggestion(self, shell: Shell, match: Match) -> tuple[Offer, str] | None:
        if _is_coached(match):
            return Offer(say("Go on with the course"), partial(routes.course, shell), "book", id="course"), ""
        review = Offer(say("Review"), partial(shell.routes.review, match), "chart", key="r", id="review")
        return review, say("Go through it with the tutor.")

    def records(self, shell: Shell, library: Library, career: Career) -> Callable[[Column], None]:
        from game.backgammon.records import Ratings

        return Ratings(shell, library, career).paint

    def rating(self, library: Library, latest: Callable[[], Match]) -> Thinking[None]:
        from game.backgammon.tutor.kept_review import rating_as_played

        yield from rating_as_played(library, latest)

    def describe_ratings(self, summary: Summary) -> str:
        rated = zip(summary.seats, summary.ratings, strict=False)
        prs = [figure(pr, 1) for seat, pr in rated if seat.is_person and pr is not None]
        return say("PR {ratings}", ratings=listed(prs)) if prs else ""

    def help_page(self, shell: Shell, setup: Setup) -> Screen:
        from game.backgammon.course.page import how_to_play

        return how_to_play(shell)

    def extras(self, shell: Shell, library: Library) -> Sequence[Extra]:
        practice, importer = (partial(route, shell, library) for route in (routes.practice, routes.importer))
        editor = partial(routes.editor, shell)
        return (
            Extra(
                Offer(say("Learn backgammon"), partial(routes.course, shell), "book", id="course"),
                say("Short lessons, and a first game with a coach"),
                MenuPlace.LEARN,
            ),
            Extra(
                Offer(say("Practice"), practice, "puzzle", id="practice"),
                say("Graded puzzles, and your own blunders"),
                MenuPlace.PRACTICE,
            ),
            Extra(
                Offer(say("Cube quiz"), partial(routes.cube_quiz, shell), "cube", id="cube-quiz"),
                say("Ten doubles to judge, each with its score"),
                MenuPlace.PRACTICE,
            ),
            Extra(
                Offer(say("Position editor"), editor, "edit", id="position-editor"),
                say("Set up or paste any position"),
                MenuPlace.ANALYSE,
            ),
            Extra(
                Offer(say("Import a match"), importer, "upload", id="import-a-match"),
                say("Review another program’s file"),
                MenuPlace.ANALYSE,
            ),
            Extra(
                Offer(
                    say("Match equities"), partial(routes.match_equities, shell), "list", id="match-equities"
                ),
                say("What each score is worth"),
                MenuPlace.ANALYSE,
            ),
        )

    def is_played_on(self, setup: Setup) -> bool:
        return options.has_own_start(setup.options)

    def is_open_ended(self, state: State) -> bool:
        return options.BackgammonOptions.of(state.setup.options).mode == options.MONEY

    def open_text(self, shell: Shell, library: Library, name: str, data: bytes) -> bool:
        from game.backgammon.match_files.importer import open_text

        return open_text(shell, library, name, data)


def _is_coached(match: Match) -> bool:
    return any(aid.kind is AidKind.COACH for aid in match.records[0].aids)


BOARD_GAME = Backgammon()
