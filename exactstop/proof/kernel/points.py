"""Exact evaluation at a rational point, by which witnesses and counterexamples are checked."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .terms import MAX_BITS, SIGNS, Oversized, Rejected, Term, bits, sign

Values = Mapping[str, Fraction | tuple[Fraction, ...]]


@dataclass(frozen=True)
class Point:
    """A value for each name, and for each per-outcome name one at each of `outcomes` outcomes."""

    values: Values
    outcomes: int = 1

    def __post_init__(self) -> None:
        rows = [row for row in self.values.values() if isinstance(row, tuple)]
        if self.outcomes < 1 or any(len(row) != self.outcomes for row in rows):
            raise Rejected("a point needs at least one outcome, and a value at each")


class NoValue(Exception):
    """The term in `args[0]` is undefined at the point."""


def satisfies(point: Point, formulas: Sequence[Term]) -> bool:
    """Whether each formula is defined and true at every outcome."""
    try:
        return all(evaluate(f, point, outcome) for f in formulas for outcome in range(point.outcomes))
    except NoValue:
        return False


def evaluate(term: Term, point: Point, outcome: int) -> Fraction:
    """The value of `term`, with 1 for true and 0 for false. An irrational root is Rejected."""
    sums: dict[Term, Fraction] = {}

    def at(part: Term, where: int) -> Fraction:
        head, parts = part.head, part.parts
        if head in ("name", "at"):
            found = point.values.get(part.name)
            if found is None or isinstance(found, tuple) != (head == "at"):
                raise Rejected(f"the point has no value of the right kind for {part.name}")
            return found[where] if isinstance(found, tuple) else found
        if head == "sum":
            if part not in sums:
                sums[part] = sum([at(parts[0], each) for each in range(point.outcomes)], Fraction(0))
            return sums[part]
        if head == "if":
            return at(parts[1] if at(parts[0], where) else parts[2], where)
        if head == "implies":
            return at(parts[1], where) if at(parts[0], where) else Fraction(1)
        if head in ("and", "or"):
            return Fraction((all if head == "and" else any)(at(each, where) for each in parts))
        return _applied(part, [at(each, where) for each in parts])

    return at(term, outcome)


def _applied(term: Term, values: list[Fraction]) -> Fraction:
    if max(map(bits, values), default=0) * (values[1] if term.head == "^" else 1) > MAX_BITS:
        raise Oversized("a number is too long")
    match term.head, values:
        case "number", _:
            return term.value
        case "+", _:
            return sum(values, Fraction(0))
        case "*", _:
            return math.prod(values, start=Fraction(1))
        case "-", [left, right]:
            return left - right
        case "neg", [value]:
            return -value
        case "abs", [value]:
            return abs(value)
        case "min" | "max", _:
            return min(values) if term.head == "min" else max(values)
        case "^", [base, exponent]:
            return base ** int(exponent)
        case "/", [top, bottom] if bottom != 0:
            return top / bottom
        case "sqrt", [value] if value >= 0:
            root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
            if root * root != value:
                raise Rejected("a square root is irrational at the point")
            return root
        case "not", [value]:
            return 1 - value
        case "iff", [left, right]:
            return Fraction(left == right)
        case relation, [left, right] if relation in SIGNS:
            return Fraction(sign(left - right) in SIGNS[relation])
    raise NoValue(term)
