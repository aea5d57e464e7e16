"""Whose line an error is on, and whether it can be held against the student."""

import os
import re
import traceback
from collections.abc import Sequence
from pathlib import Path

from hw.tools.classwork import COURSE_FILES

OURS = str(Path(__file__).parent)
EXCUSES = {
    r"^(ModuleNotFound|Import)Error": "It needs a library that isn't here.",
    r"^(Syntax|Tab|Indentation)Error": "A file that it needs isn't Python 3.",
    r"^EOFError": "It waits for typing on the console.",
    r"^MemoryError|can't start new thread": "It went over our limit on memory.",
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
    r"^ModelViewError": ("The framework objects, and the student's version of it may not."),
}


def isFramework(file: str) -> bool:
    isPythons = re.search(r"(tkinter[/\\]__init__|[/\\]threading)\.py$", file)
    return bool(isPythons or COURSE_FILES.fullmatch(os.path.basename(file)))


def isTheirs(file: str, home: str) -> bool:
    return file.startswith(home) and not isFramework(file)


def namePlace(frames: Sequence[tuple[str, int, str]], home: str) -> str:
    """The innermost of the student's lines; "" if there is none."""
    places = [
        f"{os.path.basename(file)}, line {line}, in {function}"
        for file, line, function in frames
        if isTheirs(file, home)
    ]
    return places[-1] if places else ""


def findExcuse(error: Exception, source: str) -> str:
    """Why it might not happen on the student's own computer; or ""."""
    words = f"{type(error).__name__}: {error}"
    for signs, excuse in EXCUSES.items():
        if re.search(signs, words):
            return excuse
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    file = frame.f_code.co_filename
    if isinstance(error, OSError):
        return "It needs a file, or something else, that isn't here."
    if file.startswith(OURS) and not words.startswith("TclError"):
        return "The error is within the grader's stand-ins for Tk and time."
    isPython3 = re.search(r"//|print *\(|\btkinter\b|cmu_112|\bf[\"']", source)
    if re.search("integer.*float|float.*integer", words):
        if not isPython3 or os.path.basename(file) == "random.py":
            return "It looks like an older Python."
    return ""
