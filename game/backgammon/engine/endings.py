"""Bear-offs of a few checkers a side, solved exactly: every roll, every play and every cube action.

Both sides have borne some off, so there are no gammons. Results are kept, since the next turn needs them.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import accumulate

from game.backgammon.engine.chances import Odds
from game.backgammon.engine.slots import EMPTY, Slots, flipped
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.board import CHECKERS, ROLLS
from game.backgammon.rules.position import MAX_CUBE, Position
from game.core.thinking import Thinking

MOST_CHECKERS = 4
"""With more, the work depends on how low they stand: see `is_solvable`."""

Home = bytes
"""The point of each of one side's checkers, lowest first."""

_ALL_OFF: Home = b""
# As many pairs of homes as four checkers each on the six points can come to.
_MOST_PAIRS = 210 * 210
_OUTSIDE = bytes([EMPTY]) * 12
_NO_CUBE = Position(max_cube=1)
# A money cube that can grow so many times over is as good as unlimited in so short a game.
_ROOM = 32
_REMEMBERED = 100_000
_HOMES_REMEMBERED = 1000
_BETWEEN_PAUSES = 100


def is_ending(slots: Slots, most: int = MOST_CHECKERS) -> bool:
    """Whether both sides are bearing off with no contact, and each has from one to `most` checkers left."""
    if slots[7:19] != _OUTSIDE:
        return False
    mine, theirs = slots[:7], slots[19:]
    return (
        min(mine) >= EMPTY >= max(theirs)
        and 0 < sum(mine) - 7 * EMPTY <= most
        and 0 < 7 * EMPTY - sum(theirs) <= most
    )


def is_solvable(slots: Slots) -> bool:
    """Whether it is a bear-off that takes no more work than the longest ending: a few seconds at worst."""
    if not is_ending(slots, CHECKERS - 1):
        return False
    mine, theirs = _homes_below(slots), _homes_below(flipped(slots))
    return mine * theirs <= _MOST_PAIRS and mine + theirs <= _HOMES_REMEMBERED


def _homes_below(slots: Slots) -> int:
    """How many homes the mover's can come to."""
    ways = [1]  # By the number of checkers on this point and above it.
    for point in range(6, 0, -1):
        ways = list(accumulate(ways + [0] * (slots[point] - EMPTY)))
    return sum(ways)


def _home(slots: Slots) -> Home:
    return bytes(point for point in range(1, 7) for _ in range(slots[point] - EMPTY))


class Endings:
    def __init__(self) -> None:
        self._book = _Book()

    def solve(self, slots: Slots, stakes: list[Stakes]) -> Thinking[tuple[Odds, list[float]]]:
        """The mover's chances if nobody doubles, and their worth at each of the stakes with no double now."""
        # A big ending is kept for as long as it is being played.
        if self._book.solved > _REMEMBERED and not self._book.page(stakes[0]).is_begun:
            self._book = _Book()
        book, mine, theirs = self._book, _home(slots), _home(flipped(slots))
        worths = []
        for each in stakes:
            worths.append(each.worth_of((yield from book.page(each).held(mine, theirs))))
        cubeless = yield from book.page(stakes[0].on(_NO_CUBE)).held(mine, theirs)
        return ((1 + cubeless) / 2, 0.0, 0.0, 0.0, 0.0), worths


class _Book:
    """A page for each state of the cube and score."""

    def __init__(self) -> None:
        self.solved = 0
        self._pages: dict[Position, _Page] = {}

    def page(self, stakes: Stakes) -> "_Page":
        """Equities are normalised, so stakes that differ only in scale share a page."""
        terms = stakes.terms
        if not (stakes.may_double or stakes.opposite.may_double):
            terms = _NO_CUBE
        elif not stakes.is_match and terms.cube * _ROOM <= terms.max_cube:
            terms = Position(owner=terms.owner, beavers=terms.may_beaver, max_cube=MAX_CUBE)
        else:
            terms = replace(terms, jacoby=False)
        if terms not in self._pages:
            self._pages[terms] = _Page(self, stakes.on(terms))
        return self._pages[terms]


class _Page:
    """The mover's normalised equities at one state of the cube and score."""

    def __init__(self, book: _Book, stakes: Stakes) -> None:
        self._book, self._stakes = book, stakes
        self._rows: dict[Home, dict[Home, float]] = defaultdict(lambda: {_ALL_OFF: -1.0})
        """By the mover's home and then the other's: the equity at the start of the turn."""
        self._held: dict[Home, dict[Home, float]] = defaultdict(dict)

    @property
    def is_begun(self) -> bool:
        return bool(self._held)

    @cached_property
    def _opposite(self) -> "_Page":
        return self._book.page(self._stakes.opposite)

    @cached_property
    def _taken(self) -> "_Page":
        return self._book.page(self._stakes.taken)

    def held(self, mine: Home, theirs: Home) -> Thinking[float]:
        """The equity if the mover rolls without doubling."""
        known = self._held[mine]
        if theirs not in known:
            if not known:
                yield  # A home's plays take a while to list.
            reached, rolls = _results(mine)
            row = self._opposite._rows[theirs]
            for result in reached:
                if result not in row:
                    row[result] = yield from self._opposite._before_cube(theirs, result)
            total = 0.0
            for ways, results in rolls:
                total -= ways * (min(map(row.__getitem__, results)) if len(results) > 1 else row[results[0]])
            known[theirs] = total / 36
            self._book.solved += 1
            if not self._book.solved % _BETWEEN_PAUSES:
                yield
        return known[theirs]

    def _before_cube(self, mine: Home, theirs: Home) -> Thinking[float]:
        held, stakes = (yield from self.held(mine, theirs)), self._stakes
        # A certain win has nothing to gain, and a certain loss cannot be bluffed.
        if not stakes.may_double or abs(held) == 1:
            return held
        taken = stakes.taken.worth_of((yield from self._taken.held(mine, theirs)))
        return stakes.normalised(stakes.with_choice(stakes.worth_of(held), taken))


@lru_cache(_HOMES_REMEMBERED)
def _results(home: Home) -> tuple[list[Home], list[tuple[int, tuple[Home, ...]]]]:
    """Every home that one roll can lead to; and for each set of choices, the rolls in 36 that give it."""
    rolls: Counter[tuple[Home, ...]] = Counter()
    for (high, low), ways in ROLLS:
        orders = [(high,) * 4] if high == low else [(high, low), (low, high)]
        results: set[Home] = set()
        for dice in orders:
            homes = {home}
            for die in dice:
                homes = {after for each in homes for after in _after_die(each, die)}
            results |= homes
        rolls[tuple(sorted(results))] += ways
    reached = sorted({result for choices in rolls for result in choices})
    return reached, [(ways, choices) for choices, ways in rolls.items()]


@lru_cache(6 * _HOMES_REMEMBERED)
def _after_die(home: Home, die: int) -> set[Home]:
    if not home or home[-1] < die:
        return {home[:-1]}
    moved = ([*home[:n], point - die, *home[n + 1 :]] for n, point in enumerate(home) if point >= die)
    return {bytes(sorted(filter(None, points))) for points in moved}
