"""A checked proof retold as numbered sentences that a reader can verify by hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from exactstop.formula import tree
from exactstop.formula.tree import Node
from exactstop.proof.evidence import cited_facts
from exactstop.proof.kernel.rules import (
    Cases,
    Identity,
    Product,
    Proof,
    Split,
    Summed,
    alternatives,
    branch_facts,
    facts_of,
    product_signs,
    summand,
    summed_facts,
)
from exactstop.proof.kernel.terms import FALSE, ONE, SIGNS, ZERO, Term, make, normal, number, subterms
from exactstop.proof.kernel.terms import well_defined as defined_and_true
from exactstop.proof.translate import OUTCOME
from exactstop.proof.wording import Piece, Sentence, as_node, listed, term_text

Labels = dict[Term, str]
"""The facts in force, oldest first. The label of one that goes without saying is empty."""

_LONG_ATOM = 32


def narrated(givens: Sequence[Term], goal: Term, proof: Proof) -> list[Sentence]:
    """The givens are cited as (G1), (G2) and so on."""
    labels: Labels = {}
    for place, given in enumerate(givens, 1):
        for fact in facts_of(defined_and_true(given)):
            labels.setdefault(fact, f"G{place}")
    teller = _Teller(cited_facts(proof))
    teller.abbreviate([*givens, goal])
    if goal == FALSE:
        teller.refute(proof, labels, 0)
    elif defined_and_true(goal) == goal and goal.head in SIGNS and isinstance(proof, Identity):
        teller.establish(goal, proof, labels, 0, label="")
    else:
        denial = facts_of(defined_and_true(goal), False)
        opening = "Suppose that the claim fails"
        if defined_and_true(goal) != goal:
            opening = "Suppose that the claim is undefined or false"
        teller.refute(proof, teller.suppose(opening, denial, labels, 0), 0)
    return teller.sentences


@dataclass
class _Teller:
    cited: dict[Term, None]
    sentences: list[Sentence] = field(default_factory=list)
    short_names: dict[Term, Node] = field(default_factory=dict)
    numbered: int = 0

    def node(self, term: Term) -> Node:
        return as_node(term, self.short_names)

    def say(self, depth: int, *pieces: Piece, label: str = "") -> None:
        self.sentences.append(Sentence(pieces, depth, label))

    def next_label(self) -> str:
        self.numbered += 1
        return str(self.numbered)

    def abbreviate(self, statement: list[Term]) -> None:
        taken = {part.name.replace("_", "") for term in statement for part in subterms(term)}
        names = (f"A{index}" for index in count(1) if f"A{index}" not in taken)
        parts = dict.fromkeys(part for fact in self.cited for part in subterms(fact))
        for part in sorted(parts, key=lambda part: part.size):
            if part.head in ("if", "min", "max", "abs") and len(term_text(part)) > _LONG_ATOM:
                name = tree.Name(next(names))
                short = tree.Call(name, (tree.Name(OUTCOME),)) if part.varies else name
                self.say(0, "Write ", short, " for ", self.node(part), ".")
                self.short_names[part] = short

    def suppose(self, opening: str, facts: Sequence[Term], labels: Labels, depth: int) -> Labels:
        """States those of `facts` that are used. A disjunction is left until its cases are taken."""
        shown = [fact for fact in facts if fact in self.cited and fact.head in SIGNS and fact not in labels]
        label = self.next_label() if shown else ""
        colon = ": " if shown else ""
        self.say(depth, opening + colon, *listed(map(self.node, shown)), ".", label=label)
        return labels | {fact: label if fact in shown else "" for fact in facts if fact not in labels}

    def establish(
        self, formula: Term, proof: Proof, labels: Labels, depth: int, label: str | None = None
    ) -> Labels:
        """Tells why `formula` holds, where `proof` refutes its negation."""
        denial = facts_of(formula, False)
        if isinstance(proof, Identity) and formula.head in SIGNS:
            if source := _restated(proof, denial[0], labels):
                if label is None and formula.head == "!=":
                    return labels | {formula: labels[source]}
                reason: list[Piece] = [", by ", *_cite([source], labels)] if labels[source] else []
            else:
                reason = self.reason(proof, denial[0], labels)
            label = self.next_label() if label is None else label
            self.say(depth, self.node(formula), *reason, ".", label=label)
        else:
            label = self.next_label()
            self.say(depth, self.node(formula), ".", label=label)
            self.refute(proof, self.suppose("For suppose not", denial, labels, depth + 1), depth + 1)
        return labels | dict.fromkeys(facts_of(formula), label)

    def refute(self, proof: Proof, labels: Labels, depth: int) -> None:
        while True:
            match proof:
                case Identity():
                    return self.contradict(proof, labels, depth)
                case Summed(comparison, each, proof):
                    self.say(depth, "At every outcome:")
                    self.establish(summand(comparison), each, labels, depth + 1)
                    labels = self.suppose("Add up over the outcomes", summed_facts(comparison), labels, depth)
                case Cases(condition, holds, fails):
                    if isinstance(holds, Identity) and not isinstance(fails, Identity):
                        condition, holds, fails = normal(condition, False), fails, holds
                    labels, proof = self.establish(condition, fails, labels, depth), holds
                case Split():
                    labels, remaining = self.narrow(proof, labels, depth)
                    if len(remaining) != 1:
                        return self.each_case(proof.subject, remaining, labels, depth)
                    facts, rest = remaining[0]
                    if proof.subject.head == "/":
                        labels = dict.fromkeys(facts, "") | labels
                    else:
                        opening = "".join(map(str, ["What remains", *_of(proof.subject, labels)]))
                        if any(f in self.cited and f.head in SIGNS and f not in labels for f in facts):
                            labels = self.suppose(opening, facts, labels, depth)
                    proof = rest

    def narrow(
        self, split: Split, labels: Labels, depth: int
    ) -> tuple[Labels, list[tuple[list[Term], Proof]]]:
        """Rules out the leading alternatives that only ask for something to be defined."""
        options = list(
            zip(alternatives(split.subject), branch_facts(split.subject), split.branches, strict=True)
        )
        while len(options) > 1 and options[0][0].head in SIGNS and split.subject.head != "!=":
            alternative, _, branch = options[0]
            if split.subject.head != "/" and not (alternative.head == "==" and alternative.parts[1] == ZERO):
                break
            labels = self.establish(normal(alternative, False), branch, labels, depth)
            options.pop(0)
        return labels, [(facts, branch) for _, facts, branch in options]

    def each_case(
        self, subject: Term, cases: list[tuple[list[Term], Proof]], labels: Labels, depth: int
    ) -> None:
        about = _of(subject, labels) if subject.is_formula else [" of ", self.node(subject)]
        self.say(depth, "Take the cases", *about, " in turn." if cases else ": there are none.")
        for facts, branch in cases:
            self.refute(branch, self.suppose("Case", facts, labels, depth + 1), depth + 2)

    def contradict(self, proof: Identity, labels: Labels, depth: int) -> None:
        used = list(cited_facts(proof))
        if not used:
            return self.say(depth, "This is impossible.")
        order = {fact: place for place, fact in enumerate(labels)}
        alone = [f for f in used if sum(f == g for p in proof.products for g, _ in p.powers) == 1]
        target = max(alone or used, key=lambda f: (f.head != "==", order.get(f, -1)))
        others = [fact for fact in used if fact != target]
        if not alone:
            terms = self.total([_oriented(product, None) for product in proof.products])
            pieces = ["But ", terms, " multiplies out to 0, which is impossible by ", *_cite(used, labels)]
            return self.say(depth, *pieces, ".")
        if _is_linear(proof) and others and _cite(others, labels):
            verb = " contradict each other." if len(used) == 2 else " cannot all hold."
            return self.say(depth, "But ", *_cite(used, labels), verb)
        contrary = [", contrary to ", *_cite([target], labels)] if labels.get(target) else []
        reason = self.reason(proof, target, labels)
        return self.say(depth, "But ", self.node(normal(target, False)), *reason, *contrary, ".")

    def reason(self, proof: Identity, denied: Term, labels: Labels) -> list[Piece]:
        """Why `denied` is false: its product in the identity equals the rest, whose sign is known."""
        used = [fact for fact in cited_facts(proof) if fact != denied]
        by: list[Piece] = [" by ", *_cite(used, labels)] if _cite(used, labels) else []
        own = [p for p in proof.products if any(fact == denied for fact, _ in p.powers)]
        rest = [p for p in proof.products if p not in own and not _vanishes(p)]
        if _is_linear(proof):
            return [",", *by] if by else [", by multiplying out"]
        if len(own) != 1 or _vanishes(own[0]):
            if denied.head == "==" and len(own) == 1 and len(rest) == 1:
                return [",", *by] if by else []
            terms = self.total([_oriented(product, None) for product in proof.products])
            return [", since ", terms, " multiplies out to 0 and otherwise could not", *by]
        scale, factors = _oriented(own[0], denied)
        sides = [_oriented(product, None) for product in rest]
        equation = tree.Compare(
            "==", self.total([(Fraction(1), factors)]), self.total([(-c / scale, fs) for c, fs in sides])
        )
        if len(rest) == 1 and rest[0].weight.head == "number" == own[0].weight.head and rest[0].powers:
            (source, exponent), *multipliers = rest[0].powers
            if exponent == 1 and labels.get(source):
                return self.rescaled(source, multipliers, own[0], denied, used, labels)
        return [", since ", equation, *([",", *by] if by else [])]

    def rescaled(
        self,
        source: Term,
        multipliers: list[tuple[Term, int]],
        own: Product,
        denied: Term,
        used: list[Term],
        labels: Labels,
    ) -> list[Piece]:
        pieces: list[Piece] = [", from ", *_cite([source], labels)]
        divisors = [(fact, exponent) for fact, exponent in own.powers if fact != denied]
        common = dict(divisors)
        above = [(f, e - common.get(f, 0)) for f, e in multipliers if e > common.get(f, 0)]
        common = dict(multipliers)
        below = [(f, e - common.get(f, 0)) for f, e in divisors if e > common.get(f, 0)]
        for word, powers in ((" times ", above), (" divided by ", below)):
            if powers:
                factors = _oriented(Product(ONE, tuple(powers)), None)[1]
                pieces += [word, self.total([(Fraction(1), factors)])]
        others = _cite([fact for fact in used if labels.get(fact) != labels[source]], labels)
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


def _cite(facts: Sequence[Term], labels: Labels) -> list[Piece]:
    names = {label for fact in facts if (label := labels.get(fact))}
    return listed(f"({name})" for name in sorted(names, key=lambda name: (name[0] != "G", len(name), name)))


def _of(subject: Term, labels: Labels) -> list[Piece]:
    return [" of ", *_cite([subject], labels)] if labels.get(subject) else []


def _vanishes(product: Product) -> bool:
    return product_signs(product) == {0}


def _is_linear(proof: Identity) -> bool:
    """Whether it only adds up multiples of facts and substitutes equals for equals."""
    return all(
        _vanishes(p) or (p.weight.head == "number" and sum(exponent for _, exponent in p.powers) <= 1)
        for p in proof.products
    )


def _restated(proof: Identity, denied: Term, labels: Labels) -> Term | None:
    """The one known fact that the identity sets against `denied`, if it does no more than that."""
    others = [fact for fact in cited_facts(proof) if fact != denied]
    is_direct = len(proof.products) == 2 and all(p.weight.head == "number" for p in proof.products)
    return others[0] if is_direct and _is_linear(proof) and len(others) == 1 and others[0] in labels else None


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
