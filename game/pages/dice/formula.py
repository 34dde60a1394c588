"""How a throw is made, for a player who would check the dice with none of the game's code."""

from functools import partial
from itertools import islice

from game.core.dice import Seal
from game.core.letters import first_letters
from game.core.message import Message, say
from game.core.record import Record
from game.core.state import faces_of
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, STRONG
from game.ui.widgets.column import Column

# The same as in docs/dice.md; a test compares them, and runs it.
SCRIPT = """\
import hashlib, hmac, json, pathlib, sys

checked = skipped = 0
for match in json.loads(pathlib.Path(sys.argv[1]).read_bytes())["matches"]:
    for game in match["games"]:
        dice, actions = game.get("dice", {}), game["actions"]
        if "seed" not in dice:  # real dice, an import, or a game still in play
            skipped += 1
            continue
        seed, word = dice["seed"].encode(), dice.get("word", "")
        if hashlib.sha256(seed).hexdigest() != dice["fingerprint"]:
            sys.exit(f"Match {match['id']}: a seed does not fit its fingerprint")
        actions = actions.split() if isinstance(actions, str) else actions
        for n, throw in enumerate(filter(str.isdigit, actions), 1):
            block = hmac.digest(seed, f"0:throw:{n}:{word}".encode(errors="replace"), "sha256")
            faces = "".join(str(byte % 6 + 1) for byte in block if byte < 252)
            if not faces.startswith(throw):
                sys.exit(f"Match {match['id']}: throw {n} is not what its seed gives")
        checked += 1
print(f"Games found fair: {checked}. Games with no seed to check: {skipped}.")
"""
_PARTS = {
    Message("The secret"): Message("32 random bytes, written as 64 hex digits. That text is the key."),
    Message("The fingerprint"): Message("The SHA-256 of the secret’s text."),
    # Translators: leave “0:throw:n:word” as it is.
    Message("Throw number n"): Message(
        "The bytes of HMAC-SHA-256, with the secret as its key and “0:throw:n:word” as its "
        "message. Throws are counted from 1, and the word may be empty."
    ),
    Message("Each die"): Message(
        "Take the next byte that is under 252, divide by 6, and add 1 to the remainder. "
        "Skipping 252 to 255 makes the six faces equally likely."
    ),
}
_BYTES = (
    Message("The first byte under 252 is {byte}: remainder {remainder}, so a {face}."),
    Message("The next byte under 252 is {byte}: remainder {remainder}, so a {face}."),
)
_SKIPPED_FROM = 252


class FormulaPage(Page):
    """`opened` is a game whose secret is out: its first throw is worked through."""

    def __init__(self, shell: Shell, opened: Record | None) -> None:
        super().__init__(shell)
        self.title = say("How a throw is made")
        self._opened = opened

    def content(self, column: Column) -> None:
        for name, meaning in _PARTS.items():
            column.text(name(), STRONG)
            column.space(-GAP)
            column.text(meaning())
        record = self._opened
        if record and record.seal and (first := next(filter(None, map(faces_of, record.actions)), None)):
            column.heading(say("This game’s first throw"))
            column.text(worked_through(record.seal, len(first)))
        column.heading(say("Check a whole backup"))
        column.text(
            say(
                "Save this short Python script as check.py, and run “python check.py FILE” on a backup or an "
                "exported match. It uses none of the game’s code."
            )
        )
        host = self.shell.host
        column.buttons(
            Offer(say("Copy the script"), partial(host.copy, SCRIPT), "copy", id="copy-the-script"),
            Offer(
                say("Save it"), partial(host.save_file, "check.py", SCRIPT.encode()), "download", id="save-it"
            ),
        )


def worked_through(seal: Seal, dice: int) -> str:
    lines = [say("The message is “{message}”.", message=f"0:throw:1:{first_letters(seal.word, 200)}")]
    usable = (byte for byte in seal.throw_bytes(1) if byte < _SKIPPED_FROM)
    for sentence, byte in zip(_BYTES, islice(usable, dice), strict=False):
        lines.append(sentence(byte=byte, remainder=byte % 6, face=byte % 6 + 1))
    return "\n".join(lines)
