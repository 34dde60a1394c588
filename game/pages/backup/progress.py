"""A dialog that stands while a long job on the library runs."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.core.message import percent, say
from game.core.thinking import Thinking
from game.store.index import Progress
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

T = TypeVar("T")

_HEAD_START = 0.02
"""Seconds of work before the dialog opens, so that a short job never flashes one."""


class Working(Dialog):
    def __init__(self, shell: Shell, title: str, *, stoppable: bool) -> None:
        super().__init__(shell)
        self.title = title
        self._stoppable = stoppable
        self._percent = 0

    def content(self, column: Column) -> None:
        widgets.progress_bar(column.canvas, column.take(12), self._percent / 100)
        column.note(say("{share} done", share=percent(self._percent / 100)))

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Stop"), self.close, id="stop")] if self._stoppable else []

    def back(self) -> None:
        """A stray tap outside must not leave the job half done."""

    def report(self, share: float) -> None:
        if int(share * 100) != self._percent:
            self._percent = int(share * 100)
            self.shell.refresh()


def work(
    shell: Shell,
    title: str,
    job: Callable[[Progress], Thinking[T]],
    then: Callable[[T], object],
    *,
    failure: str = "",
    stoppable: bool = True,
) -> None:
    """`then` gets the job's answer. A BadInput is shown under the title `failure`."""
    dialog = Working(shell, title, stoppable=stoppable)

    def done(answer: T) -> None:
        dialog.close()
        then(answer)

    def failed(message: str) -> None:
        dialog.close()
        shell.open(Question(shell, failure or say("That did not work"), message))

    dialog.jobs.start(job(dialog.report), done, failed)
    if not dialog.jobs.advance(shell.host.now, _HEAD_START, failed):
        shell.open(dialog)
