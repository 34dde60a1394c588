"""The scorebook and what is saved from it, the replay, the help and the options."""

import io

import pygame
import pytest
from PIL import Image

from game.core.record import Match, Record
from game.cricket.board_game import BOARD_GAME
from game.cricket.rules.options import CricketOptions
from game.ui.draw.png import png
from tests.cricket.matches import setup
from tests.cricket.screens import LONG_NAMES, driver, finished, long_named, thrown
from tools.driver import SIZES

EXAMPLE = thrown("361662166", plays=3)
"""Ann 1, 4, 1 beats Bob 4, W, 0."""
TIED = thrown("6565", plays=1, super_over=True)


def scorebook(match, size=SIZES["laptop"]):
    made = driver(size)
    made.open(BOARD_GAME.scorecard(made.app, made.app.library, match))
    return made


def saved(made):
    ((name, data),) = made.host.files.items()
    return name, Image.open(io.BytesIO(data))


def test_the_scorebook_leads_with_the_card_and_has_the_figures_and_three_graphs_behind_tabs():
    made = scorebook(EXAMPLE)
    assert "Ann won by 2 runs" in made.words
    assert "Ann 6 1 4 1 Bob 4 4 W 0" in made.words
    assert made.host.announced[-1] == "Ann won by 2 runs. Ann 6 for 0, Bob 4 for 1."
    assert "Strike rate" not in made.words and "Worm" not in made.words
    made.tap("tab:figures")
    assert "Strike rate Best over Ann 6 3 1 0 0 0 200 6 Bob 4 3 1 0 1 1 133 4" in made.words
    made.tap("tab:graphs")
    assert all(graph in made.words for graph in ("Worm", "Manhattan", "Chance of winning"))


@pytest.mark.parametrize("players", [1, 2])
def test_the_scorebook_opens_before_the_toss(players):
    made = scorebook(Match((Record(setup(players, plays="all", toss=True, fresh_pitch=True, series=3)),)))
    assert "Total Runs" in made.words and not made.can("replay")
    made.tap("save-picture")
    assert saved(made)[1].width == 1500


def test_six_long_names_and_100_plays_have_a_numbered_box_each_on_a_phone():
    made = driver()
    made.app.open(
        BOARD_GAME.scorecard(made.app, made.app.library, finished(long_named(plays=100, fresh_pitch=True)))
    )
    made.top.jobs.cancel()
    assert made.words.count("Total Runs") == 6 and all(name in made.words for name in LONG_NAMES)
    seen = set()
    while made.top.scroll.move(400):
        made.app.refresh()
        seen |= set(made.words.split())
    assert seen >= {str(play) for play in range(1, 101)}


def test_a_series_has_a_table_and_a_page_for_each_match():
    match = finished(setup(plays=2, series=3))
    games = [record.replay(BOARD_GAME.rules) for record in match.records]
    made = scorebook(match)
    assert games[-1].result().line in made.words
    for seat, name in enumerate(("Ann", "Bob")):
        runs = [f"{game.runs[seat]}{'*' * (game.winners == (seat,))}" for game in games]
        assert f"{name} {games[-1].result().scores[seat]} {' '.join(runs)}" in made.words
    made.tap("page:0")
    assert "Match 1 of 3" in made.words


def test_a_tie_leads_to_a_super_over_at_the_table():
    made = driver()
    made.app.play(TIED)
    made.settle()
    assert "Match tied" in made.words and "A super over follows" in made.words
    made.tap("next-game")
    assert "Super over" in made.words and made.referee.state.coins == (1, 1)


def test_the_replay_steps_both_ways_and_plays_to_the_end():
    made = scorebook(EXAMPLE, SIZES["phone"])
    made.tap("replay")
    assert "Throw 9 of 9" in made.words and "6/0" in made.words
    made.tap("first-throw")
    for _ in range(3):
        made.key(".")
    assert made.top.staging.moment.state.cards == ((), (4,)) and "Bob threw 1" in made.host.announced[-1]
    made.tap("previous-throw")
    assert made.top.staging.moment.state.cards == ((), ())
    made.key("escape")
    assert "Total Runs" in made.words


