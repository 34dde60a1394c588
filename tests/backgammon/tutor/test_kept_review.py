import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from game.backgammon.definition import RULES
from game.backgammon.engine import files
from game.backgammon.rules.position import Position
from game.backgammon.tutor import leaks, review
from game.backgammon.tutor.kept_review import rating_as_played, review_of
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.report import report_on
from game.core.record import Match
from game.core.storage import MemoryStorage
from game.core.thinking import drain
from game.store.library import Library

from .brute_force import board
from .cases import CLEAR_TAKE, match_from, short_match

SAMPLE = Path(__file__).parent / "samples" / "review-1.json"
ENDING = Position(board({6: 1, 5: 1}, {1: 3}), (6, 1))
# Ann leaves a checker that she could have borne off, and Bob then fails to double.
MATCH = replace(match_from(ENDING, "e1f6", "21", "a2a1", "21", "d2b1", "21", "a2"), closed=True)


def window(storage):
    return Library(storage, {"backgammon": RULES})


def stored(match=MATCH):
    storage = MemoryStorage()
    window(storage).save(match)
    return storage


def finish(library, match=MATCH):
    kept = review_of(library, match)
    drain(kept.working())
    return kept.review


def figures(finished):
    report = drain(report_on(finished))
    return report.ratings, [(moment.row, moment.cost, moment.best) for moment in report.mistakes]


@pytest.fixture
def asked(monkeypatch):
    """The positions that reviews put to the engine."""
    positions = []
    for name in ("advise", "verdict"):
        real = getattr(review, name)
        monkeypatch.setattr(
            review, name, lambda at, *rest, real=real: positions.append(at) or real(at, *rest)
        )
    return positions


def test_a_review_reopens_with_the_same_figures_and_asks_the_engine_nothing(asked):
    storage = stored()
    first = figures(finish(window(storage)))
    assert asked and first[1]
    asked.clear()
    assert figures(finish(window(storage))) == first
    assert asked == []


def test_nothing_is_a_mistake_a_puzzle_or_a_record_before_its_verdict():
    match = short_match()
    library = window(stored(match))
    kept = review_of(library, match)
    drain(kept.working(until=lambda: kept.is_rated))
    drain(kept.adding_puzzles())
    ratings, mistakes = figures(kept.review)
    assert ratings[0].overall.pr > 30 and ratings[0].overall.blunders == 0
    assert (mistakes, Puzzles(library.notes).all, library.ratings(match.id)) == ([], [], ())


def test_a_window_with_a_rougher_review_leaves_the_finer_one_and_takes_it_up():
    storage = stored()
    slow = review_of(window(storage), MATCH)
    drain(slow.working(until=lambda: slow.is_rated))
    final, before = figures(finish(window(storage))), dict(storage.values)
    assert figures(slow.review) != final
    slow.stop()
    assert storage.values == before
    assert figures(slow.review) == final


def test_a_window_that_is_behind_leaves_the_review_of_the_longer_game():
    storage = stored()
    finish(window(storage))
    before = storage.values[f"review.{MATCH.id}.1"]
    early = replace(MATCH.records[0], actions=MATCH.records[0].actions[:1])
    finish(window(storage), replace(MATCH, records=(early,), closed=False))
    assert storage.values[f"review.{MATCH.id}.1"] == before


def test_another_engines_verdicts_stand_until_this_one_has_its_own(monkeypatch):
    storage = stored()
    old = figures(finish(window(storage)))
    monkeypatch.setattr(files, "_identity", lambda folder: "0badf00d")
    kept = review_of(window(storage), MATCH)
    drain(kept.working(until=lambda: kept.is_rated))
    assert kept.review.met_outdated and figures(kept.review) == old
    drain(kept.working())
    assert kept.review.verdicts == len(kept.review.moments)
    assert not finish(window(storage)).met_outdated


def test_the_engines_identity_follows_each_of_its_files(monkeypatch, tmp_path):
    names, own, seen = (files.NET, files.BEAR_OFF, files.MATCH_EQUITY), files.FOLDER, {files.identity()}
    for changed in names:
        (folder := tmp_path / changed).mkdir()
        for name in names:
            packed = zlib.compress(b"another") if name == changed else (own / name).read_bytes()
            (folder / name).write_bytes(packed)
        monkeypatch.setattr(files, "FOLDER", folder)
        seen.add(files.identity())
    assert len(seen) == 4


@pytest.mark.parametrize(
    "damage",
    [
        {"findings": "?"},
        {"findings": "AAAA"},
        {"findings": 3},
        {"moves": "00000000"},
        {"best": ""},
        {"best": "z9 z9 z9"},
        {"best": "a1 a1 a1"},
        {"best": "drop drop drop"},
        {"version": None},
    ],
)
def test_a_damaged_review_is_made_again_without_a_word(damage):
    storage = stored()
    library = window(storage)
    first, reviews = figures(finish(library)), library.room.reviews
    reviews.write(MATCH.id, 1, reviews.read(MATCH.id, 1) | damage)
    again = finish(library := window(storage))
    assert again.verdicts and figures(again) == first and library.take_messages() == []


def test_a_later_releases_review_is_left_alone():
    library = window(stored())
    for game in (None, 1):
        library.room.reviews.write(MATCH.id, game, {"version": 2})
    finish(library)
    assert [library.room.reviews.read(MATCH.id, game) for game in (None, 1)] == [{"version": 2}] * 2


def test_the_sample_of_version_1_opens(monkeypatch, asked):
    sample, storage = json.loads(SAMPLE.read_text()), MemoryStorage()
    storage.values = sample["storage"]
    monkeypatch.setattr(files, "_identity", lambda folder: sample["engine"])
    library = window(storage)
    match = library.load(library.recent()[0].id)
    losses = leaks.read_digest(library.room.reviews.read(match.id), 0)
    ratings, mistakes = figures(finish(library, match))
    assert [list(mistake) for mistake in mistakes] == sample["mistakes"] != []
    assert [round(rating.overall.pr, 2) for rating in ratings] == sample["prs"]
    assert [topic.key for topic, _ in leaks.biggest_leaks(losses, 3)] == ["opening-play"]
    assert asked == []


def test_a_move_late_in_a_long_session_costs_what_an_early_one_does():
    def steps_for_one_more_game(games):
        record = match_from(CLEAR_TAKE, "drop").records[0]
        match, library = Match((record,) * games), window(MemoryStorage())
        drain(rating_as_played(library, lambda: match))
        longer = replace(match, records=(*match.records, record))
        return sum(1 for _ in rating_as_played(library, lambda: longer))

    steps_for_one_more_game(1)
    assert steps_for_one_more_game(500) == steps_for_one_more_game(2)
