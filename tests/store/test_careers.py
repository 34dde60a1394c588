from dataclasses import replace

import pytest

from game.backgammon.records import rated_matches
from game.catalog import RULES
from game.core.errors import BadInput
from game.core.record import Record
from game.core.state import Result, Seat, Setup
from game.core.thinking import drain
from game.cricket.records import highest_scores
from game.store.backup import export_all
from game.store.careers import Score, careers, tallies
from game.store.renaming import renaming
from game.store.restore import import_file
from game.store.summary import DiceCount, Replay, Standing, Summary
from tests.store.support import Faulty, everything, history, opened
from tools.trials.games import ANN, BOB, CLASSIC, CRICKET, SERIES, moments, played

CAT, EXPERT = Seat("Cat", "white"), Seat("Ann", "blue", "expert")


def finished(seats, winners, runs=(), ratings=(), game="cricket"):
    standing = Standing(Result(True, winners, runs or (1, 0), ""), (), (runs, 20) if runs else ())
    return Summary("a", 0, Setup(game, seats, {}), standing, ratings=ratings)


def test_wins_streaks_head_to_head_and_highest_scores():
    oldest_first = [
        finished((ANN, BOB), (0,), (30, 20)),
        finished((BOB, ANN), (1,), (10, 44)),
        finished((ANN, BOB), (0, 1), (9, 9)),
        finished((ANN, BOB, CAT), (2,), (5, 6, 7)),
        finished((ANN, EXPERT), (0,), (12, 3)),
        finished((ANN,), (), (50,)),
    ]
    people = drain(careers(oldest_first[::-1], RULES))
    assert list(people) == ["Ann", "Bob", "Cat"]
    ann = people["Ann"]["cricket"]
    assert (ann.matches, ann.score, ann.streak, ann.best_streak) == (6, Score(3, 1, 1), 1, 2)
    assert ann.people == {"Bob": Score(2, 1, 1), "Cat": Score(0, 1, 0)}
    assert ann.levels == {"expert": Score(1, 0, 0)}
    assert highest_scores(ann)[20].runs == 50


def test_the_highest_score_is_the_best_innings_of_a_real_series():
    library = opened()
    match = played(SERIES, 1, library.save)
    innings = [record.replay(RULES["cricket"]).runs[0] for record in match.records]
    assert (
        highest_scores(drain(careers(history(library), RULES))["Ann"]["cricket"])[3].runs == max(innings) > 0
    )


def test_pr_is_listed_oldest_first():
    games = [finished((EXPERT, BOB), (0,), ratings=pr, game="backgammon") for pr in [(1, 6.5), (), (2, 12.0)]]
    rated = rated_matches(drain(careers(games, RULES))["Bob"]["backgammon"])
    assert [(match.date, match.pr) for match in rated] == [(0, 12.0), (0, 6.5)]


def test_each_side_has_one_die_of_the_opening_throw_and_a_tie_is_no_double():
    record = Record(CLASSIC, ("22", "13"), next(moments(CLASSIC, 1)).records[0].seal)
    replay = Replay(RULES["backgammon"], record)
    replay.follow(replace(record, actions=(*record.actions, replay.state.actions()[0], "66")))
    assert replay.standing().tallies == (DiceCount((1, 1, 0, 0, 0, 2), 1, 1), DiceCount((0, 1, 1, 0, 0, 0)))


def test_all_the_dice_of_all_the_games_are_counted():
    library = opened()
    matches = [played(setup, seed, library.save) for seed, setup in enumerate([SERIES, CLASSIC])]
    thrown = "".join(
        a for match in matches for record in match.records for a in record.actions if a.isdigit()
    )
    sides = drain(tallies(history(library), library.rules))
    assert (sides["Ann"] + sides["Bob"]).faces == tuple(map(thrown.count, "123456"))


def test_renaming_reaches_every_match_and_an_old_backup_does_not_undo_it():
    storage = Faulty()
    library = opened(storage)
    library.save(played(SERIES, 1))
    library.save(played(replace(CRICKET, seats=(BOB, EXPERT)), 2))
    library.save(list(moments(CLASSIC, 3))[7])
    library.setups.remember(CRICKET)
    backup = export_all(library)
    assert drain(renaming(library, "Bob", "Robert")) == 3
    assert import_file(library, backup).already == 3
    library = opened(storage)
    assert "Bob" not in repr([everything(library), history(library), library.setups.last("cricket")])
    assert drain(renaming(library, "Ann", "Anne")) == 2


def test_two_who_have_played_each_other_cannot_be_given_one_name():
    library = opened()
    match = played(CRICKET, 1, library.save)
    with pytest.raises(BadInput, match="played against"):
        drain(renaming(library, "Bob", "Ann"))
    assert library.load(match.id) == match


@pytest.mark.parametrize(
    "options", [{"board": (0,) * 26}, {"score": (4, 2)}, {"mode": "match", "length": 7, "imported": True}]
)
def test_part_of_a_match_is_not_counted(options):
    whole = finished((ANN, BOB), (0,), game="backgammon")
    part = replace(whole, setup=replace(whole.setup, options=options))
    assert drain(careers([part, whole], RULES))["Ann"]["backgammon"].score == Score(1, 0, 0)


def test_a_solo_innings_of_no_runs_is_counted():
    ann = drain(careers([finished((ANN,), (), (0,))], RULES))["Ann"]["cricket"]
    assert (ann.matches, highest_scores(ann)[20].runs) == (1, 0)
