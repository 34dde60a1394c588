"""What a game gives the shared scenes and pages: its face in the menu, its table and its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.regulars import Regular
from game.core.scorer import ScoredRules
from game.core.state import Options, Setup, State
from game.core.thinking import Thinking
from game.store.careers import Career
from game.store.library import Library
from game.store.notes import Notes
from game.store.summary import Summary
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.table_view import TableView
from game.ui.theme import Colour
from game.ui.widgets.column import Column


class LevelOffered(NamedTuple):
    key: str
    name: str
    suits: str
    """A line that says whom it suits."""


class NamedOptions(NamedTuple):
    """A format, as the menu's card offers it."""

    key: str
    name: str
    options: Options
    chosen: bool


class MenuPlace(Enum):
    """Where the menu lists one of a game's further pages."""

    LEARN = "learn"
    """In place of the help page, to which it should lead."""
    PRACTICE = "practice"
    ANALYSE = "analyse"


class Extra(NamedTuple):
    offer: Offer
    detail: str
    place: MenuPlace


class TurningPoint(NamedTuple):
    """The moment that decided a match."""

    heading: str
    words: str
    paint: Callable[[Canvas, Box], None]
    shape: float
    """Of its small picture, as width over height."""


class BoardGame(ABC):
    """The menu loads it, so it imports its table and pages only when they are asked for."""

    rules: ScoredRules
    seat_counts: range
    colours: Mapping[str, Colour]
    """What a seat may choose, by the name that is stored and shown."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def tagline(self) -> str: ...

    @property
    @abstractmethod
    def keys(self) -> Mapping[str, str]:
        """The game's own keys and what they do, for the list of keys."""

    @abstractmethod
    def default_setup(self) -> Setup: ...

    @abstractmethod
    def describe(self, setup: Setup) -> str:
        """The options in a few words: "20 plays", "Match to 7"."""

    def caption(self, setup: Setup) -> str:
        """The same for one game of the match, at the table."""
        return self.describe(setup)

    def formats(self, setup: Setup) -> Sequence[NamedOptions]:
        """Two or three, or none. Each keeps what it can of the setup's options."""
        return ()

    def level_of(self, regular: Regular) -> str:
        """The key of the level at which that regular plays this game."""
        return regular.level

    def terms(self, setup: Setup) -> str:
        """For a guest, who has not seen set-up."""
        return self.describe(setup)

    def as_offered(self, setup: Setup) -> Setup:
        """Without the options that set-up remembers, but does not show for these players."""
        return setup

    @abstractmethod
    def levels(self, setup: Setup) -> Sequence[LevelOffered]:
        """Weakest first. Empty if the level makes no difference with these options."""

    @abstractmethod
    def paint_picture(self, c: Canvas, box: Box) -> None:
        """Fill the box, of any shape from 1:1 to 4:1, with the game's picture for the menu."""

    @abstractmethod
    def paint_piece(self, c: Canvas, colour: str, box: Box) -> None:
        """A seat's coin or checker."""

    @abstractmethod
    def edit_options(
        self, shell: Shell, column: Column, setup: Setup, change: Callable[[Options], None]
    ) -> None:
        """The controls for a new match. `change` takes the whole of the new options."""

    @abstractmethod
    def edit_settings(self, shell: Shell, column: Column) -> None:
        """The game's part of the settings page."""

    @abstractmethod
    def table_view(self, shell: Shell, referee: Referee, notes: Notes) -> TableView: ...

    @abstractmethod
    def scorecard(self, shell: Shell, library: Library, match: Match) -> Page:
        """For a match at any point. Its own buttons go in its content: the scene supplies the footer."""

    @abstractmethod
    def help_page(self, shell: Shell, setup: Setup) -> Screen:
        """It opens at the rules that the setup plays by."""

    def extras(self, shell: Shell, library: Library) -> Sequence[Extra]:
        """Further pages for the menu. It asks whenever it is painted, so read nothing here."""
        return ()

    def turning_point(self, match: Match) -> Thinking[TurningPoint | None]:
        """Of a finished match."""
        yield
        return None

    def suggestion(self, shell: Shell, match: Match) -> tuple[Offer, str] | None:
        """One thing to do after a finished match, apart from a rematch, with a line of detail."""
        return None

    def daily_options(self, day: int) -> Options:
        """Of that day's match, if this is the game that has one. Day 0 gives the same with secret dice."""
        return {}

    def daily_innings(self, games: Sequence[Record]) -> str:
        """The first seat's part in a day's match, as a line or two of text to share."""
        return ""

    def daily_puzzle(
        self, shell: Shell, notes: Notes, day: int, answered: Callable[[bool], object]
    ) -> Offer | None:
        """It opens that day's puzzle, if the game has one. `answered` is told if an answer is right."""
        return None

    def review(self, shell: Shell, library: Library, match: Match) -> Screen:
        """The closest look at a match that the game has."""
        return self.scorecard(shell, library, match)

    def records(self, shell: Shell, library: Library, career: Career) -> Callable[[Column], None]:
        """Work out the records that only this game keeps. Returns what paints them on the player's page."""
        return lambda column: None

    def rating(self, library: Library, latest: Callable[[], Match]) -> Thinking[None]:
        """Rate a match in the background, as far as it has been played."""
        yield from ()

    def describe_ratings(self, summary: Summary) -> str:
        """For History: how well the people played, if the match has been rated."""
        return ""

    def is_played_on(self, setup: Setup) -> bool:
        """Whether the game goes on from a position that a player chose, and not from its start."""
        return False

    def is_open_ended(self, state: State) -> bool:
        """Whether the match goes on until the players end it."""
        return False

    def open_text(self, shell: Shell, library: Library, name: str, data: bytes) -> bool:
        """Take another program's file, or a paste (which has no name). False if it cannot."""
        return False
