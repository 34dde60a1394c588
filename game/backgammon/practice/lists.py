"""How Practice lists its puzzles: a small board for each blunder, and a numbered tile for each graded one."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.view import paint_board
from game.backgammon.practice.graded import GradedPuzzle, Ticks
from game.backgammon.practice.puzzle import puzzle_look
from game.backgammon.tutor.puzzles import Puzzle
from game.backgammon.tutor.words import dice_name, in_time, signed
from game.core.message import say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box, Point
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, RADIUS, SMALL, STRONG, TITLE, TOUCH
from game.ui.widgets.column import Column

_THREE_BOARDS_WIDE = 560
_MOST_TILES_ACROSS, _TILE_GAP = 10, 6


def paint_counts(column: Column, counts: dict[str, int]) -> None:
    c = column.canvas
    row = column.take(c.line_height(TITLE) + c.line_height(CAPTION) + 12, 1.5 * GAP)
    for (label, count), box in zip(counts.items(), row.columns(len(counts), GAP), strict=True):
        widgets.card(c, box)
        figure, words = box.inset(4, 6).cut_top(c.line_height(TITLE))
        c.text(str(count), figure, TITLE, c.inks.accent if count else c.inks.soft, "centre")
        c.text(label, words, CAPTION, c.inks.soft, "centre")


def paint_blunders(
    shell: Shell, column: Column, puzzles: Sequence[Puzzle], start: Callable[[Puzzle], None]
) -> None:
    c, across = column.canvas, 3 if column.width > _THREE_BOARDS_WIDE else 2
    caption = c.line_height(STRONG) + c.line_height(SMALL)
    for first in range(0, len(puzzles), across):
        row = column.take(column.width / across * 0.7 + caption, 2 * GAP).columns(across, 2 * GAP)
        for number, (puzzle, box) in enumerate(zip(puzzles[first:], row, strict=False), first + 1):
            position, standing = puzzle.position, _standing(puzzle)
            name = say("Play {dice}", dice=dice_name(position)) if position.dice else say("Cube action")
            if puzzle.cost:
                name += f" · {signed(-puzzle.cost, 2)}"
            if c.shows(box):
                words, board = box.cut_bottom(caption, 6)
                case = paint_board(
                    c, board, position, replace(puzzle_look(shell, position), numbers=False)
                ).case
                if puzzle.streak:
                    _paint_tick(c, case.centre, 20)
                top, below = Box(case.x, words.y, case.w, words.h).cut_top(c.line_height(STRONG))
                c.text(name, top, STRONG)
                c.text(standing, below, SMALL, c.inks.good if puzzle.streak else c.inks.soft)
            c.control(
                box, Offer(name, partial(start, puzzle), id=f"puzzle-{number}", spoken=f"{name} · {standing}")
            )


def paint_tiles(
    column: Column, puzzles: Sequence[GradedPuzzle], ticks: Ticks, start: Callable[[GradedPuzzle], None]
) -> None:
    c = column.canvas
    across = max(1, min(_MOST_TILES_ACROSS, int((column.width + _TILE_GAP) // (TOUCH + _TILE_GAP))))
    for first in range(0, len(puzzles), across):
        row = column.take(TOUCH + 4, _TILE_GAP).columns(across, _TILE_GAP)
        for puzzle, box in zip(puzzles[first:], row, strict=False):
            number, ink = puzzle.number, c.inks.text
            spoken = say("Puzzle {number}", number=number)
            widgets.card(c, box)
            if ticks.solved(puzzle):
                spoken, ink = say("Puzzle {number}, solved", number=number), c.inks.ground
                c.fill(box, c.inks.good, RADIUS)
                c.icon("check", (box.right - 10, box.y + 10), 12, ink)
            elif ticks.missed(puzzle):
                spoken, ink = say("Puzzle {number}, missed", number=number), c.inks.bad
                c.outline(box, ink, RADIUS, 1.5)
                c.icon("refresh", (box.right - 10, box.y + 10), 11, ink)
            c.text(str(number), box.inset(2), STRONG, ink, "centre")
            name = f"{puzzle.grade.value}-{number}"
            c.control(box, Offer(str(number), partial(start, puzzle), id=name, spoken=spoken))


def _standing(puzzle: Puzzle) -> str:
    wait = puzzle.due - time.time()
    if puzzle.learnt:
        return say("Learnt")
    when = say("Back {when}", when=in_time(wait)) if wait > 0 else say("Ready")
    return " · ".join([when, say("missed {count}×", count=puzzle.misses)]) if puzzle.misses else when


def _paint_tick(c: Canvas, centre: Point, radius: float) -> None:
    c.disc(centre, radius + 2, c.inks.ground)
    c.disc(centre, radius, c.inks.good)
    c.icon("check", centre, radius * 1.3, c.inks.ground)
