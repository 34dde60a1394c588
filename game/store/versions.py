"""Two copies of one match: either they join into one, or they went different ways and are versions of it."""

import hashlib
import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from game.core.record import Match, Record
from game.core.state import Seat, faces_of
from game.store.summary import Summary

# How far apart two ids can lie along `branch_ids`, with none stored between them, and still be linked.
_REACH = 6


def joined(first: Match, second: Match, after_a_loss: Collection[Record] = ()) -> Match | None:
    """All the play of both, or None if they went different ways. Where they are level, the first stands.

    Either may lack games that were lost to damage. `after_a_loss` are games known to follow such a gap.
    """
    ours, theirs = list(reversed(first.records)), list(reversed(second.records))
    records = []
    while ours and theirs:
        one, other = ours[-1], theirs[-1]
        if _is_one_game(one, other):
            records.append(_with_all_aids(*((one, other) if _covers(one, other) else (other, one))))
            del ours[-1], theirs[-1]
        elif any(_is_one_game(other, later) for later in ours):
            records.append(ours.pop())
        elif any(_is_one_game(one, later) for later in theirs) or _lacks(one, theirs, after_a_loss):
            records.append(theirs.pop())
        elif _lacks(other, ours, after_a_loss):
            records.append(ours.pop())
        else:
            return None
    records += reversed(ours or theirs)
    closed = any(match.closed and reaches(match, records[-1]) for match in (first, second))
    if not closed and any(m.closed and _is_one_game(m.records[-1], records[-1]) for m in (first, second)):
        return None  # One stopped in a game that the other played on in.
    return replace(first, records=tuple(records), closed=closed)


def reaches(match: Match, record: Record) -> bool:
    """Whether the match's last game has all the play of this one."""
    return _covers(match.records[-1], record)


def _covers(longer: Record, shorter: Record) -> bool:
    same_dice = longer.seal == shorter.seal or not any(map(faces_of, shorter.actions))
    same_game = (longer.setup.game, longer.setup.options) == (shorter.setup.game, shorter.setup.options)
    same_table = len(longer.setup.seats) == len(shorter.setup.seats)
    return (
        same_game and same_table and same_dice and longer.actions[: len(shorter.actions)] == shorter.actions
    )


def _is_one_game(one: Record, other: Record) -> bool:
    return _covers(one, other) or _covers(other, one)


def _lacks(record: Record, others: Sequence[Record], after_a_loss: Collection[Record]) -> bool:
    """Whether the other copy's games belong in a gap before this one."""
    # Options hold the score, so a game with the same ones was played in the lost one's place.
    return record in after_a_loss and all(record.setup.options != other.setup.options for other in others)


def _with_all_aids(record: Record, other: Record) -> Record:
    """A hint taken in one window counts in the other."""
    if set(other.aids) <= set(record.aids):
        return record
    aids = sorted(dict.fromkeys((*other.aids, *record.aids)), key=lambda aid: aid.before)
    return replace(record, aids=tuple(aids))


def named_as(match: Match, seats: Sequence[Seat]) -> Match:
    """With these seats' names: a copy that was made before a rename must not undo it.

    Nor may a friend's copy of a distant match change who was at home.
    """
    if [(s.name, s.elsewhere) for s in seats] == [(s.name, s.elsewhere) for s in match.setup.seats]:
        return match
    if len(seats) != len(match.setup.seats):
        return match

    def renamed(record: Record) -> Record:
        pairs = zip(record.setup.seats, seats, strict=True)
        own = tuple(replace(seat, name=other.name, elsewhere=other.elsewhere) for seat, other in pairs)
        return replace(record, setup=replace(record.setup, seats=own))

    return replace(match, records=tuple(map(renamed, match.records)))


def branch_ids(match_id: str) -> Iterator[str]:
    """The match's id, then those for versions of it that went another way. The same on every device."""
    while True:
        yield match_id
        match_id = hashlib.sha256(match_id.encode()).hexdigest()[:16]


class VersionFinder:
    """Finds the ids that hold versions of one match. Each device gives them out in its own order."""

    def __init__(self) -> None:
        self._leading_to: dict[str, list[str]] = defaultdict(list)

    def add(self, match_id: str) -> None:
        for later in itertools.islice(branch_ids(match_id), _REACH):
            self._leading_to[later].append(match_id)

    def of(self, match_id: str) -> list[str]:
        later = itertools.islice(branch_ids(match_id), _REACH)
        return list(dict.fromkeys(other for each in later for other in self._leading_to.get(each, ())))


def numbered(summaries: Sequence[Summary]) -> list[Summary]:
    """The same list, with a `version` on those that are one match. The first to finish is version 1."""
    begun: dict[int, dict[str, Summary]] = defaultdict(dict)
    for summary in summaries:
        begun[summary.started][summary.id] = summary
    numbers: dict[str, int] = {}
    for together in begun.values():
        for versions in _families(together) if len(together) > 1 else ():
            versions.sort(key=lambda s: (0, s.date, s.result.line) if s.result.finished else (1, 0, ""))
            numbers |= {summary.id: number for number, summary in enumerate(versions, 1)}
    return [replace(s, version=numbers[s.id]) if s.id in numbers else s for s in summaries]


def _families(summaries: dict[str, Summary]) -> Iterator[list[Summary]]:
    """Each starts with the version that kept the match's own id."""
    following = {}
    for match_id in summaries:
        later = itertools.islice(branch_ids(match_id), 1, _REACH)
        if found := next((other for other in later if other in summaries), None):
            following[match_id] = found
    for match_id in following.keys() - following.values():
        family = [match_id]
        while family[-1] in following:
            family.append(following[family[-1]])
        yield [summaries[each] for each in family]
