import shutil
from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.message import speaking
from game.host.desktop.folder import FolderStorage
from game.store.summary import Replay
from tests.store.support import Faulty, app_with, history, opened
from tests.store.test_samples import V1
from tools.trials.games import ANN, CLASSIC, CRICKET, MATCH, SERIES, moments, played


class Bracketed:
    def gettext(self, message):
        return f"[{message}]" if " " in message else message

    def ngettext(self, one, many, count):
        return f"[{one if count == 1 else many}]"

    def pgettext(self, context, message):
        return message


def as_the_rules_say(library, summary):
    match = library.load(summary.id)
    return Replay(RULES[summary.game], match.records[-1]).result(closed=match.closed).line


def test_what_version_1_stored_is_said_in_the_players_language(tmp_path):
    library = opened(FolderStorage(shutil.copytree(V1 / "storage", tmp_path / "storage")))
    with speaking(Bracketed()):
        lines = [(library.result_line(s), as_the_rules_say(library, s)) for s in history(library)]
    assert len(lines) == 7
    assert all(said == due and said.startswith("[") for said, due in lines)


@pytest.mark.parametrize("setup", [CRICKET, SERIES, CLASSIC, MATCH])
def test_the_usual_results_are_said_without_reading_the_match(setup):
    library = opened(storage := Faulty())
    library.save(played(setup, 1))
    (summary,) = history(library)
    with speaking(Bracketed()):
        due = as_the_rules_say(library, summary)
        storage.calls = 0
        assert (library.result_line(summary), storage.calls) == (due, 0)


def test_the_stored_line_is_english_in_any_language():
    match, here, there = played(CRICKET, 1), opened(), opened()
    here.save(match)
    with speaking(Bracketed()):
        there.save(match)
    assert history(there)[0].result.line == history(here)[0].result.line


def test_a_match_that_cannot_be_read_keeps_its_english():
    library = opened(storage := Faulty())
    library.save(played(replace(CRICKET, seats=(ANN,)), 1))
    (summary,) = history(library)
    storage.values.clear()
    with speaking(Bracketed()):
        assert library.result_line(summary) == summary.result.line


def test_history_follows_a_change_of_language():
    driver = app_with(played(CLASSIC, 1), list(moments(CRICKET, 2))[5])
    lines = [f"[{summary.result.line}]" for summary in history(driver.app.library)]
    with speaking(Bracketed()):
        driver.app.routes.history()
        driver.settle()
        assert [line in driver.words for line in lines] == [True, True]
    driver.app.refresh()
    assert not any(line in driver.words for line in lines)


def test_a_match_cut_short_has_no_winner_even_if_one_was_stored():
    part = next(match for match in moments(MATCH, 3) if len(match.records) == 2)
    (library := opened()).save(replace(part, closed=True))
    (summary,) = history(library)
    as_stored = replace(summary.result, winners=(1,), line="Bob finished ahead, 1–0")
    old = replace(summary, standing=replace(summary.standing, result=as_stored))
    assert library.result_line(old) == "Stopped with Bob leading 1–0"
