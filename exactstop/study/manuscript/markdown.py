"""Find figure<!-- exact: formula --> and bound pipe tables in Markdown or Quarto."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from exactstop.errors import InputError
from exactstop.files import Place, Source
from exactstop.numbers.figure import Figure, Word
from exactstop.numbers.typography import read_figure
from exactstop.study.claims import Cell
from exactstop.study.manuscript.marks import BoundTable, Contents, Mark, directive, no_table, trimmed

_OPENING = re.compile(
    r"(?<!\\)<!--(?=\s*exact(?:\s*:|-\w))|(?<=[0-9%*$])<!--(?=\s*exact\b)|\{\{<(?=\s*include\s)",
    re.IGNORECASE,
)
_TAG = "\ue000"
_TAGGED = re.compile(rf"{_TAG}([0-9]+){_TAG}")
_HTML = re.compile(
    r"<!--.*?(?:-->|\Z)|<(pre|code|script|style|textarea)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE
)
_CONTAINERS = re.compile(r"(?:\s*(?:>|[-+*](?=\s)|[0-9]{1,9}[.)](?=\s)|#+(?=\s)))*")
_FOREIGN_TAG = re.compile(r"-->|<(?!/?(?:b|i|em|strong|u|sup)>)/?[a-zA-Z][^<>]*>")
_BOUNDARY = re.compile(
    r"^|(?<=[\s(\[|:;])|(?<==)(?!>)|(?<=[0-9%][-–—])|(?<![-=<])(?=[<>≤≥≈])|(?=\\[a-z]|&[lg]t;)"
)
_LONGEST_FIGURE = 80


def read_markdown(path: Path) -> Contents:
    contents = Contents()
    _read(contents, path, None, path.parent)
    return contents


def _read(contents: Contents, path: Path, at: Place | None, root: Path) -> None:
    with contents.reading(path, at) as source:
        pending: tuple[Place, str] | None = None
        for item in _items(source):
            if not isinstance(item, re.Match):
                if pending:
                    contents.found.append(BoundTable(*pending, [_row(source, line) for line in item], 1))
                pending = None
                continue
            place = source.at(item.start())
            closer = "-->" if item[0] == "<!--" else ">}}"
            end = source.text.index(closer, item.end())
            inside = trimmed(source, item.end(), end)
            if closer == ">}}":
                name = inside.text.removeprefix("include").strip().strip("\"'")
                _read(contents, root / name.lstrip("/"), place, root)
                continue
            match directive(inside.text, place):
                case ("exact-study", name):
                    contents.name_study(name, place)
                case ("exact-table", settings):
                    if pending:
                        raise no_table(pending[0])
                    pending = place, settings
                case None if not re.match(r"exact\s*:", inside.text, re.IGNORECASE):
                    raise InputError(f"{place}: put a colon after {re.split('[ =]', inside.text)[0]!r}.")
                case None:
                    figure = _figure_before(source, item.start())
                    binding = trimmed(source, source.text.index(":", item.end()) + 1, end)
                    contents.found.append(
                        Mark(binding, figure, source.at(figure.start, end + len(closer)), "%")
                    )
        if pending:
            raise no_table(pending[0])


def _items(source: Source) -> Iterator[re.Match[str] | list[int]]:
    """In order: the openings of comments and includes that are not code, and each table as its line numbers.

    The parser gives no columns, so each opening is numbered before the text goes in.
    """
    text = source.text.replace(_TAG, " ")
    openings = list(_OPENING.finditer(text))
    numbers = iter(range(len(openings)))
    tagged = _OPENING.sub(lambda opening: f"{opening[0]}{_TAG}{next(numbers)}{_TAG}", text)
    tokens = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable("reference").parse(tagged)
    unseen = set(range(len(openings)))
    for index, token in enumerate(tokens):
        if token.type == "table_open":
            yield list(_table_lines(tokens, index))
        for number, live in _tags(token):
            unseen.discard(number)
            closer = "-->" if openings[number][0] == "<!--" else ">}}"
            if live is None or (live and source.text.find(closer, openings[number].end()) < 0):
                raise InputError(
                    f"{source.at(openings[number].start())}: this is never closed with {closer}."
                )
            if live:
                yield openings[number]
    if unseen:
        raise InputError(
            f"{source.at(openings[min(unseen)].start())}: Markdown drops this comment. It may be in a link's "
            "address, in a cell past the table's last column, or nested too deeply."
        )


def _tags(token: Token) -> Iterator[tuple[int, bool | None]]:
    """Each number in a token, and whether it is live (True), quoted (False), or a comment left open (None)."""
    in_code = False
    for part in token.children or [token]:
        if part.children:
            yield from _tags(part)
            continue
        if part.type == "html_inline" and (code := re.match(r"<(/?)code\b", part.content, re.IGNORECASE)):
            in_code = not code[1]
        is_html = part.type in ("html_inline", "html_block")
        starts = {span.start() + 4 for span in _HTML.finditer(part.content)} if is_html else set()
        for found in _TAGGED.finditer(part.content + part.info):
            is_include = part.content[: found.start()][-3:] == "{{<" if part.type == "text" else False
            is_open = part.type == "text" and not is_include and not in_code
            yield int(found[1]), None if is_open else not in_code and (is_include or found.start() in starts)


def _table_lines(tokens: Sequence[Token], index: int) -> Iterator[int]:
    while (token := tokens[index]).type != "table_close":
        if token.type == "tr_open" and token.map:
            yield token.map[0]
        index += 1


def _row(source: Source, line: int) -> list[Cell]:
    start, end = (
        source.line_starts[i] if i < len(source.line_starts) else len(source.text) for i in (line, line + 1)
    )
    text = source.text[start:end].rstrip()
    if re.search(r"<!--\s*exact-ignore", text):
        return []
    quoted = re.match(r"(?:\s*>(?=[\s>]*\|))*\s*\|?", text)
    assert quoted
    edges = [
        quoted.end() - 1,
        *(bar.start() for bar in re.compile(r"(?<!\\)\|").finditer(text, quoted.end())),
    ]
    edges += [] if edges[-1] == len(text) - 1 else [len(text)]
    places = [trimmed(source, start + left + 1, start + right) for left, right in pairwise(edges)]
    return [Cell("" if _OPENING.search(place.text) else place.text, place) for place in places]


def _figure_before(source: Source, end: int) -> Place:
    """The shortest text before a comment that says all that the longest readable one says."""
    end = end - len(spaces[0]) if (spaces := re.search(r"\s+$", source.text[max(0, end - 20) : end])) else end
    line = source.line_starts[source.at(end).line - 1]
    markers = _CONTAINERS.match(source.text, line, min(end, line + 200))
    start = max(markers.end() if markers else line, end - _LONGEST_FIGURE)
    start = max(
        [start, *(tag.end() for tag in _FOREIGN_TAG.finditer(source.text, max(line, start - 200), end))]
    )
    window = source.text[start:end]
    offsets = sorted(
        {found.start() for found in _BOUNDARY.finditer(window) if window[found.start() :][:1].strip()}
    )
    readings = [(offset, figure) for offset in offsets if (figure := _reading(source, start + offset, end))]
    if not readings:
        return trimmed(source, start + max([0, *(gap.end() for gap in re.finditer(r"\s", window))]), end)
    place = source.at(
        start + max(offset for offset, figure in readings if _says(figure) == _says(readings[0][1])), end
    )
    if re.search("[0-9] [0-9]", place.text):
        raise InputError(
            f"{place}: {place.text!r} may be one figure or two. Join its digits with a thin space, or part them with a word."
        )
    return place


def _reading(source: Source, start: int, end: int) -> Figure | None:
    text = source.text[start:end]
    try:
        figure = read_figure(text, ".")
    except InputError:
        return None
    # In "0.5 < 0.663" the sign compares two figures, and in "a - 0.5" the dash is no minus.
    compares = (
        re.search(r"(?:[0-9]%?|-->)[\s$*]*$", source.text[max(0, start - 10) : start])
        and getattr(figure, "relation", "=") != "="
    )
    return None if compares or re.match(r"[-–+]+\s", text) else figure


def _says(figure: Figure) -> tuple[object, ...]:
    return (
        (figure.meaning,)
        if isinstance(figure, Word)
        else (figure.relation, figure.value, getattr(figure, "unit", None))
    )
