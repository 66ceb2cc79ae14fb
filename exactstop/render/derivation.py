"""A theorem in LaTeX: its conditions, its statement, and the checked steps or the counterexample."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from exactstop.formula.latex import formula_latex, relation_latex
from exactstop.formula.tree import Node
from exactstop.proof.theorem import Theorem
from exactstop.proof.wording import Piece, Sentence, point_pieces
from exactstop.render.tex import escape

_INDENT_EM = 1.5
_MAX_DEPTH = 10
_SHORT_GIVEN = 26


def theorem_latex(theorem: Theorem) -> str:
    """A subsection that needs only amsmath and amssymb."""
    statement = theorem.statement
    title = theorem.name.replace("_", " ") or "theorem"
    place = f" ({theorem.where})" if theorem.where else ""
    blocks = [rf"\subsection*{{{escape(title[0].upper() + title[1:] + place)}: {theorem.status}}}"]
    if theorem.note:
        blocks.append(escape(theorem.note))
    if statement.givens:
        scope = ", at every outcome $x$ of a finite space" if statement.has_outcomes else ""
        blocks.append(_block(rf"\textbf{{Given}}{scope}:", _givens(theorem)))
    if statement.is_chain:
        blocks.append(_block(r"\textbf{Steps}:", _chain(theorem)))
    else:
        blocks.append(_block(r"\textbf{Claim}:", [_row("", _math(statement.lines[0].node))]))
    if argument := theorem.argument():
        blocks.append(_block(r"\textbf{Derivation}:", map(_sentence, argument)))
    closing = [_pieces(finding.pieces) for finding in theorem.findings()]
    if theorem and statement.givens and statement.variables and (witness := theorem.evidence.witness):
        values = _pieces(point_pieces(witness, statement.variables))
        closing.append(rf"{{\small The givens can hold together, for instance at {values}.}}")
    if closing:
        blocks.append(_block("", [_row("", line, 0) for line in closing]))
    return "\n\n".join(blocks) + "\n"


def _givens(theorem: Theorem) -> Iterator[str]:
    """Short givens are set three to a line."""
    numbered = enumerate(theorem.statement.givens, 1)
    for are_short, run in groupby(numbered, key=lambda pair: len(pair[1].text) <= _SHORT_GIVEN):
        rows = [(f"(G{place})", _math(given.node)) for place, given in run]
        if are_short:
            cells = [rf"\mbox{{{label}\hspace{{0.6em}}{formula}}}" for label, formula in rows]
            starts = range(0, len(rows), 3)
            rows = [(rows[i][0], r"\qquad ".join([rows[i][1], *cells[i + 1 : i + 3]])) for i in starts]
        yield from (_row(*row) for row in rows)


def _chain(theorem: Theorem) -> list[str]:
    first, *rest = theorem.statement.lines
    rows = [_row("", _math(first.node))]
    for goal, line in enumerate(rest):
        rows.append(_row(f"${relation_latex(line.relation)}$", _math(line.node)) + r"\nopagebreak")
        rows.append(_row("", rf"{{\small[{_pieces(theorem.link_reason(goal).pieces, inline=True)}]}}", 5))
    return rows


def _sentence(sentence: Sentence) -> str:
    label = f"({sentence.label})" if sentence.label else ""
    return _row(label, _pieces(sentence.pieces), 3 + _INDENT_EM * min(sentence.depth, _MAX_DEPTH))


def _pieces(pieces: Iterable[Piece], inline: bool = False) -> str:
    text = "".join(escape(piece) if isinstance(piece, str) else _math(piece, inline) for piece in pieces)
    return text.replace("$ = ", "$~=~")


def _math(node: Node, inline: bool = False) -> str:
    return "$" + ("" if inline else r"\displaystyle ") + formula_latex(node) + "$"


def _row(label: str, content: str, indent: float = 3) -> str:
    """A paragraph and not a display, so that TeX breaks a long formula by itself."""
    tag = rf"\llap{{{label}\hspace{{0.6em}}}}" if label else ""
    return rf"{{\leftskip={indent:g}em \noindent {tag}{content}\par}}"


def _block(heading: str, rows: Iterable[str]) -> str:
    opening = r"\begingroup\raggedright\lineskiplimit=3pt \lineskip=3pt"
    lines = [opening, rf"\noindent {heading}\par\nopagebreak" if heading else r"\smallskip", r"\parskip=3pt"]
    return "\n".join([*lines, *rows, r"\endgroup"])
