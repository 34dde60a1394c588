"""Having pygbag pack a game, with no network."""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.web import TITLE
from tools.web.shell import run


def pack(folder: Path, page: str, icon: Path) -> Path:
    """pygbag's zip of the page, the icon and an `.apk` that is named after the folder and holds its files.

    pygbag publishes nearly all that it finds, so the folder must hold the game alone.
    """
    with tempfile.TemporaryDirectory() as name:
        template, favicon = Path(name) / "page.tmpl", Path(name) / "favicon.png"
        template.write_text(page, encoding="utf-8")
        shutil.copyfile(icon, favicon)
        # Without --no_opt it rewrites strings in the code. With no PATH it finds no `black` to reformat it.
        run(
            *(sys.executable, "-m", "pygbag", "--build", "--archive", "--no_opt", "--title", TITLE),
            *("--template", template, "--icon", favicon, folder),
            cwd=Path(name),
            env={"PATH": "", "PYTHONUTF8": "1", "PYTHONWARNINGS": "ignore"},
            quiet=True,  # It looks for ffmpeg, which it does not need.
        )
    return folder / "build/web.zip"
