import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.letters import MOST_CHARACTERS, first_letters, letters_of, short_names

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "letters",
    [
        ["மீ", "னா", "ட்", "சி"],
        ["ल", "क्ष्मी"],
        ["Z", "o", "e\u0308"],
        [FAMILY, "👍🏽", "❤\ufe0f"],
        ["🇮🇳", "🇹🇷"],
        ["\u1112\u1161\u11ab", "글"],
    ],
)
def test_a_letter_keeps_its_marks(letters):
    assert letters_of("".join(letters)) == letters
    assert first_letters("".join(letters), 1) == letters[0]


def test_a_pile_of_accents_is_not_one_letter():
    assert len(first_letters("a" + "\u0301" * 5000, 24)) == 24 * MOST_CHARACTERS


def test_a_short_name_keeps_what_tells_it_from_the_others():
    names = "Venkatasubramanian", "Venkatalakshmi", "Computer", "Computer 2", "Bo", "மீனாட்சிசுந்தரம் ரா"
    assert short_names(names, 7) == ("Ven…sub", "Ven…lak", "Comput…", "Compu…2", "Bo", "மீனாட்சிசுந்…")


@given(st.lists(st.text("ab ி", min_size=1, max_size=12), max_size=6, unique=True), st.integers(3, 9))
def test_short_names_are_short_and_no_two_are_alike(names, most):
    short = short_names(tuple(names), most)
    assert len(set(short)) == len(names)
    assert all(len(letters_of(name)) <= most for name in short)
