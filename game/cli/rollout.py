"""`rollout`: the best few plays of a position, or its cube action, played out many times."""

import argparse
import contextlib
import os
from collections.abc import Iterator

from game.backgammon.engine import load
from game.backgammon.engine.rollout import (
    DEFAULT_SEED,
    FEWEST_TO_TELL,
    PlayTrials,
    RolledCube,
    RolledPlay,
    Rollout,
    check_trials,
)
from game.backgammon.engine.trials import Roller, Trial, TrialResult
from game.backgammon.rules.notation import describe
from game.backgammon.rules.position import Position
from game.cli.diagram import diagram
from game.cli.hint import chances_data, cube_advice, cube_chances, cube_data, play_data
from game.cli.ids import Answer, add_id_argument, answer_ids
from game.cli.progress import ProgressBar
from game.cli.workers import workers
from game.core.errors import BadInput
from game.core.thinking import Thinking, drain

_ROLLER = Roller()


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trials", type=int, metavar="N", help="the most games for each choice (default: about 10 s of them)"
    )
    parser.add_argument(
        "--seed", type=_as_typed, default=DEFAULT_SEED, metavar="S", help="any text; it decides the dice"
    )
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to use (default: 1)")
    add_id_argument(parser)


def _as_typed(word: str) -> str:
    """A word that starts with a dash arrives behind a space, in case it is an XGID."""
    return word[1:] if word.startswith(" -") else word


def run(args: argparse.Namespace) -> int:
    if args.jobs < 1:
        raise BadInput(f"--jobs must be at least 1, not {args.jobs}.")
    # So that a bad number or a damaged file is reported once, and not as the fault of each ID.
    check_trials(args.trials)
    drain(load())
    with _processes(min(args.jobs, os.cpu_count() or 1)) as play:
        return answer_ids(args, lambda position: _answer(position, args, play))


@contextlib.contextmanager
def _processes(jobs: int) -> Iterator[PlayTrials]:
    if jobs == 1:
        yield _ROLLER.play_all
        return
    with workers(jobs) as pool:

        def shared(trials: list[Trial]) -> Thinking[list[TrialResult]]:
            results = []
            for result in pool.imap(_play, trials):
                results.append(result)
                yield
            return results

        yield shared


def _play(trial: Trial) -> TrialResult:
    return drain(_ROLLER.play(trial))


def _answer(position: Position, args: argparse.Namespace, play: PlayTrials) -> Answer:
    rollout, bar, shown = Rollout(position, trials=args.trials, seed=args.seed), ProgressBar(100, "%"), 0.0
    try:
        for _ in rollout.run(play):
            if rollout.progress > shown:
                shown = rollout.progress
                bar.show(int(100 * shown))
    finally:
        bar.close()
    data, lines = _cube(rollout.cube) if rollout.cube else _plays(position, rollout.plays)
    if rollout.cube or rollout.plays[1:]:
        lines.append(_how_settled(rollout, args.trials))
    return {**data, "clear": rollout.clear, "seed": args.seed}, "\n".join([diagram(position), "", *lines])


def _how_settled(rollout: Rollout, trials: int | None) -> str:
    if trials and trials < FEWEST_TO_TELL:
        return f"It takes {FEWEST_TO_TELL} trials to tell whether that is clear."
    return "That is clear." if rollout.clear else "That is too close to call. More --trials may settle it."


def _plays(position: Position, plays: list[RolledPlay]) -> tuple[dict[str, object], list[str]]:
    if not plays:
        return {"plays": []}, ["No move is legal."]
    names = [describe(position.board, each.play) for each in plays]
    width = max(map(len, ["Play", *names]))
    data, lines = (
        [],
        [f"    {'Play':<{width}}  {'Equity':<14}  {'Loss':<13}  Trials    Wins  Gammons won and lost"],
    )
    for place, (name, each) in enumerate(zip(names, plays, strict=True), 1):
        errors = {
            "error": round(each.error, 4),
            "loss_error": round(each.loss_error, 4),
            "chance_errors": chances_data(each.chance_errors),
            "trials": each.trials,
        }
        data.append(play_data(name, each.equity, each.chances) | errors)
        win, gammon, _, lose_gammon, _ = each.chances
        loss = f"{abs(plays[0].equity - each.equity):.3f} ± {each.loss_error:.3f}" if place > 1 else ""
        lines.append(
            f"{place:>2}. {name:<{width}}  {each.equity:+.3f} ± {each.error:.3f}  {loss:<13}  "
            f"{each.trials:>6}  {win:6.1%}  {gammon:6.1%}  {lose_gammon:6.1%}"
        )
    return {"plays": data}, [*lines, ""] if plays[1:] else lines


def _cube(cube: RolledCube) -> tuple[dict[str, object], list[str]]:
    verdict = cube.verdict
    errors = {
        "errors": {
            "no_double": round(cube.no_double_error, 4),
            "take": round(cube.take_error, 4),
            "drop": 0.0,
        },
        "chance_errors": chances_data(cube.chance_errors),
        "trials": cube.trials,
    }
    lines = [f"{cube_chances(verdict)}, in {cube.trials} trials", ""]
    lines.append(f"  No double     {verdict.no_double:+.3f} ± {cube.no_double_error:.3f}")
    if verdict.may_double:
        lines.append(f"  Double, take  {verdict.take:+.3f} ± {cube.take_error:.3f}")
        lines.append(f"  Double, drop  {verdict.drop:+.3f}")
    return {"cube": cube_data(verdict) | errors}, [*lines, "", cube_advice(verdict)]
