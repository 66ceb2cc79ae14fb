"""What several plots ask of a design: how far to go, the same rule under another cap, and coordinates."""

from dataclasses import replace
from fractions import Fraction

from exactstop import limits
from exactstop.design import Design
from exactstop.design.experiment import Experiment
from exactstop.errors import InputError, TooLarge, Undecided
from exactstop.model.hypotheses import BINARY, Chance, Hypothesis, Urn
from exactstop.model.rule import StoppingRule
from exactstop.numbers.arithmetic import Scalar
from exactstop.numbers.digits import decimal_text
from exactstop.numbers.enclosure import intervals
from exactstop.numbers.exact import is_symbolic

_PRECISION, _NEGLIGIBLE = Fraction(1, 10**4), Fraction(1, 10**12)


def coordinate(value: Scalar) -> float:
    """Within one part in 10,000, or within 1e-12: finer than a pixel, and far quicker than all 17 digits."""
    if is_symbolic(value):
        raise InputError("A plot needs numbers, not symbols.")
    for low, high in intervals(value, 5):
        if high - low <= max(_PRECISION * abs(low), _NEGLIGIBLE):
            try:
                return float((low + high) / 2)
            except OverflowError:
                raise TooLarge("A value is too large to plot.") from None
    raise Undecided("A value could not be enclosed closely enough to plot it.")


def digits(value: Scalar, count: int = 3) -> str:
    """Digits that a plot prints are certain, which those of a `coordinate` need not be."""
    try:
        return decimal_text(value, count)
    except (Undecided, TooLarge):
        return f"about {round(coordinate(value), 12):.{count}g}"


def share(model: Hypothesis | None) -> float | None:
    """The chance that the first trial is a success, where trials are binary."""
    if isinstance(model, Urn):
        return model.successes / model.size
    return coordinate(model.p) if isinstance(model, Chance) else None


def check_until(rule: StoppingRule, until: int) -> int:
    if isinstance(until, bool) or not isinstance(until, int) or not 1 <= until <= limits.TRIALS:
        raise InputError(f"--until takes a whole number of trials from 1 to {limits.TRIALS:,}.")
    if until < rule.looks[0]:
        raise rule.error(
            f"the first look is after {rule.looks[0]:,} trials, so --until {until} shows nothing."
        )
    return until


def horizon(design: Design, until: int | None, usual: int) -> int:
    """The last n to show. With no cap and no `until` it is `usual`, or less where each state is visited."""
    rule = design.experiment.rule
    if until is not None:
        return min(check_until(rule, until), rule.looks[-1])
    if rule.capped:
        return rule.looks[-1]
    if design.experiment.sampling != BINARY:
        usual = 12
    return min(max(min(usual, 100) if rule.quit else usual, 2 * rule.looks[0]), limits.TRIALS)


def farthest_cap(design: Design) -> int:
    """Past its own cap, a rule means something only if it is the same after every trial."""
    rule = design.experiment.rule
    if "looks" in design.settings or rule.listed:
        return rule.looks[-1]
    urns = [model.size for model in design.experiment.hypotheses.values() if isinstance(model, Urn)]
    return min(urns, default=limits.TRIALS)


def with_cap(design: Design, cap: int) -> Experiment:
    """The same rule, ending at the last look up to `cap`, which is at most `farthest_cap`."""
    rule = design.experiment.rule
    if cap == rule.cap:
        return design.experiment
    looks = range(rule.looks[0], cap + 1) if cap > rule.looks[-1] else rule.looks_until(cap)
    return Experiment(replace(rule, looks=looks, capped=True), design.experiment.hypotheses)
