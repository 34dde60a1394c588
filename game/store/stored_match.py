"""A match in storage: one key for each of its games, each able to stand alone."""

import dataclasses
import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from game.core.message import Message
from game.core.record import Match, Record
from game.core.scorer import ScoredRules, Scorer
from game.store.format import codec
from game.store.format.untrusted_json import Json, field
from game.store.safe_storage import DAMAGED, SPARE, SafeStorage
from game.store.summary import Standing, Summary, read_standing, scorer_of, summed_up, write_standing

Vet = Callable[[Record], object]
"""Raises BadInput for a record that should count as damaged."""

_GAME_KEY = re.compile(r"game\.([0-9a-z]+)\.([0-9]{1,6})(?:\.spare)?")
# A key further on than this is no game of the match.
_MOST_MISSING = 1_000
_A_GAME = Message("A saved game")
_MISSING = Message(
    "A match has lost some of its games from storage. The rest are safe, and a backup can fill the gap."
)


def game_key(match_id: str, number: int) -> str:
    return f"game.{match_id}.{number}"


def match_ids(keys: Iterable[str]) -> list[str]:
    """The matches that these keys hold games of."""
    parts = (key.split(".") for key in keys if key.startswith("game."))
    return list(dict.fromkeys(part[1] for part in parts if len(part) > 2 and part[1].isalnum()))


def game_numbers(keys: Iterable[str]) -> dict[str, set[int]]:
    """For each match, the numbers in its keys."""
    numbers: dict[str, set[int]] = {}
    for found in filter(None, map(_GAME_KEY.fullmatch, keys)):
        numbers.setdefault(found[1], set()).add(int(found[2]))
    return numbers


def mark_missing(storage: SafeStorage, match_id: str, numbers: set[int]) -> bool:
    """Count games that have vanished as damaged, so that reading goes on past them. True if any had."""
    if not 0 < max(numbers) - len(numbers) <= _MOST_MISSING:
        return False
    absent = (game_key(match_id, number) for number in range(1, max(numbers)) if number not in numbers)
    missing = [key for key in absent if not storage.was_damaged(key)]
    for key in missing:
        storage.put(DAMAGED + key, "")
        storage.tell(_MISSING())
    return bool(missing)


@dataclass(frozen=True)
class StoredGame:
    number: int
    """In its key. Numbers count from 1, and skip any game that was lost to damage."""
    match: Match
    """This game alone."""
    standing: Standing
    ratings: codec.Ratings = ()
    played: int = 0
    """When it was last played, in seconds since 1970; 0 if that is not known."""
    text: str = ""
    """As it was stored, which is how a change by another window is noticed."""

    @property
    def key(self) -> str:
        return game_key(self.match.id, self.number)

    @property
    def record(self) -> Record:
        return self.match.records[0]


@dataclass(frozen=True)
class StoredMatch:
    games: tuple[StoredGame, ...]
    scorer: Scorer = dataclasses.field(compare=False)

    @property
    def last(self) -> StoredGame:
        return self.games[-1]

    @property
    def finished(self) -> bool:
        return self.last.standing.result.finished

    @property
    def match(self) -> Match:
        return replace(self.last.match, records=tuple(game.record for game in self.games))

    @property
    def summary(self) -> Summary:
        ratings = next((game.ratings for game in reversed(self.games) if game.ratings), ())
        size = sum(len(game.key) + len(game.text) for game in self.games)
        standing = summed_up([game.standing for game in self.games], self.scorer)
        match, setup = self.last.match, self.games[0].record.setup
        return Summary(match.id, match.started, setup, standing, len(self.games), ratings, size, self.played)

    @property
    def played(self) -> int:
        return max(game.played for game in self.games)

    @property
    def after_a_loss(self) -> list[Record]:
        """The games that follow one which is missing."""
        numbers = {0, *(game.number for game in self.games)}
        return [game.record for game in self.games if game.number - 1 not in numbers]

    @property
    def keys_last_first(self) -> list[str]:
        """The order to delete in, so that what a kill leaves behind is still a match."""
        return [key for game in reversed(self.games) for key in (game.key + SPARE, game.key)]


def write_game(storage: SafeStorage, game: StoredGame, *, spare: bool = False) -> StoredGame:
    match = game.match
    data: Json = {"started": match.started, **codec.write_record(game.record)}
    data["standing"] = write_standing(game.standing)
    if match.closed:
        data["closed"] = True
    if game.played:
        data["played"] = game.played
    if game.ratings:
        data["ratings"] = game.ratings
    return replace(game, text=storage.write(game.key, data, spare=spare))


def read_match(
    storage: SafeStorage, match_id: str, rules: Mapping[str, ScoredRules], vet: Vet = lambda _: None
) -> StoredMatch | None:
    """Every game of the match that can be read, or None if none can. Raises NewerVersion."""
    games = []
    for number in itertools.count(1):
        if game := _read_game(storage, match_id, number, vet):
            games.append(game)
        elif not _goes_on(storage, match_id, number):
            break
    return StoredMatch(tuple(games), scorer_of(games[0].record.setup, rules)) if games else None


def _goes_on(storage: SafeStorage, match_id: str, missing: int) -> bool:
    return storage.was_damaged(game_key(match_id, missing)) or bool(
        storage.text(game_key(match_id, missing + 1))
    )


def _read_game(storage: SafeStorage, match_id: str, number: int, vet: Vet) -> StoredGame | None:
    def parse(data: Json) -> StoredGame:
        vet(record := codec.read_record(data))
        match = Match(
            (record,), match_id, codec.read_date(data.get("started")), field(data, "closed", bool, False)
        )
        standing = read_standing(data.get("standing"), len(record.setup.seats))
        ratings = codec.read_ratings(data.get("ratings"))
        return StoredGame(number, match, standing, ratings, codec.read_played(data))

    key = game_key(match_id, number)
    # Taken first: if another window writes in between, the difference is noticed at the next save.
    text = storage.text(key)
    game = storage.read(key, parse, _A_GAME)
    return replace(game, text=text or "") if game else None


def is_current(storage: SafeStorage, kept: StoredMatch) -> bool:
    """Whether storage still ends with exactly this match's last game."""
    last = kept.last
    return (
        storage.text(last.key) == last.text and storage.text(game_key(last.match.id, last.number + 1)) is None
    )


def next_number(storage: SafeStorage, match_id: str, after: int) -> int:
    return next(n for n in itertools.count(after + 1) if not storage.was_damaged(game_key(match_id, n)))
