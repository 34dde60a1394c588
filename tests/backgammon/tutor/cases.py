"""Decisions so clear that any sound net agrees, and short games made of them."""

from dataclasses import replace

from game.backgammon.engine import files, loading
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Position
from game.core.aids import Aid
from game.core.record import Match, Record
from game.core.state import Seat, Setup

from .brute_force import board

ANN, BOB = Seat("Ann", "ivory"), Seat("Bob", "ebony")
COMPUTER = Seat("Computer", "ebony", "beginner")

THREE_ONE = Position(dice=(3, 1))
POINT, BLUNDER_31 = "h3f1", "f3f1"

# Last-roll bear-offs, whose chances can be counted: the opponent is sure to finish next turn.
CLEAR_DOUBLE = Position(board({5: 1, 1: 1}, {1: 1}))  # 23 rolls in 36
CLEAR_DROP = Position(board({3: 1, 1: 1}, {1: 1}), doubled=True)  # 34
CLEAR_TAKE = replace(CLEAR_DOUBLE, doubled=True)
UNDERDOG = Position(board({6: 2}, {1: 1}))  # 4
TOO_GOOD = Position(board({1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3}, {25: 4, 13: 5, 8: 3, 6: 3}))

# Ann blunders twice; Bob plays well, and then she resigns.
SHORT_GAME = ("31", BLUNDER_31, "61", "m6h1", "62", "h6f2", "65", "x6r5", "resign:1", "accept")


def as_aids(stored):
    return tuple(Aid.from_text(before, text) for before, text in stored)


def short_match(seats=(ANN, BOB), aids=(), **options):
    return Match((Record(Setup("backgammon", seats, options), SHORT_GAME, aids=as_aids(aids)),))


def match_from(position, *actions, aids=()):
    return Match((Record(setup_from(position, (ANN, BOB)), actions, aids=as_aids(aids)),))


def lose_the_engine(monkeypatch, folder):
    monkeypatch.setattr(files, "FOLDER", folder)
    monkeypatch.setattr(loading, "_loaded", [])
