import pytest
import segno

from game.pages.distant.qr import qr_code


@pytest.mark.parametrize("length", [17, 32, 53, 78, 106, 134])
def test_every_version_is_square_for_square_what_segno_makes(length):
    text = ("https://example.org/é#join=7K3QD-M9XW2-T4B0F" * 4).encode()[:length].decode()
    theirs = segno.make_qr(text, error="L", mask=0, mode="byte", encoding="utf-8", boost_error=False)
    assert qr_code(text) == [list(map(bool, row)) for row in theirs.matrix]


def test_a_link_that_is_too_long_has_no_code():
    assert qr_code("x" * 135) is None
