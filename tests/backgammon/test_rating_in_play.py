from game.backgammon.review.page import ReviewPage
from game.backgammon.tutor import review
from game.backgammon.tutor.kept_review import review_of
from game.core.state import Setup
from game.core.thinking import drain
from tests.backgammon.tutor.cases import ANN, BLUNDER_31, BOB, lose_the_engine
from tools.driver import SIZES, Driver

OVER = ("31", BLUNDER_31, "resign:1", "accept")


def at_the_table(actions):
    driver = Driver(SIZES["phone"])
    driver.play(Setup("backgammon", (ANN, BOB), {}), actions=actions)
    driver.app.library.save(driver.referee.match)
    return driver


def test_a_match_is_rated_only_while_nobody_is_doing_anything():
    driver = at_the_table(OVER[:2])
    moments = lambda: review_of(driver.app.library, driver.referee.match).review.moments  # noqa: E731
    for _ in range(20):
        driver.move((5, 5))
        driver.frame(0.1)
    assert moments() == []
    driver.until(lambda: driver.app.idle)
    assert [moment.is_mistake for moment in moments()] == [True]


def test_the_scorecard_estimates_at_once_and_then_has_the_final_pr_which_is_filed():
    driver = at_the_table(OVER)
    library, match = driver.app.library, driver.referee.match
    driver.tap("scorecard")
    assert "PR about" in driver.words and "Not rated" in driver.words and library.ratings(match.id) == ()
    driver.until(lambda: driver.app.idle)
    assert f"PR {library.ratings(match.id)[0]:.1f} · Learning" in driver.words


def test_after_a_reload_the_desk_has_the_backgrounds_work_or_says_that_the_engine_is_new(monkeypatch):
    first = at_the_table(OVER)
    match = first.referee.match
    drain(review_of(first.app.library, match).working())

    def desk():
        driver = Driver(SIZES["phone"], storage=first.host.storage)
        driver.open(ReviewPage(driver.app, driver.app.library, match))
        return driver

    with monkeypatch.context() as patched:
        patched.setattr(review, "advise", None)
        patched.setattr(review, "verdict", None)
        assert "Best: 8/5 6/5" in (words := desk().words) and "new engine" not in words
    monkeypatch.setattr("game.backgammon.engine.files._identity", lambda folder: "0badf00d")
    assert "Rated again by a new engine" in desk().words


def test_people_play_on_undisturbed_with_no_engine(monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    driver = at_the_table(OVER)
    driver.until(lambda: driver.app.idle)
    assert "missing" not in " ".join([driver.words, *driver.host.announced]) and "PR" not in driver.words


def test_a_filed_pr_that_this_engine_did_not_give_is_an_estimate_until_it_is_rated_again():
    first = at_the_table((*OVER[:2], "31", "h3f1", *OVER[2:]))
    match = first.referee.match
    first.app.library.rate(match.id, [12.3, 4.5])  # As the first release did, with no digest.

    def scorecard():
        driver = Driver(SIZES["phone"], storage=first.host.storage)
        driver.app.routes.scorecard(match)
        driver.app.window.draw(0)
        return driver

    driver = scorecard()
    assert "PR about 12" in driver.words
    driver.until(lambda: driver.app.idle)
    pr = driver.app.library.ratings(match.id)[0]
    assert pr > 30 and f"PR {pr:.1f} · Learning" in driver.words
    assert f"PR {pr:.1f} · Learning" in scorecard().words
