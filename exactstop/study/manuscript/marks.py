"""What a reader finds in a manuscript, whatever its format, and the comments that direct it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from exactstop import files
from exactstop.errors import InputError, TooLarge, located, suggestion
from exactstop.files import Place, Source
from exactstop.study.claims import Cell

DIRECTIVES = ("exact-study", "exact-table", "exact-ignore")
_DEEPEST_INCLUDE = 50
_MOST_INCLUDES = 10_000
_RELATION_BEFORE = re.compile(
    r"(?:[<>≤≥]=?|\\[lg]eq?|&[lg]t;|\b(?:than|below|above|under|over|least|most|exceeds?))(?:[\s~$]|\\[,;( ])*$"
)
_PERCENT_AFTER = re.compile(r"(?:[ ~$\u00a0\u2009\u202f]|\\[,;) ]|&nbsp;)*(\\?%|\}\{\\percent|per ?cent\b)")


@dataclass(frozen=True)
class Mark:
    """One figure with its formula. `around` covers both."""

    binding: Place
    figure: Place
    around: Place
    percent_sign: str

    @property
    def follows_a_relation(self) -> bool:
        start = self.around.start
        return bool(_RELATION_BEFORE.search(self.around.source.text[max(0, start - 40) : start]))

    @property
    def precedes_percent(self) -> bool:
        found = _PERCENT_AFTER.match(self.around.source.text, self.around.end)
        return found is not None and (found[1] != "%" or self.percent_sign == "%")


@dataclass(frozen=True)
class BoundTable:
    place: Place
    settings: str
    rows: list[list[Cell]]
    headings: int
    """How many of the rows the format itself marks as headings."""


@dataclass
class Contents:
    """Gathered in reading order, through included files."""

    found: list[Mark | BoundTable] = field(default_factory=list)
    study: tuple[Path, Place] | None = None
    sources: dict[Path, Source] = field(default_factory=dict)
    _open: list[Path] = field(default_factory=list)
    _includes: int = 0

    def name_study(self, name: str, place: Place) -> None:
        path = place.source.path.parent / name.strip().strip("\"'")
        if self.study and self.study[0].resolve() != path.resolve():
            raise InputError(f"{place}: a second study is named. The first is at {self.study[1]}.")
        self.study = path, place

    @contextmanager
    def reading(self, path: Path, included_at: Place | None = None) -> Iterator[Source]:
        key, self._includes = path.resolve(), self._includes + 1
        if key in self._open:
            cycle = [self.sources[step].path.name for step in self._open[self._open.index(key) :]]
            raise InputError(
                f"{included_at}: the files include one another in a cycle: {' -> '.join([*cycle, path.name])}."
            )
        if len(self._open) > _DEEPEST_INCLUDE or self._includes > _MOST_INCLUDES:
            raise TooLarge(
                f"{included_at}: the limit is {_MOST_INCLUDES:,} included files, {_DEEPEST_INCLUDE} deep."
            )
        if key not in self.sources:
            with located(included_at) if included_at else nullcontext():
                self.sources[key] = files.read(path)
        self._open.append(key)
        yield self.sources[key]
        self._open.pop()


def directive(comment: str, place: Place) -> tuple[str, str] | None:
    """The name and the rest of a comment such as "exact-study: trial.toml"."""
    found = re.fullmatch(r"\s*(exact-\w+)\s*(?::(.*))?", comment.rstrip(), re.DOTALL | re.IGNORECASE)
    if not found:
        return None
    name = found[1].lower()
    if name not in DIRECTIVES:
        raise InputError(f"{place}: {found[1]!r} is not a directive.{suggestion(name, DIRECTIVES)}")
    return name, found[2] or ""


def trimmed(source: Source, start: int, end: int) -> Place:
    text = source.text[start:end]
    start += len(text) - len(text.lstrip())
    return source.at(start, start + len(text.strip()))


def no_table(place: Place) -> InputError:
    return InputError(f"{place}: no table follows this exact-table comment.")
