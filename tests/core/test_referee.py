"""The turn, with no scene and no view."""

import itertools

import pytest

from game.catalog import RULES
from game.core.aids import Aid, AidKind
from game.core.dice import Seal
from game.core.dice_sources import SealedDice
from game.core.errors import IllegalAction
from game.core.players import Assistant, ComputerAtTable, Person, ThrowOnTap
from game.core.referee import Referee, new_match
from game.core.scheduler import Jobs
from game.core.state import THROW, Seat, Setup
from game.core.turn import Answer
from tests.core.scripted import ScriptedDice, ScriptedPlayer
from tests.toy import ANN, BOB, ROBOT, RaceRules, race


@pytest.fixture
def kept():
    return []


@pytest.fixture
def referee(kept):
    return Referee(RaceRules(), new_match(race(ANN)), kept.append)


def scripted(*players, dice):
    return Referee(RaceRules(), new_match(race(ANN, BOB)), players=players, dice=dice)


def test_scripted_players_and_dice_play_a_whole_game():
    ann, bob = ScriptedPlayer(THROW, "add", THROW, "add"), ScriptedPlayer(THROW, "add")
    dice = ScriptedDice("6", "1", "4")
    referee = scripted(ann, bob, dice=dice)
    referee.play_on()
    assert referee.record.actions == ("6", "add", "1", "add", "4", "add")
    assert referee.finished and referee.state.result().winners == (0,)
    assert not (ann.left or bob.left or dice.left)


def test_the_dice_are_not_asked_until_the_player_has_chosen_to_throw():
    dice = ScriptedDice("6")
    assert not scripted(ScriptedPlayer(), ScriptedPlayer(THROW), dice=dice).step()
    assert dice.left == ["6"]


def test_a_throw_waits_for_dice_that_are_not_known_yet():
    dice = ScriptedDice()
    referee = scripted(ScriptedPlayer(THROW), ScriptedPlayer(), dice=dice)
    assert not referee.step()
    dice.left.append("2")
    assert referee.step() and referee.record.actions == ("2",)


@pytest.mark.parametrize("action", ["6", "#1", "add"])
def test_a_player_can_choose_neither_the_dice_nor_an_illegal_action(action):
    referee = scripted(ScriptedPlayer(action), ScriptedPlayer(), dice=ScriptedDice("1"))
    with pytest.raises(IllegalAction):
        referee.step()
    assert referee.record.actions == ()


def test_lots_are_drawn_without_asking_anybody():
    setup = Setup("cricket", (ANN, BOB), {"toss": True})
    referee = Referee(RULES["cricket"], new_match(setup), dice=ScriptedDice("#2", "6"))
    referee.play_on()
    assert referee.record.actions == ("#2",) and referee.seat == BOB


def test_every_action_is_kept(referee, kept):
    referee.act("3")
    referee.act("add")
    assert [match.records[0].actions for match in kept] == [("3",), ("3", "add")]


def test_an_action_is_kept_before_it_is_shown(referee, kept):
    seen = []
    referee.watch(lambda before, answer: seen.append((before.face, answer.action, len(kept))))
    referee.act("3")
    assert seen == [(0, "3", 1)]


def test_an_illegal_action_changes_nothing(referee, kept):
    with pytest.raises(IllegalAction):
        referee.act("add")
    assert not kept and referee.state.totals == (0,)


def test_reopening_a_match_gives_the_same_next_throw(referee):
    referee.take(Answer(THROW))
    referee.act("add")
    assert {Referee(RaceRules(), referee.match).next_chance() for _ in range(20)} == {referee.next_chance()}


def test_a_word_cannot_be_added_once_dice_are_thrown(referee):
    referee.add_word("howzat")
    referee.take(Answer(THROW))
    with pytest.raises(IllegalAction):
        referee.add_word("again")
    assert referee.record.seal.word == "howzat"
    assert referee.record.actions == (str(referee.record.seal.throw(1, 1)[0]),)


def test_help_is_noted_once_for_each_decision(referee):
    referee.note_aid(AidKind.HINT)
    referee.note_aid(AidKind.HINT)
    referee.act("3")
    referee.note_aid(AidKind.HINT)
    assert referee.record.aids == (Aid(0, AidKind.HINT), Aid(1, AidKind.HINT))


