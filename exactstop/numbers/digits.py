"""Decimal digits of exact and enclosed numbers. Every digit that is given is certain."""

import math
from collections.abc import Callable
from fractions import Fraction

from flint import fmpz

from exactstop.errors import Undecided
from exactstop.numbers.enclosure import Real, intervals
from exactstop.numbers.exact import fraction_text, raised, to_flint

Rounding = Callable[[Fraction, int], int]
"""Takes a value and an exponent; gives a whole number of units of 10**exponent."""


def floor(value: Fraction, exponent: int) -> int:
    return int((to_flint(value) / to_flint(10) ** exponent).floor())


def ceiling(value: Fraction, exponent: int) -> int:
    return -floor(-value, exponent)


def truncated(value: Fraction, exponent: int) -> int:
    return floor(value, exponent) if value >= 0 else ceiling(value, exponent)


def nearest(value: Fraction, exponent: int) -> int:
    """A tie goes away from zero, as in print."""
    units = (floor(abs(value), exponent - 1) + 5) // 10
    return units if value >= 0 else -units


def magnitude(value: Fraction) -> int:
    """The exponent of the leading digit; 0 for zero.

    >>> magnitude(Fraction(1, 100)), magnitude(Fraction(99, 10))
    (-2, 0)
    """
    if not value:
        return 0
    below = math.floor((value.numerator.bit_length() - value.denominator.bit_length()) * math.log10(2)) - 2
    return below + len(fraction_text(floor(abs(value), below))) - 1


def significant(value: Fraction, digits: int, rounding: Rounding = nearest) -> tuple[int, int]:
    """`value` to that many significant digits, as a number of units and the exponent of one unit."""
    exponent = magnitude(value) - digits + 1
    units = rounding(value, exponent)
    return (units // 10, exponent + 1) if abs(units) == 10**digits else (units, exponent)


def scaled(units: int, exponent: int) -> Fraction:
    return units * raised(10, exponent)


def positional(units: int, exponent: int) -> str:
    """
    >>> positional(-50, -3), positional(12, 1)
    ('-0.050', '120')
    """
    figures = str(fmpz(abs(units)))
    if exponent >= 0:
        text = figures + "0" * exponent if units else "0"
    else:
        figures = figures.rjust(1 - exponent, "0")
        text = f"{figures[:exponent]}.{figures[exponent:]}"
    return "-" + text if units < 0 else text


def numeral(units: int, exponent: int, trim: bool = False) -> str:
    """Positional where that is easy to read, otherwise scientific. `trim` drops zeros after the point."""
    leading = exponent + len(fraction_text(abs(units))) - 1
    shift = 0 if not units or (leading >= -9 and exponent <= 0) else leading
    text = positional(units, exponent - shift)
    if (trim or not units) and "." in text:
        text = text.rstrip("0").rstrip(".")
    return f"{text}e{shift}" if shift else text


def certain_digits(value: Real, digits: int) -> tuple[Fraction, Fraction]:
    """Bounds on `value` that round alike at that many significant digits."""
    for low, high in intervals(value, digits):
        narrow = (high - low) * 10**digits <= min(abs(low), abs(high))
        if narrow and significant(low, digits) == significant(high, digits):
            return low, high
    raise Undecided(f"The value could not be enclosed to {digits} digits.")


def decimal_text(value: Real, digits: int = 15, more: str = "") -> str:
    """`value` rounded to that many significant digits, followed by `more` if that lost something.

    >>> decimal_text(Fraction(93, 128)), decimal_text(Fraction(1, 2**1100), 4)
    ('0.7265625', '7.362e-332')
    """
    low, high = certain_digits(value, digits)
    units, exponent = significant(low, digits)
    if low == high and floor(low, exponent) == ceiling(low, exponent):
        return numeral(units, exponent, trim=True)
    mantissa, e, power = numeral(units, exponent).partition("e")
    return f"{mantissa}{more}{e}{power}"


def outward_text(value: Real, digits: int) -> tuple[str, str]:
    """Decimal bounds that enclose `value` and still round alike at that many significant digits."""
    low, high = certain_digits(value, digits)
    places = digits + 3
    while True:
        ends = significant(low, places, floor), significant(high, places, ceiling)
        if len({significant(scaled(*end), digits) for end in ends}) == 1:
            return numeral(*ends[0], trim=low == high), numeral(*ends[1], trim=low == high)
        places *= 2


def shortest_decimal(low: Fraction, high: Fraction, closed: tuple[bool, bool]) -> str:
    """The numeral with the fewest digits between `low` and `high`; `closed` says which ends may be used.

    >>> shortest_decimal(Fraction(1, 3), Fraction(2, 5), (True, False))
    '0.37'
    """
    exponent = magnitude(max(abs(low), abs(high))) + 1
    while True:
        first = ceiling(low, exponent) if closed[0] else floor(low, exponent) + 1
        last = floor(high, exponent) if closed[1] else ceiling(high, exponent) - 1
        if first <= last:
            units = min(max(nearest((low + high) / 2, exponent), first), last)
            return positional(units, exponent) if -30 < exponent < 15 else numeral(units, exponent)
        exponent -= 1
