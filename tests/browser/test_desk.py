_OPEN = """
from game.backgammon.board.places import Place
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.options import setup_from
from game.core.record import Match, Record
from game.core.state import Seat

position = read_id("XGID=-AA--AA------------c------:0:0:1:21:0:0:0:0:10")
setup = setup_from(position, (Seat("Ann", "ivory"), Seat("Bob", "ebony")))
game.app.routes.review(Match((Record(setup, ("e2f1", "21", "f2f1")),)))
"""


def test_the_study_desk_by_touch_on_a_phone(new_tab, address):
    def drag(start, end):
        tab.trace([tab.run(f"game.top.board.geometry.slot(Place(0, {point}), 0)") for point in (start, end)])
        tab.settle()

    tab = new_tab((390, 844), has_touch=True)
    tab.open(address)
    tab.run(_OPEN)
    tab.settle()
    tab.tap("mistake-1")
    assert "Ann threw 2-1" in tab.words and "played" in tab.words
    drag(6, 4)
    drag(2, 1)
    assert tab.run("[step.start for step in game.top.board.arrows]") == [6, 2]
    tab.tap("roll-out")
    assert "6/4   2/1" in tab.words.partition("Without the rollout")[0]
    tab.tap("tab:moves", "next-move")
    assert "Bob threw 2-1" in tab.words
