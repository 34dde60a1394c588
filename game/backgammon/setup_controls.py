"""The controls for a new match's rules, and for backgammon's settings."""

from collections.abc import Callable
from functools import partial

from game.backgammon import settings
from game.backgammon.rules import options
from game.backgammon.rules.options import CLASSIC, MATCH, MONEY
from game.backgammon.table import coach
from game.core.state import Option, Options
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_MODES = {CLASSIC: "Classic", MATCH: "Match", MONEY: "Money"}
_ABOUT = {
    CLASSIC: "One game, with no doubling cube.",
    MATCH: "First to a number of points, with the cube and the Crawford rule.",
    MONEY: "Game after game for points, with the cube, until you stop.",
}
_LENGTHS = range(1, 26)
_SWITCHES = (
    (settings.SHOW_MOVES, "Show moves", "Mark the checkers that can move, and where to."),
    (settings.POINT_NUMBERS, "Point numbers", ""),
    (settings.PIP_COUNTS, "Pip counts", "How far each side still has to go."),
    (settings.AUTO_FORCED, "Play forced moves", "When there is only one legal play."),
    (settings.AUTO_RACE, "Finish races", "Move and bear off for me once no hit is possible."),
    (settings.AUTO_THROW, "Throw for me", "Whenever there is no double to think about."),
)


def edit_options(shell: Shell, column: Column, chosen: Options, change: Callable[[Options], None]) -> None:
    def choose(name: str, value: Option) -> None:
        change({**chosen, name: value})

    mode, position = options.mode(chosen), options.starting_position(chosen)
    column.choice("Game", _MODES, mode, partial(choose, "mode"), _ABOUT[mode])
    if mode == MATCH:
        column.stepper("Points to win", position.length, _LENGTHS, partial(choose, "length"))
    if mode == MONEY:
        jacoby = "Gammons count only once the cube has been turned."
        column.toggle("Jacoby rule", position.jacoby, partial(choose, "jacoby"), jacoby)
        beavers = "Whoever takes may double again at once, and keep the cube."
        column.toggle("Beavers", position.beavers, partial(choose, "beavers"), beavers)
    touch_move = "A checker once put down stays put. There is no undo."
    column.toggle("Touch-move", options.is_touch_move(chosen), partial(choose, "touch_move"), touch_move)
    column.heading("Help")
    coach.edit_settings(shell, column)


def edit_settings(shell: Shell, column: Column) -> None:
    stored, home = shell.settings, settings.HOME_SIDE
    column.choice(
        "Home board", {"left": "On the left", "right": "On the right"}, stored[home], stored.setter(home)
    )
    for setting, label, detail in _SWITCHES:
        column.toggle(label, stored[setting], stored.setter(setting), detail)
    coach.edit_settings(shell, column)
