"""Sitting down to dice cricket in the real frame loop."""

from dataclasses import replace

from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.referee import Referee
from game.cricket.board_game import BOARD_GAME
from game.cricket.duel import play_out
from game.cricket.settings import CHANCES
from game.cricket.table.picture import places
from tests.cricket.matches import setup
from tools.driver import SIZES, Driver

LONG_NAMES = [
    f"{name} Venkataraghavan" for name in ("Anjali", "Bharath", "Chitra", "Dinesh", "Esther", "Farooq")
]


def driver(size=SIZES["phone"], ratio=1, chances=False):
    made = Driver(size, ratio, board_games={"cricket": BOARD_GAME})
    made.app.settings[CHANCES] = chances
    return made


def seated(actions="", players=2, size=SIZES["phone"], chances=False, **options):
    """At the table, after actions such as "6 p 3 p"."""
    made = driver(size, chances=chances)
    made.play(setup(players, **options), actions=tuple(actions.split()))
    return made


def thrown(faces, **options):
    """A match for two, played with these dice."""
    return Match((Record(setup(**options), tuple(action for face in faces for action in (face, "p"))),))


def long_named(**options):
    six = setup(6, **options)
    return replace(six, seats=tuple(replace(s, name=n) for s, n in zip(six.seats, LONG_NAMES, strict=True)))


def finished(game, seed="1"):
    """The whole match or series, played out."""
    referee = Referee(BOARD_GAME.rules, Match((Record(game, seal=Seal(seed.zfill(64))),)))
    play_out(referee)
    while not referee.finished:
        referee.next_game()
        play_out(referee)
    return referee.match


def heard(made):
    """The list that the sounds of animations go into from now on."""
    sounds = []
    made.view.timeline._play_sound = sounds.append
    return sounds


def ground_of(made):
    return places(made.app.window.canvas.box, made.referee.state).ground
