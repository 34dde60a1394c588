"""Set dice cricket's Tamil title as a picture: `python -m tools.art.tamil_title FONT`.

The browser's pygame cannot shape Tamil. FONT is NotoSerifTamil-Bold.ttf, from Debian's fonts-noto-core
(SIL Open Font Licence); it does not ship.
"""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps, features

from game.core.assets import ASSETS

TITLE = "செஸ் போர்டு வடிவத்தில்\nடைஸ் கொண்டு விளையாடும் கிரிக்கெட்"
SIZE = 48
MARGIN = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path)
    path = parser.parse_args().font
    if not features.check("raqm"):
        parser.error("this Pillow has no Raqm, so it would set Tamil's vowel signs in the wrong order")
    font = ImageFont.truetype(path, SIZE, layout_engine=ImageFont.Layout.RAQM)
    page = Image.new("L", (SIZE * 40, SIZE * 6))
    ImageDraw.Draw(page).text(
        (SIZE, SIZE), TITLE, 255, font, spacing=SIZE // 3, align="center", language="ta"
    )
    ink = ImageOps.expand(page.crop(page.getbbox()), MARGIN)
    title = Image.new("RGBA", ink.size, "white")
    title.putalpha(ink.point(lambda level: round(level / 17) * 17))
    title.save(ASSETS / "tamil-title.png", optimize=True)


if __name__ == "__main__":
    main()
