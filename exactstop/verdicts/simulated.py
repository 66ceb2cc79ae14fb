"""Whether a simulated figure lies within three standard errors of the true value.

The error comes from the design's own exact variance. Estimates for one design under one hypothesis are taken
to come from the same runs, and others from separate runs. A formula that is not linear in them is linearised.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from exactstop.design import Design, sample_size
from exactstop.errors import InputError, Undecided, excerpt
from exactstop.formula import tree
from exactstop.formula.build import formula
from exactstop.formula.evaluate import Scope, Value, evaluate, number
from exactstop.formula.text import formula_text
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import Hypothesis
from exactstop.numbers import arithmetic
from exactstop.numbers.arithmetic import Scalar
from exactstop.numbers.digits import decimal_text
from exactstop.numbers.enclosure import Enclosure
from exactstop.numbers.figure import Figure, Numeral, Word
from exactstop.study.claims import Claim

_UNWEIGHTED = Fraction(1)
_EVENTS = {"p_reject": "rejected", "p_accept": "accepted", "p_undecided": "not (rejected or accepted)"}
_RATES = {
    "alpha": ("rejected", "null"),
    "power": ("rejected", "alternative"),
    "beta": ("accepted", "alternative"),
}
_PROBABILITIES = (
    "v1",
    "v2",
    "nominal_v1",
    "nominal_v2",
    "p_value",
    "binom_pmf",
    "binom_at_least",
    "binom_at_most",
    "beta_cdf",
    "beta_binom_at_least",
)
_NOT_LINEAR = (
    "The figure is not the true value. It has a random error, but the formula's slope at the true values is "
    "zero or infinite, so no standard error is known."
)


def consistency(claim: Claim, value: Value) -> tuple[bool, str]:
    """Whether the figure is consistent with the simulation, and a remark on how far off it is."""
    figure, runs = claim.figure, claim.simulated
    if runs is None or isinstance(figure, Word):
        return False, ""
    if _method(claim.formula, claim.scope)[1] == "quantile_n":
        return _quantile(claim, figure, runs)
    spread = _Spread(claim.scope)
    if not spread.is_random(claim.formula):
        raise InputError(
            "It is marked simulated, but the formula has no probability or mean that runs estimate."
        )
    spread.add(claim.formula, 1)
    variance = arithmetic.divide(spread.variance(), runs)
    # The estimate was rounded, so the figure stands for everything that rounds to it.
    low, high = (
        figure.interval() if isinstance(figure, Numeral) and figure.relation == "=" else (figure.value,) * 2
    )
    gap = value - high if value > high else low - value
    if variance == 0:
        if any(all(map(spread.varies, parts)) for parts in spread.bends):
            raise Undecided(_NOT_LINEAR)
        return False, "a simulation of this has no random error"
    errors = decimal_text(arithmetic.divide(gap, arithmetic.sqrt(variance)), 2)
    return bool(gap * gap <= 9 * variance), f"{errors} standard errors off, for {runs:,} simulated runs"


def _method(node: Node, scope: Scope) -> tuple[Design | None, str]:
    member = node.function if isinstance(node, tree.Call) else node
    if isinstance(member, tree.Member) and isinstance(owner := evaluate(member.owner, scope), Design):
        return owner, member.name
    return None, member.name if isinstance(node, tree.Call) and isinstance(member, tree.Name) else ""


def _arguments(node: Node, scope: Scope, *names: str) -> list[Value]:
    assert isinstance(node, tree.Call)
    given = {**dict(zip(names, node.arguments, strict=False)), **dict(node.keywords)}
    return [evaluate(given[name], scope) if name in given else None for name in names]


def _quantile(claim: Claim, figure: Figure, runs: int) -> tuple[bool, str]:
    """A simulated quantile m is consistent if Pr(N <= m) could reach q, and Pr(N < m) fall short of it."""
    design, _ = _method(claim.formula, claim.scope)
    assert design and not isinstance(figure, Word)
    given, level = _arguments(claim.formula, claim.scope, "hypothesis", "q")
    model = design.experiment.model(given)
    if (
        figure.relation != "="
        or figure.value.denominator != 1
        or not design.experiment.rule.is_look(int(figure.value))
    ):
        return False, "a simulated quantile is a look of the design"
    space, n = design.experiment.space(model.sampling), int(figure.value)
    if space.mean(formula("n == last", last=n), model, until=n) == 0:
        return False, f"no run can stop after {n:,} trials"
    by_then, earlier = (1 - space.going_on(trials, model) for trials in (n, n - 1))
    holds = all(
        gap <= 0 or gap * gap * runs <= 9 * chance * (1 - chance)
        for chance, gap in ((by_then, level - by_then), (earlier, earlier - level))
    )
    return holds, f"{'within' if holds else 'not within'} three standard errors, for {runs:,} simulated runs"


@dataclass
class _Runs:
    """What one run of a design under a hypothesis adds to the figure: a weighted sum of formulas."""

    design: Design
    model: Hypothesis
    terms: list[tuple[Scalar, Node]] = field(default_factory=list)

    def add(self, weight: Scalar, each: Node) -> None:
        # An enclosed weight stays outside the formula, where it would be worked out again at every outcome.
        if not isinstance(weight, Enclosure):
            weight, each = _UNWEIGHTED, formula("weight*each", weight=weight, each=each)
        for index, (other, earlier) in enumerate(self.terms):
            if other is weight:
                self.terms[index] = weight, tree.Binary("+", earlier, each)
                return
        self.terms.append((weight, each))

    def variance(self) -> Scalar:
        terms = [(weight, each, self.design.expect(each, self.model)) for weight, each in self.terms]
        total: Scalar = 0
        for first, second in (*zip(terms, terms, strict=True), *combinations(terms, 2)):
            (weight, each, mean), (other_weight, other, other_mean) = first, second
            covariance = self.design.expect(tree.Binary("*", each, other), self.model) - mean * other_mean
            total += (1 if first is second else 2) * weight * other_weight * covariance
        return total


@dataclass
class _Spread:
    scope: Scope
    by_runs: list[_Runs] = field(default_factory=list)
    separate: dict[Node, Scalar] = field(default_factory=dict)
    """The weight of each probability that stands alone."""
    bends: list[tuple[Node, ...]] = field(default_factory=list)
    """Where all the parts in one of these vary, linearising leaves out some of the error."""

    def variance(self) -> Scalar:
        total: Scalar = sum((runs.variance() for runs in self.by_runs), Fraction(0))
        for node, weight in self.separate.items():
            chance = self.value(node)
            total += weight * weight * chance * (1 - chance)
        return total

    def value(self, node: Node) -> Scalar:
        return number(evaluate(node, self.scope))

    def is_random(self, node: Node) -> bool:
        means = (
            *_EVENTS,
            *_RATES,
            *_PROBABILITIES,
            "p_early",
            "expected_n",
            "expect",
            "expected_utility",
            "posterior_null",
            "quantile_n",
        )
        parts = (
            part.function if isinstance(part, tree.Call) else part
            for part in tree.walk(node)
            if not isinstance(part, tree.Name)
        )
        return any(isinstance(part, tree.Member | tree.Name) and part.name in means for part in parts)

    def varies(self, node: Node) -> bool:
        """Whether some estimate in it differs from one simulation to the next."""
        if not self.is_random(node):
            return False
        match node:
            case tree.Negative() | tree.Binary() | tree.Call(tree.Name("sqrt")):
                return any(map(self.varies, tree.children(node)))
        alone = _Spread(self.scope)
        alone.add_estimate(node, 1)
        return bool(alone.variance() != 0)

    def add(self, node: Node, weight: Scalar) -> None:
        """`weight` is the derivative of the whole formula with respect to this part."""
        if not self.is_random(node):
            return
        match node:
            case tree.Negative(operand):
                self.add(operand, -weight)
            case tree.Binary("+" | "-" as operator, left, right):
                self.add(left, weight)
                self.add(right, weight if operator == "+" else -weight)
            case tree.Binary("*", left, right):
                self.bends.append((left, right))
                self.add(left, weight * self.value(right))
                self.add(right, weight * self.value(left))
            case tree.Binary("/", left, right):
                self.bends.append((right,))
                self.add(left, arithmetic.divide(weight, self.value(right)))
                self.add(right, arithmetic.divide(-weight * self.value(node), self.value(right)))
            case tree.Binary("**", base, exponent) if not self.is_random(exponent):
                self.add_power(base, self.value(exponent), weight)
            case tree.Call(tree.Name("sqrt"), (operand,)):
                self.add_power(operand, Fraction(1, 2), weight)
            case _:
                self.add_estimate(node, weight)

    def add_power(self, base: Node, power: Scalar, weight: Scalar) -> None:
        if power == 0:
            return
        self.bends.append((base,))
        value = self.value(base)
        if power >= 1 or value != 0:
            self.add(base, weight * power * arithmetic.power(value, power - 1))
        elif self.varies(base):
            raise Undecided(_NOT_LINEAR)

    def add_estimate(self, node: Node, weight: Scalar) -> None:
        design, name = _method(node, self.scope)
        if name in _PROBABILITIES:
            self.separate[node] = self.separate.get(node, 0) + weight
            return
        if design is None or name not in (*_EVENTS, *_RATES, "p_early", "expected_n", "expect"):
            raise InputError(
                f"It is marked simulated, but no standard error is known for {excerpt(formula_text(node))}."
            )
        model, each = self.one_run(design, name, node)
        for runs in self.by_runs:
            if runs.design.experiment is design.experiment and runs.model == model:
                break
        else:
            self.by_runs.append(runs := _Runs(design, model))
        runs.add(weight, each)

    def one_run(self, design: Design, name: str, node: Node) -> tuple[Hypothesis, Node]:
        """The hypothesis, and the formula of which the quantity is the mean."""
        experiment = design.experiment
        if name in _RATES:
            return experiment.named(_RATES[name][1]), formula(_RATES[name][0])
        if name == "expect":
            text, given = _arguments(node, self.scope, "formula", "hypothesis")
            return (model := experiment.model(given)), design.read(text, model)
        given, at, by = _arguments(node, self.scope, "hypothesis", "at", "by")
        if name in _EVENTS:
            return experiment.model(given), sample_size.during(experiment, formula(_EVENTS[name]), at, by)[0]
        return experiment.model(given), sample_size.early(experiment) if name == "p_early" else tree.Name("n")
