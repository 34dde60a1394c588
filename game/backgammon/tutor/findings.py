"""One game's findings as they are stored: seven bytes for each moment. docs/tutor.md has the format."""

import base64
import struct
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress

from game.backgammon.formats.xgid import xgid
from game.backgammon.rules.notation import action_play, is_play
from game.backgammon.rules.plays import is_legal
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import cube_actions
from game.backgammon.tutor.moments import COST_STEPS, LUCK_STEPS, Finding, Moment
from game.backgammon.tutor.settings import ERROR
from game.core.errors import BadInput
from game.core.state import Action

VERSION = 1

_LAYOUT = struct.Struct("<BHhBB")
_DEPTH = 0b11
_JUDGED, _FINAL, _DECISION, _LUCK_WEIGHED, _OUTDATED = 4, 8, 16, 32, 64
_NO_MATCH = 255


def written(moments: Sequence[Moment], engine: str) -> dict[str, object]:
    packed = b"".join(_packed(moment.finding) for moment in moments)
    return {
        "version": VERSION,
        "engine": engine,
        "moves": _fingerprint(moments),
        "findings": base64.b64encode(packed).decode(),
        "best": " ".join(moment.best for moment in moments if moment.best),
    }


def is_newer(data: Mapping[str, object]) -> bool:
    version = data.get("version")
    return type(version) is int and version > VERSION


def reaches_beyond(data: Mapping[str, object], moments: Sequence[Moment]) -> bool:
    """Whether it is of a longer game, as when another window has played on."""
    text = data.get("findings")
    return isinstance(text, str) and len(text) * 3 // 4 >= (len(moments) + 1) * _LAYOUT.size


def read(data: Mapping[str, object], moments: Sequence[Moment], engine: str) -> list[Finding | None]:
    """For the first so many moments. Empty if it is damaged, or is of a game that went another way."""
    match data:
        case {"version": int(version), "findings": str(text), "best": str(best)} if version == VERSION:
            with suppress(ValueError, struct.error, BadInput, LookupError):
                rows = list(_LAYOUT.iter_unpack(base64.b64decode(text, validate=True)))
                if data.get("moves") == _fingerprint(moments[: len(rows)]):
                    bests, other_engine = best.split()[::-1], data.get("engine") != engine
                    pairs = zip(rows, moments[: len(rows)], strict=True)
                    return [
                        _unpacked(row, each.position, bests, outdated=other_engine) for row, each in pairs
                    ]
    return []


def _fingerprint(moments: Sequence[Moment]) -> str:
    words = [xgid(moment.position) for moment in moments[:1]]
    for moment in moments:
        words += ["".join(map(str, moment.position.dice or ())), moment.action]
    return f"{zlib.crc32(' '.join(words).encode()):08x}"


def _packed(finding: Finding | None) -> bytes:
    if finding is None:
        return bytes(_LAYOUT.size)
    flags = {
        _JUDGED: True,
        _FINAL: finding.is_final,
        _DECISION: finding.is_decision,
        _LUCK_WEIGHED: finding.luck_is_weighed,
        _OUTDATED: finding.is_outdated,
    }
    return _LAYOUT.pack(
        finding.depth + sum(flag for flag, is_set in flags.items() if is_set),
        min(0xFFFF, round(finding.cost * COST_STEPS)),
        max(-0x7FFF, min(0x7FFF, round(finding.luck * LUCK_STEPS))),
        _percent(finding.game_chance),
        _NO_MATCH if finding.match_chance is None else _percent(finding.match_chance),
    )


def _percent(chance: float) -> int:
    return max(0, min(100, round(100 * chance)))


def _unpacked(
    row: tuple[int, ...], position: Position, bests: list[Action], *, outdated: bool
) -> Finding | None:
    """A mistake takes its best action from the end of `bests`."""
    flags, steps, luck, game_chance, match_chance = row
    cost, is_final = steps / COST_STEPS, bool(flags & _FINAL)
    if not flags & _JUDGED or (outdated and not is_final):
        return None
    return Finding(
        depth=flags & _DEPTH,
        is_final=is_final,
        is_decision=bool(flags & _DECISION),
        cost=cost,
        best=_legal(position, bests.pop()) if is_final and cost >= ERROR else "",
        game_chance=min(1, game_chance / 100),
        match_chance=None if match_chance == _NO_MATCH else min(1, match_chance / 100),
        luck=luck / LUCK_STEPS,
        luck_is_weighed=bool(flags & _LUCK_WEIGHED) and not outdated,
        is_outdated=outdated or bool(flags & _OUTDATED),
    )


def _legal(position: Position, action: Action) -> Action:
    if position.dice:
        legal = is_play(action) and is_legal(position.board, position.dice, action_play(action))
    else:
        legal = action in cube_actions(position)
    if not legal:
        raise ValueError(action)
    return action
