"""The two plans of the middle game: to hold an anchor, and to build a prime."""

from game.backgammon.course.lesson import Exercise, Lesson, classic
from game.core.message import Message

ANCHORS = Lesson(
    "anchors",
    Message("Anchors"),
    Message("A safe harbour in your opponent’s home"),
    (
        Exercise(
            title=Message("Drop anchor"),
            position=classic(
                {24: 1, 23: 1, 13: 4, 8: 3, 6: 4, 5: 2}, {1: 2, 12: 3, 14: 1, 17: 3, 19: 4, 21: 2}, (4, 3)
            ),
            paragraphs=(
                Message(
                    "Your last two checkers stand alone in your opponent’s home, open to attack. Together "
                    "they would be an [anchor]{anchor}."
                ),
            ),
            task=Message("Make an anchor."),
            answer="24/20 23/20",
            hint=Message("Move both: the one on 24 with the 4, and the one on 23 with the 3."),
            why=Message("The 20 point is the best anchor of all: safe, and hard to wall in."),
        ),
        Exercise(
            title=Message("From the bar"),
            position=classic(
                {25: 1, 22: 1, 13: 4, 8: 4, 6: 5}, {1: 2, 12: 3, 17: 3, 19: 3, 20: 2, 16: 2}, (4, 1)
            ),
            paragraphs=(
                Message(
                    "You have been [hit]{hit}. With an anchor you always have somewhere to come in, so you "
                    "can never be shut out."
                ),
            ),
            task=Message("Come in, and make an anchor."),
            answer="bar/21 22/21",
            hint=Message("The 4 comes in on 21. Can your other checker join it?"),
            why=Message("The attack is over. From 21 you can wait in safety for a [shot]{shot} of your own."),
        ),
        Exercise(
            title=Message("One checker, both dice"),
            position=classic(
                {24: 1, 20: 1, 13: 3, 8: 4, 6: 4, 5: 2}, {1: 2, 12: 3, 17: 3, 19: 3, 21: 2, 14: 2}, (3, 1)
            ),
            paragraphs=(
                Message(
                    "Your checker on 20 has found a good place, but many dark checkers are aiming at it."
                ),
            ),
            task=Message("Make it safe."),
            answer="24/20",
            hint=Message("Bring up the checker from 24. The 3 is blocked, so play the 1 first."),
            why=Message("With an [anchor]{anchor} behind you, you can play boldly everywhere else."),
        ),
    ),
)

PRIMES = Lesson(
    "primes",
    Message("Primes"),
    Message("Build a wall that cannot be jumped"),
    (
        Exercise(
            title=Message("Build a wall"),
            position=classic(
                {24: 2, 13: 3, 8: 3, 6: 3, 5: 2, 4: 2}, {1: 2, 12: 4, 17: 3, 19: 4, 20: 2}, (6, 1)
            ),
            paragraphs=(
                Message(
                    "Points in a row are a [prime]{prime}. The longer it is, the fewer throws get over it. "
                    "Nothing can jump six."
                ),
            ),
            task=Message("Make five points in a row."),
            answer="13/7 8/7",
            hint=Message("You have 4, 5, 6 and 8. Which point is missing?"),
            why=Message("The dark checkers must first reach the edge of your wall, and then throw a 6."),
        ),
        Exercise(
            title=Message("Make it longer"),
            position=classic(
                {13: 2, 9: 1, 8: 3, 7: 2, 6: 3, 5: 2, 24: 2}, {1: 2, 12: 4, 17: 3, 19: 4, 21: 2}, (5, 2)
            ),
            paragraphs=(
                Message(
                    "Build with spare checkers, so that the wall itself stays whole. You have three near "
                    "by: on 9, 8 and 6."
                ),
            ),
            task=Message("Add a fifth point to your prime."),
            answer="9/4 6/4",
            hint=Message("The next point is the 4. Which spares reach it with a 5 and a 2?"),
            why=Message("Five in a row, and no [blot]{blot} is left."),
        ),
        Exercise(
            title=Message("Over the wall"),
            position=classic(
                {22: 1, 13: 2, 8: 2, 7: 2, 6: 4, 5: 2, 4: 2},
                {1: 2, 12: 2, 17: 2, 18: 2, 19: 3, 20: 2, 21: 2},
                (6, 3),
            ),
            paragraphs=(
                Message(
                    "Your opponent has a [prime]{prime} too. Your last checker stands at its edge, where "
                    "only a 6 gets out."
                ),
            ),
            task=Message("Escape to safety."),
            answer="22/13",
            hint=Message("Jump out from 22 with the 6. Then keep going with the 3."),
            why=Message("You are free, and the dark checkers are still trapped. You should win from here."),
        ),
    ),
)
