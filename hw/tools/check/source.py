"""Reads a file as Python itself would, and parses it."""

import ast
import json
import re
import symtable
import sys
import warnings
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

MOST_BYTES = 2_000_000
SHALLOW_ANYWAY = 30_000  # characters: too few to nest deeply enough to crash
MOST_SIGNS = 150_000  # Python needs about 1 kB to parse each
SAVE_AGAIN = "Save it as UTF-8, with no `coding:` line"
TOO_DEEP = "the code is nested too deeply to check"
PYTHON_2 = re.compile(
    r"""\bprint\s+[^\s(=]|\bexec\s+["']|\bexcept\s+[\w.]+\s*,\s*\w+\s*:"""
    r"""|\braise\s+\w+\s*,|`.+`|<>|\b\d+L\b|\bur["']"""
)


class Unreadable(Exception):
    """The file can't be checked. `line` is 0 when no one line is at fault."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class TooMuch(Unreadable):
    """The file is past one of our limits. Python itself may well run it."""


def readText(path: Path, mostBytes: int = MOST_BYTES) -> str:
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("this is not an ordinary file")
        with path.open("rb") as file:
            raw = file.read(min(path.stat().st_size, mostBytes) + 1)
    except OSError as error:
        raise Unreadable(f"can't read it: {error.strerror}") from None
    if len(raw) > mostBytes:
        raise TooMuch(f"the file is over {mostBytes // 10**6} MB, which is too big to check")
    if b"\0" in raw:
        raise Unreadable(f"this is not a text file, or it is in UTF-16. {SAVE_AGAIN}")
    try:
        text = decode_source(raw)
    except (SyntaxError, UnicodeError, LookupError) as error:
        where = ""
        if isinstance(error, UnicodeDecodeError):
            where = f", on line {len(raw[: error.start + 1].splitlines())}"
        raise Unreadable(f"Python can't read its encoding{where}. {SAVE_AGAIN}") from None
    return readNotebook(text) if path.suffix.lower() == ".ipynb" else text


def readNotebook(text: str) -> str:
    """Return a notebook's code cells as one text, without IPython's own commands."""
    try:
        cells = [c for c in json.loads(text)["cells"] if c["cell_type"] == "code"]
        code = "\n".join("".join(cell["source"]) for cell in cells)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable("this notebook is damaged") from None
    return re.sub(r"(?m)^[%!]", "#", code)


def parse(text: str) -> ast.Module:
    """Parse source code, or raise Unreadable with a reason that a student can act on."""
    if sum(map(text.count, ",.([\n=+*")) > MOST_SIGNS:
        raise TooMuch("there is too much code in this file to check")
    old = re.search(r"(?m)^(from|import) +(Tkinter|tk[A-Z]\w+)\b", text)
    if old:
        line = text.count("\n", 0, old.start()) + 1
        raise Unreadable(f"this looks like Python 2, not Python 3: {old[2]}", line)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if sys.version_info < (3, 11) and len(text) > SHALLOW_ANYWAY:
                # There ast.parse crashes on deep code, but symtable raises.
                with suppress(SyntaxError):
                    symtable.symtable(text, "<check>", "exec")
            tree = ast.parse(text)
            compile(text, "<check>", "exec", dont_inherit=True)  # it refuses more
            return tree
    except (RecursionError, MemoryError):
        raise Unreadable(TOO_DEEP) from None
    except ValueError:
        raise Unreadable("the file has characters that Python refuses") from None
    except SyntaxError as error:
        line = error.lineno or 1
        if error.msg.startswith("too many"):
            raise Unreadable(TOO_DEEP, line) from None
        message = f"syntax error: {error.msg}"
        if PYTHON_2.search("".join(text.split("\n")[line - 1 : line])):
            message = f"this looks like Python 2, not Python 3: {error.msg}"
        raise Unreadable(message, line) from None
