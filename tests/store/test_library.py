import contextlib
import json
from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.aids import AidKind
from game.core.errors import BadInput
from game.core.record import Match
from game.core.referee import Referee, new_match
from game.core.settings import Setting
from game.core.thinking import drain
from game.store import index
from game.store.backup import export_all, read_matches
from game.store.restore import import_file
from tests.store.support import Faulty, Killed, everything, history, opened, plays
from tools.trials.benchmark import fill
from tools.trials.games import CLASSIC, CRICKET, MATCH, SERIES, SETUPS, moments, played

VOLUME, THEME = Setting("volume", 5), Setting("theme", "pavilion")


@pytest.fixture
def storage():
    return Faulty()


def part_played(storage, setup=CRICKET, seed=1, actions=9):
    library, steps = opened(storage), list(moments(setup, seed))
    for match in steps[: actions + 1]:
        library.save(match)
    return library, steps[actions], steps[actions + 1 :]


@pytest.mark.parametrize("setup", SETUPS)
def test_every_moment_comes_back_after_a_restart(storage, setup):
    library = opened(storage)
    steps = list(moments(setup, 3))
    for match in steps[:-1][:60]:
        library.save(match)
        again = opened(storage)
        assert [summary.id for summary in again.unfinished(setup.game)] == [match.id]
        assert again.load(match.id) == match
    library.save(steps[-1])
    again = opened(storage)
    assert not again.unfinished(setup.game)
    assert everything(again) == {match.id: steps[-1]}
    assert not again.take_messages()
    assert again.trouble is None
    assert sum(key.startswith("game.") for key in storage.values) == len(steps[-1].records)


def test_the_word_the_draft_and_the_aids_are_kept(storage):
    referee = Referee(RULES["backgammon"], new_match(CLASSIC), opened(storage).save)
    referee.add_word("நிலா \ud83c")
    referee.act(referee.next_chance())
    referee.note_aid(AidKind.RETRY, "throw")
    referee.keep_draft("13/8")
    assert opened(storage).load(referee.match.id) == referee.match


def test_a_reload_gives_the_same_next_throw(storage):
    referee = Referee(RULES["cricket"], new_match(SERIES), opened(storage).save)
    referee.add_word("pavilion")
    for _ in range(3):
        throw = referee.next_chance()
        assert Referee(referee.rules, opened(storage).load(referee.match.id)).next_chance() == throw
        referee.act(throw)
        referee.act(referee.state.actions()[0])


def test_starting_another_match_discards_none(storage):
    _, first, later = part_played(storage, seed=1)
    _, second, _ = part_played(storage, seed=2)
    library, other, _ = part_played(storage, CLASSIC, seed=3)
    assert [summary.id for summary in library.unfinished("cricket")] == [second.id, first.id]
    library.save(later[0])
    assert [summary.id for summary in library.unfinished()] == [first.id, other.id, second.id]


def test_a_closed_session_goes_to_whoever_is_ahead(storage):
    money = replace(CLASSIC, options={"mode": "money", "score": (1, 4)})
    library = opened(storage)
    Referee(RULES["backgammon"], new_match(money), library.save).close()
    (summary,) = history(library)
    assert (summary.result.winners, summary.result.line) == ((1,), "Bob finished ahead, 4–1")


def test_a_kill_between_any_two_writes_loses_nothing_confirmed(monkeypatch):
    monkeypatch.setattr(index, "PAGE_SIZE", 1)
    brief = {"plays": 1, "failed_starts_count": True}
    setups = replace(CRICKET, options=brief), replace(CRICKET, options=brief | {"series": 3})
    steps = [match for seed, setup in enumerate(setups) for match in moments(setup, seed)]
    for changes in range(10_000):
        storage, confirmed, attempt = Faulty(), {}, None
        storage.changes_left = changes
        with contextlib.suppress(Killed):
            library = opened(storage)
            for attempt in steps:
                library.save(attempt)
                confirmed[attempt.id] = attempt
            break
        storage.changes_left = None
        library = opened(storage)
        assert len(library.recent()) == len(history(library))
        assert everything(library) in (confirmed, confirmed | {attempt.id: attempt})
        assert not library.take_messages()
    assert changes > 2 * len(steps)


def test_a_damaged_save_is_set_aside_and_its_last_good_copy_opens(storage):
    _, match, later = part_played(storage)
    key = f"game.{match.id}.1"
    for damage in (storage.values[key].replace('"Ann"', '"Anne"'), "", storage.values[key][:50]):
        storage.values[key] = damage
        library = opened(storage)
        assert library.load(match.id) == match
        (message,) = library.take_messages()
        assert "last good copy" in message
        assert not opened(storage).take_messages()
    library.save(later[-1])
    assert len({text for name, text in storage.values.items() if name.startswith("damaged.")}) == 3


