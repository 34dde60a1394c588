"""Two windows, two devices and damage: each match is kept whole, and counted once."""

import time
from dataclasses import replace

import pygame
import pytest

from game.catalog import RULES
from game.core.aids import AidKind
from game.core.referee import Referee
from game.core.thinking import drain
from game.store.backup import export_all, export_kept, export_match, read_matches
from game.store.careers import careers
from game.store.renaming import renaming
from game.store.restore import import_file
from tests.store.support import Faulty, app_with, everything, history, opened, plays
from tools.trials.games import CLASSIC, CRICKET, MATCH, SERIES, moments, played

LONG_SERIES = replace(SERIES, options={"plays": 2, "series": 7})


@pytest.fixture
def clock(monkeypatch):
    now = [1_790_000_000]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def two_endings():
    """A match before its first throw, and the same match finished in two ways."""
    start = next(moments(CRICKET, 1))
    return start, *(replace(played(CRICKET, seed), id=start.id, started=start.started) for seed in (2, 3))


def unstarted(match):
    return replace(match, records=(replace(match.records[0], actions=()),))


def test_backups_that_go_both_ways_keep_two_versions_and_count_the_first_to_finish(clock):
    start, *endings = two_endings()
    devices = opened(), opened()
    for device, ending in zip(devices, endings, strict=True):
        device.save(start)
        clock[0] += 60
        device.save(ending)
    for source in (0, 1) * 3:
        import_file(devices[1 - source], export_all(devices[source]))
    for device in devices:
        listed = history(device)
        assert [summary.version for summary in listed] == [2, 1]
        assert [device.load(summary.id).records for summary in listed] == [e.records for e in endings[::-1]]
        assert drain(careers(listed, RULES))["Ann"]["cricket"].matches == 1


def test_a_version_that_arrives_under_its_other_id_is_not_kept_again():
    _, first, second = two_endings()
    laptop, tablet = opened(), opened()
    laptop.save(first)
    (other_id,) = import_file(laptop, export_match(second, RULES["cricket"])).ids
    import_file(tablet, export_kept(laptop, laptop.load(other_id)))
    assert import_file(tablet, export_match(second, RULES["cricket"])).already == 1


@pytest.mark.parametrize("lost", [[1], [2], [1, 2], [2, 3]])
@pytest.mark.parametrize("how", ["damaged", "deleted"])
def test_a_backup_has_the_games_after_lost_ones_and_a_good_one_fills_the_gap(lost, how):
    library = opened(storage := Faulty())
    match = played(LONG_SERIES, 1, library.save)
    good = export_all(library)
    for number in lost:
        storage.values[f"game.{match.id}.{number}"] = "{}"
        if how == "deleted":
            del storage.values[f"game.{match.id}.{number}"]
    library = opened(storage)
    holed = export_all(library)
    left = tuple(record for number, record in enumerate(match.records, 1) if number not in lost)
    assert [each.records for each in read_matches(holed)] == [left]
    assert library.take_messages()
    assert import_file(library, good).updated == 1
    assert import_file(library, holed).already == 1
    library = opened(storage)
    assert everything(library) == {match.id: match}
    assert [summary.games for summary in history(library)] == [len(match.records)]
    assert not library.take_messages()


def test_an_older_backup_fills_a_gap_and_leaves_the_later_games():
    library = opened(storage := Faulty())
    steps = list(moments(LONG_SERIES, 1))
    library.save(steps[-1])
    storage.values[f"game.{steps[0].id}.2"] = "{}"
    two_games = [match for match in steps if len(match.records) == 2][-1]
    library = opened(storage)
    assert import_file(library, export_match(two_games, RULES["cricket"])).updated == 1
    assert everything(library) == {steps[0].id: steps[-1]}


def test_a_rename_outlasts_another_windows_moves_and_a_later_export():
    steps, playing = list(moments(SERIES, 1)), opened(storage := Faulty())
    playing.save(steps[3])
    drain(renaming(opened(storage), "Bob", "Robert"))
    playing.save(steps[4])
    import_file(playing, export_match(steps[-1], RULES["cricket"]))
    assert "Bob" not in repr([everything(opened(storage)), history(opened(storage))])
    assert history(playing)[0].result.finished


def two_referees(**options):
    storage = Faulty()
    steps = moments(replace(CLASSIC, options=CLASSIC.options | options), 1)
    match = next(m for m in steps if m.records[0].replay(RULES["backgammon"]).actions())
    opened(storage).save(match)
    windows = opened(storage), opened(storage)
    return storage, windows[1], *(Referee(RULES["backgammon"], w.load(match.id), w.save) for w in windows)


def test_a_touch_move_half_turn_is_not_overwritten_by_another_window():
    storage, window, first, second = two_referees(touch_move=True)
    first.keep_draft("m5")
    second.keep_draft("h3")
    assert "another window" in window.trouble
    assert everything(opened(storage)) == {first.match.id: first.match}
    second.act(second.state.actions()[0])
    assert plays(everything(opened(storage)).values()) == plays([first.match, second.match])
    assert {summary.version for summary in history(opened(storage))} == {1, 2}


