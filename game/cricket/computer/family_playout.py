"""The rest of a Family match, imagined quickly. A test holds it to the rules."""

from collections.abc import Sequence
from itertools import permutations

from game.cricket.computer.habits import FAMILY_PIPS, Habit, nearest_rival, outlook
from game.cricket.rules import family
from game.cricket.rules.board import FACES, OVER, SQUARES
from game.cricket.rules.state import CricketState

FREE_HITS = list(permutations(FACES))
"""The orders in which a free hit's squares may be looked at. The first of equals is picked, so that a tie is
settled at random, as `casual` settles it. Two dice come in a random order already."""


class FamilyPlayout:
    def __init__(self, state: CricketState, habits: Sequence[Habit]) -> None:
        self._state, self._habits = state, habits
        self._rivals = [nearest_rival(state, seat) for seat in range(len(habits))]
        self._prospects = [
            outlook(state, seat) if habit == Habit.RACING else [] for seat, habit in enumerate(habits)
        ]
        self._fresh = [max(score, 0) for score in state.pitch]
        self._runs = [max(state.worth(square), 0) for square in range(1, SQUARES + 1)]
        turns: list[tuple[int, int, bool]] = []
        for play in range(family.PLAYS):
            for seat in state.order:
                turns.append(
                    (seat, family.PLAYS - 1 - play, play % OVER == OVER - 1 and seat == state.order[-1])
                )
        self._turns = turns[sum(map(len, state.cards)) :]
        """Each seat that is still to throw, its plays after that one, and whether the roller follows."""

    def totals(self, pool: Sequence[tuple[int, int]], deal: Sequence[int]) -> list[int]:
        """Each seat's runs at the end."""
        totals, runs, size = list(self._state.runs), self._runs[:], len(pool)
        # Squares count from 0 here, and go on past 63.
        places = [coin - 1 for coin in self._state.coins]
        for seat, left, roller in self._turns:
            place, habit = places[seat], self._habits[seat]
            throw = (deal[seat] + place) % size
            dice = pool[throw]
            faces = FREE_HITS[throw % len(FREE_HITS)] if family.is_free_hit(dice, totals, seat) else dice
            picked, best = dice[0], -1000.0
            if habit == Habit.GREEDY:
                for face in faces:
                    if (worth := runs[(place + face) % SQUARES]) > best:
                        picked, best = face, worth
            elif habit == Habit.RACING:
                rival, prospects = self._rivals[seat], self._prospects[seat]
                pip = 0 if rival == seat or not left else FAMILY_PIPS[(place - places[rival]) % SQUARES]
                for face in faces:
                    there = (place + face) % SQUARES
                    if (merit := runs[there] + (prospects[there] if left else 0) + pip * face) > best:
                        picked, best = face, merit
            places[seat] = place = place + picked
            totals[seat] += runs[place % SQUARES]
            runs[place % SQUARES] = 0
            if roller:
                runs = self._fresh[:]
        return totals
