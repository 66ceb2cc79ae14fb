"""Options and output that several commands share."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from exactstop import files, limits
from exactstop.errors import InputError
from exactstop.files import Source
from exactstop.render import terminal

if TYPE_CHECKING:
    from exactstop.render.table import Table

    Commands = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = Any

Options = argparse.Namespace


def command(
    commands: Commands, name: str, run: Callable[[Options], bool], json: bool = False
) -> argparse.ArgumentParser:
    """Add a command whose help is the docstring of `run`, which returns whether everything holds."""
    added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    added.set_defaults(run=run)
    if json:
        added.add_argument("--json", action="store_true", help="print one JSON object")
    return added


def digit_count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= limits.DIGITS):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {limits.DIGITS}")
    return int(text)


def table_options(added: argparse.ArgumentParser, digits: int = 4) -> None:
    added.add_argument("--format", choices=("terminal", "latex", "markdown", "csv"), help="default: by --out")
    numbers = added.add_mutually_exclusive_group()
    numbers.add_argument(
        "--digits", type=digit_count, default=digits, help=f"significant digits (default {digits})"
    )
    numbers.add_argument(
        "--fractions", dest="digits", action="store_const", const=None, help="exact fractions"
    )
    added.add_argument("--out", type=Path, metavar="FILE")


def terminal_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def show_table(table: Table, options: Options, inputs: Iterable[Source]) -> None:
    suffix = options.out.suffix.lower() if options.out else ""
    form = options.format or {".tex": "latex", ".md": "markdown", ".csv": "csv"}.get(suffix, "terminal")
    text = (
        table.terminal(None if options.out else terminal_width())
        if form == "terminal"
        else getattr(table, form)()
    )
    deliver(text, options.out, inputs)


def deliver(content: str, out: Path | None, inputs: Iterable[Source]) -> None:
    if out is None:
        sys.stdout.write(content)
    else:
        save({out: content}, inputs)


def save(contents: Mapping[Path, str | bytes], inputs: Iterable[Source]) -> None:
    read = {source.path.resolve() for source in inputs}
    for path in contents:
        if path.resolve() in read:
            raise InputError(f"{path}: this is one of the inputs, and would be overwritten.")
    for path, content in contents.items():
        files.write(path, content)


def answer(options: Options, data: object, lines: Iterable[str]) -> None:
    if options.json:
        print(json.dumps(data, indent=2))
    else:
        terminal.show(lines)
