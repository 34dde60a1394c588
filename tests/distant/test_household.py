"""A friend elsewhere is in history, and is no member of the household."""

from dataclasses import replace

import pytest

from game.backgammon.tutor.kept_review import review_of
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.report import report_on
from game.core.state import Seat
from game.core.thinking import drain
from game.pages.people.portraits import Portraits
from game.store.backup import export_kept
from game.store.careers import careers, people_here, tallies
from game.store.people import pick_face
from game.store.renaming import renaming
from game.store.restore import import_file
from tests.distant.screens import CRICKET, MONEY, Friends, finish, play


def household(d):
    library = d.app.library
    history = drain(library.history())
    table = {name for name, _ in drain(library.honours.reading()).table}
    assert table == people_here(history, library.rules) == set(drain(careers(history, library.rules)))
    return table


def with_guest(name):
    _, guest = friends = Friends()
    guest.app.library.setups.remember(replace(CRICKET, seats=(Seat("Gus", "red"), Seat(name, "blue"))))
    friends.knock(guest, friends.invite(CRICKET))
    guest.tap("name:1")
    guest.tap("new-player")
    guest.type(name)
    guest.tap("done")
    guest.tap("sit-down", settle=False)
    friends.wait(3)
    return friends


@pytest.fixture
def played():
    """Ann has played a friend called Bob, and then the Bob at home."""
    host, guest = friends = with_guest("Bob")
    finish(friends)
    assert (household(host), household(guest)) == ({"Ann"}, {"Bob"})
    host.app.routes.start(CRICKET)
    host.referee.stop_assisting()
    while host.referee.in_play:
        state = host.referee.state
        host.referee.act(host.referee.next_chance() if state.chance else state.actions()[0])
    host.app.leave_table()
    return host, guest


def test_a_friend_does_not_merge_with_somebody_at_home(played):
    host, _ = played
    library = host.app.library
    history = drain(library.history())
    people = drain(careers(history, library.rules))
    assert {name: games["cricket"].matches for name, games in people.items()} == {"Ann": 2, "Bob": 1}
    rivals = people["Ann"]["cricket"].people
    assert {name: score.played for name, score in rivals.items()} == {"Bob": 1, "Bob (elsewhere)": 1}
    assert set(drain(tallies(history, library.rules))) == {"Ann", "Bob", "Bob (elsewhere)"}
    pick_face(library.notes, "Bob", "lotus")
    assert [Portraits(library.notes).of(summary.seats[1]) == "lotus" for summary in history] == [True, False]
    assert drain(renaming(library, "Bob", "Robert")) == 1
    assert [summary.seats[1].name for summary in drain(library.history())] == ["Robert", "Bob"]


def test_history_can_be_narrowed_to_a_friend(played):
    host, _ = played
    host.app.routes.history()
    host.settle()
    host.tap("player")
    assert "Bob (elsewhere)" in host.words


def test_a_friends_copy_of_the_match_does_not_change_who_was_at_home():
    host, guest = friends = with_guest("Bob")
    friends.until(lambda: host.referee.has_thrown, play)
    host.app.leave_table()
    friends.drivers.remove(host)
    friends.wait(4)
    guest.app.sitting.end()
    import_file(host.app.library, export_kept(guest.app.library, guest.referee.match))
    (summary,) = drain(host.app.library.history())
    assert summary.result.finished and summary.setup.people == [0]


def test_two_players_of_one_name_each_keep_it_at_home_and_in_the_rematch():
    friends = with_guest("Ann")
    finish(friends)
    for d in friends:
        d.tap("rematch", settle=False)
    friends.wait(1)
    finish(friends)
    names = [[seat.name for seat in d.referee.match.setup.seats] for d in friends]
    assert names == [["Ann", "Ann 2"], ["Ann 2", "Ann"]]
    assert [(len(d.app.library.recent()), household(d)) for d in friends] == [(2, {"Ann"})] * 2


def test_a_game_played_on_from_a_distant_one_is_all_at_home():
    _, guest = Friends().seat(MONEY)
    guest.app.routes.play_on(guest.referee.record.setup)
    guest.settle()
    guest.tap("side-1", settle=False)
    assert guest.referee.match.setup.seats[0] == Seat("Player", "ivory")


def test_ones_own_blunders_reach_practice_and_the_friends_do_not():
    host, guest = friends = Friends().seat(MONEY)
    friends.until(lambda: len(guest.referee.record.actions) > 24, play)
    host.app.sitting.end()
    friends.wait(3)
    found = 0
    for seat, d in enumerate(friends):
        kept = review_of(d.app.library, d.referee.match)
        drain(kept.completing())
        own = {blunder[1] for blunder in drain(report_on(kept.review)).blunders(seat)}
        assert kept.own == [seat] and {puzzle.played for puzzle in Puzzles(d.app.library.notes).all} == own
        found += len(own)
    assert found


def test_a_guests_name_is_offered_at_their_next_table():
    host, guest = friends = Friends()
    for visit in range(2):
        friends.knock(guest, friends.invite(CRICKET))
        if not visit:
            guest.tap("name:1")
            guest.type("Bea")
            guest.tap("done")
            guest.top.close()
            guest.settle()
        assert guest.controls["name:1"].offer.label == "Bea"
        guest.tap("sit-down", settle=False)
        friends.wait(2)
        for d in (host, guest):
            d.app.leave_table()
            d.settle()
