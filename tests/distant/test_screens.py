"""Distant play as players meet it."""

from dataclasses import replace

import pytest

from game.backgammon.practice.page import PracticePage
from game.backgammon.rules.board import OPENING
from game.core.state import Phase, Seat
from game.cricket.rules.options import CricketOptions
from game.distant import packets
from game.distant.invitation import Invitation
from game.distant.minutes import MinuteEntry, Topic
from game.distant.relays import OWN_RELAYS, mark_of
from game.host.base import Invited
from game.store.backup import export_kept
from game.store.restore import import_file
from tests.distant.screens import CRICKET, MONEY, SIZE, THREE, Friends, finish, play
from tools.driver import Driver

NOBODYS = Invitation("0" * 13, mark_of("ws://localhost/in-memory")).code


def test_a_match_survives_a_reload_lands_in_both_histories_and_has_a_rematch():
    host, guest = friends = Friends().seat(CRICKET)
    friends.until(lambda: len(guest.referee.record.actions) > 1, play)
    match_id = guest.referee.match.id
    guest = friends.reload(guest)
    guest.tap("continue:cricket", settle=False)
    finish(friends)
    for d in friends:
        assert [(s.id, s.result.finished) for s in d.app.library.recent()] == [(match_id, True)]
    guest.tap("check-the-dice")
    guest.tap("check")
    assert "The dice were fair" in guest.words and "devices sealed" in guest.words
    guest.tap("see-each-throw")
    assert "=" in guest.words and "≠" not in guest.words
    guest.tap("back")
    guest.tap("back")

    host.tap("rematch")
    host.tap("throw")
    friends.wait(2)
    assert "Ann would like a rematch." in guest.host.announced and "Waiting for Player 2" in host.words
    guest.tap("rematch", settle=False)
    finish(friends)
    friends.wait(1)
    guest.tap("menu")
    friends.wait(1)
    assert len(guest.app.library.recent()) == 2 and guest.app.library.distant.names() == []
    host.tap("rematch")
    assert "Away: Player 2" in host.words


def test_nothing_is_dialled_until_the_relay_has_been_named():
    host, guest = friends = Friends()
    for control in ("change:cricket", "seat-2:friend", "invite"):
        host.tap(control)
    guest.send(Invited(NOBODYS))
    friends.wait(2)
    assert friends.dialled == [] and "localhost" in host.words and "localhost" in guest.words


def test_one_seat_always_stays_here():
    d = Driver(SIZE)
    for control in ("change:backgammon", "seat-2:friend", "seat-1:friend"):
        d.tap(control)
    assert [d.controls[f"seat-{n}:friend"].offer.chosen for n in (1, 2)] == [True, False]
    d.tap("seat-1:person")
    assert d.can("play") and not d.can("invite")


def test_a_device_may_hold_several_seats():
    _, guest = friends = Friends()
    friends.knock(guest, friends.invite(THREE, seats=(2, 3)))
    guest.tap("how-many:more")
    guest.tap("sit-down", settle=False)
    friends.wait(2)
    assert [d.referee.people for d in friends] == [[0], [1, 2]]


def test_each_side_finds_the_lobby_again_after_a_reload():
    host, guest, late = friends = Friends(3)
    code = friends.invite(THREE, seats=(2, 3))
    friends.knock(guest, code)
    guest.tap("sit-down")
    friends.wait(1)
    for d in (host, guest):
        friends.reload(d).tap("go-back")
    assert code in friends.drivers[0].words
    friends.knock(late, code)
    late.tap("sit-down", settle=False)
    friends.wait(3)
    assert [d.referee.people for d in friends] == [[0], [1], [2]]


def test_each_way_of_failing_to_join_names_its_cause():
    _, guest, late = friends = Friends(3)
    code = friends.invite(CRICKET)
    friends.knock(guest, code)
    guest.tap("sit-down", settle=False)
    friends.wait(2)
    friends.knock(late, code)
    assert "This code has been used" in late.words
    late.tap("another-code")
    late.type(code[:-1])
    late.tap("done")
    assert "this has 14" in late.words
    late.tap("cancel")

    friends.knock(late, NOBODYS)
    friends.wait(9, step=1)
    assert "Nobody answers this code" in late.words
    friends.network.broadcast(b"pavilion %d notice" % (packets.VERSION + 1))
    friends.wait(1)
    assert "a newer version" in late.words
    late.link.connected = False
    friends.wait(1)
    assert "No answer from the relay: localhost" in late.words


