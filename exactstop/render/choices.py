"""The results of comparing and searching for designs: as tables, as JSON, and as a study to paste."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from exactstop.design import Design
from exactstop.design.settings import as_typed
from exactstop.formula.evaluate import Value
from exactstop.numbers.digits import decimal_text
from exactstop.render.table import Cell, Table, number_cell
from exactstop.search import Standing


def rates(design: Design) -> dict[str, Value]:
    """The error rates and expected sizes that the design's hypotheses allow."""
    design = design.enclosed
    found = {"alpha": design.alpha}
    if "alternative" in design.experiment.hypotheses:
        found["power"] = design.power
    if len(design.experiment.rule.looks) > 1:
        found |= {"p_early": design.p_early(design.null), "expected_n": design.expected_n(design.null)}
    return found


def decimals(values: Mapping[str, Value], digits: int = 15) -> dict[str, str | None]:
    return {name: None if value is None else decimal_text(value, digits) for name, value in values.items()}


def settings_json(design: Design) -> dict[str, Any]:
    """The keys of the design, with whole numbers as integers and the rest as text."""
    return {
        key: json.loads(text)
        for key, text in as_typed(design.settings).items()
        if key not in ("null", "alternative")
    }


def rates_table(rows: Sequence[tuple[Mapping[str, object], Design]], notes: Sequence[str]) -> Table:
    """Each row has its own labels, then the design's rates."""
    filled = [{**labels, **rates(design)} for labels, design in rows]
    headings = [Cell(name) for name in filled[0]]
    return Table(
        "", headings, [[number_cell(value, 4) for value in row.values()] for row in filled], notes=notes
    )


def comparison_table(
    standings: Sequence[Standing], digits: int | None = 4, notes: Sequence[str] = ()
) -> Table:
    headings = [
        *(Cell("design"), Cell("alpha", r"\alpha"), Cell("beta", r"\beta")),
        *(Cell("mean n (H1)"), Cell("mean n (H2)"), Cell("utility"), Cell("dominated by")),
    ]
    rows = [
        [
            Cell(standing.name),
            *(
                number_cell("unknown" if value is None else value, digits)
                for value in scores(standing).values()
            ),
            Cell(", ".join(standing.dominated_by) or "-"),
        ]
        for standing in standings
    ]
    return Table("", headings, rows, notes=notes)


def scores(standing: Standing) -> dict[str, Value]:
    names = ("alpha", "beta", "expected_n_null", "expected_n_alternative", "expected_utility")
    return {name: getattr(standing, name) for name in names}
