"""What a screen reader is given for a page, and what the game does with what it hears back."""

import pytest

from game.core.state import Phase, Setup
from game.host.base import Typed
from game.host.listeners import Reached, Taken
from game.ui.input.controls import Offer
from game.ui.input.parts import table
from game.ui.screens.dialogs import Question
from game.ui.screens.page import Page
from tests.household import ANN, HUMBUG
from tests.listening import walk
from tools.driver import SIZES, Driver
from tools.pictures.matches import part_way

STORY = "A sentence that is long enough to need several lines on a phone, and is still read as one."


class Sample(Page):
    title = "Sample"

    def __init__(self, shell):
        super().__init__(shell)
        self.log = []

    def content(self, column):
        c = column.canvas
        column.heading("Options")
        column.text(STORY)
        column.toggle("Sound", True, self.log.append, "Clicks and claps", id="sound")
        column.choice("Speed", {1: "Slow", 2: "Quick"}, 2, self.log.append, id="speed")
        for words, box in zip(("Go back", "Esc"), column.take(30).columns(2)[::-1], strict=True):
            c.text(words, box)
        with c.read_as(table("Runs", ["Player", "Total"], [["Ann", 12]])):
            c.text("Ann 12", column.take(30))
        for n in range(20):
            column.link(Offer(f"Match {n}", lambda n=n: self.log.append(n), id=f"match-{n}", enabled=n != 1))


@pytest.fixture
def d():
    d = Driver(SIZES["phone"])
    d.host.is_browser = True
    d.open(Sample(d.app))
    return d


def found(d, role):
    """The page's elements with that role, in order."""
    d.wait(0.05)
    return [element for element in walk(d.host.elements) if element.role == role]


def names(elements):
    return [element.name for element in elements]


def test_headings_and_paragraphs_are_whole_and_a_label_is_not_read_twice(d):
    assert names(found(d, "title") + found(d, "heading")) == ["Sample", "Options"]
    assert names(found(d, "paragraph")) == [STORY, "Speed", "Esc, Go back"]


def test_controls_have_their_roles_states_details_and_sets(d):
    (switch,) = found(d, "switch")
    assert (switch.name, switch.chosen, switch.detail) == ("Sound", True, "Clicks and claps")
    assert switch.rect == tuple(d.app.window.canvas.rect(d.controls["sound"].box))
    (speed,) = found(d, "radiogroup")
    assert (speed.name, [(r.name, r.chosen) for r in speed.children]) == (
        "Speed",
        [("Slow", False), ("Quick", True)],
    )
    assert [len(each.children) for each in found(d, "list")] == [20]


def test_a_table_has_heads(d):
    assert names(found(d, "columnheader") + found(d, "rowheader") + found(d, "cell")) == [
        "Player",
        "Total",
        "Ann",
        "12",
    ]


def test_a_dialog_hides_what_is_behind_it(d):
    d.open(Question(d.app, "Sure?", "It cannot be undone."))
    (dialog,) = found(d, "dialog")
    assert (dialog.name, names(dialog.children)) == ("Sure?", ["Sure?", "It cannot be undone.", "OK"])
    assert len(d.host.elements) == 1


def test_a_dialog_with_no_title_is_named_by_its_first_words(d):
    d.open(Question(d.app, "", "Well played."))
    assert names(found(d, "dialog")) == ["Well played."]


def test_what_is_scrolled_away_is_still_found_and_comes_into_view_when_it_is_reached(d):
    assert not found(d, "link")[-1].rect[3]
    d.send(Reached("match-19"))
    assert found(d, "link")[-1].rect[3] and d.host.focused == "match-19"


def test_only_a_control_that_is_there_and_enabled_is_taken(d):
    for control in ("match-19", "match-1", "gone"):
        d.send(Taken(control))
    assert d.top.log == [19]


def test_a_reader_stays_on_a_disabled_control_and_enter_there_takes_nothing(d):
    d.app.play(part_way("backgammon", 12, Phase.MOVE))
    d.settle()
    d.send(Reached("undo"))
    d.key("return")
    assert not d.can("undo") and d.host.focused == "undo"
    d.key("tab")
    assert d.can(d.host.focused)


def test_a_stepper_keeps_the_focus_at_its_end_so_that_one_enter_too_many_starts_no_match(d):
    d.app.routes.setup("cricket")
    d.settle()
    more = next(name for name in d.controls if name.endswith(":more"))
    d.send(Reached(more))
    for _ in range(7):
        d.key("return")
    assert d.host.focused == more and not d.app.sitting and "How many, 6" in names(found(d, "paragraph"))


def test_the_focus_does_not_go_to_the_title_whenever_the_computer_is_in_turn(d):
    d.play(Setup("cricket", (ANN, HUMBUG), {"toss": False}))
    d.send(Taken("throw"))
    rested = set()
    while d.referee.state.throws < 8:
        d.frame(0.1)
        rested.add(d.host.focused)
        if d.can("throw"):
            d.send(Taken("throw"))
    assert rested - {None} == {"throw"}


def test_the_focus_comes_back_through_a_dialog_that_opened_another_and_closed(d):
    d.app.routes.setup("cricket")
    d.settle()
    d.send(Taken("name:1"))
    d.send(Typed("Meena", entered=True))
    d.send(Taken("done"))
    d.settle()
    d.frame()
    assert d.host.focused == "name:1"


def test_nothing_is_outlined_under_a_moving_finger(d):
    before = found(d, "link")
    d.press((180, 500))
    for y in range(480, 200, -4):
        d.move((180, y))
    assert found(d, "link") == before
    d.release((180, 200))
    d.settle()
    assert found(d, "link") != before


@pytest.mark.parametrize(
    ("game", "role", "count", "first", "heard"),
    [
        (
            "cricket",
            "cell",
            64,
            "Square 1: 6 runs",
            ["Meena is in the pavilion.", "not been thrown", "Meena 0 for 0"],
        ),
        (
            "backgammon",
            "listitem",
            27,
            "The bar: empty",
            ["Meena: 2 on 24", "not been thrown", "Meena 0, Computer 0. Match to 3"],
        ),
    ],
)
def test_a_board_can_be_explored_and_a_key_reads_the_position_the_dice_or_the_score(
    d, game, role, count, first, heard
):
    d.app.play(part_way(game, 0))
    d.settle()
    places = found(d, role)[-count:]
    assert places[0].name == first
    assert len({place.rect for place in places}) == count
    for key, words in zip("rio", heard, strict=True):
        d.key(key)
        assert words in d.host.announced[-1]
