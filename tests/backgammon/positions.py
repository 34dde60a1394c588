"""Boards and games for tests, and a second opinion on what is legal."""

import random
from itertools import permutations

from game.backgammon.definition import RULES
from game.backgammon.rules.board import OPENING, flip, rear_checker
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.core.state import Seat, Setup

SEATS = (Seat("Ann", "ivory"), Seat("Bob", "ebony"))

# The cases that other programs got wrong: an XGID's board, the dice, and every legal play or how many.
CASES = {
    "the higher die": ("-N-----------b------m---A-", (6, 5), {"24/18"}),
    "both dice in the one way that works": ("-M-------A---b-----bk---A-", (6, 5), {"24/18 9/4"}),
    "one of two enters": ("------H-----iE-----bbb---B", (6, 3), {"bar/22"}),
    "from the bar with doubles": ("------L-----jB-----e-----A", (5, 5), 12),
    "stuck on the midpoint": ("------K----BbB-----m------", (1, 1), 17),
    "off with one die or with two": ("--A--A-------------eee----", (4, 2), {"5/1 2/off", "5/off"}),
    "the low die first": ("----AA-------------eee----", (6, 4), {"5/off 4/off", "5/1 4/off"}),
    "a die left over": ("---A---------------eee----", (6, 5), {"3/off"}),
    "a hit on the way off": ("-a---aA------------m------", (6, 1), {"6/5*/off"}),
    "a single game": ("-A-----------------n------", (2, 1), {"1/off"}),
    "a gammon": ("-A-----a-----------n------", (2, 1), {"1/off"}),
    "a backgammon from the home board": ("-A----a------------n------", (2, 1), {"1/off"}),
    "a backgammon from the bar": ("aA-----------------n------", (2, 1), {"1/off"}),
}


def diagram(text):
    return tuple(0 if c == "-" else ord(c) - 64 if c.isupper() else 96 - ord(c) for c in text)


def board(mine, theirs=None):
    """Checkers by point, all in the mover's numbers: 25 is the mover's bar and 0 the opponent's."""
    theirs = {24: 2} if theirs is None else theirs
    return tuple(mine.get(point, 0) - theirs.get(point, 0) for point in range(26))


def game(*actions, **options):
    return after(RULES.start(Setup("backgammon", SEATS, options)), *actions)


def game_at(*actions, **position):
    return after(RULES.start(setup_from(Position(**position), SEATS)), *actions)


def after(state, *actions):
    for action in actions:
        state = state.after(action)
    return state


def generated(seed, count):
    """Boards with dice: from random games, and scattered ones rich in blocks, bars and bear-offs."""
    rng = random.Random(seed)
    played = OPENING
    for index in range(count):
        dice = (rng.randint(1, 6), rng.randint(1, 6))
        if index % 3:
            yield _scattered(rng), dice
            continue
        for _ in range(3):
            results = list(legal_plays(played, (rng.randint(1, 6), rng.randint(1, 6)))) or [played]
            played = rng.choice(results)
            played = flip(played) if rear_checker(played) else OPENING
        yield played, dice


def _scattered(rng):
    slots = [0] * 26
    reach = rng.choice((6, 8, 25))
    for _ in range(rng.choice((1, 2, 3, 6, 15))):
        slots[rng.randint(1, reach)] += 1
    left = 15
    for point in rng.sample([p for p in range(1, 25) if not slots[p]], 9):
        slots[point] = -min(left, rng.choice((1, 2, 2)))
        left += slots[point]
    return tuple(slots)


def results_by_the_book(start, dice):
    """Every legal result, found the slow way and without the game's own generator."""
    ends = []

    def search(slots, left, used):
        ends.append(((len(used), sum(used)), tuple(slots)))
        mine = [point for point in range(1, 26) if slots[point] > 0]
        for point in mine if left else ():
            target, moved = point - left[0], list(slots)
            if slots[25] and point != 25:
                continue
            if target >= 1 and slots[target] <= -2:
                continue
            if target < 1 and (max(mine) > 6 or (target < 0 and point != max(mine))):
                continue
            moved[point] -= 1
            if target >= 1:
                moved[0] -= slots[target] == -1
                moved[target] = max(slots[target], 0) + 1
            search(moved, left[1:], (*used, left[0]))

    for order in set(permutations(dice * 2 if dice[0] == dice[1] else dice)):
        search(start, order, ())
    best = max(worth for worth, _ in ends)
    return {result for worth, result in ends if worth == best}
