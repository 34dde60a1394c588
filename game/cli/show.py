"""`show`: the games of a backgammon match file, and whatever is wrong in it."""

import argparse
import json
from collections.abc import Iterator

from game.backgammon.definition import RULES
from game.backgammon.formats.mat import ImportedMatch, first_of, reading_mat
from game.backgammon.formats.summary import game_line, match_line, terms_line
from game.backgammon.rules.options import NAME
from game.backgammon.rules.state import GameState, Outcome
from game.cli.files import read_file
from game.cli.terminal import printable
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.thinking import drain
from game.store.backup import read_matches
from game.store.format.backup_file import MAX_FILE, is_ours


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .mat, .txt or .json file, or - for standard input")


def run(args: argparse.Namespace) -> int:
    matches = load_matches(args.file)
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
    print(json.dumps({"games": games, "problems": problems, "players": players}))
    return 0


def load_matches(name: str) -> list[ImportedMatch]:
    """The backgammon matches in a match file or one of our own records. Raises BadInput if there is none."""
    data = read_file(name, MAX_FILE)
    if not is_ours(data):
        return drain(reading_mat(data))
    matches = [match for match in read_matches(data) if match.setup.game == NAME]
    if not matches:
        raise BadInput("This record holds no backgammon.")
    return [_replayed(match) for match in matches]


def load_match(name: str) -> ImportedMatch:
    """The file's first match. A problem says so if there are more."""
    return first_of(load_matches(name))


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
    if imported.problems:
        yield ""
        yield "1 problem:" if len(imported.problems) == 1 else f"{len(imported.problems)} problems:"
        yield from (f"  Line {line}: {message}" for line, message in imported.problems)
