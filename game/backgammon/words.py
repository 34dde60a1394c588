"""What is said about a game: to a screen reader, beside the board and on the scorecard."""

from collections import Counter
from collections.abc import Sequence

from game.backgammon.rules.board import BAR, OFF, Board, borne_off, flip, pip_count
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DOUBLE,
    DROP,
    PLACE,
    RACCOON,
    REJECT,
    TAKE,
    describe,
    journeys,
)
from game.backgammon.rules.options import CLASSIC, MATCH, MONEY, TAVLA, BackgammonOptions, Mode
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Owner
from game.backgammon.rules.state import GameState, How
from game.backgammon.rules.transcript import Entry
from game.core.message import Message, listed, say, say_as, say_count
from game.core.names import shown_name
from game.core.state import Options

# Translators: these stand alone, in a list of the moves of a game.
_DECISIONS = {
    DOUBLE: Message("Doubles to {cube}"),
    TAKE: Message("Takes"),
    DROP: Message("Drops"),
    BEAVER: Message("Beavers to {cube}"),
    RACCOON: Message("Raccoons to {cube}"),
    ACCEPT: Message("Accepts"),
    REJECT: Message("Plays on"),
}
_SPOKEN_DECISIONS = {
    DOUBLE: Message("{name} doubles to {cube}."),
    TAKE: Message("{name} takes."),
    DROP: Message("{name} drops."),
    BEAVER: Message("{name} beavers to {cube}."),
    RACCOON: Message("{name} raccoons to {cube}."),
    ACCEPT: Message("{name} accepts."),
    REJECT: Message("{name} plays on."),
}
_OFFERS = {
    1: Message("Offers to resign a single game"),
    2: Message("Offers to resign a gammon"),
    3: Message("Offers to resign a backgammon"),
}
_SPOKEN_OFFERS = {
    1: Message("{name} offers to resign a single game."),
    2: Message("{name} offers to resign a gammon."),
    3: Message("{name} offers to resign a backgammon."),
}
_HOW = {
    How.SINGLE: Message("Single game"),
    How.GAMMON: Message("Gammon"),
    How.DROPPED: Message("Double dropped"),
    How.DECLARED: Message("As recorded"),
}
_HOW_RESIGNED = {
    1: Message("By resignation"),
    2: Message("Gammon, by resignation"),
    3: Message("Backgammon, by resignation"),
}
_WHY = {
    How.SINGLE: Message("All fifteen checkers are off."),
    How.GAMMON: Message("A gammon: {loser} had taken no checkers off."),
    How.BACKGAMMON: Message("A backgammon: {loser} had taken none off, and was still right at the back."),
    How.DROPPED: Message("{loser} dropped the double."),
    How.DECLARED: Message("The file gives this result."),
}
_WHY_RESIGNED = {
    1: Message("{loser} resigned a single game."),
    2: Message("{loser} resigned a gammon."),
    3: Message("{loser} resigned a backgammon."),
}
_WHY_MARS = {
    How.GAMMON: Message("A mars: {loser} had taken no checkers off."),
    How.RESIGNED: Message("{loser} resigned a mars."),
}


def name_of(state: GameState, seat: int) -> str:
    return shown_name(state.setup.seats[seat])


def points_in_words(points: int) -> str:
    return say_count("{points} point", "{points} points", points, points=points)


def play_name(board: Board, play: Play) -> str:
    """In standard notation: "8/5 6/5"."""
    return describe(board, play) if play else say("No move")


def entry_line(entry: Entry) -> str:
    """For a list of the moves: "8/5 6/5", "Doubles to 2"."""
    if entry.deed == PLACE:
        return say("An illegal move")
    if entry.dice:
        return play_name(entry.board, entry.play)
    if entry.resigned:
        return _OFFERS[entry.resigned]()
    return _DECISIONS[entry.deed](cube=entry.cube)


def spoken_play(board: Board, play: Play) -> str:
    """Without the slashes and stars, which a screen reader would spell out."""
    moves = Counter(map(_spoken_journey, journeys(board, play)))
    return "; ".join(
        say("{move}, {times} times", move=move, times=times) if times > 1 else move
        for move, times in moves.items()
    )


