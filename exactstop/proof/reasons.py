"""The reason behind one polynomial identity, in words and with the facts that it cites."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from exactstop.formula import tree
from exactstop.formula.tree import Node
from exactstop.proof.evidence import cited_facts, proof_steps
from exactstop.proof.kernel.rules import Cases, Identity, Product, Proof, Split, product_signs
from exactstop.proof.kernel.terms import ONE, SIGNS, ZERO, Term, make, normal, number
from exactstop.proof.wording import Piece, as_node, listed

Labels = dict[Term, str]
"""The facts in force, oldest first. The label of one that goes without saying is empty."""
DENIED = "not "


@dataclass(frozen=True)
class Reasons:
    short_names: dict[Term, Node] = field(default_factory=dict)

    def node(self, term: Term) -> Node:
        return as_node(term, self.short_names)

    def contradiction(self, proof: Identity, labels: Labels) -> list[Piece]:
        used = list(cited_facts(proof))
        order = {fact: place for place, fact in enumerate(labels)}
        alone = [f for f in used if sum(f == g for p in proof.products for g, _ in p.powers) == 1]
        if not (named := [fact for fact in alone if labels.get(fact) and fact.head != "=="]):
            return ["But ", *self.vanishing(proof, used, labels), "."]
        bare = {p.powers[0][0] for p in proof.products if len(p.powers) == 1 and p.weight.head == "number"}
        target = max(named, key=lambda fact: (fact in bare, labels[fact].startswith(DENIED), order[fact]))
        reason = self.reason(proof, target, labels, as_step=False)
        return [verdict(labels[target]), *reason, "."]

    def vanishing(self, proof: Identity, used: list[Term], labels: Labels) -> list[Piece]:
        terms = self.total([_oriented(product, None) for product in proof.products])
        return [terms, " multiplies out to 0, which its signs rule out", *by(used, labels)]

    def reason(self, proof: Identity, denied: Term, labels: Labels, as_step: bool = True) -> list[Piece]:
        """Why `denied` is false: its product in the identity equals the rest, whose sign is known."""
        used = [fact for fact in cited_facts(proof) if fact != denied]
        own = [p for p in proof.products if any(fact == denied for fact, _ in p.powers)]
        rest = [p for p in proof.products if p not in own and not _vanishes(p)]
        if is_routine(proof):
            return by(used, labels) or [", by multiplying out"]
        if len(own) != 1:
            return [", for otherwise ", *self.vanishing(proof, used, labels)]
        if denied.head == "==" and len(rest) == 1:
            return by(used, labels)
        if as_step and len(rest) == 1 and rest[0].weight.head == "number" == own[0].weight.head:
            (source, exponent), *multipliers = rest[0].powers or [(denied, 0)]
            can_divide = all(0 not in SIGNS[fact.head] for fact, _ in own[0].powers if fact != denied)
            if exponent == 1 and labels.get(source) and can_divide:
                return self.rescaled(source, multipliers, own[0], denied, used, labels)
        scale, factors = _oriented(own[0], denied)
        others = self.total([(-c / scale, fs) for c, fs in (_oriented(product, None) for product in rest)])
        if len(factors) > 1 or own[0].powers[0][1] > 1 or denied.parts[1] == ZERO:
            equation = tree.Compare("==", self.total([(Fraction(1), factors)]), others)
            return [", since ", equation, *by(used, labels)]
        sides = ["right", "left"] if denied.head in (">", ">=") else ["left", "right"]
        return [f", since its {sides[0]} side less its {sides[1]} is ", others, *by(used, labels)]

    def rescaled(
        self,
        source: Term,
        multipliers: list[tuple[Term, int]],
        own: Product,
        denied: Term,
        used: list[Term],
        labels: Labels,
    ) -> list[Piece]:
        pieces: list[Piece] = [", from ", *cite([source], labels)]
        divisors = [(fact, exponent) for fact, exponent in own.powers if fact != denied]
        common = dict(divisors)
        above = [(f, e - common.get(f, 0)) for f, e in multipliers if e > common.get(f, 0)]
        common = dict(multipliers)
        below = [(f, e - common.get(f, 0)) for f, e in divisors if e > common.get(f, 0)]
        for word, powers in ((" times ", above), (" divided by ", below)):
            if powers:
                factors = _oriented(Product(ONE, tuple(powers)), None)[1]
                pieces += [word, self.total([(Fraction(1), factors)])]
        others = cite([fact for fact in used if labels.get(fact) != labels[source]], labels)
        return [*pieces, ", with ", *others] if others else pieces

    def total(self, products: list[tuple[Fraction, list[Term]]]) -> Node:
        if len(products) > 60:
            return tree.Binary("+", self.total(products[:40]), self.total(products[40:]))
        result: Node | None = None
        for coefficient, factors in products:
            if abs(coefficient) != 1 or not factors:
                factors = [number(abs(coefficient)), *factors]
            node = self.node(Term("*", tuple(factors)) if len(factors) > 1 else factors[0])
            if result is None:
                result = node if coefficient > 0 else tree.Negative(node)
            else:
                result = tree.Binary("+" if coefficient > 0 else "-", result, node)
        return result or tree.Number(Fraction(0))


def verdict(label: str) -> str:
    """The opening of a sentence which says that the labelled fact is false."""
    if label.startswith(DENIED):
        return f"Then ({label.removeprefix(DENIED)}) holds"
    return f"But ({label}) cannot hold"


def cite(facts: Sequence[Term], labels: Labels) -> list[Piece]:
    names = {label for fact in facts if (label := labels.get(fact))}
    order = sorted(names, key=lambda name: (name[0] != "G", int(re.sub(r"\D", "", name)), name))
    return listed(f"({name})" for name in order)


def by(facts: Sequence[Term], labels: Labels) -> list[Piece]:
    return [", by ", *cited] if (cited := cite(facts, labels)) else []


def _vanishes(product: Product) -> bool:
    return product_signs(product) == {0}


def is_casework(proof: Proof) -> bool:
    """Whether it is routine in each of the cases that it takes."""
    return all(is_routine(step) for step in proof_steps(proof) if not isinstance(step, Split | Cases))


def is_routine(proof: Proof) -> bool:
    """Whether it only adds up multiples of facts, substitutes equals, and reads != as < or >."""
    if isinstance(proof, Split):
        return proof.subject.head == "!=" and all(map(is_routine, proof.branches))
    return isinstance(proof, Identity) and all(
        _vanishes(p) or (p.weight.head == "number" and sum(exponent for _, exponent in p.powers) <= 1)
        for p in proof.products
    )


def _oriented(product: Product, denied: Term | None) -> tuple[Fraction, list[Term]]:
    """A coefficient and factors, each written larger side first. `denied` is written as if it were false."""
    weights = product.weight.parts if product.weight.head == "*" else (product.weight,)
    coefficient, factors = Fraction(1), []
    for weight in weights:
        if weight.head == "number":
            coefficient *= weight.value
        else:
            factors.append(weight)
    for fact, exponent in product.powers:
        left, right = fact.parts
        if (normal(fact, False) if fact == denied else fact).head in ("<", "<="):
            left, right, coefficient = right, left, coefficient * (-1) ** exponent
        gap = left if right == ZERO else make("neg", right) if left == ZERO else make("-", left, right)
        factors.append(gap if exponent == 1 else make("^", gap, number(exponent)))
    return coefficient, factors
