import pytest

from game.store.matches import Matches
from tests.household import ANN, BOB, resigned
from tools.driver import Driver


@pytest.fixture
def d():
    return Driver((390, 844), 0.5)


def primaries(d):
    return [name for name, control in d.controls.items() if control.offer.primary]


@pytest.mark.parametrize("game", ["cricket", "backgammon"])
def test_the_first_throw_is_two_taps_from_launch(d, game):
    d.tap(f"play:{game}")
    d.tap("throw", settle=False)
    d.until(lambda: d.referee.has_thrown, 100)


def test_one_button_is_brass_and_it_is_the_last_games(d):
    assert primaries(d) == ["play:cricket"]
    d.tap("play:backgammon")
    assert primaries(Driver(storage=d.host.storage)) in (["play:backgammon"], ["continue:backgammon"])


def test_the_format_is_changed_on_the_card_and_remembered(d):
    d.tap("format-cricket:family")
    d = Driver(storage=d.host.storage)
    d.tap("play:cricket")
    assert d.referee.state.options.is_family


def test_history_is_read_after_the_first_frame_and_only_once(d, monkeypatch):
    d.app.library.save(resigned(1, ANN, BOB))
    readings, everything = [], Matches.everything
    monkeypatch.setattr(Matches, "everything", lambda self: readings.append(1) or everything(self))
    d = Driver((390, 844), 0.5, d.host.storage)
    assert d.host.presented and not readings
    d.settle()
    d.tap("more")
    d.tap("close")
    assert "Ann" in d.words and "1 win" in d.words and len(readings) == 1


def test_the_dice_tumble_and_then_nothing_is_drawn(d):
    d.wait(0.5)
    assert d.top.sprites(d.app.window.canvas)
    d.settle()
    drawn = d.host.presented
    d.wait(0.5)
    assert d.app.idle and d.host.presented == drawn
