"""The outcome space of a stopping rule, and the one question that it answers: the mean of a formula."""

from collections.abc import Sequence

from exactstop.engine.listed import Listed
from exactstop.engine.outcomes import Outcome
from exactstop.engine.plain import count_paths
from exactstop.formula.tree import Node
from exactstop.model.hypotheses import Counts, Hypothesis, Sampling
from exactstop.model.rule import Ending, Referee, StoppingRule
from exactstop.numbers.arithmetic import Scalar


class OutcomeSpace:
    def __init__(self, rule: StoppingRule, sampling: Sampling) -> None:
        self.rule, self.referee = rule, Referee(rule, sampling)
        self._stretch = Listed(self.referee, count_paths(self.referee, rule.looks[-1]))

    def outcomes(self) -> Sequence[Outcome]:
        return self._stretch.outcomes()

    def mean(self, node: Node, model: Hypothesis, until: int | None = None) -> Scalar:
        return self._stretch.mean(node, model)

    def pick(self, event: Node) -> tuple[int, Counts] | None:
        return self._stretch.pick(event)

    def find(self, n: int, counts: Counts) -> tuple[Ending, int] | None:
        return self._stretch.find(n, counts)

    def count(self, n: int, counts: Counts) -> int:
        return self._stretch.count(n, counts)
