"""Finding, without running it, code that pygbag's runtime would break on.

That runtime comes from another host when a player opens the page, so no test can run on it.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from tools.web import LIBRARY
from tools.web.contents import is_desktop_only

_BUILT_IN = "array atexit binascii builtins cmath errno gc itertools marshal math sys time unicodedata zlib"
_FROZEN = "abc codecs importlib.machinery importlib.util io os os.path posixpath runpy stat"
_MODULES = frozenset([*LIBRARY, *f"{_BUILT_IN} {_FROZEN} js".split()])

_BROKEN = {
    "is an empty fake there": "decimal zoneinfo",
    "is pygbag's own module there": "platform",
    "is missing or replaced there": """asyncio.TaskGroup builtins.input os.popen os.read pygame._sdl2
        pygame.freetype pygame.midi pygame.scrap pygame.sndarray pygame.surfarray pygame.time.set_timer""",
    "needs threads, processes or sockets": """asyncio.to_thread concurrent multiprocessing socket subprocess
        threading urllib.request""",
    "may be missing there": "bz2 ctypes curses lzma sqlite3 ssl",
    "blocks the page": "pygame.event.wait pygame.time.delay pygame.time.wait time.sleep",
    "gives another font there": "pygame.font.SysFont pygame.font.match_font",
    "loses the device's pixels": "pygame.FULLSCREEN pygame.RESIZABLE pygame.SCALED pygame.Window",
    "keeps every coroutine for ever": "asyncio.create_task",
}
_CODECS = {"utf-8", "utf8", "utf-8-sig", "utf-16", "utf-16-be", "cp437", "unicode-escape"}
_ASSET_TYPES = {".bin", ".gif", ".jpg", ".json", ".ogg", ".png", ".svg", ".ttf", ".txt"}


def loads_in_browser(asset: Path) -> bool:
    return asset.suffix in _ASSET_TYPES


def faults(source: str, package: str = "game") -> list[str]:
    """One line for each thing in a module of `package` that would fail there."""
    tree = ast.parse(source)
    names = {"input": "builtins.input"}
    found: set[tuple[int, str]] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for module, full_name, local_name, meaning in _imports(node, package):
                names[local_name] = meaning
                found.update((node.lineno, fault) for fault in _import_faults(module, full_name))
    draws = any(meaning.partition(".")[0] == "pygame" for meaning in names.values())
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Name):
            first, dot, rest = ast.unparse(node).partition(".")
            name = names[first] + dot + rest if first in names else ""
            found.update((node.lineno, fault) for fault in _name_faults(name))
            if draws and name == "io.BytesIO":
                found.add((node.lineno, "pygame loads only from paths there, never from BytesIO"))
        elif isinstance(node, ast.Call):
            found.update((node.lineno, fault) for fault in _call_faults(node))
    return [f"line {line}: {fault}" for line, fault in sorted(found)]


def _imports(node: ast.Import | ast.ImportFrom, package: str) -> Iterator[tuple[str, str, str, str]]:
    """For each thing imported: its module, its full name, the name that it binds, and what that names."""
    for alias in node.names:
        if isinstance(node, ast.Import):
            top = alias.name.partition(".")[0]
            yield alias.name, alias.name, alias.asname or top, alias.name if alias.asname else top
        else:
            parent = package.rsplit(".", node.level - 1)[0] if node.level else None
            module = ".".join(filter(None, [parent, node.module]))
            yield module, f"{module}.{alias.name}", alias.asname or alias.name, f"{module}.{alias.name}"


def _import_faults(module: str, full_name: str) -> Iterator[str]:
    if is_desktop_only(full_name):
        yield f"{full_name} is left out of the web builds"
    elif module.partition(".")[0] not in ("game", "pygame") and module not in _MODULES:
        yield f"{module} is missing from a web runtime"
    yield from _name_faults(full_name)


def _name_faults(name: str) -> Iterator[str]:
    for reason, names in _BROKEN.items():
        yield from (f"{broken} {reason}" for broken in names.split() if f"{name}.".startswith(f"{broken}."))


def _call_faults(call: ast.Call) -> Iterator[str]:
    function = ast.unparse(call.func).rpartition(".")[2]
    first = call.args[0] if call.args else None
    codecs = [keyword.value for keyword in call.keywords if keyword.arg == "encoding"]
    if function in ("encode", "decode", "lookup", "read_text") and first:
        codecs.append(first)
    for codec in codecs:
        if isinstance(codec, ast.Constant) and isinstance(codec.value, str):
            name = codec.value.lower().replace("_", "-")
            if name not in _CODECS and not (name == "ascii" and function in ("encode", "decode")):
                yield f"the {codec.value} codec is missing there"
    if function == "tick" and first and "clock" in ast.unparse(call.func).lower():
        yield "Clock.tick with a rate blocks the page"
    if function in ("set_script", "set_direction"):
        yield "text is not shaped there"
    if function == "sleep" and first and ast.unparse(first) != "0":
        yield "any sleep but asyncio.sleep(0) lasts at least two frames"
    packs = function in ("array", "pack", "unpack", "unpack_from", "Struct")
    if packs and isinstance(first, ast.Constant) and re.match(r"(?![<>=!]).*[lLnNP]", str(first.value)):
        yield "a native long has only 32 bits there"
