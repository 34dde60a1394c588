"""The lessons, in order. The learner has the light checkers."""

from game.backgammon.course.lessons.cube import DOUBLING, MATCHES, TAKING
from game.backgammon.course.lessons.endings import BEARING_OFF, RACE, SAVING_THE_GAMMON
from game.backgammon.course.lessons.first_steps import HITTING, MAKING_POINTS, OPENINGS, SAFETY
from game.backgammon.course.lessons.plans import ANCHORS, PRIMES
from game.backgammon.course.lessons.rules import HOW_TO_PLAY
from game.core.message import Message

FIRST_STEPS = (HOW_TO_PLAY, SAFETY, MAKING_POINTS, OPENINGS, HITTING)
"""The coached game comes after these."""
PARTS = (
    (Message("First steps"), FIRST_STEPS),
    (Message("Playing to win"), (ANCHORS, PRIMES, RACE, BEARING_OFF, SAVING_THE_GAMMON)),
    (Message("The doubling cube"), (DOUBLING, TAKING, MATCHES)),
)
LESSONS = tuple(lesson for _, lessons in PARTS for lesson in lessons)
