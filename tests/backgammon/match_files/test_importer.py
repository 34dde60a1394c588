from random import Random

import pytest

from game.backgammon.board_game import BOARD_GAME
from game.backgammon.formats.mat import LARGEST_FILE, write_mat
from game.backgammon.match_files.export import export_match
from game.backgammon.match_files.importer import ImportPage
from game.host.base import FileOpened, Pasted
from tests.backgammon.formats.samples import MATCH, read, results
from tests.backgammon.tutor.cases import ANN, COMPUTER, short_match
from tools.driver import SIZES, Driver
from tools.fuzz.matches import TERMS, random_match


@pytest.fixture
def d():
    return Driver(SIZES["phone"], board_games={"backgammon": BOARD_GAME})


def give(d, event):
    d.send(event)
    d.settle()


@pytest.mark.parametrize("event", [FileOpened("final.mat", MATCH.encode("utf-16")), Pasted(MATCH)])
def test_a_match_that_is_dropped_or_pasted_is_shown_and_kept_once(d, event):
    give(d, event)
    give(d, event)
    assert "Match to 3 Zoë 1 Bob 1" in d.words and "Every move is legal" in d.words
    assert len(d.app.library.match_ids()) == 1 and len(d.app.window.stack) == 2


def test_a_file_can_be_picked_and_reviewed(d):
    d.open(ImportPage(d.app, d.app.library))
    d.tap("choose-a-file")
    assert d.host.picks == 1
    give(d, FileOpened("final.txt", MATCH.encode()))
    d.tap("review", settle=False)
    assert type(d.top).__name__ == "ReviewPage"


def test_text_can_be_pasted_into_a_real_field(d):
    d.open(ImportPage(d.app, d.app.library))
    d.tap("paste-text")
    assert d.host.field.multiline
    d.type(MATCH)
    d.tap("done")
    d.tap("scorecard")
    assert "Zoë" in d.words and not isinstance(d.top, ImportPage)


def test_problems_are_listed_with_their_lines(d):
    give(d, FileOpened("final.mat", MATCH.replace("24/14", "24/15").encode()))
    assert "Line 6: Bob's move “64: 24/15” is illegal" in d.words and d.can("review")


@pytest.mark.parametrize(
    ("data", "advice"),
    [(b"RGMH\1", "cut off"), (b"x" * (LARGEST_FILE + 1), "over 2 MB")],
    ids=["xg", "huge"],
)
def test_another_kind_of_file_is_refused_and_nothing_is_stored(d, data, advice):
    give(d, FileOpened("a\n<b>.xg", data))
    assert advice in d.words and d.can("choose-a-file") and not d.app.library.match_ids()


def test_a_paste_of_something_else_opens_nothing(d):
    give(d, Pasted("milk, eggs"))
    assert len(d.app.window.stack) == 1


def test_a_text_file_with_an_id_opens_the_editor(d):
    give(
        d, FileOpened("position.txt", "XGID=-b----E-C---eE---c-e----B-:0:0:1:21:0:0:0:7:10".encode("utf-16"))
    )
    assert d.top.position.dice == (2, 1)


def test_a_long_read_can_be_cancelled(d):
    d.send(FileOpened("long.mat", MATCH.encode() * 500))
    d.tap("cancel")
    assert d.can("choose-a-file") and not d.app.library.match_ids()


def test_each_match_of_a_file_is_offered(d):
    give(d, FileOpened("two.mat", (MATCH + MATCH.replace("Bob", "Cy")).encode()))
    d.tap("match:more")
    assert "Zoë 1 Cy 1" in d.words and len(d.app.library.match_ids()) == 2


def test_a_whole_match_or_one_game_is_exported(d):
    match = read(MATCH).match
    for taps in ([], ["export:one-game"], ["export:one-game", "game:less"]):
        export_match(d.app, match)
        d.settle()
        for name in [*taps, "save-match"]:
            d.tap(name)
    files = {name.rpartition("-")[2]: results(read(data.decode())) for name, data in d.host.files.items()}
    assert [*files.values()] == [[(0, 1), (1, 1)], [(1, 1)], [(0, 1)]] and [*files][1:] == ["2.mat", "1.mat"]


def test_a_session_without_the_jacoby_rule_is_copied_with_a_word_of_advice(d):
    export_match(d.app, random_match(Random(1), TERMS["no Jacoby"], haste=0.5))
    d.settle()
    assert "Jacoby rule off" in d.words
    d.tap("copy-match")
    assert '[Jacoby "Off"]' in d.host.copied


def test_the_export_of_a_match_played_here_is_not_counted_twice(d):
    match = short_match((ANN, COMPUTER))
    d.app.library.save(match)
    give(d, FileOpened("mine.mat", write_mat(match).encode()))
    assert "in History already" in d.words and d.can("review")
    assert d.app.library.match_ids() == [match.id]
