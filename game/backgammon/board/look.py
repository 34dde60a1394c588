"""Which way round a board is drawn, and in what colours."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.backgammon.board.places import FAR, NEAR
from game.backgammon.settings import HOME_SIDE, POINT_NUMBERS
from game.core.message import Message
from game.core.settings import Settings
from game.core.state import Seat
from game.ui.pieces.checkers import PAINTS

_COLOUR_NAMES = {"ivory": Message("Ivory"), "ebony": Message("Ebony"), "red": Message("Red")}


@dataclass(frozen=True)
class Look:
    near: int = 0
    """The seat at the bottom of the screen."""
    colours: tuple[str, str] = ("ivory", "ebony")
    """By seat."""
    home_left: bool = False
    numbers: bool = True
    guide: bool = False
    """Show the near side its direction and its home."""

    def side(self, seat: int) -> int:
        return NEAR if seat == self.near else FAR

    def seat(self, side: int) -> int:
        return self.near if side == NEAR else 1 - self.near

    def colour(self, side: int) -> str:
        return self.colours[self.seat(side)]


def colour_name(colour: str) -> str:
    return _COLOUR_NAMES[colour]()


def look_for(settings: Settings, seats: Sequence[Seat] = (), near: int | None = None) -> Look:
    """The player's settings and the seats' colours. Unless told, a person at home sits at the bottom."""
    colours = [seat.colour for seat in seats]
    usable = len(PAINTS.keys() & colours) == 2
    return Look(
        near=next((n for n, seat in enumerate(seats) if seat.is_at_home), 0) if near is None else near,
        colours=(colours[0], colours[1]) if usable else Look.colours,
        home_left=settings[HOME_SIDE] == "left",
        numbers=settings[POINT_NUMBERS],
    )
