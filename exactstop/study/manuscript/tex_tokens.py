"""The tokens of a LaTeX manuscript that TeX would typeset, through the files that it includes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerError
from pylatexenc.macrospec import LatexContextDb

from exactstop.errors import InputError
from exactstop.files import Place, Source
from exactstop.study.manuscript.marks import Contents

_SPECIAL = re.compile(r"[\\%{}&\[\]]")
_VERBATIM = {
    "verbatim",
    "Verbatim",
    "BVerbatim",
    "LVerbatim",
    "lstlisting",
    "minted",
    "comment",
    "filecontents",
    "Sinput",
    "Soutput",
}
_DELIMITED = re.compile(r"\*?(?:\[[^\]]*\])?(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|([^{\s]).*?\1)")
_INLINE_VERBATIM = {"verb": 1, "Verb": 1, "lstinline": 1, "mintinline": 2, "url": 1, "href": 1, "path": 1}
_NOT_CONDITIONALS = {"iff", "ifthenelse", "ifdef", "ifundef", "ifbool", "iftoggle", "ifstrequal", "ifblank"}
_FILE_NAME = re.compile(r"\s*\{([^{}]*)\}|[ \t]+([^\s{}%\\]+)")
_INCLUDES = {"input", "include", "subfile", "import", "subimport"}


class Token(NamedTuple):
    kind: str
    """macro, begin_environment, end_environment, comment, text, or one of { } & [ ]."""
    name: str
    place: Place


def tokens(contents: Contents, main: Path) -> list[Token]:
    found: list[Token] = []
    _read(contents, found, main, None, [main.parent])
    return found


def _read(contents: Contents, found: list[Token], path: Path, at: Place | None, folders: list[Path]) -> None:
    with contents.reading(path, at) as source:
        lexer = _Lexer(source)
        for token in lexer:
            if token.kind == "macro" and token.name in _INCLUDES:
                names = [lexer.file_name() for _ in range(1 + token.name.endswith("import"))]
                if not lexer.line_is_ignored():
                    folder = [path.parent / names[0], *folders] if len(names) > 1 else [*folders, path.parent]
                    _read(contents, found, _located(names[-1], folder, token.place), token.place, folder)
            elif token[:2] in (("macro", "endinput"), ("end_environment", "document")):
                return
            else:
                found.append(token)


def _located(name: str, folders: list[Path], place: Place) -> Path:
    if "\\" in name or "#" in name:
        raise InputError(
            f"{place}: the name of this file is made by a macro, so it cannot be followed. "
            "If it holds no claims, end the line with % exact-ignore."
        )
    candidates = [
        folder / (name.strip().strip('"') + suffix) for folder in folders for suffix in (".tex", "")
    ]
    if (path := next((path for path in candidates if path.is_file()), None)) is None:
        raise InputError(
            f"{place}: cannot find the file {name.strip()!r} in the folder '{folders[0]}'. "
            "If it belongs to TeX itself, end the line with % exact-ignore."
        )
    return path


class _Lexer:
    def __init__(self, source: Source) -> None:
        self.source, self.text, self.position = source, source.text, 0
        self._walker = LatexWalker(
            re.sub(r"\r(?!\n)", "\n", self.text), latex_context=LatexContextDb(), tolerant_parsing=True
        )
        self._state = self._walker.make_parsing_state()

    def __iter__(self) -> Iterator[Token]:
        previous = ["", ""]
        while token := self._next():
            if token.kind == "begin_environment" and token.name.rstrip("*") in _VERBATIM:
                self._skip_to(re.compile(rf"\\end\s*\{{{re.escape(token.name)}\}}"), token)
            elif (
                token.kind == "macro" and token.name in _INLINE_VERBATIM and not {"def", "let"} & {*previous}
            ):
                for _ in range(_INLINE_VERBATIM[token.name]):
                    delimited = _DELIMITED.match(self.text, self.position)
                    self.position = delimited.end() if delimited else self.position
            elif token[:2] == ("macro", "iffalse") and "let" not in previous:
                self._skip_branch(token)
            else:
                yield token
            previous = [previous[1], token.name if token.kind == "macro" else ""]

    def _next(self) -> Token | None:
        start = self.position
        special = _SPECIAL.search(self.text, start)
        stop = special.start() if special else len(self.text)
        if self.text[start:stop].strip():
            self.position = stop
            return Token("text", "", self.source.at(start, stop))
        if not special:
            return None
        if special[0] not in "\\%":
            self.position = stop + 1
            return Token(special[0], "", self.source.at(stop, stop + 1))
        try:
            token = self._walker.get_token(stop, parsing_state=self._state)
        except (LatexWalkerError, IndexError):
            return None
        self.position = stop + max(1, token.len - len(token.post_space or ""))
        kind = (
            token.tok if token.tok in ("macro", "begin_environment", "end_environment", "comment") else "text"
        )
        return Token(kind, str(token.arg), self.source.at(stop, self.position))

    def _skip_to(self, end: re.Pattern[str], opening: Token) -> None:
        if not (found := end.search(self.text, self.position)):
            raise InputError(f"{opening.place}: this {opening.name} environment never ends.")
        self.position = found.end()

    def _skip_branch(self, opening: Token) -> None:
        depth = 1
        while depth:
            if not (token := self._next()):
                raise InputError(f"{opening.place}: this \\iffalse has no \\fi.")
            if token.kind == "macro":
                depth += token.name.startswith("if") and token.name not in _NOT_CONDITIONALS
                depth -= token.name == "fi" or (token.name == "else" and depth == 1)

    def file_name(self) -> str:
        found = _FILE_NAME.match(self.text, self.position)
        if not found:
            return "\\"
        self.position = found.end()
        return found[1] if found[1] is not None else found[2]

    def line_is_ignored(self) -> bool:
        return bool(re.compile(r"[^\n%]*%\s*exact-ignore").match(self.text, self.position))
