import random
import subprocess
import sys
from itertools import count, islice, pairwise
from pathlib import Path

import pytest

from game.backgammon import duel
from game.backgammon.computer.levels import DEFAULT_LEVEL, LEVELS, level_named
from game.backgammon.computer.player import choose_cube, choose_play, decide
from game.backgammon.definition import RULES
from game.backgammon.engine import DEEPEST, judge_cube, loading
from game.backgammon.rules.board import OPENING, borne_off
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DOUBLE,
    DROP,
    NO_MOVE,
    REJECT,
    TAKE,
    describe,
    resign,
)
from game.backgammon.rules.position import Position
from game.core.dice import Seal
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import THROW, Setup
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSE, CLOSED_BOARD, FAR, RACE, sides
from tests.backgammon.positions import SEATS, game, game_at

WEAKER = LEVELS[:-1]


def seals(seed):
    return (Seal(f"{seed}:{number}") for number in count())


def action(state, level="expert"):
    return drain(decide(state, level))


@pytest.fixture(scope="module")
def positions():
    """Those of a few real games."""
    games = islice(duel.games(("advanced", "advanced"), 0, seals("positions")), 6)
    return [state.position for record, _ in games for state in record.states(RULES) if not state.outcome]


def test_the_levels():
    assert [level.key for level in LEVELS] == ["beginner", "casual", "intermediate", "advanced", "expert"]
    assert len({level.suits() for level in LEVELS}) == 5
    assert (DEFAULT_LEVEL, level_named("expert").depth) == ("casual", DEEPEST)
    with pytest.raises(BadInput, match=r"no level 'master'.*beginner, casual"):
        level_named("master")


def imported_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    root = Path(__file__).parents[3]
    return subprocess.run(
        [sys.executable, "-S", "-c", code], cwd=root, capture_output=True, text=True, check=True
    ).stdout.split()


def test_listing_the_levels_loads_no_engine():
    assert "game.backgammon.engine" not in imported_by("game.backgammon.computer.levels")


def test_the_computer_imports_no_source_of_dice_and_needs_only_the_standard_library():
    assert not {"game.core.dice", "game.core.referee", "game.core.record", "random", "secrets"} & set(
        imported_by("game.backgammon.computer.player")
    )


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.key)
def test_the_dice_to_come_make_no_difference(level, monkeypatch):
    setup = Setup("backgammon", SEATS, {"mode": "money"})
    referees = [
        Referee(RULES, Match((Record(setup, ("31", "h3f1", "64")[:known], seal),)))
        for known in (2, 3)
        for seal in islice(seals("future"), 3)
    ]
    assert len({referee.record.seal.throw(3, 2) for referee in referees}) > 1
    monkeypatch.setattr(Seal, "_draw", lambda *_: pytest.fail("The computer looked at the dice."))
    answers = []
    for number, referee in enumerate(referees):
        random.seed(number)
        answers.append(drain(RULES.decide(referee.state, level.key)))
    assert answers == [THROW] * 3 + answers[-1:] * 3


def test_every_kind_of_decision_is_answered():
    assert action(game(mode="money")) == THROW
    assert action(game("31", mode="money")) == "h3f1"
    assert action(game_at(board=sides({25: 1, 6: 14}, CLOSED_BOARD), dice=(6, 5))) == NO_MOVE
    assert action(game_at(board=sides(RACE, CLOSE))) == DOUBLE
    assert action(game_at(DOUBLE, board=sides(RACE, CLOSE))) == TAKE
    assert action(game_at(DOUBLE, board=sides(RACE, FAR))) == DROP
    assert action(game_at(DOUBLE, board=sides(FAR, RACE), beavers=True)) == BEAVER


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_resignations(level):
    lost = sides({13: 10, 6: 5}, {1: 2})
    assert action(game_at(board=lost), level) == resign(2)
    assert action(game_at(resign(1), board=lost), level) == REJECT
    assert action(game_at(resign(2), board=lost), level) == ACCEPT
    assert action(game_at(resign(2), REJECT, board=lost), level) == THROW


def test_each_level_loses_less_than_the_last_and_never_more_than_its_worst(positions):
    totals = []
    for level in WEAKER:
        rankings = [drain(choose_play(position, level)) for position in positions if position.dice]
        losses = [max(each.equity for each in plays) - plays[0].equity for plays in rankings if plays]
        assert max(losses) <= level.worst
        totals.append(sum(losses))
    assert all(more > 1.2 * less > 0 for more, less in pairwise(totals))


def test_weaker_cubes_are_timid_or_rash_but_never_absurd(positions):
    level, errors = LEVELS[0], []
    for position in [each for each in positions if not each.dice]:
        truth, seen = drain(judge_cube(position, 0)), drain(choose_cube(position, level))
        errors.append(seen.take - truth.take)
        assert seen.double == truth.double or abs(truth.doubled - truth.no_double) <= level.worst
        assert seen.should_take == truth.should_take or abs(truth.take - truth.drop) <= level.worst
    assert min(errors) < -0.1 < 0.1 < max(errors)


@pytest.mark.parametrize("level", WEAKER, ids=lambda level: level.key)
def test_no_level_is_absurd(level):
    for score in range(12):
        terms = {"score": (score, 0)}
        assert not drain(choose_cube(Position(**terms), level)).double
        assert drain(choose_cube(Position(**terms), level)).should_take
        assert (
            describe(OPENING, drain(choose_play(Position(dice=(3, 1), **terms), level))[0].play) == "8/5 6/5"
        )
        home = {6: 4, 5: 4, 3: 2, 1: 2}
        assert (
            borne_off(drain(choose_play(Position(sides(home, home), (3, 1), **terms), level))[0].board) == 5
        )


def test_a_duel_follows_from_its_seed_and_replays():
    def match():
        loading.unload()
        return list(duel.games(("casual", "beginner"), 3, seals("duel")))

    games = match()
    assert [record.actions for record, _ in games] == [record.actions for record, _ in match()]
    assert all(record.replay(RULES) == state for record, state in games)
    assert games[-1][1].result().finished


def test_a_money_duel_has_the_cube_and_the_jacoby_rule(positions):
    assert all(position.jacoby for position in positions)
    assert any(position.cube > 1 for position in positions)
