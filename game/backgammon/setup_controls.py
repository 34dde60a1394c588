"""The controls for a new match's rules, and for backgammon's settings."""

from collections.abc import Callable
from functools import partial

from game.backgammon import routes, settings
from game.backgammon.hint import tutor_controls
from game.backgammon.rules.options import CLASSIC, MATCH, MONEY, TAVLA, BackgammonOptions, Mode, given
from game.backgammon.words import mode_name
from game.core.message import Message, say
from game.core.settings import Setting
from game.core.state import Option, Options
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_ABOUT: dict[Mode, Message] = {
    CLASSIC: Message("One game, with no doubling cube."),
    MATCH: Message("First to a number of points, with the cube and the Crawford rule."),
    MONEY: Message("Game after game for points, with the cube, until you stop."),
    TAVLA: Message("The Turkish and Greek game: a match with no cube, where a gammon is worth 2."),
}
_LENGTHS = range(1, 26)


def edit_options(shell: Shell, column: Column, stored: Options, change: Callable[[Options], None]) -> None:
    def choose(**values: Option) -> None:
        change({**stored, **given(**values)})

    options = BackgammonOptions.of(stored)
    modes = {mode: mode_name(mode) for mode in _ABOUT}
    about = _ABOUT[options.mode]()
    column.choice(say("Game"), modes, options.mode, lambda mode: choose(mode=mode), about, id="game")
    if options.has_length:
        column.stepper(
            say("Points to win"), options.length, _LENGTHS, lambda to: choose(length=to), id="points-to-win"
        )
    if options.mode == MONEY:
        about = say("Gammons count only once the cube has been turned.")
        column.toggle(
            say("Jacoby rule"), options.jacoby, lambda on: choose(jacoby=on), about, id="jacoby-rule"
        )
        about = say("Whoever takes may double again at once, and keep the cube.")
        column.toggle(say("Beavers"), options.beavers, lambda on: choose(beavers=on), about, id="beavers")
    if options.mode == TAVLA:
        about = say("A house rule: a checker that hits at home may not run to safety in the same turn.")
        column.toggle(
            say("No hit-and-run"),
            options.no_hit_and_run,
            lambda on: choose(no_hit_and_run=on),
            about,
            id="no-hit-and-run",
        )
    about = say("A checker once put down stays put. There is no undo.")
    column.toggle(
        say("Touch-move"), options.touch_move, lambda on: choose(touch_move=on), about, id="touch-move"
    )
    column.heading(say("Help"))
    if options.mode == TAVLA:
        column.link(Offer(say("How Tavla is played"), partial(routes.tavla_help, shell), "help", id="tavla"))
    tutor_controls.edit_settings(shell, column)


def edit_settings(shell: Shell, column: Column) -> None:
    stored, home = shell.settings, settings.HOME_SIDE

    def switch(id: str, setting: Setting[bool], label: str, about: str = "") -> None:
        column.toggle(label, stored[setting], stored.setter(setting), about, id=id)

    sides = {"left": say("On the left"), "right": say("On the right")}
    column.choice(say("Home board"), sides, stored[home], stored.setter(home), id="home-board")
    taps, chosen = settings.SECOND_TAP, stored[settings.SECOND_TAP]
    ways = {
        settings.NEXT_CHECKER: (say("One tap"), say("A tap on a checker moves it.")),
        settings.DESTINATION: (say("Two taps"), say("Tap a checker, and then where it should go.")),
        settings.ASK: (say("Ask"), say("Either way works. The game asks when a tap could mean both.")),
    }
    labels = {way: label for way, (label, _) in ways.items()}
    column.choice(say("Moving"), labels, chosen, stored.setter(taps), ways[chosen][1], id="moving")
    about = say("Mark the checkers that can move, and where to.")
    switch("show-moves", settings.SHOW_MOVES, say("Show moves"), about)
    switch("point-numbers", settings.POINT_NUMBERS, say("Point numbers"))
    switch("pip-counts", settings.PIP_COUNTS, say("Pip counts"), say("How far each side still has to go."))
    about = say("When there is only one legal play.")
    switch("play-forced-moves", settings.AUTO_FORCED, say("Play forced moves"), about)
    about = say("Move and bear off for me once no hit is possible.")
    switch("finish-races", settings.AUTO_RACE, say("Finish races"), about)
    about = say("Whenever there is no double to think about.")
    switch("throw-for-me", settings.AUTO_THROW, say("Throw for me"), about)
    tutor_controls.edit_settings(shell, column)
