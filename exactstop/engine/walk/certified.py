"""Certified means over a corridor, with relative accuracy however small they are.

The estimates here only choose the arithmetic, its precision and the chance to run at. The bounds come from what
the run reports that it lost.
"""

import math
from fractions import Fraction
from typing import Any

import numpy as np
from flint import arb, ctx

from exactstop.engine.boundary.corridor import Corridor
from exactstop.engine.boundary.signs import Floats, Ints
from exactstop.engine.walk import floating
from exactstop.engine.walk.blocks import Masses
from exactstop.numbers.enclosure import Ball, Enclosure, Real, ball, ends

_RARE_BITS = 40
_MOST_CARRIED_BITS = 2**20
_KEPT_RUNS = 4
_NEAR_ENOUGH = 16
_FLOAT_MARGIN = 24
"""Dropping less costs floats little, and lets one run serve smaller probabilities too."""


class Certifier:
    def __init__(self, corridor: Corridor, n: Ints, k: Ints) -> None:
        self.corridor, self._n, self._k = corridor, n, k
        self._runs: dict[object, tuple[Real, Masses]] = {}

    def mean(self, cells: Ints, values: Any, p: Real, bits: int) -> Ball:
        """The sum of each value times the probability of its cell, for 0 < p < 1."""
        logs = _log2(p), _log2(1 - p)
        rarity = self._rarity(*logs)
        others = np.ones(len(rarity), dtype=bool)
        others[cells] = False
        if (
            others.any()
            and (gap := int(rarity[others].min())) > _RARE_BITS
            and values.dtype != object
            and (values == 1).all()
        ):
            # Nearly certain. Going by the complement keeps the digits of 1 - power.
            rest = np.flatnonzero(others)
            miss = self._sum(rest, np.ones_like(rest), p, max(24, bits - gap), logs, rarity)
            with ctx.workprec(bits + min(gap, _MOST_CARRIED_BITS) + 200):
                return 1 - miss
        return self._sum(cells, values, p, bits, logs, rarity)

    def _rarity(self, log_p: float, log_q: float) -> Floats:
        """About -log2 of the chance of each cell's counts, were there no bounds."""
        n, k = self._n.astype(float), self._k.astype(float)
        return k * (np.log2(np.maximum(k, 1) / n) - log_p) + (n - k) * (
            np.log2(np.maximum(n - k, 1) / n) - log_q
        )

    def _sum(
        self, cells: Ints, values: Any, p: Real, bits: int, logs: tuple[float, float], rarity: Floats
    ) -> Ball:
        likeliest = cells[np.argmin(rarity[cells])]
        smallness, chance, heaviest = float(rarity[likeliest]), p, 0
        if smallness > _RARE_BITS:
            # Run at the chance that makes these cells common, and weight each by its likelihood ratio.
            n, k = int(self._n[likeliest]), int(self._k[likeliest])
            tilted = Fraction(min(max(2 * k, 1), 2 * n - 1), 2 * n)
            if (weight := self._largest_ratio(cells, logs, tilted)) < -smallness / 2:
                smallness, chance, heaviest = smallness + weight + 10, tilted, weight
        machine = values.dtype != object
        largest = arb(int(abs(values).max())) if machine else max(abs(ball(v, 30)).upper() for v in values)
        signed = not machine or values.min() < 0
        precision = bits + self.corridor.end.bit_length() + 6 + math.ceil(max(smallness, 0))
        precision += max(0, int(float(largest.log_base(2).mid()))) // 2
        # Floats round about once a trial, so they are tried only where that leaves enough bits.
        floats = bits + self.corridor.end.bit_length() <= 50
        while True:
            masses = self._masses(chance, precision, floats)
            found = masses.cells[cells]
            if machine and chance is p:
                total = _dot(found, values)
                scale = _dot(found, abs(values)) if signed else total
            else:
                total, scale = self._weighted(cells, found, values, p, chance, bits)
            missing, slack = masses.lost * largest * arb(2) ** heaviest, scale * ball(masses.slack, 30)
            if missing + slack <= scale * arb(2) ** -bits:
                return (total + missing + slack).union(total - missing * int(signed) - slack) / 2**masses.bits
            floats = floats and 2 * masses.slack * 2**bits < 1
            if not missing <= slack:
                short = float((missing / scale).log_base(2).mid()) + bits + 8 if scale > 0 else masses.bits
                precision = (
                    masses.bits + _NEAR_ENOUGH + math.ceil(min(max(short - _NEAR_ENOUGH, 8), masses.bits))
                )

    def _largest_ratio(self, cells: Ints, logs: tuple[float, float], tilted: Fraction) -> int:
        """An upper bound on log2 of the cells' likelihood ratios. The margin far exceeds the floats' error."""
        others, n, k = (_log2(tilted), _log2(1 - tilted)), self._n[cells], self._k[cells]
        ratios = k * (logs[0] - others[0]) + (n - k) * (logs[1] - others[1])
        return math.ceil(
            float(ratios.max()) + 1 + 1e-12 * self.corridor.end * sum(map(abs, (*logs, *others)))
        )

    def _weighted(
        self, cells: Ints, found: Any, values: Any, p: Real, chance: Real, bits: int
    ) -> tuple[Ball, Ball]:
        """The sum, and the sum of its terms' sizes."""
        true, used = ball(p, bits + 64), ball(chance, bits + 64)
        up, down = (arb(1), arb(1)) if chance is p else (true / used, ball(1 - p, bits + 64) / (1 - used))
        total = scale = arb(0)
        found, values = found if found.dtype == object else found.astype(object), values.astype(object)
        for index in np.flatnonzero(found).tolist():
            n, k = int(self._n[cells[index]]), int(self._k[cells[index]])
            mass = found[index]
            term = (
                arb(mass if isinstance(mass, float) else int(mass))
                * up**k
                * down ** (n - k)
                * ball(values[index], bits + 32)
            )
            total, scale = total + term, scale + abs(term).upper()
        return total, scale

    def _masses(self, chance: Real, bits: int, floats: bool) -> Masses:
        """An earlier run at this chance serves again if it is nearly precise enough."""
        floats = (
            floats
            and bits + _FLOAT_MARGIN <= floating.MOST_BITS
            and min(_log2(chance), _log2(1 - chance)) > -60
        )
        key = id(chance) if isinstance(chance, Enclosure) else chance
        _, masses = self._runs.pop(key, (None, None))
        if masses is None or masses.bits < bits - _NEAR_ENOUGH or (masses.slack and not floats):
            if floats:
                route, bits = floating.spread_mass, bits + _FLOAT_MARGIN
            else:
                from exactstop.engine.walk.fixed_point import spread_mass as route
            masses = route(self.corridor, _below(chance, bits + 160), _below(1 - chance, bits + 160), bits)
        self._runs[key] = chance, masses
        if len(self._runs) > _KEPT_RUNS:
            del self._runs[next(iter(self._runs))]
        return masses


def _dot(masses: Any, values: Ints) -> Ball:
    if masses.dtype != object:
        return arb(floating.weighted_sum(masses, values))
    return arb(int(masses.sum() if (values == 1).all() else np.dot(masses, values.astype(object))))


def _log2(value: Real) -> float:
    """Of a positive number, to a few units in the last place or to within 2**-60."""
    close = value.bounds(19)[0] if isinstance(value, Enclosure) else value
    with ctx.workprec(128):
        return float(ball(close, 64).log_base(2))


def _below(chance: Real, bits: int) -> Fraction:
    with ctx.workprec(bits + 64):
        low = ends(ball(chance, bits + 32))[0]
    return max(Fraction(math.floor(low * 2 ** (bits + 32)), 2 ** (bits + 32)), Fraction(0))
