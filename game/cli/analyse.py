"""`analyse`: each player's PR, mistakes and luck in a match file, or in many."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence

from game.backgammon.computer.levels import level_named
from game.backgammon.engine import load as load_engine
from game.backgammon.formats.ids import xgid
from game.backgammon.formats.mat import ImportedMatch, Problem, first_of
from game.backgammon.formats.summary import problem_line
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import action_name
from game.backgammon.tutor.explain import explain, grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import Rating, Tally, class_of, pr_words
from game.backgammon.tutor.report import Report, report_on
from game.backgammon.tutor.review import Review
from game.backgammon.tutor.settings import BLUNDER
from game.backgammon.tutor.words import dice_name, signed
from game.cli import hint, terminal
from game.cli.analyse_many import FileAnalysis, match_files, print_all
from game.cli.show import load
from game.core.errors import BadInput
from game.core.message import say_count
from game.core.thinking import drain

_MOST_JOBS = 60  # Windows cannot wait on many more processes.


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="a .mat, .txt, .sgf, .xg or .xgp file, one of our own .json records, or a folder of them",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="files at a time (default: one for each core)")


def run(args: argparse.Namespace) -> int:
    if args.jobs is not None and not 1 <= args.jobs <= _MOST_JOBS:
        raise BadInput(f"--jobs must be from 1 to {_MOST_JOBS}.")
    if args.files[1:] or os.path.isdir(args.files[0]):
        files = match_files(args.files)
        drain(load_engine())  # So that a damaged engine is reported once, and not as the fault of each file.
        print_all(files, _analysis, args.jobs or min(os.cpu_count() or 1, _MOST_JOBS), as_json=args.json)
    else:
        analysis = _analysis(args.files[0], watched=True, explained=not args.json)
        print(json.dumps(analysis.data) if args.json else analysis.text)
    return 0


def _analysis(name: str, *, watched: bool = False, explained: bool = False) -> FileAnalysis:
    contents = load(name)
    if isinstance(contents, Position):
        return _of_position(contents)
    imported = first_of(contents)
    review = Review(imported.match)
    if watched:
        _run_with_progress(review)
    else:
        drain(review.run())
    names = [seat.name for seat in review.match.setup.seats]
    report = drain(report_on(review))
    ratings = [*zip(names, report.ratings, strict=True)]
    data: dict[str, object] = {
        "players": [_player(name, rating) for name, rating in ratings],
        "mistakes": [_mistake(moment) for moment in report.mistakes],
        "problems": [{"line": problem.line, "message": problem.message} for problem in imported.problems],
        "notes": [problem_line(imported, note) for note in imported.notes],
    }
    lines = [*_table(names, report), *_blunders(names, report.mistakes if explained else [])]
    lines += [_problem(imported, problem) for problem in imported.remarks]
    summary = ", ".join(f"{name} PR {pr_words(rating.overall)}" for name, rating in ratings)
    if imported.problems:
        problems = say_count("{count} problem", "{count} problems", len(imported.problems))
        summary += f" ({problems} in the file)"
    turns = [(names[moment.seat], moment.position) for moment in review.moments]
    moves = tuple((name, seen.board, *sorted(seen.dice)) for name, seen in turns if seen.dice)
    return FileAnalysis(
        data,
        "\n".join(map(terminal.printable, lines)),
        summary,
        ratings,
        (*sorted(names), *moves) if moves else (),
    )


def _of_position(position: Position) -> FileAnalysis:
    """Nobody can be rated, so the answer is that of `hint`."""
    data, text = hint.answer(position, level_named("expert"))
    found = {"players": [], "mistakes": [], "problems": [], "notes": [], "position": xgid(position), **data}
    return FileAnalysis(found, text, f"This is one position, {xgid(position)}.")


def _problem(imported: ImportedMatch, problem: Problem) -> str:
    if imported.game_starts:
        return problem_line(imported, problem)
    return f"Problem on line {problem.line}: {problem.message}"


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
        "row": moment.row,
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
            yield f"Game {moment.game + 1}, turn {moment.row}, {names[moment.seat]}: {dice}{played}"
            yield f"  {grade(moment.cost)} ({moment.cost:.3f}). Best: {best}."
            yield f"  {drain(explain(moment.advice, moment.chosen)).text}"
            yield f"  {xgid(position)}"
