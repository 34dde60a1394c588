"""Binary and UTF-16 files cross the page whole, and their readers run in the browser's Python."""

from game.backgammon.formats.ids import read_id
from tests.backgammon.formats.files import XGIDS, sgf
from tests.backgammon.formats.samples import MATCH, read
from tools.fuzz.xg_maker import match_records, position_records, xg_file

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
    canvas.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def test_files_are_dropped_and_chosen(new_tab, address):
    tab = new_tab((390, 844), has_touch=True)
    tab.open(address)
    tab.frame.evaluate(DROP, [*sgf(read(MATCH).match).encode("utf-16")])
    tab.wait("game.still and game.can('review')")
    assert "Zoë 1 Bob 1" in tab.words

    tab.tap("import-another")
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("choose-a-file")
    xg = xg_file(match_records(read(MATCH.replace("Bob", "Søren")).match))
    chooser.value.set_files({"name": "final.xg", "mimeType": "", "buffer": xg})
    tab.wait("game.still and game.can('review')")
    assert "Zoë 1 Søren 1" in tab.words

    tab.frame.evaluate(DROP, [*xg_file(position_records(read_id(XGIDS[0])))])
    assert (
        tuple(tab.wait("hasattr(game.top, 'position') and game.top.position.board"))
        == read_id(XGIDS[0]).board
    )
