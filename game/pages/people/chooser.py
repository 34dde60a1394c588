"""Choosing a person from the household's list, so that a name is typed only once."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.core.errors import BadInput
from game.core.message import say
from game.core.names import alike, alphabetical, is_usual, shown, stored
from game.core.thinking import Thinking
from game.pages.people.face_picker import FacePicker
from game.pages.people.portraits import Portraits
from game.store.careers import people_here
from game.store.library import Library
from game.store.people import OFF_THE_LIST, pick_face, picked_faces
from game.ui import widgets
from game.ui.draw import text
from game.ui.input.controls import Offer
from game.ui.pieces.faces import paint_face
from game.ui.screens.dialogs import cancel
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import GAP, SMALL, STRONG, TOUCH
from game.ui.widgets.column import Column

NAME_LIMIT = 24


class PersonChooser(Dialog):
    """`then` gets the name. Those in `playing` may be chosen, and change places; `refused` may not."""

    def __init__(
        self,
        shell: Shell,
        library: Library,
        then: Callable[[str], object],
        playing: Collection[str] = (),
        refused: Collection[str] = (),
    ) -> None:
        super().__init__(shell)
        self.title = say("Who is playing?")
        self._library, self._then, self._playing, self._refused = library, then, playing, refused
        last = (seat for setup in library.setups.all() for seat in setup.seats)
        self._have_played = {*playing, *(seat.name for seat in last if seat.is_person)}
        self._have_played |= people_here(library.recent(), library.rules)
        self.resumed()
        self.jobs.start(self._reading_history())

    def resumed(self) -> None:
        picked = picked_faces(self._library.notes)
        known = picked.keys() | {name for name in self._have_played if not is_usual(name)}
        self._names = sorted(
            (name for name in known if picked.get(name) != OFF_THE_LIST or name in self._playing),
            key=alphabetical,
        )
        self._portraits = Portraits(self._library.notes)

    def catch_up(self) -> None:
        self.jobs.cancel()
        self.jobs.start(self._reading_history())

    def show(self) -> None:
        """With nobody to choose from, it asks for a name at once."""
        if self._names:
            self.shell.open(self)
        else:
            self._ask_name()

    def content(self, column: Column) -> None:
        with column.canvas.naming(map(shown, self._names)):
            for name in self._names:
                self._row(column, name)

    def footer(self) -> Sequence[Offer]:
        new = Offer(say("New player"), self._ask_name, "plus", primary=True, id="new-player")
        return cancel(self.close), new

    def _reading_history(self) -> Thinking[None]:
        self._have_played |= people_here((yield from self._library.history()), self._library.rules)
        self.resumed()

    def _row(self, column: Column, name: str) -> None:
        c, number = column.canvas, self._names.index(name) + 1
        edit, box = column.take(TOUCH + 10, 6).cut_right(TOUCH, 4)
        widgets.card(c, box)
        face, words = box.inset(5).cut_left(TOUCH, 10)
        paint_face(c, self._portraits.of_person(name), face)
        if name in self._playing:
            note, words = words.cut_right(min(words.w * 0.4, c.text_width(say("Seated"), SMALL) + GAP), 4)
            c.text(say("Seated"), note, SMALL, c.inks.soft)
        free = name not in self._refused
        c.text(shown(name), words, STRONG, None if free else c.inks.soft)
        c.control(box, Offer(shown(name), partial(self._choose, name), enabled=free, id=f"person:{number}"))
        picker = partial(
            FacePicker, self.shell, self._library.notes, name, removable=name not in self._playing
        )
        label = say("{name}: change the face", name=shown(name))
        widgets.bare_button(
            c, edit, Offer(label, lambda: self.shell.open(picker()), "edit", id=f"face:{number}")
        )

    def _choose(self, name: str) -> None:
        self.close()
        self._then(name)

    def _ask_name(self) -> None:
        self.shell.open(TypingDialog(self.shell, say("Name"), self._take_name, limit=NAME_LIMIT))

    def _take_name(self, typed: str) -> None:
        name = stored(" ".join(text.printable(typed).split()))
        if not name:
            raise BadInput(say("Type a name first."))
        name = next((known for known in self._names if alike(known, name)), name)
        if any(name in (other, shown(other, person=False)) for other in self._refused):
            raise BadInput(say("{name} is already playing. Choose another name.", name=shown(name)))
        self._choose(name)
        if name not in self._names:
            notes = self._library.notes
            pick_face(notes, name, self._portraits.for_newcomer({*self._names, *self._playing}))
            self.shell.open(FacePicker(self.shell, notes, name))
