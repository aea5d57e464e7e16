"""Sees what a program prints, and the errors that escape from it.

Most frameworks catch a handler's error, and print it. At that moment the error
itself is at hand, so nothing here goes by the words on the console.
"""

import io
import logging
import os
import re
import sys
import tkinter
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hw.tools.grading.submission.errors import findExcuse, isFramework, isTheirs, namePlace
from hw.tools.grading.verdicts import Crashed, Excused

MOST_WORDS = 200  # characters


class Console(io.TextIOWrapper):
    def __init__(self, hear: Callable[[str], None]) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")
        self.hear = hear

    def write(self, text: str) -> int:
        self.hear(text)
        return len(text)


class OutputCapture(logging.Handler):
    def __init__(self, home: Path, source: str) -> None:
        """`home` is the folder of the student's files."""
        super().__init__()
        self.home, self.source = str(home), source
        self.printed = ""  # by the student's own code
        self.error: Crashed | Excused | None = None  # the first
        self.hasCaughtOwn = False  # and printed its traceback
        sys.stdout, sys.stderr = Console(self.hearOutput), Console(self.hear)
        logging.getLogger("eventBasedAnimation").addHandler(self)
        setattr(  # noqa: B010
            tkinter.Misc, "_report_exception", lambda _: self.noteError()
        )

    def emit(self, record: logging.LogRecord) -> None:
        """Our framework knows the line at fault even with no traceback."""
        if isinstance(self.error, Crashed) and self.error.place == "":
            words = ": ".join(record.getMessage().split("\n")[:2])
            self.error = Crashed(words)

    def hearOutput(self, text: str) -> None:
        self.hear(text)
        frame: Any = sys._getframe(2)
        while frame.f_back and frame.f_globals.get("__name__") == "pprint":
            frame = frame.f_back
        if isTheirs(frame.f_code.co_filename, self.home):
            self.printed = (self.printed + text).lstrip()[:MOST_WORDS]

    def hear(self, text: str) -> None:
        _, error, trace = sys.exc_info()
        if trace is None:
            return
        if not isFramework(trace.tb_frame.f_code.co_filename):
            self.hasCaughtOwn |= text.startswith("Traceback")
        elif self.findPlace(error) or not isinstance(error, ImportError):
            self.noteError()  # and not its notice of a library that it lacks

    def findPlace(self, error: Any) -> str:
        frames = [
            (frame.f_code.co_filename, line, frame.f_code.co_name)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        return namePlace(frames, self.home)

    def noteError(self) -> None:
        """Call this while an error is being handled."""
        error = sys.exc_info()[1]
        if self.error is None and isinstance(error, Exception):
            place = self.findPlace(error)
            words = f"{type(error).__name__}: {error}".split("\n")[0]
            words = re.sub(re.escape(self.home) + r"[/\\]", "", words)
            words = ": ".join(filter(None, [place, words[:MOST_WORDS]]))
            excuse = findExcuse(error, self.source)
            self.error = Excused(f"{excuse} {words}") if excuse else Crashed(words, place)
