import pytest

from game.core.errors import IllegalAction
from game.core.table import Table, new_match
from tests.toy import ANN, RaceRules, race


@pytest.fixture
def kept():
    return []


@pytest.fixture
def table(kept):
    return Table(RaceRules(), new_match(race(ANN)), kept.append)


def test_every_action_is_kept(table, kept):
    table.act("3")
    table.act("add")
    assert [match.records[0].actions for match in kept] == [("3",), ("3", "add")]


def test_an_illegal_action_changes_nothing(table, kept):
    with pytest.raises(IllegalAction):
        table.act("add")
    assert not kept and table.state.totals == (0,)


def test_reopening_a_match_gives_the_same_next_throw(table):
    table.act(table.next_chance())
    table.act("add")
    assert {Table(RaceRules(), table.match).next_chance() for _ in range(20)} == {table.next_chance()}


def test_a_word_cannot_be_added_once_dice_are_thrown(table):
    table.add_word("howzat")
    table.act(table.next_chance())
    with pytest.raises(IllegalAction):
        table.add_word("again")
    assert table.record.seal.word == "howzat"


def test_help_is_noted_once_for_each_decision(table):
    table.note_aid("hint")
    table.note_aid("hint")
    table.act("3")
    table.note_aid("hint")
    assert table.record.aids == ((0, "hint"), (1, "hint"))