def test_damage_with_nowhere_to_go_is_never_overwritten(storage):
    _, match, later = part_played(storage)
    storage.values[f"game.{match.id}.1"] = "rubbish"
    storage.refusing = ("write",)
    library = opened(storage)
    assert library.load(match.id) == match
    storage.refusing = ()
    library.save(later[0])
    assert "rubbish" in storage.values.values()
    assert opened(storage).load(match.id) == later[0]


def test_a_match_opens_without_the_one_game_that_was_lost(storage):
    match = played(SERIES, 1, opened(storage).save)
    storage.values[f"game.{match.id}.2"] = "{}"
    library = opened(storage)
    assert library.load(match.id).records == (match.records[0], *match.records[2:])
    assert "set aside" in library.take_messages()[0]


@pytest.mark.parametrize(
    "lost", [("index",), ("index", "index.spare"), ("page.1",), ("index", "index.spare", "page.1")]
)
@pytest.mark.parametrize("how", ["damaged", "deleted"])
def test_the_index_is_made_again_from_the_games(storage, lost, how):
    fill(opened(storage), [played(CRICKET, 0)], 45)
    library, match, _ = part_played(storage)
    before, used = history(library), library.room.used
    for key in lost:
        storage.values[key] = "[]"
        if how == "deleted":
            del storage.values[key]
    library = opened(storage)
    assert [summary.id for summary in library.unfinished()] == [match.id]
    assert history(library) == before
    assert library.room.used == used


@pytest.mark.parametrize("key", ["game", "index", "settings", "page", "note"])
def test_what_a_newer_version_saved_is_left_alone(storage, key):
    played(CRICKET, 7, opened(storage).save)
    library, match, later = part_played(storage)
    library.settings[VOLUME] = 1
    library.notes.write("puzzles", {})
    for name in [name for name in storage.values if name.startswith(key)]:
        storage.values[name] = json.dumps(json.loads(storage.values[name]) | {"version": 2, "data": 1})
    newer = {name: text for name, text in storage.values.items() if name.startswith(key)}
    library = opened(storage)
    for moment in later:
        library.save(moment)
    library.settings[VOLUME] = 2
    library.notes.write("puzzles", {"a": 1})
    history(library)
    assert newer.items() <= storage.values.items()
    assert "newer version" in library.take_messages()[0]
    if key == "game":
        with pytest.raises(BadInput, match="newer version"):
            library.load(match.id)


@pytest.mark.parametrize("refusing", [("write", "delete"), ("read", "write", "delete", "keys")])
def test_play_goes_on_without_storage_and_can_be_exported(storage, refusing):
    storage.refusing = refusing
    library = opened(storage)
    done = played(SERIES, 1, library.save)
    match = list(moments(CLASSIC, 2))[5]
    library.save(match)
    assert library.trouble.startswith("Cannot")
    assert everything(library) == {done.id: done, match.id: match}
    assert read_matches(export_all(library)) == [done, match]
    assert not library.take_messages()


def test_what_could_not_be_written_is_written_once_there_is_room(storage):
    library, _, later = part_played(storage)
    storage.refusing = ("write",)
    for moment in later:
        library.save(moment)
    storage.refusing = ()
    other = next(moments(CLASSIC, 2))
    library.save(other)
    assert library.trouble is None
    assert everything(opened(storage)) == {other.id: other, moment.id: moment}


def test_a_late_write_never_replaces_what_another_window_stored(storage):
    library, match, later = part_played(storage)
    storage.refusing = ("write",)
    library.save(later[0])
    storage.refusing = ()
    opened(storage).save(later[5])
    library.save(later[1])
    assert opened(storage).load(match.id) == later[5]
    assert "Another window" in library.trouble


def test_a_window_that_is_behind_overwrites_nothing(storage):
    stale, match, later = part_played(storage, SERIES)
    opened(storage).save(later[-3])
    stale.save(later[0])
    assert everything(opened(storage)) == {match.id: later[-3]}
    assert "another window" in stale.trouble
    assert stale.load(match.id) == later[-3]
    assert stale.trouble is None


