"""What a design does at each state of a look, as runs of k that share one label."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from exactstop import progress
from exactstop.design import Design
from exactstop.design.boundaries import edges
from exactstop.errors import InputError, TooLarge
from exactstop.model.hypotheses import Counts, Urn
from exactstop.model.rule import Ending
from exactstop.plots.canvas import BLUE, GREEN, GREY, ORANGE, PURPLE, VERMILION

GO_ON, NO_VALUE = "go on", "no value"
LOOK = {
    "reject": (VERMILION, "^"),
    "accept": (BLUE, "s"),
    "undecided": (PURPLE, "D"),
    "by lot": (ORANGE, "P"),
    "stop": (GREEN, "h"),
    GO_ON: (GREY, "o"),
}
"""The colour and the marker of each label that is drawn."""
MOST_LOOKS = 600
_CHUNK = 200


class Run(NamedTuple):
    label: str
    low: int
    high: int


def label_at(design: Design, n: int, counts: Counts) -> str:
    """What happens at a state of a look, which need not be reachable."""
    try:
        ending = design.experiment.space().referee.ending(n, counts)
        if ending in (Ending.OPEN, Ending.VOID):
            return GO_ON if ending is Ending.OPEN else NO_VALUE
        return design.decisions.at(n, counts, ending) if design.decides else "stop"
    except TooLarge:
        raise
    except InputError:
        # `validate` has shown that no run gets here.
        return NO_VALUE


def validate(design: Design, last: int) -> None:
    """Raise if the rule contradicts itself or has no value at a reachable state."""
    design.experiment.space().through(last)
    if design.test:
        # Placing the test's cut may fail, and that must not pass for a state with no value.
        design.decisions.rejected  # noqa: B018


def drawn_looks(design: Design, last: int) -> list[int]:
    """Every look, or an even spread that keeps those at which a sparse list sets a bound."""
    rule = design.experiment.rule
    looks = rule.looks_until(last)
    if len(looks) <= MOST_LOOKS:
        return list(looks)
    chosen = {looks[place * (len(looks) - 2) // (MOST_LOOKS - 2)] for place in range(MOST_LOOKS - 1)}
    special = (n for listed in rule.listed if len(listed) <= MOST_LOOKS for n in listed if n <= last)
    return sorted({*chosen, *special, looks[-1]})


def runs_by_look(design: Design, looks: Sequence[int]) -> dict[int, list[Run]]:
    """The label changes only at an edge of a rule or of the test, so one state speaks for each run."""
    found: dict[int, list[Run]] = {}
    with progress.task("Tracing the boundary", len(looks)) as report:
        for start in range(0, len(looks), _CHUNK):
            for n, cuts in _cuts(design, looks[start : start + _CHUNK]).items():
                runs = found[n] = []
                for low, after in pairwise(cuts):
                    label = label_at(design, n, ((low + after - 1) // 2,))
                    first = runs.pop().low if runs and runs[-1].label == label else low
                    runs.append(Run(label, first, after - 1))
                report(len(found))
    return found


def _cuts(design: Design, looks: Sequence[int]) -> dict[int, list[int]]:
    """The first k of each run at each look, and n + 1."""
    experiment = design.experiment
    cuts = {n: {0, n + 1} for n in looks}
    asked = [edges(experiment, None, key, looks) for key in ("reject", "accept", "stop")]
    asked += [design.edges(key, looks) for key in ("reject", "accept") if design.test]
    for by_look in asked:
        for n, edge in by_look.items():
            cuts[n].update(k for low, high in edge.between for k in (low, high + 1))
            cuts[n].update((edge.at_least or 0, 0 if edge.at_most is None else edge.at_most + 1))
    for model in experiment.hypotheses.values():
        for n in () if model.allows_everything else looks:
            cuts[n].update(
                (model.successes + 1, n - model.size + model.successes) if isinstance(model, Urn) else (1, n)
            )
    return {n: sorted(k for k in found if 0 <= k <= n + 1) for n, found in cuts.items()}
