import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game import cli
from game.catalog import RULES
from game.core.storage import MemoryStorage
from game.distant.invitation import Invitation
from game.distant.kept import KeptLobby, KeptTable, forget_all_but
from game.host.desktop.folder import FolderStorage
from game.store.backup import export_all, read_matches
from game.store.library import Library
from game.store.restore import import_file
from tests.cli.test_manual import blocks
from tests.distant.support import party_of
from tools.distant.simulation import table_for

RELAY = "ws://localhost/mqtt"
SAMPLE = Path(__file__).parents[1] / "store/samples/v1/distant"


@pytest.fixture(scope="module")
def saved():
    party = party_of(table_for("cricket", 2, {"plays": 60}))
    party.until(lambda: len(party.members[0].saved.entries[0]) > 140)
    return party.members[0].saved


@pytest.fixture
def library(saved):
    library = Library(storage := MemoryStorage(), RULES)
    library.raw, library.kept = storage.values, KeptTable(library.distant, saved, RELAY)
    for count in (0, 63, 64, 130, None):
        library.kept.keep(replace(saved, entries=tuple(entries[:count] for entries in saved.entries)))
    return library


def test_a_table_reads_back_whole_from_its_pages(library, saved):
    (found,) = KeptTable.find(library.distant, saved.plan.match_id(0))
    assert (found.saved, found.relay) == (saved, RELAY)
    assert max(map(len, library.raw.values())) < 10_000


def test_the_window_that_opened_it_last_has_the_table(library, saved):
    assert not library.kept.is_taken_over
    KeptTable.find(library.distant, saved.plan.match_id(0))[0].keep(replace(saved, starts=9))
    assert library.kept.is_taken_over


def test_a_table_that_has_lost_a_page_is_not_opened(library, saved):
    del library.raw[next(key for key in library.raw if key.endswith(".1-0"))]
    assert KeptTable.find(library.distant, saved.plan.match_id(0)) == []


def test_no_backup_holds_the_secret(library, saved):
    assert saved.secret.hex().encode() not in export_all(library)


def test_only_the_tables_of_unfinished_matches_are_kept(library, saved):
    before = library.distant.names()
    forget_all_but(library.distant, [saved.plan.match_id(0)])
    assert library.distant.names() == before != []
    forget_all_but(library.distant, [])
    assert library.distant.names() == []


def test_a_place_in_a_lobby_is_kept_for_a_day(library, saved):
    lobby = KeptLobby(saved.secret, RELAY, Invitation.from_host(saved.plan.host, 3), saved.plan)
    lobby.keep(library.distant)
    assert KeptLobby.find(library.distant) == lobby
    replace(lobby, since=lobby.since - 25 * 3600).keep(library.distant)
    assert KeptLobby.find(library.distant) is None


def test_the_sample_export_opens_and_is_fair(capsys):
    library, data = Library(MemoryStorage(), RULES), (SAMPLE / "match.json").read_bytes()
    import_file(library, data)
    (match,) = read_matches(data)
    assert library.load(match.id) == match and len(match.records[0].shares) == 2
    assert cli.main(["verify", str(SAMPLE / "match.json")]) == 0
    assert "secrets" in capsys.readouterr().out


def test_the_sample_table_opens(tmp_path):
    library = Library(FolderStorage(shutil.copytree(SAMPLE / "storage", tmp_path / "storage")), RULES)
    (summary,) = library.unfinished()
    assert [len(entries) for entries in KeptTable.find(library.distant, summary.id)[0].saved.entries] == [
        72,
        70,
    ]
    assert library.take_messages() == []


def test_the_manuals_script_passes_the_sample_and_fails_a_changed_throw(tmp_path, monkeypatch, capsys):
    (script,) = blocks("distant.md", "python")
    monkeypatch.setattr(sys, "argv", ["", str(SAMPLE / "match.json")])
    exec(script, {})
    assert "Every throw" in capsys.readouterr().out
    (changed := tmp_path / "changed.json").write_text(
        (SAMPLE / "match.json").read_text().replace('"6"', '"5"', 1)
    )
    monkeypatch.setattr(sys, "argv", ["", str(changed)])
    with pytest.raises(AssertionError, match="is not what the secrets give"):
        exec(script, {})
