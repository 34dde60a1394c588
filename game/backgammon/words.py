"""What is said about a game: to a screen reader, beside the board and on the scorecard."""

from game.backgammon.rules.board import BAR, OFF, Board, borne_off, flip, pip_count
from game.backgammon.rules.notation import journeys, point_name
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Owner
from game.backgammon.rules.state import GameState, How, points_in_words
from game.backgammon.rules.transcript import RESIGNED, Entry


def name_of(state: GameState, seat: int) -> str:
    return state.setup.seats[seat].name


def spoken_play(board: Board, play: Play) -> str:
    """Without the slashes and stars, which a screen reader would spell out."""
    moves = []
    for (start, _), *stops in journeys(board, play):
        hit = " and ".join(str(point) for point, hits in stops if hits)
        end = "off" if stops[-1][0] == OFF else f"to {stops[-1][0]}"
        moves.append(f"{point_name(start)} {end}" + f", hitting on {hit}" * bool(hit))
    return "; ".join(moves)


def spoken_entry(state: GameState, entry: Entry) -> str:
    name = name_of(state, entry.seat)
    if not entry.dice:
        return f"{name} {entry.words}."
    return (
        f"{name} plays {spoken_play(entry.board, entry.play)}."
        if entry.play
        else f"{name} has no legal move."
    )


def spoken_position(state: GameState, board: Board) -> str:
    """`board` is as the player on roll sees it. Each side is told in its own numbers."""
    position, sentences = state.position, []
    for seat, seen in ((position.mover, board), (1 - position.mover, flip(board))):
        stacks = [f"{seen[point]} on {point_name(point)}" for point in range(BAR, 0, -1) if seen[point] > 0]
        stacks += [f"{borne_off(seen)} off"] * bool(borne_off(seen))
        sentences.append(f"{name_of(state, seat)}: {', '.join(stacks)}; {pip_count(seen)} pips.")
    if position.dice:
        sentences.append(f"Dice {max(position.dice)} and {min(position.dice)}.")
    if position.owner is not Owner.CENTRE:
        owner = position.mover ^ (position.owner is Owner.OPPONENT)
        sentences.append(f"{name_of(state, owner)} holds the cube at {position.cube}.")
    return " ".join(sentences)


def how_won(state: GameState) -> str:
    """Of a game that is over: "Gammon", "Gammon, by resignation". It stands beside the winner's name."""
    assert state.outcome
    how = state.outcome.how
    if how is How.RESIGNED:
        return ("By resignation", "Gammon, by resignation", "Backgammon, by resignation")[
            state.resignation - 1
        ]
    named = {How.SINGLE: "Single game", How.DROPPED: "Double dropped", How.DECLARED: "As recorded"}
    return named.get(how, how.value.capitalize())


def why_won(state: GameState) -> str:
    """Of a game that is over: a sentence that explains its points."""
    assert state.outcome
    winner, points, how = state.outcome
    loser, cube = name_of(state, 1 - winner), state.position.cube
    story = {
        How.SINGLE: "All fifteen checkers are off",
        How.GAMMON: f"A gammon: {loser} had taken no checkers off",
        How.BACKGAMMON: f"A backgammon: {loser} had taken none off, and was still right at the back",
        How.DROPPED: f"{loser} dropped the double",
        How.RESIGNED: f"{loser} resigned {RESIGNED.get(state.resignation)}",
        How.DECLARED: "The file gives this result",
    }[how]
    if points == cube and (how in (How.GAMMON, How.BACKGAMMON) or state.resignation > 1):
        return f"{story}.\nIt counts as 1 point under the Jacoby rule."
    return f"{story}.\nThat is {points_in_words(points)}" + f", with the cube at {cube}" * (cube > 1) + "."


def verdict(state: GameState) -> str:
    """Of a game that is over: "Ann wins a gammon", "Ann wins the match"."""
    assert state.outcome
    winner, _, how = state.outcome
    prize = f" a {how.value}" if how in (How.GAMMON, How.BACKGAMMON) else ""
    if state.position.length and state.next_setup() is None:
        prize = " the match"
    return f"{name_of(state, winner)} wins{prize}"


def final_score(state: GameState) -> str:
    """Of a match or session that the players have ended."""
    high, low = max(state.score), min(state.score)
    leader = "It ended level at" if high == low else f"{name_of(state, state.score.index(high))} won"
    return f"{leader} {high}–{low}."


def terms(state: GameState) -> str:
    """What this game is being played for."""
    position = state.position
    if position.length:
        post = position.length > 1 and position.length - 1 in position.score
        note = " · Crawford game" if position.crawford else " · post-Crawford" * post
        return f"Match to {position.length}{note}"
    if position.max_cube == 1:
        return "Classic game"
    return "Money session" + " · Jacoby" * position.jacoby + " · beavers" * position.beavers
