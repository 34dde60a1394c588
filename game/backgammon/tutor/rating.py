"""How well somebody played: PR, its class, mistakes and luck."""

from bisect import bisect_left
from dataclasses import dataclass, field

from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.core.message import Message, figure, say, say_as

CLASS_ENDS = (2.5, 5, 7.5, 12.5, 17.5, 22.5, 30)
CLASSES = (
    Message("World champion"),
    Message("World class"),
    Message("Expert"),
    Message("Advanced"),
    Message("Intermediate"),
    Message("Casual"),
    Message("Beginner"),
    Message("Learning"),
)

LUCKY = 0.3
"""A throw that gains or loses this much equity against the average throw is worth counting."""
MOST_HINTS = 0.1
"""With more of its decisions hinted than this, a PR says too little to go into the player's records."""


def class_rank(pr: float) -> int:
    """The place in CLASSES of the PR as it is shown, to one decimal place."""
    return bisect_left(CLASS_ENDS, round(pr, 1))


def class_of(pr: float) -> str:
    return CLASSES[class_rank(pr)]()


@dataclass
class Tally:
    """Decisions of one sort."""

    decisions: int = 0
    lost: float = 0.0
    errors: int = 0
    """Blunders are not counted here too."""
    blunders: int = 0

    def count(self, cost: float, *, is_final: bool = True) -> None:
        """An estimate goes into the PR, but is not called an error or a blunder."""
        self.decisions += 1
        self.lost += cost
        self.errors += is_final and ERROR <= cost < BLUNDER
        self.blunders += is_final and cost >= BLUNDER

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.decisions + other.decisions,
            self.lost + other.lost,
            self.errors + other.errors,
            self.blunders + other.blunders,
        )

    @property
    def pr(self) -> float | None:
        """500 times the equity lost per decision, or None with no decisions."""
        return 500 * self.lost / self.decisions if self.decisions else None


@dataclass
class Rating:
    checkers: Tally = field(default_factory=Tally)
    cube: Tally = field(default_factory=Tally)
    luck: float = 0.0
    """Equity gained from the dice, beside average throws, with every cube counted as 1."""
    lucky_throws: int = 0
    unlucky_throws: int = 0
    hints: int = 0
    """Decisions made after a hint. They are left out of the tallies."""
    automatic: int = 0
    """Plays that were made for the player in a race. They are left out too, but are no help with the rest."""
    retries: int = 0
    """Decisions that the tutor stopped. The tallies hold the first try."""

    @property
    def overall(self) -> Tally:
        return self.checkers + self.cube

    @property
    def pr_for_records(self) -> float | None:
        overall = self.overall
        return overall.pr if self.hints <= MOST_HINTS * (overall.decisions + self.hints) else None

    def count_luck(self, luck: float) -> None:
        self.luck += luck
        self.lucky_throws += luck >= LUCKY
        self.unlucky_throws += luck <= -LUCKY


def pr_words(tally: Tally) -> str:
    return "–" if tally.pr is None else figure(tally.pr, 1)


def luck_words(luck: float) -> str:
    if abs(luck) < LUCKY:
        return say_as("neither lucky nor unlucky", "Even")
    return say("Lucky") if luck > 0 else say("Unlucky")
