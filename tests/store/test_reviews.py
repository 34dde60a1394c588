import pytest

from game.backgammon.definition import RULES
from game.core.storage import MemoryStorage, StorageError
from game.core.thinking import drain
from game.store.library import Library
from tests.backgammon.tutor.cases import short_match

FINDINGS = {"findings": "x" * 1500}


class Crowded(MemoryStorage):
    """A browser's, which other games fill too."""

    limit = 10**9

    def write(self, key, text):
        if size(self.values | {key: text}) > self.limit:
            raise StorageError("Full.")
        super().write(key, text)


def size(values):
    return sum(len(key) + len(text) for key, text in values.items())


def library_on(storage):
    return Library(storage, {"backgammon": RULES})


def reviewed(library):
    library.save(match := short_match())
    library.room.reviews.write(match.id, 1, FINDINGS)
    library.room.reviews.write(match.id, None, {"digest": 1})
    return match.id


def test_within_a_budget_the_oldest_findings_go_first_and_digests_last():
    storage = MemoryStorage(budget=20_000)
    library = library_on(storage)
    ids, reviews = [reviewed(library) for _ in range(10)], library.room.reviews
    kept = [reviews.read(match_id, 1) is not None for match_id in ids]
    assert kept == sorted(kept) and kept[-1] and not kept[0]
    assert all(map(reviews.read, ids))
    assert size(storage.values) <= 0.83 * storage.budget and library.trouble is None


def test_reviews_cost_no_match_its_place():
    def matches_until_the_notice(play):
        library, count = library_on(MemoryStorage(budget=20_000)), 0
        while not library.trouble:
            play(library)
            count += 1
        return count

    assert matches_until_the_notice(reviewed) == matches_until_the_notice(lambda to: to.save(short_match()))


def test_when_storage_refuses_a_match_the_findings_go_and_the_match_is_saved():
    storage = Crowded()
    library = library_on(storage)
    old = reviewed(library)
    storage.limit = size(storage.values)
    library.save(match := short_match())
    assert library.trouble is None and library.room.reviews.read(old, 1) is None
    assert set(library_on(storage).match_ids()) == {old, match.id}
    assert library.room.reviews.read(old) == {"digest": 1}
    storage.limit = size(storage.values)
    library.save(short_match())
    assert library.trouble == "Full." and library.room.reviews.read(old) is None


def test_a_review_that_storage_refuses_troubles_nobody():
    storage = Crowded(budget=20_000)
    library = library_on(storage)
    library.save(match := short_match())
    storage.limit = size(storage.values) + 300
    library.room.reviews.write(match.id, 1, FINDINGS)
    assert (library.trouble, library.unsaved(), library.room.reviews.read(match.id, 1)) == (None, None, None)


@pytest.mark.parametrize("everything", [False, True])
def test_they_are_deleted_with_their_match_and_come_back_with_it(everything):
    storage = MemoryStorage()
    library = library_on(storage)
    match_id, basket = reviewed(library), library.wastebasket
    drain(basket.deleting_everything() if everything else basket.deleting([match_id]))
    library.room.reviews.write(match_id, 1, FINDINGS)
    assert not [key for key in storage.values if key.startswith("review.")]
    drain(basket.undoing(basket.latest))
    assert library.room.reviews.read(match_id, 1) == FINDINGS


def test_a_damaged_list_of_sizes_is_made_again():
    storage = MemoryStorage(budget=20_000)
    library = library_on(storage)
    first = reviewed(library)
    storage.values["review.all.sizes"] = "?"
    for _ in range(9):
        reviewed(library)
    assert library.room.reviews.read(first, 1) is None
