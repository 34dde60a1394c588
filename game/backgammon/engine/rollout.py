"""Rollouts: the best few plays, or the cube action, played out many times with the same dice for each."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import permutations
from math import isqrt, sqrt
from typing import NamedTuple

from game.backgammon.engine.chances import Chances, Odds, for_opponent
from game.backgammon.engine.cube import CubeVerdict, verdict_on
from game.backgammon.engine.estimate import Estimate
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.ranking import DEEPEST, RankedPlay, rank_plays
from game.backgammon.engine.stakes import Stakes
from game.backgammon.engine.trials import Roller, Trial, TrialResult
from game.backgammon.rules.board import Board
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from game.core.message import figure, say
from game.core.thinking import Thinking

DEFAULT_SEED = "1"
PlayTrials = Callable[[list[Trial]], Thinking[list[TrialResult]]]

# Unless told how many trials, a rollout looks ahead from about so many positions: ten seconds natively.
_WORK = 2000
_MOST_TRIALS = 1296
_TRIALS = range(2, 1_000_001)
_ROUND = 12
# Fewer trials than this say too little of their own error to stop on.
FEWEST_TO_TELL = 36
_LEAST_TURNS = 5
_MOST_PLAYS = 4
_OUT_OF_REACH = 0.1
# With no other play to compare, it is the figures that are wanted: their error must come down to this.
_PRECISE = 0.003


class RolledPlay(NamedTuple):
    """Each error is one standard error."""

    play: Play
    board: Board
    equity: float
    error: float
    loss_error: float
    """Of its distance from the best play, taken trial by trial. Zero for the best."""
    chances: Chances
    chance_errors: Chances
    trials: int


class RolledCube(NamedTuple):
    verdict: CubeVerdict
    no_double_error: float
    take_error: float
    chance_errors: Chances
    trials: int


class Rollout:
    """Drive `run` in slices, and abandon it to cancel. The results can be read at any time.

    The same position, trials and seed give the same answer, wherever and however it is run.
    """

    def __init__(
        self,
        position: Position,
        *,
        trials: int | None = None,
        seed: str = DEFAULT_SEED,
        include: Collection[Board] = (),
    ) -> None:
        """`trials` is the most for each choice. The plays that lead to `include` join the best few."""
        check_trials(trials)
        self._position, self._trials, self._seed, self._include = position, trials, seed, include
        self.plays: list[RolledPlay] = []
        """Best first. Empty without dice or a legal move, and until the first round of trials is in."""
        self.cube: RolledCube | None = None
        """None with dice, and until the first round of trials is in."""
        self.progress = 0.0
        """From 0 to 1. It jumps to 1 if the rollout stops early."""
        self.clear = False
        """Whether the best choice leads by too much for luck to explain."""

    def run(self, play: PlayTrials | None = None) -> Thinking[None]:
        """`play` may share each round of trials among processes. Raises EngineUnavailable."""
        position, play = self._position, play or Roller().play_all
        _, stakes = yield from prepare(position)
        contest: _Plays | _Cube = _Cube(position, stakes)
        if position.dice:
            ranked = yield from rank_plays(position, DEEPEST, self._include)
            contest = _Plays(position, stakes, _best_few(ranked, self._include))
        most = self._trials or _MOST_TRIALS
        asked = self._trials or 0
        # Whoever asks for many trials wants a small error, so stopping and cutting short both come later.
        fewest = max(FEWEST_TO_TELL, asked // 4)
        least_turns = max(_LEAST_TURNS, isqrt(asked) * 2 // 3)
        done = work = 0
        while self.progress < 1 and (starts := contest.starts()):
            numbers = range(done, min(done + _ROUND, most))
            trials = [
                Trial(start, f"{number}:{self._seed!a}", least_turns, may_double=bool(position.dice))
                for number in numbers
                for start in starts
            ]
            results = yield from play(trials)
            for at in range(0, len(results), len(starts)):
                contest.add(results[at : at + len(starts)])
            done, work = numbers.stop, work + sum(result.work for result in results)
            if isinstance(contest, _Plays):
                self.plays = contest.standing()
            else:
                self.cube = contest.standing()
            self.progress = min(max(done / most, 0 if asked else work / _WORK), 1.0)
            if done >= fewest:
                contest.narrow()
            self.clear = contest.is_clear() and done >= FEWEST_TO_TELL
        self.progress = 1.0


def check_trials(trials: int | None) -> None:
    if trials is not None and (not isinstance(trials, int) or trials not in _TRIALS):
        fewest, most = figure(_TRIALS[0]), figure(_TRIALS[-1])
        raise BadInput(say("A rollout takes from {fewest} to {most} trials.", fewest=fewest, most=most))


def _best_few(ranked: list[RankedPlay], include: Collection[Board]) -> list[RankedPlay]:
    near = [each for each in ranked[2:_MOST_PLAYS] if each.equity > ranked[0].equity - _OUT_OF_REACH]
    boards = {*include, *(each.board for each in ranked[:2] + near)}
    return [each for each in ranked if each.board in boards]


class _Chances:
    def __init__(self) -> None:
        self._each = [Estimate() for _ in Chances._fields]
        self.cubeless = Estimate()

    def add(self, odds: Odds) -> None:
        for estimate, chance in zip(self._each, odds, strict=True):
            estimate.add(chance)
        self.cubeless.add(Chances(*odds).cubeless)

    @property
    def means(self) -> Chances:
        """Held to what chances can be, which a mean with its luck taken out may just overstep."""
        win, gammon, backgammon, lose_gammon, lose_backgammon = (max(each.mean, 0.0) for each in self._each)
        win = min(win, 1.0)
        gammon, lose_gammon = min(gammon, win), min(lose_gammon, 1 - win)
        return Chances(win, gammon, min(backgammon, gammon), lose_gammon, min(lose_backgammon, lose_gammon))

    @property
    def errors(self) -> Chances:
        return Chances(*(each.error for each in self._each))


class _Plays:
    """Plays are known by their places in the engine's ranking. One that is clearly beaten drops out."""

    def __init__(self, position: Position, stakes: Stakes, plays: list[RankedPlay]) -> None:
        self._position, self._stakes, self._plays = position, stakes, plays
        self._running = list(range(len(plays)))
        self._equities = [Estimate() for _ in plays]
        self._chances = [_Chances() for _ in plays]
        self._gaps: dict[tuple[int, int], Estimate] = defaultdict(Estimate)

    def starts(self) -> list[tuple[Position, ...]]:
        return [(self._position.passed(self._plays[place].board),) for place in self._running]

    def add(self, results: list[TrialResult]) -> None:
        equities = {}
        for place, result in zip(self._running, results, strict=True):
            equities[place] = self._stakes.normalised(-result.worths[0])
            self._equities[place].add(equities[place])
            self._chances[place].add(for_opponent(result.odds))
        for one, other in permutations(equities, 2):
            self._gaps[one, other].add(equities[one] - equities[other])

    def is_clear(self) -> bool:
        best, *rest = self._order()
        return all(self._gaps[best, place].is_clear_of(0) for place in rest)

    def narrow(self) -> None:
        best, *rest = self._order()
        close = [
            place for place in rest if place in self._running and not self._gaps[best, place].is_clear_of(0)
        ]
        wanted = close or (not rest and self._equities[best].error > _PRECISE)
        self._running = [best, *close] if wanted else []

    def standing(self) -> list[RolledPlay]:
        order = self._order()
        return [
            RolledPlay(
                self._plays[place].play,
                self._plays[place].board,
                self._equities[place].mean,
                self._equities[place].error,
                0.0 if place == order[0] else self._loss_error(order[0], place),
                self._chances[place].means,
                self._chances[place].errors,
                self._equities[place].count,
            )
            for place in order
        ]

    def _loss_error(self, best: int, place: int) -> float:
        """Luck cancels only in the trials that both had, and one that dropped out had fewer."""
        fewer, more = sorted((self._equities[best], self._equities[place]), key=lambda each: each.count)
        shared, paired = fewer.count / more.count, self._gaps[best, place].error
        return sqrt(shared * paired * paired + (1 - shared) * fewer.error * fewer.error)

    def _order(self) -> list[int]:
        """Where the equities tie, the engine's order stands: it knows which play is tidier."""
        return sorted(range(len(self._plays)), key=lambda place: -round(self._equities[place].mean, 4))


