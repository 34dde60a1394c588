"""The zip for itch.io, made by pygbag with no network. Players fetch pygbag's runtime when they open it."""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.web import ROOT, TITLE, contents
from tools.web.runtime.shell import run


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        # pygbag publishes nearly all that it finds, so it is given a folder with the game alone.
        scratch = Path(name)
        folder, template, icon = scratch / "dice-pavilion", scratch / "page.tmpl", scratch / "favicon.png"
        contents.copy_game(folder)
        shutil.copyfile(ROOT / "assets/icon.png", icon)
        template.write_text(contents.page(contents.part("pygbag.html")), encoding="utf-8")
        # Without --no_opt it rewrites strings in the code. With no PATH it finds no `black` to reformat it.
        run(
            *(sys.executable, "-m", "pygbag", "--build", "--archive", "--no_opt", "--title", TITLE),
            *("--template", template, "--icon", icon, folder),
            cwd=scratch,
            env={"PATH": "", "PYTHONUTF8": "1", "PYTHONWARNINGS": "ignore"},
        )
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / "build/web.zip", out)
