"""What each sound is made of."""

from collections.abc import Callable, Sequence

import numpy as np

from game.ui.pieces.dice import BOUNCES, FLAT
from tools.sound.physics import Body, Chance, Wave, burst, clock, hiss, mix, room, rub, strike

BOARD: Body = (
    (182, 0.022, 0.5), (305, 0.018, 0.7), (468, 0.014, 0.8), (690, 0.011, 0.75), (985, 0.008, 0.6),
    (1370, 0.006, 0.5), (1920, 0.004, 0.4),
)  # fmt: skip
CHECKER: Body = (2150, 0.007, 1), (2980, 0.005, 0.8), (4420, 0.004, 0.6), (6100, 0.0025, 0.4)
DIE: Body = (2750, 0.004, 0.8), (3900, 0.0035, 1), (5350, 0.003, 0.8), (7400, 0.002, 0.5)
WILLOW: Body = (
    (215, 0.02, 0.3), (660, 0.013, 0.7), (1130, 0.011, 1), (1590, 0.008, 0.8), (2350, 0.005, 0.6),
    (3500, 0.003, 0.4),
)  # fmt: skip
STUMP: Body = (395, 0.035, 0.7), (1080, 0.026, 1), (2090, 0.015, 0.8), (3400, 0.008, 0.5)
COIN: Body = (3150, 0.17, 1), (3172, 0.17, 0.7), (5480, 0.11, 0.5), (7350, 0.07, 0.3)
THROW_SECONDS = 0.75
G4, C5, E5, G5, C6 = 392.0, 523.25, 659.26, 783.99, 1046.5


def _on_board(chance: Chance, piece: Body, weight: float, pitch: float = 1) -> Wave:
    return mix(
        (0, strike(chance, piece, 0.00012, pitch, 0.05)),
        (0, weight * strike(chance, BOARD, 0.0004, pitch, 0.05)),
        (0, 0.55 * burst(chance, 2600 * pitch, 1.1, 0.0025)),
    )


def _bar(chance: Chance, hertz: float, ring: float = 0.11) -> Wave:
    """A rosewood bar under a soft mallet."""
    modes = (hertz, ring, 1), (hertz * 4, ring / 4, 0.3), (hertz * 9.2, ring / 12, 0.1)
    return strike(chance, modes, 0.0005, scatter=0)


def _bell(chance: Chance, hertz: float, ring: float) -> Wave:
    """A brass handbell."""
    modes = (
        (hertz, ring, 1),
        (hertz + 1.6, ring, 0.3),
        (hertz * 3, ring / 2.5, 0.35),
        (hertz * 5.4, ring / 7, 0.15),
    )
    return strike(chance, modes, 0.00015, scatter=0)


def _tune(notes: Sequence[Wave], beat: float) -> Wave:
    return mix(*((index * beat, note) for index, note in enumerate(notes)))


def _crowd(chance: Chance, people: int, seconds: float) -> Wave:
    """Each person has their own hands, tempo and distance, and tires in their own time."""
    claps = []
    for _ in range(people):
        hands, beat, near = chance.uniform(850, 2300), chance.uniform(0.17, 0.28), chance.uniform(0.3, 1)
        when, stop = chance.uniform(0, 0.3), seconds * chance.uniform(0.6, 1)
        while when < stop:
            effort = near * chance.uniform(0.6, 1) * min(1, 2 * (1 - when / seconds))
            claps.append((when, effort * burst(chance, hands * chance.uniform(0.9, 1.1), 0.65, 0.005)))
            when += beat * chance.uniform(0.9, 1.1)
    return room(chance, mix(*claps), 0.06, 0.6)


def _bat(chance: Chance, power: float) -> Wave:
    blow = strike(chance, WILLOW, 0.00055 - 0.0004 * power)
    return room(chance, mix((0, blow), (0, 0.8 * power * burst(chance, 1900, 1.1, 0.003))), 0.06, 0.16)


def tap(chance: Chance) -> Wave:
    return mix((0, strike(chance, BOARD[2:], 0.0003, 1.7)), (0, 0.2 * burst(chance, 3000, 0.8, 0.0015)))


def throw(chance: Chance) -> Wave:
    """A rattle in the hand, then the bounces that the picture shows, then a last rock from edge to edge."""
    knocks = [
        (when, 0.3 * strike(chance, DIE, 0.0001, scatter=0.08)) for when in (0, *chance.uniform(0, 0.1, 4))
    ]
    for pace, pitch in (1, 1), (1.11, 1.12):
        for moment, force in zip((*BOUNCES, FLAT), (1, 0.75, 0.5, 0.55), strict=True):
            when = moment * THROW_SECONDS / pace
            knocks.append((when, force * _on_board(chance, DIE, 0.55, pitch)))
            knocks.append(
                (when + chance.uniform(0.03, 0.07), 0.3 * force * _on_board(chance, DIE, 0.3, pitch))
            )
        for rock in range(1, 5):
            when = FLAT * THROW_SECONDS / pace + 0.13 * (1 - 0.65**rock)
            knocks.append((when, 0.3 * 0.7**rock * _on_board(chance, DIE, 0.25, pitch)))
    return room(chance, mix(*knocks))


def checker(chance: Chance) -> Wave:
    """It meets the board, and a moment later its neighbour."""
    neighbour = chance.uniform(0.011, 0.022), 0.6 * _on_board(chance, CHECKER, 0.15, 1.12)
    return room(chance, mix((0, _on_board(chance, CHECKER, 0.8)), neighbour))


