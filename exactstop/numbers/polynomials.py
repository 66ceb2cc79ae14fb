"""Exact questions about a polynomial on an interval: where it is positive, and its greatest value."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from flint import arb, fmpq_poly

from exactstop.numbers.enclosure import Ball, Enclosure, Real, ball, ends
from exactstop.numbers.exact import from_flint, simplest_between, to_flint

Polynomial = Any
"""An fmpq_poly."""
Bracket = tuple[Fraction, Fraction]

_TIE_BITS = 200


def value(poly: Polynomial, x: Fraction) -> Fraction:
    return from_flint(poly(to_flint(x)))


def reversed_poly(poly: Polynomial, degree: int) -> Polynomial:
    return fmpq_poly(poly.coeffs()[::-1]).left_shift(degree - poly.degree()) if poly else poly


def _simple(poly: Polynomial, low: Fraction, high: Fraction) -> Polynomial:
    """The same roots, each once, without any at `low` or `high`."""
    poly = poly // poly.gcd(poly.derivative())
    for end in (low, high):
        poly = poly if value(poly, end) else poly // fmpq_poly([-to_flint(end), 1])
    return poly


def _inside(poly: Polynomial, low: Fraction, high: Fraction) -> Fraction:
    """A point near the middle that is not a root."""
    point = (low + high) / 2
    while not value(poly, point):
        point = (point + high) / 2
    return point


def _narrowed(poly: Polynomial, bracket: Bracket) -> Bracket:
    (low, high), middle = bracket, _inside(poly, *bracket)
    return (middle, high) if (value(poly, middle) > 0) == (value(poly, low) > 0) else (low, middle)


def _isolated(poly: Polynomial, low: Fraction, high: Fraction) -> Iterator[Bracket]:
    """A bracket around each root of a `_simple` polynomial, by Descartes' rule of signs and bisection."""
    pending = [(low, high)]
    while pending:
        start, stop = pending.pop()
        on_unit = poly(fmpq_poly([to_flint(start), to_flint(stop - start)]))
        on_positives = reversed_poly(on_unit, poly.degree())(fmpq_poly([1, 1])).numer()
        signs = [coefficient > 0 for coefficient in on_positives.coeffs() if coefficient]
        changes = sum(left != right for left, right in pairwise(signs))
        if changes == 1:
            yield start, stop
        elif changes:
            middle = _inside(poly, start, stop)
            pending += [(middle, stop), (start, middle)]


def positive_point(poly: Polynomial, low: Fraction, high: Fraction) -> Fraction | None:
    """A point of [low, high] where `poly` is positive, or None, which proves that there is none."""
    if points := [x for x in (high, low, (low + high) / 2) if value(poly, x) > 0]:
        return points[0]
    if poly.degree() < 1 or low == high:
        return None
    simple = _simple(poly, low, high)
    for bracket in _isolated(simple, low, high):
        # Once the brackets are clear of the ends, every stretch between roots holds an end of one.
        while bracket[0] == low or bracket[1] == high:
            bracket = _narrowed(simple, bracket)
        if points := [x for x in bracket if value(poly, x) > 0]:
            return points[0]
    return None


def greatest(poly: Polynomial, low: Fraction, high: Fraction, curvature: int) -> Real:
    """The maximum on [low, high], where `curvature` bounds the size of the second derivative."""
    at_ends = max(value(poly, low), value(poly, high))
    if positive_point(poly - to_flint(at_ends), low, high) is None:
        return at_ends
    slope = _simple(poly.derivative(), low, high)
    turns = list(_isolated(slope, low, high))

    def enclose(bits: int) -> Ball:
        """At a turning point the slope is zero, so the value is within curvature * width**2 / 2 of its neighbours'."""
        while True:
            bounds = [(value(poly, a), curvature * (b - a) ** 2 / 2) for a, b in turns]
            floor = max(near for near, _ in bounds)
            ceiling = max(near + slack for near, slack in bounds)
            if (ceiling - floor) * 2**bits <= abs(floor):
                return arb.union(ball(floor, bits), ball(ceiling, bits))
            hopeful = (
                turn for turn, (near, slack) in zip(turns, bounds, strict=True) if near + slack >= floor
            )
            turns[:] = [_narrowed(slope, turn) for turn in hopeful]

    def fraction() -> Fraction | None:
        level = simplest_between(*ends(peak.ball(_TIE_BITS)))
        gap = poly - to_flint(level)
        touching = gap.gcd(slope)
        if touching.degree() < 1 or positive_point(gap, low, high) is not None:
            return None
        return level if next(_isolated(touching, low, high), None) else None

    peak = Enclosure(enclose, fraction, trials=poly.degree())
    return peak
