"""The game's own screens by ear: figures come with their names, and pictures with their words."""

import re
from dataclasses import replace

import pytest

from game.core.state import Phase, faces_of
from game.cricket.rules.board import runs_in
from tests.household import ANN, BOB, cricket, end_of, resigned
from tests.listening import elements, read, tables
from tools.driver import SIZES, Driver
from tools.pictures.matches import finished, part_way


@pytest.fixture
def d():
    return Driver((390, 844), 0.5)


def shown(d, match, *taps):
    d.app.play(match)
    d.settle()
    for control in taps:
        d.tap(control)


@pytest.mark.parametrize("size", ["phone", "phone-sideways", "laptop"])
def test_crickets_scoreboard_is_the_same_table_however_it_is_painted(size):
    d = Driver(SIZES[size], 0.5)
    shown(d, part_way("crowd", 60))
    state, (heads, *rows) = d.referee.state, tables(d)["Score"]
    assert heads[:3] == ["Player", "Runs", "Wickets"]
    assert [row[:2] for row in rows] == [
        [seat.name, str(runs)] for seat, runs in zip(state.setup.seats, state.runs, strict=True)
    ]
    assert not any(re.match(r"[\dW]+, ", control.detail) for control in elements(d, "button"))


def test_each_plate_in_backgammon_is_one_line_that_begins_with_the_name(d):
    shown(d, part_way("backgammon", 0))
    assert "Meena · Ivory · Score: 0 of 3 · 167 pips" in read(d, "paragraph")


def test_the_graphs_of_cricket_are_tables(d):
    match = cricket(1, ANN, BOB)
    shown(d, match, "scorecard", "tab:graphs")
    end, found = end_of(match), tables(d)
    assert found["Worm"][1] == ["Ann", *(str(runs_in(end.cards[0][:plays])) for plays in (6, 12, 18))]
    assert sum(int(cell.split()[0]) for cell in found["Manhattan"][2][1:]) == end.runs[1]
    *before, last = found["Chance of winning"][end.winners[0] + 1]
    assert last == "100%" and len(before) == 12 and "100%" not in before


def test_a_review_gives_its_figures_as_a_table_its_graph_in_words_and_its_moves_as_one_set(d):
    match = finished("backgammon")
    record = replace(match.records[0], actions=match.records[0].actions[:8])
    d.app.routes.review(replace(match, records=(record,), closed=True))
    d.settle()
    assert tables(d)["Figures"][0] == ["Player", "Meena", "Computer"]
    (graph,) = (each for each in elements(d, "list") if each.name == "Meena: chance to win the match")
    assert re.fullmatch(r"Turn 1: \d\d%", graph.children[0].name)
    d.tap("tab:moves")
    (moves,) = elements(d, "radiogroup")
    assert len(moves.children) > 2 and moves.children[0].name.startswith("Turn 1 · ")


def test_the_plays_of_a_hint_are_one_set_and_a_list_of_plays_says_each_once(d):
    shown(d, part_way("backgammon", 12, Phase.MOVE), "hint")
    assert [len(each.children) for each in elements(d, "radiogroup")] == [3]
    d.tap("numbers")
    assert re.search(r"Win [\d.]+%, gammon [\d.]+%, Lose [\d.]+%, Gammon", elements(d, "radio")[1].detail)
    for control in ("back", "more", "choose-a-play"):
        d.tap(control)
    assert [link.detail for link in elements(d, "link")] == [""] * 3


def test_the_household_is_a_table(d):
    d.app.library.save(resigned(1, ANN, BOB))
    d.tap("honours")
    assert tables(d)["The household"] == [["Player", "Played", "Won"], ["Ann", "1", "1"], ["Bob", "1", "0"]]


def test_each_throw_is_read_beside_the_one_worked_out_even_if_it_is_scrolled_away(d):
    match = cricket(1, ANN, BOB)
    shown(d, match, "check-the-dice", "check", "see-each-throw")
    last = "-".join(map(str, [faces for faces in map(faces_of, match.records[0].actions) if faces][-1]))
    assert read(d, "listitem")[-1] == f"Throw 36 of 36: {last} = {last}"


def test_the_last_ball_gives_the_result_once(d):
    match = cricket(1, ANN, BOB)
    shown(d, match, "scorecard", "replay")
    assert d.host.announced[-1].count("won by") == 1


def test_a_replay_has_its_board(d):
    shown(d, cricket(1, ANN, BOB), "scorecard", "replay")
    assert len(tables(d)["The board"]) == 8


@pytest.mark.parametrize("size", ["phone", "phone-sideways"])
def test_a_win_among_six_names_them_all_for_the_eye_and_the_ear(size):
    d = Driver(SIZES[size])
    match = cricket(1, *finished("crowd").setup.seats)
    shown(d, match)
    scores = dict(tables(d)["Score"][1:])
    assert scores == {
        seat.name: str(runs) for seat, runs in zip(match.setup.seats, end_of(match).runs, strict=True)
    }
    written = {line.words[:3] for line in d.app.window.canvas.written if line.size <= 14}
    assert written >= {name[:3] for name in scores}
