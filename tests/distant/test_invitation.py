import itertools

import pytest

from game.core.errors import BadInput
from game.distant.invitation import ALPHABET, SECRET_LETTERS, Invitation
from game.distant.keys import Identity, x25519

HOST = Identity(bytes(range(32)))
INVITATION = Invitation.from_host(HOST.key, relay=2)
LETTERS = INVITATION.code.replace("-", "")


def test_a_code_holds_at_least_60_random_bits():
    assert len(ALPHABET) ** SECRET_LETTERS >= 2**60


@pytest.mark.parametrize(
    "typed",
    [
        INVITATION.code,
        LETTERS.lower(),
        f"  {' '.join(LETTERS)}\n",
        LETTERS.replace("0", "o").replace("1", "l"),
        f"https://example.org/play/#join={INVITATION.code}",
    ],
)
def test_a_code_is_read_in_any_case_or_spacing(typed):
    assert Invitation.read(typed) == INVITATION


def test_every_single_slip_is_noticed():
    slips = {LETTERS[:at] + letter + LETTERS[at + 1 :] for at in range(len(LETTERS)) for letter in ALPHABET}
    for one, other in itertools.combinations(range(len(LETTERS)), 2):
        swapped = list(LETTERS)
        swapped[one], swapped[other] = swapped[other], swapped[one]
        slips.add("".join(swapped))
    for slip in slips - {LETTERS}:
        with pytest.raises(BadInput, match="is wrong"):
            Invitation.read(slip)


@pytest.mark.parametrize(("typed", "cause"), [("", "has 0"), (LETTERS[:-1], "has 14"), ("ж" + LETTERS, "Ж")])
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        Invitation.read(typed)


def test_a_code_names_its_host():
    assert INVITATION.is_from(HOST.key) and not INVITATION.is_from(Identity(b"x" * 32).key)


def test_key_agreement_gives_what_openssl_does():
    one = bytes.fromhex("80730513a548ffbb8d7183e600183ea8a433e23b961eddea3b67f0cc12085166")
    other = bytes.fromhex("7f0515924e55f683de3b961637739247573a54c0de506fab7ecc9d3190ed5149")
    assert Identity(one).key == "062005018373bd81627286e4c38b09d57f83763a3910c1928ab1b6fe96607c0b"
    assert x25519(one, other).hex() == "7aeee7bb9111aed99d68a87af4083c72fb59bbbe71601f401b8ef5bb34c9f034"


def test_a_key_whose_secret_anybody_knows_is_refused():
    with pytest.raises(BadInput):
        HOST.tag("00" * 32, b"")
