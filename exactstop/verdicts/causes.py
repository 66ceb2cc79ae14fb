"""Likely causes of a wrong figure. A cause is named only if carrying it out gives the printed digits."""

import operator
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import permutations

from exactstop.errors import ExactstopError
from exactstop.formula.evaluate import Value, evaluate
from exactstop.numbers import digits
from exactstop.numbers.enclosure import Real
from exactstop.numbers.figure import Numeral
from exactstop.study.claims import Claim
from exactstop.verdicts import values

_OPERATIONS = {"/": operator.truediv, "*": operator.mul, "+": operator.add, "-": operator.sub}
_WIDEST_ROW = 30


def reproduced(claim: Claim, value: Value) -> list[str]:
    figure = claim.figure
    if not (isinstance(figure, Numeral) and figure.relation == "=" and values.is_real(value)):
        return []
    found: list[str] = []
    for attempt in (_rounding, _rounded_cells):
        # A cause that cannot be worked out is simply not shown.
        with suppress(ExactstopError):
            found.extend(attempt(claim, figure, value))
    return found


def _rounds_to(figure: Numeral, value: Real) -> bool:
    low, high = figure.interval()
    return bool(low <= value <= high)


def _rounding(claim: Claim, figure: Numeral, value: Real) -> Iterator[str]:
    if digits.scaled(*figure.certainly(value, digits.truncated)) == figure.value:
        yield "truncated, not rounded"
    once = digits.scaled(*figure.certainly(value, extra=1))
    if digits.scaled(*figure.rounded(once)) == figure.value:
        yield f"double rounding: first to {figure.without_relation().rewritten(value, 1)}, then to {figure.text}"


def _rounded_cells(claim: Claim, figure: Numeral, value: Real) -> Iterator[str]:
    """The true value is a sum, difference, product or ratio of two true cells, and so is the printed one."""
    cells = [
        (other.figure, true)
        for other in claim.row[:_WIDEST_ROW]
        if other is not claim and isinstance(other.figure, Numeral) and other.figure.relation == "="
        if isinstance(true := evaluate(other.formula, other.scope), int | Fraction)
    ]
    for (first, first_true), (second, second_true) in permutations(cells, 2):
        for symbol, operation in _OPERATIONS.items():
            if not (
                second.value and second_true and _rounds_to(figure, operation(first.value, second.value))
            ):
                continue
            if operation(Fraction(first_true), second_true) == value:
                yield f"the row's rounded cells give {figure.text} ({first.text} {symbol} {second.text})"
                return
