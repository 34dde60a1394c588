from game.ui.input.controls import Offer
from game.ui.screens.screen import Screen
from tools.driver import SIZES, Driver


class OneButton(Screen):
    taps = 0

    def paint(self, c):
        c.control(c.box, Offer("All of it", self.count, id="all"))

    def count(self):
        self.taps += 1


def test_a_tap_on_a_toast_clears_it_and_takes_no_control_that_it_hid():
    d = Driver(SIZES["phone"])
    d.open(screen := OneButton(d.app))
    d.app.toast("There is no room for this anywhere.")
    d.frame()
    middle = d.app.window.toast.box.centre
    d.tap(middle)
    assert (screen.taps, d.app.window.toast) == (0, None)
    d.tap(middle)
    assert screen.taps == 1


def test_a_toast_goes_with_its_page_unless_it_is_news_of_the_next():
    d = Driver(SIZES["phone"])
    d.app.toast("Look for a file with a very long name in your downloads")
    d.open(OneButton(d.app))
    assert d.app.window.toast
    d.wait(1.5)
    d.top.close()
    assert d.app.window.toast is None
