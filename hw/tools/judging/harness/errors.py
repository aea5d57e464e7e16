"""Says whose line an error is on, and whether it can be held against the student."""

import os
import re
import traceback
from pathlib import Path
from traceback import FrameSummary

from hw.tools.classwork import COURSE_FILES
from hw.tools.judging.harness.missingLibraries import InertModule

OUR_FOLDER = str(Path(__file__).parent)
LEAST_RECURSION = 50  # of the student's frames, for the recursion to be theirs
ANNOTATED = r"def .*(\w: *\w|->)"
SIGNS_OF_PYTHON_3 = r"//|print *\(|\btkinter\b|cmu_112|\bf[\"']"
# For each pattern in an error's type and message: why it may not be the student's fault.
EXCUSES = {
    r"(?i)^Refused|^TclError: .*(permission denied|not permitted)": "It was refused something.",
    r"^(ModuleNotFound|Import)Error|InertModule": "It needs a module that isn't here.",
    r"^(Syntax|Tab|Indentation)Error": "A file that it needs isn't Python 3.",
    r"^EOFError": "It waits for typing on the console.",
    r"^MemoryError|can't start new thread": "It went over the limit on memory.",
    r"^TclError: (couldn't (open|recognize)|error reading)": (
        "It needs a picture that couldn't be opened here."
    ),
    r"^TclError: .*(display|destroyed|invalid command name)": ("Its window was gone."),
    r"(?i)^TclError: .*(\"system|bad attribute|keysym|cursor spec|theme)": (
        "It uses something that Tk only has on another system."
    ),
    r"name '(xrange|raw_input|unicode|basestring|long|reduce|cmp)' is not"
    r"|'range' (object does not|and 'range')|'range' object has no"
    r"|concatenate list \(not \"range|'list' and 'range'|'range' and 'list'": (
        "It looks like Python 2."
    ),
    r"^AttributeError: module '(time|os|sys|ctypes|string|signal|collections"
    r"|inspect|PIL[.\w]*)' has no|name 'Image(Tk)?' is not": (
        "It needs another version or system of Python, or of a library."
    ),
    r"has no attribute '(batched|sumprod|cbrt|exp2|fma|binomialvariate|Placeholder|UTC|StrEnum"
    r"|copy_replace|busy\w*|add_note)'|module 'copy' has no|argument '(from_coords|zoom|subsample)'"
    r"|replace\(\) takes no keyword": "It needs a newer Python.",
    r"^ModelViewError": "This version of the framework objects, though an older one may not.",
}


def isFramework(file: str) -> bool:
    """Whether a file is one that calls a program's handlers: the course's, or Python's."""
    isPythons = re.search(r"(tkinter[/\\]__init__|[/\\]threading)\.py$", file)
    return bool(isPythons or COURSE_FILES.fullmatch(os.path.basename(file)))


def isStudentFile(file: str, home: str) -> bool:
    return file.startswith(home) and not isFramework(file)


def listFrames(error: BaseException, home: str) -> list[FrameSummary]:
    """List the student's lines that led to an error, outermost first.

    `home` is the folder of their files, or just one file.
    """
    return [
        FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name, lookup_line=False)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if isStudentFile(frame.f_code.co_filename, home)
    ]


def namePlace(frames: list[FrameSummary]) -> str:
    """Name the innermost of some of the student's lines, or return "" if there are none."""
    if not frames:
        return ""
    return (
        f"{os.path.basename(frames[-1].filename)}, line {frames[-1].lineno}, in {frames[-1].name}"
    )


def findExcuse(error: Exception, source: str, home: str) -> str:
    """Say why an error might not happen on the student's own computer, or return ""."""
    words = f"{type(error).__name__}: {error}"
    for signs, excuse in EXCUSES.items():
        if re.search(signs, words):
            return excuse
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    file = files[-1]
    if isinstance(error, RecursionError):  # it may run out of room in anyone's code
        if len(listFrames(error, home)) >= LEAST_RECURSION:
            return ""
    if isinstance(error, NameError) and InertModule.wasStarImported:
        return "It may need a name from a library that isn't here."
    frames = listFrames(error, home)
    if isinstance(error, NameError) and frames and re.match(ANNOTATED, frames[-1].line or ""):
        return "It may need a newer Python, which doesn't evaluate annotations."
    if isinstance(error, OSError):
        return "It needs a file, or something else, that isn't here."
    if file.startswith(OUR_FOLDER) and not words.startswith("TclError"):
        return "The error is within the checking tool's stand-ins for Tk and time."
    if re.search("integer.*float|float.*integer", words):
        # Python 2 divided whole numbers with /, and random took floats until 3.12.
        if not re.search(SIGNS_OF_PYTHON_3, source) or os.path.basename(file) == "random.py":
            return "It looks like an older Python."
    return ""
