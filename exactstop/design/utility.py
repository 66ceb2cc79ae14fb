"""The expected utility of running a design."""

from collections.abc import Mapping
from dataclasses import fields

from exactstop.design import sample_size
from exactstop.design.decisions import Decisions
from exactstop.errors import InputError, suggestion
from exactstop.formula.evaluate import Scope
from exactstop.formula.tree import Name
from exactstop.model.tests import Bayes, bayes
from exactstop.numbers.arithmetic import Scalar, add, multiply, subtract
from exactstop.numbers.exact import is_symbolic

STAKES = tuple(field.name for field in fields(Bayes))


def read(stakes: Mapping[str, object], scope: Scope) -> Bayes:
    for key in stakes:
        if key not in STAKES:
            raise InputError(f"Unknown argument {key!r}.{suggestion(key, STAKES)}")
    return bayes(**{key: scope.value(value) for key, value in stakes.items()})


def require_decision(decisions: Decisions, quantity: str) -> None:
    if decisions.can_end_undecided():
        raise decisions.experiment.rule.error(
            f"an outcome can be left undecided, so {quantity} is ambiguous. Ask for 1 - power, which counts "
            "those outcomes as misses, or p_accept(alternative), which does not; or add a test."
        )


def expected(decisions: Decisions, stakes: Bayes, cost: Scalar) -> Scalar:
    require_decision(decisions, "expected_utility")
    experiment, total = decisions.experiment, 0
    for name, prior, if_accepted, if_rejected in (
        ("null", stakes.prior_null, stakes.u_a1, stakes.u_r1),
        ("alternative", 1 - stakes.prior_null, stakes.u_a2, stakes.u_r2),
    ):
        model = experiment.named(name)
        experiment.require_stop(model, "the expected utility")
        rejects = experiment.mean(decisions.averaged(Name("rejected")), model)
        worth = add(multiply(if_accepted, subtract(1, rejects)), multiply(if_rejected, rejects))
        if is_symbolic(cost) or cost != 0:
            worth = subtract(worth, multiply(cost, sample_size.mean(experiment, model)))
        total = add(total, multiply(prior, worth))
    return total


def information_lost(decisions: Decisions, stakes: Bayes) -> Scalar:
    experiment = decisions.experiment
    if experiment.rule.cap is None:
        raise experiment.rule.error("there is no cap, and so no full experiment to compare with.")
    full = Decisions(experiment.fixed(experiment.rule.cap), stakes)
    return subtract(expected(full, stakes, 0), expected(decisions, stakes, 0))
