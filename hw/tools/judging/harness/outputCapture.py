"""Captures what a program prints, and the errors that escape from it.

Most frameworks catch a handler's error, and print it. At that moment the error
itself is at hand, so nothing here goes by the words on the console.
"""

import io
import logging
import os
import re
import sys
import tkinter
from collections.abc import Callable
from pathlib import Path
from traceback import FrameSummary

from hw.tools.judging.harness.errors import (
    findExcuse,
    isFramework,
    isStudentFile,
    listFrames,
    namePlace,
)
from hw.tools.judging.verdicts import Crashed, Excused

MOST_CHARACTERS = 200  # of a printout, or of an error's message


class Console(io.TextIOWrapper):
    """Takes the place of sys.stdout or sys.stderr, and hands whatever is written to a function."""

    def __init__(self, onWrite: Callable[[str], None]) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")
        self.onWrite = onWrite

    def write(self, text: str) -> int:
        self.onWrite(text)
        return len(text)


def findPrinter() -> FrameSummary:
    """Find the line that is printing, by looking past this module and pprint."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") in (__name__, "pprint"):
        frame = frame.f_back
    code = frame.f_code
    return FrameSummary(code.co_filename, frame.f_lineno, code.co_name, lookup_line=False)


class OutputCapture(logging.Handler):
    """Takes over the console and Tk's error reports, for the rest of this process."""

    def __init__(self, home: Path, source: str) -> None:
        """`home` is the folder of the student's files, and `source` is their program's text."""
        super().__init__()
        self.home = str(home)
        self.source = source
        self.printed = ""  # by the student's own code
        self.printedAt = ""  # the line that began that
        self.error: Crashed | Excused | None = None  # the first since this was cleared
        self.hasCaughtOwnError = False  # the student's code caught one, and printed its traceback
        sys.stdout = Console(self.noteOutput)
        sys.stderr = Console(self.noteAnyError)
        logging.getLogger("eventBasedAnimation").addHandler(self)
        setattr(tkinter.Misc, "_report_exception", lambda _: self.noteError())  # noqa: B010

    def emit(self, record: logging.LogRecord) -> None:
        """Take our framework's report of an error. It knows the line even with no traceback."""
        if isinstance(self.error, Crashed) and self.error.place == "":
            self.error = Crashed(": ".join(record.getMessage().split("\n")[:2]))

    def noteOutput(self, text: str) -> None:
        self.noteAnyError(text)
        printer = findPrinter()
        if isStudentFile(printer.filename, self.home):
            if not self.printed:
                self.printedAt = namePlace([printer])
            self.printed = (self.printed + text).lstrip()[:MOST_CHARACTERS]

    def noteAnyError(self, text: str) -> None:
        """If this text is printed while an error is being handled, note that error."""
        _, error, trace = sys.exc_info()
        if error is None or trace is None:
            return
        catcher = trace.tb_frame.f_code.co_filename
        if not isFramework(catcher):
            if text.startswith("Traceback"):
                self.hasCaughtOwnError = True
            return
        isMissingExtra = isinstance(error, ImportError) and not self.findPlace(error)
        if not isMissingExtra:  # a framework may only be saying that it lacks a library
            self.noteError()

    def findPlace(self, error: BaseException) -> str:
        return namePlace(listFrames(error, self.home))

    def describeError(self, error: BaseException) -> str:
        """Write an error in one line: the student's line that it came from, and its message."""
        message = f"{type(error).__name__}: {error}".split("\n")[0]
        message = re.sub(re.escape(self.home) + r"[/\\]", "", message)[:MOST_CHARACTERS]
        place = self.findPlace(error)
        return f"{place}: {message}" if place else message

    def noteError(self) -> None:
        """Note the error that is being handled, unless there is one already."""
        error = sys.exc_info()[1]
        if self.error is not None or not isinstance(error, Exception):
            return
        if excuse := findExcuse(error, self.source, self.home):
            self.error = Excused(f"{excuse} {self.describeError(error)}")
        else:
            self.error = Crashed(self.describeError(error), self.findPlace(error))
