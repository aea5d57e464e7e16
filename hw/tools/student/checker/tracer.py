"""Follows a student's function line by line, and notes what each statement tests and changes."""

import ast
import io
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import FrameType
from typing import Any

from eventBasedAnimation import Struct

MOST_EVENTS = 4000  # after these, a loop is taken to be endless, and is no longer followed
PLAIN_NODES = (ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.BinOp, ast.UnaryOp)
PLAIN_NODES_TOO = (ast.Slice, ast.expr_context, ast.operator, ast.unaryop)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def copyValue(value: Any) -> Any:
    """Copy `data` or a list, with all the lists in it. Pictures and other objects are shared."""
    kind = type(value)
    if kind is list:
        return [copyValue(item) if type(item) is list else item for item in value]
    if isinstance(value, Struct):
        copy = Struct()
        vars(copy).update({name: copyValue(field) for name, field in vars(value).items()})
        return copy
    return value.copy() if kind in (dict, set) else value


def getHead(statement: ast.stmt) -> ast.AST:
    """Return the part of a statement that runs on its own line, as the test of an `if` does."""
    match statement:
        case ast.If(test) | ast.While(test):
            return test
        case ast.For(iter=items):
            return items
    return ast.copy_location(ast.Pass(), statement) if hasattr(statement, "body") else statement


def getLastLine(statement: ast.stmt) -> int:
    """Return the line on which a statement ends, not counting any block under it."""
    head = getHead(statement)
    return statement.lineno if isinstance(head, ast.Pass) else getattr(head, "end_lineno", 0)


def nameCalled(statement: ast.stmt) -> str:
    """Name the function of a statement's outermost call, or return "" if that is no call."""
    node = getattr(statement, "value", getHead(statement))
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def listInside(statement: ast.stmt) -> list[ast.AST]:
    return [node for part in getattr(statement, "body", []) for node in ast.walk(part)]


def hasNoCall(node: ast.AST) -> bool:
    return all(isinstance(each, PLAIN_NODES + PLAIN_NODES_TOO) for each in ast.walk(node))


def listIndexes(node: ast.AST) -> list[str]:
    """List the indexes in some code, apart from those that are written with a minus in front."""
    indexes = [each.slice for each in ast.walk(node) if isinstance(each, ast.Subscript)]
    return [ast.unparse(i) for i in indexes if hasNoCall(i) and not isinstance(i, ast.UnaryOp)]


def listParts(node: ast.AST, isInSum: bool = False) -> Iterator[ast.expr]:
    """List the parts of some code whose values can be looked up without running any call."""
    if isinstance(node, COMPREHENSIONS):  # its own variables have no one value
        yield from listParts(node.generators[0].iter)
        return
    isPlain = hasNoCall(node)
    isRead = isinstance(getattr(node, "ctx", None), ast.Load)
    if isinstance(node, ast.expr) and isPlain:
        if isRead or (isinstance(node, ast.BinOp) and not isInSum):
            yield node
    for child in ast.iter_child_nodes(node):
        isContainer = isPlain and child is getattr(node, "value", None)
        if not isContainer and child is not getattr(node, "func", None):
            yield from listParts(child, isinstance(node, ast.BinOp))


def listVariables(frame: FrameType) -> Iterator[tuple[str, Any]]:
    """List a function's variables, with each field of `data` as a variable of its own."""
    for name, value in frame.f_locals.items():
        if isinstance(value, Struct):
            yield from ((f"{name}.{each}", v) for each, v in vars(value).items())
        else:
            yield name, value


def readVariables(frame: FrameType) -> dict[str, Any]:
    return {name: copyValue(value) for name, value in listVariables(frame)}


def takeSides(frame: FrameType, statement: ast.stmt) -> dict[str, Any]:
    """Take from the monitor what each side of a statement's long `and` or `or` has given."""
    for node in ast.walk(getHead(statement)):
        if isinstance(node, COMPREHENSIONS):  # which would mix up its rounds
            break
        if isinstance(node, ast.BoolOp):
            return dict(frame.f_globals["_monitor"].values.pop(ast.unparse(node), {}))
    return {}


