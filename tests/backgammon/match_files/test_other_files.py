"""The importer and the export dialog, on .sgf, .xg and .xgp files."""

import pytest

from game.backgammon.board_game import BOARD_GAME
from game.backgammon.formats.ids import read_id
from game.backgammon.match_files.export import export_match
from game.backgammon.match_files.importer import ImportPage
from game.host.base import FileOpened, Pasted
from tests.backgammon.formats.files import XGIDS, contents, sgf
from tests.backgammon.formats.samples import MATCH, read, results
from tools.driver import SIZES, Driver
from tools.fuzz.xg_maker import match_records, position_records, xg_file

PLAYED = read(MATCH).match


@pytest.fixture
def d():
    return Driver(SIZES["phone"], board_games={"backgammon": BOARD_GAME})


def test_a_match_is_kept_once_whichever_file_brings_it(d):
    xg = xg_file(match_records(PLAYED))
    for event in (Pasted(sgf(PLAYED)), FileOpened("wrong.mat", xg), FileOpened("a.mat", MATCH.encode())):
        d.send(event)
        d.settle()
        assert "Match to 3 Zoë 1 Bob 1" in d.words and "Every move is legal" in d.words
    assert len(d.app.library.match_ids()) == 1


@pytest.mark.parametrize("chosen", [False, True])
def test_one_position_opens_in_the_editor(d, chosen):
    if chosen:
        d.open(ImportPage(d.app, d.app.library))
    d.send(FileOpened("a.xgp", xg_file(position_records(read_id(XGIDS[0])))))
    d.settle()
    assert (d.top.position, len(d.app.window.stack)) == (read_id(XGIDS[0]), 2)


def test_a_match_is_exported_as_sgf(d):
    export_match(d.app, PLAYED)
    d.settle()
    for name in ("export:one-game", "kind:sgf", "save-match"):
        d.tap(name)
    ((name, data),) = d.host.files.items()
    assert name.endswith("-game-2.sgf") and data.startswith(b"(;") and results(contents(data)[0]) == [(1, 1)]
