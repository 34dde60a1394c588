"""The code that one player reads out to another: "7K3QD-M9XW2-T4B0F"."""

import hashlib
from dataclasses import dataclass

from game.core.errors import BadInput
from game.core.message import say

# No I, L, O or U, which are misread or misheard.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SECRET_LETTERS = 13
"""Of five bits each."""
LETTERS = SECRET_LETTERS + 2
"""One more names the relay, and the last is a check."""

_LOOK_ALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True)
class Invitation:
    secret: str
    """It follows from the host's key, which the relay never sees, so no guest can pass for the host."""
    relay: int
    """The mark of the relay that the table uses."""

    @classmethod
    def from_host(cls, key: str, relay: int) -> "Invitation":
        digest = hashlib.sha256(f"invitation:{key}".encode()).digest()
        return cls("".join(ALPHABET[byte % 32] for byte in digest[:SECRET_LETTERS]), relay)

    @classmethod
    def read(cls, typed: str) -> "Invitation":
        """A code in any case or spacing, or a link that ends in one. Raises BadInput."""
        code = typed[-200:].rpartition("#")[2].rpartition("=")[2]
        letters = "".join(filter(str.isalnum, code)).upper().translate(_LOOK_ALIKES)
        if stranger := next((letter for letter in letters if letter not in ALPHABET), ""):
            raise BadInput(say("No code has a “{letter}” in it.", letter=stranger))
        if len(letters) != LETTERS:
            words = say(
                "A code has {due} letters and digits, and this has {typed}.", due=LETTERS, typed=len(letters)
            )
            raise BadInput(words)
        if letters[-1] != _check(letters[:-1]):
            raise BadInput(say("A letter of this code is wrong. Please compare it with your friend’s."))
        return cls(letters[:SECRET_LETTERS], ALPHABET.index(letters[SECRET_LETTERS]))

    @property
    def code(self) -> str:
        letters = self.secret + ALPHABET[self.relay]
        letters += _check(letters)
        return "-".join(letters[start : start + 5] for start in range(0, LETTERS, 5))

    def link_from(self, address: str) -> str:
        return f"{address.partition('#')[0]}#join={self.code}"

    def is_from(self, key: str) -> bool:
        return self == Invitation.from_host(key, self.relay)


def _check(letters: str) -> str:
    """A sum in the field of 32 elements, which shows any one wrong letter and any two that change places."""
    total = 0
    for letter in letters:
        total = (total ^ ALPHABET.index(letter)) << 1
        if total >= 32:
            total ^= 0b100101  # The field's polynomial, x⁵ + x² + 1.
    return ALPHABET[total]
