"""Games and matches as JSON, the same in storage and in files."""

import hashlib
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from game.core.aids import Aid
from game.core.dice import MOST_DRAWS, Seal, Share, fingerprint_of
from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.record import Record
from game.core.state import Action, Option, Rules, Seat, Setup
from game.store.format.untrusted_json import Json, each, field, numbers, typed

MAX_SEATS = 16
MAX_ACTIONS = 20_000
MAX_GAMES = 100_000
LAST_DATE = 32_503_680_000  # The year 3000, past which some systems cannot print a date.

IN_GAME = Message("game {number}: {cause}")
IN_MATCH = Message("match {number}: {cause}")

R = TypeVar("R", bound=Rules)
Ratings = tuple[float | None, ...]


def write_seat(seat: Seat) -> Json:
    out: Json = {"name": seat.name, "colour": seat.colour} | ({} if seat.is_person else {"level": seat.level})
    return out | {"elsewhere": True} if seat.elsewhere else out


def read_seat(value: object) -> Seat:
    seat = typed(value, dict, "seats")
    level = None if seat.get("level") is None else field(seat, "level", str)
    elsewhere = field(seat, "elsewhere", bool, False)
    return Seat(field(seat, "name", str), field(seat, "colour", str), level, elsewhere)


def write_setup(setup: Setup) -> Json:
    return {"game": setup.game, "seats": list(map(write_seat, setup.seats)), "options": dict(setup.options)}


def read_setup(value: object) -> Setup:
    setup = typed(value, dict, "setup")
    options = field(setup, "options", dict, {})
    if len(options) > 100:
        raise BadInput(say('"options" has more than 100 items'))
    return Setup(
        field(setup, "game", str),
        each(setup.get("seats"), read_seat, "seats", MAX_SEATS),
        {typed(name, str, "options"): _read_option(option) for name, option in options.items()},
    )


def _read_option(value: object) -> Option:
    if isinstance(value, bool | int | str):
        return typed(value, type(value), "options")
    return numbers(value, "options", 1_000)


def write_record(record: Record, *, compact: bool = True, hide_seed: bool = False) -> Json:
    """`compact` writes the actions as one string; `hide_seed` keeps the seed from a casual look."""
    out = write_setup(record.setup)
    if seal := record.seal:
        seed = {"seed": seal.seed}
        # A seed that does not fit its fingerprint is no secret, and could not be read back masked.
        if hide_seed and seal.seed.isascii() and fingerprint_of(seal.seed) == seal.fingerprint:
            seed = {"hidden": _mask(seal.seed.encode(), seal.fingerprint).hex()}
        out["dice"] = {"fingerprint": seal.fingerprint, **seed} | ({"word": seal.word} if seal.word else {})
    if record.shares:
        out["shares"] = [
            {"seats": share.seats, "anchor": share.anchor, "last": share.last, "draws": share.draws}
            for share in record.shares
        ]
    joined = " ".join(record.actions)
    out["actions"] = joined if compact and tuple(joined.split()) == record.actions else list(record.actions)
    if record.aids:
        out["aids"] = [(aid.before, aid.text) for aid in record.aids]
    if record.draft:
        out["draft"] = record.draft
    return out


def read_record(value: object) -> Record:
    """Checks types and sizes. Whether the actions are legal is for the rules to say."""
    record = typed(value, dict, "games")
    return Record(
        read_setup(record),
        _read_actions(record.get("actions")),
        None if record.get("dice") is None else _read_seal(field(record, "dice", dict)),
        each(record.get("aids", []), _read_aid, "aids", MAX_ACTIONS),
        field(record, "draft", str, ""),
        each(record.get("shares", []), _read_share, "shares", MAX_SEATS),
    )


def _read_actions(value: object) -> tuple[Action, ...]:
    listed = value.split(maxsplit=MAX_ACTIONS) if isinstance(value, str) else value
    return each(listed, lambda action: typed(action, str, "actions"), "actions", MAX_ACTIONS)


def _read_aid(value: object) -> Aid:
    aid = typed(value, list, "aids")
    if len(aid) != 2:
        raise BadInput(say('each of "aids" should be a number and a word'))
    return Aid.from_text(typed(aid[0], int, "aids"), typed(aid[1], str, "aids"))


def _read_share(value: object) -> Share:
    share = typed(value, dict, "shares")
    if not 0 <= (draws := field(share, "draws", int)) <= MOST_DRAWS:
        raise BadInput(say('"{name}" is too large', name="draws"))
    seats = numbers(share.get("seats"), "seats", MAX_SEATS)
    return Share(seats, field(share, "anchor", str), field(share, "last", str), draws)


def _read_seal(dice: Json) -> Seal:
    fingerprint, word = field(dice, "fingerprint", str), field(dice, "word", str, "")
    if not fingerprint:
        raise BadInput(say('"fingerprint" is empty'))
    if "hidden" not in dice:
        return Seal(field(dice, "seed", str), word, fingerprint)
    try:
        seed = _mask(bytes.fromhex(field(dice, "hidden", str)), fingerprint).decode()
    except ValueError:
        seed = ""
    if fingerprint_of(seed) != fingerprint:
        raise BadInput(say("its hidden seed does not match its fingerprint"))
    return Seal(seed, word, fingerprint)


def _mask(data: bytes, fingerprint: str) -> bytes:
    """Its own inverse. It stops a glance, not an attacker: the other device must be able to undo it."""
    pad = hashlib.sha512(fingerprint.encode("utf-8", "replace")).digest()
    return bytes(a ^ b for a, b in zip(data, itertools.cycle(pad)))


def read_id(value: object) -> str:
    """Ids become parts of keys and file names, so nothing but letters and digits will do."""
    if not re.fullmatch("[0-9a-z]{1,32}", text := typed(value, str, "id")):
        raise BadInput(say('"id" should be up to 32 small letters and digits'))
    return text


def read_date(value: object, name: str = "started") -> int:
    if not 0 <= (seconds := typed(value, int, name)) <= LAST_DATE:
        raise BadInput(say('"{name}" is not a date', name=name))
    return seconds


def read_played(source: Json) -> int:
    return read_date(source.get("played", 0), "played")


def write_ratings(ratings: Sequence[float | None]) -> Ratings:
    return tuple(None if rating is None or not abs(rating) < 1e6 else round(rating, 2) for rating in ratings)


def read_ratings(value: object) -> Ratings:
    def rating(item: object) -> float | None:
        if item is None or (isinstance(item, int | float) and abs(item) < 1e6):
            return item
        raise BadInput(say('"ratings" should be numbers'))

    return () if value is None else each(value, rating, "ratings", MAX_SEATS)


def rules_for(setup: Setup, rules: Mapping[str, R]) -> R:
    if setup.game not in rules:
        raise BadInput(say("there is no game called {name}", name=ascii(setup.game[:30])))
    return rules[setup.game]


def cause(error: Exception) -> str:
    """Its message, for the end of a sentence that has its own full stop."""
    return str(error).rstrip(".")


def not_allowed(number: int, action: Action, error: BadInput) -> BadInput:
    shown = ascii(action[:20])
    return BadInput(
        say("action {number} ({action}) is not allowed: {cause}", number=number, action=shown, cause=error)
    )


@contextmanager
def within(place: Message, number: int) -> Iterator[None]:
    """Say where bad input was found: `place` is IN_GAME or IN_MATCH."""
    try:
        yield
    except BadInput as error:
        raise type(error)(place(number=number, cause=error)) from None
