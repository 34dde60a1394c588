"""Whole matches through a Mosquitto of our own, from the upload in its frame."""

import json
import subprocess
import sys
import time

import pytest

from game.distant.invitation import Invitation
from game.distant.relays import mark_of
from tests.cli.running import ROOT
from tests.distant.support import relay  # noqa: F401
from tools.virtual_screen import PATIENCE_SECONDS

# Before anything else: the upload's own list is the public one.
USE_OUR_RELAY = """
from game.distant.relays import OWN_RELAYS
game.app.settings[OWN_RELAYS] = {!r}
"""
# The first choice that there is, with no wait for the picture.
PLAY = """
game.view.skip()
if game.referee.in_play and game.referee.player.is_here:
    game.view.choose("throw" if game.referee.state.chance else game.referee.state.actions()[0])
[len(game.referee.record.actions), game.referee.finished]
"""
RECORD = "[list(game.referee.record.actions), [share.last for share in game.referee.record.shares]]"


@pytest.fixture
def player(new_tab, upload, relay, tmp_path):  # noqa: F811
    def opened(name, size, **options):
        tab = new_tab(size, profile=tmp_path / name, **options)
        tab.open(upload.page)
        tab.run(USE_OUR_RELAY.format(relay.url))
        return tab

    return opened


def join(tab, code):
    tab.tap("join")
    tab.frame.locator("#field").fill(code.lower().replace("-", " "))
    tab.tap("done")
    assert "127.0.0.1" in tab.words and tab.frame.evaluate("typeof mqtt") == "undefined"
    tab.tap("connect")
    tab.wait("game.can('sit-down')")
    tab.tap("sit-down")
    tab.wait("game.app.sitting is not None")


def play(tabs, actions=None):
    """Until every tab has that many actions, or to the end."""
    seen, give_up = None, 0
    while True:
        found = [tab.run(PLAY) for tab in tabs]
        if all(finished or (actions and count >= actions) for count, finished in found):
            return
        if found != seen:
            seen, give_up = found, time.monotonic() + PATIENCE_SECONDS
        assert time.monotonic() < give_up, [tab.words for tab in tabs]
        tabs[0].frames(1)


def mishaps(tabs, relay, game):  # noqa: F811
    """The last tab is reloaded, and then the relay is killed and started again."""
    play(tabs, 4)
    tabs[-1].page.reload()
    tabs[-1].wait_for_start()
    tabs[-1].tap(f"continue:{game}")
    play(tabs, 10)
    relay.kill()
    for tab in tabs:
        tab.wait("'Connecting…' in game.words")
    relay.start()


def test_two_browsers_play_cricket_through_a_reload_and_a_killed_relay(player, relay):  # noqa: F811
    host, guest = tabs = player("host", (640, 440)), player("guest", (390, 640), has_touch=True)
    host.run("game.sit_down('cricket', {'plays': 4}, None)")
    host.run("game.app.library.setups.remember(game.referee.record.setup); game.app.leave_table()")
    host.tap("change:cricket", "seat-2:friend", "invite", "get-a-code")
    join(guest, host.wait("game.top.invitation and game.top.invitation.code"))
    host.wait("game.app.sitting is not None and game.can('throw')")
    host.tap("throw")
    guest.wait("game.referee.has_thrown")
    guest.tap("friends", "say:hello")
    host.frame.locator("[aria-live] > *", has_text="Player 2: Hello!").wait_for(state="attached")
    mishaps(tabs, relay, "cricket")
    play(tabs)
    assert host.run(RECORD) == guest.run(RECORD)
    for tab in tabs:
        assert tab.run("[summary.result.finished for summary in game.app.library.recent()]") == [True]


def test_a_browser_plays_backgammon_with_the_desktop(player, relay, tmp_path):  # noqa: F811
    out, tab = tmp_path / "match.json", player("guest", (640, 440))
    command = [
        sys.executable,
        ROOT / "main.py",
        "host",
        "--level",
        "beginner",
        "--relay",
        relay.url,
        "--out",
        out,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as desktop:
        try:
            join(tab, json.loads(desktop.stdout.readline())["invitation"])
            mishaps([tab], relay, "backgammon")
            play([tab])
            assert desktop.wait(PATIENCE_SECONDS) == 0
        finally:
            desktop.kill()
    (game,) = json.loads(out.read_bytes())["matches"][0]["games"]
    assert tab.run(RECORD) == [game["actions"], [share["last"] for share in game["shares"]]]


def test_a_link_opens_join_and_the_guard_refuses_a_relay_off_loopback(new_tab, address):
    tab = new_tab()
    code = Invitation("0" * 13, mark_of("ws://localhost")).code
    tab.open(f"{address}#join={code}")
    tab.wait("game.top.title == 'Join a friend'")
    assert tab.page.url == address == tab.run("game.app.host.surroundings.address")
    # The guard throws before a socket is made. Were it gone, this scheme would be refused with another error.
    attempt = (
        "(() => { try { new WebSocket('none://relay.invalid') } catch (error) { return error.message } })()"
    )
    assert tab.frame.evaluate(attempt) == "Not on loopback"
    tab.frames(2)
    assert "not on loopback" in tab.problems.pop()
