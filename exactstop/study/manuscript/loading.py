"""From what a reader found in a manuscript to claims, in the terms of the manuscript's study."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from exactstop.errors import InputError, located
from exactstop.formula import tree
from exactstop.formula.tree import Node
from exactstop.numbers.figure import Numeral
from exactstop.study.claims import Binding, Cell, Claim, Reader
from exactstop.study.manuscript.marks import BoundTable, Contents, Mark
from exactstop.study.rows import data_rows
from exactstop.study.schema import BoundTableEntry, MarkEntry, read_settings
from exactstop.study.study import Study

LATEX = (".tex", ".ltx")
MARKDOWN = (".md", ".markdown", ".qmd", ".rmd")


def load_manuscript(path: Path, given: Path | None, load: Callable[[Path], Study]) -> Study:
    """The study's designs with the manuscript's claims. A study that is `given` replaces one that is named."""
    contents = _contents(path)
    if given:
        study = load(given)
    elif contents.study:
        with located(contents.study[1]):
            study = load(contents.study[0])
    else:
        study = Study(
            reader=replace(Study().reader, hint=" To name a study, give --study or an exact-study comment.")
        )
    claims: dict[object, Claim] = {}
    for item in contents.found:
        for claim in (
            _table(study.reader, item) if isinstance(item, BoundTable) else [_claim(study.reader, item)]
        ):
            # A file that is included twice makes its claims once.
            claims.setdefault((claim.place, claim.value), claim)
    sources = (*contents.sources.values(), *study.sources)
    return replace(study, claims=tuple(claims.values()), statements=(), requests=(), sources=sources)


def _contents(path: Path) -> Contents:
    if path.suffix.lower() in LATEX:
        from exactstop.study.manuscript.tex import read_latex

        return read_latex(path)
    from exactstop.study.manuscript.markdown import read_markdown

    return read_markdown(path)


def _claim(reader: Reader, mark: Mark) -> Claim:
    text, _, settings = mark.binding.text.partition(";")
    # LaTeX drops the formula, so authors may escape its underscores or not.
    text = (
        " ".join(re.sub(r"\\(?=_)|(?<!\\)%.*", "", text).split())
        if mark.percent_sign != "%"
        else text.strip()
    )
    entry = read_settings(settings, MarkEntry, mark.binding)
    formula = reader.formula(text, mark.binding)
    cell = Cell(mark.figure.text, mark.figure, None if entry.erratum is None else str(entry.erratum))
    if not cell.text:
        raise InputError(f"{mark.binding}: there is no figure for this formula.")
    claim = reader.claim(cell, text, formula, str(entry.where), entry.simulated)
    if mark.precedes_percent and not _is_in_percent(formula):
        figure, erratum = (
            f.in_percent() if isinstance(f, Numeral) else f for f in (claim.figure, claim.erratum)
        )
        claim = replace(claim, figure=figure or claim.figure, erratum=erratum)
    return replace(claim, may_be_a_bound=mark.follows_a_relation)


def _is_in_percent(formula: Node) -> bool:
    match formula:
        case tree.Binary("*", left, right):
            return _is_in_percent(left) or _is_in_percent(right)
        case tree.Binary("/" | "+" | "-", left, _):
            return _is_in_percent(left)
    return isinstance(formula, tree.Number) and formula.value == 100


def _table(reader: Reader, table: BoundTable) -> list[Claim]:
    entry = read_settings(table.settings, BoundTableEntry, table.place)
    binding = Binding(reader, table.place, entry.inputs, entry.values, str(entry.where), entry.simulated)
    # A rule may also part two blocks of data, so a row above it that starts with a number or a design is no heading.
    rows = [
        [*row, *[Cell("", row[-1].place)] * (binding.width - len(row))]
        for index, row in enumerate(table.rows)
        if any(cell.text for cell in row)
        if index >= table.headings or _starts_like_data(row, binding) or _names_inputs(row, entry)
    ]
    return binding.claims(data_rows(rows, binding, entry.columns))


def _starts_like_data(row: list[Cell], binding: Binding) -> bool:
    names_a_design = bool(binding.inputs) and row[0].text in binding.reader.scope.values
    return names_a_design or binding.starts_data([row[0].text])


def _names_inputs(row: list[Cell], entry: BoundTableEntry) -> bool:
    names = {name.casefold() for name in (*entry.inputs, *(entry.columns or ()))}
    return bool(names) and names <= {cell.text.casefold() for cell in row}
