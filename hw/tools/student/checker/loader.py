"""Loads a student's file, with some additions to its code.

Each loop reports every round, so that an endless one can be stopped. Each assert and each long
condition reports the values that decided it, so that a failure can show them.
"""

import __future__

import ast
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar

from hw.tools.student.handInReview import listFixedSeeds
from hw.tools.student.values import areLongLists, describeDifference, showValue

Value = TypeVar("Value")
# A loop is endless once it has gone this many rounds and has then used up its time as well.
LEAST_ROUNDS = 50_000
ROUNDS_BETWEEN_CLOCK_READINGS = 1000
SHORT_CONDITION = 60  # characters: the values of its variables are enough to explain it


class EndlessLoop(BaseException):
    """Stops a loop. It is no Exception, so a student's `except Exception` lets it through."""


def isLiteral(code: str) -> bool:
    """Whether some code shows its own value, as [1, 2] does."""
    with suppress(ValueError, TypeError, SyntaxError):
        ast.literal_eval(code)
        return True
    return False


class Monitor:
    """What the added code reports to. A loaded file knows it as `_monitor`."""

    def __init__(self) -> None:
        self.rounds = 0
        self.seconds = 0.0
        self.deadline = 0.0
        self.assertCount = 0
        self.values: dict[str, dict[str, object]] = {}  # for each claim, its parts' latest values
        self.falseClaim = ""

    def restart(self, seconds: float) -> None:
        """Allow the next call this many seconds of CPU time in its loops."""
        self.rounds = 0
        self.seconds = seconds
        self.assertCount = 0
        self.falseClaim = ""

    def countRound(self) -> None:
        self.rounds += 1
        if self.rounds >= LEAST_ROUNDS and self.rounds % ROUNDS_BETWEEN_CLOCK_READINGS == 0:
            if self.rounds == LEAST_ROUNDS:
                self.deadline = time.process_time() + self.seconds
            elif time.process_time() > self.deadline:
                raise EndlessLoop

    def notePart(self, claim: str, part: str, value: Value) -> Value:
        self.values.setdefault(claim, {})[part] = value
        return value

    def noteClaim(self, claim: str, result: object) -> bool:
        self.assertCount += 1
        self.falseClaim = "" if result else claim
        return bool(result)

    def explainFalseClaim(self) -> str:
        """Say what the parts of the assert that has just failed were."""
        parts = self.values.get(self.falseClaim, {})
        if len(parts) == 2:
            first, second = parts.values()
            names = " and ".join(parts)
            if first is second and isinstance(first, list):
                return f"{names} are the same list, so a change to one changes both"
            if first == second and isinstance(first, list) and not any(map(isLiteral, parts)):
                return f"{names} are two lists with equal contents"
            if areLongLists(first, second) and first != second:
                left, _ = describeDifference("left", first, second)
                _, right = describeDifference("right", first, second)
                return f"The two sides differ: {left}, but {right}"
        shown = {part: value for part, value in parts.items() if not isLiteral(part)}
        return "\n".join(f"{part} is {showValue(value)}" for part, value in shown.items())


def callMonitor(method: str, *arguments: str | ast.expr) -> ast.expr:
    """Build the expression _monitor.method(arguments)."""
    function = ast.Attribute(ast.Name("_monitor", ast.Load()), method, ast.Load())
    values = [ast.Constant(each) if isinstance(each, str) else each for each in arguments]
    return ast.Call(function, values, [])


def watchPart(claim: str, part: ast.expr) -> ast.expr:
    """Make a part of a claim report its value. Of an `and` or an `or`, each side does."""
    if isinstance(part, ast.BoolOp):
        part.values = [watchPart(claim, side) for side in part.values]
        return part
    return ast.copy_location(callMonitor("notePart", claim, ast.unparse(part), part), part)


class AddReporting(ast.NodeTransformer):
    """Adds the calls to the monitor. Every line keeps its number."""

    def addCounting(self, node: ast.For | ast.While) -> ast.stmt:
        self.generic_visit(node)
        call = ast.Expr(callMonitor("countRound"))
        for part in ast.walk(call):  # or a trace would show the loop's last line running
            ast.copy_location(part, node.iter if isinstance(node, ast.For) else node.test)
        node.body.insert(0, call)
        return node

    visit_For = visit_While = addCounting

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Leave out a seed that is there for debugging, so that the checks can see chance."""
        for call in listFixedSeeds(node):
            call.func = ast.Name("id", ast.Load())  # which does nothing with its argument
        return self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        """Split `assert a and b` in two, so that a failure says which was false."""
        claims = [node.test]
        if isinstance(node.test, ast.BoolOp) and isinstance(node.test.op, ast.And):
            claims = node.test.values
        return [ast.copy_location(ast.Assert(self.watch(c), node.msg), node) for c in claims]

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        text = ast.unparse(node)
        return watchPart(text, node) if len(text) > SHORT_CONDITION else node

    def watch(self, claim: ast.expr) -> ast.expr:
        """Make a claim report its result, and the values that decided it."""
        text = ast.unparse(claim)
        match claim:
            case ast.Compare(left, _, [right, *_]):
                claim.left = watchPart(text, left)
                claim.comparators[0] = watchPart(text, right)
            case ast.UnaryOp(ast.Not(), operand):
                claim.operand = watchPart(text, operand)
            case _:
                claim = watchPart(text, claim)
        return callMonitor("noteClaim", text, claim)


def makeNamespace(path: Path, monitor: Monitor) -> dict[str, Any]:
    """Make the globals for a file that is imported, and not run as the main program."""
    return {"__name__": "program", "__file__": str(path), "_monitor": monitor}


def compileStatements(text: str, path: Path) -> Iterator[tuple[ast.stmt, CodeType]]:
    """Compile each top-level statement by itself, so that one that fails doesn't stop the rest."""
    tree = ast.fix_missing_locations(AddReporting().visit(ast.parse(text)))
    flags = 0
    for statement in tree.body:
        code = compile(ast.Module([statement], []), str(path), "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        yield statement, code
