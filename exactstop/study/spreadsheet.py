"""The rows of a table in a CSV file, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress

from exactstop.errors import InputError, suggestion
from exactstop.files import Source
from exactstop.study.claims import Binding, Cell

Row = list[Cell]

_SEPARATORS = "\t;|,"


def csv_rows(source: Source, binding: Binding, columns: Sequence[str] | None) -> list[Row]:
    """The data rows, each with the inputs and then the values. `columns` picks the values by heading."""
    rows = _split(source, binding.width)
    names = [_fold(name) for name in (*binding.inputs, *(columns or ()))]
    named = next((i for i, row in enumerate(rows) if names and set(names) <= set(_headings(row))), None)
    if named is None and columns:
        headings = [cell.text for row in rows[:10] for cell in row]
        absent = next(
            (n for n in (*binding.inputs, *columns) if _fold(n) not in map(_fold, headings)), columns[0]
        )
        raise InputError(f"{source.path}:1: no row has the heading {absent!r}.{suggestion(absent, headings)}")
    if named is None or any(_is_data(binding, row) for row in rows[:named]):
        start = next((i for i, row in enumerate(rows) if _is_data(binding, row)), len(rows))
        # Under a heading, a row of words is a row of misprints and not more heading.
        wide = [i for i, row in enumerate(rows[:start]) if all(cell.text for cell in row[: binding.width])]
        wide = [i for i in wide if len(rows[i]) >= binding.width > 1]
        start = min(start, wide[0] + 1) if wide and not binding.inputs else start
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
        and not re.search(r"[\t;|,]\s*[0-9.]+$", row[0].text)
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
        raise InputError(
            f"{row[0].place}: this row has {len(row)} cells, but the table has {len(order)} columns. "
            'To pass over a column, put "-" in values.'
        )
    return [row[index] for index in order]


def _split(source: Source, width: int) -> list[Row]:
    """The rows that are not empty, under the separator that gives the most rows of the right width."""
    readings = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            stream = io.StringIO(source.text, newline="")
            readings.append(list(csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)))
    if not readings:
        raise InputError(f"{source.path}:1: this is not a CSV file, or a quote in it is never closed.")
    best = max(
        readings,
        key=lambda rows: (
            sum(len(row) >= width for row in rows),
            width > 1 and sum(map(len, rows)) > len(rows),
        ),
    )
    rows, cursor = [], 0
    for texts in best:
        row = []
        for text in map(str.strip, texts):
            typed = text if '"' not in text else text.partition('"')[0]
            start = source.text.index(typed, cursor)
            cursor = start + len(typed)
            for piece in text.split('"')[1:]:
                cursor = source.text.index(piece, cursor) + len(piece)
            row.append(Cell(text, source.at(start, cursor)))
        if any(cell.text for cell in row):
            rows.append(row)
    margin = min(
        (next(i for i, cell in enumerate(row) if cell.text) for row in rows if len(row) > 1), default=0
    )
    return [row[margin:] if len(row) > 1 else row for row in rows]
