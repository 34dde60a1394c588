import random
import re

import pytest

from game.backgammon.formats.ids import read_id
from game.backgammon.rules.board import OPENING, flip
from game.backgammon.rules.plays import Step, after_play
from game.backgammon.tutor import features
from game.backgammon.tutor.reasons.compare import board_reasons, lure
from game.backgammon.tutor.reasons.facts import Fault, Lure, Merit
from game.backgammon.tutor.reasons.words import lesson_for, sentence_for
from game.backgammon.tutor.words import percent, signed
from game.core.thinking import drain

from . import brute_force as brute
from .brute_force import board, exposed, mine, their_pips, theirs


def above(board, point):
    return [checker for checker in mine(board) if checker > point]


def spares_near(board, target):
    return len({p for p in mine(board) if 0 < p - target <= 6 and board[p] != 2})


def hit(start, after):
    return theirs(after).count(0) - theirs(start).count(0)


def lone(board):
    return [point for point in range(1, 25) if board[point] == 1]


def crossed(start, after):
    return sum((p - 1) // 6 for p in mine(start)) - sum((p - 1) // 6 for p in mine(after))


def names_the_blots(b, w, points, shots):
    """Each can be hit, so many rolls do, and the other play risks nothing there or outside the far home."""
    each_can_be = all(w[point] == 1 and brute.shots_at(w, [point]) for point in points)
    return each_can_be and brute.shots_at(w, points) == shots and not brute.shots_at(b, [*range(19), *points])


# Every sentence that a reason may be, and what a player must then see on the start (s), the better board (b)
# and the worse board (w), given the numbers in the sentence. "!" marks one about the worse play.
CLAIMS = {
    "wins the game": lambda s, b, w: not mine(b),
    "hits on the # point": lambda s, b, w, p: p in theirs(s) and p not in theirs(b) and not hit(s, w),
    "hits # checkers": lambda s, b, w, n: hit(s, b) == n and not hit(s, w),
    "hits # checkers instead of #": lambda s, b, w, m, n: m == hit(s, b) > hit(s, w) == n,
    "makes the bigger hit, which costs the opponent # pips instead of #": lambda s, b, w, m, n: (
        m == their_pips(b) - their_pips(s) > their_pips(w) - their_pips(s) == n > 0
    ),
    "is harder to enter against: # rolls in 36 fail, not #": lambda s, b, w, m, n: (
        m == brute.dances(b) > brute.dances(w) == n
    ),
    "leaves # shots? instead of #": lambda s, b, w, m, n: m == brute.shots(b) < brute.shots(w) == n,
    "leaves # shots? instead of # at blots outside the opponent’s home": lambda s, b, w, m, n: (
        0 < m == brute.front_shots(b) < brute.front_shots(w) == n
    ),
    "leaves # blots? instead of #": lambda s, b, w, m, n: m == len(lone(b)) < len(lone(w)) == n,
    "is safer next turn: # rolls? (?:in 36 )?would force a blot, (?:not|instead of) #(?: in 36)?": (
        lambda s, b, w, m, n: m == brute.forced_blots(b) < brute.forced_blots(w) == n
    ),
    "makes the # points?": lambda s, b, w, *ps: all(
        max(s[p], w[p]) < 2 <= b[p] and p > min(theirs(b)) for p in ps
    ),
    "makes the # point, to hold a checker that is hit later": lambda s, b, w, p: (
        max(s[p], w[p]) < 2 <= b[p] and p <= 6 and brute.in_contact(b)
    ),
    "holds # points in a row instead of #": lambda s, b, w, m, n: m == brute.wall(b) > brute.wall(w) == n,
    "starts the # point": lambda s, b, w, p: (s[p], b[p], w[p]) == (0, 1, 0),
    "aims builders at the # point from # places(?: instead of #)?": lambda s, b, w, p, m, n=0: (
        m == spares_near(b, p) > spares_near(w, p) == n and b[p] < 2 and (p <= 6 or min(theirs(b)) < p)
    ),
    "moves a spare from the tall stack on the # point": lambda s, b, w, p: b[p] < s[p] <= w[p] and s[p] >= 5,
    "clears the # point": lambda s, b, w, p: p == max(mine(s)) == max(mine(w)) > max(mine(b)),
    "starts to clear the # point now": lambda s, b, w, p: p == max(mine(s)) and b[p] == 1 < min(s[p], w[p]),
    "makes an anchor on the # point": lambda s, b, w, p: (
        max(s[p], w[p]) < 2 <= b[p] and p > max(17, min(theirs(b)))
    ),
    "gets # checkers? out of the opponent’s home": lambda s, b, w, n: (
        len(above(s, 18)) - n == len(above(b, 18)) < len(above(w, 18))
    ),
    "gets the last # checkers? out of the opponent’s home": lambda s, b, w, n: (
        len(above(s, 18)) == n and above(w, 18) and not above(b, 18)
    ),
    "comes up to the # point, to fight for it": lambda s, b, w, p: (
        p in exposed(b) and p not in mine(s) + mine(w) and len(above(b, p)) < len(above(s, p))
    ),
    "splits the back checkers": lambda s, b, w: (
        len(set(above(s, 18))) == len(set(above(w, 18))) == 1 and b[max(mine(s))] == 1
    ),
    "has its last checker up on the # point, not back on the #": lambda s, b, w, p, q: (
        p == max(mine(b)) < max(mine(w)) == q
    ),
    "steps up to the # point, at the edge of a wall of #": lambda s, b, w, p, n: (
        b[p] > 0 >= max(s[p], w[p]) and max(b[p - n : p]) <= -2 < b[p - n - 1]
    ),
    "stays back on the # point for a shot, being # pips behind": lambda s, b, w, p, n: (
        p == max(mine(b)) > max(mine(w))
        and s[p] > 0
        and brute.in_contact(b)
        and sum(mine(b)) - their_pips(b) == n
    ),
    "turns the game into a race, # pips? ahead": lambda s, b, w, n: (
        brute.in_contact(w) and not brute.in_contact(b) and their_pips(b) - sum(mine(b)) == n
    ),
    "bears off # checkers?(?: instead of #)?": lambda s, b, w, m, n=0: (
        m == len(mine(s)) - len(mine(b)) > len(mine(s)) - len(mine(w)) == n
    ),
    "brings # checkers? home(?: instead of #)?": lambda s, b, w, m, n=0: (
        m == len(above(s, 6)) - len(above(b, 6)) > len(above(s, 6)) - len(above(w, 6)) == n
    ),
    "makes # crossovers?(?: instead of #)?": lambda s, b, w, m, n=0: m == crossed(s, b) > crossed(s, w) == n,
    "leaves # pips? to bring every checker home, instead of #": lambda s, b, w, m, n: (
        m == sum(p - 6 for p in above(b, 6)) < sum(p - 6 for p in above(w, 6)) == n
    ),
    "fills the gap on the # point": lambda s, b, w, p: (
        p in mine(b) and p not in mine(s) + mine(w) and above(b, p)
    ),
    "aims # rolls in 36 at the opponent’s blots(?: instead of #)?": lambda s, b, w, m, n=0: (
        m == brute.shots(flip(b)) > brute.shots(flip(w)) == n and 0 in theirs(b)
    ),
    "has a checker on the # point, where another can join it for an anchor": lambda s, b, w, p: (
        p in exposed(b) and p not in mine(w) and 0 < min(above(b, p)) - p <= 6
    ),
    "covers the blot on the # point": lambda s, b, w, p: s[p] == w[p] == 1 < b[p],
    "keeps a guard back on the # point": lambda s, b, w, p: (
        p in mine(s) and p == max(mine(b)) > max(mine(w)) and min(theirs(b)) <= 6
    ),
    "! moves a spare down to the # point, where it has little left to do": lambda s, b, w, p: (
        p <= 3 and w[p] > max(2, s[p], b[p])
    ),
    "! leaves a blot on the # point, which # rolls? in 36 hits?": lambda s, b, w, p, n: names_the_blots(
        b, w, [p], n
    ),
    "! leaves blots on the # points, and # rolls? in 36 hits? one": lambda s, b, w, *numbers: names_the_blots(
        b, w, numbers[:-1], numbers[-1]
    ),
    "! hits on the # point, but leaves a blot there": lambda s, b, w, p: (
        p in theirs(s) and p in theirs(b) and p in exposed(w)
    ),
    "! puts a blot on the # point, where spares from # places can attack it": lambda s, b, w, p, n: (
        w[p] == 1 and p not in mine(s) + mine(b) and spares_near(flip(w), 25 - p) == n
    ),
    "! gives up the # points?": lambda s, b, w, *ps: all(w[p] < 2 <= min(s[p], b[p]) for p in ps),
    "! gives up the anchor on the # point": lambda s, b, w, p: w[p] < 2 <= min(s[p], b[p]) and p > 17,
    "! buries # checkers? on the # point": lambda s, b, w, n, p: (
        p <= 2 and mine(w).count(p) - n == mine(s).count(p) >= mine(b).count(p)
    ),
    "! piles # checkers on the # point": lambda s, b, w, n, p: w[p] == n > max(s[p], b[p]),
    "! leaves no spare checker on the # point": lambda s, b, w, p: w[p] == 2 < min(s[p], b[p]),
    "! turns the game into a race, # pips? behind": lambda s, b, w, n: (
        brute.in_contact(b) and not brute.in_contact(w) and sum(mine(w)) - their_pips(w) == n
    ),
    "! does hit, but that matters less here": lambda s, b, w: hit(s, w) and not hit(s, b),
    "! leaves fewer shots, but that matters less here": lambda s, b, w: brute.shots(w) < brute.shots(b),
    "! does make the # point, but that matters less here": lambda s, b, w, p: max(s[p], b[p]) < 2 <= w[p],
}
SPELT_OUT = {
    "gets a checker": "gets 1 checker",
    "last checker out": "last 1 checker out",
    "off a checker": "off 1 checker",
    "brings a checker": "brings 1 checker",
    "buries a checker": "buries 1 checker",
    "a crossover": "1 crossover",
    "no roll": "0 roll",
    "1 roll in 36 fails": "1 rolls in 36 fail, not 0",
}
NUMBERS = r"(\d+(?:(?:, | and )\d+)*)"


# The start, the better play's steps, the worse one's, and all that there is to say.
FINER_POINTS = [
    (
        board({19: 1, 7: 2, 6: 3, 5: 2, 4: 3, 3: 2, 2: 2}, {1: 4, 2: 7, 3: 1, 13: 1, 24: 2}),
        [(7, 2), (6, 3)],
        [(19, 2), (17, 3)],
        "keeps a guard back on the 19 point",
    ),
    (
        board(
            {24: 2, 22: 2, 17: 1, 13: 2, 8: 2, 6: 2, 4: 2, 1: 2},
            {4: 2, 5: 3, 6: 3, 7: 2, 10: 2, 13: 1, 22: 1, 25: 1},
        ),
        [(17, 5), (13, 4)],
        [(17, 5), (12, 4)],
        "aims 35 rolls in 36 at the opponent’s blots instead of 29",
    ),
    (
        board({22: 2, 13: 4, 8: 2, 6: 4, 4: 2, 1: 1}, {5: 3, 6: 3, 7: 2, 8: 2, 13: 4, 18: 1}),
        [(6, 2), (4, 3)],
        [(6, 2), (6, 3)],
        "covers the blot on the 1 point",
    ),
    (
        board({24: 2, 12: 1, 8: 1, 3: 4, 2: 4, 1: 3}, {2: 5, 3: 2, 4: 4, 5: 1}),
        [(12, 1), (8, 2)],
        [(12, 1), (11, 2)],
        "brings a checker home",
    ),
]


def played(start, *plays):
    return start, *(after_play(start, tuple(Step(*step) for step in play)) for play in plays)


def deed(reason):
    return sentence_for(reason, "").strip(" .")


def claim_of(reason):
    text = deed(reason) if reason.is_merit else f"! {deed(reason)}"
    for words, figures in SPELT_OUT.items():
        text = text.replace(words, figures)
    ((pattern, match),) = [(p, m) for p in CLAIMS if (m := re.fullmatch(p.replace("#", NUMBERS), text))]
    return pattern, [int(number) for number in re.findall(r"\d+", " ".join(filter(None, match.groups())))]


def test_every_kind_of_reason_is_given_and_is_true():
    rng, checked, whys = random.Random(1), dict.fromkeys(CLAIMS, 0), set()
    pairs = [(start, *rng.sample(results, 2)) for start, results in brute.choices(seed=4, games=22)]
    pairs.append(tuple(board(home, {6: 15}) for home in ({5: 1, 2: 1}, {}, {1: 1})))
    pairs.append(tuple(board({back: 1, 6: 14}, dict.fromkeys(range(4, 9), 3)) for back in (24, 22, 23)))
    pairs += [played(*case[:-1]) for case in FINER_POINTS]
    for number, (start, better, worse) in enumerate(pairs):
        tempting = drain(lure(start, better, worse)) if number % 5 == 0 else None
        for reason in filter(None, [*drain(board_reasons(start, better, worse)), tempting]):
            pattern, numbers = claim_of(reason)
            whys.add(reason.why)
            assert lesson_for(reason) or reason is tempting or pattern == "wins the game"
            if checked[pattern] < 15 or not re.search("shots|rolls", pattern):
                checked[pattern] += 1
                assert CLAIMS[pattern](start, better, worse, *numbers), (reason, start, better, worse)
    assert [pattern for pattern, count in checked.items() if not count] == []
    assert whys == {*Merit, *Fault, *Lure}


def test_shots_agree_with_trying_every_play_of_every_roll():
    for _, results in brute.choices(seed=2, games=2):
        assert drain(features.shots(results[-1])) == brute.shots(results[-1])
        assert drain(features.shots(results[-1], range(19))) == brute.front_shots(results[-1])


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
    return [deed(reason) for reason in drain(board_reasons(*played(start, better, worse)))]


@pytest.mark.parametrize(("start", "better", "worse", "said"), FINER_POINTS)
def test_a_finer_point_is_given_where_nothing_weightier_is(start, better, worse, said):
    assert texts(start, better, worse) == [said]


def test_the_opening_three_one_is_about_the_five_point():
    assert texts(OPENING, [(8, 3), (6, 1)], [(13, 3), (24, 1)])[0] == "makes the 5 point"


def test_a_hit_is_the_reason_when_both_plays_keep_the_same_wall():
    start = read_id("XGID=-BBBBBB---a---C-----cccbc-:0:0:1:41:0:0:0:7:10").board
    said = texts(start, [(14, 4), (10, 1)], [(14, 1), (13, 4)])
    assert said[0] == "hits on the 10 point"
    assert not any("in a row" in text for text in said)


def test_a_play_that_leaves_a_blot_far_back_is_never_said_to_leave_no_shots():
    said = texts(OPENING, [(24, 2), (22, 1)], [(13, 2), (6, 1)])
    assert said[0] == "leaves blots on the 11 and 5 points, and 15 rolls in 36 hit one"
    assert not any("no shots" in text for text in said)


def test_splitting_in_the_opening_gives_up_no_anchor():
    assert not any("anchor" in text for text in texts(OPENING, [(13, 4), (13, 3)], [(24, 4), (13, 3)]))


def test_two_points_are_one_reason():
    assert texts(OPENING, [(8, 1), (8, 1), (6, 1), (6, 1)], [(24, 1), (24, 1), (23, 1), (23, 1)])[0] == (
        "makes the 7 and 5 points"
    )


def test_nothing_is_said_when_nothing_clear_separates_two_plays():
    race = board({16: 2, 12: 2, 6: 11}, {6: 15})
    assert texts(race, [(16, 2), (16, 1)], [(12, 2), (12, 1)]) == []


def test_figures_never_overstate():
    assert [percent(chance) for chance in (0, 0.002, 0.5, 0.998, 1)] == [
        "0%", "under 1%", "50%", "over 99%", "100%",
    ]  # fmt: skip
    assert [signed(value) for value in (-0.0001, 0.25, -1)] == ["0.000", "+0.250", "−1.000"]
