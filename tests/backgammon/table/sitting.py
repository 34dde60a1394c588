"""Sitting a person at the backgammon table of the real frame loop."""

from dataclasses import replace

from game.backgammon.board.places import Place
from game.backgammon.board_game import BOARD_GAME
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Position
from game.backgammon.settings import NEXT_CHECKER, SECOND_TAP
from game.core.state import Seat, Setup
from tests.backgammon.positions import SEATS
from tools.driver import SIZES, Driver

AGAINST_COMPUTER = (SEATS[0], Seat("Computer", "ebony", "casual"))


def driver(size="phone-sideways", **more):
    return Driver(SIZES[size], board_games={"backgammon": BOARD_GAME}, **more)


def sit(d=None, seats=SEATS, actions=(), seed="0", **options):
    d = d or driver()
    d.play(Setup("backgammon", seats, options), seed, actions)
    return d


def sit_at(board, dice=None, d=None, seats=SEATS, options=None, **position):
    d = d or driver()
    setup = setup_from(Position(board, dice, **position), seats)
    d.play(replace(setup, options={**setup.options, **(options or {})}))
    return d


def at(d, point):
    """The middle of the first checker on the mover's point."""
    board = d.view.board
    return board.geometry.slot(Place(board.side, point), 0)


def dice(d):
    return d.view.board.geometry.lawn(d.view.board.side).centre


def drag(d, start, end, **how):
    d.drag(at(d, start), at(d, end), **how)


def steps(d):
    return [(step.start, step.end) for step in d.view.draft.steps]


def take_a_turn(d):
    """Whatever comes first, by taps alone."""
    for label in ("take", "accept", "throw"):
        if d.can(label):
            d.tap(label)
            return
    d.app.settings[SECOND_TAP] = NEXT_CHECKER
    while d.view.draft.movable:
        d.tap(at(d, d.view.draft.movable[0]), settle=False)
    d.tap(dice(d))
