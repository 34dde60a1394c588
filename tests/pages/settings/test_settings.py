from game.ui import preferences
from tests.toy import BOARD_GAMES
from tools.driver import Driver


def test_settings_take_effect_at_once_and_are_remembered():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.tap("settings")
    for control in ("theme:midnight", "larger-text", "speed:160", "volume:less"):
        d.tap(control)
    for app in (d.app, Driver(storage=d.host.storage, board_games=BOARD_GAMES).app):
        canvas = app.window.canvas
        assert (canvas.theme.key, app.speed, app.settings[preferences.VOLUME]) == ("midnight", 1.6, 70)
        assert canvas.text_scale > 1


def test_reduced_motion_follows_the_browser_until_the_player_chooses():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.host.prefers_reduced_motion = True
    assert d.app.reduced_motion
    d.tap("settings")
    d.tap("reduced-motion")
    assert not d.app.reduced_motion


def test_f1_lists_the_keys():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.key("f1")
    assert "Move the focus" in d.words