def findSharing(variables: dict[str, Any]) -> str:
    """Name two of these variables, or two rows of one, that are one list. There may be none."""
    lists = {name: value for name, value in variables.items() if type(value) is list}
    groups = [{f"{n}[{i}]": row for i, row in enumerate(rows)} for n, rows in lists.items()]
    for group in [*groups, lists]:
        firstNames: dict[int, str] = {}
        for name, value in group.items():
            if type(value) is list and (first := firstNames.setdefault(id(value), name)) != name:
                return f"{first} and {name}"
    return ""


@dataclass(eq=False)
class TracedStep:
    """What one statement did, one time that it ran."""

    statement: ast.stmt
    function: str
    runs: int = 0
    firstRun: int = 1  # of a loop: the run in which it was last come to anew
    entries: int = 0  # how often the block under it has been entered since then
    wasEntered: bool = False
    hasEverChanged: bool = False
    before: dict[str, Any] = field(default_factory=dict)  # all the variables
    changes: dict[str, Any] = field(default_factory=dict)  # their new values
    reads: dict[str, Any] = field(default_factory=dict)  # the parts of its code
    sides: dict[str, Any] = field(default_factory=dict)  # of a long condition, if they ran
    results: dict[str, Any] = field(default_factory=dict)  # of the functions that it called
    liveResults: dict[str, Any] = field(default_factory=dict)  # the same, but not copies
    hasChangedResult: bool = False
    returned: list[Any] = field(default_factory=list)  # its function's result, if it ended there
    error: BaseException | None = None
    negativeIndex: str = ""  # an index that was worked out, and that came out below 0
    sharing: str = ""  # two names for one list that it changed
    shownRound: int = 0  # of a loop, if the one that is shown isn't its last
    isInShownRound: bool = False


