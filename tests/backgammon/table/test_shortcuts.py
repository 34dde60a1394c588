"""Quicker ways to play, which other backgammon programs have taught players to expect."""

import pygame
import pytest

from game.backgammon.rules.board import OPENING
from tests.backgammon.table.sitting import at, driver, sit_at, steps
from tools.driver import SIZES


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("dice", "point", "played"),
    [((4, 2), 4, [(8, 4), (6, 4)]), ((3, 3), 5, [(8, 5), (8, 5)]), ((6, 5), 18, [(24, 18)])],
)
def test_a_tap_on_an_open_point_makes_it_if_it_can_and_else_brings_one_checker(size, dice, point, played):
    d = sit_at(OPENING, dice, driver(size))
    d.tap(at(d, point))
    assert steps(d) == played


def test_ctrl_z_undoes_a_step():
    d = sit_at(OPENING, (4, 2))
    d.tap(at(d, 8))
    d.key("z")
    assert steps(d) == [(8, 4)]
    d.key("z", pygame.KMOD_CTRL)
    assert steps(d) == []


@pytest.mark.parametrize("size", SIZES)
def test_drop_is_as_large_as_take(size):
    d = sit_at(OPENING, d=driver(size), doubled=True)
    drop, take = (d.controls[name].box for name in ("drop", "take"))
    assert (drop.w, drop.h, drop.y) == pytest.approx((take.w, take.h, take.y))
