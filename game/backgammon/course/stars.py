"""Stars, and the dialog that awards them at the end of a lesson."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.core.settings import MOST_STARS
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, HEADING
from game.ui.widgets.column import Column

_STAR_EVERY = 0.3
_VERDICTS = {
    1: (Message("Lesson done!"), Message("Go through it again whenever you like, for more stars.")),
    2: (Message("Well done!"), Message("Do every position at the first go for the third star.")),
    3: (Message("Perfect!"), Message("Every position at the first go.")),
}


def paint_stars(c: Canvas, box: Box, earned: int) -> None:
    for number, place in enumerate(box.columns(MOST_STARS)):
        name = "course/star" if number < earned else "course/star-empty"
        c.sprite(name, Box.around(place.centre, min(place.w, place.h)))


def stars_in_words(earned: int, most: int = MOST_STARS) -> str:
    return say("Stars: {earned} of {most}", earned=earned, most=most)


class Award(Dialog):
    """The stars light up one by one. `coming` says where the primary offer leads."""

    width = 400

    def __init__(self, shell: Shell, stars: int, coming: str, offers: Sequence[Offer]) -> None:
        super().__init__(shell)
        self._stars, self._coming, self._offers = stars, coming, offers
        self._lit, self._clock = stars if shell.reduced_motion else 0, 0.0
        self._heading, self._words = (message() for message in _VERDICTS[stars])
        shell.announce(f"{self._heading} {stars_in_words(stars)}")

    @property
    def animating(self) -> bool:
        return self._lit < self._stars

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self.animating and self._clock >= (self._lit + 1) * _STAR_EVERY:
            self._lit += 1
            self.shell.sounds.play("four" if self._lit == MOST_STARS else "run")
            self.shell.refresh()

    def content(self, column: Column) -> None:
        c = column.canvas
        row = column.take(48 if c.box.is_low else 76)
        paint_stars(c, Box.around(row.centre, row.h * 3.3, row.h), self._lit)
        c.describe(row, Part("img", stars_in_words(self._stars)))
        column.text(self._heading, HEADING.sized(26), c.inks.accent, "centre")
        column.text(self._words, BODY, align="centre")
        if self._coming:
            column.note(self._coming, "centre")

    def footer(self) -> Sequence[Offer]:
        return [closing(self, offer) for offer in self._offers]
