"""Screen two-stage designs in floats. They rule out only what misses a limit by more than their error."""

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


def _masses(p: Fraction, size: int) -> Any:
    table, step = np.zeros((size + 1, size + 1)), np.array([float(p), float(1 - p)])
    table[0, 0] = 1
    for n in range(size):
        table[n + 1, : n + 2] = np.correlate(table[n, : n + 1], step, "full")
    return table


def _tails(terms: Any, count: int) -> Any:
    """Each row's sums from each of its first `count` places on. A matrix product would stall on a busy machine."""
    terms[:, count - 1] += terms[:, count:].sum(axis=1)
    return terms[:, count - 1 :: -1].cumsum(axis=1)[:, ::-1]


class Screen:
    """For designs of up to `size` trials. Row n of a tail has the tail at r in column r + 1."""

    def __init__(self, goal: Goal, size: int) -> None:
        self.size, self.alpha, self.beta = size, float(goal.alpha), float(goal.beta)
        self.null, self.alternative = _masses(goal.null, size), _masses(goal.alternative, size)
        zeros, trials = np.zeros((size + 1, 1)), np.arange(size + 1)
        self.above = np.hstack([self.null[:, ::-1].cumsum(axis=1)[:, ::-1], zeros])
        """Under the null."""
        self.at_most = np.hstack([zeros, self.alternative.cumsum(axis=1)])
        """Under the alternative."""
        self.highest = np.minimum((self.at_most <= self.beta * UP).sum(axis=1) - 2, trials - 1)
        """For each n, the greatest r for which accepting with at most r of n might keep beta."""
        self._least_going_on = self.above[trials, self.highest + 1]

    def has_power(self, n: int) -> bool:
        """By Neyman and Pearson, no design of n trials has less beta than the randomised test on all of them."""
        edge = int(np.argmax(self.above[n] <= self.alpha * UP)) - 1
        if edge < 0:
            return True
        share = (self.alpha * UP - self.above[n, edge + 1] * DOWN) / (self.null[n, edge] * DOWN)
        return bool(
            (self.at_most[n, edge] + max(0, 1 - share) * self.alternative[n, edge]) * DOWN <= self.beta
        )

    def first_stages(self, n: int, until: int, best: float) -> list[tuple[int, int]]:
        """Each n1 below `until`, with its least r1, that might keep enough power and beat `best` from n on."""
        n1 = np.arange(until)
        rest = np.maximum(n - n1, 1)
        hopeful = np.flatnonzero(
            (self.highest[:until] >= 0) & (n1 + self._least_going_on[:until] * rest <= best * UP)
        )
        expected = hopeful[:, None] + self.above[hopeful, 1:until] * rest[hopeful, None]
        return list(zip(hopeful.tolist(), np.argmax(expected <= best * UP, axis=1).tolist(), strict=True))

    def candidates(self, first: int, until: int, best: float) -> Iterator[Candidate]:
        """The designs with n from `first` to before `until` that might meet both limits and beat `best`.

        One that is surely beaten by another with no more trials is left out.
        """
        stages = self.first_stages(first, until - 1, best)
        if not stages:
            return
        # Going on and ending high are positively correlated (Harris), so alpha is at least their product.
        rarest = self._least_going_on[[n1 for n1, _ in stages]].min()
        tails, columns = self.above[first:until], np.arange(self.size + 2)
        row, column = np.nonzero(
            (tails * rarest <= self.alpha * UP**2) & (columns <= self.highest[first:until, None] + 1)
        )
        every_n, every_r, tail = row + first, column - 1, tails[row, column]
        ceiling = np.full(until, best * UP)
        for n1, lowest in stages:
            going_on, rest = self._least_going_on[n1], every_n - n1
            kept = (
                (rest > 0)
                & (tail * going_on <= self.alpha * UP**2)
                & (n1 + going_on * rest <= ceiling[every_n])
            )
            if not (rest := rest[kept, None]).size:
                continue
            r, x, r1 = (
                every_r[kept, None],
                columns[lowest + 1 : n1 + 1],
                slice(lowest + 1, self.highest[n1] + 2),
            )
            second = np.maximum(r + 1 - x, 0) + (self.size + 2) * rest
            passing = slice(r1.start, n1 + 1)
            size = _tails(self.above.take(second) * self.null[n1, passing], r1.stop - r1.start)
            miss = _tails(self.at_most.take(second) * self.alternative[n1, passing], r1.stop - r1.start)
            miss += self.at_most[n1, r1]
            if not (possible := (size <= self.alpha * UP) & (miss <= self.beta * UP)).any():
                continue
            expected = n1 + self.above[n1, r1] * rest
            possible &= (r >= columns[lowest : r1.stop - 1]) & (expected <= ceiling[rest + n1])
            for i, j in reversed(np.argwhere(possible).tolist()):
                n, mean = int(rest[i, 0]) + n1, float(expected[i, j])
                if mean <= ceiling[n]:
                    if is_sure := bool(size[i, j] <= self.alpha * DOWN and miss[i, j] <= self.beta * DOWN):
                        ceiling[n:] = np.minimum(ceiling[n:], mean * UP**2)
                    yield Candidate(n, mean, n1, lowest + j, int(r[i, 0]), is_sure)
