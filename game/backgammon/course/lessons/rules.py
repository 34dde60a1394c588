"""The rules of the classic game, a step at a time."""

from game.backgammon.course.lesson import DARK, LIGHT, Lesson, Reading, classic
from game.backgammon.rules.notation import action_play
from game.core.message import Message

# Translators: in the lessons, [words]{term} can be tapped for its meaning. Translate and inflect the words
# in square brackets, and keep the blank straight after them.
_TITLE = Message("How to play")

HOW_TO_PLAY = Lesson(
    "rules",
    _TITLE,
    Message("The rules, in five minutes"),
    (
        Reading(
            Message("Round the board and home"),
            classic(LIGHT, DARK),
            (
                Message(
                    "You have the fifteen light checkers. They follow the arrows, from [point]{point} 24 "
                    "to point 1. Your opponent goes the other way."
                ),
                Message("Bring them all [home]{home}, then take them off. The first to finish wins."),
                Message("Tap a marked word to see what it means."),
            ),
        ),
        Reading(
            Message("Moving"),
            classic(LIGHT, DARK, (3, 1)),
            (
                Message(
                    "Take turns to throw two dice. Each die moves one checker exactly that many points. "
                    "Move two checkers, or the same one twice."
                ),
                Message("To begin, you each throw one die. The higher starts, and plays both numbers."),
            ),
            Message("Drag two checkers along the gold arrows."),
            action_play("h3f1"),
        ),
        Reading(
            Message("Tap, drag, undo"),
            classic(LIGHT, DARK, (6, 3)),
            (
                Message(
                    "A tap on a checker plays the left die. To send it somewhere else, tap there next. "
                    "A tap on the dice swaps them."
                ),
                Message("Undo takes a step back. In a game, end your turn with Done, or a tap on the dice."),
            ),
            Message("Tap a checker that has a ring. Then tap another."),
        ),
        Reading(
            Message("Two dice alike"),
            classic(LIGHT, DARK, (3, 3)),
            (Message("[Doubles]{doubles}! Lucky you: play that number four times."),),
            Message("Play four 3s."),
            action_play("x3x3m3m3"),
        ),
        Reading(
            Message("Blocked points"),
            classic(LIGHT, {1: 2, 12: 3, 17: 2, 18: 2, 19: 4, 20: 2}, (5, 2)),
            (
                Message("Two or more checkers own their point. The other player may not land there."),
                Message(
                    "Play both dice if you can. If you could play either but not both, play the higher. "
                    "If you cannot move, you miss your turn."
                ),
            ),
            Message("Drag from 24 to 19. Blocked! Find another move."),
        ),
        Reading(
            Message("Sent back"),
            classic(LIGHT, {1: 1, 9: 1, 12: 5, 17: 3, 19: 5}, (4, 2)),
            (
                Message("A checker on its own is a [blot]{blot}. Land on it, and it is [hit]{hit}!"),
                Message(
                    "It goes to the [bar]{bar}, in the middle, and must start its whole trip again. So "
                    "keep yours in pairs."
                ),
            ),
            Message("Hit the blot with the 4. Then play the 2."),
            action_play("m4"),
        ),
        Reading(
            Message("Coming back in"),
            classic({**LIGHT, 25: 1, 24: 1}, DARK, (6, 3)),
            (
                Message("A checker on the [bar]{bar} must come in before anything else moves."),
                Message(
                    "It comes in at the far end: a 1 lands on 24, a 2 on 23, and so on. If both dice are "
                    "blocked, it has to wait."
                ),
            ),
            Message("The 6 is blocked. Come in with the 3, then play the 6."),
            action_play("y3"),
        ),
        Reading(
            Message("Off the board"),
            classic({5: 2, 4: 3, 3: 3, 2: 2, 1: 2}, {19: 4, 20: 3, 21: 3, 22: 3, 23: 2}, (6, 4)),
            (
                Message(
                    "Once all your checkers are home, you may [bear them off]{bear_off}. A 4 takes one "
                    "off point 4, or moves one 4 points."
                ),
                Message("A number too big for any of them takes off the one furthest back."),
            ),
            Message("Take two checkers off."),
            action_play("e6d4"),
        ),
        Reading(
            Message("Winning"),
            classic({2: 1, 1: 1}, {15: 1, 17: 2, 19: 5, 20: 4, 21: 3}, (2, 1)),
            (
                Message("Take off your last checker, and you have won."),
                Message(
                    "If the loser has none off, it is a [gammon]{gammon}, and counts twice. With one still "
                    "on the bar or in your home, it is a [backgammon]{backgammon}: three times."
                ),
            ),
            Message("Win a gammon."),
            action_play("b2a1"),
        ),
    ),
)
