"""Groups among LaTeX tokens, and the rows and cells of a tabular."""

from __future__ import annotations

import re

from exactstop.errors import InputError
from exactstop.files import Place
from exactstop.study.claims import Cell
from exactstop.study.manuscript.marks import directive, trimmed
from exactstop.study.manuscript.tex_tokens import Token

# How many braced arguments each takes, of which the last describes the columns.
ENVIRONMENTS = {
    **dict.fromkeys(("tabular", "longtable", "array", "supertabular", "xtabular", "tblr", "NiceTabular"), 1),
    **dict.fromkeys(("tabular*", "tabularx", "tabulary", "xltabular"), 2),
}
_FURNITURE = {
    **dict.fromkeys(
        ("hline", "toprule", "midrule", "bottomrule", "addlinespace", "hdashline", "centering"), 0
    ),
    **dict.fromkeys(
        ("endhead", "endfirsthead", "endfoot", "endlastfoot", "pagebreak", "nopagebreak", "newpage"), 0
    ),
    **dict.fromkeys(
        ("cline", "cmidrule", "rowcolor", "cellcolor", "noalign", "caption", "label", "hhline", "color"), 1
    ),
    **dict.fromkeys(("phantom", "hphantom", "hspace"), 1),
    "specialrule": 3,
}


class Tokens:
    def __init__(self, every: list[Token]) -> None:
        self.all = every
        self._closer: dict[int, int] = {}
        opened: dict[str, list[int]] = {"}": [], "]": [], "end_environment": []}
        openers = {"{": "}", "[": "]", "begin_environment": "end_environment"}
        for index, token in enumerate(every):
            if token.kind.endswith("environment") and token.name not in ENVIRONMENTS:
                continue
            if token.kind in openers:
                opened[openers[token.kind]].append(index)
            elif opened.get(token.kind):
                self._closer[opened[token.kind].pop()] = index

    def at(self, index: int) -> Token | None:
        return self.all[index] if index < len(self.all) else None

    def closer(self, index: int) -> int | None:
        return self._closer.get(index)

    def group(self, index: int, opener: str = "{") -> tuple[Place, int] | None:
        """The inside of the group that starts at `index`, comments aside, and the index after it."""
        while (token := self.at(index)) and token.kind == "comment":
            index += 1
        end = self.closer(index)
        if (
            not token
            or token.kind != opener
            or end is None
            or self.all[end].place.source is not token.place.source
        ):
            return None
        return token.place.source.at(token.place.end, self.all[end].place.start), end + 1

    def past(self, index: int, arguments: int) -> int:
        """Past a macro's star, its options, and that many braced arguments."""
        while token := self.at(index):
            is_option = token.kind == "text" and re.fullmatch(r"\s*(\*|\([lr]*\))\s*", token.place.text)
            group = self.group(index, "[") or (self.group(index) if arguments else None)
            if not (is_option or group):
                break
            arguments -= token.kind == "{"
            index = group[1] if group else index + 1
            if token.kind == "{" and not arguments:
                break
        return index


def read_table(stream: Tokens, begin: int, bound: bool) -> tuple[str, list[list[Cell]], int]:
    """The description of the columns; and if the table is `bound`, its rows and how many are above its \\midrule."""
    opening, end = stream.all[begin], stream.closer(begin)
    index = stream.past(begin + 1, ENVIRONMENTS[opening.name])
    specification = opening.place.source.text[opening.place.end : stream.all[index - 1].place.end]
    if not bound:
        return specification, [], 0
    if end is None:
        raise InputError(f"{opening.place}: this {opening.name} never ends.")
    rows: list[list[Cell]] = [[]]
    start, headings, ignored = index, 0, set()
    while index <= end:
        token = stream.all[index]
        if token.kind == "&":
            rows[-1] += _cells(stream, start, index)
            start = index + 1
        elif index == end or token[:2] in (("macro", "\\"), ("macro", "tabularnewline")):
            rows[-1] += _cells(stream, start, index)
            rows.append([])
            start = stream.past(index + 1, 0)
        elif token[:2] == ("macro", "midrule") and not headings:
            headings = len(rows) - 1
        elif token.kind == "comment" and directive(token.name, token.place) == ("exact-ignore", ""):
            ignored.add(len(rows) - 1 - (index == start and not rows[-1]))
        nested = stream.closer(index) if token.kind in ("{", "begin_environment") else None
        index = max(start, (nested or index) + 1)
    kept = [row if number not in ignored else [] for number, row in enumerate(rows)]
    return specification, kept, headings


def _cells(stream: Tokens, start: int, stop: int) -> list[Cell]:
    """One cell, or several if it spans columns. Rules and colours before it are no part of it."""
    while start < stop and ((token := stream.all[start]).kind == "comment" or token.name in _FURNITURE):
        start = stream.past(start + 1, _FURNITURE[token.name]) if token.kind == "macro" else start + 1
    while start < stop and stream.all[stop - 1].kind == "comment":
        stop -= 1
    if start >= stop:
        return [Cell("", stream.all[stop].place)]
    first, last = stream.all[start], stream.all[stop - 1]
    if first.kind == "macro" and first.name in ("multicolumn", "multirow"):
        count, inner = (
            stream.group(stream.past(start + 1, 0) if first.name == "multirow" else start + 1),
            stream.past(start + 1, 2),
        )
        if count and (body := stream.group(inner)) and body[1] == stop:
            cells = _cells(stream, inner + 1, stop - 1)
            width = (
                int(count[0].text)
                if first.name == "multicolumn" and re.fullmatch(r"\s*[0-9]{1,3}\s*", count[0].text)
                else 1
            )
            return [*cells, *[Cell("", first.place)] * (width - 1)]
    if any(token[:2] == ("macro", "exact") for token in stream.all[start:stop]):
        return [Cell("", first.place)]
    if first.place.source is not last.place.source:
        raise InputError(f"{first.place}: this cell runs on into another file.")
    place = trimmed(first.place.source, first.place.start, last.place.end)
    return [Cell(place.text, place)]
