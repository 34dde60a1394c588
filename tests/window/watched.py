"""Runs main.py as it is, and between frames answers the Python expressions left in a folder."""

import json
import runpy
import sys
from pathlib import Path

import pygame

from game.app import App
from game.host.desktop import host as desktop
from tools.probe import Probe

folder = Path(sys.argv.pop())
names = {"heard": 0}
frame, handle = App.frame, App._handle


def count(app, event):
    names["heard"] += getattr(event, "type", None) in (pygame.MOUSEBUTTONUP, pygame.KEYUP)
    handle(app, event)


def answer(app):
    frame(app)
    if (folder / "question").exists():
        value = eval((folder / "question").read_text(), {**names, "game": Probe(app)})
        (folder / "question").write_text(json.dumps([value]))
        (folder / "question").rename(folder / "answer")


App.frame, App._handle, desktop.IDLE_SECONDS = answer, count, 0.02
runpy.run_path(str(Path(__file__).parents[2] / "main.py"), run_name="__main__")
