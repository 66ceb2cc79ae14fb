"""Points at which a square root is irrational, so that what holds there must be proved and not evaluated."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from exactstop.proof.evidence import point_claim, point_equations
from exactstop.proof.kernel.points import NoValue, Point, evaluate
from exactstop.proof.kernel.rules import Proof
from exactstop.proof.kernel.terms import Rejected, Term, number, subterms
from exactstop.proof.search.arithmetic import THOROUGH
from exactstop.proof.search.attempts import attempt, is_counterexample
from exactstop.proof.search.ring import Budget, GaveUp
from exactstop.proof.search.steps import Closed
from exactstop.proof.statement import Statement

_PLAIN = [Fraction(halves, 2) for halves in (2, 0, 1, 4, -2, 6, 20, -20, 200)]
_POINTS = 150
_PROOFS = 3
_WORK = 400_000
_BITS = 100


@dataclass(frozen=True)
class ProvedPoint:
    point: Point
    proof: Proof


def has_root(terms: Sequence[Term]) -> bool:
    return any(part.head == "sqrt" for term in terms for part in subterms(term))


def proved_point(statement: Statement, goal: Term, deadline: float) -> ProvedPoint | None:
    """A point at which the givens hold and `goal` fails. Rounded roots suggest it, and a proof decides."""
    givens, budget = statement.hypotheses, Budget(deadline)

    def is_promising(point: Point) -> bool:
        budget.spend(1)
        return is_counterexample(point, [_rounded(g, point) for g in givens], _rounded(goal, point))

    for point in islice(filter(is_promising, _candidates(statement)), _PROOFS):
        with suppress(GaveUp, Rejected, RecursionError):
            equations, claim = point_equations(statement, point), point_claim(statement, goal)
            found = attempt(equations, claim, THOROUGH, budget.share(_WORK))
            if isinstance(found, Closed):
                return ProvedPoint(point, found.proof)
    return None


def _candidates(statement: Statement) -> Iterator[Point]:
    """Plain values, and the statement's own numbers, which are often the ends of a range."""
    names, chance = [variable.name for variable in statement.variables], random.Random(0)
    terms = [*statement.hypotheses, *statement.goals]
    own = [part.value for term in terms for part in subterms(term) if part.head == "number"]
    values = list(dict.fromkeys([*_PLAIN, *own, *(value + 1 for value in own)]))
    rows = [(value,) * len(names) for value in _PLAIN]
    rows += [tuple(chance.choices(values, k=len(names))) for _ in range(_POINTS)]
    return (Point(dict(zip(names, row, strict=True))) for row in dict.fromkeys(rows))


def _rounded(term: Term, point: Point) -> Term:
    """`term` with each root that has a value at the point replaced by a fraction close to that value."""
    if not term.parts:
        return term
    term = Term(term.head, tuple(_rounded(part, point) for part in term.parts))
    with suppress(NoValue, Rejected):
        if term.head == "sqrt" and (square := evaluate(term.parts[0], point, 0)) >= 0:
            top = math.isqrt(square.numerator * square.denominator << 2 * _BITS)
            return number(Fraction(top, square.denominator << _BITS))
    return term
