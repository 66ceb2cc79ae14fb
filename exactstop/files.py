"""Read input files with their places, and write output files whole or not at all."""

import os
import re
import shutil
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from exactstop import limits
from exactstop.errors import InputError, TooLarge

BOM = "\ufeff"


@dataclass(frozen=True, eq=False)
class Source:
    """A file as it was read. Line endings are kept, so that it can be written back byte for byte."""

    path: Path
    text: str
    bom: str = ""

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.text))]

    def at(self, start: int, end: int | None = None) -> "Place":
        return Place(self, start, start if end is None else end)


@dataclass(frozen=True)
class Place:
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


def read(path: str | os.PathLike[str]) -> Source:
    file = Path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise TooLarge(
                f"{file}: the file is larger than {limits.FILE_BYTES >> 20} MB, which is the limit."
            )
        text = data.decode()
    except OSError as error:
        raise InputError(f"{file}: cannot read the file: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{file}:{line}: the file is not UTF-8 text. Save it with that encoding.") from None
    return Source(file, text.removeprefix(BOM), BOM if text.startswith(BOM) else "")


def write(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file in one step. A symbolic link is followed, and the file keeps its permissions."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).is_char_device() or Path(path).is_fifo():
            Path(path).write_bytes(data)
            return
        target = Path(path).resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".exactstop-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot write the file: {error.strerror}.") from None
