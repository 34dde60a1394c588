"""Whole games from the upload, in the stand-in's frame, by mouse and by finger."""

import pytest

HANDS = {
    "mouse": {"size": (800, 600)},
    "touch": {"size": (400, 700), "has_touch": True, "device_scale_factor": 1.5},
}
WATCH_THE_FOCUS = """() => {
    let inTap = false;
    addEventListener("touchend", () => { inTap = true; }, true);
    addEventListener("touchend", () => { inTap = false; });
    addEventListener("focusin", event => { if (event.target.id === "field") window.focusedInTap = inTap; });
}"""


@pytest.mark.parametrize("hand", HANDS)
def test_a_whole_cricket_match_from_the_menu_to_the_scorecard(framed_tab, upload, hand):
    tab = framed_tab(**HANDS[hand])
    tab.open(upload.page)
    tab.run("game.hurry()")
    tab.tap("play:cricket")
    tab.play_until()
    assert tab.run("game.referee.finished")
    tab.tap("scorecard")
    assert "Total" in tab.words
    tab.tap("menu", "history")
    assert tab.run("[row.result.finished for row in game.app.library.recent()]") == [True]


def test_a_whole_backgammon_game_between_two_people_by_touch(framed_tab, upload):
    tab = framed_tab(**HANDS["touch"])
    tab.open(upload.page)
    tab.run("game.hurry(); game.sit_down('backgammon', {}, None, seed=14)")
    tab.play_until()
    winner = ("Ann", "Bob")[tab.run("game.referee.state.result().winners[0]")]
    assert f"{winner} wins!" in tab.words and "The deciding throw" in tab.words
    tab.tap("scorecard")
    assert f"{winner} wins All fifteen checkers are off." in tab.words
    assert tab.run("game.can('rematch')")


def test_a_game_by_mouse_with_the_tutor_is_reviewed_exported_imported_and_reviewed_again(framed_tab, upload):
    def review():
        tab.tap("review")
        assert tab.run("game.top.work.done")
        return tab.run("[rating.overall.pr for rating in game.top.work.report.ratings]")

    tab = framed_tab(**HANDS["mouse"])
    tab.open(upload.page)
    tab.tap("settings", "speed:250", "tutor", "back")
    tab.run("game.sit_down('backgammon', {}, 'casual')")
    tab.play_until("game.can('try-again')")
    tab.tap("try-again")
    assert tab.run("game.view.draft.steps") == []
    tab.play_until("len(game.referee.record.actions) > 20 and game.can('throw')")
    tab.tap("more", "resign", "resign-a-backgammon")
    tab.wait("game.over")
    played, ratings = tab.run("game.referee.state.result().scores"), review()
    assert ratings[0] > ratings[1] > 0

    tab.tap("back", "scorecard", "export-match")
    with tab.page.expect_download() as saved:
        tab.tap("save-match")
    tab.tap("menu", "analyse", "import-a-match")
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("choose-a-file")
    chooser.value.set_files(saved.value.path())
    tab.wait("game.still and game.can('review')")
    assert "Every move is legal" in tab.words
    assert tab.run("game.app.library.recent()[0].result.scores") == played
    assert review() == pytest.approx(ratings, rel=0.02)


def test_a_drag_goes_on_after_the_tablet_is_turned(new_tab, address):
    tab = new_tab((768, 1024), has_touch=True, device_scale_factor=2)
    tab.open(address)
    tab.run("game.hurry(); game.sit_down('backgammon', {}, None)")
    tab.play_until("game.view.draft")
    start, end = tab.run("game.gesture(drag=True)")
    tab.pointer("Start", start)
    tab.pointer("Move", end)
    tab.page.set_viewport_size({"width": 1024, "height": 768})
    tab.wait("game.app.window.canvas.surface.get_size() == (2048, 1536)")
    assert tab.page.evaluate("[canvas.width, canvas.height]") == [2048, 1536]
    _, end = tab.run("game.gesture(drag=True)")
    tab.pointer("Move", end)
    tab.pointer("End", end)
    tab.settle()
    assert tab.run("len(game.view.draft.steps)") == 1
    tab.tap("undo")
    assert tab.run("len(game.view.draft.steps)") == 0


def test_a_cancelled_touch_neither_taps_nor_drops(new_tab, address):
    tab = new_tab(has_touch=True)
    tab.open(address)
    place = tab.run("game.place('settings')")
    tab.pointer("Start", place)
    tab.pointer("Cancel", place)
    tab.settle()
    assert tab.run("game.can('play:backgammon')")

    tab.run("game.hurry(); game.sit_down('backgammon', {}, None)")
    tab.play_until("game.view.draft")
    start, end = tab.run("game.gesture(drag=True)")
    for kind, point in ("Start", start), ("Move", end), ("Cancel", end):
        tab.pointer(kind, point)
    tab.settle()
    assert tab.run("len(game.view.draft.steps)") == 0
    tab.step(drag=True)
    assert tab.run("len(game.view.draft.steps)") == 1


def test_the_dice_differ_after_a_reload(new_tab, address):
    tab, throws = new_tab(), []
    for _ in range(2):
        tab.open(address)
        tab.tap("play:backgammon")
        throws.append(tab.run("[game.referee.record.seal.throw(n, 2) for n in range(1, 21)]"))
        tab.page.evaluate("localStorage.clear()")
    assert throws[0] != throws[1]


def test_a_name_is_typed_into_a_real_field_and_stays_text(new_tab, address):
    name = "<b>Zoë கவிதா"
    tab = new_tab(has_touch=True)
    tab.open(address)
    tab.page.evaluate(WATCH_THE_FOCUS)
    tab.tap("change:cricket", "name:1")
    assert tab.page.evaluate("focusedInTap"), "iOS would not show its keyboard"
    assert tab.page.evaluate("document.activeElement.tagName") == "INPUT"
    tab.page.get_by_role("textbox", name="Name").fill(name)
    tab.tap("done")
    assert tab.page.get_by_role("textbox").count() == 0
    tab.open(address)
    assert name in tab.words


def test_by_keyboard_the_focus_is_real_and_the_log_tells_each_throw_each_move_and_the_result(
    new_tab, address
):
    def press(key):
        tab.page.keyboard.press(key)
        tab.frames(2)
        tab.settle()
        tab.frames(2)
        focused.append(tab.page.evaluate("document.activeElement.textContent"))

    tab, focused = new_tab(), []
    tab.open(address)
    press("Tab")
    assert focused[-1].startswith("Play · ")
    tab.run("game.sit_down('backgammon', {'board': (0, 1, *[0] * 22, -1, 0)}, None)")
    tab.settle()
    while not tab.run("game.over"):
        press("Enter")
    heard = " | ".join(tab.announced)
    assert "Move 1 to off" in focused
    for part in ("Ann throws", "Ann plays 1 off", "Ann wins"):
        assert part in heard
