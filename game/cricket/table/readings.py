"""The table for a screen reader: each square in its place, and the position, the dice and the score."""

from game.core.message import listed, say
from game.core.names import shown_name
from game.core.state import Phase
from game.cricket.board.geometry import Ground
from game.cricket.rules.board import SIDE, SQUARES, WICKET
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import runs_in_words
from game.cricket.table import prompts
from game.ui.input.parts import Part


def board_part(ground: Ground, state: CricketState) -> Part:
    """In the order of the path, eight to a row."""
    cells = [Part("cell", _square(state, square), ground.square(square)) for square in range(1, SQUARES + 1)]
    rows = [Part("row", children=cells[first : first + SIDE]) for first in range(0, SQUARES, SIDE)]
    return Part("table", say("The board"), children=rows)


def position(state: CricketState) -> str:
    """Where each coin is, and what each face would bring the player in turn."""
    sentences = []
    for seat in sorted(state.order):
        name, square = shown_name(state.setup.seats[seat]), state.coins[seat]
        if square:
            sentences.append(say("{name} is on square {square}.", name=name, square=square))
        else:
            sentences.append(say("{name} is in the pavilion.", name=name))
    if state.phase is not Phase.OVER and not state.toss_due and state.coins[state.turn]:
        faces = "; ".join(prompts.option(state, face) for face in range(1, 7))
        sentences.append(
            say("Ahead of {name}: {squares}.", name=shown_name(state.setup.seats[state.turn]), squares=faces)
        )
    return " ".join(sentences)


def dice(state: CricketState) -> str:
    if len(state.choices()) > 1:
        return prompts.spoken_pick(state)
    if state.dice:
        return say("{name} threw {face}.", name=shown_name(state.setup.seats[state.turn]), face=state.dice[0])
    if state.last:
        return say(
            "{name} threw {face}.", name=shown_name(state.setup.seats[state.last.seat]), face=state.last.face
        )
    return say("The dice have not been thrown.")


def _square(state: CricketState, square: int) -> str:
    if state.shuffle_due:
        return say("Square {square}", square=square)
    if square in state.crossed:
        words = say("Square {square}: crossed", square=square)
    elif (score := state.worth(square)) == WICKET:
        words = say("Square {square}: a wicket", square=square)
    else:
        words = say("Square {square}: {runs}", square=square, runs=runs_in_words(score))
    here = [
        shown_name(state.setup.seats[seat]) for seat in sorted(state.order) if state.coins[seat] == square
    ]
    # Translators: `square` is "Square 9: 4 runs", and `names` are the players whose coins stand there.
    return say("{square}. Here: {names}", square=words, names=listed(here)) if here else words
