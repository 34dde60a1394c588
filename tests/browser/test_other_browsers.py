import json

import pytest

from game.pages.backup import forgetful_browser
from tools.virtual_screen import VirtualScreen, until
from tools.web import other_browsers
from tools.web.game_tab import PROBE


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_it_starts_in_the_frame_and_takes_a_first_move_and_only_webkit_is_warned(upload, name):
    def python(expression):
        return json.loads(page.evaluate(f"pyodide.runPython({json.dumps(f'json.dumps({expression})')})"))

    def click(place):
        page.click(*python(place))
        seen = python("game.app._last_frame")
        until(lambda: python(f"game.app._last_frame > {seen} + 0.2 and game.still"), "the game to rest")

    with VirtualScreen((1000, 760)) as screen, getattr(other_browsers, name)(screen, upload.game) as page:
        page.open(upload.page)
        until(lambda: page.evaluate("cover.hidden || !more.hidden"), "the game to start")
        assert page.evaluate("cover.hidden"), page.evaluate("more.textContent")
        page.evaluate(f"pyodide.runPython({json.dumps(PROBE + '; import json; game.hurry()')})")
        assert (python("game.top.title") == forgetful_browser.TITLE()) == (name == "webkit")
        if name == "webkit":
            click("game.place('ok')")
        click("game.place('play:backgammon')")
        until(lambda: python("game.app.sitting is not None"), "the table")
        until(lambda: python("bool(game.referee.record.draft)") or click("game.gesture()[0]"), "a move")

        assert page.evaluate("Object.values(localStorage).join()").count(python("game.referee.record.draft"))
        colours = page.evaluate(
            "new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 600, 400).data.buffer)).size"
        )
        assert colours > 1000
