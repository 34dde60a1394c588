"""The rest of a match, imagined quickly. The expert and the chances of winning both rest on it.

This is a second, bare statement of the rules, built for speed; a test holds it to the first.
"""

import random
from collections.abc import Sequence

from game.cricket.computer.family_playout import FamilyPlayout
from game.cricket.computer.habits import UNHURRIED, URGES, Habit, nearest_rival, outlook
from game.cricket.rules.board import SQUARES, WICKET
from game.cricket.rules.state import CricketState

_PAIRS = [(a, b) for a in range(1, 7) for b in range(1, 7)]
_SINGLES = [(a, a) for a in range(1, 7)]
# A prime, so that the throws never fall into step with the board.
_THROWS = 4099
_ENDLESS = 10**6


class Throws:
    """Imagined dice, from a generator that has nothing to do with the match's own.

    A throw is looked up by how far the coin has come, not by when. Each is still used only once, but two
    playouts that differ by one pick fall back into step as soon as they share a square, so that far
    fewer are needed to tell the picks apart.
    """

    def __init__(self, state: CricketState, chance: random.Random) -> None:
        self.pool = chance.choices(_PAIRS if state.options.picks_a_die else _SINGLES, k=_THROWS)
        self._chance = chance
        self._players = range(len(state.coins))

    def deal(self) -> list[int]:
        """Where in the pool each seat's throws begin, for one playout."""
        draw = self._chance.random
        return [int(draw() * _THROWS) for _ in self._players]


def playout(
    state: CricketState, habits: Sequence[Habit], horizon: int = _ENDLESS
) -> "Playout | FamilyPlayout":
    """From a state whose throw, if any, has been played. `horizon` cuts short a long card."""
    return FamilyPlayout(state, habits) if state.options.is_family else Playout(state, habits, horizon)


class Playout:
    """For every format but Family."""

    def __init__(self, state: CricketState, habits: Sequence[Habit], horizon: int) -> None:
        self._state = state
        self._picks = [habit != Habit.RANDOM for habit in habits]
        self._plans = [
            _plan(state, seat) if habit == Habit.RACING else None for seat, habit in enumerate(habits)
        ]
        place = state.order.index(state.turn)
        self._order = state.order[place:] + state.order[:place]
        self._left = [0] * len(state.coins)
        for seat in state.order:
            left = state.plays_left(seat)
            self._left[seat] = horizon if left is None else min(left, horizon)
        self._fresh = [max(score, 0) for score in state.pitch]
        self._runs = [max(state.worth(square), 0) for square in range(1, SQUARES + 1)]
        self._open = [square not in state.crossed for square in range(1, SQUARES + 1)]
        self._benched = [seat in state.benched for seat in range(len(state.coins))]
        self._on_board = sum(self._runs)
        self._wipe_at = SQUARES // 2 if state.wipes else _ENDLESS

    def totals(self, pool: Sequence[tuple[int, int]], deal: Sequence[int]) -> list[int]:
        """Each seat's runs at the end."""
        state, options, pitch, size = self._state, self._state.options, self._state.pitch, len(pool)
        totals, lefts, benched = list(state.runs), self._left[:], self._benched[:]
        runs, is_open, on_board = self._runs[:], self._open[:], self._on_board
        crosses, wipe_at = len(state.crossed), self._wipe_at
        # Squares count from 0 here, and go on past 63. A coin that has not started counts down from -1.
        places = [coin - 1 for coin in state.coins]
        playing = True
        while playing and on_board:
            playing = False
            for seat in self._order:
                left = lefts[seat]
                if not left:
                    continue
                playing = True
                if benched[seat]:
                    benched[seat] = False
                    continue
                place, base = places[seat], deal[seat]
                picks, plan = self._picks[seat], self._plans[seat]
                while left:
                    face, other = pool[(base + place) % size]
                    if place >= 0:
                        if face != other and picks:
                            here, there = (place + face) % SQUARES, (place + other) % SQUARES
                            gain: float = runs[there] - runs[here]
                            if plan:
                                rival, urges, prospects = plan
                                urge = urges[(place - places[rival]) % SQUARES]
                                gain += urge[other] - urge[face] + prospects[there] - prospects[here]
                            if gain > 0:
                                face = other
                        place += face
                    elif face != 6 and other != 6:
                        place -= 1
                        if options.failed_starts_count:
                            left -= 1
                        break
                    else:
                        place, face = 0, 6
                        if not options.starting_six_scores:
                            continue
                    left -= 1
                    square = place % SQUARES
                    if is_open[square]:
                        is_open[square] = False
                        totals[seat] += runs[square]
                        on_board -= runs[square]
                        runs[square] = 0
                        crosses += 1
                        if crosses == wipe_at:
                            runs, is_open, crosses = self._fresh[:], [True] * SQUARES, 0
                            on_board = sum(runs)
                        if pitch[square] == WICKET:
                            benched[seat] = options.wicket_costs_turn
                            break
                    if face != 6:
                        break
                places[seat], lefts[seat] = place, left
        return totals


def _plan(state: CricketState, seat: int) -> tuple[int, list[tuple[float, ...]], list[float]]:
    rival = nearest_rival(state, seat)
    return rival, UNHURRIED if rival == seat else URGES, outlook(state, seat)
