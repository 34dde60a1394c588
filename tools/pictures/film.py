"""The README's moving picture: a few turns of each game, played through the real loop."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.backgammon.board.places import Place
from game.backgammon.engine import rank_plays
from game.backgammon.rules.state import GameState
from game.backgammon.table.view import BackgammonTable
from game.core.thinking import drain
from game.ui.draw.motion import between, ease
from tools.driver import Driver
from tools.pictures.matches import SETUPS, part_way

SIZE, RATIO = (1120, 640), 0.75
_FRAME_MS = 60
_DRAG_FRAMES = 7

Frames = Iterator[None]


def make(path: Path) -> None:
    d = Driver(SIZE, RATIO)
    frames = []
    for scene in (_backgammon, _cricket):
        shots = [_shot(d) for _ in scene(d)]
        frames += _in_one_palette(shots)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=_FRAME_MS, loop=0, optimize=True)


def _backgammon(d: Driver) -> Frames:
    d.play(SETUPS["backgammon"], "31", ("31", "h3f1", "52", "m5m2"))
    view = d.view
    assert isinstance(view, BackgammonTable)
    for _ in range(2):
        yield from _watch(d, 0.6)
        while not view.draft:  # A throw may leave no legal move, and the computer may double.
            yield from _tap(d, "throw" if d.can("throw") else "take")
        state = d.referee.state
        assert isinstance(state, GameState)
        for step in drain(rank_plays(state.position, 1))[0].play:
            assert view.draft
            g, side, board = view.board.geometry, view.board.side, view.draft.board
            start = g.slot(Place(side, step.start), board[step.start] - 1)
            end = g.slot(Place(side, step.end), max(0, board[step.end]))
            d.press(start)
            for n in range(1, _DRAG_FRAMES + 1):
                d.move(between(start, end, ease(n / _DRAG_FRAMES)))
                yield
            d.release(end)
            yield from _watch(d, 0.3)
        yield from _tap(d, "done")


def _cricket(d: Driver) -> Frames:
    d.app.play(part_way("cricket", 30))
    d.settle()
    for _ in range(4):
        yield from _watch(d, 0.2)
        yield from _tap(d, "throw")
    yield from _watch(d, 1)


def _tap(d: Driver, control: str) -> Frames:
    d.tap(control, settle=False)
    while d.view.animating or not d.referee.player.is_here or d.referee.ask():
        yield from _watch(d, _FRAME_MS / 1000)


def _watch(d: Driver, seconds: float) -> Frames:
    for _ in range(round(1000 * seconds / _FRAME_MS)):
        d.frame(_FRAME_MS / 1000)
        yield


def _shot(d: Driver) -> Image.Image:
    return Image.frombytes("RGB", d.host.surface.size, pygame.image.tobytes(d.host.surface, "RGB"))


def _in_one_palette(shots: list[Image.Image]) -> list[Image.Image]:
    """So that what did not move is the same from frame to frame, and costs nothing in the file."""
    samples = shots[:: max(1, len(shots) // 8)]
    width, height = shots[0].size
    reel = Image.new("RGB", (width, height * len(samples)))
    for n, shot in enumerate(samples):
        reel.paste(shot, (0, n * height))
    palette = reel.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20_000)
    return [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
