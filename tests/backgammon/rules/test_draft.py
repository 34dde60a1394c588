import pytest

from game.backgammon.rules.board import BAR, OFF, OPENING
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import describe
from game.backgammon.rules.plays import Step, is_legal
from game.backgammon.rules.refusals import why_not, why_stuck
from game.core.errors import IllegalAction
from tests.backgammon.positions import CASES, board, diagram, generated, results_by_the_book


def case(name):
    return Draft.begin(diagram(CASES[name][0]), CASES[name][1])


def finished(first, moves):
    """Every complete draft that `moves` can lead to."""
    seen, waiting = set(), [first]
    while waiting:
        draft = waiting.pop()
        if (draft.board, draft.left) not in seen:
            seen.add((draft.board, draft.left))
            waiting += [draft.moved(way) for way in moves(draft)]
            if draft.complete:
                yield draft


def taps(draft):
    return [(lying.tap(point),) for lying in (draft, draft.swapped()) for point in draft.movable]


def drags(draft):
    return [way for point in draft.movable for ways in draft.ways(point).values() for way in ways]


@pytest.mark.parametrize(("moves", "count"), [(taps, 600), (drags, 150)])
def test_every_legal_play_can_be_entered_and_no_illegal_one(moves, count):
    for start, dice in [*generated(3, count), *((diagram(text), dice) for text, dice, _ in CASES.values())]:
        drafts = list(finished(Draft.begin(start, dice), moves))
        assert {draft.board for draft in drafts} == results_by_the_book(start, dice)
        assert all(is_legal(start, dice, draft.steps) for draft in drafts)


def test_the_higher_die_is_on_the_left_and_a_tap_plays_it():
    assert Draft.begin(OPENING, (1, 3)).tap(8) == Step(8, 3)


def test_a_tap_plays_the_other_die_when_the_left_one_cannot():
    assert Draft.begin(OPENING, (5, 2)).tap(24) == Step(24, 2)


def test_swapped_dice_change_what_a_tap_plays():
    assert Draft.begin(OPENING, (3, 1)).swapped().tap(8) == Step(8, 1)


def test_a_drag_reaches_with_one_die_or_several():
    assert list(Draft.begin(OPENING, (2, 2)).ways(13)) == [11, 9, 7, 5]
    assert Draft.begin(OPENING, (5, 2)).ways(24)[22] == [(Step(24, 2),)]


def test_two_ways_that_differ_by_nothing_are_one():
    assert len(Draft.begin(OPENING, (4, 2)).ways(13)[7]) == 1


def test_two_ways_that_differ_by_a_hit_are_a_choice():
    start = board({13: 1}, {9: 1})
    assert {describe(start, way) for way in Draft.begin(start, (4, 2)).ways(13)[7]} == {"13/9*/7", "13/7"}


def test_a_drag_off_spends_as_few_dice_as_it_can():
    assert Draft.begin(board({5: 1, 2: 1}), (6, 1)).ways(5)[OFF] == [(Step(5, 6),)]


def test_a_step_that_is_not_on_offer_is_refused():
    with pytest.raises(IllegalAction):
        case("the higher die").moved((Step(24, 5),))


def test_undo_takes_back_one_step_and_its_hit():
    begun = Draft.begin(board({13: 1}, {7: 1}), (4, 2))
    assert begun.moved((Step(13, 4), Step(9, 2))).undone().board == board({9: 1}, {7: 1})
    assert begun.undone() == begun


def test_dragging_the_last_checker_back_takes_its_steps_back():
    begun = Draft.begin(OPENING, (4, 2))
    moved = begun.moved((Step(13, 4), Step(9, 2)))
    assert (moved.dragged_back(7, 13), moved.dragged_back(7, 9)) == (begun, moved.undone())
    assert moved.dragged_back(7, 8) is None


def test_under_touch_move_a_checker_once_put_down_stays_put():
    moved = Draft.begin(OPENING, (3, 1), touch_move=True).moved((Step(8, 3),))
    assert moved.undone() == moved
    assert moved.dragged_back(5, 8) is None


def test_a_draft_comes_back_from_its_text_and_text_that_does_not_fit_is_ignored():
    moved = Draft.begin(OPENING, (3, 1)).moved((Step(6, 1),))
    assert Draft.begin(OPENING, (3, 1), text=moved.text) == moved
    assert [Draft.begin(OPENING, (3, 1), text=text).steps for text in ("m1", "?", "-")] == [(), (), ()]


def test_a_play_is_forced_when_there_is_no_other():
    assert case("the higher die").forced == (Step(24, 6),)
    assert Draft.begin(board({25: 1}, {19: 2}), (6, 6)).forced == ()
    assert Draft.begin(OPENING, (3, 1)).forced is None


@pytest.mark.parametrize(
    ("draft", "start", "end", "reason"),
    [
        (Draft.begin(OPENING, (6, 1)), 13, 12, "blocked: your opponent holds it"),
        (Draft.begin(OPENING, (6, 1)), 13, 10, "3 away, and you have a 6 and a 1 to play"),
        (Draft.begin(OPENING, (2, 2)), 13, 10, "you have four 2s"),
        (Draft.begin(OPENING, (6, 1)), 13, 14, "only move forward"),
        (Draft.begin(OPENING, (6, 1)), 6, OFF, "all your checkers home"),
        (Draft.begin(OPENING, (5, 5)), 24, 14, "way there is blocked"),
        (Draft.begin(board({5: 2, 2: 1}), (6, 6)), 2, OFF, "from your 5 point first"),
        (case("one of two enters"), 13, 10, "Enter from the bar first"),
        (case("one of two enters"), BAR, 16, "every checker from the bar"),
        (case("the higher die"), 24, 19, "must be the 6"),
        (case("both dice in the one way that works"), 9, 3, "must play both dice"),
    ],
)
def test_an_illegal_drop_has_its_reason(draft, start, end, reason):
    assert end not in draft.ways(start)
    assert reason in why_not(draft, start, end)


@pytest.mark.parametrize(
    ("draft", "point", "reason"),
    [
        (Draft.begin(OPENING, (5, 5)), 24, "cannot play a 5."),
        (Draft.begin(OPENING, (6, 5)), 6, "cannot play a 6 or a 5"),
        (Draft.begin(OPENING, (6, 6)), 6, "all your checkers home"),
        (Draft.begin(OPENING, (6, 5)), 12, "opponent’s checkers"),
        (Draft.begin(OPENING, (6, 5)), 11, "no checker there"),
        (case("the higher die").moved((Step(24, 6),)), 18, "nothing more to play"),
    ],
)
def test_a_checker_that_cannot_move_has_its_reason(draft, point, reason):
    assert point not in draft.movable
    assert reason in why_stuck(draft, point)
