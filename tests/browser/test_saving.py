"""Nothing is lost to a reload, to a second tab, or to a browser that will not store anything."""

import json

from game.catalog import RULES
from game.store.backup import export_matches
from tools.trials.games import CRICKET, played

MOMENT = "[game.referee.record.actions, game.referee.record.draft, game.referee.record.seal.seed]"


def test_twenty_reloads_lose_nothing(new_tab, address):
    """Each comes straight after a tap or a drag, while the dice or the checker are still moving."""
    tab = new_tab((640, 400))
    tab.open(address)
    tab.run("game.hurry(); game.sit_down('backgammon', {}, None)")
    tab.settle()
    moments = [tab.run(MOMENT)]
    for count in range(20):
        tab.trace(tab.run(f"game.gesture({count % 2})"))
        moments.append(tab.wait(f"{MOMENT} != {_as_python(moments[-1])} and {MOMENT}"))
        tab.open(address)
        tab.tap("continue:backgammon")
        assert tab.run(MOMENT) == moments[-1]
    assert len(moments[-1][0]) >= 8


def _as_python(moment):
    actions, draft, seed = moment
    return repr([tuple(actions), draft, seed])


def test_a_second_tab_never_overwrites_newer_play(new_tab, address):
    first = new_tab()
    first.open(address)
    first.run("game.hurry(); game.sit_down('cricket', {}, None)")
    first.settle()
    first.step()

    second = new_tab(beside=first)
    second.open(address)
    second.tap("continue:cricket")
    for _ in range(3):
        second.step()
    newer = second.run(MOMENT)
    second.page.close()

    first.page.bring_to_front()
    first.wait(f"game.app.library.load(game.referee.match.id).records[-1].actions == {tuple(newer[0])}")
    first.step()
    assert "another window" in first.words
    first.open(address)
    first.tap("continue:cricket")
    assert first.run(MOMENT) == newer


def test_a_tab_that_is_come_back_to_lists_the_others_match(new_tab, address):
    first = new_tab()
    first.open(address)
    first.tap("history")
    second = new_tab(beside=first)
    second.open(address)
    second.run("game.hurry(); game.sit_down('cricket', {}, None)")
    second.settle()
    second.step()
    second.page.close()
    first.wait("bool(game.app.library.unfinished())")
    assert "Still to finish" not in first.words
    # Playwright keeps every tab focused, so the browser never sends these itself.
    first.page.evaluate("for (const type of ['blur', 'focus']) dispatchEvent(new FocusEvent(type))")
    first.wait("'Still to finish' in game.app.window.targets.words")


def test_with_storage_blocked_play_goes_on_under_a_notice_that_offers_export(new_tab, address):
    tab = new_tab()
    tab.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Access is denied') }})"
    )
    tab.open(address)
    tab.tap("play:cricket")
    tab.play_until("game.referee.has_thrown")
    assert "not letting the game store anything" in tab.words
    seed = tab.run("game.referee.match.id")
    tab.tap("export")
    with tab.page.expect_download() as saved:
        tab.tap("back-up")
        if tab.run("game.can('save-the-file')"):
            tab.tap("save-the-file")
    assert seed in json.dumps(json.loads(saved.value.path().read_bytes()))


FILL = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`other${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def test_a_restore_into_full_storage_says_so_and_is_written_once_there_is_room(new_tab, address):
    tab = new_tab((390, 844), has_touch=True)
    tab.open(address)
    tab.page.evaluate(FILL)
    tab.tap("history")
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("restore-a-backup")
    data = export_matches([played(CRICKET, seed) for seed in range(2)], RULES).decode().encode("utf-16")
    chooser.value.set_files({"name": "backup.txt", "mimeType": "", "buffer": data})
    tab.wait("game.still and game.can('ok')")
    assert "2 matches could not be saved" in tab.words
    asks = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert tab.page.evaluate(asks)
    tab.page.evaluate("localStorage.removeItem('other0')")
    tab.wait("game.app.library.trouble is None")
    tab.page.wait_for_function(f"!{asks}")
    tab.open(address)
    tab.tap("history")
    assert "2 matches" in tab.words
