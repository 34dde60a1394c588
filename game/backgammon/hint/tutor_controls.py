"""The tutor's settings, on the settings page and in a dialog at the table."""

from collections.abc import Sequence

from game.backgammon.tutor.settings import NUMBERS, THRESHOLDS, TUTOR
from game.core.message import Message, figure, say
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_LEVELS = {
    "huge": Message("Howlers"),
    "blunders": Message("Blunders"),
    "mistakes": Message("Big errors"),
    "errors": Message("Errors"),
}
_MEANINGS = {
    "huge": Message("Only the very worst. Kindest to a beginner ({cost} of equity or more)."),
    "blunders": Message("Choices that are clearly wrong ({cost} of equity or more)."),
    "mistakes": Message("Blunders, and the larger errors ({cost} of equity or more)."),
    "errors": Message("Every error. For strong players ({cost} of equity or more)."),
}


def edit_settings(shell: Shell, column: Column) -> None:
    edit_tutor(shell, column)
    settings, detail = shell.settings, say("Equities and chances in hints and reviews.")
    column.toggle(say("Show numbers"), settings[NUMBERS], settings.setter(NUMBERS), detail, id="show-numbers")


def edit_tutor(shell: Shell, column: Column) -> None:
    level, choose = shell.settings[TUTOR], shell.settings.setter(TUTOR)
    detail = say("Speaks up after a mistake and, except under touch-move, lets you try again.")
    column.toggle(
        say("Tutor"), level != "off", lambda on: choose("blunders" if on else "off"), detail, id="tutor"
    )
    if level != "off":
        names = {key: name() for key, name in _LEVELS.items()}
        meaning = _MEANINGS[level](cost=figure(THRESHOLDS[level], 2))
        column.choice(say("Speak up for"), names, level, choose, meaning, id="speak-up-for")


class TutorSettings(Dialog):
    width = 480

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("The tutor")

    def content(self, column: Column) -> None:
        edit_settings(self.shell, column)

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Done"), self.close, primary=True, id="done")]
