import json
from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.errors import BadInput
from game.core.referee import Referee
from game.core.settings import Setting, stars_setting
from game.core.state import Seat
from game.store.backup import export_all, export_match, export_matches, read_matches
from game.store.restore import import_file, importing
from tests.store.support import Faulty, everything, history, opened, plays
from tools.trials.benchmark import fill
from tools.trials.games import CLASSIC, CRICKET, MATCH, SERIES, SETUPS, moments, played


def exported(match):
    return export_match(match, RULES[match.setup.game])


def test_everything_moves_to_another_device_once():
    laptop, storage = opened(), Faulty()
    for seed, setup in enumerate(SETUPS):
        laptop.save(played(setup, seed))
    laptop.save(list(moments(MATCH, 9))[30])
    tablet, backup = opened(storage), export_all(laptop)
    assert import_file(tablet, backup).message == "5 matches added."
    stored = dict(storage.values)
    assert import_file(tablet, backup).message == "5 matches already here."
    assert storage.values == stored
    assert everything(opened(storage)) == everything(laptop)
    assert history(tablet) == history(laptop)


def test_an_unfinished_game_goes_on_with_the_same_dice_but_does_not_show_its_seed():
    match = next(moments(CLASSIC, 1))
    data, tablet = exported(match), opened()
    assert match.records[0].seal.seed.encode() not in data
    (match_id,) = import_file(tablet, data).ids
    assert [summary.id for summary in tablet.unfinished("backgammon")] == [match_id]
    rules = RULES["backgammon"]
    assert Referee(rules, tablet.load(match_id)).next_chance() == Referee(rules, match).next_chance()


def test_later_play_replaces_earlier_and_never_the_reverse():
    steps, library = list(moments(SERIES, 1)), opened()
    library.save(steps[5])
    assert import_file(library, exported(steps[-1])).updated == 1
    assert import_file(library, exported(steps[9])).already == 1
    assert everything(library) == {steps[0].id: steps[-1]}
    assert not library.unfinished()


def test_a_match_that_went_two_ways_is_kept_twice_and_no_more():
    match, rules = next(moments(CLASSIC, 2)), RULES["backgammon"]
    referees = [Referee(rules, match), Referee(rules, match)]
    for word, referee in zip("ab", referees, strict=True):
        referee.add_word(word)
        referee.act(referee.next_chance())
    library = opened()
    library.save(referees[0].match)
    assert import_file(library, exported(referees[1].match)).added == 1
    referees[1].act((referees[1].state.actions() or [referees[1].next_chance()])[0])
    assert import_file(library, exported(referees[1].match)).updated == 1
    assert plays(everything(library).values()) == plays(referee.match for referee in referees)


def test_one_bad_match_does_not_spoil_a_backup():
    document = json.loads(export_matches([played(CRICKET, seed) for seed in range(3)], RULES))
    document["matches"][2]["games"][0]["actions"][2] = "googly"
    report = import_file(library := opened(), json.dumps(document).encode())
    assert report.message.startswith(
        "2 matches added. 1 match left out as damaged (match 3: game 1: action 3"
    )
    assert len(history(library)) == 2


def test_settings_and_notes_only_fill_gaps():
    volume, theme = Setting("volume", 5), Setting("theme", "pavilion")
    laptop, tablet = opened(), opened()
    laptop.settings[volume], laptop.settings[theme], tablet.settings[volume] = 1, "club", 2
    laptop.notes.write("puzzles", {"due": {"a": 1, "b": 1}})
    tablet.notes.write("puzzles", {"due": {"b": 2, "c": 2}})
    import_file(tablet, export_all(laptop))
    assert (tablet.settings[volume], tablet.settings[theme]) == (2, "club")
    assert tablet.notes.read("puzzles") == {"due": {"a": 1, "b": 2, "c": 2}}


def test_the_better_of_two_results_stands():
    laptop, tablet = opened(), opened()
    lessons = [stars_setting(name) for name in ("hitting", "primes", "race", "anchors")]
    for lesson, theirs, ours in zip(lessons, (3, 1, 2, 99), (1, 3, 0, 2), strict=True):
        laptop.settings[lesson], tablet.settings[lesson] = theirs, ours
    laptop.notes.write("graded-puzzles", {"a": 1, "b": 0, "c": 0})
    tablet.notes.write("graded-puzzles", {"a": 0, "b": 1})
    import_file(tablet, export_all(laptop))
    assert [tablet.settings[lesson] for lesson in lessons] == [3, 3, 2, 2]
    assert tablet.notes.read("graded-puzzles") == {"a": 1, "b": 1, "c": 0}


@pytest.fixture(scope="module")
def large():
    fill(library := opened(), [played(replace(CRICKET, options={"plays": 1}), 0)], 700)
    data = export_all(library)
    assert len(data) > 200_000
    return data


def test_a_large_import_that_is_stopped_can_be_done_again(large):
    storage = Faulty()
    slices = importing(opened(storage), large)
    while len(storage.values) < 100:
        next(slices)
    report = import_file(library := opened(storage), large)
    assert report.added + report.already == len(history(library)) == 700
    assert 0 < report.already < 100


def test_an_import_stops_at_the_budget_and_takes_the_newest(large):
    storage = Faulty(budget=50_000)
    report = import_file(opened(storage), large)
    assert report.added > 20
    assert history(opened(storage))[0].id == read_matches(large)[-1].id
    assert report.added + report.no_room == 700
    assert sum(len(key) + len(text) for key, text in storage.values.items()) <= storage.budget


@pytest.mark.parametrize(
    "again",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: json.dumps(json.loads(data), indent=0).encode(),
        lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).encode(),
    ],
)
def test_a_file_that_an_editor_has_saved_again_reads_the_same(large, again):
    for data in (large, exported(played(CRICKET, 1))):
        assert read_matches(again(data)) == read_matches(data)


def test_a_large_file_that_is_cut_off_is_refused_before_anything_is_stored(large):
    storage = Faulty()
    with pytest.raises(BadInput, match="cut off"):
        import_file(opened(storage), large[:-500])
    assert not storage.values


def test_a_file_cut_anywhere_is_called_cut_off_but_a_stray_comma_is_not():
    data = exported(replace(played(replace(CRICKET, seats=(Seat("é", "red"),)), 1), closed=True)).strip()
    for length in range(1, len(data)):
        with pytest.raises(BadInput, match="cut off"):
            read_matches(data[:length])
    with pytest.raises(BadInput, match="not JSON at line 3"):
        read_matches(data[:-1] + b",}")
