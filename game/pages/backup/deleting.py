"""Deleting matches: the question before, and Undo after."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.message import say, say_count
from game.pages.backup.progress import work
from game.store.deletion import UNDO_MINUTES, Deletion, Wastebasket
from game.store.library import Library
from game.store.summary import Summary
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question, cancel
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class LastChance(Question):
    """Before many matches go. It stays open while a backup is made."""

    def __init__(self, shell: Shell, title: str, words: str, delete: Callable[[], object]) -> None:
        agree = Offer(say("Delete"), delete, danger=True, id="confirm")
        super().__init__(shell, title, words, cancel(primary=True), agree)

    def content(self, column: Column) -> None:
        super().content(column)
        detail = say(
            "After {count} minutes, or once you close the game, only a backup can bring them back.",
            count=UNDO_MINUTES,
        )
        offer = Offer(say("Back up first"), self.shell.routes.save_backup, "download", id="back-up-first")
        column.link(offer, detail)


def delete_matches(
    shell: Shell, wastebasket: Wastebasket, doomed: Sequence[Summary], then: Callable[[], object]
) -> None:
    def done(_: None) -> None:
        _offer_undo(shell, say_count("{count} match deleted.", "{count} matches deleted.", len(doomed)))
        then()

    job = partial(wastebasket.deleting, [summary.id for summary in doomed])
    work(shell, say("Deleting"), job, done, failure=say("Cannot delete"))


def delete_everything(shell: Shell, wastebasket: Wastebasket) -> None:
    def done(_: None) -> None:
        shell.leave_table()
        _offer_undo(shell, say("Everything has been deleted."))

    work(
        shell,
        say("Deleting"),
        wastebasket.deleting_everything,
        done,
        failure=say("Cannot delete"),
        stoppable=False,
    )


def undo_offer(shell: Shell, library: Library, deletion: Deletion, then: Callable[[], object]) -> Offer:
    def done(_: None) -> None:
        then()
        if cause := library.unsaved():
            words = say("It is back, but only until you close the game.")
            shell.open(Question(shell, say("Not saved"), f"{words} {cause}"))
        elif deletion.everything:
            shell.toast(say("Everything brought back"))
        else:
            shell.toast(
                say_count("{count} match brought back", "{count} matches brought back", deletion.matches)
            )

    job = partial(library.wastebasket.undoing, deletion)
    undo = partial(work, shell, say("Bringing back"), job, done, stoppable=False)
    return Offer(say("Undo"), undo, "undo", id="undo-delete", spoken=f"{say('Undo')} · {what_went(deletion)}")


def what_went(deletion: Deletion) -> str:
    if deletion.everything:
        return say("Everything deleted just now.")
    return say_count("{count} match deleted just now.", "{count} matches deleted just now.", deletion.matches)


def _offer_undo(shell: Shell, news: str) -> None:
    undo = say("History can undo this for {count} minutes.", count=UNDO_MINUTES)
    shell.toast(f"{news} {undo}")
