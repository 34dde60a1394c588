from game.host.base import Typed
from tools.driver import SIZES, Driver


def typing_a_name():
    d = Driver(SIZES["phone"])
    d.tap("change:cricket")
    d.tap("name:1")
    return d


def test_a_tamil_name_is_counted_in_letters_and_kept_whole():
    d, name = typing_a_name(), "மீனாட்சிசுந்தரம் ராமகிருஷ்ணன்"
    assert d.host.field.limit >= len(name)
    d.send(Typed(name, entered=True))
    d.tap("done")
    assert d.top.setup.seats[0].name == name


def test_too_long_a_name_is_neither_cut_nor_taken():
    d, name = typing_a_name(), "Wolfeschlegelsteinhausenberger"
    d.type(name)
    d.tap("done")
    assert d.top.text == name
    assert "That is 30 letters, and there is room for 24." in d.words
