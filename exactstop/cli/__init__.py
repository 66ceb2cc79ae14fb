"""The command line. Exit 0: everything holds. Exit 1: something does not, or is undecided. Exit 2: bad input."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext

from exactstop import __version__, progress
from exactstop.cli import checking, choosing, designs, plotting, proving
from exactstop.errors import ExactstopError, InputError
from exactstop.render import terminal


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="exactstop",
        description="Exact error rates, checked algebra and audited figures for stopping rules.",
    )
    top.add_argument("--version", action="version", version=f"exactstop {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (checking, proving, designs, plotting, choosing):
        group.register(commands)
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if arguments is None else arguments
    # A formula may start with a minus sign, which argparse would take for an option.
    options = parser().parse_args([" " + word if _is_negated(word) else word for word in words])
    try:
        with progress.listening(terminal.ProgressBars()) if sys.stderr.isatty() else nullcontext():
            holds = options.run(options)
        sys.stdout.flush()
    except ExactstopError as error:
        terminal.show(str(error).split("\n"), sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except RecursionError:
        terminal.show(["The input is nested too deeply."], sys.stderr)
        return 2
    except KeyboardInterrupt:
        terminal.show(["Interrupted."], sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0 if holds else 1


def _is_negated(word: str) -> bool:
    return word.startswith("-") and not word.startswith("--") and word not in ("-", "-h")
