"""Simon's optimal, minimax and admissible designs, with no cap on the sample size.

A first stage must keep enough power by itself, and then goes on with some chance under the null. So its expected
size grows with n, and from some n on no first stage can beat the best design found. The search ends there.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import count

import numpy as np

from exactstop import progress
from exactstop.design import Design, named
from exactstop.errors import InputError, TooLarge
from exactstop.numbers.distributions import binom_at_least
from exactstop.numbers.enclosure import quickly_exact
from exactstop.search.binomials import MARGIN, Binomials
from exactstop.search.goal import Goal
from exactstop.search.single_stage import sizes

_LARGEST_SINGLE_STAGE = 1500
_MOST_TRIALS = 6000
_UP, _DOWN = 1 + MARGIN, 1 - MARGIN


@dataclass(frozen=True)
class TwoStage:
    """Stop with at most r1 of n1; reject with more than r of n."""

    r1: int
    n1: int
    r: int
    n: int
    goal: Goal

    @cached_property
    def design(self) -> Design:
        stages = {"r1": self.r1, "n1": self.n1, "r": self.r, "n": self.n}
        return named.simon(**stages, null=self.goal.null, alternative=self.goal.alternative)

    @cached_property
    def expected_n(self) -> Fraction:
        """Under the null."""
        goes_on: Fraction = quickly_exact(binom_at_least(self.r1 + 1, self.n1, self.goal.null))
        return self.n1 + goes_on * (self.n - self.n1)

    def __str__(self) -> str:
        return f"{self.r1}/{self.n1}, {self.r}/{self.n}"


@dataclass(frozen=True)
class SimonDesigns:
    admissible: tuple[TwoStage, ...]
    """Each minimises some weighted mean of n and the expected size. They run from minimax to optimal."""
    proven_from: int
    """No design with this many trials or more has a smaller expected size than the optimal one."""

    @property
    def minimax(self) -> TwoStage:
        return self.admissible[0]

    @property
    def optimal(self) -> TwoStage:
        return self.admissible[-1]


def simon(null: object, alternative: object, alpha: object, beta: object) -> SimonDesigns:
    """Both limits are inclusive. Ties go to the smaller n, then the smaller n1, then the larger r.

    >>> found = simon(0.2, 0.4, alpha=0.05, beta=0.2)
    >>> str(found.optimal), str(found.minimax)
    ('3/13, 12/43', '4/18, 10/33')
    """
    goal = Goal.read(null, alternative, alpha, beta)
    if goal.null > goal.alternative:
        raise InputError(
            "Simon's design rejects on high counts, so the alternative must be the higher chance."
        )
    single = next(
        (n for n, _, works in sizes(goal, min(goal.enough_trials(), _LARGEST_SINGLE_STAGE)) if works), None
    )
    if single is None:
        raise TooLarge(
            f"A single stage would need more than {_LARGEST_SINGLE_STAGE:,} trials, which is this search's limit."
        )
    screen = _Screen(goal)
    improving: list[TwoStage] = []
    with progress.task("Searching two-stage designs", 3 * single // 2) as report:
        for n in count(2):
            report(n)
            best = improving[-1].expected_n if improving else Fraction(n + 1)
            stages = screen.first_stages(n, float(best)) if improving or screen.has_power(n) else []
            if improving and not any(screen.could_beat(*stage, n, best) for stage in stages):
                return SimonDesigns(_lower_hull(improving), n)
            if n > _MOST_TRIALS:
                raise TooLarge(
                    f"Designs of more than {_MOST_TRIALS:,} trials could still be better, which is the limit."
                )
            found = min(screen.feasible(n, stages), key=lambda d: (d.expected_n, d.n1), default=None)
            if found and found.expected_n < best:
                improving.append(found)
    raise AssertionError


class _Screen:
    """Floats only rule out what misses a limit by more than their error, and pass what is inside it by as much."""

    def __init__(self, goal: Goal) -> None:
        self.goal, self.alpha, self.beta = goal, float(goal.alpha), float(goal.beta)
        self.null, self.alternative = Binomials(goal.null), Binomials(goal.alternative)
        self._highest, self._goes_on = [-1], [1.0]

    def highest_bound(self, n: int) -> int:
        """The greatest r for which stopping with at most r of n might keep beta."""
        while len(self._highest) <= n:
            size = len(self._highest)
            r = min(
                int(np.searchsorted(self.alternative.tail(size, False), self.beta * _UP, "right")) - 2,
                size - 1,
            )
            self._highest.append(r)
            self._goes_on.append(self.null.tail(size, True)[r + 1])
        return self._highest[n]

    def has_power(self, n: int) -> bool:
        """By Neyman and Pearson, no design of n trials has less beta than the randomised test on all of them."""
        size = self.null.tail(n, True)
        edge = int(np.argmax(size <= self.alpha * _UP)) - 1
        if edge < 0:
            return True
        share = (self.alpha * _UP - size[edge + 1] * _DOWN) / (self.null.mass(n)[edge] * _DOWN)
        miss = self.alternative.tail(n, False)[edge] + max(0, 1 - share) * self.alternative.mass(n)[edge]
        return bool(miss * _DOWN <= self.beta)

    def first_stages(self, n: int, best: float) -> list[tuple[int, int]]:
        """Each n1, with its least r1, that might keep enough power and beat the expected size `best`."""
        self.highest_bound(n)
        n1 = np.arange(n)
        hopeful = (np.array(self._highest[:n]) >= 0) & (
            n1 + np.array(self._goes_on[:n]) * (n - n1) <= best * _UP
        )
        return [
            (size, int(np.argmax(size + self.null.tail(size, True)[1:] * (n - size) <= best * _UP)))
            for size in np.flatnonzero(hopeful).tolist()
        ]

    def could_beat(self, n1: int, lowest: int, n: int, best: Fraction) -> bool:
        """Near a tie this is exact, so that a first stage that never goes on cannot keep the search alive."""
        for r1 in range(self.highest_bound(n1), lowest - 1, -1):
            if self.alternative.tail(n1, False)[r1 + 1] < self.beta * _DOWN or self._keeps_power(r1, n1):
                size = n1 + self.null.tail(n1, True)[r1 + 1] * (n - n1)
                return bool(size * _UP < best or TwoStage(r1, n1, r1, n, self.goal).expected_n < best)
        return False

    def _keeps_power(self, r1: int, n1: int) -> bool:
        return bool(binom_at_least(r1 + 1, n1, self.goal.alternative) >= 1 - self.goal.beta)

    def feasible(self, n: int, stages: list[tuple[int, int]]) -> Iterator[TwoStage]:
        """The designs that meet both limits and whose expected size is least, or too close to tell."""
        candidates = sorted(found for n1, lowest in stages for found in self._possible(n, n1, lowest))
        least = None
        for size, n1, r1, negated, is_sure in candidates:
            if least is not None and size > least * _UP**2:
                return
            design = TwoStage(r1, n1, -negated, n, self.goal)
            if is_sure or (design.design.alpha <= self.goal.alpha and design.design.beta <= self.goal.beta):
                least = size if least is None else least
                yield design

    def _possible(self, n: int, n1: int, lowest: int) -> Iterator[tuple[float, int, int, int, bool]]:
        highest, goes_on = self.highest_bound(n1), self.null.tail(n1, True)
        # Going on and ending high are positively correlated (Harris), so alpha is at least their product.
        fewest = int(np.argmax(self.null.tail(n, True)[1:] * goes_on[highest + 1] <= self.alpha * _UP**2))
        finals = np.arange(max(fewest, lowest), self.highest_bound(n) + 1)
        if not len(finals):
            return
        size = self.null.two_stage(n1, n, lowest, finals, rejects=True)[: highest - lowest + 1]
        miss = self.alternative.two_stage(n1, n, lowest, finals, rejects=False)[: highest - lowest + 1]
        for row, column in zip(
            *np.nonzero((size <= self.alpha * _UP) & (miss <= self.beta * _UP)), strict=True
        ):
            r1, r = lowest + int(row), int(finals[column])
            if r >= r1:
                is_sure = size[row, column] <= self.alpha * _DOWN and miss[row, column] <= self.beta * _DOWN
                yield n1 + float(goes_on[r1 + 1]) * (n - n1), n1, r1, -r, bool(is_sure)


def _lower_hull(designs: list[TwoStage]) -> tuple[TwoStage, ...]:
    """Of expected size against n. A design on an edge of the hull is kept."""

    def slope(first: TwoStage, second: TwoStage) -> Fraction:
        return (second.expected_n - first.expected_n) / (second.n - first.n)

    hull: list[TwoStage] = []
    for design in designs:
        while len(hull) > 1 and slope(hull[-2], hull[-1]) > slope(hull[-1], design):
            hull.pop()
        hull.append(design)
    return tuple(hull)
