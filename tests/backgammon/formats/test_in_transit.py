"""IDs and matches as they arrive: from e-mail, links, word processors and small servers."""

import pytest

from game.backgammon.formats.ids import holds_id, read_id, xgid
from game.backgammon.formats.text import short_text
from game.backgammon.rules.state import GameState, How
from game.core.errors import BadInput
from tests.backgammon.formats.samples import MATCH, OPENING_ROWS, game, lines, read, results

XGID = "XGID=-B-CBBB---a---A---ABcbbbd-:1:-1:1:21:3:6:0:7:10"
OGID = "11ccccchhhjjjjj:66666888dddddoo:N0N:13:B:IB:0:0:7:0"


@pytest.mark.parametrize(
    "text",
    [
        XGID.replace("--", "—"),
        XGID.replace("--", "–"),
        XGID.replace("---", "—"),
        XGID.replace("-", "–"),
        XGID.replace("-", "−"),
        XGID[5:].replace("--", "—"),
        f"Look—{XGID[5:]}—what now?",
        XGID.replace("a---", "a---\n"),
        "> " + XGID.replace("a---", "a---\r\n> "),
        XGID.replace(":", "%3A").replace("=", "%3d"),
        f"https://example.org/position/{XGID[5:]}",
        f"{OGID} or {XGID}",
        f"OGID: {OGID} or b9sBCIC5bYDQAA:QQnlAGAAGAAE",
        "b9sBCIC5bYDQAA%3AQQnlAGAAGAAE",
        "b9sBCIC5bYDQAA%253AQQnlAGAAGAAE",
        "https://example.org/position/b9sBCIC5bYDQAA%3AQQnlAGAAGAAE?side=1",
        "https://example.org/?pid=b9sBCIC5bYDQAA&mid=QQnlAGAAGAAE",
        "100%25 sure: b9sBCIC5bYDQAA：QQnlAGAAGAAE",
        "Ann wrote:\n> > b9sBCIC5bYDQAA\n> > QQnlAGAAGAAE\n",
        "> Position ID:\n> b9sBCIC5bYDQAA\n> Match ID:\n> QQnlAGAAGAAE",
    ],
)
def test_an_id_is_read_whole(text):
    assert xgid(read_id(text)) == XGID
    assert holds_id(short_text(text.encode()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XGID.replace("---a---A", "—A"), "long dashes"),
        (OGID, "OpenGammon"),
        (f"OGID={OGID}", "OpenGammon"),
        ("cccccggggg:ddddiiiiii:W1N", "OpenGammon"),
    ],
)
def test_a_refusal_names_the_true_cause(text, cause):
    assert holds_id(text)
    with pytest.raises(BadInput, match=cause):
        read_id(text)


@pytest.mark.parametrize("marks", ["> ", ">", ">> ", "> > ", ">\xa0"])
def test_a_quoted_match_is_the_same_match(marks):
    quoted = read("On Tuesday, Ann wrote:\n" + "".join(marks + line for line in MATCH.splitlines(True)))
    assert (quoted.match.records, quoted.problems) == (read(MATCH).match.records, ())


@pytest.mark.parametrize(
    ("top", "jacoby", "beavers"),
    [
        (";Jacobi rule: False", False, False),
        (";Jacobi rule: True\n; Beavers: yes", True, True),
        ('; [Jacobi "False"]', False, False),
        ('; [Jacoby "Off"]\n; Jacoby: he wrote a book', False, False),
        (";Game type: Money", True, False),
    ],
)
def test_rules_may_be_comments(top, jacoby, beavers):
    position = GameState.start(read(game(OPENING_ROWS, length=0, top=top + "\n")).match.setup).position
    assert (position.jacoby, position.beavers) == (jacoby, beavers)


@pytest.mark.parametrize("top", [";Game type: Backgammon +1", '; [Variation "Backgammon +1"]'])
def test_a_variant_is_named(top):
    with pytest.raises(BadInput, match=r"“Backgammon \+1”, a variant"):
        read(game("  1) 53: 23/20 13/8", top=top + "\n"))


@pytest.mark.parametrize("move", ["64: 24/18", "64: 13/9", "44: 13/5 8/4"])
def test_a_player_may_resign_in_the_middle_of_a_move(move):
    imported = read(game(f"  1) 31: 8/5 6/5                 {move}\n      Wins 1 point"))
    assert (results(imported), imported.outcomes[0].how, lines(imported)) == ([(0, 1)], How.RESIGNED, [])


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("64: 24/21", "      Wins 1 point"),
        ("64: 24/18", " " * 34 + "Wins 1 point"),
        ("64: 24/18", "  2) 21: 13/11 6/5\n      Wins 1 point"),
        ("64: 24/18", ""),
    ],
)
def test_any_other_half_move_is_illegal(move, after):
    assert lines(read(game(f"  1) 31: 8/5 6/5                 {move}\n{after}"))) == [4]
