"""What must hold whatever the monkey does."""

import random

from game.core.record import Record
from game.core.state import faces_of
from game.scenes.menu.scene import MenuScene
from game.scenes.table import TableScene
from game.store.summary import Replay
from game.ui.screens.page import Dialog
from tools.driver import Driver

_TOOLBAR = ("leave", "how-to-play", "mute", "more", "seal")
_ATTEMPTS = 300


class DeadEnd(Exception):
    """The player can neither go on nor get out."""


class IllegalState(Exception):
    """The game on the table is not what its record, its seed or its save says."""


class Umpire:
    """Follows the table with rules of its own."""

    def __init__(self) -> None:
        self._replay: Replay | None = None
        self._seen: Record | None = None

    def check(self, driver: Driver) -> None:
        if not (driver.app.window.animating or driver.app.window.targets.enabled()):
            raise DeadEnd(f"{type(driver.top).__name__} has nothing to tap")
        if driver.app.sitting is None or driver.referee.record is self._seen:
            return
        table, library = driver.referee, driver.app.library
        self._seen = record = table.record
        if not (self._replay and self._replay.follow(record)):
            self._replay = Replay(library.rules[table.record.setup.game], record)
        if self._replay.state != table.state:
            raise IllegalState("the state is not the one that the record gives")
        throws = [faces for faces in map(faces_of, record.actions) if faces]
        if record.seal and throws and throws[-1] != record.seal.throw(len(throws), len(throws[-1])):
            raise IllegalState("a throw is not the one that the seed gives")
        if record.actions and library.trouble is None:
            stored = library.matches.read(library.matches.saved_as(table.match.id))
            if stored is None or stored.last.record != record:
                raise IllegalState("the save is not the game on the table")


def check_play_goes_on(driver: Driver, chance: random.Random) -> None:
    """At the table, some tap or some wait must lead to the next action."""
    if not isinstance(driver.top, TableScene):
        return
    table, before = driver.referee, driver.referee.record.actions
    for attempt in range(_ATTEMPTS):
        at_table = isinstance(driver.top, TableScene | Dialog) and driver.app.sitting
        if not at_table or driver.referee is not table or table.record.actions != before:
            return
        controls = [control for control in driver.app.window.targets.enabled() if control.id not in _TOOLBAR]
        # Not the window's `animating`, which is also true while the monkey holds the button down.
        if driver.top.animating or driver.top.jobs.busy:
            driver.wait(2, 0.1)
        elif primary := [control for control in controls if control.offer.primary and attempt % 3 != 2]:
            driver.tap(primary[-1].box.centre, settle=False)
        elif attempt % 2 or not controls:
            driver.key("return", settle=False)
        else:
            driver.tap(chance.choice(controls).box.centre, settle=False)
    raise DeadEnd(f"nothing leads to the next action of {table.rules.name}")


def check_way_out(driver: Driver) -> None:
    """From anywhere, going back must reach the menu."""
    for _ in range(60 + 3 * len(driver.app.window.stack)):
        if isinstance(driver.top, MenuScene):
            return
        top = driver.top
        if isinstance(top, Dialog) and driver.can("leave"):
            driver.tap("leave", settle=False)
        else:
            driver.key("escape", settle=False)
        if driver.top is top and top.jobs.busy:
            driver.wait(5, 0.1)
    raise DeadEnd(f"going back never leaves {type(driver.top).__name__}")
