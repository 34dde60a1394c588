"""Make the app's icon and the site's larger ones from emblem.svg: `python -m tools.art.app_icon`."""

from pathlib import Path

import pygame
from PIL import Image

from game.core.assets import ASSETS
from game.ui.draw.materials import material, vignette

EMBLEM = Path(__file__).with_name("emblem.svg")
SITE = EMBLEM.parent.parent / "web"
SIDE = 1024


def picture(maskable: bool) -> Image.Image:
    """The emblem on walnut. A maskable icon fills its square, and keeps the emblem in the middle 80%."""
    tile = material("wood", (SIDE, SIDE), 3)
    vignette(tile, 0.4)
    across = round(SIDE * (0.92 if maskable else 1.08))
    emblem = pygame.image.load_sized_svg(EMBLEM, (across, across))
    tile.blit(emblem, emblem.get_rect(center=(SIDE // 2, SIDE // 2)))
    image = Image.frombytes("RGB", tile.size, pygame.image.tobytes(tile, "RGB"))
    if not maskable:
        corners = pygame.Surface(tile.size)
        pygame.draw.rect(corners, "white", corners.get_rect(), border_radius=SIDE * 2 // 9)
        image.putalpha(Image.frombytes("L", tile.size, pygame.image.tobytes(corners, "RGB")[::3]))
    return image


def main() -> None:
    for path, side, maskable in (
        (ASSETS / "icon.png", 128, False),
        (SITE / "icon-192.png", 192, False),
        (SITE / "icon-512.png", 512, False),
        (SITE / "icon-maskable-512.png", 512, True),
    ):
        image = picture(maskable).resize((side, side), Image.Resampling.LANCZOS)
        if side == 512:  # With a palette, these two weigh far less in the upload.
            image = image.quantize(method=Image.Quantize.MEDIANCUT if maskable else Image.Quantize.FASTOCTREE)
        image.save(path, optimize=True)


if __name__ == "__main__":
    main()
