"""How a game sums up its own matches, so that the store need know none of them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from game.core.message import Message, say
from game.core.names import shown_name
from game.core.state import Result, Rules, Setup, State

Figures = tuple[int | tuple[int, ...], ...]
"""Numbers that a game keeps for its records. They are stored by place, so new ones go at the end."""


class Feat(NamedTuple):
    """Something that a seat did in a match, of which the most ever is a record."""

    title: Message
    kind: str
    """Records are kept apart for each kind of match, such as a format. Empty if all are alike."""
    seat: int
    value: int


class Scorer:
    """A game overrides what differs for it. Stored setups and figures may be of any age, and unchecked."""

    def figures(self, state: State) -> Figures:
        """Of one game, as it stands."""
        return ()

    def match_figures(self, games: Sequence[Figures]) -> Figures:
        """Of a whole match, from those of its games."""
        return games[-1]

    def lacks_figures(self, figures: Figures) -> bool:
        """Whether a finished match was summed up before some of those that `feats` needs were kept."""
        return False

    def feats(self, setup: Setup, figures: Figures) -> Sequence[Feat]:
        """For the honours board."""
        return ()

    def kind_in_words(self, setup: Setup) -> str:
        """What players call the `kind` of this match's feats."""
        return ""

    def counts(self, setup: Setup, result: Result, figures: Figures) -> bool:
        """Whether a finished match belongs in its players' records."""
        return bool(result.winners or any(result.scores))

    def day_of(self, setup: Setup) -> int:
        """The day whose dice it has, which anybody can know in advance; 0 for any other match."""
        return 0

    def is_imported(self, setup: Setup) -> bool:
        """Whether it was played in another program."""
        return False

    def borrows_names(self, setup: Setup) -> bool:
        """Whether its seats may be named after people who have never played here."""
        return self.is_imported(setup)

    def is_draft_binding(self, setup: Setup) -> bool:
        """Whether half a turn, once made, must stand."""
        return False

    def is_cut_short(self, setup: Setup, scores: Sequence[int]) -> bool:
        """Whether stopping at this score leaves the match without a winner."""
        return False

    def possible_lines(self, setup: Setup, result: Result) -> Iterator[str]:
        """Lines that a result with these winners and scores may have. History replays for any other."""
        yield self.stopped(setup, result.scores).line

    def stopped(self, setup: Setup, scores: tuple[int, ...]) -> Result:
        """The result of a match that its players ended before the rules did."""
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        score = "–".join(map(str, sorted(scores, reverse=True)))
        name = shown_name(setup.seats[leaders[0]])
        winners: tuple[int, ...] = ()
        if len(leaders) != 1:
            line = say("Ended level, {score}", score=score) if any(scores) else say("Ended without a result")
        elif self.is_cut_short(setup, scores):
            line = say("Stopped with {name} leading {score}", name=name, score=score)
        else:
            line = say("{name} finished ahead, {score}", name=name, score=score)
            winners = (leaders[0],)
        return Result(finished=True, winners=winners, scores=scores, line=line)


class ScoredRules(Rules, Protocol):
    """All that the store asks of a game."""

    @property
    def scorer(self) -> Scorer: ...
