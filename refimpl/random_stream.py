"""The random numbers of xgboost's Linux builds: MT19937 under libstdc++'s distributions."""

from functools import cached_property

import numpy as np

from refimpl.arrays import Floats, Indices, float64
from refimpl.releases import Release

WORD = 2**32


class Stream:
    """A seeded `std::mt19937`."""

    def __init__(self, seed: int, release: Release) -> None:
        self._seed, self._release = seed % WORD, release

    @cached_property
    def _generator(self) -> np.random.RandomState:
        # The legacy class seeds MT19937 as C++ does.
        return np.random.RandomState(self._seed)

    def word(self) -> int:
        return int(self._generator.randint(WORD, dtype=np.uint32))

    def spawn(self) -> "Stream":
        """A stream seeded with this one's next word."""
        return Stream(self.word(), self._release)

    def uniforms(self, count: int) -> Floats:
        """Numbers in [0, 1), from two words each, the low one first."""
        low, high = float64(self._generator.randint(WORD, size=(count, 2), dtype=np.uint32)).T
        return float64(np.minimum((low + high * WORD) / WORD**2, np.nextafter(1, 0)))

    def below(self, limit: int) -> int:
        """A whole number in range(limit). Either method rejects a few words to stay fair."""
        while self._release.draws_by_division:
            number = self.word() // ((WORD - 1) // limit)
            if number < limit:
                return number
        while True:  # Lemire's method
            number, remainder = divmod(self.word() * limit, WORD)
            if remainder >= WORD % limit:
                return number

    def weighted_index(self, weights: Floats) -> int:
        """An index, with a probability in proportion to its weight."""
        if len(weights) == 1:
            return 0
        shares = float64(weights) / np.cumsum(float64(weights))[-1]
        return int(np.searchsorted(np.cumsum(shares)[:-1], self.uniforms(1)[0]))

    def shuffled(self, items: Indices) -> list[int]:
        """Each item in turn swaps with one at or before it."""
        count = len(items)
        # While their product fits in a word, one draw gives the partners of two items.
        alone = count if count**2 >= WORD else 2 - count % 2
        partners = [self.below(position + 1) for position in range(1, alone)]
        for position in range(alone, count, 2):
            partners += divmod(self.below((position + 1) * (position + 2)), position + 2)
        order: list[int] = items.tolist()
        for position, partner in enumerate(partners, start=1):
            order[position], order[partner] = order[partner], order[position]
        return order


def congruential_uniforms(seed: int, count: int) -> Floats:
    """Numbers in [0, 1) from x ← 16807·x mod 2⁶³. A 32-bit seed makes the first two small."""
    powers = np.cumprod(np.full(count, 16807, dtype=np.uint64))
    states = (powers * np.uint64(seed or 1)) & np.uint64(2**63 - 1)
    return float64(states - np.uint64(1)) / 2.0**63
