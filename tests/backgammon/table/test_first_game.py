"""The coached first game."""

from dataclasses import replace

import pytest

from game.backgammon.course import remarks
from game.backgammon.course.lesson import DARK, LIGHT, board_of
from game.backgammon.course.progress import GAME_PLAYED, start_coached_game
from game.backgammon.help.glossary import glossary, marked
from game.backgammon.rules.notation import play_action
from game.backgammon.table.first_game import FirstGameTable
from game.backgammon.tutor.advice import advise
from game.backgammon.tutor.moments import Moment, moments_of
from game.backgammon.tutor.settings import TUTOR
from game.core.aids import AidKind
from game.core.dice import Seal
from game.core.thinking import drain
from game.pages.setup.lineup import with_person
from tests.backgammon.table.sitting import drag, driver
from tests.backgammon.tutor.cases import lose_the_engine
from tools.driver import Driver
from tools.probe import Probe


def coached(*actions):
    d = driver(ratio=0.4)
    Probe(d.app).hurry()
    start_coached_game(d.app)
    match = d.referee.match
    record = replace(match.records[0], actions=actions, seal=Seal("1".zfill(len(match.records[0].seal.seed))))
    d.app.play(replace(match, records=(record,)))
    d.settle()
    return d


def blunder(d):
    drag(d, 6, 3)
    drag(d, 6, 5)
    d.tap("done")


def test_a_good_play_is_praised_and_its_term_explained():
    d = coached("31")
    assert d.view.board.look.guide
    assert d.referee.record.setup.seats[1].level == "beginner"
    drag(d, 8, 5)
    drag(d, 6, 5)
    d.tap("done")
    assert f"Well played! You have made a point. {glossary()['made'].meaning}" in d.host.announced
    first = next(each for each in moments_of(0, d.referee.record) if isinstance(each, Moment))
    assert first.aid is None


def test_a_blunder_is_stopped_and_the_way_shown():
    d = coached("31")
    d.app.settings[TUTOR] = "errors"
    blunder(d)
    assert "Wait!" in d.words
    assert "Blunder" not in d.words
    assert d.referee.record.actions == ("31",)
    d.tap(d.controls["term:made"].box.centre)
    d.tap("ok")
    d.tap("show-me")
    assert (play_action(d.view.board.arrows), d.view.draft.steps) == ("h3f1", ())


def test_a_play_that_is_kept_stands():
    d = coached("31")
    blunder(d)
    d.tap("keep-it")
    assert len(d.referee.record.actions) > 1


def test_the_coach_is_still_there_after_a_reload_and_does_not_say_it_twice():
    d = coached("31")
    blunder(d)
    d.tap("try-again")
    match_id = d.referee.match.id
    d.app.leave_table()
    d.app.routes.resume(match_id)
    d.settle()
    assert isinstance(d.view, FirstGameTable)
    blunder(d)
    assert len(d.referee.record.actions) > 1


def test_a_whole_game_of_the_worst_plays_is_interrupted_three_times():
    d, stops = coached("31"), 0
    while not d.referee.state.outcome:
        state = d.referee.state
        if d.can("keep-it"):
            stops += 1
            d.tap("keep-it")
        elif state.position.dice:
            d.view.choose(drain(advise(state.position, 0)).choices[-1].action)
            d.settle()
        else:
            d.tap("accept" if state.resignation else "throw")
    assert stops == 3 == sum(aid.kind is AidKind.RETRY for aid in d.referee.record.aids)
    assert d.app.settings[GAME_PLAYED]
    d.tap("course")
    assert d.can("next-lesson")


def test_with_no_engine_a_play_is_not_held_up(monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    d = coached("31")
    referee = d.referee
    blunder(d)
    assert len(referee.record.actions) > 1


@pytest.mark.parametrize(
    ("best", "chosen", "term"),
    [
        (({**LIGHT, 13: 4, 9: 1}, {**DARK, 1: 1, 0: 1}), (LIGHT, DARK), "hit"),
        (({**LIGHT, 8: 2, 6: 4, 5: 2}, DARK), ({**LIGHT, 13: 4, 9: 1}, DARK), "made"),
        (({**LIGHT, 13: 4, 8: 4}, DARK), ({**LIGHT, 6: 4, 3: 1}, DARK), "blot"),
    ],
)
def test_a_clue_names_what_the_best_play_has(best, chosen, term):
    assert marked(remarks.clue(board_of(LIGHT, DARK), board_of(*best), board_of(*chosen))).terms == [term]


@pytest.mark.parametrize(("chosen", "seated"), [("Meena", "Meena"), ("Puddle", "Player 1")])
def test_the_coached_game_seats_the_person_who_was_chosen_last(chosen, seated):
    d = Driver(ratio=0.4)
    cricket = d.app.board_games["cricket"].default_setup()
    d.app.library.setups.remember(with_person(cricket, chosen))
    start_coached_game(d.app)
    assert [seat.name for seat in d.referee.record.setup.seats] == [seated, "Puddle"]
