"""Getting a backup out of a browser and back in, where a download can fail without a word."""

from collections.abc import Callable, Sequence

from game.core.errors import BadInput
from game.core.message import say
from game.host.base import Delivered, HostEvent
from game.host.files import MAX_FILE_BYTES
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import cancel, closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column


class Handover(Dialog):
    """A step of its own, because a browser lets nothing out except straight after a tap."""

    def __init__(self, shell: Shell, name: str, data: bytes, delivered: Callable[[], object]) -> None:
        super().__init__(shell)
        self.title = say("Now save your backup")
        self._name, self._data, self._delivered = name, data, delivered

    def content(self, column: Column) -> None:
        column.text(say("Keep it somewhere safe. If no file arrives, use another way."))
        if self.shell.host.surroundings.can_share:
            column.link(
                Offer(say("Share"), self._share, "share", id="share"),
                say("To Files, a message or another device"),
            )
        column.link(
            Offer(say("Copy as text"), self._copy, "copy", id="copy-as-text"),
            say("Then paste it into a note"),
        )

    def footer(self) -> Sequence[Offer]:
        save = Offer(say("Save the file"), self._download, "download", primary=True, id="save-the-file")
        return [closing(self, cancel()), closing(self, save)]

    def receive(self, event: HostEvent) -> bool:
        """A share that is cancelled, or a copy that is refused, is no backup."""
        if isinstance(event, Delivered):
            self._delivered()
            self.close()
        return isinstance(event, Delivered)

    def _download(self) -> None:
        self.shell.host.save_file(self._name, self._data)
        self._delivered()

    def _share(self) -> None:
        # Chrome shares no .json file.
        self.shell.host.share_text(self._name.removesuffix(".json") + ".txt", self._data.decode())

    def _copy(self) -> None:
        self.shell.host.copy(self._data.decode())


class PasteBackup(TypingDialog):
    def __init__(self, shell: Shell, then: Callable[[bytes], object]) -> None:
        def take(text: str) -> None:
            # A note may have been given a title, and a message a signature.
            start, end = text.find("{"), text.rfind("}")
            if not 0 <= start < end:
                words = say(
                    "That is not a whole backup. Copy all of its text, from {start} to {end}.",
                    start="{",
                    end="}",
                )
                raise BadInput(words)
            self.close()
            then(text[start : end + 1].encode(errors="replace"))

        detail = say("The text that Copy as text gave you. On a tablet, hold a finger in the box for Paste.")
        super().__init__(
            shell,
            say("Paste a backup"),
            take,
            detail=detail,
            limit=MAX_FILE_BYTES,
            multiline=True,
            done=say("Restore"),
        )
