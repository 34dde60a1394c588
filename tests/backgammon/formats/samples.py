"""Small match files, written for these tests."""

from game.backgammon.formats.mat import read_mat

# Line 7 is the second row. Ann wins by a drop; Bob by a resignation on line 15, where only the column tells.
MATCH = """\
 3 point match

 Game 1
 Zoë : 0                        Bob : 0
; A comment
  1) 31: 8/5 6/5                 64: 24/14
  2) 62: 24/18 13/11*            42: 25/21 13/11
  3)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Zoë : 1                        Bob : 0
  1)                             42: 8/4 6/4
  2) 65: 24/18 18/13             11: 8/7 8/7 6/5 6/5
                                  Wins 1 point
"""

OPENING_ROWS = "  1) 31: 8/5 6/5                 64: 24/14\n"


def game(rows, *, length=3, score=(0, 0), top="", position=""):
    """One game, whose rows start on line 4 unless `top` or `position` adds lines."""
    start = f"; Set Pos={position}\n" if position else ""
    return f"{top} {length} point match\n Game 1\n Ann : {score[0]:<24} Bob : {score[1]}\n{start}{rows}\n"


def read(text):
    return read_mat(text.encode())


def results(imported):
    return [outcome and (outcome.winner, outcome.points) for outcome in imported.outcomes]


def lines(imported):
    return [problem.line for problem in imported.problems]
