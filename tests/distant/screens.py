"""Whole games, each with its own storage, on one relay in memory."""

import random
from dataclasses import replace

from game.core.state import Seat, Setup
from tools.distant.network import Network
from tools.driver import Driver

SIZE = (480, 360)
CRICKET = Setup(
    "cricket", (Seat("Ann", "red"), Seat("Bob", "blue")), {"plays": 2, "failed_starts_count": True}
)
THREE = replace(CRICKET, seats=(*CRICKET.seats, Seat("Cy", "white")))
MONEY = Setup("backgammon", (Seat("Ann", "ivory"), Seat("Bob", "ebony")), {"mode": "money"})


class Friends:
    def __init__(self, count=2, size=SIZE):
        self.network, self.size, self.dialled = Network(random.Random(1)), size, []
        self.drivers = [self._start(None) for _ in range(count)]

    def __iter__(self):
        return iter(self.drivers)

    def reload(self, d):
        """A new game on the same storage, with no goodbye from the old."""
        if d.link:
            d.link.close()
        self.drivers[self.drivers.index(d)] = fresh = self._start(d.host.storage)
        return fresh

    def second_window(self, d):
        self.drivers.append(self._start(d.host.storage))
        return self.drivers[-1]

    def wait(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.network.time += step
            for d in self.drivers:
                d.frame(step)

    def until(self, done, each=lambda d: None):
        for _ in range(3000):
            if done():
                return
            self.wait(0.25)
            for d in self.drivers:
                each(d)
        raise TimeoutError([d.words for d in self.drivers])

    def invite(self, setup, seats=(2,), hints=False):
        host = self.drivers[0]
        host.app.library.setups.remember(setup)
        host.app.refresh()
        host.tap(f"change:{setup.game}")
        for seat in seats:
            host.tap(f"seat-{seat}:friend")
        host.tap("invite")
        if hints:
            host.tap("allow-hints")
        host.tap("get-a-code")
        host.tap("copy-code")
        return host.host.copied

    def knock(self, d, code):
        d.tap("join")
        d.type(code)
        d.tap("done")
        d.tap("connect")
        self.wait(2)

    def seat(self, setup, hints=False):
        code = self.invite(setup, range(2, len(self.drivers) + 1), hints)
        for guest in self.drivers[1:]:
            self.knock(guest, code)
            if hints:
                guest.tap("allow-hints")
            guest.tap("sit-down", settle=False)
            self.wait(1)
        self.wait(2)
        return self

    def _start(self, storage):
        d = Driver(self.size, storage=storage)
        d.link = None

        def connect(relay, secret):
            self.dialled.append(relay)
            d.link = self.network.link()
            return d.link

        d.host.connect = connect
        return d


def finish(friends):
    friends.until(lambda: all(d.can("rematch") for d in friends), play)
    assert len({d.referee.record.actions for d in friends}) == 1


def play(d):
    """Skip the picture, and make the first choice that there is."""
    if d.app.sitting and not d.top.floats:
        d.view.skip()
        if d.referee.in_play and d.referee.player.is_here:
            d.view.choose("throw" if d.referee.state.chance else d.referee.state.actions()[0])
