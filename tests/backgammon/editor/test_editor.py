import pygame
import pytest

from game.backgammon.board.places import FAR, NEAR, Place
from game.backgammon.board_game import BOARD_GAME
from game.backgammon.editor import memory
from game.backgammon.editor.page import EditorPage
from game.backgammon.formats.ids import read_id, xgid
from game.backgammon.rules.board import BAR, OFF, OPENING
from game.backgammon.rules.position import Owner
from game.backgammon.settings import HOME_SIDE
from game.host.base import Pasted
from game.ui.preferences import LARGER_TEXT
from game.ui.theme import TOUCH
from tools.driver import SIZES, Driver

XGID = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10"


@pytest.fixture
def d():
    driver = Driver(SIZES["phone"], board_games={"backgammon": BOARD_GAME})
    driver.open(EditorPage(driver.app))
    return driver


def slot(d, point, row=0, side=NEAR):
    return d.top.board.geometry.slot(Place(side, point), row)


def tap(d, *names):
    for name in names:
        d.tap(name)


def test_a_tap_fills_a_point_up_to_the_finger_in_the_chosen_colour(d):
    tap(d, "more", "clear")
    d.tap(slot(d, 5, 2))
    d.tap("brush:2")
    d.tap(slot(d, 20, 1))
    d.tap(slot(d, 5, 3))
    d.tap(slot(d, BAR, side=FAR))
    assert {point: n for point, n in enumerate(d.top.position.board) if n} == {5: 4, 20: -2, 0: -1}


def test_a_tap_on_a_checker_takes_it_off_with_those_above_it(d):
    d.tap(slot(d, 6, 3))
    d.tap(slot(d, 19, 4))
    assert (d.top.position.board[6], d.top.position.board[19]) == (3, -4)


def test_a_double_tap_does_not_take_off_what_it_put_on(d):
    tap(d, "more", "clear")
    d.double_tap(slot(d, 5, 2))
    assert d.top.position.board[5] == 3


def test_a_tall_stack_grows_and_shrinks_by_one(d):
    g = d.top.board.geometry
    x, y = slot(d, 6, g.rows - 1)
    for _ in range(4):
        d.tap((x, y - g.checker))
    d.tap((x, y))
    assert d.top.position.board[6] == max(g.rows, 6) + 2


def test_a_finger_can_slide_to_better_its_aim(d):
    d.drag(slot(d, 4), slot(d, 3, 1))
    assert d.top.position.board[3:5] == (2, 0)


@pytest.mark.parametrize("home", ["left", "right"])
def test_any_checker_can_be_dragged_anywhere(d, home):
    d.app.settings[HOME_SIDE] = home
    d.open(EditorPage(d.app))
    d.drag(slot(d, 6, 4), slot(d, 20))
    d.drag(slot(d, 19, 4), slot(d, 20))
    d.drag(slot(d, 8, 2), slot(d, OFF))
    d.drag(slot(d, OFF), slot(d, 2))
    changed = {p: n for p, n in enumerate(d.top.position.board) if n != OPENING[p]}
    assert changed == {6: 4, 19: -4, 20: -1, BAR: 1, 8: 2, 2: 1}


def test_a_checker_cannot_be_dropped_on_the_other_sides_point(d):
    d.drag(slot(d, 6, 4), slot(d, 19))
    assert d.top.position.board == OPENING and "holds that point" in d.host.announced[-1]


def test_an_impossible_position_says_why_and_can_be_undone(d):
    d.tap(slot(d, 4))
    assert "Ivory has 16 checkers" in d.words
    assert not d.can("hint") and not d.can("play-from-here")
    d.tap("undo")
    assert d.top.position.board == OPENING and d.can("hint")


def test_dice_cube_score_and_turn_are_set_by_touch(d):
    tap(
        d,
        "on-roll",
        "dice",
        "face-6",
        "face-3",
        "score",
        "game:match",
        "match-to:less",
        "score-1:more",
        "done",
    )
    tap(d, "cube", "value:more", "value:more", "owner:first", "done", "ids", "copy-xgid")
    assert d.host.copied == "XGID=-b----E-C---eE---c-e----B-:2:1:-1:63:1:0:0:6:10"


def test_reaching_match_point_starts_the_crawford_game(d):
    tap(d, "score", "game:match", *["match-to:less"] * 5, "score-2:more", "done")
    assert d.top.position.crawford and not d.top.fault
    tap(d, "score", "crawford-game", "done", "cube", "double-offered", "done")
    assert d.top.position.doubled and not d.top.position.crawford


