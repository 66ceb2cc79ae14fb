"""When a design stops: the mean and the quantiles of the sample size, and events limited to some looks."""

from bisect import bisect_left
from collections.abc import Sequence

from exactstop.design.experiment import Experiment
from exactstop.errors import InputError, Undecided
from exactstop.formula.build import TRUE, formula
from exactstop.formula.evaluate import compare
from exactstop.formula.tree import Name, Node
from exactstop.model.hypotheses import Hypothesis
from exactstop.numbers.arithmetic import Scalar, whole

_FIRST_GUESS = 47
_DOUBT = 3000
"""After this many looks with no cap, check that the quantile exists before going on."""


class NoQuantile(InputError):
    """The chance that the rule ever stops is too small."""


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


def listed_looks(experiment: Experiment, until: int | None) -> Sequence[int]:
    if until is None and not experiment.rule.capped:
        raise experiment.rule.error("there is no cap, so say how far to go with --until.")
    return experiment.rule.looks if until is None else experiment.rule.looks_until(until)


def early(experiment: Experiment) -> Node:
    if experiment.rule.cap is None:
        raise experiment.rule.error("there is no cap, and so no last look to stop before.")
    return formula("n < cap", cap=experiment.rule.cap)


def mean(experiment: Experiment, model: Hypothesis) -> Scalar:
    experiment.require_stop(model, "the mean of n")
    return experiment.mean(Name("n"), model)


def quantile(experiment: Experiment, model: Hypothesis, level: Scalar) -> int:
    if not compare(">", level, 0):
        raise InputError("q must be above 0.")
    looks, space = experiment.rule.looks, experiment.space(model.sampling)

    def reached(n: int) -> bool:
        return compare("<=", space.going_on(n, model), 1 - level)

    low, high = 0, len(looks) - 1 if experiment.rule.capped else min(_FIRST_GUESS, len(looks) - 1)
    while not (experiment.rule.capped or reached(looks[high])):
        if high >= _DOUBT:
            if not space.surely_stops(model) and compare("<", space.mean(TRUE, model), level):
                raise NoQuantile(f"There is no cap, and under {model} no n has Pr(N <= n) that high.")
            if level == 1 and not space.is_bounded():
                raise Undecided(
                    f"There is no cap, and under {model} the rule can go on past {looks[high]:,} trials. "
                    "Nothing shows that N has a greatest value."
                )
        if high == len(looks) - 1:
            raise Undecided(f"The quantile lies past {looks[-1]:,} trials, which is the limit.")
        low, high = high, min(2 * high + 1, len(looks) - 1)
    return looks[bisect_left(looks, True, low, high, key=reached)]
