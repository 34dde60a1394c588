from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import RULES
from game.core import regulars
from game.core.state import Seat
from game.core.storage import MemoryStorage
from game.core.thinking import drain
from game.cricket.rules.figures import Innings
from game.store.honours import Climb
from game.store.library import Library
from game.store.people import pick_face, picked_faces
from game.store.renaming import renaming
from tests.household import ANN, BOB, HUMBUG, cricket, end_of, resigned


@pytest.fixture
def library():
    return Library(MemoryStorage(), RULES)


def honours_after(library, *matches):
    for match in matches:
        library.save(match)
    return drain(library.honours.reading())


def records(honours):
    return {
        (kind, title()): (honour.name, honour.feat.value)
        for (_, kind, title), honour in honours.records.items()
    }


def test_each_record_is_the_best_on_any_persons_card_and_goes_to_whoever_made_it_first(library):
    matches = [cricket(number, ANN, HUMBUG, BOB) for number in range(8)]
    cards = [
        (match.setup.seats[seat].name, Innings(end_of(match).cards[seat]))
        for match in matches
        for seat in (0, 2)
    ]
    found = records(honours_after(library, *matches))
    for title, figure in (("Highest score", "runs"), ("Most sixes", "sixes"), ("Best over", "best_over")):
        name, innings = max(cards, key=lambda card: getattr(card[1], figure))
        assert found["family", title] == (name, getattr(innings, figure))


def test_classic_and_family_are_kept_apart(library):
    found = records(honours_after(library, cricket(1, ANN), cricket(2, BOB, options={"plays": 20})))
    assert (found["family", "Highest score"][0], found["20", "Highest score"][0]) == ("Ann", "Bob")


def test_a_record_is_news_only_when_it_beats_one(library):
    low, high = sorted((cricket(number, ANN) for number in (1, 2)), key=lambda match: end_of(match).runs)
    honours = honours_after(
        library, replace(low, started=1), high, replace(high, id="again", started=high.started + 9)
    )
    assert list(honours.news) == [high.id]
    assert "Highest score" in [item.feat.title() for item in honours.news[high.id]]


def test_the_table_and_the_streak_follow_the_wins(library):
    honours = honours_after(library, resigned(1, BOB, ANN), *(resigned(n, ANN, BOB) for n in (2, 3, 4)))
    assert [(name, score.won, score.played) for name, score in honours.table] == [
        ("Ann", 3, 4),
        ("Bob", 1, 4),
    ]
    assert records(honours) == {("", "Most wins in a row"): ("Ann", 3)}


def test_a_rung_is_climbed_once_by_a_win_and_an_old_computer_counts_as_the_regular_of_its_level(library):
    old, tawny = Seat("Computer", "ebony", "advanced"), Seat("Tawny", "ebony", "expert")
    honours = honours_after(library, resigned(1, ANN, old), resigned(2, tawny, ANN), resigned(3, ANN, old))
    assert honours.news == {"m1": [Climb("Ann", regulars.RUSSET)]}
    assert honours.highest_beaten("Ann", "backgammon") == regulars.RUSSET
    assert honours.highest_beaten("Ann", "cricket") is None


def test_matches_of_the_first_release_get_their_sixes_and_overs_and_are_not_rewritten():
    storage = MemoryStorage()
    for file in (Path(__file__).parent / "samples/v1/storage").iterdir():
        storage.write(file.stem, file.read_text())
    before, library = storage.read("game.series.1"), Library(storage, RULES)
    games = [record.replay(RULES["cricket"]) for record in library.peek("series")]
    people = games[0].setup.people
    best = max(
        Innings(game.cards[seat]).best_over for game in games if not game.options.tied for seat in people
    )
    assert records(honours_after(library))[str(games[0].plays), "Best over"][1] == best > 0
    assert storage.read("game.series.1") == before


def test_a_new_name_takes_the_honours_and_the_face_with_it(library):
    library.save(resigned(1, ANN, BOB))
    pick_face(library.notes, "Ann", "curls:4")
    drain(renaming(library, "Ann", "Anna"))
    assert honours_after(library).table[0][0] == "Anna"
    assert picked_faces(library.notes) == {"Anna": "curls:4"}