@pytest.mark.parametrize("text", ["hint", "retry h3f1", "auto", "retry ", " hint", "coach 3", ""])
def test_any_aid_in_a_file_is_written_back_as_it_was(text):
    assert Aid.from_text(2, text).text == text


def test_a_tap_answers_only_the_turn_that_it_was_made_in():
    setup = Setup("backgammon", (Seat("Ann", "ivory"), Seat("Bob", "ebony")), {})
    referee = Referee(RULES["backgammon"], new_match(setup), dice=ScriptedDice("33", "31"))
    referee.player.choose(referee.turn, THROW)
    referee.play_on()
    assert referee.record.actions == ("33",)  # A tie leaves the very same state.


def test_real_dice_are_waited_for_and_a_throw_can_be_withdrawn_until_then():
    referee = Referee(RaceRules(), new_match(race(ANN), real_dice=True))
    referee.player.choose(referee.turn, THROW)
    assert not referee.step()
    referee.player.withdraw()
    assert referee.ask() is None
    referee.player.choose(referee.turn, THROW)
    referee.dice.enter(referee.turn, "5")
    assert referee.step() and referee.record.actions == ("5",)


def test_an_assistant_wraps_people_alone_and_its_help_is_recorded():
    class Adder(Assistant):
        def answer(self, turn):
            return Answer("add", aid=AidKind.AUTO) if turn.state.face else super().answer(turn)

    referee = Referee(RaceRules(), new_match(race(ANN, ROBOT)), dice=ScriptedDice("1", "2"))
    referee.assist(Adder)
    referee.player.choose(referee.turn, THROW)
    referee.play_on()
    assert referee.record.actions == ("1", "add", "2", "add")
    assert referee.record.aids == (Aid(1, AidKind.AUTO),) and referee.people == [0]


def test_at_the_table_the_computer_answers_once_its_job_has_run():
    class Slow(RaceRules):
        def decide(self, state, level):
            yield from range(3)
            return THROW

    jobs = Jobs()
    referee = scripted(ComputerAtTable(Slow(), "casual", jobs, pytest.fail), Person(), dice=ScriptedDice("1"))
    assert not referee.step() and jobs.busy
    jobs.advance(itertools.count().__next__, 10, pytest.fail)
    assert referee.step()


def test_a_computers_throw_can_be_held_for_a_tap():
    referee = Referee(RaceRules(), new_match(race(ROBOT)), dice=ScriptedDice("1", "2"))
    referee.assist(lambda player: ThrowOnTap(player, lambda: True), everybody=True)
    assert not referee.step()
    referee.player.choose(referee.turn, THROW)
    referee.play_on()
    assert referee.record.actions == ("1", "add")


def test_each_game_of_a_match_has_its_own_seal():
    seats = (Seat("A", "red", "casual"), Seat("B", "blue", "casual"))
    match, second = new_match(Setup("cricket", seats, {"plays": 2, "series": 3})), Seal("2" * 64)
    referee = Referee(RULES["cricket"], match, dice=SealedDice(match.records[0].seal, lambda: second))
    referee.play_on()
    referee.next_game()
    assert referee.record.seal == second and not referee.has_thrown


def test_nothing_is_added_to_a_closed_match():
    setup = Setup("backgammon", (Seat("Ann", "ivory"), Seat("Bob", "ebony")), {"mode": "money"})
    referee = Referee(RULES["backgammon"], new_match(setup))
    referee.act("31")
    referee.act(referee.state.actions()[0])
    referee.act("double")
    between = Referee(referee.rules, referee.match)
    between.act("drop")
    for closed, attempt in (
        (referee, lambda: referee.take(Answer("drop"))),
        (referee, lambda: referee.act("drop")),
        (between, between.next_game),
    ):
        closed.close()
        with pytest.raises(IllegalAction, match="has been ended"):
            attempt()


def test_a_closed_match_asks_nobody():
    referee = Referee(RaceRules(), new_match(race(ROBOT)))
    referee.close()
    assert not referee.step()
