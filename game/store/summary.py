"""What history and the records know of a match without opening it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core.errors import BadInput
from game.core.message import ENGLISH, say, speaking
from game.core.record import Match, Record
from game.core.scorer import Figures, ScoredRules, Scorer
from game.core.state import Action, Result, Seat, Setup, State, Throw, faces_of
from game.core.thinking import Thinking
from game.store.format import codec
from game.store.format.untrusted_json import Json, each, numbers, typed
from game.store.format.untrusted_json import field as get


@dataclass(frozen=True)
class DiceCount:
    """What one seat has thrown."""

    faces: tuple[int, ...] = (0,) * 6
    pairs: int = 0
    """Throws of two dice."""
    doubles: int = 0

    def __add__(self, other: "DiceCount") -> "DiceCount":
        faces = tuple(a + b for a, b in zip(self.faces, other.faces, strict=True))
        return DiceCount(faces, self.pairs + other.pairs, self.doubles + other.doubles)

    @classmethod
    def of(cls, throw: Sequence[int]) -> "DiceCount":
        faces, is_pair = tuple(map(throw.count, range(1, 7))), len(throw) == 2
        return cls(faces, pairs=int(is_pair), doubles=int(is_pair and throw[0] == throw[1]))


@dataclass(frozen=True)
class Standing:
    """What replaying a game shows. It is stored beside the game, so that lists need replay nothing."""

    result: Result
    tallies: tuple[DiceCount, ...] = ()
    """For each seat. Empty unless the dice were this program's."""
    figures: Figures = ()
    """The game's own, which only its Scorer understands."""


@dataclass(frozen=True)
class Summary:
    id: str
    started: int
    setup: Setup
    """Of its first game."""
    standing: Standing
    """The last game's result, with the tallies and the figures of all the games."""
    games: int = 1
    ratings: codec.Ratings = ()
    """Each seat's rating, once the match has been reviewed."""
    size: int = field(default=0, compare=False)
    """Characters of storage that its games take."""
    played: int = 0
    """When it was last played; 0 if that is not known."""
    version: int = 0
    """From 1, in a list that holds a match which went more than one way. It is not stored."""

    @property
    def date(self) -> int:
        """Its end, or its latest action. History and records go by this."""
        return max(self.started, self.played)

    @property
    def game(self) -> str:
        return self.setup.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def result(self) -> Result:
        return self.standing.result


class Replay:
    """Follows one game as it grows, so that a save costs one action however long the game is."""

    def __init__(self, rules: ScoredRules, record: Record) -> None:
        """Raises BadInput, which names the action, unless the record is legal."""
        self.record = replace(record, actions=())
        self._scorer = rules.scorer
        self.state: State = rules.start(record.setup)
        self.tallies = [DiceCount()] * len(record.setup.seats)
        self.follow(record)

    @classmethod
    def gradually(cls, rules: ScoredRules, record: Record) -> Thinking["Replay"]:
        replay = cls(rules, replace(record, actions=()))
        for done in range(0, len(record.actions), 20):
            yield
            replay.follow(replace(record, actions=record.actions[: done + 20]))
        return replay

    def follow(self, record: Record) -> bool:
        """Catch up with the record. False if it does not carry on from the last one."""
        done = self.record.actions
        if record.setup != self.record.setup or record.actions[: len(done)] != done:
            return False
        for number, action in enumerate(record.actions[len(done) :], len(done) + 1):
            try:
                self._take(action)
            except BadInput as error:
                raise codec.not_allowed(number, action, error) from None
        self.record = record
        return True

    def _take(self, action: Action) -> None:
        before, self.state = self.state, self.state.after(action)
        if faces := faces_of(action):
            shared = isinstance(before.chance, Throw) and before.chance.one_each
            for seat, throw in enumerate(zip(faces)) if shared else [(before.turn, faces)]:
                self.tallies[seat] += DiceCount.of(throw)

    def result(self, *, closed: bool = False) -> Result:
        """`closed` says that the players ended the match here."""
        result = self.state.result()
        if closed and not result.finished:
            return self._scorer.stopped(self.state.setup, result.scores)
        return result

    def standing(self, *, closed: bool = False) -> Standing:
        with speaking(ENGLISH):
            result = self.result(closed=closed)
        our_dice = self.record.seal or self.record.shares
        return Standing(result, tuple(self.tallies) if our_dice else (), self._scorer.figures(self.state))