def play_in_words(board: Board, play: Play) -> str:
    """For a reader who does not know the notation. Checkers that move alike are named together."""
    ways = journeys(board, play)
    alike = Counter((way[0][0], way[-1][0]) for way in ways)
    moves = listed([_checkers_moved(start, end, count) for (start, end), count in alike.items()])
    hits = [str(point) for way in ways for point, hit in way if hit]
    if hits:
        return say("Move {checkers}, hitting on {points}.", checkers=moves, points=listed(hits))
    return say("Move {checkers}.", checkers=moves)


def _checkers_moved(start: int, end: int, count: int) -> str:
    if start == BAR:
        return say_count(
            "a checker from the bar to {end}", "{count} checkers from the bar to {end}", count, end=end
        )
    if end == OFF:
        return say_count(
            "a checker off from {start}", "{count} checkers off from {start}", count, start=start
        )
    return say_count(
        "a checker from {start} to {end}",
        "{count} checkers from {start} to {end}",
        count,
        start=start,
        end=end,
    )


def _spoken_journey(way: list[tuple[int, bool]]) -> str:
    (start, _), (end, _) = way[0], way[-1]
    if end == OFF:
        # Translators: a checker is borne off from that point.
        move = say("{start} off", start=start)
    elif start == BAR:
        move = say("bar to {end}", end=end)
    else:
        # Translators: a checker moves from one point to another.
        move = say("{start} to {end}", start=start, end=end)
    hits = [str(point) for point, hit in way if hit]
    return say("{move}, hitting on {points}", move=move, points=listed(hits)) if hits else move


def spoken_entry(state: GameState, entry: Entry) -> str:
    name = name_of(state, entry.seat)
    if entry.play:
        return say("{name} plays {moves}.", name=name, moves=spoken_play(entry.board, entry.play))
    if entry.dice:
        return say("{name} has no legal move.", name=name)
    if entry.resigned:
        return _SPOKEN_OFFERS[entry.resigned](name=name)
    return _SPOKEN_DECISIONS[entry.deed](name=name, cube=entry.cube)


def spoken_position(state: GameState, board: Board) -> str:
    """`board` is as the player on roll sees it. Each side is told in its own numbers."""
    position = state.position
    sentences = [
        _spoken_side(name_of(state, position.mover), board),
        _spoken_side(name_of(state, 1 - position.mover), flip(board)),
    ]
    if position.dice:
        sentences.append(say("Dice {high} and {low}.", high=max(position.dice), low=min(position.dice)))
    if position.owner is not Owner.CENTRE:
        owner = name_of(state, position.cube_seat)
        sentences.append(say("{name} holds the cube at {cube}.", name=owner, cube=position.cube))
    return " ".join(sentences)


def spoken_dice(state: GameState, left: Sequence[int]) -> str:
    """`left` are the dice still to play, once some have been."""
    if not (dice := state.position.dice):
        return say("The dice have not been thrown.")
    thrown = say("Dice {high} and {low}.", high=max(dice), low=min(dice))
    return (
        " ".join([thrown, say("Left to play: {dice}.", dice=listed([*map(str, left)]))]) if left else thrown
    )


def spoken_score(state: GameState) -> str:
    scores = ", ".join(f"{name_of(state, seat)} {points}" for seat, points in enumerate(state.score))
    return f"{scores}. {terms(state)}."


def _spoken_side(name: str, board: Board) -> str:
    stacks = [say("{checkers} on bar", checkers=board[BAR])] if board[BAR] else []
    for point in range(BAR - 1, 0, -1):
        if board[point] > 0:
            stacks.append(say("{checkers} on {point}", checkers=board[point], point=point))
    if borne_off(board):
        stacks.append(say("{checkers} off", checkers=borne_off(board)))
    return say_count(
        "{name}: {stacks}; {count} pip.",
        "{name}: {stacks}; {count} pips.",
        pip_count(board),
        name=name,
        stacks=", ".join(stacks),
    )


