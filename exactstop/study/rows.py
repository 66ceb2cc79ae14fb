"""Tell a table's data from its titles, headings and notes, and put each row's cells in the binding's order."""

import re
from collections.abc import Sequence

from exactstop.errors import InputError, suggestion
from exactstop.study.claims import Binding, Cell

Row = list[Cell]


def data_rows(rows: Sequence[Row], binding: Binding, columns: Sequence[str] | None) -> list[Row]:
    """Each with the inputs and then the values. `columns` picks the values by heading. No row is empty."""
    if columns is not None and len(columns) != len(binding.values):
        raise InputError(f"{binding.place}: columns must give one heading for each of values.")
    names = [_fold(name) for name in (*binding.inputs, *(columns or ()))]
    named = next((i for i, row in enumerate(rows) if names and set(names) <= set(_headings(row))), None)
    if named is None and columns:
        headings = [cell.text for row in rows[:10] for cell in row]
        absent = next(
            (n for n in (*binding.inputs, *columns) if _fold(n) not in map(_fold, headings)), columns[0]
        )
        raise InputError(
            f"{binding.place}: no row of the table has the heading {absent!r}.{suggestion(absent, headings)}"
        )
    if named is None or (not columns and any(_is_data(binding, row) for row in rows[:named])):
        start = next((i for i, row in enumerate(rows) if _is_data(binding, row)), len(rows))
        if not binding.inputs:
            # With no input to show where the data start, only one full row of words is taken for headings.
            full = (
                i for i, row in enumerate(rows[:start]) if sum(bool(c.text) for c in row) >= binding.width > 1
            )
            start = min(start, next(full, start) + 1)
        header, order = _headings(rows[start - 1]) if start else [], list(range(binding.width))
    else:
        start, header = named + 1, _headings(rows[named])
        order = _order(header, names, binding)
    data = [row for row in rows[start:] if _headings(row) != header and not _is_remark(row, binding)]
    return [_arranged(row, order, picked=bool(columns)) for row in data]


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())


def _headings(row: Row) -> list[str]:
    return [_fold(cell.text) for cell in row]


def _is_data(binding: Binding, row: Row) -> bool:
    return not _is_remark(row, binding) and binding.starts_data([cell.text for cell in row])


def _is_remark(row: Row, binding: Binding) -> bool:
    """A title or a note: words in the first cell, and nothing in the others."""
    alone = binding.width > 1 and not any(cell.text for cell in row[1:])
    return (
        alone
        and bool(re.match(r"\W*[^\W\d]", row[0].text))
        and not re.search(r"[\t;|,][0-9.]+$", row[0].text)
    )


def _order(header: list[str], names: list[str], binding: Binding) -> list[int]:
    order = [header.index(name) for name in names]
    formulas = [_fold(value) for value in binding.values]
    if len(order) == binding.width:
        return order
    if set(formulas) <= set(header):
        return order + [header.index(formula) for formula in formulas]
    return order + [i for i in range(max(len(header), binding.width)) if i not in order][: len(formulas)]


def _arranged(row: Row, order: list[int], picked: bool) -> Row:
    extra = [cell for index, cell in enumerate(row) if index not in order and cell.text]
    if len(row) <= max(order) or (extra and not picked):
        hint = ' To pass over a column, put "-" in values.' if extra else ""
        raise InputError(
            f"{row[0].place}: this row has {len(row)} cells, but inputs and values name {len(order)}.{hint}"
        )
    return [row[index] for index in order]
