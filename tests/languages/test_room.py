"""Long words where the tour of the screens does not look."""

import io

import pytest
from PIL import Image

from game.cricket.help.prints import board_png
from game.cricket.rules.options import Format
from tools.driver import Driver


@pytest.mark.parametrize("chosen", [Format.CLASSIC, Format.FAMILY])
def test_a_printed_board_keeps_long_words_off_its_crest_and_inside_its_margin(chosen):
    pages = []
    for language in ("en", "long"):
        Driver(ratio=0.2, language=language)
        pages.append(Image.open(io.BytesIO(board_png(chosen))))
    english, long = pages
    crest, foot = (1132, 96, 1492, 216), (0, long.height - 90, long.width, long.height)
    assert long.crop(crest).tobytes() == english.crop(crest).tobytes()
    assert len(long.crop(foot).getcolors(1 << 20)) == 1
