import contextlib
import itertools
import json

import pytest

from game.catalog import RULES
from game.core.errors import BadInput
from game.core.referee import Referee
from game.core.thinking import drain
from game.store.backup import export_all, read_entries
from game.store.careers import careers, tallies
from game.store.fairness import check_entries
from game.store.restore import import_file
from game.store.safe_storage import wrap
from tests.store.support import Faulty, history, opened
from tools.trials import hostile, kills
from tools.trials.games import CLASSIC, CRICKET, SERIES, moments, played


def test_real_kills_lose_nothing():
    assert kills.trial(4, seed=1)["kills"] == 4


@pytest.mark.parametrize("way", hostile.WAYS)
@pytest.mark.parametrize("name", hostile.SPOILERS)
def test_a_bad_file_gets_one_message_and_changes_nothing(way, name, monkeypatch):
    if name != "past every limit":
        monkeypatch.setattr(hostile, "HUGE", 30_000)
    message = hostile.WAYS[way](hostile.SPOILERS[name])()
    assert 20 < len(message) < 200
    assert message.isprintable()
    assert ("newer version" in message) == (name == "future")


def stocked():
    storage = Faulty()
    library = opened(storage)
    library.rate(played(SERIES, 1, library.save).id, [1, 2])
    library.save(list(moments(CLASSIC, 2))[4])
    library.setups.remember(CRICKET)
    library.notes.write("puzzles", {"a": 1})
    return storage, library


def use_everything(library):
    summaries = history(library)
    drain(careers(summaries, RULES))
    drain(tallies(summaries, RULES))
    library.setups.last("cricket")
    for summary in summaries:
        with contextlib.suppress(BadInput):
            match = library.load(summary.id)
            Referee(RULES[match.setup.game], match)
    return export_all(library)


def test_any_odd_value_in_a_file_is_taken_or_refused_cleanly():
    taken = 0
    for document in itertools.islice(hostile.mutations(json.loads(export_all(stocked()[1])), 1), 150):
        data, library = json.dumps(document).encode(), opened()
        with contextlib.suppress(BadInput):
            check_entries(read_entries(data), RULES)
        with contextlib.suppress(BadInput):
            taken += import_file(library, data).added == 2
        use_everything(library)
        assert not library.take_messages()
    assert 0 < taken < 75


def test_any_odd_value_in_storage_is_survived():
    good = stocked()[0].values
    for key in good:
        for data in itertools.islice(hostile.mutations(json.loads(good[key])["data"], 1), 12):
            storage = Faulty()
            storage.values = good | {key: wrap(key, data)}
            assert read_entries(use_everything(opened(storage)))
