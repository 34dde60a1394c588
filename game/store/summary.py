"""What history and the records know of a match without opening it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, runtime_checkable

from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.state import Action, Phase, Result, Rules, Seat, Setup, State, faces_of
from game.core.thinking import Thinking
from game.store.format import codec
from game.store.format.untrusted_json import Json, each, numbers, typed
from game.store.format.untrusted_json import field as get


@runtime_checkable
class Innings(Protocol):
    """A state whose game has scores worth a record."""

    @property
    def runs(self) -> tuple[int, ...]: ...

    @property
    def plays(self) -> int | None: ...


@dataclass(frozen=True)
class Tally:
    """What one seat has thrown."""

    faces: tuple[int, ...] = (0,) * 6
    pairs: int = 0
    """Throws of two dice."""
    doubles: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        faces = tuple(a + b for a, b in zip(self.faces, other.faces, strict=True))
        return Tally(faces, self.pairs + other.pairs, self.doubles + other.doubles)

    @classmethod
    def of(cls, throw: Sequence[int]) -> "Tally":
        pair = len(throw) == 2
        return cls(tuple(map(throw.count, range(1, 7))), int(pair), int(pair and throw[0] == throw[1]))


@dataclass(frozen=True)
class Standing:
    """What replaying a game shows. It is stored beside the game, so that lists need replay nothing."""

    result: Result
    tallies: tuple[Tally, ...] = ()
    """For each seat. Empty unless the dice were this program's."""
    runs: tuple[int, ...] = ()
    plays: int = 0
    """The length of the game that the runs were made in; 0 for the whole board."""


@dataclass(frozen=True)
class Summary:
    id: str
    started: int
    setup: Setup
    """Of its first game."""
    standing: Standing
    """The last game's result, with the tallies and the highest runs of all the games."""
    games: int = 1
    ratings: codec.Ratings = ()
    """Each seat's PR, once the match has been reviewed."""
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

    def __init__(self, rules: Rules, record: Record) -> None:
        """Raises BadInput, which names the action, unless the record is legal."""
        self.record = replace(record, actions=())
        self.state: State = rules.start(record.setup)
        self.tallies = [Tally()] * len(record.setup.seats)
        self.follow(record)

    @classmethod
    def gradually(cls, rules: Rules, record: Record) -> Thinking["Replay"]:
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
                raise BadInput(f"action {number} ({action[:20]!a}) is not allowed: {error}") from None
        self.record = record
        return True

    def _take(self, action: Action) -> None:
        before, self.state = self.state, self.state.after(action)
        if faces := faces_of(action):
            # In backgammon's opening throw, each side has one of the dice.
            shared = getattr(before, "opening", False)
            for seat, throw in enumerate(zip(faces)) if shared else [(before.turn, faces)]:
                self.tallies[seat] += Tally.of(throw)

    def standing(self, closed: bool = False) -> Standing:
        state, result = self.state, self.state.result()
        if closed and not result.finished:
            result = _stopped(result, state.setup)
        standing = Standing(result, tuple(self.tallies) if self.record.seal else ())
        if state.phase is Phase.OVER and isinstance(state, Innings) and state.runs:
            return replace(standing, runs=tuple(state.runs), plays=state.plays or 0)
        return standing


def replaying(match: Match, rules: Mapping[str, Rules]) -> Thinking[list[Standing]]:
    """Each game's standing. Raises BadInput, which names the game and the action, unless all are legal."""
    standings = []
    for number, record in enumerate(match.records, 1):
        with codec.within(f"game {number}"):
            replay = yield from Replay.gradually(codec.rules_for(record.setup, rules), record)
        standings.append(replay.standing(match.closed and number == len(match.records)))
    return standings


def is_cut_short(setup: Setup, scores: Sequence[int]) -> bool:
    """Whether a match to so many points stopped before anybody had them."""
    length = setup.options.get("length", 5)
    return (
        setup.options.get("mode") == "match" and isinstance(length, int) and max(scores, default=0) < length
    )


def _stopped(result: Result, setup: Setup) -> Result:
    """A session that its players ended goes to whoever was ahead. A match that is cut short has no winner."""
    scores, seats = result.scores, setup.seats
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    figures = "–".join(map(str, sorted(scores, reverse=True)))
    if len(leaders) == 1 and is_cut_short(setup, scores):
        return Result(True, (), scores, f"Stopped with {seats[leaders[0]].name} leading {figures}")
    if len(leaders) == 1:
        return Result(True, (leaders[0],), scores, f"{seats[leaders[0]].name} finished ahead, {figures}")
    return Result(True, (), scores, f"Ended level, {figures}" if any(scores) else "Ended without a result")


def summarise(match: Match, standings: Sequence[Standing], ratings: codec.Ratings, size: int) -> Summary:
    """`standings` has one for each of the match's games."""
    tallies = zip(*(each.tallies for each in standings if each.tallies), strict=False)
    scored = [each for each in standings if each.runs]
    runs = zip(*(each.runs for each in scored if each.plays == scored[0].plays), strict=False)
    standing = Standing(
        standings[-1].result,
        tuple(map(total, tallies)),
        tuple(map(max, runs)),
        scored[0].plays if scored else 0,
    )
    return Summary(match.id, match.started, match.setup, standing, len(standings), ratings, size)


def total(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Tally())


def write_standing(standing: Standing) -> list[object]:
    result = standing.result
    tallies = [[*tally.faces, tally.pairs, tally.doubles] for tally in standing.tallies]
    runs = [standing.runs, standing.plays] if standing.runs else []
    return [int(result.finished), result.winners, result.scores, result.line, tallies, *runs]


def read_standing(value: object, seats: int) -> Standing:
    padded = typed(value, list, "standing") + [None] * 7
    finished, winners, scores, line, tallies, runs, plays = padded[:7]
    result = Result(bool(finished), numbers(winners, "winners"), numbers(scores, "scores"), _line(line))
    if not all(0 <= winner < seats for winner in result.winners):
        raise BadInput("a winner has no seat")
    counts = each(tallies, _read_tally, "tallies", seats)
    return Standing(result, counts, numbers(runs or [], "runs", seats), typed(plays or 0, int, "plays"))


def _line(value: object) -> str:
    # It is made of names, so it can be longer than any one of them may be.
    return value if isinstance(value, str) else typed(value, str, "line")


def _read_tally(value: object) -> Tally:
    counts = numbers(value, "tallies")
    if len(counts) != 8 or min(counts) < 0 or counts[7] > counts[6]:
        raise BadInput("a tally should be eight counts")
    return Tally(counts[:6], *counts[6:])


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
