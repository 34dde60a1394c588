"""The expert plays itself, for money and in matches, and GNU Backgammon analyses the games at 2-ply.

    python -m tools.examiner.verdict [--games N] [--seed S] [--level L] [--keep FOLDER]

The games reach it as .mat files, as a player's would. Exits with 1 if the PR is above --max-pr.
"""

import argparse
import itertools
import math
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.backgammon import duel
from game.backgammon.computer.levels import LEVELS
from game.backgammon.formats.mat import write_mat
from game.backgammon.tutor.advice import TIE
from game.backgammon.tutor.rating import Tally
from game.cli.progress import ProgressBar
from game.core.dice import Seal, fingerprint_of
from game.core.record import Match
from tools.examiner.gnubg import Gnubg, running

_LENGTH = 7
_SESSION = 5


def played(level: str, length: int, games: int, seed: str) -> Iterator[Match]:
    """Whole matches, or short money sessions, until there are at least so many games."""
    seals = (Seal(fingerprint_of(f"{seed}:{length}:{number}")) for number in itertools.count())
    while games > 0:
        ended = itertools.islice(duel.games((level, level), length, seals), None if length else _SESSION)
        match = Match(tuple(record for record, _ in ended), closed=not length)
        games -= len(match.records)
        yield match


def analysed(gnubg: Gnubg, file: Path) -> list[Tally]:
    """Both players' decisions, game by game."""
    # It takes the Jacoby rule from its settings, whatever the file says.
    gnubg.do("set jacoby on", "set analysis luck off", f'import mat "{file}"', "analyse match")
    return [_tally(game) for game in gnubg.ask("match(statistics=1, boards=0)")["games"]]


def _tally(game: dict[str, Any]) -> Tally:
    tally = Tally()
    for turn in game["game"]:
        scores = [play["score"] for play in turn.get("analysis", {}).get("moves", [])]
        if scores and scores[0] - min(scores) >= TIE:
            tally.count(max(scores[0] - scores[turn["analysis"]["imove"]], 0))
    for cube in (game["stats"][side]["cube"] for side in "XO"):
        tally.decisions += cube["close-cube"]
        tally.lost += cube["error-skill"]
    return tally


def summary(name: str, games: Sequence[Tally]) -> str:
    total = sum(games, Tally())
    mean = total.lost / total.decisions
    error = 500 * math.hypot(*(game.lost - mean * game.decisions for game in games)) / total.decisions
    return f"{name:<8}{len(games):6}{total.decisions:11}{total.pr:7.2f}{error:16.2f}{total.blunders:18}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="half for money, half in matches to 7")
    parser.add_argument("--seed", default="verdict")
    parser.add_argument("--level", choices=[level.key for level in LEVELS], default="expert")
    parser.add_argument("--max-pr", type=float, default=2.0)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the .mat files")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    found: dict[str, list[Tally]] = {"money": [], "match": []}
    bar = ProgressBar(args.games, "games")
    with running() as gnubg, tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for name, length in (("money", 0), ("match", _LENGTH)):
            for number, match in enumerate(played(args.level, length, (args.games + 1) // 2, args.seed), 1):
                file = folder / f"{name}-{number}.mat"
                file.write_text(write_mat(match), encoding="utf-8")
                games = analysed(gnubg, file)
                if len(games) != len(match.records):
                    raise SystemExit(
                        f"GNU Backgammon read {len(games)} of {len(match.records)} games in {file}."
                    )
                found[name] += games
                bar.show(min(sum(map(len, found.values())), args.games))
    bar.close()
    found["all"] = found["money"] + found["match"]
    print("         games  decisions     PR  standard error  checker blunders")
    print(*itertools.starmap(summary, found.items()), sep="\n")
    return int((sum(found["all"], Tally()).pr or 0) > args.max_pr)


if __name__ == "__main__":
    sys.exit(main())
