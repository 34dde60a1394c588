"""The rules of backgammon, a step at a time, each with a board to look at or to try."""

from typing import NamedTuple

from game.backgammon.rules.board import OPENING, Board, Dice
from game.backgammon.rules.notation import action_play
from game.backgammon.rules.plays import Play, Step
from game.backgammon.rules.position import Position
from game.core.message import Message


class HelpStep(NamedTuple):
    title: Message
    paragraphs: tuple[Message, ...]
    position: Position
    """With dice, the reader may play them."""
    arrows: Play = ()
    task: Message | None = None


def _board(light: dict[int, int], dark: dict[int, int]) -> Board:
    """Both in the light side's numbers, with the dark side's bar at 0."""
    return tuple(light.get(point, 0) - dark.get(point, 0) for point in range(len(OPENING)))


def _at(board: Board, dice: Dice | None = None) -> Position:
    return Position(board, dice, max_cube=1)


_LIGHT, _DARK = {24: 2, 13: 5, 8: 3, 6: 5}, {1: 2, 12: 5, 17: 3, 19: 5}

STEPS = (
    HelpStep(
        Message("The race"),
        (
            Message("It is a race! Your fifteen light checkers follow the arrows, from point 24 to point 1."),
            Message("Your opponent goes the other way."),
            Message(
                "Points 1 to 6 are your home. Bring everyone home, then take them off the board. The "
                "first to take off all fifteen wins."
            ),
        ),
        _at(OPENING),
        (Step(24, 10), Step(14, 3), Step(11, 8)),
    ),
    HelpStep(
        Message("Moving"),
        (
            Message(
                "To begin, you each throw one die. The higher starts, and plays both numbers. After that, "
                "take turns with two dice."
            ),
            Message(
                "Each die moves one checker exactly that many points. Move two checkers, or the same one "
                "twice."
            ),
        ),
        _at(OPENING, (3, 1)),
        action_play("h3f1"),
        task=Message("Try it: Drag two checkers along the arrows."),
    ),
    HelpStep(
        Message("Tap, drag, undo"),
        (
            Message(
                "A tap on a checker plays the left die. To send it somewhere else, tap there next. Or "
                "drag it straight to where you want it. A tap on the dice swaps them."
            ),
            Message(
                "Undo takes a step back. When you are happy, finish your turn with Done, or a tap on the "
                "dice."
            ),
        ),
        _at(OPENING, (6, 5)),
        task=Message("Try it: Tap a checker that has a ring. Then tap another."),
    ),
    HelpStep(
        Message("Doubles"),
        (Message("Two dice the same? Lucky you! Play that number four times."),),
        _at(OPENING, (3, 3)),
        action_play("x3x3m3m3"),
        task=Message("Try it: Play four 3s."),
    ),
    HelpStep(
        Message("Blocked points"),
        (
            Message(
                "Two or more checkers own their point. The other player may not land there, even for a "
                "moment."
            ),
            Message(
                "You must play both dice if you can. If you could play either one but not both, play the "
                "higher. If you cannot move at all, you miss your turn."
            ),
        ),
        _at(_board(_LIGHT, {1: 2, 12: 3, 17: 2, 18: 2, 19: 4, 20: 2}), (5, 2)),
        task=Message("Try it: Drag from 24 to 19. Blocked! Find another move."),
    ),
    HelpStep(
        Message("Hitting"),
        (
            Message("A checker on its own is called a blot. Land on it, and it is hit!"),
            Message(
                "It goes to the bar, in the middle, and must start its whole trip again. So keep yours in "
                "pairs."
            ),
        ),
        _at(_board(_LIGHT, {1: 1, 9: 1, 12: 5, 17: 3, 19: 5}), (4, 2)),
        action_play("m4"),
        task=Message("Try it: Hit the blot with the 4. Then play the 2."),
    ),
    HelpStep(
        Message("Coming back in"),
        (
            Message("If you have a checker on the bar, it must come in before anything else moves."),
            Message(
                "It comes in at the far end: a 1 lands on 24, a 2 on 23, and so on. If both dice are "
                "blocked, it has to wait."
            ),
        ),
        _at(_board({**_LIGHT, 25: 1, 24: 1}, _DARK), (6, 3)),
        action_play("y3"),
        task=Message("Try it: The 6 is blocked. Come in with the 3, then play the 6."),
    ),
    HelpStep(
        Message("Bearing off"),
        (
            Message(
                "Once all your checkers are home, you may take them off. A 4 takes one off point 4, or "
                "moves one 4 points."
            ),
            Message("A number too big for any of them takes off the one furthest back."),
        ),
        _at(_board({5: 2, 4: 3, 3: 3, 2: 2, 1: 2}, {19: 4, 20: 3, 21: 3, 22: 3, 23: 2}), (6, 4)),
        action_play("e6d4"),
        task=Message("Try it: Take two checkers off."),
    ),
    HelpStep(
        Message("Winning"),
        (
            Message("Take off your last checker and you win 1 point."),
            Message(
                "If the loser has taken none off, it is a gammon: 2 points. If they also have one on the "
                "bar or in your home, it is a backgammon: 3 points."
            ),
            Message(
                "The pips beside your name are how far you still have to go. That is all for the classic "
                "game!"
            ),
        ),
        _at(_board({2: 1, 1: 1}, {15: 1, 17: 2, 19: 5, 20: 4, 21: 3}), (2, 1)),
        action_play("b2a1"),
        task=Message("Try it: Win a gammon."),
    ),
    HelpStep(
        Message("The doubling cube"),
        (
            Message(
                "Matches and money sessions add the cube. Before you throw, you may offer to play for double."
            ),
            Message(
                "Your opponent can drop, and lose what the game was worth. Or they can take, and play on "
                "for twice as much. Then the cube is theirs, and only they may double next."
            ),
            Message("If you cannot win, you may offer to resign. Your opponent accepts, or plays on."),
        ),
        Position(
            _board({8: 2, 7: 2, 6: 3, 5: 3, 4: 3, 3: 2}, {1: 2, 12: 4, 17: 3, 19: 4, 20: 2}), doubled=True
        ),
    ),
    HelpStep(
        Message("Matches and sessions"),
        (
            Message(
                "A match is played to a number of points. When someone first needs just one more, the "
                "next game has no doubling. That is the Crawford game."
            ),
            Message(
                "A money session goes on until you stop, and is only for points. With the Jacoby rule, "
                "gammons count only once the cube is turned. With beavers, a taker may redouble and keep "
                "the cube."
            ),
        ),
        Position(),
    ),
)
