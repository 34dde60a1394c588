"""What a scorer works out from a card."""

from dataclasses import dataclass

from game.core.message import figure, say
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.rules.board import OVER, WICKET, Card, runs_in
from game.cricket.rules.certainties import most_to_come
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line


@dataclass(frozen=True)
class Innings:
    card: Card

    @property
    def runs(self) -> int:
        return runs_in(self.card)

    @property
    def wickets(self) -> int:
        return self.card.count(WICKET)

    @property
    def fours(self) -> int:
        return self.card.count(4)

    @property
    def sixes(self) -> int:
        return self.card.count(6)

    @property
    def dots(self) -> int:
        """Plays of 0. A wicket is counted as a wicket, not as a dot."""
        return self.card.count(0)

    @property
    def score(self) -> str:
        return f"{self.runs}/{self.wickets}"

    @property
    def overs(self) -> str:
        """ "3.2" is three overs and two plays."""
        return "{}.{}".format(*divmod(len(self.card), OVER))

    @property
    def run_rate(self) -> str:
        """Runs per over."""
        return figure(OVER * self.runs / len(self.card), 1) if self.card else "–"

    @property
    def strike_rate(self) -> str:
        """Runs per hundred plays."""
        return figure(100 * self.runs / len(self.card)) if self.card else "–"

    @property
    def by_over(self) -> list[Card]:
        return [self.card[start : start + OVER] for start in range(0, len(self.card), OVER)]

    @property
    def best_over(self) -> int:
        return max(map(runs_in, self.by_over), default=0)


def chase(state: CricketState) -> tuple[int, int, int] | None:
    """A seat, the runs that would win, and the plays that it has left.

    There is a target only once every other card is full, and only while the dice could still reach it.
    """
    batting = [seat for seat in state.order if state.plays_left(seat) != 0]
    if len(batting) != 1 or state.leaders == (batting[0],):
        return None
    seat, top = batting[0], max(state.runs)
    needed = top + 1 - state.runs[seat]
    return (seat, needed, state.plays_left(seat) or 0) if needed <= most_to_come(state, seat) else None


def situation(state: CricketState) -> str:
    """The scoreboard's line: "Bob needs 7 from 3", "Ann leads by 4 runs"."""
    chasing = chase(state) if state.phase is not Phase.OVER else None
    if chasing:
        seat, runs, plays = chasing
        # Translators: the runs that would win, and the plays that are left to score them.
        return say(
            "{name} needs {runs} from {plays}",
            name=shown_name(state.setup.seats[seat]),
            runs=runs,
            plays=plays,
        )
    return match_line(state)
