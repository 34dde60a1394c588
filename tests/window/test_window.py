"""The desktop game in a real window, under a window manager, played with xdotool."""

import json
import sys

import pytest

from tools.virtual_screen import VirtualScreen, until
from tools.web import ROOT

SCREEN = (1600, 1000)
SIZE = "game.app.window.canvas.surface.get_size()"


class Game:
    def __init__(self, screen, **env):
        self.screen = screen
        self.process = screen.start(
            sys.executable, "-m", "tests.window.watched", screen.home, env={"PYTHONPATH": str(ROOT), **env}
        )
        self.wait("game.still")
        self.window = until(lambda: screen.run("xdotool", "getactivewindow"), "the window")

    def ask(self, expression):
        home = self.screen.home
        (home / "draft").write_text(expression)
        (home / "draft").rename(home / "question")
        until(lambda: (home / "answer").exists() or self.process.poll() is not None, expression)
        assert self.process.poll() is None, self.screen.errors
        (value,) = json.loads((home / "answer").read_text())
        (home / "answer").unlink()
        return value

    def wait(self, expression):
        return until(lambda: self.ask(expression), expression)

    def do(self, *steps):
        heard = self.ask("heard")
        self.screen.run("xdotool", *steps)
        self.wait(f"heard > {heard} and game.still")

    def trace(self, points):
        scale = self.ask("game.app.host.display()[1]")
        first, *rest = (
            ("mousemove", "--window", self.window, round(x * scale), round(y * scale)) for x, y in points
        )
        self.do(*first, "mousedown", 1, *(word for move in rest for word in move), "mouseup", 1)

    def tap(self, *names):
        for name in names:
            self.trace([self.ask(f"game.place({name!r})")])

    def play_to_the_scorecard(self, game, options, level, seed=0):
        self.ask(f"game.hurry(), game.sit_down({game!r}, {options}, {level!r}, {seed})")
        self.wait("game.still")
        for count in range(1000):
            if self.ask("game.over"):
                return
            self.trace(self.ask(f"game.gesture({count % 2})"))
        raise TimeoutError(self.ask("game.words"))

    def close(self):
        self.screen.run("xdotool", "key", "alt+F4")
        assert self.process.wait(120) == 0
        assert "Traceback" not in self.screen.errors


@pytest.fixture
def screen():
    with VirtualScreen(SCREEN) as opened:
        yield opened


def test_both_games_are_played_to_the_scorecard_and_kept(screen):
    game = Game(screen)
    game.play_to_the_scorecard("cricket", {"plays": 3}, "casual")
    game.play_to_the_scorecard(
        "backgammon", {"board": (0, 1, 0, 0, 1, *[0] * 3, 1, *[0] * 8, -4, *[0] * 8)}, "casual"
    )
    game.close()
    assert Game(screen).ask("[row.result.finished for row in game.app.library.recent()]") == [True, True]


def test_the_window_has_a_name_and_an_icon_fills_the_screen_and_remembers_its_size(screen):
    game = Game(screen)
    assert screen.run("xdotool", "getwindowname", game.window) == "Dice Pavilion"
    assert "= 128, 128" in screen.run("xprop", "-id", game.window, "-len", 16, "32c", "_NET_WM_ICON")

    screen.run("xdotool", "windowsize", game.window, 700, 900)
    game.wait(f"{SIZE} == (700, 900)")
    game.do("key", "F11")
    game.wait(f"{SIZE} == {SCREEN}")
    game.tap("more", "about")
    assert game.ask("game.top.title") == "About"
    game.do("key", "F11")
    game.wait(f"{SIZE} == (700, 900)")

    game.do("key", "F11")
    game.wait(f"{SIZE} == {SCREEN}")
    game.close()
    assert Game(screen).ask(SIZE) == [700, 900]


def test_a_dense_screen_is_drawn_in_its_own_pixels_and_a_name_can_be_typed(screen):
    game = Game(screen, GDK_SCALE="2")
    assert game.ask("game.app.window.canvas.scale") == 2
    game.tap("change:cricket", "name:1")
    screen.run("xdotool", "type", "Ann B")
    game.wait("game.top.text == 'Ann B'")
    game.do("key", "Return")
    game.wait("game.still and game.can('face:die')")
    game.tap("done")
    game.wait("'Ann B' in game.words and not game.top.floats")
