"""What the coach says in a first game. Each remark is true of the board, and marks its one term."""

from game.backgammon.rules.board import BAR, Board, borne_off, has_contact, rear_checker
from game.backgammon.rules.position import Position
from game.backgammon.tutor.features import FAR_HOME, HOME, blots, on_bar, rear_opponent, wall
from game.core.message import Message

WELCOME = Message("Welcome! Your light checkers follow the arrows to your [home]{home}.")
WELCOME_BACK = Message("Welcome back! Keep following the arrows to your [home]{home}.")
GIVES_UP = Message("Your opponent gives up. Accept, and you have won!")
WON = Message("You have won! Beautifully done.")
LOST = Message("Not this time. But you have played a whole game: well done!")
FOLLOW = Message("I would follow the gold arrows.")
_LONG_WALL = 4

_COME_IN = Message("Come in from the [bar]{bar} first. A 1 lands on 24, a 2 on 23, and so on.")
_WAS_HIT = Message("You were [hit]{hit}. Never mind: it happens to everyone.")
_DOUBLES = Message("[Doubles]{doubles}! You have four moves.")
_ALL_IN = Message("They are all in! Tap a checker to [bear it off]{bear_off}.")
_RACE = Message("The [race]{race} is on!")
_ADVICE = (
    Message("Take your time. Undo takes a step back, and Hint shows my move."),
    Message("Checkers are safe in pairs. Try to land where you already have one."),
    Message("Keep an eye on your last checkers. They have the furthest to go."),
    Message("Before you move, look for a dark checker that stands alone."),
    Message("Two checkers together also block your opponent’s way."),
    Message("One checker may use both dice. Drag it all the way."),
    Message("Luck swings in this game. It is seldom over as early as it looks."),
)
_RACE_ADVICE = Message("Bring every checker [home]{home}, then take them off. Auto does it for you.")
_OFF_ADVICE = Message("Take a checker off whenever a die lets you. Auto does it for you.")


def news(position: Position) -> list[Message]:
    """What a newcomer may need to be told on their turn, most pressing first."""
    board, dice, found = position.board, position.dice, []
    if board[BAR] and dice:
        found.append(_COME_IN)
    elif board[BAR]:
        found.append(_WAS_HIT)
    if dice and dice[0] == dice[1]:
        found.append(_DOUBLES)
    if rear_checker(board) in HOME:
        found.append(_ALL_IN)
    elif not has_contact(board):
        found.append(_RACE)
    return found


def standing_advice(board: Board, given: int) -> Message:
    """For when there is nothing else to say. `given` is how often that has been so."""
    if rear_checker(board) in HOME and not has_contact(board):
        return _OFF_ADVICE
    if not has_contact(board):
        return _RACE_ADVICE
    return _ADVICE[given % len(_ADVICE)]


def praise(before: Board, after: Board, turns: int) -> Message:
    """For a play that the engine finds as good as any."""
    if on_bar(after) > on_bar(before):
        return Message("Good [hit]{hit}! That is just what I would play.")
    row = wall(after)
    if len(row) >= _LONG_WALL and len(row) > len(wall(before)) and rear_opponent(after) < row[0]:
        return Message("Excellent! You are building a [prime]{prime}.")
    if new := _new_points(before, after):
        if max(new) in FAR_HOME:
            return Message("Well played! You have made an [anchor]{anchor}.")
        return Message("Well played! You have [made a point]{made}.")
    if blots(before) and not blots(after):
        return Message("Nicely done. All your checkers are safe.")
    return (Message("Good move!"), Message("Well chosen!"), Message("I would play that too!"))[turns % 3]


def clue(before: Board, best: Board, chosen: Board) -> Message:
    """What the best play has, and the chosen one lacks."""
    if on_bar(best) > on_bar(chosen):
        if on_bar(chosen) > on_bar(before):
            return Message("Wait! You could [hit]{hit} one more.")
        return Message("Wait! You could [hit]{hit} a dark checker.")
    if _new_points(before, best) and not _new_points(before, chosen):
        return Message("Wait! These dice could [make a point]{made}.")
    if len(blots(chosen)) > len(blots(best)):
        return Message("Wait! That leaves a [blot]{blot} that you need not leave.")
    if borne_off(best) > borne_off(chosen):
        return Message("Wait! You could [bear off]{bear_off} more.")
    if rear_checker(best) < rear_checker(chosen):
        return Message("Wait! This is a good time to move your last checker on.")
    return Message("Wait! There is a much stronger move here. Can you find it?")


def _new_points(before: Board, after: Board) -> list[int]:
    """Those that stand in somebody's way, if the play holds no fewer of them than before."""
    ahead = range(rear_opponent(after) + 1, BAR)
    was, now = ({point for point in ahead if board[point] >= 2} for board in (before, after))
    return sorted(now - was) if len(now) >= len(was) else []
