"""Who won a game of a match file, and how much: its `Wins`, held against the board and the next score."""

from game.backgammon.formats.mat.cells import Cell, CellKind
from game.backgammon.formats.mat.moves import Course
from game.backgammon.formats.mat.sheet import GameText
from game.backgammon.rules.board import flip, has_contact, pip_count
from game.backgammon.rules.notation import ACCEPT, DROP, declare, resign
from game.backgammon.words import points_in_words
from game.core.message import say

Gain = tuple[int, int]
"""A seat, and the points by which its score has risen when the next game starts."""


def settle(course: Course, game: GameText, gain: Gain | None) -> None:
    """End the course as the file does. It stays unfinished if nothing says who won."""
    results = [cell for cell in game.cells if cell.kind is CellKind.WINS]
    if results[1:]:
        course.report(results[1].line, say("This game has a second result, which is left out."))
    wins = results[0] if results else None
    line = wins.line if wins else game.cells[-1].line if game.cells else game.line
    concession = _concession(game)
    winner = _winner(course, wins, concession, gain)
    if winner is None:
        return
    said = wins.number if wins else None
    gained = gain[1] if gain and gain[0] == winner else None
    if not (wins or concession or course.state.outcome or course.gave_up is not None):
        course.report(
            line, say("This game has no result. The next score gives it to {name}.", name=course.name(winner))
        )
    if said is None:
        said = gained or (_conceded(course, concession) if concession else None)
    if said in (2, 3) and course.state.worth(3) == 1 and gained in (None, 1) and not course.lost:
        said = 1  # GNU Backgammon writes a gammon's points even where the Jacoby rule takes them away.
    if course.state.position.doubled and not course.lost and winner == course.state.position.mover:
        course.act(DROP)
    if course.state.outcome:
        _check_outcome(course, line, winner, said, gained)
    else:
        _end_early(course, line, winner, said, gained, game)


def _concession(game: GameText) -> Cell | None:
    """A resignation that no move follows; one that a move follows was turned down."""
    for cell in reversed(game.cells):
        if cell.kind in (CellKind.LOSES, CellKind.RESIGNED):
            return cell
        if cell.kind is not CellKind.WINS:
            return None
    return None


def _conceded(course: Course, concession: Cell) -> int:
    words = concession.text.lower()
    if "match" in words and course.state.position.length:
        return 3 * course.state.position.cube
    value = 3 if "backgammon" in words else 2 if "gammon" in words else 1
    return concession.number or course.state.worth(value)


def _winner(course: Course, wins: Cell | None, concession: Cell | None, gain: Gain | None) -> int | None:
    outcome = course.state.outcome
    if wins and wins.seat is not None:
        # After an illegal move the board is no witness against the file.
        if not outcome or outcome.winner == wins.seat or course.problems:
            return wins.seat
        winner = gain[0] if gain else outcome.winner
        course.report(
            wins.line,
            say(
                "The moves give this game to {by_moves}, but “Wins” is in {by_column}'s column. "
                "It is counted for {name}.",
                by_moves=course.name(outcome.winner),
                by_column=course.name(wins.seat),
                name=course.name(winner),
            ),
        )
        return winner
    if outcome:
        return outcome.winner
    if gain:
        return gain[0]
    if concession and concession.kind is CellKind.LOSES and concession.seat is not None:
        return 1 - concession.seat
    if course.gave_up is not None:
        return 1 - course.gave_up
    if wins or concession:
        return _likely_winner(course, wins or concession)
    return None


def _likely_winner(course: Course, result: Cell | None) -> int:
    """For a result whose column was lost."""
    assert result
    state, position = course.state, course.state.position
    if position.doubled:
        return position.mover
    if position.length and "match" in result.text.lower() and result.number:
        able = [seat for seat in (0, 1) if state.score[seat] + result.number >= position.length]
        if len(able) == 1:
            return able[0]
    pips = pip_count(position.board), pip_count(flip(position.board))
    winner = 1 - position.mover if pips[0] > pips[1] else position.mover
    if not (course.lost or has_contact(position.board)) and max(pips) > 2 * min(pips) + 8:
        return winner  # Nobody gives up a race that is so nearly won.
    course.report(
        result.line,
        say(
            "The layout does not show whose result this is. It is counted for {name}, who leads the race.",
            name=course.name(winner),
        ),
    )
    return winner


def _wins_match(course: Course, winner: int, points: int) -> bool:
    position = course.state.position
    return 0 < position.length <= position.for_seat_0.score[winner] + points


def _check_outcome(course: Course, line: int, winner: int, said: int | None, gained: int | None) -> None:
    outcome = course.state.outcome
    assert outcome
    points = outcome.points
    # Programs differ on whether the points of the last game stop at the length of the match.
    if said is not None and said != points and not _wins_match(course, winner, min(said, points)):
        if said and (said == gained or course.problems):
            points = said
        course.report(
            line,
            say(
                "The file gives {given} for a game that is worth {worth}. It is counted as {points}.",
                given=points_in_words(said),
                worth=outcome.points,
                points=points,
            ),
        )
    if (winner, points) != outcome[:2]:
        course.act(declare(winner, points))


def _end_early(
    course: Course, line: int, winner: int, said: int | None, gained: int | None, game: GameText
) -> None:
    """The game stops before the last checker is off: a resignation, unless its moves were lost."""
    state = course.state
    if course.lost or state.beavered or not state.may_resign:
        doubles = sum(cell.kind is CellKind.DOUBLE for cell in game.cells)
        most = 3 * state.position.cube * 2 ** min(doubles, 30)
        points = said or gained or state.worth(1)
        if points > most and points != gained and not _wins_match(course, winner, most):
            course.report(
                line,
                say(
                    "No game with this cube is worth {given} points. It is counted as {points}.",
                    given=points,
                    points=most,
                ),
            )
        course.act(declare(winner, points if points == gained else min(points, most)))
        return
    said = state.worth(1) if said is None else said
    worths = [state.worth(value) for value in (1, 2, 3)]
    fitting = [worth for worth in worths if worth == said] or [
        worth for worth in worths if worth >= said and _wins_match(course, winner, said)
    ]
    if fitting:
        points = fitting[0]
    else:
        enough = (worth for worth in worths if worth >= said or _wins_match(course, winner, worth))
        points = gained or next(enough, worths[-1])
        # A player who gives up the whole match loses all that the winner still needs.
        length = state.position.length
        if not gained and _wins_match(course, winner, said) and not _wins_match(course, winner, points):
            points = length - state.score[winner] if said <= length else points
        if points != said or not _wins_match(course, winner, points):
            course.report(
                line,
                say(
                    "With the cube at {cube}, no game is worth {given}. It is counted as {points}.",
                    cube=state.position.cube,
                    given=points_in_words(said),
                    points=points,
                ),
            )
    if points in worths:
        course.act(resign(worths.index(points) + 1, 1 - winner))
        course.act(ACCEPT)
    else:
        course.act(declare(winner, points))
