"""What the table tells the player in turn, and what it tells a screen reader."""

from game.core.english import counted
from game.core.state import Phase
from game.cricket.computer.chances import no_runs_left, uncatchable
from game.cricket.rules.board import WICKET, ahead
from game.cricket.rules.figures import Innings, situation
from game.cricket.rules.state import CricketState


def welcome(state: CricketState) -> str:
    """The commentary before the first throw."""
    if state.terms.tied:
        return "A super over: six plays each, and no six is needed to start."
    if state.terms.series > 1:
        return f"Match {state.terms.match} of {state.terms.series}. A six brings you out of the pavilion."
    return "A fine day for it. A six brings you out of the pavilion."


def foregone(state: CricketState) -> str:
    """Why the rest of the match cannot change who wins; empty while it can."""
    if state.phase is Phase.OVER:
        return ""
    if no_runs_left(state):
        return "No runs are left on the board."
    leader = uncatchable(state)
    return "" if leader is None else f"Nobody can catch {state.setup.seats[leader].name}."


def cue(state: CricketState) -> str:
    """For the seat in turn."""
    seat, last = state.turn, state.last
    if len(state.choices()) > 1:
        return "Tap a die, or its square" if state.setup.seats[seat].is_person else "Picking a die…"
    if state.dice:
        face = max(state.dice)
        if state.coins[seat]:
            return f"Moves {counted(face, 'square')}"
        return "A six: out to bat!" if face == 6 else "No six this time"
    if not state.coins[seat]:
        return "Needs a six to start"
    left = state.plays_left(seat)
    if left is None:
        rest = f"{counted(state.runs_on_board, 'run')} left to take"
    else:
        rest = "Last play" if left == 1 else f"{left} plays left"
    if last and last.again and last.score is None:
        return "You are in! Throw again for runs"
    return foregone(state) or (f"Throw again! {rest}" if last and last.again else rest)


def option(state: CricketState, face: int) -> str:
    """What a die would do: "4, to square 9: 4 runs"."""
    square = ahead(state.coins[state.turn], face)
    worth = state.worth(square)
    what = "crossed" if square in state.crossed else "a wicket" if worth == WICKET else counted(worth, "run")
    return f"{face}, to square {square}: {what}"


def spoken_pick(state: CricketState) -> str:
    options = "; or ".join(option(state, face) for face in state.dice)
    return f"{state.setup.seats[state.turn].name} can play {options}."


def spoken_turn(state: CricketState) -> str:
    """Where a continued match stands."""
    if len(state.choices()) > 1:
        return f"{situation(state)}. {spoken_pick(state)}"
    return f"{situation(state)}. {state.setup.seats[state.turn].name} to throw. {cue(state)}"


def spoken_play(state: CricketState, line: str) -> str:
    """The throw just played, its commentary, the score, and whose turn it is."""
    ball, seats = state.last, state.setup.seats
    assert ball is not None
    words = f"{seats[ball.seat].name} threw {ball.face}"
    if ball.square and ball.score is not None:
        innings = Innings(state.cards[ball.seat])
        what = "a wicket" if ball.score == WICKET else counted(ball.score, "run")
        words += f", to square {ball.square}: {what}. {line} {innings.runs} for {innings.wickets}."
    else:
        words += f". {line}"
    if state.phase is Phase.OVER:
        return f"{words} {situation(state)}."
    standing = f" {situation(state)}." if ball.score is not None and len(state.order) > 1 else ""
    return f"{words}{standing} {foregone(state)} {seats[state.turn].name} to throw.".replace("  ", " ")
