"""What cricket's screens say and show agrees with the match."""

import pygame

from game.cricket.board.field import reach
from game.cricket.help import examples
from game.cricket.rules.board import column_and_row
from game.cricket.rules.options import CricketOptions
from game.ui.theme import BRASS
from tests.cricket.matches import setup
from tests.cricket.screens import driver, finished, ground_of, seated
from tools.repaint import stale_area


def test_stop_works_on_everybodys_turn():
    made, turns = seated("6 p", players=3), set()
    made.tap("throw")
    made.key("a", settle=False)
    for _ in range(120):
        made.frame(0.1)
        turns.add(made.referee.state.turn)
        assert made.can("stop")
    assert turns == {0, 1, 2}


def test_a_hint_rings_its_square_at_once_and_leaves_nothing_behind():
    made = seated("66 p 25", captains_choice=True)

    def brass(face):
        square = ground_of(made).square(squares[face]).inset(-4)
        around = made.host.surface.subsurface(made.app.window.canvas.rect(square))
        return pygame.mask.from_threshold(around, BRASS, (28, 28, 28, 255)).count()

    squares = reach(made.referee.state)
    before = {face: brass(face) for face in squares}
    made.tap("hint")
    face = int(made.host.announced[-1].removeprefix("Take the ")[0])
    assert brass(face) > before[face] + 100 and stale_area(made) is None
    made.tap(f"play-{face}")
    assert stale_area(made) is None


def test_a_lone_player_gets_no_series_and_two_get_theirs_back():
    made = driver()
    for control in ("change:cricket", "format:own", "matches-in-the-series:3", "how-many:less", "back"):
        made.tap(control)
    assert "Series" not in made.words
    made.tap("play:cricket")
    assert CricketOptions.of(made.referee.record.setup).series == 1
    made.app.leave_table()
    made.settle()
    for control in ("change:cricket", "how-many:more", "back"):
        made.tap(control)
    assert "Series of 3" in made.words and "Match 1" not in made.words


def test_the_series_table_tells_a_super_over_from_a_win():
    game = setup(plays=1, series=3, super_over=True)
    matches = (finished(game, f"{seed:x}") for seed in range(200))
    match = next(match for match in matches if CricketOptions.of(match.records[1].setup).tied)
    made = driver()
    made.app.play(match)
    made.settle()
    made.tap("scorecard")
    assert any(word[:-2].isdigit() and word.endswith("**") for word in made.words.split())
    assert "won the super over" in made.words and "counts for nobody" not in made.words


def test_each_picture_in_the_help_is_a_stretch_of_one_row():
    for lesson in (*examples.BASICS, *examples.VARIANTS, *examples.FAMILY):
        assert column_and_row(lesson.first)[1] == column_and_row(lesson.first + 6)[1]
