import itertools

import pytest

from game.core.errors import BadInput
from game.core.scheduler import Jobs, Scheduler


def work(name, batches=3):
    for _ in range(batches):
        yield
    return name


@pytest.fixture
def screens():
    """The top one first."""
    return [Jobs(), Jobs()]


@pytest.fixture
def said():
    return []


@pytest.fixture
def scheduler(screens, said):
    return Scheduler(itertools.count().__next__, said.append, lambda: screens)


def finish(scheduler):
    while scheduler.busy:
        scheduler.advance(1)


def test_the_top_screen_comes_first_then_those_it_covers_then_the_background(scheduler, screens, said):
    scheduler.background.start(work("background", 1), said.append)
    screens[1].start(work("covered", 1), said.append)
    screens[0].start(work("top", 9), said.append)
    finish(scheduler)
    assert said == ["top", "covered", "background"]


def test_work_ends_with_its_screen_but_the_background_goes_on(scheduler, screens, said):
    screens[0].start(work("closed"), said.append)
    scheduler.background.start(work("background"), said.append)
    screens.clear()
    finish(scheduler)
    assert said == ["background"]


def test_bad_input_is_reported_and_the_other_work_goes_on(scheduler, said):
    def failing():
        yield
        raise BadInput("The weights are damaged.")

    scheduler.background.start(failing())
    scheduler.background.start(work("the other"), said.append)
    finish(scheduler)
    assert said == ["The weights are damaged.", "the other"]