def hit(chance: Chance) -> Wave:
    skids = [
        (when, force * _on_board(chance, CHECKER, 0.3, 1.1)) for when, force in ((0.06, 0.5), (0.1, 0.25))
    ]
    return room(chance, mix((0, _on_board(chance, CHECKER, 1.5, 0.82)), *skids), wet=0.3)


def bear_off(chance: Chance) -> Wave:
    stacked = 0.055, 0.8 * _on_board(chance, CHECKER, 0.1, 1.3)
    return room(chance, mix((0, _on_board(chance, CHECKER, 0.9, 1.2)), stacked))


def cube(chance: Chance) -> Wave:
    settle = 0.075, 0.45 * _on_board(chance, DIE, 1.2, 0.75)
    return room(chance, mix((0, _on_board(chance, DIE, 1.8, 0.68)), settle), wet=0.3)


def illegal(chance: Chance) -> Wave:
    return room(chance, _tune([strike(chance, BOARD, 0.0014, pitch) for pitch in (1, 0.86)], 0.1))


def no_move(chance: Chance) -> Wave:
    return room(chance, _tune([_bar(chance, G4, 0.06), _bar(chance, E5 / 2, 0.09)], 0.15))


def undo(chance: Chance) -> Wave:
    return room(
        chance, mix((0, 0.1 * rub(chance, 0.11, 1300, 200)), (0.09, _on_board(chance, CHECKER, 0.7, 0.9)))
    )


def turn(chance: Chance) -> Wave:
    return room(chance, _tune([0.7 * _bar(chance, C5, 0.05), _bar(chance, G5, 0.08)], 0.085))


def hop(chance: Chance) -> Wave:
    return mix(
        (0, strike(chance, BOARD[1:], 0.0006, 1.35, 0.06)), (0, 0.15 * burst(chance, 2400, 0.8, 0.004))
    )


def chalk(chance: Chance) -> Wave:
    strokes = [
        mix((0, rub(chance, 0.1, hertz, 170)), (0, strike(chance, DIE, 0.0002))) for hertz in (2700, 3300)
    ]
    return _tune(strokes, 0.13)


def ink(chance: Chance) -> Wave:
    strokes = [rub(chance, chance.uniform(0.05, 0.08), chance.uniform(3400, 4800), 420) for _ in range(3)]
    return _tune(strokes, 0.07)


def run(chance: Chance) -> Wave:
    return _bat(chance, 0.55)


def dot(chance: Chance) -> Wave:
    """A dead bat, and the ball dropping at its feet."""
    drop = 0.15, 0.4 * strike(chance, BOARD, 0.002, 0.9)
    return room(chance, mix((0, strike(chance, WILLOW, 0.0013, 0.8)), drop))


def four(chance: Chance) -> Wave:
    return mix((0, _bat(chance, 0.85)), (0.22, 0.25 * _crowd(chance, 14, 1.0)))


def six(chance: Chance) -> Wave:
    air = hiss(chance, 0.5, 1500, 0.5) * np.sin(np.pi * clock(0.5) / 0.5) ** 2
    return mix((0, _bat(chance, 1)), (0.02, 0.04 * air), (0.25, 0.24 * _crowd(chance, 34, 1.4)))


def wicket(chance: Chance) -> Wave:
    """Three stumps, then the two bails coming down."""
    stumps = [(0, 1, 1), (0.022, 0.8, 1.13), (0.07, 0.6, 0.9)]
    bails = [(0.13, 0.3, 2.3), (0.3, 0.35, 2.1), (0.37, 0.3, 2.45), (0.45, 0.16, 2.1), (0.5, 0.1, 2.45)]
    knocks = [(when, force * strike(chance, STUMP, 0.0002, pitch)) for when, force, pitch in stumps + bails]
    return room(chance, mix((0, burst(chance, 1700, 1.2, 0.006)), *knocks), 0.06, 0.2)


def toss(chance: Chance) -> Wave:
    ringing = strike(chance, COIN, 0.0001, scatter=0)
    spinning = 0.65 + 0.35 * np.cos(2 * np.pi * 17 * clock(2)[: len(ringing)])
    return room(chance, mix((0, ringing * spinning), (0, burst(chance, 2200, 1, 0.003))))


def applause(chance: Chance) -> Wave:
    return _crowd(chance, 30, 2.0)


def win(chance: Chance) -> Wave:
    peal = _tune([_bell(chance, hertz, 0.22) for hertz in (C5, E5, G5)] + [_bell(chance, C6, 0.36)], 0.13)
    return mix((0, room(chance, peal, 0.12, 0.25)), (0.4, 0.3 * _crowd(chance, 24, 1.7)))


def lose(chance: Chance) -> Wave:
    return room(chance, _tune([_bar(chance, hertz, 0.17) for hertz in (G4, E5 / 2, C5 / 2)], 0.21), 0.09)


def tutor(chance: Chance) -> Wave:
    return room(chance, _bell(chance, G5, 0.17), 0.07)


_ALL = (
    tap, throw, checker, hit, bear_off, cube, illegal, no_move, undo, turn, hop, chalk, ink, run, dot, four,
    six, wicket, toss, applause, win, lose, tutor,
)  # fmt: skip
EFFECTS: dict[str, Callable[[Chance], Wave]] = {effect.__name__.replace("_", "-"): effect for effect in _ALL}
