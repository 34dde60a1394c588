from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.state import Phase
from game.cricket.commentary.commentator import Commentator, topics
from game.cricket.commentary.phrases import PHRASES
from game.cricket.rules.board import runs_in
from tests.cricket.matches import W, any_options, at, play, random_balls, start

SCORES = {"wicket": W, "dot": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


@pytest.mark.parametrize(
    ("state", "face", "topic"),
    [
        (at(1, 1, cards=[[6] * 8, []]), "1", "fifty"),
        (at(1, 1, cards=[[6] * 16, []], plays=50), "1", "hundred"),
        (at(1, 1, cards=[[W, W], []]), "2", "hat-trick"),
        (at(1, 1, cards=[[0] * 5, []]), "5", "maiden"),
        (at(1, 1, cards=[[0] * 5, []]), "2", "wicket maiden"),
        (at(1, 1, cards=[[1] + [0] * 5, []]), "5", "dot"),
        (at(1, 1, cards=[[1], [2]]), "4", "lead"),
        (at(1, 1, cards=[[1], [2]]), "3", "level"),
        (at(1, 1, cards=[[], [2]], plays=1), "1", "last-ball win"),
        (at(1, 1, cards=[[], [2]], plays=1), "4", "last-ball tie"),
        (at(1, 1, cards=[[3], [1, 1]], plays=2), "1", "end"),
        (at(1, 1, crossed={3}), "2", "old wicket"),
        (at(7, 1, cards=[[1], []]), "6", "wicket on a six"),
    ],
)
def test_the_news_of_a_play(state, face, topic):
    assert next(topics(state, play(state, face))) == topic


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(1, 6), any_options, st.integers(0, 10**6))
def test_commentary_is_always_true(players, options, seed):
    commentator = Commentator(str(seed))
    for before, after in random_balls(start(players, **options), seed):
        seat = before.turn
        was, card = before.cards[seat], after.cards[seat]
        best_rival = max((runs_in(c) for other, c in enumerate(after.cards) if other != seat), default=0)
        facts = {
            "miss": card == was and not after.coins[seat],
            "start": card == was and after.coins[seat] == 1,
            "fifty": runs_in(was) < 50 <= runs_in(card),
            "lead": runs_in(was) <= best_rival < runs_in(card),
            "level": runs_in(card) == best_rival,
            "maiden": len(card) % 6 == 0 and card[-6:] == (0,) * 6,
            "crossed": after.coins[seat] in before.crossed,
            "off the mark": runs_in(was) == 0 < runs_in(card),
            "card full": len(card) == options["plays"],
            "no runs left": sum(after.runs) == 132,
            "end": after.phase is Phase.OVER,
            **{word: card == (*was, score) for word, score in SCORES.items()},
        }
        for topic in topics(before, after):
            assert topic in PHRASES
            assert facts.get(topic, True), topic
        assert "{" not in commentator.describe(before, after)


def test_commentary_seldom_repeats_within_a_match():
    lines = repeats = 0
    for seed in range(20):
        commentator = Commentator(str(seed))
        said = [commentator.describe(*ball) for ball in random_balls(start(), seed)]
        # A line stands through later tries for a six, and is not said again.
        said = [line for line, _ in groupby(said)]
        lines, repeats = lines + len(said), repeats + len(said) - len(set(said))
    assert repeats / lines < 0.05


@pytest.mark.parametrize("players", [1, 2, 4])
def test_family_commentary_knows_no_extra_throws_and_announces_the_roller(players):
    commentator, said = Commentator(""), []
    for before, after in random_balls(start(players, format="family"), players):
        found = list(topics(before, after))
        assert not {"wicket on a six", "wiped", "lap", "miss", "start"} & set(found)
        assert "free hit" not in found or before.free_hit
        assert "{" not in commentator.describe(before, after)
        said.append(found[0])
    assert said.count("roller") == 2
