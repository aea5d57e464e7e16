"""A student's program in which any function can be swapped for the answer's version."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

from hw.files import ANSWERS
from hw.tools.student.checker.loader import Monitor, compileStatements, makeNamespace
from hw.tools.student.progress import Progress

Function = Callable[..., Any]


@cache
def compileAnswer(file: str) -> list[CodeType]:
    path = ANSWERS / file
    return [code for _, code in compileStatements(path.read_text("utf-8"), path)]


def loadAnswer(file: str, monitor: Monitor, namespace: dict[str, Any]) -> None:
    """Load a fresh copy of an answer, with this dict as its globals."""
    namespace |= makeNamespace(ANSWERS / file, monitor)
    for code in compileAnswer(file):
        exec(code, namespace)


class SwappableProgram:
    """A student's file, with a switch in place of each of the starter's functions.

    A switch calls our version if its name is in `replaced`, and otherwise the student's. Our
    versions call the switches too, so replacing one function leaves all the others as they were.
    """

    def __init__(
        self, path: Path, text: str, namespace: dict[str, Any], progress: Progress
    ) -> None:
        """`namespace` has the globals of the student's file, which has been loaded."""
        self.path = path
        self.text = text
        self.namespace = namespace
        self.progress = progress
        self.monitor: Monitor = namespace["_monitor"]
        self.replaced = set(progress.unwritten)
        self.called: dict[str, None] = {}  # an ordered set: the switches that have been called
        # A second copy of the answer, which never calls the student's code, says what is right.
        self.answer = SimpleNamespace()
        loadAnswer(progress.tutorial.file, self.monitor, vars(self.answer))

        self.functions: dict[str, Any] = {}  # what the checks call
        loadAnswer(progress.tutorial.file, self.monitor, self.functions)
        for name in progress.written + progress.unwritten + progress.marked + progress.dependent:
            ours = self.functions[name]
            theirs = namespace.get(name, ours)
            if name == "makePiece" and inspect.getfullargspec(theirs).varargs:
                self.addOldMakePiece(ours, theirs)
            else:
                self.functions[name] = self.makeSwitch(name, ours, theirs, isForOurCode=True)
                namespace[name] = self.makeSwitch(name, ours, theirs, isForOurCode=False)

    def listKnownFields(self) -> list[str]:
        """List the fields of data that the answer uses."""
        text = (ANSWERS / self.progress.tutorial.file).read_text("utf-8")
        return re.findall(r"\bdata\.(\w+)", text)

    def makeSwitch(
        self, name: str, ours: Function, theirs: Function, isForOurCode: bool
    ) -> Function:
        """Make the switch that our code calls, or the one that the student's code calls.

        A student may rename a function's parameters or add optional ones. So when one side calls
        the other's version, the arguments are passed by position.
        """
        ourCount = len(inspect.signature(ours).parameters)
        callersSignature = inspect.signature(ours if isForOurCode else theirs)
        hasFixedNames = self.progress.tutorial.name == "parity"  # that assignment gives them

        def switch(*arguments: Any, **keywords: Any) -> Any:
            self.called[name] = None
            isReplaced = name in self.replaced
            if keywords and isReplaced != isForOurCode and not hasFixedNames:
                arguments = callersSignature.bind(*arguments, **keywords).args
                keywords = {}
            if isReplaced:
                return ours(*arguments[:ourCount], **keywords)
            return theirs(*arguments, **keywords)

        switch.__name__ = name
        return switch

    def addOldMakePiece(self, ours: Function, theirs: Function) -> None:
        """Accept the makePiece of the 1.2.0 starter, which took each row as an argument."""
        switch = self.makeSwitch("makePiece", ours, lambda rows: theirs(*rows), isForOurCode=True)
        self.functions["makePiece"] = switch
        self.namespace["makePiece"] = lambda *rows: switch(list(rows))
