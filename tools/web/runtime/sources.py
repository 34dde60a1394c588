"""Fetching the toolchain from conda-forge, and the pinned sources from Debian, npm and PyPI."""

import hashlib
import platform
import re
import shutil
import tarfile
import tempfile
from pathlib import Path

from tools.web.runtime import pins
from tools.web.shell import digest, require, run

# `pip download` asks an sdist's build backend for metadata, and the real backend would configure a
# whole native build. This stand-in answers from PKG-INFO.
_METADATA_BACKEND = """
import os, shutil
def prepare_metadata_for_build_wheel(directory, config_settings=None):
    os.mkdir(f"{directory}/pygame_ce.dist-info")
    shutil.copy("PKG-INFO", f"{directory}/pygame_ce.dist-info/METADATA")
    return "pygame_ce.dist-info"
"""
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def toolchain(cache: Path) -> Path:
    tools = cache / f"tools-{digest(repr(pins.TOOLCHAIN).encode())}"
    if not (tools / "complete").exists():
        for program in ("apt-get", "npm", "micromamba"):  # Say so before a download of gigabytes.
            require(program)
        print("Installing Emscripten, once…", flush=True)
        shutil.rmtree(tools, ignore_errors=True)
        run(
            *("micromamba", "create", "-yq", "-r", cache / "mamba", "-p", tools),
            *("--override-channels", "-c", "conda-forge", *pins.TOOLCHAIN),
            env={"CONDA_PKGS_DIRS": str(cache / "mamba/pkgs"), "MAMBA_REGISTER_ENVS": "false"},
        )
        (tools / "complete").touch()
    return tools


def fetch(downloads: Path, python: Path, out: Path) -> None:
    """Leave a folder in `out` for each Debian source, and `pyodide` and `pygame`."""
    downloads.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _download_debian(downloads, scratch)
        for package, (version, sha256) in pins.DEBIAN.items():
            _unpack(downloads / f"{package}-{version}.tar", sha256, out / package)

        version, sha256 = pins.PYODIDE
        archive = downloads / f"pyodide-{version}.tgz"
        if not archive.exists():
            run("npm", "pack", "--loglevel=error", "--cache", scratch, f"pyodide@{version}", cwd=downloads)
        _unpack(archive, sha256, out / "pyodide")

        version, sha256 = pins.PYGAME
        archive = downloads / f"pygame_ce-{version}.tar.gz"
        if not archive.exists():
            (scratch / "mesonpy.py").write_text(_METADATA_BACKEND)
            run(
                *(python, "-m", "pip", "download", "-qq", "--no-cache-dir", "--no-deps", "--no-binary=:all:"),
                *("--no-build-isolation", "-d", downloads, f"pygame-ce=={version}"),
                env={"PYTHONPATH": name},
            )
        _unpack(archive, sha256, out / "pygame")


def _download_debian(downloads: Path, state: Path) -> None:
    """Through the mirror that apt already uses, with a private sources list and state."""
    missing = {
        package: pin
        for package, pin in pins.DEBIAN.items()
        if not (downloads / f"{package}-{pin[0]}.tar").exists()
    }
    if not missing:
        return
    targets = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)")
    own_suite = platform.freedesktop_os_release().get("VERSION_CODENAME")
    mirror = re.search(rf"^(\S+) {own_suite}$", targets, re.MULTILINE)
    if not mirror or not Path(_KEYRING).exists():
        raise SystemExit("The self-contained build needs Debian's apt sources: run it on Debian 12 or 13.")
    (state / "lists/partial").mkdir(parents=True)
    (state / "sources.list").write_text(
        f"deb-src [signed-by={_KEYRING}] {mirror[1]} {pins.DEBIAN_SUITE} main\n"
    )
    apt = [
        *("apt-get", "-qq", f"-oDir::Etc::SourceList={state}/sources.list", "-oDir::Etc::SourceParts=-"),
        *(f"-oDir::State::Lists={state}/lists", f"-oDir::Cache={state}"),
    ]
    run(*apt, "update", "--error-on=any")
    for package, (version, sha256) in missing.items():
        listing = run(*apt, "source", "--only-source", "--print-uris", package, cwd=state)
        pattern = rf"^'(\S+)' {package}_{re.escape(version)}\+dfsg\.orig\.tar\.[gx]z "
        uri = re.search(pattern, listing, re.MULTILINE)
        if not uri:
            raise SystemExit(f"Debian {pins.DEBIAN_SUITE} no longer has {package} {version}: update pins.py.")
        target = downloads / f"{package}-{version}.tar"
        run("/usr/lib/apt/apt-helper", "download-file", uri[1], target, f"SHA256:{sha256}")


def _unpack(archive: Path, sha256: str, target: Path) -> None:
    if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
        archive.unlink()
        raise SystemExit(f"{archive.name} does not match its pinned SHA-256.")
    wrapper = target.with_suffix(".tmp")
    with tarfile.open(archive) as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)  # Debian 12's Python has none.
        tar.extractall(wrapper)
    (top_folder,) = wrapper.iterdir()
    top_folder.rename(target)
    wrapper.rmdir()
