"""Binomial tables in floats, for screening designs. A value within MARGIN of a limit is decided exactly instead."""

from fractions import Fraction
from typing import Any

import numpy as np

# Every term is positive, and a two-stage probability over at most 20,000 trials is rounded fewer than 200,000
# times, which is an error below 3e-11 of itself. Limits exceed 1e-61, so what underflows cannot matter.
MARGIN = 1e-9


class Binomials:
    def __init__(self, p: Fraction) -> None:
        self._step, self._rows = np.array([float(1 - p), float(p)]), [np.ones(1)]
        self._tails: dict[tuple[int, bool], Any] = {}

    def mass(self, n: int) -> Any:
        while len(self._rows) <= n:
            self._rows.append(np.convolve(self._rows[-1], self._step))
        return self._rows[n]

    def tail(self, n: int, above: bool) -> Any:
        """At index r + 1, for r from -1 to n: Pr(X > r) if `above`, else Pr(X <= r)."""
        if (n, above) not in self._tails:
            mass = self.mass(n)
            sums = np.append(mass[::-1].cumsum()[::-1], 0) if above else np.append(0, mass.cumsum())
            self._tails[n, above] = sums
        return self._tails[n, above]

    def two_stage(self, n1: int, n: int, lowest: int, finals: Any, rejects: bool) -> Any:
        """The chance of rejecting, or of not, for each r1 from `lowest` up (rows) and each r in `finals` (columns)."""
        first = np.arange(lowest + 1, n1 + 1)
        second = self.tail(n - n1, rejects).take(finals + 1 - first[:, None], mode="clip")
        going_on = (self.mass(n1)[lowest + 1 :, None] * second)[::-1].cumsum(axis=0)[::-1]
        return going_on if rejects else going_on + self.tail(n1, False)[lowest + 1 : n1 + 1, None]
