"""What `host` and `join` share: the computer, seated at a table with somebody elsewhere."""

import argparse
import json
import time
from collections.abc import Callable, Sequence

from game.backgammon.computer.levels import LEVELS
from game.catalog import RULES
from game.cli.files import check_writable, write_file
from game.cli.terminal import complain, printable
from game.core.errors import BadInput
from game.core.link import Link, Reach
from game.core.players import Computer
from game.cricket.rules import options as cricket
from game.distant import words
from game.distant.keys import Identity
from game.distant.plan import Plan, Sitter
from game.distant.relays import Dialling, in_use
from game.distant.saved import Saved
from game.distant.table import Device, DistantTable
from game.host.desktop.relay import RelayLink, given_relays
from game.store.backup import export_match
from game.store.summary import Replay

_PAUSE = 0.005
_LINGER = 20.0
"""The most seconds to wait, at the end, for the others to confirm it."""
_LAST_PACKET = 0.2


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", default="casual", metavar="L", help="the computer's (default: casual)")
    parser.add_argument("--name", default="Computer", help="what the others see (default: Computer)")
    parser.add_argument("--relay", metavar="URL", help="ws:// or wss://; several may have commas between")
    parser.add_argument("--out", metavar="FILE", help="write the match as .json, which verify can check")


def relays(args: argparse.Namespace) -> tuple[str, ...]:
    """Also checks the other flags, before anything touches the network."""
    if args.out:
        check_writable(args.out)
    if args.relay is not None and not args.relay.strip(", "):
        raise BadInput("--relay is empty.")
    return in_use(args.relay or "", given_relays())


def sitter(args: argparse.Namespace, *games: str) -> Sitter:
    """Whose level is one that those games have."""
    known = {"cricket": list(cricket.LEVELS), "backgammon": [level.key for level in LEVELS]}
    levels = list(dict.fromkeys(level for game in games for level in known[game]))
    if args.level.lower() not in levels:
        raise BadInput(f"There is no level '{args.level[:40]}'. The levels are {', '.join(levels)}.")
    return Sitter(args.name, args.level.lower())


def until(done: Callable[[], object], poll: Callable[[], object]) -> None:
    poll()
    while not done():
        time.sleep(_PAUSE)
        poll()


def dial(choices: Sequence[str], secret: str) -> Dialling:
    dialling = Dialling(RelayLink, choices, secret, time.monotonic)
    until(lambda: dialling.answered or dialling.all_failed, dialling.poll)
    if not dialling.answered:
        dialling.link.close()
        raise BadInput(words.unreachable(choices))
    return dialling


def play(args: argparse.Namespace, link: Link, me: Identity, plan: Plan) -> int:
    """To the end of the match. Nothing is stored, so it cannot be continued after an interruption."""
    rules = RULES[plan.setup.game]
    device = Device(link, time.monotonic, lambda seat: Computer(rules, seat.level or ""), _forget, _forget)
    table = DistantTable(device, rules, Saved(me.secret, plan))
    fault = _play_out(table, link)
    give_up = time.monotonic() + _LINGER
    until(lambda: fault or not table.unaware or time.monotonic() > give_up, table.poll)
    table.leave()
    time.sleep(_LAST_PACKET)
    if args.out:
        write_file(args.out, export_match(table.referee.match, rules))
    if fault:
        raise BadInput(fault)
    _report(args, table)
    return 0


def _forget(_: object) -> None:
    """A command keeps nothing."""


def _play_out(table: DistantTable, link: Link) -> str:
    """Returns why the match could not be finished, if so."""
    referee, post, said = table.referee, table.post, ""
    while not referee.finished:
        table.poll()
        for device, foul in post.fouls.items():
            return words.FOULS[foul](name=table.names([device]))
        if table.was_replaced:
            return words.replaced()
        for device in filter(post.is_away, table.want_replaced):
            table.replace(device)
        stepped = referee.step()
        if not (referee.in_play or referee.finished):
            referee.next_game()
        table.flush()
        if (waiting := _waiting(table, link)) not in ("", said):
            complain(waiting)
        said = waiting
        if not stepped:
            time.sleep(_PAUSE)
    return ""


def _waiting(table: DistantTable, link: Link) -> str:
    if link.reach is not Reach.CONNECTED:
        return "Waiting for the relay."
    away = [device for device in table.waiting_for if table.post.is_away(device)]
    return f"Waiting for {table.names(away)}." if away else ""


def _report(args: argparse.Namespace, table: DistantTable) -> None:
    match = table.referee.match
    result = Replay(RULES[match.setup.game], match.records[-1]).result(closed=match.closed)
    answer = {
        "game": match.setup.game,
        "players": [seat.name for seat in match.setup.seats],
        "seat": table.plan.seats_of(table.post.me)[0],
        "games": len(match.records),
        "scores": result.scores,
        "winners": result.winners,
        "closed": match.closed,
    }
    print(json.dumps(answer) if args.json else printable(f"{result.line}."))