def test_a_code_for_another_relay_leads_to_the_list():
    (d,) = Friends(1)
    other = "ws://127.0.0.1:1/mqtt"
    d.send(Invited(Invitation("0" * 13, mark_of(other)).code))
    assert "not in your list" in d.words and not d.can("connect")
    d.tap("relays")
    d.type(other)
    d.tap("done")
    assert d.can("connect") and d.app.settings[OWN_RELAYS] == other


@pytest.mark.parametrize("hints", [False, True])
def test_hints_are_off_unless_all_agree(hints):
    friends = Friends().seat(MONEY, hints)
    friends.until(
        lambda: all(d.referee.state.phase is Phase.MOVE for d in friends),
        lambda d: d.referee.state.chance and play(d),
    )
    mover = friends.drivers[friends.drivers[0].referee.state.turn]
    mover.settle()
    assert mover.can("hint") == hints
    mover.tap("more")
    assert mover.can("tutor") == mover.can("open-in-the-editor") == hints
    mover.tap("scorecard")
    assert not mover.can("review")
    mover.open(PracticePage(mover.app, mover.app.library))
    mover.tap("tab:yours")
    mover.tap("review-the-last-match")
    assert "This game is not over yet." in mover.words and not mover.can("review")


def test_a_phrase_is_shown_and_an_ended_match_ends_for_both():
    host, guest = friends = Friends().seat(CRICKET)
    host.tap("friends")
    host.tap("say:good-luck")
    friends.wait(1)
    assert "Ann: Good luck!" in guest.host.announced
    for control in ("friends", "end-the-match", "confirm"):
        host.tap(control)
    friends.wait(3)
    assert host.referee.match.closed and guest.referee.match.closed
    assert "Ann has ended the match." in guest.host.announced


def test_the_seat_of_somebody_who_has_left_can_go_to_the_computer():
    host, guest = friends = Friends().seat(CRICKET)
    guest.app.leave_table()
    host.tap("throw")
    friends.until(lambda: host.can("what-now"))
    assert "Waiting for Player 2" in host.words
    for control in ("what-now", "replace:1", "confirm"):
        host.tap(control)
    friends.until(lambda: host.can("rematch"), play)
    host.tap("check-the-dice")
    assert "given to the computer" in host.words
    guest.tap("continue:cricket")
    friends.wait(5)
    assert "gone on without you" in guest.words and guest.referee.match.closed
    guest.app.sitting.rematch()
    assert guest.referee.match.id == host.referee.match.id


def test_it_says_so_while_the_relay_is_down_and_blames_nobody():
    host, _ = friends = Friends().seat(CRICKET)
    host.link.connected = False
    host.tap("throw")
    friends.wait(12, step=1)
    assert "Connecting…" in host.words and not host.can("throw") and not host.can("what-now")
    host.link.connected = True
    friends.until(lambda: host.referee.has_thrown)


def test_a_foul_is_named():
    host, guest = friends = Friends().seat(CRICKET)
    guest.app.sitting.table.post.say(MinuteEntry(Topic.CHOOSE, (0, 0, 0), "throw"))
    friends.wait(1)
    assert "Player 2: that device played out of turn." in host.words and host.can("replace:1")


def test_a_second_window_takes_the_table_over_and_nobody_is_accused():
    host, guest = friends = Friends().seat(CRICKET)
    second = friends.second_window(host)
    second.tap("continue:cricket")
    friends.wait(2)
    assert host.app.sitting is None and "another window" in host.host.announced[-1]
    friends.drivers.remove(host)
    finish(friends)
    assert not guest.app.sitting.table.post.fouls


def test_two_windows_of_one_browser_can_play_each_other():
    friends = Friends(1)
    friends.second_window(friends.drivers[0])
    _, guest = friends.seat(CRICKET)
    guest = friends.reload(guest)
    guest.tap("continue:cricket")
    guest.tap("seat:2")
    friends.until(lambda: guest.referee.has_thrown, play)
    assert [(d.referee.people, d.app.library.trouble) for d in friends] == [([0], None), ([1], None)]


