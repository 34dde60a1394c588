from dataclasses import replace
from random import Random

import pytest

from game.backgammon.formats.mat import read_mat, write_mat
from game.backgammon.match_files.recognition import Recogniser
from game.backgammon.rules.options import setup_from
from game.catalog import RULES
from game.core.thinking import drain
from game.store.renaming import renaming
from tests.store.support import history, opened
from tools.fuzz.matches import TERMS, random_match
from tools.trials.benchmark import fill
from tools.trials.games import ANN, BOB, CLASSIC, MATCH, moments, played


def found(library, match):
    exported = read_mat(write_mat(match).encode()).match
    summary = drain(Recogniser(library, history(library)).finding(exported))
    return summary and summary.id


@pytest.mark.parametrize("terms", TERMS)
def test_a_match_and_each_game_of_it_are_known_again(terms):
    match = random_match(Random(1), TERMS[terms], haste=0.5)
    (library := opened()).save(match)
    for records in (match.records, *zip(match.records[:3])):
        assert found(library, replace(match, records=records)) == match.id


def test_an_export_from_mid_game_is_known_long_after_and_under_a_new_name():
    steps, library = list(moments(MATCH, 1)), opened()
    library.save(steps[-1])
    drain(renaming(library, "Bob", "Robert"))
    fill(library, [replace(played(replace(CLASSIC, options={"board": (0, -1, *[0] * 21, 1, 0, 0)}), 2))], 90)
    assert found(library, steps[50]) == steps[0].id


def test_a_game_played_on_from_a_position_is_known_again():
    position = list(moments(CLASSIC, 1))[21].records[0].replay(RULES["backgammon"]).position
    match = played(setup_from(replace(position, dice=(5, 2)), (ANN, BOB)), 2)
    (library := opened()).save(match)
    assert found(library, match) == match.id


def test_the_same_throw_played_another_way_is_another_match():
    match = next(m for m in moments(CLASSIC, 1) if m.records[0].replay(RULES["backgammon"]).actions())
    (record,) = match.records
    one, other = (
        replace(match, records=(replace(record, actions=(*record.actions, play)),))
        for play in record.replay(RULES["backgammon"]).actions()[:2]
    )
    (library := opened()).save(one)
    assert (found(library, one), found(library, other)) == (one.id, None)
