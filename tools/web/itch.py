"""The small zip, which builds on any system. Players fetch pygbag's runtime when they open it."""

import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.web import ROOT, contents, languages, mqtt
from tools.web.packing import pack


def build(out: Path, own_site: str = "") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "dice-pavilion"
        contents.copy_game(folder)
        page = contents.page(contents.part("pygbag.html"), own_site=own_site)
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(pack(folder, page, ROOT / "assets/icon.png"), out)
    spoken = languages.gather()
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file_name, data in (mqtt.files() | spoken.fonts | spoken.catalogues).items():
            archive.writestr(file_name, data)
