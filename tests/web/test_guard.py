import pytest

from tools.web import ROOT, contents
from tools.web.guard import faults, loads_in_browser

# The two places that choose between the desktop and the browser.
CHOICES = {
    "main.py": "game.cli",
    "game/launch.py": "game.cli",
    "game/host/__init__.py": "game.host.desktop.host",
}


def test_code_bound_for_the_browser_keeps_to_what_pygbag_has():
    found = []
    modules = [path for path in contents.game_files() if path.suffix == ".py"]
    for path in modules:
        name = path.relative_to(ROOT).as_posix()
        package = ".".join(path.relative_to(ROOT).parent.parts)
        for fault in faults(path.read_text(encoding="utf-8"), package):
            if name not in CHOICES or CHOICES[name] not in fault:
                found.append(f"{name}, {fault}")
    assert ROOT / "game/host/browser/host.py" in modules
    assert not found, "\n".join(found)


def test_every_asset_is_of_a_type_that_the_browser_loads():
    assets = [path for path in contents.game_files() if ROOT / "assets" in path.parents]
    assert assets
    assert [path for path in assets if not loads_in_browser(path)] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("import statistics", "missing from a web runtime"),
        ("def later():\n    import numpy as np", "missing from a web runtime"),
        ("from logging.config import dictConfig", "missing from a web runtime"),
        ("from decimal import Decimal", "empty fake"),
        ("import threading", "needs threads"),
        ("from game.cli import ids", "left out"),
        ("from .host.desktop import folder", "left out"),
        ("import time as t\nt.sleep(0)", "blocks the page"),
        ("from pygame import time\ntime.set_timer(1, 2)", "missing"),
        ("import pygame\npygame.scrap.put_text('a')", "missing"),
        ("import pygame\npygame.font.SysFont('arial', 9)", "another font"),
        ("import pygame\npygame.display.set_mode((1, 1), pygame.RESIZABLE)", "device's pixels"),
        ("import io, pygame\npygame.image.load(io.BytesIO(b''))", "BytesIO"),
        ("import asyncio\nasyncio.TaskGroup()", "missing"),
        ("import asyncio\nasyncio.sleep(1 / 60)", "two frames"),
        ("self.clock.tick(60)", "blocks the page"),
        ("open('a', encoding='ascii')", "codec"),
        ("data.decode('cp1252')", "codec"),
        ("import struct\nstruct.unpack('2l', data)", "32 bits"),
        ("input()", "replaced"),
    ],
)
def test_the_guard_finds(source, fault):
    assert any(fault in line for line in faults(source))


def test_the_guard_passes_what_works_there():
    source = """
import asyncio, io, json, struct
from collections.abc import Mapping
from game.core import state
io.BytesIO("a".encode("ascii")).read().decode("utf-8-sig")
struct.pack("<l", 1)
asyncio.sleep(0)
"""
    assert faults(source) == []
