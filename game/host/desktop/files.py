"""Files on the desktop: the system's own dialog for choosing one, reading it, and saving to Downloads."""

import atexit
import importlib.util
import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from game.core.message import Message, say
from game.host.base import FileOpened, HostEvent, Notice
from game.host.files import MAX_FILE_BYTES, safe_name, too_large

NO_DIALOG = Message("No file chooser could be opened here. Drag the file onto this window instead.")

_WINDOWS_DIALOG = """
Add-Type -AssemblyName System.Windows.Forms
[Console]::OutputEncoding = New-Object System.Text.UTF8Encoding $false
$dialog = New-Object System.Windows.Forms.OpenFileDialog
$owner = New-Object System.Windows.Forms.Form -Property @{TopMost = $true}
if ($dialog.ShowDialog($owner) -eq 'OK') { $dialog.FileName }
"""
_TK_DIALOG = """
import os, sys
try:
    import tkinter, tkinter.filedialog
    tkinter.Tk().withdraw()
except Exception:
    sys.exit(2)
sys.stdout.buffer.write(os.fsencode(tkinter.filedialog.askopenfilename() or ""))
"""


def dialog_command() -> list[str] | None:
    """A program that prints the path that the player chooses, and exits with 0 or 1 if they cancel."""
    commands = {
        "darwin": [["osascript", "-e", "activate", "-e", "POSIX path of (choose file)"]],
        "win32": [["powershell", "-NoProfile", "-STA", "-Command", _WINDOWS_DIALOG]],
    }.get(sys.platform, [["zenity", "--file-selection"], ["kdialog", "--getopenfilename"]])
    if importlib.util.find_spec("_tkinter"):
        commands.append([sys.executable, "-c", _TK_DIALOG])
    return next((command for command in commands if shutil.which(command[0])), None)


class FileChooser:
    """The dialog runs as another process, so that frames go on while it is open."""

    def __init__(self) -> None:
        self._dialog: subprocess.Popen[bytes] | None = None

    @property
    def is_open(self) -> bool:
        return self._dialog is not None

    def open(self) -> Notice | None:
        if self.is_open:
            return Notice(say("The file chooser is already open, perhaps behind this window."))
        command = dialog_command()
        if command is None:
            return Notice(NO_DIALOG())
        try:
            self._dialog = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        except OSError:
            return Notice(NO_DIALOG())
        atexit.register(self._dialog.kill)
        return None

    def poll(self) -> HostEvent | None:
        """The outcome, once; None while the dialog is open, and if the player cancelled."""
        if self._dialog is None or self._dialog.poll() is None:
            return None
        dialog, self._dialog = self._dialog, None
        atexit.unregister(dialog.kill)
        chosen = os.fsdecode(dialog.communicate()[0]).rstrip("\r\n")
        if dialog.returncode not in (0, 1):
            return Notice(NO_DIALOG())
        return read_file(Path(chosen)) if chosen else None


def read_file(path: Path) -> FileOpened | Notice:
    name = os.fsencode(path.name).decode(errors="replace")
    try:
        if path.exists() and not path.is_file():
            return Notice(say("{file} is not a file. Choose a match or a backup.", file=name))
        if path.stat().st_size > MAX_FILE_BYTES:
            return too_large(name)
        return FileOpened(name, path.read_bytes())
    except OSError as error:
        return Notice(say("{file} could not be read: {cause}.", file=name, cause=error.strerror))


def downloads_folder() -> Path:
    downloads = platformdirs.user_downloads_path()
    return downloads if downloads.is_dir() else Path.home()


def save_file(folder: Path, name: str, data: bytes) -> Notice:
    """A name that is taken gets a number, as a browser would give it."""
    first = path = folder / safe_name(name)
    try:
        for number in itertools.count(2):
            try:
                path.touch(exist_ok=False)
                break
            except FileExistsError:
                path = first.with_stem(f"{first.stem} ({number})")
    except OSError as error:
        return _not_saved(first, error)
    try:
        path.write_bytes(data)
    except OSError as error:
        path.unlink(missing_ok=True)  # Half a backup must not pass for a whole one.
        return _not_saved(path, error)
    return Notice(say("Saved {file} in {folder}", file=path.name, folder=folder))


def _not_saved(path: Path, error: OSError) -> Notice:
    return Notice(
        say(
            "{file} could not be saved in {folder}: {cause}.",
            file=path.name,
            folder=path.parent,
            cause=error.strerror,
        )
    )
