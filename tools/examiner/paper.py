"""Sets an exam paper: every decision of games that GNU Backgammon plays against itself, judged at 2-ply.

    python -m tools.examiner.paper FILE [--games N] [--seed S]

Half the games are for money and half at some score of a 7-point match. FILE is gzipped JSON lines: an
`xgid`, and either `plays` with the equity that each loses, or the equities `no_double`, `take` and `drop`.
"""

import argparse
import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.backgammon.formats.ids import xgid
from game.backgammon.formats.mat.written_play import after_hops, read_hops
from game.backgammon.rules.board import Board, win_value
from game.backgammon.rules.position import Owner, Position
from game.cli.progress import ProgressBar
from tools.examiner.gnubg import Gnubg, context, running

Question = dict[str, Any]

_LENGTH = 7


def read_paper(path: Path) -> list[Question]:
    try:
        with gzip.open(path, "rt") as lines:
            return [json.loads(line) for line in lines]
    except (OSError, EOFError, ValueError) as error:
        raise SystemExit(f"{path} is not an exam paper: {error}") from None


def result_of(board: Board, play: str) -> Board:
    result = after_hops(board, read_hops(play) or [])
    assert result, play
    return result


def questions(gnubg: Gnubg, position: Position, rng: random.Random) -> Iterator[Question]:
    """Those of one game, which ends early at a drop."""
    high, low = rng.sample(range(1, 7), 2)
    while True:
        gnubg.show(thrown := replace(position, dice=(high, low)))
        hints = (gnubg.ask("hint(5000)") or {}).get("hint", [])
        losses = {hint["move"]: round(max(0.0, -hint["eqdiff"]), 4) for hint in hints}
        yield {"xgid": xgid(thrown), "plays": losses}
        board = result_of(position.board, hints[0]["move"]) if hints else position.board
        if win_value(board):
            return
        position = replace(position.passed(board), mover=0)
        if position.may_double:
            gnubg.show(position)
            verdict = gnubg.ask(f"cfevaluate(board(), cubeinfo(), {context(2)})")
            no_double, take, drop = (round(equity, 4) for equity in verdict[1:4])
            yield {"xgid": xgid(position), "no_double": no_double, "take": take, "drop": drop}
            if no_double < drop < take:
                return
            if no_double < min(take, drop):
                position = replace(position, cube=2 * position.cube, owner=Owner.OPPONENT)
        high, low = rng.randint(1, 6), rng.randint(1, 6)


def _some_score(rng: random.Random) -> Position:
    score = rng.randrange(_LENGTH), rng.randrange(_LENGTH)
    return Position(
        score=score, length=_LENGTH, crawford=score.count(_LENGTH - 1) == 1 and rng.random() < 0.5
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--seed", default="paper")
    args = parser.parse_args()
    rng, bar = random.Random(args.seed), ProgressBar(args.games, "games")
    args.file.parent.mkdir(parents=True, exist_ok=True)
    with running() as gnubg, gzip.open(args.file, "wt") as out:
        gnubg.do("set evaluation chequer evaluation plies 2", "set evaluation movefilter 2 0 0 12 0.24")
        for number in range(args.games):
            for question in questions(gnubg, _some_score(rng) if number % 2 else Position(), rng):
                print(json.dumps(question), file=out)
            bar.show(number + 1)
    bar.close()


if __name__ == "__main__":
    main()
