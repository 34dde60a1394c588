import random
import re

import pytest

from game.backgammon.rules.board import OPENING
from game.backgammon.rules.plays import Step, after_play
from game.backgammon.tutor import features
from game.backgammon.tutor.reason_words import lesson_for, sentence_for
from game.backgammon.tutor.reasons import board_reasons
from game.backgammon.tutor.words import percent, signed
from game.core.message import listed
from game.core.thinking import drain

from . import brute_force as brute
from .brute_force import board, exposed, mine, their_pips, theirs


def above(board, point):
    return [checker for checker in mine(board) if checker > point]


def spares_near(board, target):
    return len({p for p in mine(board) if 0 < p - target <= 6 and board[p] != 2})


def hit(start, after):
    return theirs(after).count(0) - theirs(start).count(0)


# Every sentence that a reason may be, and what must then hold of the start (s), the better board (b),
# the worse board (w) and the numbers in the sentence.
CLAIMS = {
    r"wins the game": lambda s, b, w: not mine(b),
    r"leaves (\d+) shots? instead of (\d+)": lambda s, b, w, m, n: m == brute.shots(b) < brute.shots(w) == n,
    r"leaves (\d+) shots? instead of (\d+) \(the far home board aside\)": lambda s, b, w, m, n: (
        m == brute.front_shots(b) < brute.front_shots(w) == n
    ),
    r"leaves (\d+) rolls? that would force a blot next turn instead of (\d+)": lambda s, b, w, m, n: (
        m == brute.forced_blots(b) < brute.forced_blots(w) == n
    ),
    r"leaves (\d+) blots? instead of (\d+)": lambda s, b, w, m, n: (
        m == len(exposed(b)) < len(exposed(w)) == n
    ),
    r"hits on the (\d+) point": lambda s, b, w, p: p in theirs(s) and p not in theirs(b) and not hit(s, w),
    r"hits (\d) checkers instead of (\d)": lambda s, b, w, m, n: m == hit(s, b) > hit(s, w) == n,
    r"sends the opponent back (\d+) pips instead of (\d+)": lambda s, b, w, m, n: (
        m == their_pips(b) - their_pips(s) > their_pips(w) - their_pips(s) == n
    ),
    r"! hits on the (\d) point and leaves that checker alone": lambda s, b, w, p: (
        p in theirs(s) and p in theirs(b) and p in exposed(w)
    ),
    r"makes (?:an anchor on )?the (\d+) point": lambda s, b, w, p: max(s[p], w[p]) < 2 <= b[p],
    r"! gives up (?:the anchor on )?the (\d+) point": lambda s, b, w, p: w[p] < 2 <= min(s[p], b[p]),
    r"holds (\d) points in a row instead of (\d)": lambda s, b, w, m, n: (
        m == brute.wall(b) > brute.wall(w) == n
    ),
    r"keeps the opponent on the bar with (\d+) rolls? in 36 instead of (\d+)": lambda s, b, w, m, n: (
        m == brute.dances(b) > brute.dances(w) == n
    ),
    r"runs (\d) back checkers?": lambda s, b, w, n: (
        len(above(s, 16)) - n == len(above(b, 16)) < len(above(w, 16))
    ),
    r"gets the last back checkers? out": lambda s, b, w: above(s, 16) and above(w, 16) and not above(b, 16),
    r"splits the back checkers": lambda s, b, w: [len(set(above(x, 16))) for x in (s, b, w)] == [1, 2, 1],
    r"moves the last checker up from the (\d+) point": lambda s, b, w, p: (
        p == max(mine(s)) == max(mine(w)) > max(mine(b))
    ),
    r"turns the game into a race, (\d+) pips? ahead": lambda s, b, w, n: (
        brute.in_contact(w) and not brute.in_contact(b) and their_pips(b) - sum(mine(b)) == n
    ),
    r"! turns the game into a race, (\d+) pips? behind": lambda s, b, w, n: (
        brute.in_contact(b) and not brute.in_contact(w) and sum(mine(w)) - their_pips(w) == n
    ),
    r"! buries (\d) checkers? on the ([12]) point": lambda s, b, w, n, p: (
        mine(w).count(p) - max(mine(s).count(p), mine(b).count(p)) == n
    ),
    r"! piles (\d+) checkers on the (\d+) point": lambda s, b, w, n, p: w[p] == n > max(s[p], b[p]),
    r"starts the (\d) point": lambda s, b, w, p: (s[p], b[p], w[p]) == (0, 1, 0),
    r"aims (\d) builders at the (\d) point instead of (\d)": lambda s, b, w, m, p, n: (
        m == spares_near(b, p) > spares_near(w, p) == n and p not in mine(b)
    ),
    r"clears the (\d+) point": lambda s, b, w, p: p == max(mine(s)) == max(mine(w)) > max(mine(b)),
    r"bears off (\d) checkers? instead of (\d)": lambda s, b, w, m, n: (
        m == len(mine(s)) - len(mine(b)) > len(mine(s)) - len(mine(w)) == n
    ),
    r"brings (\d) checkers? home instead of (\d)": lambda s, b, w, m, n: (
        m == len(above(s, 6)) - len(above(b, 6)) > len(above(s, 6)) - len(above(w, 6)) == n
    ),
    r"leaves (\d+) pips? to get everybody home instead of (\d+)": lambda s, b, w, m, n: (
        m == sum(p - 6 for p in above(b, 6)) < sum(p - 6 for p in above(w, 6)) == n
    ),
    r"fills the gap on the (\d) point": lambda s, b, w, p: (
        p in mine(b) and p not in mine(s) + mine(w) and above(b, p)
    ),
}
SPELT_OUT = {" no shots": " 0 shots", " a checker": " 1 checker"}
SPELT_OUT |= {"off 1 checker": "off 1 checker instead of 0", "1 checker home": "1 checker home instead of 0"}
SPELT_OUT |= {" a back": " 1 back", " no rolls": " 0 rolls"}