def test_two_windows_that_play_differently_both_keep_their_play(storage):
    first = opened(storage)
    match = next(m for m in moments(MATCH, 1) if len(m.records[0].replay(RULES["backgammon"]).actions()) > 2)
    first.save(match)
    second = opened(storage)
    referees = [
        Referee(RULES["backgammon"], window.load(match.id), window.save) for window in (first, second)
    ]
    for choice, referee in enumerate(referees):
        referee.act(referee.state.actions()[choice])
    for referee in referees:
        referee.act(referee.next_chance())
    assert plays(everything(opened(storage)).values()) == plays(referee.match for referee in referees)
    assert "Both versions are kept" in second.take_messages()[0]


def test_two_windows_keep_each_others_matches_and_settings(storage):
    first, second = opened(storage), opened(storage)
    for one, other in zip(moments(SERIES, 1), moments(CLASSIC, 2), strict=False):
        first.save(one)
        second.save(other)
    first.settings[VOLUME] = 1
    second.settings[THEME] = "club"
    library = opened(storage)
    assert {summary.id for summary in library.recent()} == {one.id, other.id}
    assert (library.settings[VOLUME], library.settings[THEME]) == (1, "club")


def test_the_budget_warns_then_holds_and_drops_nothing():
    storage = Faulty(budget=60_000)
    library, troubles, matches = opened(storage), [], []
    for seed in range(100):
        _, first_action, *_, last = moments(CRICKET, seed)
        library.save(first_action)
        library.save(last)
        matches.append(last)
        troubles.append(library.trouble)
        assert sum(len(key) + len(text) for key, text in storage.values.items()) <= storage.budget
    assert [trouble and "nearly" in trouble for trouble in dict.fromkeys(troubles)] == [None, True, False]
    assert read_matches(export_all(library)) == matches
    for match in matches[:60]:
        drain(library.wastebasket.deleting([match.id]))
    assert library.trouble is None
    assert list(everything(opened(storage)).values()) == matches[:59:-1]


def test_a_backup_is_suggested_now_and_then_where_storage_may_be_dropped():
    for budget in (None, 10**6):
        library = opened(Faulty(budget))
        due = [library.save(played(CRICKET, seed)) or library.room.backup_due for seed in range(25)]
        assert due == [False] * 24 + [bool(budget)]
        library.room.backed_up()
        assert not library.room.backup_due


def test_starting_saving_and_listing_ask_no_more_of_storage_as_history_grows():
    def work(matches):
        storage = Faulty()
        fill(opened(storage), [played(CRICKET, 0)], matches)
        storage.calls = storage.characters = 0
        library = opened(storage)
        played(SERIES, 1, library.save)
        library.recent()
        return storage.calls, storage.characters

    (calls, characters), (more_calls, more_characters) = work(90), work(890)
    assert more_calls == calls
    assert more_characters < 1.01 * characters


def test_another_programs_match_is_filed_once(storage):
    library = opened(storage)
    records = tuple(replace(record, seal=None) for record in list(moments(MATCH, 1))[20].records)
    first, second = drain(library.adding(Match(records))), drain(library.adding(Match(records)))
    assert first == second
    assert [summary.id for summary in history(library)] == [first]
    assert not library.unfinished()


def test_ratings_stay_with_a_match_as_it_goes_on(storage):
    library, match, later = part_played(storage, SERIES)
    library.rate(match.id, [6.126, float("nan")])
    library.save(later[-1])
    assert history(opened(storage))[0].ratings == (6.13, None)
    library.rate(match.id, [4, 5])
    other = opened()
    import_file(other, export_all(library))
    assert history(opened(storage))[0].ratings == history(other)[0].ratings == (4, 5)


def test_the_last_setup_and_notes_are_remembered(storage):
    library = opened(storage)
    assert library.setups.last("backgammon") is library.notes.read("puzzles") is None
    setup = replace(MATCH, options={**MATCH.options, "score": (1, 0)})
    library.setups.remember(setup)
    library.notes.write("puzzles", {"a": [1.5, None]})
    again = opened(storage)
    assert (again.setups.last("backgammon"), again.notes.read("puzzles")) == (setup, {"a": [1.5, None]})


def test_deleting_one_match_and_then_everything(storage):
    library, unfinished, _ = part_played(storage)
    kept, gone = played(SERIES, 2, library.save), played(SERIES, 3, library.save)
    library.settings[VOLUME] = 1
    library.notes.write("puzzles", [])
    drain(library.wastebasket.deleting([gone.id]))
    drain(library.wastebasket.deleting([unfinished.id]))
    assert everything(opened(storage)) == {kept.id: kept}
    assert not [text for text in map(str, storage.values.items()) if gone.id in text or unfinished.id in text]
    drain(library.wastebasket.deleting_everything())
    assert (history(library), library.room.used) == ([], 0)
    assert {key.partition(".")[0] for key in storage.values} <= {"settings", "index"}
