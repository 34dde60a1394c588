"""`analyse`: each player's PR, mistakes and luck in a match file."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence

from game.backgammon.formats.ids import xgid
from game.backgammon.tutor.advice import action_name
from game.backgammon.tutor.explain import explain, grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import Rating, Tally, class_of, pr_words
from game.backgammon.tutor.report import Report, report_on
from game.backgammon.tutor.review import Review
from game.backgammon.tutor.settings import BLUNDER
from game.backgammon.tutor.words import dice_name, signed
from game.cli import terminal
from game.cli.show import load_match
from game.core.thinking import drain


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .mat or .txt match, or one of our own .json records")


def run(args: argparse.Namespace) -> int:
    imported = load_match(args.file)
    review = Review(imported.match)
    _run_with_progress(review)
    names = [seat.name for seat in review.match.setup.seats]
    report = drain(report_on(review))
    mistakes = report.mistakes
    if args.json:
        answer = {
            "players": [_player(name, rating) for name, rating in zip(names, report.ratings, strict=True)],
            "mistakes": [_mistake(moment) for moment in mistakes],
            "problems": [{"line": problem.line, "message": problem.message} for problem in imported.problems],
        }
        print(json.dumps(answer))
        return 0
    lines = [*_table(names, report), *_blunders(names, mistakes)]
    lines += [f"Problem on line {problem.line}: {problem.message}" for problem in imported.problems]
    print("\n".join(map(terminal.printable, lines)))
    return 0


def _run_with_progress(review: Review) -> None:
    watched, shown = bool(sys.stderr and sys.stderr.isatty()), ""
    for _ in review.run():
        line = f"{review.stage.label}: {review.progress:.0%}"
        if watched and line != shown:
            print(f"\r{line:<30}", end="", file=sys.stderr, flush=True)
            shown = line
    if shown:
        print(f"\r{'':<30}\r", end="", file=sys.stderr, flush=True)


def _player(name: str, rating: Rating) -> dict[str, object]:
    pr = rating.overall.pr
    return {
        "name": name,
        **_tally(rating.overall),
        "class": None if pr is None else class_of(pr),
        "checkers": _tally(rating.checkers),
        "cube": _tally(rating.cube),
        "luck": round(rating.luck, 3),
        "hints": rating.hints,
        "retries": rating.retries,
    }


def _tally(tally: Tally) -> dict[str, object]:
    return {
        "pr": None if tally.pr is None else round(tally.pr, 2),
        "decisions": tally.decisions,
        "errors": tally.errors,
        "blunders": tally.blunders,
    }


def _mistake(moment: Moment) -> dict[str, object]:
    assert moment.advice
    return {
        "game": moment.game + 1,
        "turn": moment.turn,
        "player": moment.seat,
        "xgid": xgid(moment.position),
        "played": action_name(moment.position, moment.action),
        "best": action_name(moment.position, moment.advice.best.action),
        "cost": round(moment.cost, 4),
    }


def _table(names: list[str], report: Report) -> Iterator[str]:
    rows = [("", *names), *_figures(report.ratings)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, left, right in rows:
        yield f"{label:<{widths[0]}}   {left:>{widths[1]}}   {right:>{widths[2]}}"


def _figures(ratings: Sequence[Rating]) -> list[tuple[str, ...]]:
    """Rows of a label, then each player's figure. Help has rows only if some was taken."""
    rows: dict[str, Callable[[Rating], object]] = {
        "PR": lambda r: pr_words(r.overall),
        "Class": lambda r: "–" if r.overall.pr is None else class_of(r.overall.pr),
        "Checker play PR": lambda r: pr_words(r.checkers),
        "Cube PR": lambda r: pr_words(r.cube),
        "Decisions": lambda r: r.overall.decisions,
        "Errors": lambda r: r.overall.errors,
        "Blunders": lambda r: r.overall.blunders,
        "Luck": lambda r: signed(r.luck, 2),
        "Lucky throws": lambda r: r.lucky_throws,
        "Unlucky throws": lambda r: r.unlucky_throws,
    }
    if not any(rating.cube.decisions for rating in ratings):
        del rows["Checker play PR"], rows["Cube PR"]
    if any(rating.hints for rating in ratings):
        rows["Hints"] = lambda r: r.hints
    if any(rating.retries for rating in ratings):
        rows["Second tries"] = lambda r: r.retries
    return [(label, *(str(figure(rating)) for rating in ratings)) for label, figure in rows.items()]


def _blunders(names: list[str], mistakes: list[Moment]) -> Iterator[str]:
    for moment in mistakes:
        if moment.advice and moment.cost >= BLUNDER:
            position = moment.position
            dice = f"{dice_name(position)} ".lstrip()
            played, best = (
                action_name(position, each) for each in (moment.action, moment.advice.best.action)
            )
            yield ""
            yield f"Game {moment.game + 1}, turn {moment.turn}, {names[moment.seat]}: {dice}{played}"
            yield f"  {grade(moment.cost)} ({moment.cost:.3f}). Best: {best}."
            yield f"  {drain(explain(moment.advice, moment.chosen)).text}"
            yield f"  {xgid(position)}"
