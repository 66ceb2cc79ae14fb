"""Lower bounds on the probability of each cell, in fixed point, with a whole row packed into one integer.

Every product is rounded down, and no step adds mass. So each cell holds at most its true probability, and as
the true probabilities add up to 1, all the cells together fall short by exactly the mass that was lost.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

import numpy as np
from gmpy2 import bit_mask, bit_scan1, f_mod_2exp, mpz, pack, unpack

from exactstop import limits
from exactstop.engine.boundary.corridor import Corridor
from exactstop.engine.walk.blocks import Row, Walk
from exactstop.errors import TooLarge

_MOST_WORK = 2**33
"""Trials times bits. Past this a run would take hours."""


@dataclass(frozen=True, eq=False)
class Masses:
    cells: Any
    """An array of integers, in units of 2**-bits."""
    lost: int
    bits: int


def spread_mass(corridor: Corridor, success: Fraction, failure: Fraction, bits: int) -> Masses:
    """`success` and `failure` are the two chances, or lower bounds on them."""
    if corridor.end * bits > min(_MOST_WORK, limits.MEMORY_BYTES):
        raise TooLarge(
            f"{bits:,} bits for each of {corridor.end:,} trials is past the limit. Ask for fewer digits."
        )
    cells = _FixedPoint(corridor, success, failure, bits).run(mpz(1) << bits)
    return Masses(np.array(cells, dtype=object), int((1 << bits) - sum(cells)), bits)


class _FixedPoint(Walk):
    label = "Certifying digits"
    shortest = 64
    """At most 66, so that the counts of paths in a short block fit 63 bits."""

    def __init__(self, corridor: Corridor, success: Fraction, failure: Fraction, bits: int) -> None:
        super().__init__(corridor)
        # A cell of a product is at most 1 * 1, so it fits its slot and never carries into the next.
        self.bits, self.slot = bits, 2 * bits + 1
        self._kernel, self._mask = cache(self._make_kernel), cache(self._make_mask)
        self._columns = lru_cache(maxsize=2048)(self._make_columns)
        self._guard = 2 * self.shortest
        self._powers: list[list[int]] = [
            [math.floor(chance**power * 2 ** (bits + self._guard)) for power in range(self.shortest + 1)]
            for chance in (success, failure)
        ]

    def _weight(self, paths: int, successes: int, failures: int) -> int:
        return paths * self._powers[0][successes] * self._powers[1][failures] >> self.bits + 2 * self._guard

    def _make_mask(self, size: int) -> Any:
        return pack([bit_mask(self.bits + 1)] * (1 << size), self.slot)

    def _rounded(self, first: int, product: Any) -> Row | None:
        """Back from units of 2**(-2*bits), without the zeros at either end."""
        cells = (product >> self.bits) & self._mask((product.bit_length() // self.slot).bit_length())
        return self._trimmed(first, cells)

    def _trimmed(self, first: int, cells: Any) -> Row | None:
        if not cells:
            return None
        zeros = bit_scan1(cells) // self.slot
        return (first + zeros, cells >> zeros * self.slot) if zeros else (first, cells)

    def _make_kernel(self, trials: int) -> Row | None:
        if trials <= self.shortest:
            weights = [self._weight(math.comb(trials, j), j, trials - j) for j in range(trials + 1)]
            return self._trimmed(0, pack(weights, self.slot))
        half = 1 << (trials - 1).bit_length() - 1
        kernel = self._kernel(half)
        return kernel and self.spread(kernel, trials - half)

    def length(self, cells: Any) -> int:
        return int((cells.bit_length() - 1) // self.slot + 1)

    def split(self, row: Row, at: int) -> tuple[Row | None, Row | None]:
        first, cells = row
        shift = (at - first) * self.slot
        return (first, f_mod_2exp(cells, shift)), (at, cells >> shift)

    def add(self, first: Row, second: Row) -> Row:
        if first[0] > second[0]:
            first, second = second, first
        return first[0], first[1] + (second[1] << (second[0] - first[0]) * self.slot)

    def spread(self, row: Row, trials: int) -> Row | None:
        kernel = self._kernel(trials)
        return kernel and self._rounded(row[0] + kernel[0], row[1] * kernel[1])

    def through(self, row: Row, start: int, stop: int) -> Row | None:
        """A boundary repeats few shapes, so the fate of each cell under each shape is worked out once."""
        cells = unpack(row[1], self.slot)
        first, last = row[0], row[0] + len(cells) - 1
        low, high = self.successes[start], start - self.failures[start]
        near_low, near_high = first < self.successes[stop], last > start - self.failures[stop]
        if not (near_low or near_high):
            return self.spread(row, stop - start)
        if not near_high:
            high = self.successes[stop] - 1 if last < self.successes[stop] else high
        if not near_low:
            low = start - self.failures[stop] + 1 if first > start - self.failures[stop] else low
        window = slice(start + 1, stop + 1)
        below = (self.corridor.least_successes[window] - low).tobytes() if near_low else b""
        above = (self.corridor.least_failures[window] - (start - high)).tobytes() if near_high else b""
        columns = self._columns(stop - start, high - low + 1, below, above)
        return self._rounded(low, sum(map(mpz.__mul__, cells, columns[first - low :])))

    def _make_columns(self, trials: int, width: int, below: bytes, above: bytes) -> list[Any]:
        """For each cell at the start of a block, the packed chances of the places where it can finish."""
        size = width + trials
        least = [np.frombuffer(side, dtype=np.int64).tolist() or [0] * trials for side in (below, above)]
        live, paths = np.eye(width, size, dtype=np.int64), np.zeros((width, size), dtype=np.int64)
        ends, successes = np.full(size, trials), np.arange(size)
        low = high = 0
        for step, (fewest, failures) in enumerate(zip(*least, strict=True), 1):
            live[:, 1:] += live[:, :-1].copy()
            top = width + step
            for now, place in (
                (slice(low, max(low, fewest)), slice(low, max(low, fewest))),
                (
                    slice(top - max(high, failures), top - high),
                    slice(size - max(high, failures), size - high),
                ),
            ):
                paths[:, place], ends[place], successes[place] = live[:, now], step, np.arange(size)[now]
                live[:, now] = 0
            low, high = max(low, fewest), max(high, failures)
        places = list(zip(ends.tolist(), successes.tolist(), strict=True))
        return [
            pack(
                [
                    count and self._weight(count, k - origin, end - k + origin)
                    for count, (end, k) in zip(counts, places, strict=True)
                ],
                self.slot,
            )
            for origin, counts in enumerate((paths + live).tolist())
        ]

    def listed(self, cells: Any) -> list[Any]:
        return list(unpack(cells, self.slot))
