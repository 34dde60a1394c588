"""All that differs between the desktop and the browser."""

import contextlib
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.host.base import Host

IN_BROWSER = sys.platform == "emscripten"


def start() -> "Host":
    """Start pygame, and open the window or take over the page's canvas."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if IN_BROWSER:
        from game.host.browser.host import BrowserHost

        # pygame's own alpha blitter has no SIMD in WebAssembly; SDL's is several times faster there.
        os.environ["PYGAME_BLEND_ALPHA_SDL2"] = "1"
        # A browser mixes on the game's own thread, so it needs a long buffer to ride out a slow frame.
        pygame.mixer.pre_init(buffer=2048)
        pygame.init()
        return BrowserHost()

    from game.host.desktop.host import DesktopHost

    # Not pygame.init(), which would look for joysticks now and in every frame.
    pygame.font.init()
    pygame.mixer.pre_init(buffer=512)
    with contextlib.suppress(pygame.error):  # No sound device: play goes on in silence.
        pygame.mixer.init()
    return DesktopHost()