def test_the_card_is_saved_as_a_png():
    made = scorebook(EXAMPLE)
    made.tap("save-picture")
    name, picture = saved(made)
    assert name.startswith("dice-cricket-20") and picture.format == "PNG"
    assert len(picture.getcolors(1 << 20)) > 500


@pytest.mark.parametrize("what", ["the-board", "cards-for-20-plays", "cards-for-100-plays"])
def test_prints_are_a4(what):
    made = driver()
    made.open(BOARD_GAME.help_page(made.app, setup()))
    made.tap("print-a-board-and-cards")
    made.tap(what)
    _, picture = saved(made)
    millimetres = [round(25.4 * dots / picture.info["dpi"][0]) for dots in picture.size]
    assert millimetres == [210, 297]


def test_a_png_keeps_every_pixel():
    surface = driver().host.surface
    picture = Image.open(io.BytesIO(png(surface, 96)))
    assert picture.tobytes() == pygame.image.tobytes(surface, "RGB")


def test_the_help_has_the_variants_and_the_house_rules():
    made = driver()
    made.tap("learn:cricket")
    assert "Tamil" in made.words and "Throw a six to start" in made.words
    made.tap("format:own")
    for rule in ("Captain’s choice", "Fresh pitch", "The starting six scores", "A super over"):
        assert rule in made.words
    while made.top.scroll.move(500):
        made.app.refresh()
        made.frame()


def test_every_option_can_be_chosen():
    made = driver()
    made.tap("change:cricket")
    assert not made.can("super-over")
    for control in (
        "format:own",
        *("plays-each:50", "matches-in-the-series:5", "super-over"),
        *("captains-choice", "fresh-pitch", "level-2:expert"),
        *("the-starting-six-scores", "failed-starts-use-up-plays", "a-wicket-costs-a-turn", "play"),
    ):
        made.tap(control)
    assert made.referee.state.options == CricketOptions(50, *[True] * 7, series=5)
    assert made.referee.record.setup.seats[1].level == "expert"


@pytest.mark.parametrize(("typed", "plays"), [("137", 137), ("0", 20), ("501", 20), ("²", 20)])
def test_any_number_of_plays_can_be_typed(typed, plays):
    made = driver()
    made.tap("change:cricket")
    page = made.top
    made.tap("format:own")
    made.tap("another-number")
    made.type(typed)
    made.key("return")
    assert page.setup.options["plays"] == plays
    assert ("Type a number from 1 to 500." in made.words) == (plays == 20)


def test_own_rules_are_set_aside_by_the_other_formats_and_come_back():
    made = driver()
    for control in ("change:cricket", "format:own", "plays-each:50", "fresh-pitch"):
        made.tap(control)
    played = []
    for chosen in ("family", "classic", "own"):
        made.tap(f"format:{chosen}")
        made.tap("play")
        played.append(made.referee.record.setup.options)
        made.app.leave_table()
        made.app.routes.setup("cricket")
        made.settle()
    assert played == [
        {"plays": 18, "toss": True, "format": "family"},
        {"plays": 20, "toss": True},
        {"plays": 50, "toss": True, "fresh_pitch": True},
    ]


def test_family_is_suggested_after_the_first_classic_match_alone():
    made, first = driver(), finished(setup(toss=True))
    for match, suggested in ((EXAMPLE, False), (first, True), (finished(setup(), "2"), False), (first, True)):
        made.app.play(match)
        made.settle()
        assert made.can("try-family") == suggested
    made.tap("try-family")
    assert made.referee.state.options.is_family and made.referee.record.setup.seats == first.setup.seats


def test_the_help_opens_at_the_format_in_play_and_prints_its_board():
    made = driver()
    made.play(setup(format="family"))
    made.tap("how-to-play")
    assert "A double is a free hit!" in made.words and "Throw a six to start" not in made.words
    made.tap("print-a-board-and-cards")
    assert made.can("cards-for-18-plays")
    made.tap("the-board")
    assert saved(made)[0] == "dice-cricket-family-board.png"
