"""A long session's stored review opens at once, and its games are replayed behind the desk."""

from dataclasses import replace

import pytest

from game.backgammon.review.page import ReviewPage
from game.backgammon.tutor.kept_review import review_of
from game.core.thinking import drain
from tests.backgammon.tutor.cases import CLEAR_TAKE, match_from
from tests.backgammon.tutor.test_kept_review import window
from tools.driver import SIZES, Driver

GAMES, WORST = 200, 150


def session(*, closed=True):
    """Every double is rightly taken and the game resigned, but for one that is dropped."""
    good, bad = (match_from(CLEAR_TAKE, *actions) for actions in (("take", "resign:1", "accept"), ("drop",)))
    records = [(bad if game == WORST else good).records[0] for game in range(GAMES)]
    return replace(good, records=tuple(records), closed=closed)


def desk(match, storage=None):
    d = Driver(SIZES["laptop"], ratio=0.5, storage=storage)
    d.app.library.save(match)
    d.app.open(ReviewPage(d.app, d.app.library, match))
    return d


def reviewed(match):
    d = desk(match)
    d.settle()
    return d.host.storage, [rating.overall for rating in d.top.work.report.ratings]


@pytest.mark.parametrize("closed", [True, False])
def test_the_ratings_and_the_biggest_mistakes_come_before_the_other_games_are_read(closed):
    match = session(closed=closed)
    storage, final = reviewed(match)
    d = desk(match, storage)
    work = d.top.work
    assert [rating.overall.pr for rating in work.report.ratings] == pytest.approx([t.pr for t in final])
    d.until(lambda: d.can("mistake-1"))
    assert len(work.report.unread) > GAMES / 2 and work.mistakes[0].game == WORST
    assert "estimates" not in d.words and "Opening the games" in d.words
    assert not d.can("next-mistake")
    d.settle()
    assert [rating.overall for rating in work.report.ratings] == final and d.can("next-mistake")


def test_the_games_beside_the_one_on_show_are_read_next():
    storage, _ = reviewed(match := session())
    d = desk(match, storage)
    d.until(lambda: d.can("mistake-1"))
    d.top.go(d.top.work.mistakes[0])
    d.app.refresh()
    assert not (d.can("next-move") or d.can("next-game") or d.can("previous-game"))
    d.until(lambda: d.can("next-move"))
    assert d.top.work.report.unread and d.can("previous-game")
    d.key("right", settle=False)
    assert d.top.moment.game == WORST + 1


def test_an_outline_fits_only_its_own_moves_and_engine(monkeypatch):
    storage, _ = reviewed(match := session())
    assert review_of(window(storage), match).stored_outline()
    assert not review_of(window(storage), replace(match, records=match.records[::-1])).stored_outline()
    monkeypatch.setattr("game.backgammon.engine.files._identity", lambda folder: "0badf00d")
    assert not review_of(window(storage), match).stored_outline()


def test_a_damaged_outline_is_made_again():
    storage, _ = reviewed(match := session())
    reviews = window(storage).room.reviews
    whole = reviews.read(match.id)
    for damage in ({"ratings": [[1], [2]]}, {"ratings": [[-1] * 14] * 2}, {"worst": 3}, {"moves": None}):
        reviews.write(match.id, None, whole | {"outline": whole["outline"] | damage})
        kept = review_of(window(storage), match)
        assert not kept.stored_outline()
        drain(kept.working())
        assert reviews.read(match.id) == whole
