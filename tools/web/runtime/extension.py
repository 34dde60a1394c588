"""Compiling pygame-ce, SDL and FreeType, unpatched, into one WebAssembly extension module.

Emscripten's own SDL ports would download their sources, so the pinned ones are compiled in directly.
"""

import os
import re
import runpy
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.web.runtime import pins
from tools.web.shell import matching, run

NAME = "base.cpython-313-wasm32-emscripten.so"

_PYODIDE_ABI = "-fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"
_COMPILE = """-O2 -DNDEBUG -w -fvisibility=hidden -Ilibsdl2/include -Ilibsdl2-image/include
    -Ilibsdl2-mixer/include -Ilibsdl2-ttf -Ifreetype/include"""
# -Bsymbolic keeps SDL's calls away from Pyodide's JavaScript SDL 1, which has the same names.
# Linking above -O1 would run wasm-opt, and the packaged one is too old for this Emscripten.
_LINK = "-O1 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_base -Wl,-Bsymbolic"

_PYGAME_VERSION = " ".join(
    f"-DPG_{part}_VERSION={number}"
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME[0].split("."), strict=True)
)
_FREETYPE_MODULES = """autofit truetype cff psaux psnames pshinter sfnt smooth raster ftgzip ftcache
    ftbase ftinit ftsystem ftdebug ftbbox ftbitmap ftglyph ftstroke ftmm"""
# Only TrueType and OpenType are compiled, so only their drivers may be registered.
_UNBUILT_DRIVERS = r".*\b(t1|t1cid|pfr|t42|winfnt|pcf|bdf|\w+sdf|ft_svg)_(driver|renderer).*"

# A folder, the C files in it, and their flags.
_GROUPS = (
    (
        "pygame/src_c",
        "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c",
        f'-DBUILD_STATIC -DNO_SDL2 -DPG_VERSION_TAG="" {_PYGAME_VERSION} -fno-strict-overflow'
        " -Ipygame/src_c -Ipython",
    ),
    (
        "libsdl2/src",
        # SDL's dummy locale and URL backends clash with its Emscripten ones, so the others are named.
        """*.c */*.c */emscripten/*.c audio/disk/*.c audio/dummy/*.c video/dummy/*.c haptic/dummy/*.c
        sensor/dummy/*.c thread/generic/*.c timer/unix/*.c loadso/dlopen/*.c render/software/*.c
        render/opengles2/*.c video/yuv2rgb/*.c""",
        "-fwrapv-pointer",
    ),
    ("libsdl2-image/src", "*.c", "-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF -DLOAD_SVG"),
    (
        "libsdl2-mixer/src",
        "*.c codecs/*.c",
        "-DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -Ilibsdl2-mixer/src -Ilibsdl2-mixer/src/codecs",
    ),
    ("libsdl2-ttf", "SDL_ttf.c", ""),
    ("freetype/src", " ".join(f"*/{name}.c" for name in _FREETYPE_MODULES.split()), "-DFT2_BUILD_LIBRARY"),
    ("html5", "dom_pk_codes.c", ""),  # SDL's keyboard code needs it, and Pyodide leaves it out.
)

# All that decides the result, beside the pins: the cache's key.
RECIPE = (_PYODIDE_ABI, _COMPILE, _LINK, _UNBUILT_DRIVERS, _GROUPS)


def build(sources: Path, tools: Path, out: Path) -> None:
    work = Path(shutil.copytree(sources, out / "work", symlinks=True))
    shutil.copytree(next(tools.glob("lib/emscripten-*")) / "system/lib/html5", work / "html5")
    _write_python_headers(work, tools)
    drivers = work / "freetype/include/freetype/config/ftmodule.h"
    drivers.write_text(re.sub(_UNBUILT_DRIVERS, "", drivers.read_text()))
    env = {"PATH": f"{tools}/bin:{os.environ['PATH']}", "EM_CACHE": str(work / "emcache")}

    def emcc(*arguments: object) -> None:
        run(tools / "bin/emcc", *_PYODIDE_ABI.split(), *arguments, cwd=work, env=env)

    def compile_one(unit: tuple[Path, str]) -> Path:
        source, flags = unit
        emcc(*_COMPILE.split(), *flags.split(), "-c", source, "-o", source.with_suffix(".o"))
        return source.with_suffix(".o")

    units = [
        (source.relative_to(work), flags)
        for folder, patterns, flags in _GROUPS
        for source in matching(work / folder, patterns)
        if source.parent.name not in ("test", "hidapi")
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, units))
    emcc(*_LINK.split(), *objects, "-o", out / NAME)
    shutil.rmtree(work)


def _write_python_headers(work: Path, tools: Path) -> None:
    """Pyodide's package has none: take CPython's, with pyconfig.h rebuilt from Pyodide's sysconfig data."""
    header = Path(shutil.copytree(tools / f"include/python{pins.PYTHON}", work / "python")) / "pyconfig.h"
    with zipfile.ZipFile(work / "pyodide/python_stdlib.zip") as stdlib:
        data = stdlib.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", work)
    config = runpy.run_path(data)["build_time_vars"]
    names = set(re.findall(r"#\s*(?:define|undef) (\w+)", header.read_text()))
    lines = [f"#define {name} {config[name]}" for name in sorted(names) if config.get(name)]
    header.write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))
