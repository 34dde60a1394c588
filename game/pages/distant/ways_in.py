"""How a player comes to a table: by typing a code, by a link, or again after a reload."""

from collections.abc import Mapping
from functools import partial

from game.core.errors import BadInput
from game.core.message import say
from game.distant.invitation import Invitation
from game.distant.kept import KeptLobby
from game.distant.keys import Identity
from game.pages.board_game import BoardGame
from game.pages.distant.invite import InvitePage
from game.pages.distant.join import JoinPage
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog

_ROOM_FOR_A_LINK = 200


def join(shell: Shell, library: Library, board_games: Mapping[str, BoardGame], code: str) -> None:
    """Asks for the code, unless it is given a good one."""

    def take(typed: str) -> None:
        shell.open(JoinPage(shell, library, board_games, Invitation.read(typed)))

    try:
        take(code)
    except BadInput as error:
        how = say("Type or paste your friend’s code. To get one of your own, make a seat a Friend in set-up.")
        detail = str(error) if code else how
        shell.open(
            TypingDialog(shell, say("Join a friend"), take, text=code, detail=detail, limit=_ROOM_FOR_A_LINK)
        )


def offer_the_lobby_again(shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
    forget = partial(KeptLobby.forget, library.distant)
    if (kept := KeptLobby.find(library.distant)) is None:
        forget()
        return

    def go_back() -> None:
        if kept.plan:
            shell.open(inviting := InvitePage(shell, library, board_games, Identity(kept.secret), kept.plan))
            inviting.open_table([kept.relay])
        else:
            shell.open(joining := JoinPage(shell, library, board_games, kept.invitation))
            joining.connect([kept.relay])

    words = say("You were waiting for a match to start, with the code {code}.", code=kept.invitation.code)
    no = Offer(say("Forget it"), forget, id="forget-it")
    yes = Offer(say("Go back"), go_back, "friend", primary=True, id="go-back")
    shell.open(Question(shell, say("Back to the table?"), words, no, yes))
