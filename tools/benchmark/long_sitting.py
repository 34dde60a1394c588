"""Plays many games in the real window on a fast clock, and writes down the memory in use after each."""

import re
import sys
from pathlib import Path
from typing import Any

import pygame

import game.host
from game.app import App
from tools.probe import Probe


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def main(games: int, note: Path) -> None:
    host: Any = game.host.start()
    real_now, skipped = host.now, 0.0
    host.now = lambda: real_now() + skipped
    app = App(host)
    probe, figures = Probe(app), []
    probe.hurry()
    for number in range(games):
        probe.sit_down(("cricket", "backgammon")[number % 2], {}, "casual", number)
        while not probe.over:
            if probe.still:
                x, y = probe.gesture()[0]
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                    pygame.event.post(pygame.Event(kind, pos=(x, y), button=pygame.BUTTON_LEFT))
            skipped += 0.1
            app.frame()
        app.leave_table()
        app.frame()
        figures.append(megabytes("VmRSS"))
    note.write_text(" ".join(map(str, [*figures, megabytes("VmHWM")])))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
