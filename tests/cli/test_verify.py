import json
from dataclasses import replace

import pytest

from game import cli
from game.catalog import RULES
from game.core.dice import Seal
from game.core.referee import Referee
from game.store.backup import export_matches
from tools.trials.games import CLASSIC, CRICKET, MATCH, SERIES, SETUPS, moments, played


@pytest.fixture
def verify(tmp_path, capsys):
    def run(*matches, change=lambda game: None):
        document = json.loads(export_matches(matches, RULES))
        change(document["matches"][-1]["games"][0])
        path = tmp_path / "match.json"
        path.write_text(json.dumps(document))
        status = cli.main(["verify", str(path), "--json"])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else err

    return run


@pytest.mark.parametrize("setup", SETUPS)
def test_a_finished_match_is_fair(verify, setup):
    status, answer = verify(played(setup, 1))
    assert (status, answer["fair"]) == (0, True)


@pytest.mark.parametrize("setup", [CRICKET, CLASSIC])
def test_changing_any_one_throw_is_found_even_if_a_later_move_becomes_illegal(verify, setup):
    match = played(setup, 1)
    throws = [(at, action) for at, action in enumerate(match.records[0].actions) if action.isdigit()]
    for number, (at, throw) in enumerate(throws, 1):
        other = str(int(throw[0]) % 6 + 1) + throw[1:]
        status, answer = verify(match, change=lambda game: game["actions"].__setitem__(at, other))  # noqa: B023
        assert (status, answer["fair"]) == (1, False)
        assert f"throw {number} " in answer["reason"]


def first_throw(change):
    return lambda game: game["actions"].__setitem__(0, change(game["actions"][0]))


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game["dice"].update(seed="0" * 64),
        lambda game: game["dice"].update(seed="not even hex"),
        lambda game: game["dice"].update(word="lucky"),
        lambda game: game["dice"].update(fingerprint="0" * 64),
        lambda game: game["dice"].update(seed="0" * 64, fingerprint=Seal("0" * 64).fingerprint),
        lambda game: game["actions"].pop(0),
        first_throw(lambda throw: throw[0]),
        first_throw(lambda throw: "7" + throw[1]),
    ],
)
def test_changing_the_seed_the_word_or_the_shape_of_a_throw_is_found(verify, change):
    assert verify(played(CLASSIC, 1), change=change)[0] == 1


def test_a_changed_toss_is_found(verify):
    assert verify(played(CRICKET, 1), change=first_throw({"#1": "#2", "#2": "#1"}.get))[0] == 1


def test_what_cannot_be_checked_is_neither_fair_nor_unfair(verify):
    done = played(CRICKET, 1)
    real = replace(done, records=(replace(done.records[0], seal=None),))
    status, message = verify(real)
    assert status == 2 and "real" in message
    status, message = verify(list(moments(SERIES, 1))[-3])
    assert status == 2 and "not revealed" in message and "2 games besides are fair" in message
    status, message = verify(done, change=lambda game: game["actions"].pop())
    assert status == 2 and "before the end" in message


def test_an_unfair_game_counts_for_more_than_one_that_cannot_be_checked(verify):
    unfinished = list(moments(MATCH, 1))[9]
    assert verify(unfinished, played(CLASSIC, 2), change=lambda game: game["dice"].update(word="x"))[0] == 1


def test_ending_a_match_early_reveals_its_seed(verify):
    referee = Referee(RULES["backgammon"], list(moments(MATCH, 1))[9])
    referee.close()
    assert verify(referee.match)[0] == 0
