import os
import subprocess
import sys
import tomllib

import pytest

from tools.web import ROOT


def bare_python(*arguments):
    """-S leaves out site-packages, and so pygame."""
    return subprocess.run(
        [sys.executable, "-S", "main.py", *arguments], cwd=ROOT, capture_output=True, text=True
    )


def test_commands_need_only_the_standard_library():
    done = bare_python("moves", "--json", "4HPwATDgc/ABMA:cIkFAAAAAAAA")
    assert (done.returncode, done.stderr) == (0, "")
    assert '"plays"' in done.stdout


def test_without_pygame_the_game_says_how_to_get_it():
    done = bare_python()
    assert done.returncode == 1
    assert done.stderr.startswith("The game needs pygame-ce")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a display cannot be taken away")
@pytest.mark.parametrize("asked", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_it_says_so_in_one_line_and_ends_with_status_2(tmp_path, asked):
    env = {name: str(tmp_path) for name in ("HOME", "XDG_RUNTIME_DIR", "DICE_PAVILION_DATA")}
    env |= {"PATH": os.defpath, "SDL_AUDIODRIVER": "dummy", "SDL_KMSDRM_DEVICE_INDEX": "99", **asked}
    done = subprocess.run(
        [sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith("The game cannot open its window: ")


def test_build_sh_installs_what_the_wheel_depends_on():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert project["dependency-groups"]["play"] == project["project"]["dependencies"]


def test_build_sh_says_how_to_get_a_missing_python(monkeypatch):
    monkeypatch.setenv("PYTHON", "false")
    done = subprocess.run(["sh", ROOT / "build.sh", "play"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "Python 3.11 or later is needed. Get it from" in done.stderr