def deed(reason):
    return sentence_for(reason, "").strip(" .")


def claim_of(reason):
    text = ("! " if reason.is_fault else "") + deed(reason)
    for words, figures in SPELT_OUT.items():
        text = text.replace(words, figures)
    ((pattern, match),) = [(p, found) for p in CLAIMS if (found := re.fullmatch(p, text))]
    return pattern, [int(number) for number in match.groups()]


def test_every_kind_of_reason_is_given_and_is_true():
    rng, checked = random.Random(1), dict.fromkeys(CLAIMS, 0)
    pairs = [(start, *rng.sample(results, 2)) for start, results in brute.choices(seed=4, games=60)]
    pairs.append(tuple(board(home, {6: 15}) for home in ({5: 1, 2: 1}, {}, {1: 1})))
    for start, better, worse in pairs:
        for reason in drain(board_reasons(start, better, worse)):
            pattern, numbers = claim_of(reason)
            assert lesson_for(reason) or pattern == "wins the game"
            if checked[pattern] < 25 or not re.search("shots|rolls", pattern):
                checked[pattern] += 1
                assert CLAIMS[pattern](start, better, worse, *numbers), (reason, start, better, worse)
    assert [pattern for pattern, count in checked.items() if not count] == []


def test_shots_agree_with_trying_every_play_of_every_roll():
    for _, results in brute.choices(seed=2, games=2):
        assert drain(features.shots(results[-1])) == brute.shots(results[-1])
        assert drain(features.shots(results[-1], 19)) == brute.front_shots(results[-1])


@pytest.mark.parametrize(
    ("distance", "shots"), [(1, 11), (2, 12), (6, 17), (7, 6), (11, 2), (12, 3), (13, 0)]
)
def test_shots_on_an_open_board_match_the_textbook(distance, shots):
    assert drain(features.shots(board({1 + distance: 1}, {24: 1}))) == shots


def test_a_hit_that_the_higher_die_forbids_is_no_shot():
    # With 6-5 either die can be played but not both, so the 6 must be, and the 5 cannot hit.
    blocked, free = board({6: 1, 12: 2}, {24: 1}), board({6: 1}, {24: 1})
    assert drain(features.shots(blocked)) == brute.shots(blocked) == brute.shots(free) - 2


def texts(start, better, worse):
    results = [after_play(start, tuple(Step(*step) for step in play)) for play in (better, worse)]
    return [deed(reason) for reason in drain(board_reasons(start, *results))]


def test_the_opening_three_one_is_about_the_five_point():
    assert texts(OPENING, [(8, 3), (6, 1)], [(13, 3), (24, 1)])[0] == "makes the 5 point"


def test_nothing_is_said_when_nothing_clear_separates_two_plays():
    race = board({14: 2, 12: 2, 6: 11}, {6: 15})
    assert texts(race, [(14, 2), (14, 1)], [(12, 2), (12, 1)]) == []


def test_figures_never_overstate():
    assert [percent(chance) for chance in (0, 0.002, 0.5, 0.998, 1)] == [
        "0%", "under 1%", "50%", "over 99%", "100%",
    ]  # fmt: skip
    assert [signed(value) for value in (-0.0001, 0.25, -1)] == ["0.000", "+0.250", "−1.000"]
    assert [listed(list(parts)) for parts in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
