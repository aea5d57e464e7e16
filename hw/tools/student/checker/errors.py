"""Describes an error that escaped from a student's code, using only the student's own lines."""

import io
import os
import sys
import traceback
from contextlib import redirect_stderr
from pathlib import Path

from hw.tools.judging.runtime import listFrames
from hw.tools.student.checker.loader import EndlessLoop

ENDLESS = "a loop that never ends"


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
        return ENDLESS
    frames = listFrames(error, str(path))
    words = nameError(error).replace(f"{path.parent}{os.sep}", "")  # that folder is only a copy
    if not frames:
        return words
    last = frames[-1]
    return f"{words}\nat line {last.lineno}, in {last.name}: {last.line}"
