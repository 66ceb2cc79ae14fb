"""Questions about an outcome space whose outcomes are all written out."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random

from exactstop.engine.outcomes import ENDING, SIDE, Outcome, Term, expectation
from exactstop.errors import InputError, Undefined
from exactstop.formula.evaluate import Program, number, prepare
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import Counts, Hypothesis
from exactstop.model.rule import Ending, Referee
from exactstop.model.vocabulary import at_state
from exactstop.numbers.arithmetic import Scalar
from exactstop.numbers.enclosure import Enclosure


def outcome_program(referee: Referee, node: Node) -> Program:
    """`node` as a function of an outcome's state."""
    sampling = referee.sampling
    return prepare(at_state(node, sampling), referee.rule.scope, ("n", *sampling.names, ENDING, SIDE))


class Listed:
    def __init__(self, referee: Referee, outcomes: Sequence[Outcome]) -> None:
        self.referee, self._outcomes = referee, outcomes
        self._values = lru_cache(maxsize=64)(self._evaluate)

    def outcomes(self) -> Sequence[Outcome]:
        return self._outcomes

    def _evaluate(self, node: Node) -> tuple[list[Term], list[tuple[Outcome, str]]]:
        """The outcomes where `node` is not zero, and those where it has no value, with the reason."""
        program = outcome_program(self.referee, node)
        terms, failures = [], []
        for outcome in self._outcomes:
            try:
                if outcome.ending is Ending.VOID:
                    raise Undefined("neither hypothesis in the rule's likelihood ratio allows it.")
                value = number(program(outcome.state(self.referee.sampling)))
            except Undefined as error:
                failures.append((outcome, str(error)))
                continue
            if isinstance(value, Enclosure) or value != 0:
                terms.append((outcome, value))
        return terms, failures

    def mean(self, node: Node, model: Hypothesis) -> Scalar:
        terms, failures = self._values(node)
        for outcome, reason in failures:
            if model.allows(outcome.n, outcome.counts):
                place = self.referee.sampling.describe(outcome.n, outcome.counts)
                raise InputError(f"There is no value at {place}, which can happen under {model}: {reason}")
        if not model.allows_everything:
            terms = [term for term in terms if model.allows(term[0].n, term[0].counts)]
        return expectation(terms, model) if terms else Fraction(0)

    def pick(self, event: Node) -> tuple[int, Counts] | None:
        """Some outcome in `event`. Choosing at random makes a search by halving quick on average."""
        terms, _ = self._values(event)
        return Random(0).choice(terms)[0][:2] if terms else None

    @cached_property
    def _by_state(self) -> dict[tuple[int, Counts], Outcome]:
        return {outcome[:2]: outcome for outcome in self._outcomes if outcome.ending is not Ending.OPEN}

    def find(self, n: int, counts: Counts) -> tuple[Ending, int] | None:
        """The ending and the side of the outcome with these counts, if there is one."""
        outcome = self._by_state.get((n, counts))
        return (outcome.ending, outcome.side) if outcome else None

    def count(self, n: int, counts: Counts) -> int:
        outcome = self._by_state.get((n, counts))
        return int(outcome.paths) if outcome else 0
