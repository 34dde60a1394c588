"""The licences of everything in the runtime, which must be published with it."""

import shutil
from pathlib import Path

from tools.web.runtime import pins

_INTRODUCTION = f"""\
Dice Pavilion's own licence is in dice-pavilion.txt, and its typeface's in typeface.txt.
The other files here are the licences of the runtime, whose parts are unmodified builds of:

  Pyodide {pins.PYODIDE[0]} (MPL-2.0), source at https://github.com/pyodide/pyodide
    with CPython {pins.PYTHON}, Emscripten, musl, zlib, bzip2, libffi, Expat and mpdecimal
  pygame-ce {pins.PYGAME[0]} (LGPL-2.1), source at https://github.com/pygame-community/pygame-ce
    with SDL_gfx, and GNU FreeFont's FreeSans Bold (GPL, with its font exception)
  SDL {pins.DEBIAN["libsdl2"][0]}, SDL_image {pins.DEBIAN["libsdl2-image"][0]}, \
SDL_mixer {pins.DEBIAN["libsdl2-mixer"][0]} and SDL_ttf {pins.DEBIAN["libsdl2-ttf"][0]} (zlib), \
source at https://github.com/libsdl-org
    with NanoSVG (zlib), yuv2rgb (BSD), and stb_image and stb_vorbis (public domain)
  FreeType {pins.DEBIAN["freetype"][0]} (FTL), source at https://freetype.org

Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved.

pygame-ce is loaded from pygame.tar.gz, which you may replace with a build of your own. The scripts
that compile it are in tools/web/runtime of Dice Pavilion's source.
"""


def collect(sources: Path, tools: Path, conda_packages: Path, out: Path) -> None:
    emscripten = next(tools.glob("lib/emscripten-*"))
    texts = {
        "pyodide": Path("/usr/share/common-licenses/MPL-2.0"),  # Its package names the licence, but lacks it.
        "freefont": Path("/usr/share/common-licenses/GPL-3"),
        "python": tools / f"lib/python{pins.PYTHON}/LICENSE.txt",
        "emscripten": emscripten / "LICENSE",
        "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
        "pygame-ce": sources / "pygame/docs/LGPL.txt",
        "sdl_gfx": sources / "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
        "zlib": sources / "pygame/docs/licenses/LICENSE.zlib.txt",
        "sdl": sources / "libsdl2/LICENSE.txt",
        "yuv2rgb": sources / "libsdl2/src/video/yuv2rgb/LICENSE",
        "sdl_image": sources / "libsdl2-image/LICENSE.txt",
        "sdl_mixer": sources / "libsdl2-mixer/LICENSE.txt",
        "sdl_ttf": sources / "libsdl2-ttf/LICENSE.txt",
        "freetype": sources / "freetype/docs/FTL.TXT",
    }
    # CPython links these on every platform, so the toolchain's own Python brought their licences.
    for library in ("bzip2", "libffi", "libexpat", "libmpdec"):
        texts[library] = min(conda_packages.glob(f"**/{library}-[0-9]*/info/licenses/*"))
    for name, path in texts.items():
        shutil.copyfile(path, out / f"{name}.txt")
    (out / "README.txt").write_text(_INTRODUCTION, encoding="utf-8")
