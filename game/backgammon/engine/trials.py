"""One trial of a rollout: a game played on from a position, with the cube, and with its luck taken out.

A roll's luck is the net's value after it, less the mean of that value over all 21 rolls, so it averages
zero whatever the net's faults. What is left of a result without its luck is the first turn's mean, plus
each later turn's *correction*: what one roll of look-ahead changes in the net's value of that turn.

The roll that comes up is played with more care than the 21 in the mean. Its luck is still that of the quick
play, so what the better play gains is part of the correction.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.backgammon.engine.chances import Chances, Odds, for_opponent
from game.backgammon.engine.endings import is_solvable
from game.backgammon.engine.judge import Judge, is_race
from game.backgammon.engine.loading import load
from game.backgammon.engine.look_ahead import WIDE, Breadth, after_cube, before_cube, decided, with_doubles
from game.backgammon.engine.scout import ONE, shortlist
from game.backgammon.engine.slots import Slots, slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.board import ROLLS, Dice
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking

# The net is sure of a position once so many corrections in a row have been smaller than _SMALL.
_CALM_TURNS = 2
_SMALL = 0.02
# The 21 plays in a mean only measure luck, so a poor one adds noise but no bias.
_QUICK = Breadth(3, 2 * ONE, 3)
# Of the roll that comes up, so many plays get look-ahead, if they are this near the net's favourite.
_CAREFUL = Breadth(8, 6 * ONE)
_RIVALS = 3
_CLOSE = 0.03
# Every trial passes through the same few positions at first, so those are kept, and searched more widely.
_SHARED_TURNS = 2
_REMEMBERED = 500
# One roll of look-ahead cannot see what the reply may spoil, so holding the cube must gain this much:
# rather than a double that would be taken, and rather than one that would be dropped.
_WORTH_WAITING = 0.001
_WORTH_PLAYING_ON = 0.02
_ROLL_NUMBERS = [number for number, (_, ways) in enumerate(ROLLS) for _ in range(ways)]


class Trial(NamedTuple):
    positions: tuple[Position, ...]
    """One board with one cube or more, before the throw. The checkers are played for the first."""
    dice: str
    """Trials with the same text get the same dice."""
    least_turns: int
    """After so many it is cut short as soon as the net is sure, and after twice as many in any case."""
    may_double: bool
    """False if the first turn's cube action has been settled already."""


class TrialResult(NamedTuple):
    """For the player on roll. With luck taken out, one trial's chances may stray a little beyond 0 to 1."""

    odds: Odds
    worths: list[float]
    work: int
    """The positions that it looked ahead from, but for those that all trials share."""


class _Turn(NamedTuple):
    odds: Odds
    held: list[float]
    """The worth at each of `with_doubles` of the stakes."""
    plays: list[Slots]
    """The quick play's result for each of ROLLS, or nothing if the game is over or solved."""


@dataclass
class _Account:
    """One cube's course through a trial, as the player on roll sees it."""

    stakes: Stakes
    worth: float = 0.0
    open: bool = True
    """After a drop the worth is final, but the checkers play on to find the chances."""

    def settle(self, held: float, taken: float | None) -> None:
        """Adds a turn's mean, and turns the cube if it should be. `taken` is None if it may not be."""
        stakes, worth, was_open = self.stakes, held, self.open
        if taken is not None and _should_double(stakes, held, stakes.after_double(taken)):
            worth = stakes.after_double(taken)
            self.stakes, self.open = stakes.taken, was_open and worth == taken
        if was_open:
            self.worth += worth

    def change_sides(self) -> None:
        self.stakes, self.worth = self.stakes.opposite, -self.worth


