"""Round portraits from assets/faces: the regulars, and the faces and crests that people pick."""

from collections.abc import Sequence

from pygame import Surface

from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import sprite
from game.ui.layout import Box

FACES = ("bunches", "cap", "curls", "quiff", "sun-hat", "long-hair", "beard", "scarf", "bun", "moustache")
CRESTS = ("bats", "crown", "anchor", "oak", "bell", "die", "fish", "sun", "lotus", "moon")
TONES = (
    ("#fadcc0", "#e8bc98"),
    ("#f0c49c", "#dba478"),
    ("#e0a878", "#c48758"),
    ("#b87a4c", "#9c6038"),
    ("#8c5836", "#704226"),
)
"""Of skin, and of its shadow. A person's face is stored with the number of its tone: "curls:4"."""
DRAWN_TONE = 2
"""The one in the files."""
_OVERLAP = 0.72


def with_tone(drawing: str, tone: int) -> str:
    return f"{drawing}:{tone}" if drawing in FACES else drawing


def drawing_and_tone(face: str) -> tuple[str, int]:
    drawing, _, tone = face.partition(":")
    return drawing, next((n for n in range(len(TONES)) if str(n) == tone), DRAWN_TONE)


def portrait(face: str, px: int) -> Surface:
    drawing, tone = drawing_and_tone(face)
    skin = {} if tone == DRAWN_TONE else dict(zip(TONES[DRAWN_TONE], TONES[tone], strict=True))
    return sprite(f"faces/{drawing}", (px, px), skin)


def paint_face(c: Canvas, face: str, box: Box) -> None:
    if c.shows(box):
        c.picture(portrait(face, c.px(min(box.w, box.h))), box.centre)


def huddle_width(count: int, size: float) -> float:
    return size * (1 + _OVERLAP * (count - 1))


def paint_huddle(c: Canvas, faces: Sequence[str], box: Box) -> None:
    """Overlapping, the first in front, each as tall as the box."""
    step = (box.w - box.h) / max(1, len(faces) - 1)
    for number, face in reversed(list(enumerate(faces))):
        paint_face(c, face, Box(box.x + number * step, box.y, box.h, box.h))