def test_a_copy_on_another_device_can_only_be_ended():
    host, _ = Friends().seat(CRICKET)
    d = Driver(SIZE)
    import_file(d.app.library, export_kept(host.app.library, host.referee.match))
    d.app.routes.resume(host.referee.match.id)
    assert d.app.sitting is None
    d.tap("end-the-match")
    assert d.app.library.unfinished() == []


def test_a_window_that_slept_in_the_lobby_wipes_out_nothing():
    host, guest = friends = Friends()
    code = friends.invite(CRICKET)
    sleeper = friends.second_window(host)
    sleeper.tap("go-back")
    friends.drivers.remove(sleeper)
    friends.knock(guest, code)
    guest.tap("sit-down", settle=False)
    friends.until(lambda: guest.app.sitting and guest.referee.has_thrown, play)
    for _ in range(20):
        sleeper.frame(0.25)
    assert sleeper.app.sitting is None and "another window" in " ".join(sleeper.host.announced)
    finish(friends)
    assert not guest.app.sitting.table.post.fouls


def test_a_guests_link_leads_back_to_their_match():
    host, guest = friends = Friends()
    code = friends.invite(CRICKET)
    friends.knock(guest, code)
    guest.tap("sit-down", settle=False)
    friends.wait(2)
    guest = friends.reload(guest)
    guest.send(Invited(code))
    guest.tap("continue")
    assert guest.referee.match.id == host.referee.match.id


def test_a_reload_at_the_very_end_loses_neither_the_last_play_nor_the_rematch():
    friends = Friends().seat(CRICKET)
    friends.until(lambda: any(d.referee.finished for d in friends), play)
    first, other = sorted(friends, key=lambda d: not d.referee.finished)
    other.link.coming.clear()
    dialled, first = len(friends.dialled), friends.reload(first)
    friends.wait(2)
    assert not other.referee.finished and len(friends.dialled) == dialled
    first.tap("go-back")
    finish(friends)


def test_a_forced_play_does_not_make_itself_once_the_match_is_being_ended():
    host, guest = friends = Friends().seat(CRICKET)
    host.tap("throw")
    friends.until(lambda: host.referee.has_thrown)
    host.app.sitting.end()
    host.view.skip()
    host.frame(0.01)
    friends.wait(3)
    assert host.referee.match.closed and guest.referee.match.closed
    assert host.referee.record.actions == guest.referee.record.actions
    assert len(host.referee.record.actions) == 1


def test_a_friend_who_comes_back_with_another_version_is_explained():
    host, guest = friends = Friends().seat(CRICKET)
    guest.app.leave_table()
    friends.network.broadcast(b"pavilion %d update" % (packets.VERSION + 1))
    friends.wait(1)
    host.tap("friends")
    assert "a newer version" in host.words


@pytest.mark.parametrize("head_start", [{"score": (4, 0)}, {"board": OPENING, "dice": (6, 6)}])
def test_a_host_cannot_slip_a_head_start_into_the_terms(head_start):
    host, guest = friends = Friends()
    host.app.routes.invite(replace(MONEY, options={"mode": "match", **head_start}), {1})
    host.tap("get-a-code")
    friends.knock(guest, host.top.invitation.code)
    assert not guest.can("sit-down")


def test_a_guest_sees_the_rules_that_change_the_stakes():
    _, guest = friends = Friends()
    friends.knock(guest, friends.invite(replace(MONEY, options={"mode": "money", "jacoby": True})))
    assert "Money session · Jacoby rule" in guest.words and "Beavers" not in guest.words


def test_throw_rests_while_the_toss_waits_for_a_friend():
    host, guest = friends = Friends()
    friends.knock(guest, friends.invite(replace(CRICKET, options=CricketOptions.family(toss=True).stored())))
    guest.tap("sit-down", settle=False)
    friends.drivers.remove(guest)
    friends.wait(2)
    assert "Waiting for Player 2" in host.words and not host.can("throw")