def replaying(match: Match, rules: Mapping[str, ScoredRules]) -> Thinking[list[Standing]]:
    """Each game's standing. Raises BadInput, which names the game and the action, unless all are legal."""
    standings = []
    for number, record in enumerate(match.records, 1):
        with codec.within(codec.IN_GAME, number):
            replay = yield from Replay.gradually(codec.rules_for(record.setup, rules), record)
        standings.append(replay.standing(closed=match.closed and number == len(match.records)))
    return standings


def scorer_of(setup: Setup, rules: Mapping[str, ScoredRules]) -> Scorer:
    """A game that is not known here is summed up in the plainest way."""
    return rules[setup.game].scorer if setup.game in rules else Scorer()


def summed_up(games: Sequence[Standing], scorer: Scorer) -> Standing:
    """Of a match, from those of its games."""
    by_seat = zip(*(game.tallies for game in games if game.tallies), strict=False)
    tallies = tuple(sum(counts, DiceCount()) for counts in by_seat)
    return Standing(games[-1].result, tallies, scorer.match_figures([game.figures for game in games]))


def write_standing(standing: Standing) -> list[object]:
    result = standing.result
    tallies = [[*tally.faces, tally.pairs, tally.doubles] for tally in standing.tallies]
    return [int(result.finished), result.winners, result.scores, result.line, tallies, *standing.figures]


def read_standing(value: object, seats: int) -> Standing:
    items = typed(value, list, "standing")
    if len(items) < 5:
        raise BadInput(say("a standing should have five parts"))
    finished, winners, scores, line, tallies, *figures = items
    result = Result(bool(finished), numbers(winners, "winners"), numbers(scores, "scores"), _line(line))
    if not all(0 <= winner < seats for winner in result.winners):
        raise BadInput(say("a winner has no seat"))
    counts = each(tallies, _read_tally, "tallies", seats)
    return Standing(result, counts, _read_figures(figures))


def _read_figures(items: Sequence[object]) -> Figures:
    """Up to the first that is neither a number nor a list of them, which is a later release's."""
    figures: list[int | tuple[int, ...]] = []
    with suppress(BadInput):
        for item in items:
            figures.append(
                numbers(item, "figures") if isinstance(item, list) else typed(item, int, "figures")
            )
    return tuple(figures)


def _line(value: object) -> str:
    # It is made of names, so it can be longer than any one of them may be.
    return value if isinstance(value, str) else typed(value, str, "line")


def _read_tally(value: object) -> DiceCount:
    counts = numbers(value, "tallies")
    if len(counts) != 8 or min(counts) < 0 or counts[7] > counts[6]:
        raise BadInput(say("a tally should be eight counts"))
    return DiceCount(counts[:6], *counts[6:])


def write_summary(summary: Summary) -> Json:
    optional = {"ratings": summary.ratings, "played": summary.played}
    return {
        "id": summary.id,
        "started": summary.started,
        **codec.write_setup(summary.setup),
        "standing": write_standing(summary.standing),
        "games": summary.games,
        "size": summary.size,
    } | {name: value for name, value in optional.items() if value}


def read_summary(value: object) -> Summary:
    row = typed(value, dict, "matches")
    setup = codec.read_setup(row)
    return Summary(
        codec.read_id(row.get("id")),
        codec.read_date(row.get("started")),
        setup,
        read_standing(row.get("standing"), len(setup.seats)),
        get(row, "games", int),
        codec.read_ratings(row.get("ratings")),
        get(row, "size", int),
        codec.read_played(row),
    )