def how_won(state: GameState) -> str:
    """Of a game that is over: "Gammon", "Gammon, by resignation". It stands beside the winner's name."""
    assert state.outcome
    how = state.outcome.how
    if _is_mars(state):
        # Translators: a gammon, as Tavla players call it.
        return say("Mars, by resignation") if how is How.RESIGNED else say("Mars")
    if how is How.BACKGAMMON:
        return say_as("a triple win", "Backgammon")
    return _HOW_RESIGNED[state.resignation]() if how is How.RESIGNED else _HOW[how]()


def why_won(state: GameState) -> str:
    """Of a game that is over: two lines that explain its points."""
    assert state.outcome
    winner, points, how = state.outcome
    story = _WHY_RESIGNED[state.resignation] if how is How.RESIGNED else _WHY[how]
    if _is_mars(state):
        story = _WHY_MARS[how]
    cube = state.position.cube
    if points == cube and (how in (How.GAMMON, How.BACKGAMMON) or state.resignation > 1):
        worth = say("It counts as 1 point under the Jacoby rule.")
    elif cube > 1:
        worth = say("That is {points}, with the cube at {cube}.", points=points_in_words(points), cube=cube)
    else:
        worth = say("That is {points}.", points=points_in_words(points))
    return f"{story(loser=name_of(state, 1 - winner))}\n{worth}"


def verdict(state: GameState) -> str:
    """Of a game that is over: "Ann wins a gammon", "Ann wins the match"."""
    assert state.outcome
    name, how = name_of(state, state.outcome.winner), state.outcome.how
    if state.position.length and state.next_setup() is None:
        return say("{name} wins the match", name=name)
    if how is How.GAMMON and state.position.tavla:
        return say("{name} wins a mars", name=name)
    if how is How.GAMMON:
        return say("{name} wins a gammon", name=name)
    if how is How.BACKGAMMON:
        return say("{name} wins a backgammon", name=name)
    return say("{name} wins", name=name)


def _is_mars(state: GameState) -> bool:
    assert state.outcome
    how = state.outcome.how
    return state.position.tavla and (how is How.GAMMON or (how is How.RESIGNED and state.resignation == 2))


def final_score(state: GameState) -> str:
    """Of a match or session that the players have ended."""
    high, low = max(state.score), min(state.score)
    if high == low:
        return say("It ended level at {high}–{low}.", high=high, low=low)
    return say("{name} won {high}–{low}.", name=name_of(state, state.score.index(high)), high=high, low=low)


def terms(state: GameState) -> str:
    """What this game is being played for."""
    position = state.position
    if position.tavla:
        labels = [say("Tavla to {length}", length=position.length)]
        if position.no_hit_and_run:
            labels.append(say("no hit-and-run"))
    elif position.length:
        labels = [say("Match to {length}", length=position.length)]
        if position.crawford:
            labels.append(say("Crawford game"))
        elif position.length > 1 and position.length - 1 in position.score:
            labels.append(say("post-Crawford"))
    elif position.has_cube:
        labels = [say("Money session")]
        if position.jacoby:
            labels.append(say("Jacoby"))
        if position.beavers:
            labels.append(say("beavers"))
    else:
        labels = [say("Classic game")]
    return " · ".join(labels)


def mode_name(mode: Mode) -> str:
    """In one word."""
    return {
        CLASSIC: say("Classic"),
        MATCH: say_as("backgammon to a number of points", "Match"),
        MONEY: say_as("backgammon with no end, for points", "Money"),
        TAVLA: say("Tavla"),
    }[mode]


def describe_options(stored: Options) -> str:
    """In a few words: "Match to 7"."""
    options = BackgammonOptions.of(stored)
    if options.mode == TAVLA and options.no_hit_and_run:
        game = say("Tavla to {length}, no hit-and-run", length=options.length)
    elif options.mode == TAVLA:
        game = say("Tavla to {length}", length=options.length)
    elif options.mode == MATCH:
        game = say("Match to {length}", length=options.length)
    else:
        game = say("Classic game") if options.mode == CLASSIC else say("Money session")
    return say("{game}, touch-move", game=game) if options.touch_move else game
