"""`show`: the games of a backgammon match file, and whatever is wrong in it."""

import argparse
import json
from collections.abc import Iterator

from game.backgammon.definition import RULES
from game.backgammon.formats.files import Contents, reading_file
from game.backgammon.formats.mat import ImportedMatch
from game.backgammon.formats.summary import game_line, match_line, problem_line, terms_line
from game.backgammon.formats.xgid import xgid
from game.backgammon.rules.options import NAME
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState, Outcome
from game.cli.diagram import diagram
from game.cli.files import read_file
from game.cli.terminal import printable
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.thinking import drain
from game.store.backup import read_matches
from game.store.format.backup_file import MAX_FILE, is_ours


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a .mat, .txt, .sgf, .xg, .xgp or .json file, or - for standard input"
    )


def run(args: argparse.Namespace) -> int:
    matches = load(args.file)
    if isinstance(matches, Position):
        answer = {"games": [], "problems": [], "players": [], "notes": [], "position": xgid(matches)}
        print(json.dumps(answer) if args.json else f"{diagram(matches)}\n\n{answer['position']}")
        return 0
    if not args.json:
        print("\n\n".join("\n".join(map(printable, _report(imported))) for imported in matches))
        return 0
    games = [
        {"winner": outcome and outcome.winner, "points": outcome.points if outcome else 0, "match": number}
        for number, imported in enumerate(matches)
        for outcome in imported.outcomes
    ]
    problems = [problem._asdict() for imported in matches for problem in imported.problems]
    players = [seat.name for seat in matches[0].match.setup.seats]
    notes = [problem_line(imported, note) for imported in matches for note in imported.notes]
    print(json.dumps({"games": games, "problems": problems, "players": players, "notes": notes}))
    return 0


def load(name: str) -> Contents:
    """The backgammon in another program's file or one of our records. Raises BadInput if there is none."""
    data = read_file(name, MAX_FILE)
    if not is_ours(data):
        return drain(reading_file(data))
    matches = [match for match in read_matches(data) if match.setup.game == NAME]
    if not matches:
        raise BadInput("This record holds no backgammon.")
    return [_replayed(match) for match in matches]


def _replayed(match: Match) -> ImportedMatch:
    return ImportedMatch(match, tuple(_outcome(record, n) for n, record in enumerate(match.records, 1)))


def _outcome(record: Record, number: int) -> Outcome | None:
    try:
        state = record.replay(RULES)
    except BadInput as error:
        raise BadInput(f"Game {number} of this record breaks the rules. {error}") from None
    assert isinstance(state, GameState)
    return state.outcome


def _report(imported: ImportedMatch) -> Iterator[str]:
    left, right = (seat.name for seat in imported.match.setup.seats)
    yield f"{left} v {right}: {terms_line(imported)}"
    for index in range(len(imported.outcomes)):
        score, words = game_line(imported, index)
        yield f"  Game {index + 1:<4}{score:>7}  {words}"
    yield match_line(imported)
    yield from (problem_line(imported, note) for note in imported.notes)
    if imported.problems:
        yield ""
        yield "1 problem:" if len(imported.problems) == 1 else f"{len(imported.problems)} problems:"
        yield from (f"  {problem_line(imported, problem)}" for problem in imported.problems)
