"""Screen two-stage designs in floats. They rule out only what misses a limit by more than their error."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from exactstop.search.goal import Goal

# Every term is positive, and a two-stage probability over at most 20,000 trials is rounded fewer than 200,000
# times, which is an error below 3e-11 of itself. Limits exceed 1e-61, so what underflows cannot matter.
UP, DOWN = 1 + 1e-9, 1 - 1e-9


class Candidate(NamedTuple):
    n: int
    expected_n: float
    n1: int
    r1: int
    r: int
    is_sure: bool
    """Whether it is inside both limits by more than the floats' error."""


def _masses(p: Fraction, size: int, top: int) -> Any:
    """Row n has the chance of each count below `top`, and then that of `top` or more."""
    table, step = np.zeros((size + 1, top + 1)), np.array([float(p), float(1 - p)])
    table[0, 0] = 1
    for n in range(size):
        table[n + 1] = np.correlate(table[n, :top], step, "full")
    table[:, top] = table[:, top].cumsum()
    return table


def _too_high(goal: Goal, size: int) -> int:
    """A bound r from which on no design of up to `size` trials keeps beta, by Cantelli's inequality."""
    mean, odds = size * goal.alternative, goal.beta / (1 - goal.beta)
    return min(size, math.ceil(mean) + math.isqrt(math.ceil(mean * (1 - goal.alternative) * odds)) + 1)


def _going_on(tails: Any, passing: Any, r1: int, sizes: range, r: Any, n: Any) -> Any:
    """The chance of going on and ending in the tail at r: a row for each r and n, a column for each n1 below n.

    A run goes on if the success that passes r1 comes by trial n1, so this is a running sum over that trial.
    `passing` has the chance of each, from the first possible. A matrix product would stall on a busy machine.
    """
    width, early = tails.shape[1], sizes.start - r1
    terms = tails.take(((n - 1 - r1) * width + r - r1)[:, None] - np.arange(0, len(passing) * width, width))
    late = terms[:, early - 1 :] * passing[early - 1 :]
    late[:, 0] = np.einsum("ij,j->i", terms[:, :early], passing[:early])
    return late.cumsum(axis=1)


class Screen:
    """For designs of up to `size` trials. Row n of a tail has the tail at r in column r + 1."""

    def __init__(self, goal: Goal, size: int) -> None:
        self.size, self.alpha, self.beta = size, float(goal.alpha), float(goal.beta)
        top = _too_high(goal, size)
        self.null, self.alternative = _masses(goal.null, size, top), _masses(goal.alternative, size, top)
        self._chances = float(goal.null), float(goal.alternative)
        self.above = np.zeros((size + 1, top + 2))
        """Under the null."""
        self.at_most = np.zeros((size + 1, top + 2))
        """Under the alternative."""
        self.null[:, ::-1].cumsum(axis=1, out=self.above[:, -2::-1])
        self.alternative.cumsum(axis=1, out=self.at_most[:, 1:])
        keeping = (self.at_most[:, 1:-1] <= self.beta * UP).sum(axis=1)
        self.highest = np.minimum(keeping, np.arange(size + 1)) - 1
        """For each n, the greatest r for which accepting with at most r of n might keep beta."""
        reached = np.maximum.accumulate(self.highest)
        self._shortest = np.searchsorted(reached, np.arange(reached[-1] + 1))
        """For each r, the least n whose `highest` reaches it."""

    def has_power(self, n: int) -> bool:
        """By Neyman and Pearson, no design of n trials has less beta than the randomised test on all of them."""
        edge = int(np.argmax(self.above[n] <= self.alpha * UP)) - 1
        if edge < 0:
            return True
        share = (self.alpha * UP - self.above[n, edge + 1] * DOWN) / (self.null[n, edge] * DOWN)
        return bool(
            (self.at_most[n, edge] + max(0, 1 - share) * self.alternative[n, edge]) * DOWN <= self.beta
        )

    def _expected(self, n1: Any, r1: Any, n: Any) -> Any:
        """The size under the null, with at least one trial in the second stage. It grows with n1 and with n."""
        return n1 + self.above[n1, r1 + 1] * np.maximum(n - n1, 1)

    def first_stages(self, n: int, until: int, best: float) -> list[tuple[int, range]]:
        """Each r1, with the sizes n1 below `until` that might keep enough power and beat `best` from n on."""
        r1 = np.flatnonzero(self._shortest < until)
        r1 = r1[self._expected(self._shortest[r1], r1, n) <= best * UP]
        beats = self._expected(np.arange(until)[::-1], r1[:, None], n) <= best * UP
        sizes = map(range, self._shortest[r1].tolist(), (until - beats.argmax(axis=1)).tolist())
        return list(zip(r1.tolist(), sizes, strict=True))

    def candidates(self, first: int, until: int, best: float) -> Iterator[Candidate]:
        """The designs with n from `first` to before `until` that might meet both limits and beat `best`.

        One that is surely beaten by another with no more trials is left out.
        """
        stages = self.first_stages(first, until - 1, best)
        if not stages:
            return
        # Going on and ending high are positively correlated (Harris), so alpha is at least their product.
        rarest = min(self.above[sizes.start, r1 + 1] for r1, sizes in stages)
        tails, columns = self.above[first:until], np.arange(self.above.shape[1])
        row, column = np.nonzero(
            (tails * rarest <= self.alpha * UP**2) & (columns <= self.highest[first:until, None] + 1)
        )
        every_n, every_r, tail = row + first, column - 1, tails[row, column]
        ceiling, (p0, p1) = np.full(until, best * UP), self._chances
        for r1, sizes in stages:
            kept = (
                (every_r >= r1)
                & (tail * self.above[sizes.start, r1 + 1] <= self.alpha * UP**2)
                & (self._expected(sizes.start, r1, every_n) <= ceiling[every_n])
            )
            r, n = every_r[kept], every_n[kept]
            before = slice(r1, sizes.stop - 1)
            size = _going_on(self.above, self.null[before, r1] * p0, r1, sizes, r, n)
            kept = size[:, 0] <= self.alpha * UP
            if not kept.any():
                continue
            r, n, size = r[kept], n[kept], size[kept]
            miss = _going_on(self.at_most, self.alternative[before, r1] * p1, r1, sizes, r, n)
            miss += self.at_most[sizes.start : sizes.stop, r1 + 1]
            row, column = np.nonzero((size <= self.alpha * UP) & (miss <= self.beta * UP))
            means = self._expected(column + sizes.start, r1, n[row])
            for i, j, mean in zip(row.tolist(), column.tolist(), means.tolist(), strict=True):
                if sizes[j] < n[i] and mean <= ceiling[n[i]]:
                    if is_sure := bool(size[i, j] <= self.alpha * DOWN and miss[i, j] <= self.beta * DOWN):
                        ceiling[n[i] :] = np.minimum(ceiling[n[i] :], mean * UP**2)
                    yield Candidate(int(n[i]), mean, sizes[j], r1, int(r[i]), is_sure)
