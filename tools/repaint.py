"""Holds the display, which is patched frame by frame, against the same moment painted from nothing."""

import pygame

from tools.driver import Driver


def stale_area(d: Driver) -> pygame.Rect | None:
    """Where the two differ, in device pixels. The display is left freshly painted."""
    window = d.app.window
    stage = window.fit()
    if stage.fading:
        return None
    patched = d.host.surface.copy()
    for layer, _ in window.canvas.layers:
        layer.forget()
    window.refresh()
    stage.touch()
    window.draw(0)
    if patched.get_buffer().raw == d.host.surface.get_buffer().raw:
        return None
    different = pygame.mask.from_threshold(patched, (0, 0, 0), (1, 1, 1, 255), d.host.surface)
    different.invert()
    areas = different.get_bounding_rects()
    return areas[0].unionall(areas[1:]) if areas else None
