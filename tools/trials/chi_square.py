"""Chi-square tests of the dice on a million throws: python -m tools.trials.chi_square"""

import argparse
import itertools
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.dice import Seal, fingerprint_of
from game.store.fairness import chi_square

THROWS_IN_A_GAME = 200
# Sound dice fail one of the three tests, at one end or the other, in about 6 runs of 10,000.
ALARM = 0.0001

Throw = tuple[int, ...]


def throws(count: int, seed: str | None = None) -> list[Throw]:
    """As in play: game after game, each with a seed of its own, and every other one with a word."""

    def endless() -> Iterator[Throw]:
        for game in itertools.count():
            secret = Seal.fresh().seed if seed is None else fingerprint_of(f"{seed}:{game}")
            seal = Seal(secret, "pavilion" * (game % 2))
            yield from (seal.throw(number, 2) for number in range(1, THROWS_IN_A_GAME + 1))

    return list(itertools.islice(endless(), count))


def trials(thrown: Sequence[Throw]) -> dict[str, tuple[int, float, float]]:
    """For each test: its degrees of freedom, its statistic, and the chance of one at least as large."""
    faces = range(1, 7)
    pairs = list(itertools.product(faces, faces))
    seen: dict[str, tuple[Counter[object], Sequence[object]]] = {
        "faces": (Counter(itertools.chain.from_iterable(thrown)), faces),
        "pairs": (Counter(thrown), pairs),
        # Each throw is used once: overlapping couples would not be independent.
        "one throw against the next": (
            Counter(zip(thrown[::2], thrown[1::2], strict=False)),
            list(itertools.product(pairs, pairs)),
        ),
    }
    return {
        name: (len(cells) - 1, *chi_square(counts[cell] for cell in cells))
        for name, (counts, cells) in seen.items()
    }


def is_sound(chance: float) -> bool:
    """Counts can be too even as well as too uneven."""
    return ALARM < chance < 1 - ALARM


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=1_000_000)
    parser.add_argument("--seed", help="repeat a run; without it, seeds come from the secure source")
    args = parser.parse_args()
    results = trials(throws(args.throws, args.seed))
    print(f"{f'{args.throws:,} throws of two dice':<30}{'freedom':>8}{'chi-square':>12}{'p':>8}")
    for name, (freedom, statistic, chance) in results.items():
        print(
            f"{name:<30}{freedom:8}{statistic:12.1f}{chance:8.3f}  {'ok' if is_sound(chance) else 'FAILED'}"
        )
    return int(not all(is_sound(chance) for *_, chance in results.values()))


if __name__ == "__main__":
    sys.exit(main())
