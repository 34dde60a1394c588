from dataclasses import replace

import pytest

from game.backgammon.formats.mat import write_mat
from game.host.base import FileOpened
from tests.store.support import Faulty, app_with, history, opened
from tools.trials.games import MATCH, moments, played

WHOLE = played(MATCH, 3)


def give(d, match):
    d.app.leave_table()
    d.send(FileOpened("club.mat", write_mat(match).encode()))
    d.settle()


@pytest.mark.parametrize(
    "part",
    [
        list(moments(MATCH, 3))[20],
        replace(WHOLE, records=WHOLE.records[:2]),
        replace(WHOLE, records=WHOLE.records[1:2]),
    ],
)
def test_a_longer_export_takes_the_place_of_the_shorter_and_of_no_other(part):
    d = app_with()
    for match in (played(MATCH, 4), part, WHOLE):
        give(d, match)
    assert "in place of a shorter copy" in d.words
    assert sorted(summary.games for summary in history(d.app.library)) == [2, 3]


def test_the_shorter_stays_while_the_longer_is_not_saved():
    d = app_with(storage=(storage := Faulty()))
    give(d, replace(WHOLE, records=WHOLE.records[:1]))
    storage.refusing = ("write",)
    give(d, WHOLE)
    storage.refusing = ()
    assert [summary.games for summary in history(opened(storage))] == [1]
