"""Where the menu leads, apart from a match. A new page gets a line in one of these lists."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.message import say
from game.pages.board_game import BoardGame, Extra, MenuPlace
from game.pages.settings.language import language_offer
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.mute import mute_offer
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell


def corners(shell: Shell) -> tuple[list[Offer], list[Offer]]:
    """Icons to the left and to the right of the title. There is room for two on each side."""
    left = [Offer(say("More"), partial(_more, shell), "menu", id="more"), language_offer(shell)]
    right = [mute_offer(shell), Offer(say("Settings"), shell.routes.settings, "settings", id="settings")]
    return left, right


def bar(shell: Shell, library: Library, board_games: Iterable[BoardGame]) -> list[Offer]:
    """Along the foot. There is room for five, and for Back up when it is due."""
    extras = [extra for board_game in board_games for extra in board_game.extras(shell, library)]
    offers = []
    for place, label, icon in (
        (MenuPlace.PRACTICE, say("Practice"), "puzzle"),
        (MenuPlace.ANALYSE, say("Analyse"), "search"),
    ):
        if here := [extra for extra in extras if extra.place is place]:
            offers.append(Offer(label, partial(open_extras, shell, label, here), icon, id=place.value))
    return [
        *offers,
        # Translators: join a friend's table, by typing its code.
        Offer(say("Join"), shell.routes.join, "friend", id="join"),
        Offer(say("Records"), shell.routes.records, "chart", id="records"),
        Offer(say("History"), shell.routes.history, "history", id="history"),
    ]


def back_up(shell: Shell) -> Offer:
    return Offer(say("Back up"), shell.routes.backup, "download", id="back-up")


def open_extras(shell: Shell, title: str, extras: Sequence[Extra]) -> None:
    """One alone is opened at once."""
    if len(extras) == 1:
        extras[0].offer.action()
    else:
        details = {extra.offer.id: extra.detail for extra in extras}
        shell.open(Choices(shell, title, [extra.offer for extra in extras], details))


def _more(shell: Shell) -> None:
    offers = [
        Offer(say("Fair dice"), shell.routes.dice, "shield", id="fair-dice"),
        back_up(shell),
        Offer(say("About"), shell.routes.about, "info", id="about"),
    ]
    details = {
        "fair-dice": say("Check every throw for yourself"),
        "back-up": say("Keep your matches safe, or move them"),
        "about": say("Free, with no account and no adverts"),
    }
    shell.open(Choices(shell, say("More"), offers, details))