def test_a_touch_move_turn_can_be_carried_on_in_another_window():
    storage, window, first, second = two_referees(touch_move=True)
    first.keep_draft("m5")
    second.keep_draft("m5")
    second.act(second.state.actions()[0])
    assert everything(opened(storage)) == {first.match.id: second.match}
    assert window.trouble is None


def test_an_ordinary_half_turn_gives_way_but_its_hint_is_remembered():
    storage, _, first, second = two_referees()
    first.note_aid(AidKind.HINT)
    first.keep_draft("m5")
    second.act(second.state.actions()[0])
    (match,) = everything(opened(storage)).values()
    assert match.records == (replace(second.record, aids=first.record.aids),)


def test_history_and_streaks_go_by_the_end_of_a_match_on_every_device(clock):
    games = [played(CRICKET, seed) for seed in range(8)]
    winner = {game.id: game.records[0].replay(RULES["cricket"]).winners for game in games}
    lost = next(game for game in games if winner[game.id] == (1,))
    won = next(game for game in games if winner[game.id] == (0,))
    older, newer = replace(won, started=1_700_000_000), lost
    library = opened()
    for match in (unstarted(older), unstarted(newer), newer, older):
        clock[0] += 60
        library.save(match)
    library.rate(newer.id, [1, 2])
    drain(renaming(library, "Bob", "Robert"))
    import_file(tablet := opened(), export_all(library))
    for device in (library, tablet):
        assert [(s.id, s.date) for s in history(device)] == [(older.id, clock[0]), (newer.id, clock[0] - 60)]
        assert drain(careers(history(device), RULES))["Ann"]["cricket"].streak == 1


def test_a_backup_carries_the_chosen_players_and_those_chosen_here_stand():
    laptop, tablet = opened(), opened()
    laptop.setups.remember(SERIES)
    laptop.setups.remember(CLASSIC)
    tablet.setups.remember(CRICKET)
    import_file(tablet, export_all(laptop))
    assert (tablet.setups.last("cricket"), tablet.setups.last("backgammon")) == (CRICKET, CLASSIC)


def test_your_last_game_is_the_one_that_ended_last(clock):
    older, newer = played(CRICKET, 1), played(replace(CRICKET, seats=CRICKET.seats[::-1]), 2)
    library = opened(storage := Faulty())
    for match in (unstarted(older), unstarted(newer), newer, older):
        clock[0] += 60
        library.save(match)
    driver = app_with(storage=storage)
    driver.tap("more")
    driver.tap("fair-dice")
    assert "Ann v Bob" in driver.words and "Bob v Ann" not in driver.words


@pytest.mark.parametrize("setup", [LONG_SERIES, replace(MATCH, options={"mode": "match", "length": 7})])
def test_a_gap_filled_with_half_a_game_opens_and_is_completed_later(setup):
    steps = list(moments(setup, 1))
    opened(storage := Faulty()).save(match := steps[-1])
    storage.values[f"game.{match.id}.2"] = "{}"
    library, rules = opened(storage), RULES[setup.game]
    import_file(library, export_match([m for m in steps if len(m.records) == 2][2], rules))
    driver = app_with(storage=storage)
    driver.tap("history")
    driver.tap(match.id)
    assert type(driver.top) is type(
        driver.app.board_games[setup.game].scorecard(driver.app, driver.app.library, match)
    )
    assert library.load(match.id).records[2:] == match.records[2:]
    import_file(library, export_match(match, rules))
    assert everything(library) == {match.id: match}


def test_a_restore_says_when_it_brings_another_version():
    _, first, second = two_endings()
    (library := opened()).save(first)
    assert (
        "1 match went differently here"
        in import_file(library, export_match(second, RULES["cricket"])).message
    )
    assert import_file(opened(), export_all(library)).message == "2 matches added."


@pytest.mark.parametrize(
    ("moment", "way_there", "taps"),
    [(-1, None, ["rematch"]), (5, None, []), (-1, [], ["play:cricket"]), (-1, ["change:cricket"], ["play"])],
)
def test_a_window_that_is_come_back_to_takes_up_a_rename(moment, way_there, taps):
    match, storage = list(moments(CRICKET, 1))[moment], Faulty()
    opened(storage).setups.remember(CRICKET)
    d = app_with(match, storage=storage)
    if way_there is None:
        d.app.play(match)
    d.settle()
    for control in way_there or ():
        d.tap(control)
    drain(renaming(opened(storage), "Ann", "Zoe"))
    d.send(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    d.settle()
    assert "Zoe" in d.words and "Ann" not in d.words
    for control in taps:
        d.tap(control)
    assert d.referee.match.setup.seats[0].name == "Zoe"
