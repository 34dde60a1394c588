"""Checkers on their way. The state changes at once, and the picture catches up.

Flights are worked out by comparing the stacks before and after, so moves, hits, undo and replay need no
animation of their own. They name places, not pixels, so they follow a resize.
"""

from dataclasses import dataclass

from game.backgammon.board.places import FAR, NEAR, Place, Stacks
from game.backgammon.rules.board import BAR, OFF

Spot = tuple[float, float]
"""Somewhere on the board, as fractions of its width and height."""


@dataclass(frozen=True)
class Flight:
    source: Place
    source_index: int
    target: Place
    target_index: int
    leaves: float
    lands: float
    sound: str
    """What is heard as it lands, if anything."""
    let_go: Spot | None = None
    """Where it starts from, if a hand was holding it."""


class Flights:
    def __init__(self) -> None:
        self.stacks: Stacks = {}
        """Where everything will be once it has landed."""
        self._flights: list[Flight] = []

    def __bool__(self) -> bool:
        return bool(self._flights)

    def jump(self, stacks: Stacks) -> None:
        self.stacks, self._flights = stacks, []

    def travel(self, stacks: Stacks, leaves: float, seconds: float, let_go: Spot | None = None) -> None:
        """Send off every checker that differs. One that is hit waits for the checker that hits it."""
        moves = [move for side in (NEAR, FAR) for move in _moves(self.stacks, stacks, side)]
        hit = {Place(1 - start.side, BAR - start.point) for start, end in moves if end.point == BAR}
        hit &= {end for _, end in moves}
        now = dict(self.stacks)
        for source, target in sorted(moves, key=lambda move: move[1] not in hit):
            facing = Place(1 - source.side, BAR - source.point)
            is_hit = target.point == BAR and facing in hit
            awaited = facing if is_hit else source
            start = max([leaves, *(flight.lands for flight in self._flights if flight.target == awaited)])
            sound = "hit" if target in hit else "bear-off" if target.point == OFF else "checker"
            now[source] -= 1
            held = None if is_hit else let_go
            lands = start + seconds * (0.4 if held else 1)
            self._flights.append(
                Flight(source, now[source], target, now[target], start, lands, "" if is_hit else sound, held)
            )
            now[target] += 1
        self.stacks = stacks

    def slide_back(self, place: Place, let_go: Spot, now: float, seconds: float) -> None:
        top = self.stacks[place] - 1
        self._flights.append(Flight(place, top, place, top, now, now + seconds, "", let_go))

    def land(self, now: float) -> list[Flight]:
        """Put down, and return, the checkers whose time has come."""
        landed = [flight for flight in self._flights if flight.lands <= now]
        self._flights = [flight for flight in self._flights if flight.lands > now]
        return landed

    def airborne(self, now: float) -> list[Flight]:
        return [flight for flight in self._flights if flight.leaves <= now]

    def at_rest(self, now: float) -> Stacks:
        """The checkers that are lying on the board at this moment."""
        stacks = dict(self.stacks)
        for flight in self._flights:
            stacks[flight.target] -= 1
            if flight.leaves > now:
                stacks[flight.source] += 1
        return stacks


def _moves(before: Stacks, after: Stacks, side: int) -> list[tuple[Place, Place]]:
    places = [Place(side, point) for point in range(BAR, OFF - 1, -1)]
    sources = [place for place in places for _ in range(before[place] - after[place])]
    targets = [place for place in places for _ in range(after[place] - before[place])]
    return list(zip(sources, targets, strict=True))
