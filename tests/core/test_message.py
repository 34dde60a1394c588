import pytest

from game.core.message import (
    ENGLISH,
    Message,
    capitals,
    figure,
    listed,
    percent,
    say,
    say_as,
    say_count,
    speaking,
    spoken_language,
)


class Backwards:
    """A language whose blanks come in another order, and that has no plural."""

    def __init__(self, number="1.234.567,89"):
        self.number = number

    def gettext(self, message):
        return {"{a} beat {b}": "{b} lost to {a}", "{number}%": "%{number}"}.get(message, message)

    def ngettext(self, one, many, count):
        return one

    def pgettext(self, context, message):
        return {"how a number is written": self.number, "the capital of i": "İ"}.get(context, context)


def test_english_needs_no_catalogue():
    assert say("{a} beat {b}", a="Ann", b="Bob") == "Ann beat Bob"
    assert [say_count("{count} six", "{count} sixes", n) for n in (1, 1200)] == ["1 six", "1,200 sixes"]
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert (figure(0.0351, 3, signed=True), percent(0.25)) == ("+0.035", "25%")


def test_a_language_chooses_the_order_the_plural_and_the_marks():
    made_in_english = Message("{a} beat {b}")
    with speaking(Backwards()):
        assert made_in_english(a="Ann", b="Bob") == "Bob lost to Ann"
        assert say_count("{count} six", "{count} sixes", 1200) == "1.200 six"
        assert percent(0.255, 1) == "%25,5"
        assert say_as("the cube", "Double") == "the cube"


def test_large_numbers_may_be_counted_in_lakhs():
    with speaking(Backwards("12,34,567.89")):
        assert [figure(n) for n in (999, 1000, -123456, 12345678)] == [
            "999",
            "1,000",
            "-1,23,456",
            "1,23,45,678",
        ]
        assert figure(1234.5, 1, signed=True) == "+1,234.5"


def test_turkish_capitals_keep_the_dot_and_its_absence():
    assert capitals("ipek ışık") == "IPEK IŞIK"
    with speaking(Backwards()):
        assert capitals("ipek ışık") == "İPEK IŞIK"


def test_a_name_is_only_ever_text():
    assert say("{a} beat {b}", a="{b}", b="{0.__class__}") == "{b} beat {0.__class__}"


def test_the_language_comes_back_after_an_error():
    with pytest.raises(KeyError), speaking(Backwards()):
        say("{missing}")
    assert spoken_language() is ENGLISH
