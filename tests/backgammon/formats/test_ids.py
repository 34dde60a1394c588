from dataclasses import replace

import pytest

from game.backgammon.formats.ids import gnubg_id, holds_id, read_id, xgid
from game.backgammon.rules.board import OPENING
from game.backgammon.rules.position import Owner, Position
from game.core.errors import BadInput
from tests.backgammon.formats.samples import MATCH

START = "-b----E-C---eE---c-e----B-"
XGID = "-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10"
POSITION_ID, MATCH_ID = "b9sBCIC5bYDQAA", "QQnlAGAAGAAE"


@pytest.mark.parametrize(
    ("extreme", "gnu"),
    [
        (f"{START}:0:0:1:21:0:0:0:7:10", "4HPwATDgc/ABMA:cAnlAAAAAAAE"),
        (f"{START}:0:0:1:21:6:2:1:7:10", "4HPwATDgc/ABMA:8AnlACAAMAAE"),
        (XGID, f"{POSITION_ID}:{MATCH_ID}"),
        ("-a-B--E-B-a-dDB--b-bcb----:1:1:-1:63:0:0:0:3:10", "jM/gDQDYzeAJIA:EQFvAAAAAAAE"),
        (f"{START}:0:0:1:00:0:0:1:0:10", "4HPwATDgc/ABMA:cAkAAAAAAAAA"),
        (f"{START}:0:0:1:00:0:0:0:0:10", "4HPwATDgc/ABMA:cAkAAAAAAAAE"),
    ],
)
def test_each_id_converts_to_the_other_as_in_gnu_backgammon(extreme, gnu):
    assert gnubg_id(read_id(extreme)) == gnu
    assert xgid(read_id(gnu)) == f"XGID={extreme}"


def test_a_position_id_gives_the_side_not_on_roll_first():
    board = read_id("AACAewAAgAYAAA").board
    assert {point: count for point, count in enumerate(board) if count} == {25: 2, 24: 1, 0: -4, 1: -3}


def test_a_match_id_is_read_from_the_player_on_roll():
    assert read_id("4HPwATDgc/ABMA:QYkqASAAIAAA") == Position(OPENING, (5, 2), 2, Owner.OPPONENT, (4, 2), 9)


@pytest.mark.parametrize(
    "pasted",
    [
        XGID,
        f"XGID={XGID}.",
        f"What do you play here (xgid={XGID})?",
        f"XGID={XGID}\r\n\r\nX:Ann   O:Bob\r\nScore is X:3 O:6 7 pt.(s) match.\r\n +13-14-15-+",
        f"\ufeffXGID={XGID[:9]}\u200b{XGID[9:]}",
        XGID.removesuffix(":10"),
        XGID.removesuffix("10") + "0",
        f"{POSITION_ID}:{MATCH_ID}",
        f"GNUBGID {POSITION_ID}:{MATCH_ID}",
        f" GNU Backgammon  Position ID: {POSITION_ID}\n                 Match ID   : {MATCH_ID}\n +13-+",
        f"Position-ID: {POSITION_ID}    Match-ID: {MATCH_ID}",
        f"Congratulations: the position is {POSITION_ID} and the match ID is {MATCH_ID}, I think.",
        f"See {POSITION_ID}:{MATCH_ID}.",
    ],
)
def test_every_pasted_form_gives_the_same_position(pasted):
    assert holds_id(pasted)
    assert xgid(read_id(pasted)) == f"XGID={XGID}"


def test_a_position_id_alone_is_a_money_game_before_the_throw():
    assert read_id(f"Look at {POSITION_ID}!") == Position(read_id(XGID).board)


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ("D", {"doubled": True}),
        ("B", {"cube": 4, "owner": Owner.OPPONENT}),
        ("R", {"cube": 8, "owner": Owner.OPPONENT}),
        ("12", {"dice": (1, 2)}),
    ],
)
def test_the_dice_field_can_hold_a_cube_action(dice, expected):
    assert read_id(f"{START}:0:0:1:{dice}:0:0:2:0:10") == replace(Position(beavers=True), **expected)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No XGID or GNUBG ID"),
        ("x" * 60_000, "too long"),
        (f"XGID={START}:0:0:1", "this one has 4"),
        (f"XGID={START[1:]}:0:0:1:21:0:0:0:7:10", "this one has 25"),
        (f"{START}:0:0:0:21:0:0:0:7:10", "turn"),
        (f"{START}:0:0:1:71:0:0:0:7:10", "dice"),
        (f"{START}:99:0:1:21:0:0:0:7:10", "cube"),
        (f"{START}:0:0:1:21:7:0:0:7:10", "already won"),
        (f"{START}:0:0:1:21:0:0:1:7:10", "only the Crawford game"),
        (f"{START}:1:1:1:21:6:0:1:7:10", "Nobody may double"),
        (f"{START}:1:-1:1:D:0:0:0:7:10", "other player owns the cube"),
        (f"{START.replace('B', 'C')}:0:0:1:21:0:0:0:7:10", "16 checkers"),
        (f"A{START[1:]}:0:0:1:21:0:0:0:7:10", "other player's bar"),
        (f"-b{'-' * 24}:0:0:1:21:0:0:0:7:10", "game is over"),
        ("aBBBBBB------------bbbbbbA:0:0:1:21:0:0:0:7:10", "closed board"),
        ("//////////////:cAkAAAAAAAAA", "more checkers"),
        ("AQAAAAAAAgAAAA:cAkAAAAAAAAA", "Both players have checkers"),
        ("4HPwATDgc/ABMA:cAkAAAA", "12 characters"),
        ("Match ID: cAkAAAAAAAAA", "Position ID"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_id_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_id(text)


@pytest.mark.parametrize(
    "text", ["", "A shopping list", f"{MATCH}; XGID={XGID}", '; [Match ID "7"]\n Game 1\n']
)
def test_other_text_and_a_match_that_mentions_an_id_are_not_positions(text):
    assert not holds_id(text)
