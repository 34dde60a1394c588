"""What earlier releases stored must open for ever. Add samples for a new version; never change these."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game import cli
from game.backgammon.tutor.puzzles import Puzzles
from game.catalog import RULES
from game.core.aids import Aid, AidKind
from game.core.referee import Referee
from game.core.storage import MemoryStorage
from game.host.desktop.folder import FolderStorage
from game.store.backup import export_all
from game.store.careers import adopted
from game.store.format.untrusted_json import VERSION
from game.store.restore import import_file
from game.store.summary import Replay
from tests.store.support import everything, history, opened

SAMPLES = Path(__file__).parent / "samples"
V1 = SAMPLES / "v1"


@pytest.fixture(params=["storage", "backup"])
def library(request, tmp_path):
    if request.param == "storage":
        return opened(FolderStorage(shutil.copytree(V1 / "storage", tmp_path / "storage")))
    import_file(library := opened(), (V1 / "backup.json").read_bytes())
    return library


def test_there_is_a_sample_of_every_version():
    assert {folder.name for folder in SAMPLES.iterdir()} == {f"v{n}" for n in range(1, VERSION + 1)}


def test_version_1_opens_with_its_results(library):
    assert {s.id: (s.result.finished, s.result.scores, s.games) for s in history(library)} == {
        "real": (False, (6, 2), 1),
        "draft": (False, (0, 0), 1),
        "practice": (False, (24,), 1),
        "imported": (True, (0, 8), 1),
        "session": (True, (0, 9), 2),
        "match": (True, (3, 2), 3),
        "series": (True, (2, 1, 0), 3),
    }
    for summary in history(library):
        match = library.load(summary.id)
        standings = [
            Replay(RULES[summary.game], record).standing(closed=match.closed) for record in match.records
        ]
        assert standings[-1].result.scores == summary.result.scores
    assert library.load("series").setup.seats[1].name == 'நிலா "N" 🎲'
    assert [summary.ratings for summary in history(library) if summary.ratings] == [(6.25, None)]
    assert not library.take_messages()


def test_version_1_goes_on_with_the_same_turn_and_the_same_dice(library):
    (record,) = library.load("draft").records
    assert (record.draft, record.aids, record.seal.word) == ("m5", (Aid(2, AidKind.HINT),), "moon")
    assert record.seal.throw(3, 2) == (6, 5)
    assert Referee(RULES["cricket"], library.load("practice")).state.runs == (24,)
    assert library.load("real").records[0].seal is None


def test_version_1_keeps_its_settings_and_puzzles(library):
    assert library.settings.stored() == {"theme": "club", "volume": 30, "larger-text": True}
    assert len(Puzzles(library.notes).all) == 1


def test_version_1_remembers_the_last_setup(tmp_path):
    library = opened(FolderStorage(shutil.copytree(V1 / "storage", tmp_path / "storage")))
    assert library.setups.last("cricket") == library.load("series").setup


def test_version_1_survives_another_backup(library):
    import_file(other := opened(), export_all(library))
    assert everything(other) == everything(library)


def test_an_exported_match_of_version_1_is_fair(capsys):
    assert cli.main(["verify", str(V1 / "match.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


def test_the_wrapper_in_the_docs_is_one_that_opens():
    docs = (Path(__file__).parents[2] / "docs" / "storage.md").read_text(encoding="utf-8")
    storage = MemoryStorage()
    storage.write("settings", re.search(r'\{"format".*"settings".*', docs)[0])
    assert opened(storage).settings.stored() == {"theme": "club"}


OPTIONAL_KEYS = b"""{"format":"dice-pavilion","version":1,"kind":"backup","notes":{"players":{"Zo":true}},
"setups":[{"game":"cricket","seats":[{"name":"Zo","colour":"red"}],"options":{"plays":6}}],"matches":[
{"id":"late","started":1780000000,"played":1780090000,"closed":true,"games":[{"game":"backgammon",
"seats":[{"name":"Zo","colour":"ivory"},{"name":"Bob","colour":"ebony"}],"options":{"mode":"money"},
"actions":"31 h3f1 double drop"}]}]}"""


def test_version_1_opens_with_its_optional_keys():
    import_file(library := opened(), OPTIONAL_KEYS)
    assert [summary.date for summary in history(library)] == [1_780_090_000]
    assert (library.setups.last("cricket").seats[0].name, adopted(library.notes)) == ("Zo", {"Zo"})
