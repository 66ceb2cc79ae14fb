"""When a design stops: the mean and the quantiles of the sample size, and events limited to some looks."""

from bisect import bisect_left

from exactstop.design.experiment import Experiment
from exactstop.errors import InputError
from exactstop.formula.build import formula
from exactstop.formula.evaluate import compare
from exactstop.formula.tree import Name, Node
from exactstop.model.hypotheses import Hypothesis
from exactstop.numbers.arithmetic import Scalar, whole


def look(experiment: Experiment, given: object, key: str = "at") -> int:
    rule = experiment.rule
    n = whole(rule.scope.value(given), key)
    if not rule.is_look(n):
        listed = f" The looks are after {', '.join(map(str, rule.looks))}." if len(rule.looks) <= 12 else ""
        raise rule.error(f"there is no look after {n} trials; {key}= takes a number of trials.{listed}")
    return n


def during(experiment: Experiment, event: Node, at: object, by: object) -> tuple[Node, int | None]:
    """`event` limited to one look, or to those up to one; and the last n at which it can then happen."""
    if at is not None and by is not None:
        raise InputError("Give at= or by=, not both.")
    if at is None and by is None:
        return event, None
    if at is not None:
        last = look(experiment, at)
        return formula("n == last and event", last=last, event=event), last
    last = whole(experiment.rule.scope.value(by), "by")
    if last < experiment.rule.looks[0]:
        look(experiment, last, "by")
    return formula("n <= last and event", last=last, event=event), last


def early(experiment: Experiment) -> Node:
    if experiment.rule.cap is None:
        raise experiment.rule.error("there is no cap, and so no last look to stop before.")
    return formula("n < cap", cap=experiment.rule.cap)


def mean(experiment: Experiment, model: Hypothesis) -> Scalar:
    return experiment.mean(Name("n"), model)


def quantile(experiment: Experiment, model: Hypothesis, level: Scalar) -> int:
    if not compare(">", level, 0):
        raise InputError("q must be above 0.")
    looks = experiment.rule.looks

    def reached(n: int) -> bool:
        return compare("<=", experiment.mean(formula("n > last", last=n), model), 1 - level)

    return looks[bisect_left(looks, True, key=reached)]
