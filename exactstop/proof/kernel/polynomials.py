"""Terms multiplied out. Whatever is not +, -, * or a power is an opaque atom, and nothing is cancelled."""

from collections.abc import Callable
from fractions import Fraction

from .terms import MAX_BITS, ONE, Oversized, Rejected, Term, bits, is_partial, make

Monomial = tuple[int, ...]
"""The numbers of its atoms, sorted, with repeats."""
Polynomial = dict[Monomial, Fraction]
"""No coefficient is 0, so the zero polynomial is empty."""


def add(polynomials: list[Polynomial]) -> Polynomial:
    total: Polynomial = {}
    for polynomial in polynomials:
        for monomial, coefficient in polynomial.items():
            total[monomial] = total[monomial] + coefficient if monomial in total else coefficient
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


class Expander:
    """Expands terms, telling `spend` about the work before it is done."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self.spend = spend
        self.known: dict[Term, Polynomial] = {}

    def multiply(self, factors: list[Polynomial]) -> Polynomial:
        product: Polynomial = {(): Fraction(1)}
        for factor in factors:
            length = max(map(bits, product.values()), default=0) + max(map(bits, factor.values()), default=0)
            if length > MAX_BITS:
                raise Oversized("a coefficient is too long")
            cost = 1 + (length // 1000) ** 2 + max(map(len, product), default=0) // 50
            self.spend(1 + len(product) * len(factor) * cost)
            rows = [{tuple(sorted(m + n)): a * b for n, b in factor.items()} for m, a in product.items()]
            product = add(rows)
        return product

    def expand(self, term: Term) -> Polynomial:
        if term not in self.known:
            self.known[term] = self._expanded(term)
        return self.known[term]

    def _expanded(self, term: Term) -> Polynomial:
        if term.is_formula:
            raise Rejected("a formula stands where a number is needed")
        match term.head, term.parts:
            case "number", _:
                return {(): term.value} if term.value else {}
            case "+", parts:
                return add([self.expand(part) for part in parts])
            case "-", (left, right):
                return add([self.expand(left), self.expand(make("neg", right))])
            case "neg", (part,):
                return {monomial: -coefficient for monomial, coefficient in self.expand(part).items()}
            case "*", parts:
                return self.multiply([self.expand(part) for part in parts])
            case "^", (base, exponent):
                return self.multiply([self.expand(base)] * int(exponent.value))
            case "/", (top, bottom) if not is_partial(term):
                return self.multiply([self.expand(top), {(): 1 / bottom.value}])
            case "/", (top, bottom) if top != ONE:
                return self.multiply([self.expand(top), self.expand(make("/", ONE, bottom))])
        # `known` grows by one entry as this returns, so no two atoms share a number.
        return {(len(self.known),): Fraction(1)}
