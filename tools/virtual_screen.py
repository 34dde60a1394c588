"""An X screen in memory, with a window manager, for running the game or a browser in a real window."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 180
_PACKAGES = {"Xvfb": "xvfb", "xprop": "x11-utils", "WebKitWebDriver": "webkit2gtk-driver"}


def until(found: Callable[[], T | None], what: str) -> T:
    """The first true value that `found` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


class VirtualScreen:
    """Its programs have a home folder of their own, and end when it does."""

    def __init__(self, size: tuple[int, int] = (1600, 1000)) -> None:
        self.size = size
        self._ending = contextlib.ExitStack()

    def __enter__(self) -> "VirtualScreen":
        with contextlib.ExitStack() as self._ending:
            scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self.home = Path(self._ending.enter_context(scratch))
            self._env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}
            self._env |= {"SDL_AUDIODRIVER": "dummy", "NO_AT_BRIDGE": "1"}
            shape = "x".join(map(str, (*self.size, 24)))
            server = self.start("Xvfb", "-displayfd", 1, "-screen", 0, shape, "-nolisten", "tcp", "-noreset")
            assert server.stdout
            self.display = self._env["DISPLAY"] = f":{int(server.stdout.readline())}"
            # It runs this command once it is ready to manage windows.
            self.start("openbox", "--sm-disable", "--startup", f"touch {self.home}/managed")
            until((self.home / "managed").exists, "the window manager")
            self._ending = self._ending.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._ending.close()

    def start(self, *command: object, env: Mapping[str, str] | None = None) -> "subprocess.Popen[str]":
        """What it writes to stderr goes to `errors`."""
        with (self.home / "errors").open("a") as errors:
            process = subprocess.Popen(
                _words(command),
                env={**self._env, **(env or {})},
                stdout=subprocess.PIPE if "-displayfd" in command else errors,
                stderr=errors,
                text=True,
                start_new_session=True,
            )
        self._ending.callback(_end, process)
        return process

    def run(self, *command: object) -> str:
        """A short command's output; empty if it failed."""
        done = subprocess.run(
            _words(command), env=self._env, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        return "" if done.returncode else done.stdout.strip()

    @property
    def errors(self) -> str:
        return (self.home / "errors").read_text(errors="replace")


def _words(command: tuple[object, ...]) -> list[str]:
    program = str(command[0])
    if not shutil.which(program):
        raise SystemExit(f"This needs {program}: apt-get install {_PACKAGES.get(program, program)}")
    return [str(word) for word in command]


def _end(process: "subprocess.Popen[str]") -> None:
    """With its children: a browser has many."""
    with process:
        for how in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, how)
                process.wait(5)
