"""How far the learner has come, and the way into the coached game."""

from dataclasses import replace

from game.backgammon.course.lesson import Lesson
from game.backgammon.course.lessons import FIRST_STEPS, LESSONS
from game.backgammon.rules.options import NAME
from game.core.aids import Aid, AidKind
from game.core.names import usual_name
from game.core.referee import new_match
from game.core.regulars import LADDER
from game.core.settings import Setting, Settings
from game.core.state import Seat, Setup
from game.ui.screens.screen import Shell

GAME_PLAYED = Setting("coached-game-played", False)


def next_lesson(settings: Settings, after: Lesson | None = None) -> Lesson | None:
    """The first that has no stars, looking onwards from `after` and then from the start."""
    start = LESSONS.index(after) + 1 if after else 0
    return next((each for each in LESSONS[start:] + LESSONS[:start] if not settings[each.stars]), None)


def game_is_next(settings: Settings) -> bool:
    return not settings[GAME_PLAYED] and all(settings[lesson.stars] for lesson in FIRST_STEPS)


def start_coached_game(shell: Shell) -> None:
    """The classic game against the weakest level. Its record says that it is coached, for a reload."""
    weakest, name = LADDER[0], shell.routes.first_person(NAME)
    name = usual_name(1) if name in ("", weakest.name) else name
    seats = Seat(name, "ivory"), Seat(weakest.name, "ebony", weakest.level)
    match = new_match(Setup(NAME, seats, {}))
    shell.play(replace(match, records=(replace(match.records[0], aids=(Aid(0, AidKind.COACH),)),)))
