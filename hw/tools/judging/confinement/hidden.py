"""Notes a program's use of the keyboard and the environment variables, which it doesn't get."""

import io
import os
import sys
from typing import Any

from hw.tools.judging.confinement.refusals import Refusals
from hw.tools.judging.confinement.workspace import NEEDED_VARIABLES

KEYBOARD = "read what is typed on the console"


def hideKeyboard(refusals: Refusals) -> None:
    """Give the program a console on which nothing is ever typed."""

    class NoKeyboard(io.RawIOBase):
        def readable(self) -> bool:
            return True

        def readinto(self, buffer: object) -> int:
            refusals.note(KEYBOARD)
            return 0

    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoKeyboard()), "utf-8")


def watchVariables(refusals: Refusals) -> None:
    """Note each variable that the student's own code reads, unless it has its true value."""
    environType: Any = type(os.environ)
    realGet = environType.__getitem__
    realIterate = environType.__iter__
    helpers = "os", "collections", "_collections_abc"

    def get(environ: object, name: Any) -> Any:
        isHidden = not NEEDED_VARIABLES.fullmatch(str(name)) and name != "PWD"
        if isHidden and refusals.isAskedByProgram(*helpers):
            refusals.note(f"see the environment variable {name!r}")
        return realGet(environ, name)

    def iterate(environ: object) -> Any:
        if refusals.isAskedByProgram(*helpers):
            refusals.note("see all the environment variables")
        return realIterate(environ)

    environType.__getitem__ = get
    environType.__iter__ = iterate
