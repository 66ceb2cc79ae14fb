"""The tables of a design."""

from exactstop.design import Design
from exactstop.engine.outcomes import Outcome
from exactstop.errors import TooLarge, Undefined
from exactstop.model.hypotheses import BINARY
from exactstop.model.likelihood import likelihood, lr
from exactstop.model.rule import Ending
from exactstop.numbers.arithmetic import multiply
from exactstop.render.table import Cell, Table, number_cell

_MOST_ROWS = 100_000
_SUBSCRIPTS = {"null": "1", "alternative": "2"}


def outcome_table(
    design: Design, digits: int | None = None, title: str | None = None, until: int | None = None
) -> Table:
    """Each outcome with its count of sequences, their likelihoods, the ratio and the decision.

    Values are fractions, or decimals with `digits` significant digits. `until` leaves out longer outcomes.
    """
    experiment, outcomes = design.experiment, design.outcomes(until)
    if len(outcomes) > _MOST_ROWS:
        raise TooLarge(f"The table would have more than {_MOST_ROWS:,} rows, which is the limit.")
    names = ("successes", "failures") if experiment.sampling == BINARY else ("n", *experiment.sampling.names)
    headings = [*map(Cell, names), Cell("sequences")]
    for i in (_SUBSCRIPTS[name] for name in experiment.hypotheses):
        headings.append(Cell(f"Pr(x|H{i})", rf"\Pr(x \mid H_{i})"))
    if len(experiment.hypotheses) == 2:
        headings.append(Cell("H1/H2", r"\frac{\Pr(x \mid H_1)}{\Pr(x \mid H_2)}"))
    decides = bool(experiment.rule.reject or design.test)
    headings += [Cell("decision")] * decides
    ordered = sorted(outcomes, key=lambda outcome: (outcome.n, [-count for count in outcome.counts]))
    rows = [
        _row(design, outcome, digits, decides) for outcome in ordered if outcome.ending is not Ending.VOID
    ]
    return Table(
        design.name if title is None else title, headings, rows, _rates(design, digits) if decides else ()
    )


def _row(design: Design, outcome: Outcome, digits: int | None, decides: bool) -> list[Cell]:
    sampling, models = design.experiment.sampling, design.experiment.hypotheses.values()
    n, counts = outcome[:2]
    state = sampling.state(n, counts)
    tallies = (counts[0], n - counts[0]) if sampling == BINARY else (n, *counts)
    numbers: list[object] = [*tallies, int(outcome.paths)]
    numbers += [multiply(outcome.weight, likelihood(model, **state)) for model in models]
    try:
        numbers += [lr(*models, **state)] if len(models) == 2 else []
    except Undefined:
        numbers.append("-")
    decision = [Cell(design.decisions.at(n, counts, outcome.ending))] if decides else []
    return [number_cell(value, digits) for value in numbers] + decision


def _rates(design: Design, digits: int | None) -> list[tuple[Cell, Cell]]:
    known, rates = design.experiment.hypotheses, []
    if "null" in known:
        rates.append((Cell("alpha", r"\alpha"), design.enclosed.alpha))
    if "alternative" in known and design.decisions.can_end_undecided():
        rates.append((Cell("power"), design.enclosed.power))
    elif "alternative" in known:
        rates.append((Cell("beta", r"\beta"), design.enclosed.beta))
    return [(name, number_cell(value, digits)) for name, value in rates]
