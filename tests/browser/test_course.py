"""A newcomer's first minutes, by finger on a phone."""

AT = """
from game.backgammon.board.places import Place
def at(point):
    return game._on_page(game.top.board.geometry.slot(Place(0, point), 0))
"""


def test_a_lesson_and_the_start_of_the_coached_game(new_tab, address):
    tab = new_tab((390, 700), has_touch=True)
    tab.open(address)
    tab.run(AT + "game.hurry()")
    tab.tap("learn:backgammon", "lesson:safety", "term:blot")
    assert "A blot is a checker on its own." in tab.words
    tab.tap("ok")
    tab.trace([tab.run("at(12)"), tab.run("at(6)")])
    tab.tap("done")
    assert "That’s it!" in tab.words
    tab.tap("back", "first-game")
    tab.play_until("game.can('hint') and game.view.draft")
    tab.tap("hint")
    assert "I would follow the gold arrows." in tab.words
    assert tab.run("len(game.view.board.arrows)") >= 2
