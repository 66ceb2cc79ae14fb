"""Where an increasing function on [0, 1] reaches a level."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from flint import arb

from exactstop.numbers.arithmetic import subtract
from exactstop.numbers.enclosure import Ball, Enclosure, Real, ball, intervals
from exactstop.numbers.exact import simplest_between

_RATIONAL_BITS = 64


def crossing(function: Callable[[Fraction], Real], level: Real, trials: int = 0) -> Real:
    """The least x with function(x) >= level, for a continuous function that is constant or strictly rises.

    It is 1 if there is none. Interpolation only chooses where to look; exact comparisons move the bounds.
    """
    excess = cache(lambda x: subtract(function(x), level))
    low, high = Fraction(0), Fraction(1)
    if excess(low) >= 0 or excess(high) <= 0:
        return low if excess(low) >= 0 else high

    def probe(x: Fraction) -> None:
        nonlocal low, high
        if low < x < high:
            low, high = (x, high) if excess(x) < 0 else (low, x) if excess(x) > 0 else (x, x)

    def narrow(bits: int) -> Ball:
        while (width := high - low) * 2**bits > low:
            known = (1 // width).bit_length()
            if known > 6:
                step = Fraction(1, 2 ** min(2 * known - 6, bits + (1 // high).bit_length() + 3))
                below, above = (next(intervals(excess(end), known // 3 + 1))[0] for end in (low, high))
                guess = (low + width * below / (below - above)) // step * step if below < 0 < above else low
                probe(guess - step)
                probe(guess + 2 * step)
            if 2 * (high - low) > width:
                probe((low + high) / 2)
        return arb.union(ball(low, bits), ball(high, bits))

    def fraction() -> Fraction | None:
        root.ball(_RATIONAL_BITS)
        simplest = simplest_between(low, high)
        plausible = (
            low == high or (simplest.numerator * simplest.denominator).bit_length() < _RATIONAL_BITS - 8
        )
        return simplest if plausible and excess(simplest) == 0 else None

    root = Enclosure(narrow, fraction, trials=trials)
    return root
