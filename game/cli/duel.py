"""`duel`: two computer levels against each other, on dice that follow from a seed."""

import argparse
import itertools
import json
import math
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from game.backgammon import duel as backgammon
from game.backgammon.computer.levels import LEVELS
from game.backgammon.definition import RULES as BACKGAMMON
from game.backgammon.formats.mat import write_mat
from game.backgammon.formats.sgf.writer import writing_sgf
from game.backgammon.rules.options import MAX_LENGTH
from game.cli.files import check_writable, write_file
from game.cli.progress import ProgressBar
from game.cli.terminal import printable
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.thinking import drain
from game.cricket import duel as cricket
from game.cricket.definition import RULES as CRICKET
from game.cricket.rules import options
from game.store.backup import export_matches

_MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class _Round:
    """A money game, or a whole match."""

    records: tuple[Record, ...]
    winner: int | None
    points: int = 1


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=("backgammon", "cricket"), default="backgammon")
    parser.add_argument(
        "--levels",
        required=True,
        metavar="A,B",
        help="; ".join(f"{game}: {', '.join(_levels(game))}" for game in ("backgammon", "cricket")),
    )
    parser.add_argument(
        "--games",
        type=int,
        required=True,
        metavar="N",
        help="money games, or matches with --match or cricket",
    )
    parser.add_argument("--format", choices=("family",), help="for cricket, in place of Captain's choice")
    parser.add_argument("--match", type=int, metavar="M", help="play backgammon matches to M points")
    parser.add_argument("--seed", metavar="S", help="any text; the same seed gives the same duel")
    parser.add_argument("--out", metavar="FILE", help="write the games to a .mat, .sgf or .json file")


def run(args: argparse.Namespace) -> int:
    levels = _checked_levels(args)
    _check_plan(args)
    seed = secrets.token_hex(8) if args.seed is None else args.seed
    money = args.game == "backgammon" and not args.match
    points, margins, played = [0, 0], [], []
    bar = ProgressBar(args.games, "games" if money else "matches")
    try:
        for done, result in enumerate(itertools.islice(_rounds(args, levels, seed), args.games), 1):
            if result.winner is not None:
                points[result.winner] += result.points
                margins.append(-result.points if result.winner else result.points)
            if args.out:
                played.append(result.records)
            bar.show(done, f"{points[0]}–{points[1]}")
    finally:
        bar.close()
    if args.out:
        session = Match(tuple(itertools.chain.from_iterable(played)), closed=True)
        _write(args.out, [session] if money else [Match(records) for records in played])
    if args.json:
        print(json.dumps({"points": points, "levels": levels, "games": args.games, "seed": seed}))
    else:
        print(*map(printable, _report(args, levels, points, margins, seed)), sep="\n")
    return 0


def _levels(game: str) -> list[str]:
    return [level.key for level in LEVELS] if game == "backgammon" else list(options.LEVELS)


def _checked_levels(args: argparse.Namespace) -> tuple[str, str]:
    names, known = [name.strip().lower() for name in args.levels.split(",")], _levels(args.game)
    if len(names) != 2:
        raise BadInput(f"--levels needs two levels with a comma between, such as {known[0]},{known[-1]}.")
    for name in names:
        if name not in known:
            raise BadInput(f"There is no {args.game} level '{name[:40]}'. The levels are {', '.join(known)}.")
    return names[0], names[1]


def _check_plan(args: argparse.Namespace) -> None:
    if not 1 <= args.games <= _MOST_GAMES:
        raise BadInput(f"--games must be from 1 to {_MOST_GAMES}.")
    if args.format and args.game != "cricket":
        raise BadInput("--format is for --game cricket.")
    if args.match is not None and args.game == "cricket":
        raise BadInput("--match is for backgammon.")
    if args.match is not None and not 1 <= args.match <= MAX_LENGTH:
        raise BadInput(f"--match must be from 1 to {MAX_LENGTH} points.")
    if args.out is not None:
        kinds = (".json",) if args.game == "cricket" else (".mat", ".sgf", ".json")
        if PurePath(args.out).suffix.lower() not in kinds:
            named = " or ".join(", ".join(kinds).rsplit(", ", 1))
            raise BadInput(f"--out must name a {named} file for {args.game}.")
        check_writable(args.out)


def _rounds(args: argparse.Namespace, levels: tuple[str, str], seed: str) -> Iterator[_Round]:
    seals = (cricket.seal_from(f"{seed}:{number}") for number in itertools.count())
    if args.game == "cricket":
        for match, winner in cricket.duel(levels, args.games, seed, family=bool(args.format)):
            yield _Round(match.records, winner)
    elif args.match:
        while True:
            games = list(backgammon.games(levels, args.match, seals))
            yield _Round(tuple(record for record, _ in games), games[-1][1].result().winners[0])
    else:
        for record, state in backgammon.games(levels, 0, seals):
            assert state.outcome
            yield _Round((record,), state.outcome.winner, state.outcome.points)


def _write(name: str, matches: Sequence[Match]) -> None:
    if name.lower().endswith(".mat"):
        write_file(name, "\n".join(map(write_mat, matches)).encode())
    elif name.lower().endswith(".sgf"):
        write_file(name, "".join(drain(writing_sgf(match)) for match in matches).encode())
    else:
        write_file(name, export_matches(matches, {BACKGAMMON.name: BACKGAMMON, CRICKET.name: CRICKET}))


def _report(
    args: argparse.Namespace, levels: tuple[str, str], points: list[int], margins: list[int], seed: str
) -> Iterator[str]:
    money = args.game == "backgammon" and not args.match
    if money:
        games = "1 money game" if args.games == 1 else f"{args.games} money games"
        yield f"Points in {games}, with the cube and the Jacoby rule"
    else:
        kind = f"to {args.match}" if args.match else "of Family" if args.format else "of Captain's choice"
        ties = f", {args.games - len(margins)} tied" if len(margins) < args.games else ""
        matches = "1 match" if args.games == 1 else f"{args.games} matches"
        yield f"Wins in {matches} {kind}{ties}"
    for side, level, total in zip("AB", levels, points, strict=True):
        yield f"  {side}  {level:<14}{total:>6}"
    if len(margins) > 1:
        mean = sum(margins) / len(margins)
        error = math.sqrt(sum((margin - mean) ** 2 for margin in margins) / (len(margins) - 1) / len(margins))
        if money:
            yield f"A scores {mean:+.2f} points a game (standard error {error:.2f})."
        else:
            yield f"A wins {50 + 50 * mean:.1f}% (standard error {50 * error:.1f})."
    yield f"Seed: {seed}"
    if args.out:
        yield f"Written to {args.out}"