def test_the_cube_on_the_board_opens_its_dialog(d):
    d.tap(d.top.board.geometry.cube(None).centre)
    tap(d, "owner:second", "done")
    assert (d.top.position.cube, d.top.position.owner) == (2, Owner.OPPONENT)


def test_the_keyboard_alone_sets_up_a_position(d):
    for _ in range(10):
        if d.app.focused != "point-2":
            d.key("tab")
    assert d.app.focused == "point-2"
    for key in ("3", "return", "delete", "delete", "left", "c", "2", "d", "4", "1", "t"):
        d.key(key)
    position = d.top.position
    assert (position.board[22:24], position.dice, position.mover) == ((2, -2), (4, 1), 1)
    d.key("z", pygame.KMOD_CTRL)
    assert d.top.position.mover == 0


def test_an_id_is_pasted_in_a_text_field_and_a_bad_one_stays_there_with_the_reason(d):
    tap(d, "ids", "paste-an-id")
    assert d.host.field.multiline
    d.type(XGID.replace(":3:6:", ":3:7:"))
    d.tap("done")
    assert "already won" in d.words
    d.key("a", pygame.KMOD_CTRL)
    d.type(XGID)
    tap(d, "done", "ids", "copy-gnubg-id")
    assert d.host.copied == "b9sBCIC5bYDQAA:QQnlAGAAGAAE"


def test_a_paste_anywhere_opens_the_editor_once(d):
    d.tap("back")
    d.send(Pasted("4HPwATDgc/ABMA:cAkAAAAAAAAA"))
    d.send(Pasted(XGID))
    assert xgid(d.top.position) == XGID and len(d.app.window.stack) == 2
    d.send(Pasted(XGID.replace("-B-", "-P-")))
    assert "29 checkers" in d.words


def test_it_reopens_on_the_last_position(d):
    d.send(Pasted(XGID))
    d.tap("back")
    d.open(EditorPage(d.app))
    assert xgid(d.top.position) == XGID


def test_play_goes_on_from_the_position(d):
    d.send(Pasted(XGID))
    tap(d, "play-from-here", "side-1")
    assert d.referee.state.position == read_id(XGID) and d.referee.seat.is_person


def test_the_hint_is_for_the_position(d):
    d.send(Pasted("--A--A-------------eee----:0:0:1:42:0:0:0:0:10"))
    d.tap("hint")
    assert "5/1 2/off" in d.words


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_every_control_is_on_the_screen_and_large_enough(d, size):
    d.app.settings[LARGER_TEXT] = True
    d.resize(size)
    window = d.app.window.canvas.box
    for name, control in d.controls.items():
        assert control.box.overlap(window).h >= (TOUCH - 0.5 if control.reach.w else 1), name
        assert not control.reach.w or d.app.window.targets.at(control.box.centre) in (control, None), name


@pytest.mark.parametrize("taps", [["game:classic"], ["game:tavla"], ["game:tavla", "no-hit-and-run"]])
def test_it_reopens_with_no_cube_and_with_the_rules_of_tavla(d, taps):
    tap(d, "score", *taps, "done")
    position = d.top.position
    d.tap("back")
    d.open(EditorPage(d.app))
    assert d.top.position == position and not position.has_cube


def test_a_position_that_was_left_or_replaced_can_be_brought_back(d):
    other = XGID.replace(":21:", ":65:")
    d.send(Pasted(XGID))
    d.send(Pasted(other))
    tap(d, "back")
    d.open(EditorPage(d.app, read_id(XGID.replace(":21:", ":00:"))))
    tap(d, "more", "recent", "recent-2")
    assert xgid(d.top.position) == XGID
    tap(d, "more", "recent", "recent-2")
    assert xgid(d.top.position) == other


def test_it_remembers_only_the_last_few_and_skips_what_it_cannot_read(d):
    for dice in range(11, 17):
        for cube in "12":
            d.send(Pasted(XGID.replace(":1:-1:1:21:", f":{cube}:-1:1:{dice}:")))
    settings = d.app.settings
    assert len(memory.recent_positions(settings)) == memory.MOST_RECENT
    settings[memory.RECENT_POSITIONS] = f"nonsense {XGID}"
    assert memory.recent_positions(settings) == [read_id(XGID)]