def test_a_guest_is_not_named_in_the_hosts_language():
    host, guest = friends = Friends()
    host.app.routes.invite(replace(CRICKET, seats=(Seat("Ann", "red"), Seat("Oyuncu 2", "blue"))), {1})
    host.tap("get-a-code")
    friends.knock(guest, host.top.invitation.code)
    assert guest.controls["name:1"].offer.label == "Player 2"


@pytest.mark.parametrize("page", ["help", "settings", "scorecard", "friends"])
def test_a_page_over_one_table_holds_up_only_that_players_own_turn(page):
    host, guest, reader = friends = Friends(3).seat(THREE)
    for control in {"help": ("more", "how-to-play"), "friends": (page,)}.get(page, ("more", page)):
        reader.tap(control)
    top = reader.top
    friends.until(lambda: all(d.referee.state.turn == 2 for d in friends), lambda d: d is reader or play(d))
    friends.wait(5)
    assert reader.top is top and reader.host.announced.count("Player 3, it is your turn.") == 1
    assert host.referee.record.actions == guest.referee.record.actions == reader.referee.record.actions
    assert reader.referee.state.turn == 2
    top.close()
    finish(friends)


def test_the_hosts_computer_plays_under_a_page():
    setup = replace(THREE, seats=(Seat("Rex", "white", "casual"), *CRICKET.seats[::-1]))
    host, guest = friends = Friends()
    friends.knock(guest, friends.invite(setup))
    guest.tap("sit-down", settle=False)
    friends.until(lambda: host.app.sitting)
    host.app.routes.settings()
    assert not host.referee.has_thrown
    friends.until(lambda: guest.app.sitting and guest.referee.state.turn == 2, lambda d: d is host or play(d))
    assert host.top is not host.app.scenes.scene


def test_a_forced_play_of_ones_own_waits_for_the_page_to_close():
    host, _ = friends = Friends().seat(CRICKET)
    host.tap("throw", settle=False)
    friends.until(lambda: host.referee.has_thrown)
    host.app.routes.settings()
    friends.wait(5)
    assert len(host.referee.record.actions) == 1 and len(host.referee.state.actions()) == 1


def test_a_result_stays_until_it_has_been_seen_and_dials_nobody():
    host, _ = friends = Friends().seat(CRICKET)
    finish(friends)
    line, dialled = host.referee.state.result().line, len(friends.dialled)
    for _ in range(2):
        host = friends.reload(host)
        friends.wait(1)
        host.tap("not-now")
        assert line in host.words and host.can("scorecard")
    host.tap("rematch")
    assert "Relay: localhost" in host.words and len(friends.dialled) == dialled
    host.tap("not-now")
    host.tap("menu")
    host = friends.reload(host)
    friends.wait(1)
    assert host.app.sitting is None


def test_the_result_of_a_session_that_a_friend_ended_is_shown_after_a_reload():
    host, guest = friends = Friends().seat(MONEY)
    friends.until(
        lambda: guest.referee.state.phase is Phase.MOVE, lambda d: d.referee.state.chance and play(d)
    )
    friends.drivers[guest.referee.state.turn].view.choose("resign:1")
    friends.until(lambda: all(d.can("next-game") for d in friends), play)
    host.tap("end-session")
    friends.wait(3)
    guest = friends.reload(guest)
    friends.wait(1)
    guest.tap("not-now")
    assert "wins!" in guest.words


def test_an_old_result_does_not_lead_back_over_a_rematch_in_another_window():
    host, guest = friends = Friends().seat(CRICKET)
    finish(friends)
    second = friends.second_window(host)
    friends.wait(1)
    for d in (host, guest):
        d.tap("rematch", settle=False)
    friends.wait(1)
    second.tap("go-back")
    assert "This table has closed" in second.words
    friends.drivers.remove(second)
    finish(friends)


def test_the_first_moment_of_dialling_is_no_cause_for_a_warning():
    host, _ = friends = Friends().seat(CRICKET)
    host = friends.reload(host)
    host.tap("continue:cricket", settle=False)
    host.link.connected = False
    friends.wait(0.5)
    assert "Connecting…" not in host.words and host.controls["friends"].offer.icon == "speech"
    friends.wait(2)
    assert "Connecting…" in host.words and host.controls["friends"].offer.icon == "warning"
