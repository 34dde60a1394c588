import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.backgammon.definition import RULES
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor import puzzles
from game.backgammon.tutor.puzzles import NOTE, Puzzles
from game.core.state import THROW
from game.core.storage import MemoryStorage
from game.core.thinking import drain
from game.store.library import Library

SAMPLE = json.loads(Path(__file__).with_name("puzzles-v1.json").read_text(encoding="utf-8"))
NOW, MINUTE, DAY = 1_800_000_000, 60, 86400
BLUNDERS = [
    (Position(dice=(3, 1), max_cube=1), "x3x1"),
    (Position(cube=2, owner=Owner.MOVER, score=(3, 1), length=7, mover=1), "double"),
    (Position(doubled=True, jacoby=True, beavers=True), "drop"),
    (Position(score=(1, 4), length=5), THROW),
]


@pytest.fixture
def library():
    return Library(MemoryStorage(), {RULES.name: RULES})


def test_the_first_format_still_opens_whole(library):
    library.notes.write(NOTE, SAMPLE)
    kept = Puzzles(library.notes)
    assert {(puzzle.position, puzzle.played) for puzzle in kept.all} == set(BLUNDERS)
    assert sorted((p.due - NOW, p.streak, p.misses) for p in kept.all) == [
        (0, 0, 0), (0, 0, 0), (600, 0, 1), (72000, 1, 0),
    ]  # fmt: skip


def test_a_blunder_goes_in_once_whichever_way_the_dice_lay(library):
    assert drain(Puzzles(library.notes).adding(BLUNDERS, NOW)) == 4
    assert (
        drain(Puzzles(library.notes).adding([*BLUNDERS, (replace(BLUNDERS[0][0], dice=(1, 3)), "m3m1")], NOW))
        == 0
    )
    assert len(Puzzles(library.notes).due(NOW)) == 4


def test_right_answers_space_a_puzzle_out_until_it_is_learnt(library):
    drain(Puzzles(library.notes).adding(BLUNDERS[:1], NOW))
    days_asked = []
    for day in range(100):
        kept = Puzzles(library.notes)
        for puzzle in kept.due(NOW + day * DAY):
            days_asked.append(day)
            kept.answer(puzzle, True, NOW + day * DAY)
    assert days_asked == [0, 1, 4, 11, 32]
    assert drain(Puzzles(library.notes).adding(BLUNDERS[:1], NOW)) == 0


def test_a_miss_brings_a_puzzle_back_soon_and_starts_it_again(library):
    kept = Puzzles(library.notes)
    drain(kept.adding(BLUNDERS[:1], NOW))
    kept.answer(kept.answer(kept.all[0], True, NOW), False, NOW + DAY)
    assert not kept.due(NOW + DAY + MINUTE)
    assert [(p.streak, p.misses) for p in Puzzles(library.notes).due(NOW + DAY + 10 * MINUTE)] == [(0, 1)]


def test_a_right_answer_ahead_of_time_earns_nothing(library):
    kept = Puzzles(library.notes)
    drain(kept.adding(BLUNDERS[:1], NOW))
    once = kept.answer(kept.all[0], True, NOW)
    assert kept.answer(once, True, NOW + MINUTE) == once


def test_two_windows_keep_each_others_puzzles_and_answers(library):
    drain(Puzzles(library.notes).adding(BLUNDERS[:2], NOW))
    here, there = Puzzles(library.notes), Puzzles(library.notes)
    first, second = here.all
    drain(there.adding(BLUNDERS[2:], NOW))
    there.answer(first, False, NOW)
    there.remove(second)
    here.answer(second, True, NOW)
    assert here.answer(first, False, NOW).misses == 2
    assert [puzzle.played for puzzle in Puzzles(library.notes).all] == ["x3x1", "drop", THROW]


def test_only_learnt_puzzles_make_room(library, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST", 2)
    kept = Puzzles(library.notes)
    assert drain(kept.adding(BLUNDERS, NOW)) == 2
    while not (first := kept.all[0]).learnt:
        kept.answer(first, True, first.due)
    assert drain(kept.adding(BLUNDERS[2:], NOW)) == 1
    assert {puzzle.played for puzzle in Puzzles(library.notes).all} == {"double", "drop"}


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"options": {"board": [1, 2]}},
        {"options": {"mode": {}}},
        {"options": None},
        {"played": "a6"},
        {"played": "resign:1"},
        {"due": -1},
        {"streak": "3"},
    ],
)
def test_an_entry_that_cannot_be_read_is_kept_as_it_is(library, change):
    key = next(iter(SAMPLE))
    library.notes.write(NOTE, {**SAMPLE, key: SAMPLE[key] | change})
    kept = Puzzles(library.notes)
    assert (len(kept.all), kept.unreadable) == (3, 1)
    kept.remove(kept.all[0])
    assert len(Puzzles(library.notes).all) == 2
    assert library.notes.read(NOTE)[key] == SAMPLE[key] | change
