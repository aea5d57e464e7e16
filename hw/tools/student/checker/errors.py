"""Describes an error that escaped from a student's code, using only the student's own lines."""

import io
import sys
import traceback
from contextlib import redirect_stderr
from pathlib import Path
from typing import NamedTuple

from hw.tools.student.checker.loading import EndlessLoop


class Frame(NamedTuple):
    """A line of the student's file that was running."""

    function: str
    line: int
    code: str


def listFrames(error: BaseException, path: Path) -> list[Frame]:
    """List the student's lines that led to an error, outermost first."""
    return [
        Frame(frame.name, frame.lineno or 0, frame.line or "")
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == str(path)
    ]


def nameError(error: BaseException) -> str:
    """Give an error's type and message as Python prints them, with any "Did you mean"."""
    if isinstance(error, NameError | AttributeError):
        # Before Python 3.12, only the interpreter's own hook adds the suggestion.
        with redirect_stderr(io.StringIO()) as printed:
            sys.__excepthook__(type(error), error, error.__traceback__)
        return printed.getvalue().splitlines()[-1]
    return traceback.format_exception_only(error)[-1].strip()


def describeError(error: BaseException, path: Path) -> str:
    """Say what went wrong, and on which of the student's lines."""
    if isinstance(error, EndlessLoop):
        return "a loop that never ends"
    frames = listFrames(error, path)
    if not frames:
        return nameError(error)
    last = frames[-1]
    return f"{nameError(error)}\nat line {last.line}, in {last.function}: {last.code}"