class Tracer:
    """Follows one function, and any helpers of the student's own that it calls."""

    def __init__(self, path: Path, text: str, function: str, checked: Collection[str]) -> None:
        """`checked` names the functions that have checks of their own, and so aren't followed."""
        self.path = str(path)
        self.lines = text.split("\n")
        self.tree = ast.parse(text)
        self.function = function
        self.checked = checked
        self.statements: dict[int, ast.stmt] = {}  # by line. On a shared line, the outermost.
        for node in ast.walk(self.tree):
            if isinstance(node, ast.stmt):
                for line in range(node.lineno, getLastLine(node) + 1):
                    self.statements.setdefault(line, node)
        self.steps: dict[ast.stmt, TracedStep] = {}  # with the latest to run last
        self.history: list[TracedStep] = []
        self.running: dict[FrameType, TracedStep | None] = {}  # each frame that is followed
        self.called: set[str] = set()  # the starter's functions, at any depth
        self.printed = io.StringIO()
        self.eventCount = 0
        self.isRaising = False  # if a function ends now, it is by an error

    def run(self, action: Callable[[], Any]) -> Any:
        previous = sys.gettrace()
        with redirect_stdout(self.printed):
            sys.settrace(self.onCall)
            try:
                return action()
            finally:
                sys.settrace(previous)

    def onCall(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Decide whether to follow a call, or only to note its result, or neither."""
        name = frame.f_code.co_name
        isTheirs = frame.f_code.co_filename == self.path and not name.startswith("<")
        if name == "switch":  # see SwappableProgram
            self.called.add(frame.f_locals["name"])
        isDirect = self.findCaller(frame) in self.running
        if isTheirs and (name == self.function or (isDirect and name not in self.checked)):
            self.running[frame] = None
        elif not (isDirect and name == "switch"):
            return None
        return self.onEvent

    def findCaller(self, frame: FrameType) -> FrameType | None:
        caller = frame.f_back
        while caller and caller.f_code.co_name.startswith("<"):  # a comprehension or a lambda
            caller = caller.f_back
        return caller

    def onEvent(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.eventCount += 1
        if self.eventCount > MOST_EVENTS:
            sys.settrace(None)
            return None
        step = self.running.get(frame)
        if event == "line" and frame in self.running:
            statement = self.statements.get(frame.f_lineno)
            if statement and not (step and step.statement is statement):
                self.finish(frame, statement)
                self.begin(frame, statement)
        elif event == "exception" and step:
            step.error = argument[1]
        elif event == "return":
            self.noteReturn(frame, argument)
        self.isRaising = event == "exception"
        return self.onEvent

    def noteReturn(self, frame: FrameType, result: Any) -> None:
        name = frame.f_code.co_name if frame in self.running else frame.f_locals["name"]
        if step := self.running.get(frame):
            self.finish(frame, None)
            step.returned = [] if self.isRaising else [copyValue(result)]
        self.running.pop(frame, None)
        caller = self.findCaller(frame)
        if caller and (callersStep := self.running.get(caller)) and not self.isRaising:
            callersStep.results[name] = copyValue(result)
            callersStep.liveResults[name] = result

    def begin(self, frame: FrameType, statement: ast.stmt) -> None:
        old = self.steps.pop(statement, TracedStep(statement, ""))
        step = TracedStep(statement, frame.f_code.co_name, old.runs + 1, old.runs + 1)
        step.hasEverChanged = old.hasEverChanged
        step.before = readVariables(frame)
        previous = self.running[frame]
        if previous and previous.statement in listInside(statement):  # a loop goes round
            step.firstRun, step.entries = old.firstRun, old.entries
            if isinstance(statement, ast.For):  # it reads its items once, and last does nothing
                step.changes, step.results = dict(old.changes), old.results
        takeSides(frame, statement)  # any that are there are from another time
        for part in listParts(getHead(statement)):
            with suppress(Exception):
                code = ast.unparse(part)
                step.reads[code] = copyValue(eval(code, frame.f_globals, dict(frame.f_locals)))
        for index in listIndexes(getHead(statement)):
            with suppress(Exception):
                if (value := eval(index, frame.f_globals, dict(frame.f_locals))) < 0:
                    step.negativeIndex = f"{index} is {value}"
        self.steps[statement] = self.running[frame] = step
        self.history.append(step)

    def finish(self, frame: FrameType, following: ast.stmt | None) -> None:
        step = self.running[frame]
        if step is None:
            return
        for name, value in readVariables(frame).items():
            if name not in step.before or step.before[name] != value:
                step.changes[name] = value
                step.hasEverChanged = True
        step.sharing = findSharing({n: v for n, v in listVariables(frame) if n in step.changes})
        step.hasChangedResult = step.liveResults != step.results
        step.wasEntered = following in getattr(step.statement, "body", [])
        step.entries += step.wasEntered
        step.sides = takeSides(frame, step.statement)
        if isinstance(step.statement, ast.For | ast.While) and not step.entries:
            # What its lines did another time would mislead.
            for statement in self.steps.keys() & listInside(step.statement):
                self.steps[statement] = TracedStep(statement, step.function)

    def showRoundOf(self, focus: TracedStep) -> None:
        """For each loop around a step, keep that step's round in `steps`, and not the last."""
        position = self.history.index(focus)
        for loop in list(self.steps):
            inside = listInside(loop)
            if not (isinstance(loop, ast.For | ast.While) and focus.statement in inside):
                continue
            heads = [i for i, step in enumerate(self.history) if step.statement is loop]
            start = max(index for index in heads if index < position)
            end = min([index for index in heads if index > position], default=None)
            head = self.history[start]
            visit = [self.history[i] for i in heads if self.history[i].firstRun == head.firstRun]
            self.steps[loop] = replace(head, entries=visit[-1].entries, shownRound=head.entries)
            ran = {step.statement: step for step in self.history[start + 1 : end]}
            for statement in [each for each in self.steps if each in inside]:
                if statement not in ran:
                    self.steps[statement] = TracedStep(
                        statement, focus.function, isInShownRound=True
                    )
                elif not self.steps[statement].shownRound:
                    self.steps[statement] = replace(ran[statement], isInShownRound=True)
        self.steps[focus.statement] = replace(focus, isInShownRound=True)
