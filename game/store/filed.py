"""A match in storage: one key for each of its games, each able to stand alone."""

import hashlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from game.core.record import Match, Record
from game.core.state import faces_of
from game.store import codec
from game.store.document import Json, field
from game.store.shelf import SPARE, Shelf
from game.store.summary import Standing, Summary, read_standing, summarise, write_standing

Vet = Callable[[Record], object]
"""Raises BadInput for a record that should count as damaged."""


def game_key(match_id: str, number: int) -> str:
    return f"game.{match_id}.{number}"


def match_ids(keys: Iterable[str]) -> list[str]:
    """The matches that these keys hold games of."""
    parts = (key.split(".") for key in keys if key.startswith("game."))
    return list(dict.fromkeys(part[1] for part in parts if len(part) > 2 and part[1].isalnum()))


@dataclass(frozen=True)
class FiledGame:
    number: int
    """In its key. Numbers count from 1, and skip any game that was lost to damage."""
    match: Match
    """This game alone."""
    standing: Standing
    ratings: codec.Ratings = ()
    text: str = ""
    """As it was stored, which is how a change by another window is noticed."""

    @property
    def key(self) -> str:
        return game_key(self.match.id, self.number)

    @property
    def record(self) -> Record:
        return self.match.records[0]


@dataclass(frozen=True)
class Filed:
    games: tuple[FiledGame, ...]

    @property
    def last(self) -> FiledGame:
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
        return summarise(self.match, [game.standing for game in self.games], ratings, size)


def write_game(shelf: Shelf, game: FiledGame, *, spare: bool = False) -> FiledGame:
    match = game.match
    data: Json = {"started": match.started, **codec.write_record(game.record)}
    data["standing"] = write_standing(game.standing)
    if match.closed:
        data["closed"] = True
    if game.ratings:
        data["ratings"] = game.ratings
    return replace(game, text=shelf.write(game.key, data, spare=spare))


def read_match(shelf: Shelf, match_id: str, vet: Vet = lambda _: None) -> Filed | None:
    """Every game of the match that can be read, or None if none can. Raises NewerVersion."""
    games = []
    for number in itertools.count(1):
        if game := _read_game(shelf, match_id, number, vet):
            games.append(game)
        elif not _goes_on(shelf, match_id, number):
            break
    return Filed(tuple(games)) if games else None


def _goes_on(shelf: Shelf, match_id: str, missing: int) -> bool:
    return shelf.was_damaged(game_key(match_id, missing)) or bool(shelf.text(game_key(match_id, missing + 1)))


def _read_game(shelf: Shelf, match_id: str, number: int, vet: Vet) -> FiledGame | None:
    def parse(data: Json) -> FiledGame:
        vet(record := codec.read_record(data))
        match = Match(
            (record,), match_id, codec.read_date(data.get("started")), field(data, "closed", bool, False)
        )
        standing = read_standing(data.get("standing"), len(record.setup.seats))
        return FiledGame(number, match, standing, codec.read_ratings(data.get("ratings")))

    key = game_key(match_id, number)
    # Taken first: if another window writes in between, the difference is noticed at the next save.
    text = shelf.text(key)
    game = shelf.read(key, parse, "A saved game")
    return replace(game, text=text or "") if game else None


def is_current(shelf: Shelf, filed: Filed) -> bool:
    """Whether storage still ends with exactly this match's last game."""
    last = filed.last
    return shelf.text(last.key) == last.text and shelf.text(game_key(last.match.id, last.number + 1)) is None


def next_number(shelf: Shelf, match_id: str, after: int) -> int:
    return next(n for n in itertools.count(after + 1) if not shelf.was_damaged(game_key(match_id, n)))


def delete_match(shelf: Shelf, filed: Filed) -> None:
    # From the end, so that what a kill leaves behind is still a match.
    for game in reversed(filed.games):
        shelf.delete(game.key + SPARE)
        shelf.delete(game.key)


def covers(longer: Match, shorter: Match) -> bool:
    """Whether the first has all the play of the second, so that it may take its place."""
    if len(longer.records) < len(shorter.records):
        return False
    if shorter.closed and not longer.closed and len(longer.records) == len(shorter.records):
        return False
    return all(map(_covers_game, longer.records, shorter.records))


def _covers_game(longer: Record, shorter: Record) -> bool:
    same_dice = longer.seal == shorter.seal or not any(map(faces_of, shorter.actions))
    same_game = (longer.setup.game, longer.setup.options) == (shorter.setup.game, shorter.setup.options)
    return same_game and same_dice and longer.actions[: len(shorter.actions)] == shorter.actions


def branch_ids(match_id: str) -> Iterator[str]:
    """The match's id, then those for versions of it that went another way. The same on every device."""
    while True:
        yield match_id
        match_id = hashlib.sha256(match_id.encode()).hexdigest()[:16]
