"""Rollouts, a play of one's own, and the cube with the score."""

from dataclasses import replace

import pytest

from game.backgammon.board.look import Look
from game.backgammon.board.places import Place
from game.backgammon.formats.ids import read_id
from game.backgammon.hint.match_equities import MatchEquitiesPage
from game.backgammon.hint.page import HintPage
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.score import match_equities
from game.core.thinking import drain
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import CLEAR_DOUBLE, CLEAR_TAKE, THREE_ONE
from tests.listening import tables
from tools.driver import SIZES, Driver

RACE = Position(board({6: 2, 5: 2, 4: 2, 2: 1}, {6: 2, 5: 2, 4: 2, 3: 1}), (2, 1))


def hinting(position, size="phone"):
    d = Driver(SIZES[size])
    d.open(HintPage(d.app, position, Look()).thinking())
    return d


def test_a_rollout_shows_its_figures_as_they_come_and_keeps_them_when_cancelled():
    d = hinting(RACE)
    d.tap("roll-out", settle=False)
    rolling = d.top.analysis.rolling
    d.until(lambda: rolling.trials)
    assert "12 games so far." in d.words and 0 < rolling.rollout.progress < 1
    d.tap("cancel-rollout")
    second = rolling.rollout.plays[1]
    assert rolling.rollout.progress < 1 and f"±{second.loss_error:.3f} ±{second.error:.3f}" in d.words
    d.tap("rolled-2")
    assert d.top.board.arrows == second.play
    d.tap("more-games", settle=False)
    assert d.top.analysis.rolling is not rolling and d.can("cancel-rollout")


@pytest.mark.parametrize(("position", "best"), [(CLEAR_DOUBLE, "Double, take"), (CLEAR_TAKE, "Take")])
def test_a_cube_rollout_speaks_to_the_player_who_must_choose(position, best):
    d = hinting(position)
    d.tap("roll-out")
    assert d.host.announced[-1].startswith("Clear after") and d.host.announced[-1].endswith(f": {best}.")


def test_a_play_made_on_the_board_is_judged_as_deeply_as_the_best():
    d = hinting(THREE_ONE)
    g = d.top.board.geometry
    for start, end in ((6, 3), (3, 2)):
        d.drag(g.slot(Place(0, start), 0), g.slot(Place(0, end), 0))
    analysis = d.top.analysis
    assert analysis.listed[1] is analysis.shown and analysis.shown.board[2] == 1
    assert analysis.shown.depth == analysis.advice.best.depth
    assert not d.top.board.draft.steps and d.top.board.arrows[-1].end == 2


def test_picking_a_card_puts_back_a_checker_that_was_moved():
    d = hinting(RACE)
    d.tap(d.top.board.geometry.slot(Place(0, 6), 0))
    assert d.top.board.draft.steps and not d.top.board.arrows
    d.tap("play-2")
    assert not d.top.board.draft.steps and d.top.board.arrows == d.top.analysis.advice.choices[1].play


def test_the_points_are_numbered_for_the_player_who_is_doubled():
    assert hinting(replace(CLEAR_TAKE, mover=1)).top.board.numbered_for == 0


def test_the_score_changes_the_cube_action_and_the_take_point():
    d = hinting(read_id("XGID=-BBB-cB-C-C-b--A-abc-aba--:0:0:1:00:3:0:0:5:10"))
    d.tap("other-scores")
    assert "As it stands No For money D/P" in d.words and d.controls["needs:2-5"].offer.chosen
    d.tap("needs:2-2")
    table = drain(match_equities())
    assert "Double, drop" in d.controls["needs:2-2"].offer.label and d.top.position.score == (3, 3)
    assert f"Without gammons {table.chance(2, 1, False):.1%}" in d.words


def test_the_cube_can_be_moved_even_where_the_score_kills_it():
    d = hinting(replace(CLEAR_DOUBLE, length=5, score=(3, 0)))
    d.tap("other-scores")
    d.tap("cube:owned")
    assert (d.top.position.cube, d.top.position.owner, d.top.position.length) == (2, Owner.MOVER, 0)
    assert "Redouble" in d.words and not d.can("as-given") and d.can("needs:4-4")


def test_the_match_equity_table_opens_at_the_score_and_reaches_every_column():
    d = Driver(SIZES["phone"])
    d.open(MatchEquitiesPage(d.app, Position(length=25, score=(3, 7))))
    table = drain(match_equities())
    figure = f"{100 * table.chance(22, 18, False):.1f}"
    assert any(
        line.words == figure and line.clip.contains(line.box.centre) for line in d.app.window.canvas.written
    )
    while d.can("fewer-points"):
        d.tap("fewer-points")
    heads, _, second, *_ = tables(d)["Match equities"]
    assert heads[:3] == ["You need", "Your opponent needs: PC", "Your opponent needs: 1"]
    assert second[:3] == ["2", f"{table.chance(2, 1, True):.1%}", f"{table.chance(2, 1, False):.1%}"]