class Roller:
    """Plays trials. What it remembers only saves time."""

    def __init__(self) -> None:
        self._turns: dict[tuple[int, Slots, tuple[Position, ...]], _Turn] = {}

    def play_all(self, trials: list[Trial]) -> Thinking[list[TrialResult]]:
        results = []
        for trial in trials:
            results.append((yield from self.play(trial)))
        return results

    def play(self, trial: Trial) -> Thinking[TrialResult]:
        judge, table = yield from load()
        accounts = [_Account(Stakes(position, table)) for position in trial.positions]
        slots, dice = slots_of(trial.positions[0].board), Random(trial.dice)
        had_contact = not is_race(slots)
        total: Odds = (0.0,) * 5
        turns = calm = work = 0
        quick, rivals = slots, [slots]
        while True:
            stakes = [account.stakes for account in accounts]
            guess: Odds = (0.0,) * 5
            if turns:
                guess, guesses = yield from before_cube(judge, quick, stakes, 0)
                for account, worth in zip(accounts, guesses, strict=True):
                    account.worth -= worth if account.open else 0.0
            slots, turn = yield from self._best(judge, rivals, stakes, turns)
            work += len(rivals) if turns >= _SHARED_TURNS else 0
            doubles = iter(turn.held[len(stakes) :])
            for account, held in zip(accounts, turn.held, strict=False):
                may_double = account.stakes.may_double and (turns or trial.may_double)
                account.settle(held, next(doubles) if may_double else None)
            total = _corrected(total, turn.odds, guess)
            small = abs(Chances(*turn.odds).cubeless - Chances(*guess).cubeless) < _SMALL
            calm = calm + 1 if small else 0
            turns += 1
            sure = calm >= _CALM_TURNS and (turns >= trial.least_turns or (had_contact and is_race(slots)))
            if sure or not turn.plays or turns >= 2 * trial.least_turns:
                break
            # Not choice() or randrange(), which Python does not promise to keep the same.
            roll = _ROLL_NUMBERS[int(36 * dice.random())]
            total = for_opponent(total)
            for account in accounts:
                account.change_sides()
            quick = turn.plays[roll]
            rivals = [quick] if is_race(slots) else _rivals(judge, slots, ROLLS[roll][0], accounts[0].stakes)
        if turns % 2:
            return TrialResult(total, [account.worth for account in accounts], work)
        return TrialResult(for_opponent(total), [-account.worth for account in accounts], work)

    def _best(
        self, judge: Judge, rivals: list[Slots], stakes: list[Stakes], number: int
    ) -> Thinking[tuple[Slots, _Turn]]:
        """Of the last roll's results, the one that look-ahead finds worst for the player now on roll."""
        turns = []
        for slots in rivals:
            turns.append((slots, (yield from self._turn(judge, slots, stakes, number))))
        # When every play leads to a drop, the worth without a double still tells them apart.
        return min(turns, key=lambda each: (decided(stakes, each[1].held)[0], each[1].held[0]))

    def _turn(self, judge: Judge, slots: Slots, stakes: list[Stakes], number: int) -> Thinking[_Turn]:
        key = number, slots, tuple(each.terms for each in stakes)
        if key in self._turns:
            return self._turns[key]
        plays: list[Slots] = []
        if not number and is_solvable(slots):
            odds, held = yield from judge.endings.solve(slots, with_doubles(stakes))
        else:
            breadth = WIDE if number < _SHARED_TURNS else _QUICK
            odds, held = yield from after_cube(judge, slots, with_doubles(stakes), 1, breadth, plays=plays)
        turn = _Turn(odds, held, plays)
        if number < _SHARED_TURNS:
            if len(self._turns) >= _REMEMBERED:
                self._turns.clear()
            self._turns[key] = turn
        return turn


def _rivals(judge: Judge, slots: Slots, dice: Dice, theirs: Stakes) -> list[Slots]:
    """The results of the plays that deserve look-ahead, as the opponent will see them."""
    liked = shortlist(judge.scout.results_of(slots, dice), _CAREFUL.most, _CAREFUL.margin)
    judged = sorted((theirs.normalised(theirs.worth(*judge.glance(each))), each) for each in liked)
    return [each for equity, each in judged[:_RIVALS] if equity <= judged[0][0] + _CLOSE]


def _should_double(stakes: Stakes, held: float, doubled: float) -> bool:
    gain = stakes.normalised(held) - stakes.normalised(doubled)
    return gain < (_WORTH_PLAYING_ON if doubled == stakes.wins[0] else _WORTH_WAITING)


def _corrected(total: Odds, mean: Odds, guess: Odds) -> Odds:
    a, b, c, d, e = (so_far + new - old for so_far, new, old in zip(total, mean, guess, strict=True))
    return a, b, c, d, e
