import argparse
import ast
import io
import re
import subprocess
import sys
import zipfile

import pytest

from tools.web import ROOT, contents, itch, mqtt
from tools.web.__main__ import web_address


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    path = tmp_path_factory.mktemp("itch") / "web.zip"
    with pytest.MonkeyPatch.context() as patch:
        # Any download would go to a proxy of an unknown kind, and fail without opening a socket.
        for variable in ("http_proxy", "https_proxy"):
            patch.setenv(variable, "none:/")
        itch.build(path, own_site='https://example.org/?a="b"')
    return path


def test_the_zip_holds_a_page_an_icon_the_game_and_mqtt_js_within_its_limit(built):
    beside = [name for name in zipfile.ZipFile(built).namelist() if not name.startswith("languages/")]
    assert sorted(beside) == [
        "dice-pavilion.apk",
        "favicon.png",
        "index.html",
        mqtt.SCRIPT,
        mqtt.LICENCE,
    ]
    assert built.stat().st_size <= 2_600_000


def test_the_game_files_arrive_unchanged_and_alone(built):
    with zipfile.ZipFile(io.BytesIO(zipfile.ZipFile(built).read("dice-pavilion.apk"))) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    wanted = {f"assets/{path.relative_to(ROOT).as_posix()}": path for path in contents.game_files()}
    assert packed.keys() == wanted.keys()
    assert [name for name, path in wanted.items() if packed[name] != path.read_bytes()] == []


def test_the_page_is_ours_with_the_services_inlined(built):
    page = zipfile.ZipFile(built).read("index.html").decode()
    assert contents.part("services.js") in page
    assert "cookiecutter" not in page
    assert 'encodeURIComponent("dice-pavilion.apk")' in page
    launcher = re.search(r'/0\.9\.3/pythons\.js"[^>]*>(.*?)</script>', page, re.DOTALL)[1]
    assert "random.seed()" in ast.unparse(ast.parse(launcher))


def test_the_publishers_own_site_stays_text(built):
    page = zipfile.ZipFile(built).read("index.html").decode()
    assert '<meta name="own-site" content="https://example.org/?a=&quot;b&quot;">' in page


@pytest.mark.parametrize("text", ["example.org", "http://example.org", "javascript:alert(1)", "https://"])
def test_an_own_site_must_be_a_secure_address(text):
    with pytest.raises(argparse.ArgumentTypeError, match="https://"):
        web_address(text)


def test_the_build_needs_no_module_that_windows_lacks():
    code = "import sys; sys.modules.update(fcntl=None, pwd=None, termios=None); import tools.web.__main__"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_main_ends_by_starting_the_loop():
    last = ast.parse((ROOT / "main.py").read_text()).body[-1].body[-1]
    assert ast.unparse(last).startswith("asyncio.run(")
