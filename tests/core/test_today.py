import pytest

from game.core import today
from game.core.errors import BadInput

CHRISTMAS = 2550


@pytest.fixture(autouse=True)
def _christmas(monkeypatch):
    monkeypatch.setattr(today.time, "localtime", lambda: (2026, 12, 25))


def test_the_dice_and_the_code_follow_from_the_date_alone():
    assert today.today() == CHRISTMAS
    assert today.seal_of(CHRISTMAS).seed.startswith("195ceebeba8a")
    assert today.code_of(CHRISTMAS) == "PF2SW"


def test_every_code_so_far_reads_back():
    assert all(today.day_in(today.code_of(day)) == day for day in range(1, CHRISTMAS + 2))


def test_a_code_is_found_in_a_message_and_in_any_case_or_spacing():
    code = today.code_of(CHRISTMAS - 22)
    for text in (f"Meena beat Tawny, 58–51\nTry: {code}.", " ".join(code).lower(), code.replace("0", "o")):
        assert today.day_in(text) == CHRISTMAS - 22


@pytest.mark.parametrize("text", ["", "hello", "00000", "ததததத", "Z" * 2000])
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput, match="not a code"):
        today.day_in(text)


def test_next_weeks_code_is_refused():
    with pytest.raises(BadInput, match="still to come"):
        today.day_in(today.code_of(CHRISTMAS + 7))
