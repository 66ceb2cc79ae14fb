"""The comparisons known on one branch, kept simple: equations solved, and factors of known sign cancelled."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from exactstop.proof.kernel.terms import SIGNS, Signs
from exactstop.proof.search import cone
from exactstop.proof.search.ring import Poly, Ring, coefficients, primitive, sign_of, variables
from exactstop.proof.search.steps import (
    Closed,
    Fact,
    Part,
    cases,
    clash,
    identity,
    new_fact,
    product_of,
    scaled,
)


class Contradiction(Exception):
    def __init__(self, closed: Closed) -> None:
        self.closed = closed


@dataclass(frozen=True)
class Solution:
    """`equation` says that slope * variable = value, and `slope` is the product of the `nonzero` facts."""

    variable: int
    slope: Poly
    value: Poly
    equation: Fact
    nonzero: tuple[tuple[Fact, int], ...]

    def cleared(self, ring: Ring, poly: Poly) -> tuple[Poly, int]:
        """`poly` with the variable replaced, times the power of the slope that is also returned."""
        *lower, result = coefficients(poly, self.variable)
        scale = ring.one
        for coefficient in reversed(lower):
            scale = ring.times(scale, self.slope)
            result = ring.times(result, self.value) + ring.times(coefficient, scale)
        return result, len(lower)


class Branch:
    def __init__(self, ring: Ring, keep_sums: bool = False) -> None:
        self.ring, self.keep_sums = ring, keep_sums
        self.table: dict[str, Fact] = {}
        """The strongest fact about each polynomial, up to a constant multiple."""
        self.solved: list[Solution] = []
        self.waiting: list[Fact] = []
        self.lemmas: list[tuple[Fact, Closed]] = []
        """What was derived since `extended`, each with the refutation of its negation."""
        self.unsigned: set[str] = set()

    @property
    def facts(self) -> list[Fact]:
        return list(self.table.values())

    def extended(self, facts: Iterable[Fact]) -> Branch:
        child = Branch(self.ring, self.keep_sums)
        child.table, child.solved = dict(self.table), list(self.solved)
        child.waiting = [*self.waiting, *facts]
        return child

    def justified(self, closed: Closed) -> Closed:
        """`closed`, preceded by the proofs of the lemmas that it uses."""
        for fact, reason in reversed(self.lemmas):
            if fact.term in closed.needs:
                closed = cases(fact.term, closed, reason)
        return closed

    def known(self, poly: Poly) -> Fact | None:
        return self.table.get(str(primitive(poly)))

    def derive(self, fact: Fact, reason: Closed) -> Fact:
        self.lemmas.append((fact, reason))
        return self.record(fact)

    def record(self, fact: Fact) -> Fact:
        """Adds `fact`, and returns the strongest fact about its polynomial."""
        if fact.poly.is_constant():
            value = fact.poly.leading_coefficient()
            if sign_of(value) not in fact.signs:
                parts = [Part(self.ring.one, [(fact, 1)]), Part(-fact.poly)]
                raise Contradiction(identity(self.ring, parts))
            return fact
        key = str(primitive(fact.poly))
        if old := self.table.get(key):
            if closed := clash(self.ring, [old, fact]):
                raise Contradiction(closed)
            both = _leading_signs(old) & _leading_signs(fact)
            if both == _leading_signs(old):
                return old
            if both != _leading_signs(fact):
                merged = new_fact(self.ring, primitive(fact.poly), both)
                reason = clash(self.ring, [old, fact, merged.negated()])
                assert reason
                self.lemmas.append((fact := merged, reason))
        self.table[key] = fact
        return fact

    def simplify(self) -> None:
        """Raises Contradiction if it meets one."""
        waiting, self.waiting = self.waiting, []
        for fact in waiting:
            self.record(fact)
        before = None
        while before != self.table:
            before = dict(self.table)
            # An atom's defining equation mentions only earlier atoms, so the last atom goes first.
            equations = [(key, fact) for key, fact in before.items() if fact.is_equation]
            for key, fact in sorted(equations, key=lambda item: -variables(item[1].poly)[-1]):
                if self._mentions_solved(fact.poly):
                    self._rewrite(key)
                    break
                self._solve(key, fact)
            else:
                for key in sorted(self.table, key=lambda key: len(self.table[key].poly)):
                    self._rewrite(key)

    def _mentions_solved(self, poly: Poly) -> bool:
        degrees = poly.degrees()
        return any(degrees[solution.variable] > 0 for solution in self.solved)

    def _solve(self, key: str, equation: Fact) -> None:
        ring, options = self.ring, []
        for variable, degree in enumerate(equation.poly.degrees()):
            if degree == 1 and not (self.keep_sums and ring.atoms[variable].head == "sum"):
                atom, slope = ring.atoms[variable], equation.poly.derivative(variable)
                defined = atom.head not in ("name", "at", "sum", "sqrt")
                # A sum that has been given a name reads better under that name.
                defined |= atom.head == "sum" and equation.term.parts[0].head == "name"
                is_subject = atom == equation.term.parts[0]
                rank = (not defined, not atom.varies, slope.total_degree(), not is_subject, -variable)
                options.append((rank, variable, slope))
        for _, variable, slope in sorted(options, key=lambda option: option[0]):
            nonzero = []
            for factor, exponent in ring.factors(slope):
                if not (fact := self._nonzero(factor, slope)):
                    break
                nonzero.append((fact, exponent))
            else:
                product = product_of(ring, nonzero)
                value = product * ring.gens[variable] - equation.poly / (slope / product)
                self.solved.append(Solution(variable, product, value, equation, tuple(nonzero)))
                del self.table[key]
                return

    def _nonzero(self, factor: Poly, multiple: Poly) -> Fact | None:
        fact, whole = self.signed(factor), self.known(multiple)
        if fact and fact.is_strict:
            return fact
        return self._nonzero_factor(whole, factor) if whole and whole.is_strict else None

    def _nonzero_factor(self, whole: Fact, factor: Poly) -> Fact:
        if (fact := self.known(factor)) and fact.is_strict:
            return fact
        fact = new_fact(self.ring, factor, SIGNS["!="])
        parts = [Part(self.ring.one, [(whole, 1)]), Part(-whole.poly / fact.poly, [(fact.negated(), 1)])]
        return self.derive(fact, identity(self.ring, parts))

    def signed(self, factor: Poly) -> Fact | None:
        """What is known, or follows quickly, about the sign of a primitive polynomial."""
        key = str(factor)
        fact = self.table.get(key)
        if (fact and len(fact.signs) == 1) or key in self.unsigned:
            return fact
        self.unsigned.add(key)
        own = set(variables(factor))
        near = [f for f in self.facts if f.poly.total_degree() <= factor.total_degree()]
        reach = own.union(*(vs for f in near if not own.isdisjoint(vs := variables(f.poly))))
        near = [f for f in near if reach.issuperset(variables(f.poly))]
        for weak, strong in ((">=", ">"), ("<=", "<")):
            for relation in (weak, strong):
                if fact and _leading_signs(fact) <= SIGNS[relation]:
                    continue
                guess = new_fact(self.ring, factor, SIGNS[relation])
                if not (reason := cone.refutation(self.ring, [*near, guess.negated()], cone.MULTIPLES)):
                    break
                if guess.negated().term not in reason.needs:
                    raise Contradiction(reason)
                fact = self.derive(guess, reason)
            if fact and len(fact.signs) == 1:
                break
        return fact

    def _substituted(self, fact: Fact) -> tuple[Poly, list[Part]]:
        """A polynomial without solved variables, and parts that add up to it. The first holds `fact`."""
        ring, poly = self.ring, fact.poly
        powers: list[tuple[Fact, int]] = []
        multiples: list[Part] = []
        for solution in self.solved:
            if poly.degrees()[solution.variable] <= 0:
                continue
            result, degree = solution.cleared(ring, poly)
            # A factor of unknown sign must come in an even number of times to keep an inequality's way.
            evens = [(f, e * degree % 2) for f, e in solution.nonzero if fact.direction and not f.direction]
            used = [(f, e * degree) for f, e in solution.nonzero] + evens
            result, scale = ring.times(result, product_of(ring, evens)), product_of(ring, used)
            multiples = [Part(ring.times(part.weight, scale), part.powers) for part in multiples]
            cofactor = (result - ring.times(scale, poly)) / solution.equation.poly
            multiples.append(Part(cofactor, [(solution.equation, 1)]))
            powers, poly = powers + used, result
        return poly, [Part(ring.one, [(fact, 1), *powers]), *multiples]

    def _rewrite(self, key: str) -> None:
        """Replaces a fact by an equivalent one without solved variables or factors of known sign."""
        ring, fact = self.ring, self.table[key]
        poly, parts = self._substituted(fact)
        factors = ring.factors(poly)
        is_plain = len(factors) == 1 and factors[0][1] == 1
        if is_plain and len(parts) == 1:
            return
        signs = scaled(fact.signs, _direction(parts[0].powers[1:]))
        cancelled, root = self._cancellable(fact, [] if is_plain else factors)
        if len(parts) == 1 and not cancelled and root.is_one():
            self._record_nonzero_factors(fact)
            return
        core = poly / ring.times(product_of(ring, cancelled), root * root)
        signs = scaled(signs, _direction(cancelled))
        if core.is_constant():
            if sign_of(core.leading_coefficient()) not in signs:
                raise Contradiction(identity(ring, [*parts, Part(-core, cancelled, root)]))
            simpler = None
        else:
            simpler = new_fact(ring, core, signs)
            last = Part(-core / simpler.poly, [*cancelled, (simpler.negated(), 1)], root)
            reason = identity(ring, [*parts, last])
        if not root.is_one() or not all(other.is_strict for other, _ in cancelled):
            # Cancelling them would lose the knowledge that they are not 0.
            whole = fact if len(parts) == 1 else new_fact(ring, poly, SIGNS["!="])
            if whole is not fact:
                vanishes = Part(-poly / whole.poly, [(whole.negated(), 1)])
                self.lemmas.append((whole, identity(ring, [*parts, vanishes])))
            self._record_nonzero_factors(whole)
        if self.table.get(key) is fact:
            del self.table[key]
        if simpler:
            self.derive(simpler, reason)

    def _record_nonzero_factors(self, fact: Fact) -> None:
        if fact.is_strict:
            for factor, _ in self.ring.factors(fact.poly):
                self._nonzero_factor(fact, factor)

    def _cancellable(
        self, fact: Fact, factors: list[tuple[Poly, int]]
    ) -> tuple[list[tuple[Fact, int]], Poly]:
        """Powers of facts, and the root of a square, that can be divided out of `fact`."""
        cancelled, root = [], self.ring.one
        is_strict_inequality = fact.is_strict and fact.direction
        for factor, exponent in factors:
            known = self.known(factor)
            if not (is_strict_inequality and exponent % 2 == 0) and factor is not factors[-1][0]:
                known = self.signed(factor)
            keeps_way = known and (known.direction or not fact.direction)
            if known and keeps_way and (known.is_strict or (is_strict_inequality and exponent % 2)):
                cancelled.append((known, exponent))
            elif exponent > 1 and known and known.is_strict:
                cancelled.append((known, exponent - exponent % 2))
            elif exponent > 1 and is_strict_inequality:
                root = self.ring.times(root, self.ring.power(factor, exponent // 2))
        return cancelled, root


def _leading_signs(fact: Fact) -> Signs:
    """The signs that `fact` allows its primitive polynomial."""
    return scaled(fact.signs, sign_of(fact.poly.leading_coefficient()))


def _direction(powers: Iterable[tuple[Fact, int]]) -> int:
    return -1 if sum(exponent for fact, exponent in powers if fact.direction < 0) % 2 else 1