class _Cube:
    def __init__(self, position: Position, stakes: Stakes) -> None:
        self._position, self._stakes = position, stakes
        self._no_double, self._take, self._gap = Estimate(), Estimate(), Estimate()
        self._chances = _Chances()
        self._over = False

    def starts(self) -> list[tuple[Position, ...]]:
        if self._over:
            return []
        held, taken = (
            replace(each.terms, board=self._position.board) for each in (self._stakes, self._stakes.taken)
        )
        # In a match a turned cube changes the price of gammons, and so the plays. Otherwise one game will do.
        return [(held,), (taken,)] if self._stakes.is_match and self._stakes.may_double else [(held, taken)]

    def add(self, results: list[TrialResult]) -> None:
        no_double, take = (self._stakes.normalised(worth) for result in results for worth in result.worths)
        self._no_double.add(no_double)
        self._take.add(take)
        self._gap.add(take - no_double)
        self._chances.add(results[0].odds)

    def is_clear(self) -> bool:
        double = self._gap.is_clear_of(0) if self._take.mean < 1 else self._no_double.is_clear_of(1)
        return not self._stakes.may_double or (double and self._take.is_clear_of(1))

    def narrow(self) -> None:
        self._over = self.is_clear() and self._chances.cubeless.error <= _PRECISE

    def standing(self) -> RolledCube:
        verdict = verdict_on(self._position, self._no_double.mean, self._take.mean, self._chances.means)
        return RolledCube(
            verdict, self._no_double.error, self._take.error, self._chances.errors, self._take.count
        )
