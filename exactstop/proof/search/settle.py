"""The order in which attempts are made on a whole statement, from quick to thorough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice, product

from exactstop.proof.evidence import Evidence, used_givens
from exactstop.proof.kernel.points import Point
from exactstop.proof.kernel.rules import Proof
from exactstop.proof.kernel.terms import FALSE, Oversized, Term, subterms
from exactstop.proof.search.arithmetic import POINTS_ONLY, QUICK, THOROUGH, Effort
from exactstop.proof.search.attempts import attempt, is_counterexample
from exactstop.proof.search.ring import Budget, GaveUp, OutOfTime
from exactstop.proof.search.steps import Closed
from exactstop.proof.statement import Statement

Stage = tuple[Effort, int | None, float]
"""An effort, the size of the outcome space if only a point is sought, and the work allowed."""

QUICK_STAGES: list[Stage] = [
    (QUICK, None, 400_000),
    (POINTS_ONLY, 1, 30_000),
    (POINTS_ONLY, 2, 100_000),
]
_ALL_STAGES: list[Stage] = [
    *QUICK_STAGES,
    (POINTS_ONLY, 3, 150_000),
    (THOROUGH, None, 20_000_000),
    *((POINTS_ONLY, outcomes, 300_000) for outcomes in (4, 5, 6, 8, 12)),
]
_POINT_FIRST: list[Stage] = [(POINTS_ONLY, 1, 30_000), (POINTS_ONLY, 2, 60_000)]
_RETRY: list[Stage] = [(QUICK, None, 15_000)]


@dataclass
class Search:
    deadline: float
    obstacle: str = field(default="", init=False)

    def settle(self, statement: Statement) -> Evidence:
        givens, variables = statement.hypotheses, statement.variables
        proofs: list[Proof | None] = []
        witness = None
        try:
            found = self.witness(givens, variables)
            if isinstance(found, Closed):
                return Evidence(contradiction=found.proof)
            witness = found
            for goal in statement.goals:
                found = self.decide(givens, goal, variables)
                if isinstance(found, Point):
                    return Evidence(tuple(proofs), witness or found, counterexample=found)
                proofs.append(found and found.proof)
                if found:
                    proofs[-1] = self._without_idle_equations(givens, goal, found.proof)
        except OutOfTime:
            self.obstacle = "the time limit was reached"
        return Evidence(tuple(proofs), witness)

    def witness(
        self, givens: Sequence[Term], variables: Sequence[Term], stages: Sequence[Stage] = _ALL_STAGES
    ) -> Closed | Point | None:
        has_sums = any(part.head == "sum" for given in givens for part in subterms(given))
        return self.decide(givens, FALSE, variables, [*_POINT_FIRST, *stages] if has_sums else stages)

    def decide(
        self,
        givens: Sequence[Term],
        goal: Term,
        variables: Sequence[Term],
        stages: Sequence[Stage] = _ALL_STAGES,
    ) -> Closed | Point | None:
        """A proof, or a counterexample with a value for each of `variables`."""
        has_sums = any(part.head == "sum" for term in (*givens, goal) for part in subterms(term))
        for index, (effort, outcomes, work) in enumerate(stages):
            if outcomes and not has_sums:
                continue
            try:
                found = attempt(givens, goal, effort, Budget(self.deadline, work), outcomes)
            except (GaveUp, Oversized) as error:
                found, self.obstacle = None, error.args[0] or self.obstacle
            except RecursionError:
                found, self.obstacle = None, "the cases are nested too deeply"
            if found is None and index == 0 and stages is not _RETRY:
                found = self._by_trial(givens, goal, variables)
            if found is not None:
                return _completed(found, variables) if isinstance(found, Point) else found
        return None

    def _by_trial(self, givens: Sequence[Term], goal: Term, variables: Sequence[Term]) -> Point | None:
        """Plain evaluation, which still works where the polynomials are too large to write out."""
        budget = Budget(self.deadline)
        for point in _trial_points(variables):
            budget.spend(1)
            if is_counterexample(point, givens, goal):
                return point
        return None

    def _without_idle_equations(self, givens: Sequence[Term], goal: Term, proof: Proof) -> Proof:
        """The search substitutes every equation that it can solve, so it may lean on one for no reason."""
        used = used_givens(givens, proof)
        for place in used[::-1]:
            if givens[place].head == "==" and place in used:
                found = self.decide([givens[other] for other in used if other != place], goal, (), _RETRY)
                if isinstance(found, Closed):
                    proof = found.proof
                    used = used_givens(givens, proof)
        return proof


def _completed(point: Point, variables: Sequence[Term]) -> Point:
    blank = next(_trial_points(variables, point.outcomes)).values
    return Point({name: point.values.get(name, value) for name, value in blank.items()}, point.outcomes)


def _trial_points(variables: Sequence[Term], outcomes: int = 1) -> Iterator[Point]:
    """The origin, and then a few other plain points."""
    values = [Fraction(0), Fraction(1), Fraction(-1), Fraction(1, 2), Fraction(2)]
    diagonal = [(value,) * len(variables) for value in values]
    for row in [*diagonal, *islice(product(values, repeat=len(variables)), 25)]:
        pairs = zip(variables, row, strict=True)
        yield Point({v.name: (x,) * outcomes if v.head == "at" else x for v, x in pairs}, outcomes)
