r"""Find \exact{formula}{figure} and bound tables among the tokens of a LaTeX manuscript."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from exactstop.errors import InputError
from exactstop.files import Place
from exactstop.numbers.typography import SIUNITX_MACROS, siunitx_changes
from exactstop.study.claims import Cell
from exactstop.study.manuscript import tex_tables
from exactstop.study.manuscript.marks import BoundTable, Contents, Mark, directive, no_table, trimmed
from exactstop.study.manuscript.tex_tables import Tokens
from exactstop.study.manuscript.tex_tokens import Token, tokens

_DEFINERS = re.compile(
    r"(?:(?:re)?new|provide)(?:command|robustcmd)|[egx]?def|let|DeclareRobustCommand|\w+DocumentCommand"
)
_USES_SIUNITX = re.compile(rf"\\(?:{'|'.join(SIUNITX_MACROS)})(?![a-zA-Z])")


@dataclass(frozen=True)
class _Group:
    """What is in force inside a pair of braces or an environment."""

    changes: frozenset[str] = frozenset()
    """The siunitx options that make the printed digits differ from the typed ones."""
    in_siunitx: bool = False


def read_latex(path: Path) -> Contents:
    contents = Contents()
    _Reader(contents, Tokens(tokens(contents, path))).run()
    return contents


class _Reader:
    def __init__(self, contents: Contents, stream: Tokens) -> None:
        self.contents, self.stream = contents, stream
        self.groups = [_Group()]
        self.pending: tuple[Place, str] | None = None
        self.next_group: _Group | None = None

    def run(self) -> None:
        for index, token in enumerate(self.stream.all):
            match token.kind:
                case "comment":
                    self.comment(index, token)
                case "macro":
                    self.macro(index, token)
                case "{":
                    self.groups.append(self.next_group or self.groups[-1])
                    self.next_group = None
                case "begin_environment":
                    self.groups.append(self.groups[-1])
                    if token.name in tex_tables.ENVIRONMENTS:
                        self.table(index)
                case "}" | "end_environment" if len(self.groups) > 1:
                    self.groups.pop()
        if self.pending:
            raise no_table(self.pending[0])

    def comment(self, index: int, token: Token) -> None:
        match directive(token.name.lstrip("%"), token.place):
            case ("exact-study", name):
                self.contents.name_study(name, token.place)
            case ("exact-table", settings):
                if self.pending:
                    raise no_table(self.pending[0])
                while (following := self.stream.at(index := index + 1)) and following.kind == "comment":
                    if settings.count("[") <= settings.count("]") and settings.rstrip()[-1:] not in ("", ","):
                        break
                    settings += " " + following.name.lstrip("%")
                self.pending = token.place, settings

    def macro(self, index: int, token: Token) -> None:
        group = self.groups[-1]
        if token.name == "exact" and not self.is_being_defined(index):
            self.claim(index, token)
        elif token.name == "sisetup" and (options := self.stream.group(index + 1)):
            self.groups[-1] = replace(group, changes=siunitx_changes(options[0].text, group.changes))
        elif token.name in ("usepackage", "RequirePackage", *SIUNITX_MACROS):
            options = self.stream.group(index + 1, "[")
            after = options[1] if options else index + 1
            changed = siunitx_changes(options[0].text if options else "", group.changes)
            if token.name in SIUNITX_MACROS:
                self.next_group = _Group(changed, in_siunitx=True)
            elif (package := self.stream.group(after)) and "siunitx" in package[0].text:
                self.groups[-1] = replace(group, changes=changed)

    def is_being_defined(self, index: int) -> bool:
        before = self.stream.all[max(0, index - 3) : index]
        macros = [token.name for token in before if token.kind != "{" and token.place.text.strip() != "*"]
        return bool(macros and _DEFINERS.fullmatch(macros[-1]))

    def claim(self, index: int, token: Token) -> None:
        first = self.stream.group(index + 1)
        second = first and self.stream.group(first[1])
        if not (first and second):
            raise InputError(
                f"{token.place}: \\exact takes a formula and a figure, as in \\exact{{d.alpha}}{{0.05}}."
            )
        if re.search(r"(?<!\\)#[0-9]", first[0].text + second[0].text):
            raise InputError(
                f"{token.place}: this \\exact is inside a macro with arguments, which cannot be checked."
            )
        binding, figure = (trimmed(part.source, part.start, part.end) for part in (first[0], second[0]))
        self.refuse_changed_digits(figure, self.groups[-1])
        around = token.place.source.at(token.place.start, second[0].end + 1)
        self.contents.found.append(Mark(binding, figure, around, r"\%"))

    def refuse_changed_digits(self, figure: Place, group: _Group) -> None:
        if group.in_siunitx or _USES_SIUNITX.search(figure.text):
            own = re.search(r"\[[^\]]*\]", figure.text)
            if changes := siunitx_changes(own[0] if own else "", group.changes):
                raise InputError(
                    f"{figure}: siunitx has {', '.join(sorted(changes))} set here, so the digits in the source are "
                    "not those that are printed. Type the figure as it should appear, and set round-mode=none for it."
                )

    def table(self, index: int) -> None:
        specification, rows, headings = tex_tables.read_table(self.stream, index, bound=bool(self.pending))
        if re.search(r"(?<![\\a-zA-Z])[a-zA-Z|\s]*S", re.sub(r"\\[a-zA-Z]+", "", specification)):
            changes = self.groups[-1].changes
            for options in re.findall(r"S\s*(\[[^\]]*\])", specification):
                changes |= siunitx_changes(options, self.groups[-1].changes)
            self.groups[-1] = _Group(changes, in_siunitx=True)
        if self.pending:
            for cell in _with_digits(rows[headings:]):
                self.refuse_changed_digits(cell.place, self.groups[-1])
            self.contents.found.append(BoundTable(*self.pending, rows, headings))
            self.pending = None


def _with_digits(rows: list[list[Cell]]) -> Iterator[Cell]:
    return (cell for row in rows for cell in row if re.search("[0-9]", cell.text))
