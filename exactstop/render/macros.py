"""A study's named values as a file of LaTeX macros."""

from fractions import Fraction

from exactstop.errors import InputError, located
from exactstop.formula.evaluate import evaluate
from exactstop.numbers import digits
from exactstop.numbers.enclosure import Enclosure
from exactstop.numbers.exact import fraction_text
from exactstop.numbers.figure import Figure, Numeral, Quotient
from exactstop.render.table import number_cell
from exactstop.render.tex import escape
from exactstop.study.study import Macro, Study
from exactstop.verdicts import values

_DIGITS = 3


def macro_file(study: Study) -> str:
    if not study.macros:
        raise InputError(f"{study.sources[0].path}: the study has no [macros].")
    lines = ["% Written by exactstop. Change the study, not this file."]
    for macro in study.macros:
        with located(macro.place):
            lines.append(f"\\newcommand{{\\{macro.name}}}{{{_body(macro, macro.like)}}}")
    return "\n".join(lines) + "\n"


def _body(macro: Macro, like: Figure | None) -> str:
    value = values.reportable(evaluate(macro.formula, macro.scope))
    if isinstance(like, Quotient) and values.is_real(value):
        if (exact := value.fraction() if isinstance(value, Enclosure) else Fraction(value)) is None:
            raise InputError("No exact fraction is known for this value.")
        return fraction_text(exact)
    if not (isinstance(like, Numeral) and values.is_real(value)):
        cell = number_cell(value, _DIGITS)
        return escape(cell.text) if cell.math is None else _in_any_mode(cell.math)
    units, exponent = like.to_print(value)
    text = digits.positional(units, -like.places).replace(".", "{,}" if "," in like.style.mark else ".")
    if not like.style.leading_zero and text.lstrip("-").startswith("0") and like.places:
        text = text.replace("0", "", 1)
    power = exponent + like.places + 2 * like.percent
    return _in_any_mode(text + (rf"\times 10^{{{power}}}" if like.style.times else "")) + r"\%" * like.percent


def _in_any_mode(math: str) -> str:
    return rf"\ensuremath{{{math}}}" if set(math) & set("-\\") else math
