"""The random numbers of xgboost: the words of MT19937, and what each build makes of them."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from refimpl.arrays import Floats, Indices, float64
from refimpl.builds import Build

WORD = 2**32


class Stream:
    """A seeded `std::mt19937`."""

    def __init__(self, seed: int, build: Build) -> None:
        self._seed, self._build = seed % WORD, build

    @cached_property
    def _generator(self) -> np.random.RandomState:
        # The legacy class seeds MT19937 as C++ does.
        return np.random.RandomState(self._seed)

    def word(self) -> int:
        return int(self._generator.randint(WORD, dtype=np.uint32))

    def spawn(self) -> "Stream":
        """A stream seeded with this one's next word."""
        return Stream(self.word(), self._build)

    def uniforms(self, count: int) -> Floats:
        """Numbers in [0, 1), from two words each, the low one first."""
        low, high = float64(self._generator.randint(WORD, size=(count, 2), dtype=np.uint32)).T
        return float64(np.minimum((low + high * WORD) / WORD**2, np.nextafter(1, 0)))

    def below(self, limit: int) -> int:
        """A whole number in range(limit). Each method rejects some words to stay fair."""
        while True:
            match self._build.integers:
                case "divide":
                    number = self.word() // ((WORD - 1) // limit)
                    fair = number < limit
                case "multiply":  # Lemire's method
                    number, remainder = divmod(self.word() * limit, WORD)
                    fair = remainder >= WORD % limit
                case "mask":
                    number = self.word() % 2 ** (limit - 1).bit_length() if limit > 1 else 0
                    fair = number < limit
            if fair:
                return number

    def weighted_index(self, weights: Floats) -> int:
        """An index, with a probability in proportion to its weight."""
        if len(weights) == 1 and not self._build.lone_weight_draws:
            return 0
        shares = float64(weights) / np.cumsum(float64(weights))[-1]
        return int(np.searchsorted(np.cumsum(shares)[:-1], self.uniforms(1)[0]))

    def shuffled(self, items: Indices) -> list[int]:
        order: list[int] = items.tolist()
        for position, partner in self._swaps(len(order)):
            order[position], order[partner] = order[partner], order[position]
        return order

    def _swaps(self, count: int) -> Iterable[tuple[int, int]]:
        """Each item in turn swaps with one from the rest, or else with one at or before it."""
        if self._build.shuffle == "from the rest":
            return [(each, each + self.below(count - each)) for each in range(count - 1)]
        if self._build.shuffle == "one by one":
            return [(each, self._remainder(each + 1)) for each in range(1, count)]
        # While their product fits in a word, one draw gives the partners of two items.
        alone = count if count**2 >= WORD else 2 - count % 2
        partners = [self.below(position + 1) for position in range(1, alone)]
        for position in range(alone, count, 2):
            partners += divmod(self.below((position + 1) * (position + 2)), position + 2)
        return enumerate(partners, start=1)

    def _remainder(self, limit: int) -> int:
        """Of a word that lies within the last whole multiple of `limit`."""
        while (word := self.word()) >= WORD - WORD % limit:
            pass
        return word % limit


def congruential_uniforms(seed: int, count: int, build: Build, threads: int) -> Floats:
    """Numbers in [0, 1) from x ← 16807·x mod 2⁶³. A 32-bit seed makes the first two small."""
    if not build.rows_skip_states:
        return float64(_states(seed, count)) / 2.0**63
    # Only the states below 1023·2⁵³ are used. Each thread takes an equal share of the rows, and
    # starts at the state that its first row would have if none were skipped.
    states = _states(seed, count + count // 100 + 100)
    used = np.flatnonzero(states < np.uint64(1023 * 2**53))
    starts = np.arange(threads) * (count // threads)
    skipped = np.repeat(starts - np.searchsorted(used, starts), np.diff(starts, append=count))
    return float64(states[used[np.arange(count) - skipped]] // np.uint64(1023)) / 2.0**53


def _states(seed: int, count: int) -> NDArray[np.uint64]:
    """Each x − 1."""
    powers = np.cumprod(np.full(count, 16807, dtype=np.uint64))
    states: NDArray[np.uint64] = (powers * np.uint64(seed or 1)) & np.uint64(2**63 - 1)
    return states - np.uint64(1)
