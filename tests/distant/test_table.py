"""Honest devices, and what befalls them."""

from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.errors import BadInput, IllegalAction
from game.core.state import THROW
from game.distant.minutes import Topic
from game.distant.saved import read_saved, write_saved
from game.distant.updates import Phrase
from game.store.fairness import check_entries
from game.store.format.backup_file import MatchInFile
from game.store.format.untrusted_json import dumps, loads
from tests.distant.support import CRICKET, MONEY, THREE, actions, alike, choose, party_of, people_at, records
from tools.distant import simulation
from tools.distant.simulation import table_for


def verdict_on(match):
    return check_entries([MatchInFile(match)], RULES)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_every_device_ends_with_the_same_record_over_a_bad_link(seed):
    outcome = simulation.play(seed)
    assert outcome.fault == "" and outcome.throws >= 4


def test_a_play_takes_one_trip_and_a_throw_two():
    party = people_at(CRICKET)
    thrower, other = party.members

    def trips_until_both_have(action):
        count, referee = len(actions(thrower)) + 1, thrower.table.referee
        referee.player.choose(referee.turn, action)
        thrower.frame()
        for trips in range(1, 9):
            party.network.time += 0.051
            for member in party.members:
                member.frame()
            if len(actions(thrower)) == len(actions(other)) == count:
                return trips
        return None

    assert (trips_until_both_have(THROW), trips_until_both_have("p")) == (2, 1)


def test_no_secret_is_revealed_before_the_thrower_has_chosen():
    party = people_at(CRICKET)
    assert not any(b"reveal" in packet for packet in party.network.sent)
    choose(party, THROW)
    assert len(actions(party.members[1])) == 1


def test_a_throw_that_was_chosen_stands_after_a_reload():
    party = people_at(MONEY)
    while party.members[0].table.referee.state.actions() != ["double"]:
        choose(party, next(iter(party.members[0].table.referee.state.actions()), THROW))
    party.members[1 - party.members[0].table.referee.state.turn].link.connected = False
    thrower = choose(party, THROW)
    thrower.reload()
    choose(party, "double")
    for member in party.members:
        member.link.connected = True
    party.wait(5)
    assert actions(thrower)[-1].isdigit() and alike(records(party))


def test_a_device_that_lost_its_match_catches_up_from_the_minutes():
    party = party_of(CRICKET)
    party.until(lambda: party.finished)
    forgetful = party.members[1]
    forgetful.match = None
    forgetful.reload()
    forgetful.frame()
    assert alike(records(party))


def test_it_says_who_is_awaited_and_goes_on_by_itself_days_later():
    party = party_of(THREE)
    party.wait(1)
    here, _, sleeper = party.members
    sleeper.seated = sleeper.link.connected = False
    party.wait(2)
    party.network.time += 3 * 86_400
    party.wait(4)
    assert here.table.waiting_for == [2]
    assert [here.table.post.is_there(device) for device in range(3)] == [True, True, False]
    sleeper.seated = sleeper.link.connected = True
    sleeper.reload()
    party.until(lambda: party.finished)
    assert alike(records(party))


def test_a_seat_is_not_taken_from_somebody_who_is_there():
    with pytest.raises(IllegalAction):
        people_at(CRICKET).members[0].table.replace(1)


@pytest.mark.parametrize(("leaver", "seconds"), [(0, 1), (1, 1.25), (2, 1.5), (0, 1.75), (2, 0)])
def test_the_rest_can_give_a_seat_to_the_computer_though_one_had_heard_more(leaver, seconds):
    party = party_of(THREE, seed=leaver)
    party.wait(seconds)
    gone = party.members.pop(leaver)
    lagging, informed = party.members
    lagging.link.connected = False
    lagging.link.coming.clear()
    for _ in range(4):
        gone.frame()
        party.frame()
    gone.link.connected, lagging.link.connected = False, True
    party.wait(12)
    informed.table.replace(leaver)
    party.wait(4)
    assert not informed.table.referee.finished
    lagging.table.replace(leaver)
    party.until(lambda: party.finished)
    assert alike(records(party)) and not (lagging.table.post.fouls or informed.table.post.fouls)
    assert lagging.table.referee.record.shares[leaver].draws < verdict_on(lagging.match).throws

    gone.link.connected = True
    party.wait(4)
    gone.frame()
    assert gone.table.was_replaced and not lagging.table.was_replaced


def test_one_device_alone_can_finish_against_the_computer():
    party = party_of(CRICKET)
    party.wait(1)
    party.members.pop(0)
    party.wait(12)
    party.members[0].table.replace(0)
    party.until(lambda: party.finished)
    assert party.members[0].table.referee.state.result().finished


@pytest.mark.parametrize("seconds", [2, 2.25, 2.5])
def test_closing_ends_the_match_on_the_same_action_everywhere(seconds):
    party = party_of(MONEY)
    party.wait(seconds)
    party.members[1].table.close()
    party.wait(2)
    assert all(member.match.closed for member in party.members) and alike(records(party))
    assert not any(member.table.post.fouls for member in party.members)


def test_closing_ends_alike_though_one_is_still_at_the_scorecard():
    party = party_of(table_for("cricket", 2, {"plays": 1, "series": 3}))
    keen, slow = party.members

    def stay_at_the_scorecard():
        slow.table.poll()
        slow.table.referee.play_on()

    slow.frame = stay_at_the_scorecard
    party.until(lambda: len(keen.table.referee.match.records) == 2)
    keen.table.close()
    party.wait(3)
    assert slow.match.closed and alike(records(party))


def test_a_match_can_be_closed_when_the_other_never_returns():
    party = people_at(CRICKET)
    party.members.pop()
    party.wait(12)
    party.members[0].table.close()
    assert party.members[0].match.closed


def test_a_rematch_needs_no_new_code_and_has_new_dice():
    party = party_of(CRICKET)
    party.until(lambda: party.finished)
    keen, other = party.members
    first, anchor = keen.match, keen.table.post.minutes[0].said(Topic.COMMIT, 0, 0)
    keen.table.rematch()
    keen.reload()
    party.wait(3)
    assert other.table.want_rematch == [0] and actions(keen) == ()
    other.table.rematch()
    party.until(lambda: party.finished)
    assert keen.match.id == other.match.id != first.id and alike(records(party))
    assert keen.table.referee.record.shares[0].anchor != anchor


def test_phrases_come_through_but_not_in_a_torrent():
    party = people_at(CRICKET)
    for _ in range(10):
        party.members[0].table.cheer(Phrase.HOORAY)
    party.wait(1)
    assert party.members[1].table.post.phrases == [(0, Phrase.HOORAY)]


def test_a_changed_throw_or_secret_fails_the_check():
    party = party_of(CRICKET)
    party.until(lambda: party.finished)
    match = party.members[0].match
    (record,), (first, second) = match.records, match.records[0].shares

    def fault(**changes):
        return verdict_on(replace(match, records=(replace(record, **changes),))).unfair

    assert fault() == ""
    assert "draw 1 " in fault(actions=(str(int(record.actions[0]) % 6 + 1), *record.actions[1:]))
    assert "device 2" in fault(shares=(first, replace(second, last="0" * 64)))
    assert "draw" in fault(shares=(first,))


@pytest.mark.parametrize("damage", [{"secret": "zz"}, {"plan": {}}, {"entries": [[["close", [0], ""]] * 2]}])
def test_a_damaged_save_is_refused(damage):
    saved = loads(dumps(write_saved(party_of(CRICKET).members[0].saved)).encode())
    with pytest.raises(BadInput):
        read_saved(saved | damage)
