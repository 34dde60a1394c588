"""Tavla beyond its rules: in the engine, the review, match files and on the screen."""

from random import Random

import pytest

from game.backgammon.computer.player import decide
from game.backgammon.editor import changes
from game.backgammon.engine import evaluate, rank_plays
from game.backgammon.engine.match_equity import CUBELESS_GAMMONS, tavla_table
from game.backgammon.formats.mat import write_mat
from game.backgammon.formats.summary import terms_line
from game.backgammon.rules.notation import resign
from game.backgammon.rules.position import Position
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.review import Review
from game.core.record import Match, Record
from game.core.state import Setup
from game.core.thinking import drain
from tests.backgammon.formats.files import contents, course, sgf
from tests.backgammon.positions import CASES, SEATS, board, diagram, game_at
from tests.backgammon.rules.test_tavla import HIT_AT_HOME, STRICT, TAVLA
from tests.backgammon.table.sitting import at, drag, driver, sit, sit_at, steps
from tools.fuzz.matches import TERMS, outcomes, random_match


def chance_in_match(position):
    return drain(evaluate(position)).match_chance


def test_match_chances_count_on_no_cube():
    table, gammon = tavla_table(), CUBELESS_GAMMONS
    assert table.chance(2, 1, after_crawford=True) == pytest.approx(gammon / 2 + (1 - gammon) / 4)
    assert table.chance(5, 5, after_crawford=False) == 0.5
    trailing = Position(score=(0, 4), **TAVLA)
    assert chance_in_match(trailing) == pytest.approx(table.chance(5, 1, after_crawford=True), abs=0.015)
    assert chance_in_match(trailing) < chance_in_match(Position(score=(0, 4), length=5)) - 0.04


def test_the_tables_gammon_rate_is_the_engines():
    chances = drain(evaluate(Position(max_cube=1), 1)).chances
    assert chances.win_gammon + chances.lose_gammon == pytest.approx(CUBELESS_GAMMONS, abs=0.015)


def test_the_engine_gives_nothing_for_a_backgammon():
    gammon, backgammon = (diagram(CASES[case][0]) for case in ("a gammon", "a backgammon from the bar"))
    assert chance_in_match(Position(gammon, **TAVLA)) == pytest.approx(
        chance_in_match(Position(backgammon, **TAVLA)), abs=0.001
    )
    assert chance_in_match(Position(gammon, length=5)) + 0.05 < chance_in_match(
        Position(backgammon, length=5)
    )


def test_the_computer_resigns_no_more_than_a_mars():
    lost = game_at(board=board({21: 15}, {24: 1}), **TAVLA)
    assert drain(decide(lost, "expert")) == resign(2)


def test_the_computer_keeps_the_house_rule():
    start = board({6: 3, 5: 2, 3: 2, 2: 2}, {4: 1, 24: 2, 23: 2, 22: 2, 21: 2, 20: 2, 19: 2})
    free, strict = (drain(rank_plays(Position(start, (2, 1), **terms), 0)) for terms in (TAVLA, STRICT))
    assert {each.board for each in strict} == set(Position(start, (2, 1), **STRICT).plays())
    assert len(strict) < len(free)


def test_the_first_throw_is_as_lucky_as_any_other():
    def luck(*actions):
        review = Review(Match((Record(Setup("backgammon", SEATS, {"mode": "tavla"}), actions),)))
        drain(review.run())
        (moment,) = review.moments
        assert not moment.opening
        return moment.luck

    assert luck("21", "66", "x6x6m6m6") > 0.1 > 0 > luck("21", "41", "m4x1")


@pytest.mark.parametrize("write", [write_mat, sgf])
@pytest.mark.parametrize("terms", ["Tavla", "no hit-and-run"])
def test_an_export_says_what_it_is_and_reads_back(write, terms):
    for seed in range(4):
        match = random_match(Random(seed), TERMS[terms], haste=0.03)
        text = write(match)
        (read,) = contents(text.encode())
        assert "This is Tavla" in text and not read.problems
        assert terms_line(read) == {"Tavla": "Tavla to 3"}.get(terms, "Tavla to 2, no hit-and-run")
        assert [each[:2] for each in read.outcomes] == [each[:2] for each in outcomes(match)]
        assert course(read.match) == course(match)


def test_a_file_that_breaks_its_own_house_rule_is_told_so():
    from_there = Match((Record(game_at(board=HIT_AT_HOME, **TAVLA).setup, ("21", "f2d1", "65")),))
    (read,) = contents(write_mat(from_there).replace('HitAndRun "On"', 'HitAndRun "Off"').encode())
    assert [problem.message for problem in read.problems] == ["Hit-and-run is not allowed in this match."]


def test_a_blunder_comes_back_as_a_tavla_puzzle():
    notes, position = driver().app.library.notes, Position(HIT_AT_HOME, (2, 1), **STRICT)
    drain(Puzzles(notes).adding([(position, "m2m1")], 0))
    assert [puzzle.position for puzzle in Puzzles(notes).all] == [position]


def test_the_editor_goes_to_tavla_and_back():
    tavla = changes.with_score(changes.as_tavla(Position(length=7)), 5, (4, 0))
    assert tavla == Position(score=(4, 0), **TAVLA)
    assert changes.as_match(tavla) == Position(length=7)
    assert changes.as_money(tavla) == Position(jacoby=True)


def test_tavla_is_chosen_at_set_up_and_its_throws_are_called():
    d = driver("phone")
    for control in ("change:backgammon", "game:tavla", "no-hit-and-run", "tavla"):
        d.tap(control)
    assert "Şeş beş" in d.words
    d.tap("back")
    d.tap("play")
    assert d.referee.state.position == Position(**STRICT)
    d = sit(actions=("21",), mode="tavla")
    assert not d.can("double")
    d.tap("throw")
    call = next(said for said in reversed(d.host.announced) if said.endswith("!"))
    assert f"{call} Play" in d.words


def test_tavla_is_one_tap_away_on_the_menu():
    d = driver("phone")
    d.tap("format-backgammon:tavla")
    d.tap("play:backgammon")
    assert d.referee.state.position == Position(**TAVLA)


def test_the_board_refuses_hit_and_run_and_says_why():
    d = sit_at(HIT_AT_HOME, (2, 1), **STRICT)
    d.tap(at(d, 6))
    drag(d, 4, 3)
    assert steps(d) == [(6, 4)]
    assert "No hit-and-run" in d.words


FIRST_EXPORTS = (
    '; [Variation "Tavla"]\n; [HitAndRun "Off"]\n 5 point match\n Game 1\n Ann : 0          Bob : 0\n'
    "  1) 55: 13/8 13/8 8/3 8/3\n      Wins 2 points\n",
    "(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[Ann]PB[Bob]RU[NoCube:Tavla:NoHitAndRun]RE[W+2R]\n"
    ";W[55mhmhhchc])\n",
)


@pytest.mark.parametrize("text", FIRST_EXPORTS)
def test_the_first_way_of_marking_tavla_is_still_read(text):
    (read,) = contents(text.encode())
    assert (terms_line(read), read.problems) == ("Tavla to 5, no hit-and-run", ())
    assert read.outcomes[0][:2] == (0, 2)
