"""A claim: a figure that stands somewhere, and the formula for what it should be."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from exactstop.errors import InputError, excerpt, located
from exactstop.files import Place
from exactstop.formula import tree
from exactstop.formula.evaluate import Scope, prepare
from exactstop.formula.tree import Node
from exactstop.numbers.figure import Figure, Numeral, Word
from exactstop.numbers.typography import is_blank, read_figure


@dataclass(frozen=True, eq=False)
class Claim:
    place: Place | None
    """Where the figure stands."""
    where: str
    value: str
    formula: Node
    figure: Figure
    scope: Scope
    erratum: Figure | None = None
    simulated: int | None = None
    row: Sequence[Claim] = field(default=(), repr=False)
    """The claims of its table row, itself included."""
    decimal_mark: str | None = None
    may_be_a_bound: bool = False
    """Whether words or a sign just before the figure may make it one side of an inequality."""

    def reread(self, text: str) -> Figure:
        """What `text` would assert in the figure's place."""
        figure = read_figure(text, self.decimal_mark)
        return (
            figure.in_percent()
            if isinstance(figure, Numeral) and getattr(self.figure, "percent", False)
            else figure
        )


@dataclass(frozen=True)
class Cell:
    text: str
    place: Place
    erratum: str | None = None


@dataclass(frozen=True)
class Reader:
    """Makes claims in the terms of one study."""

    scope: Scope
    decimal_mark: str | None = None
    hint: str = ""
    """What to add when a formula has a name that is not known."""

    def formula(self, text: str, place: Place, inputs: Sequence[str] = ()) -> Node:
        with located(place):
            node = self.scope.read(text, inputs)
            if self.hint and (unknown := tree.names(node) - set(inputs)):
                raise InputError(f"Unknown name {min(unknown)!r}.{self.hint}")
            prepare(node, self.scope, inputs)
        return node

    def figure(self, text: str, place: Place) -> Figure:
        with located(place):
            if (
                re.search(r"[\t\n\f\b\r][a-z]{2,}[{0-9 ]", text)
                and "\\" in place.text
                and "\n" not in place.text
            ):
                raise InputError("TOML has read a backslash in this figure as an escape. Use single quotes.")
            return read_figure(text, self.decimal_mark)

    def claim(
        self,
        cell: Cell,
        value: str,
        formula: Node,
        where: str = "",
        simulated: int | None = None,
        row: Sequence[Claim] = (),
    ) -> Claim:
        figure = self.figure(cell.text, cell.place)
        erratum = None if cell.erratum is None else self.figure(cell.erratum, cell.place)
        return Claim(
            cell.place, where, value, formula, figure, self.scope, erratum, simulated, row, self.decimal_mark
        )


class Binding:
    """Formulas for the columns of a table: first the inputs that name a row, then the values."""

    def __init__(
        self,
        reader: Reader,
        place: Place,
        inputs: Sequence[str],
        values: Sequence[str],
        where: str = "",
        simulated: int | None = None,
    ) -> None:
        self.reader, self.place, self.inputs, self.values = reader, place, inputs, values
        self.where, self.simulated, self.width = where, simulated, len(inputs) + len(values)
        if len(set(inputs)) < len(inputs):
            raise InputError(f"{place}: two inputs have the same name.")
        self.formulas = [None if is_blank(text) else reader.formula(text, place, inputs) for text in values]
        if not any(self.formulas):
            raise InputError(f"{place}: the table has no values to check.")

    def claims(self, rows: Sequence[Sequence[Cell]]) -> list[Claim]:
        """An empty input is the one above it, as under a merged cell."""
        claims: list[Claim] = []
        above: Sequence[Cell] = ()
        for row in rows:
            inherited = [own if own.text else upper for own, upper in zip(row, above, strict=False)]
            cells = [*inherited, *row[len(inherited) :]]
            claims += self._row(cells)
            above = cells[: len(self.inputs)]
        if not claims:
            raise InputError(f"{self.place}: the table has no figures to check.")
        return claims

    def _row(self, cells: Sequence[Cell]) -> list[Claim]:
        if len(cells) != self.width:
            raise InputError(
                f"{cells[0].place if cells else self.place}: this row has {len(cells)} cells, but the table "
                f"has {len(self.inputs)} inputs and {len(self.values)} values."
            )
        named = dict(zip(self.inputs, cells, strict=False))
        where = ", ".join([*filter(None, [self.where]), *(f"{k}={cell.text}" for k, cell in named.items())])
        row: list[Claim] = []
        for cell, text, formula in zip(cells[len(named) :], self.values, self.formulas, strict=True):
            if formula and not _claims_nothing(cell, formula):
                given = {name: self._input(name, named[name]) for name in tree.names(formula) & named.keys()}
                bound = tree.substitute(formula, given)
                row.append(self.reader.claim(cell, text, bound, where, self.simulated, row))
        return row

    def _input(self, name: str, cell: Cell) -> Node:
        """A figure, a sequence of tosses, or a formula such as the name of a design."""
        if is_blank(cell.text):
            raise InputError(f"{cell.place}: the input {name} is empty in this row.")
        if re.fullmatch("[HT]+", cell.text) and cell.text not in self.reader.scope.values:
            return tree.Constant(cell.text)
        try:
            figure = self.reader.figure(cell.text, cell.place)
        except InputError:
            if not re.search(r"[a-zA-Z(+*^]", cell.text):
                raise
            return self.reader.formula(cell.text, cell.place)
        if isinstance(figure, Word):
            return self.reader.formula(cell.text, cell.place)
        if figure.relation != "=":
            raise InputError(f"{cell.place}: the input {name} is {excerpt(cell.text)!r}, not one number.")
        return tree.Number(figure.value)

    def starts_data(self, texts: Sequence[str]) -> bool:
        """Whether a row holds a number, as no title or heading does."""
        return any(self._numbers(texts))

    def _numbers(self, texts: Sequence[str]) -> Iterator[bool]:
        for text in texts:
            try:
                yield not isinstance(read_figure(text, self.reader.decimal_mark or "."), Word)
            except InputError:
                yield False


def _claims_nothing(cell: Cell, formula: Node) -> bool:
    """A dash is an empty cell, except under `boundary`, where it says that there is no bound."""
    is_bound = isinstance(formula, tree.Call) and getattr(formula.function, "name", "") == "boundary"
    return not cell.text.strip() or (is_blank(cell.text) and not is_bound)
