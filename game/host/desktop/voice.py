"""Speech on the desktop, from eSpeak NG or macOS's `say`. It runs as another process, so frames go on."""

import atexit
import contextlib
import re
import shutil
import subprocess
from functools import cached_property

# For each program: how to list its voices, and a line of that list.
_PROGRAMS = {
    "say": (["-v", "?"], r"^(?P<voice>\S.*?) +(?P<language>[a-z]{2,3})_\w+ +#"),
    "espeak-ng": (["--voices"], r"^ *\d+ +(?P<language>[a-z]{2,3})\b"),
}


class ProgramVoice:
    def __init__(self) -> None:
        self._speaker: subprocess.Popen[bytes] | None = None
        atexit.register(self.hush)

    @cached_property
    def _commands(self) -> dict[str, list[str]]:
        """By language. Each speaks what it is given on its standard input."""
        commands: dict[str, list[str]] = {}
        for program, (asking, line) in _PROGRAMS.items():
            if not shutil.which(program):
                continue
            with contextlib.suppress(OSError, subprocess.SubprocessError):
                listed = subprocess.run([program, *asking], capture_output=True, timeout=2).stdout
                for found in re.finditer(line, listed.decode(errors="replace"), re.MULTILINE):
                    # eSpeak lists a region's accent first, and takes the plain code for the usual one.
                    voice = found["voice"] if program == "say" else found["language"]
                    commands.setdefault(found["language"], [program, "-v", voice])
        return commands

    def knows(self, code: str) -> bool:
        return code.partition("_")[0] in self._commands

    def speak(self, words: str, code: str) -> None:
        self.hush()
        command, quiet = self._commands[code.partition("_")[0]], subprocess.DEVNULL
        with contextlib.suppress(OSError):  # Play goes on in silence.
            self._speaker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
            assert self._speaker.stdin
            with self._speaker.stdin as pipe:
                # Both programs take what is in double brackets for commands.
                pipe.write(words.replace("[", " ").encode(errors="replace"))

    @property
    def speaking(self) -> bool:
        return self._speaker is not None and self._speaker.poll() is None

    def hush(self) -> None:
        if self._speaker:
            self._speaker.kill()
            self._speaker.wait()
            self._speaker = None
