"""Real roots of polynomials in one variable, located exactly by Sturm's theorem."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from flint import fmpq_poly

from exactstop.numbers.exact import from_flint, simplest_between, to_flint
from exactstop.proof.search.ring import Budget, Poly, sign_of


@dataclass(frozen=True)
class Root:
    """The one root of an irreducible `factor` in [low, high]. The ends are equal if it is rational."""

    low: Fraction
    high: Fraction
    factor: Any

    def narrowed(self) -> "Root":
        middle = (self.low + self.high) / 2
        if sign_of(self.factor(to_flint(middle))) == sign_of(self.factor(to_flint(self.low))):
            return Root(middle, self.high, self.factor)
        return Root(self.low, middle, self.factor)


def univariate(poly: Poly, variable: int) -> Any:
    dense = [0] * (int(poly.degrees()[variable]) + 1)
    for monomial, coefficient in poly.terms():
        dense[monomial[variable]] = coefficient
    return fmpq_poly(dense)


def real_roots(polys: Iterable[Any], budget: Budget) -> list[Root]:
    """The distinct real roots of all of `polys` in order, in intervals that do not touch."""
    factors = {}
    for poly in polys:
        for factor in [poly] if poly.degree() == 1 else [factor for factor, _ in poly.factor()[1]]:
            monic = factor / factor.leading_coefficient()
            factors[str(monic)] = monic
    roots = [root for factor in factors.values() for root in _isolated(factor, budget)]
    while True:
        budget.spend(2 * len(roots))
        roots.sort(key=lambda root: root.low)
        touching = {j for i, (a, b) in enumerate(pairwise(roots)) if a.high >= b.low for j in (i, i + 1)}
        if not touching:
            return roots
        roots = [root.narrowed() if index in touching else root for index, root in enumerate(roots)]


def between(left: Root, right: Root) -> Fraction:
    """A simple fraction strictly between two neighbouring roots."""
    margin = (right.low - left.high) / 4
    return simplest_between(left.high + margin, right.low - margin)


def _isolated(monic: Any, budget: Budget) -> list[Root]:
    if monic.degree() == 1:
        return [Root(value := from_flint(-monic[0]), value, monic)]
    chain = [monic, monic.derivative()]
    while chain[-1].degree() > 0:
        budget.spend(monic.degree())
        remainder = -(chain[-2] % chain[-1])
        chain.append(remainder / abs(remainder.leading_coefficient()))

    def changes(point: Fraction) -> int:
        budget.spend(2 * len(chain))
        signs = [sign for poly in chain if (sign := sign_of(poly(to_flint(point))))]
        return sum(a != b for a, b in pairwise(signs))

    bound = Fraction(2 ** (int(max(abs(c) for c in monic.coeffs()).ceil()).bit_length() + 1))
    found, pending = [], [(-bound, changes(-bound), bound, changes(bound))]
    while pending:
        low, at_low, high, at_high = pending.pop()
        if at_low - at_high == 1 and high - low <= 1:
            found.append(Root(low, high, monic))
        elif at_low > at_high:
            at_middle = changes(middle := (low + high) / 2)
            pending += [(low, at_low, middle, at_middle), (middle, at_middle, high, at_high)]
    return found
