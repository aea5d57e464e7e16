"""Runs a student's own test functions, in a process of its own.

It prints a line of JSON for each: the fields of a Verdict.
"""

import ast
import json
import os
import re
import sys
import threading
import traceback
from _thread import interrupt_main
from contextlib import suppress
from pathlib import Path
from typing import Any

from hw.tools.check.reading import readText
from hw.tools.grading.submission.launching import moveIn
from hw.tools.grading.submission.limits import HANG_SECONDS, limitResources
from hw.tools.grading.submission.puppet import Puppet
from hw.tools.grading.submission.theatre import Curtain
from hw.tools.student.verdicts import Verdict

MOST_SHOWN = 200  # characters of a value


class Mismatch(AssertionError):
    """Its arguments: the claim, its parts with their values, and a message."""


class Watcher(ast.NodeTransformer):
    """Makes each assert tell the values that it met."""

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        match node.test:
            case ast.BoolOp(ast.And(), claims):
                return [self.watch(claim, node) for claim in claims]
        return [self.watch(node.test, node)]

    def watch(self, claim: ast.expr, old: ast.Assert) -> ast.stmt:
        words = ast.unparse(claim)
        parts: list[str] = []

        def keep(part: ast.expr) -> ast.expr:
            with suppress(ValueError, TypeError):
                ast.literal_eval(part)
                return part  # the claim itself shows it
            name = f"_seen{len(parts)}"
            parts.append(f"({ast.unparse(part)!r}, {name}),")
            return ast.NamedExpr(ast.Name(name, ast.Store()), part)

        match claim:
            case ast.Compare(left, _, [first, *_]):
                claim.left, claim.comparators[0] = keep(left), keep(first)
            case ast.UnaryOp(ast.Not(), part):
                claim.operand = keep(part)
            case _:
                claim = keep(claim)
        message = ast.unparse(old.msg) if old.msg else "''"
        code = f"if not ({ast.unparse(claim)}): raise _Mismatch"
        code += f"({words!r}, [{' '.join(parts)}], {message})"
        new = ast.parse(code).body[0]
        for node in ast.walk(new):
            ast.copy_location(node, old)
        return new


def isTest(node: ast.AST) -> bool:
    isFunction = isinstance(node, ast.FunctionDef)
    return isFunction and bool(re.match("_?[tT]est", vars(node)["name"]))


def getNames(node: ast.AST) -> set[str]:
    return {getattr(inner, "id", None) or getattr(inner, "attr", "") for inner in ast.walk(node)}


def sortTests(tree: ast.Module) -> tuple[list[str], list[str]]:
    """The tests to run, and those that neither we nor the file can call.

    One that only calls others, such as testAll, would say it all twice.
    """
    tests: list[Any] = [node for node in ast.walk(tree) if isTest(node)]
    free = {
        test.name: test
        for test in tests
        if test in tree.body and len(test.args.args) == len(test.args.defaults)
    }
    own = [
        name
        for name, test in free.items()
        if not getNames(test) & free.keys()
        or any(isinstance(node, ast.Assert) for node in ast.walk(test))
    ]
    called = getNames(tree) | free.keys()
    return own, [test.name for test in tests if test.name not in called]


def explain(name: str, error: BaseException, path: Path) -> Verdict:
    frames = traceback.extract_tb(error.__traceback__)
    steps = [
        f"line {frame.lineno}, in {frame.name}: {frame.line}"
        for frame in frames
        if Path(frame.filename) == path
    ]
    expected, happened = "no error", f"{type(error).__name__}: {error}"
    if isinstance(error, Mismatch):
        expected, parts, message = error.args
        seen = [f"{part} is {value!r:.{MOST_SHOWN}}" for part, value in parts]
        happened = "; ".join(filter(None, [*seen, str(message)])) or "it isn't"
    elif isinstance(error, KeyboardInterrupt):
        expected = "it to end"
        happened = f"It was still running after {HANG_SECONDS} seconds."
    return Verdict(name, "fail", happened, expected, steps[:1] + steps[1:][-3:])


def attempt(name: str, code: Any, program: dict[str, Any]) -> Verdict:
    """A window ends it at once, since nobody is there to play."""
    alarm = threading.Timer(HANG_SECONDS, interrupt_main)
    alarm.start()
    try:
        exec(code, program)
    except Curtain:
        pass
    except BaseException as error:
        return explain(name, error, Path(program["__file__"]))
    finally:
        alarm.cancel()
    return Verdict(name, "pass")


def main(file: str) -> None:
    def tell(verdict: Verdict) -> None:
        print(json.dumps(verdict), file=pipe, flush=True)
        if verdict.expected == "it to end":  # the next would wait as long
            os._exit(0)

    def closeWindow(seconds: float | None) -> None:
        if seconds is None or seconds > 0 and puppet.roots:
            raise Curtain

    limitResources()
    pipe, sys.stdout = os.fdopen(os.dup(1), "w"), sys.stderr
    os.dup2(2, 1)
    puppet = Puppet(closeWindow)
    moveIn(Path(file))
    tree = ast.parse(readText(Path(file)))
    names, _ = sortTests(tree)
    program = {"__name__": "program", "__file__": file, "_Mismatch": Mismatch}
    for statement in Watcher().visit(tree).body:
        code = compile(ast.Module([statement], []), file, "exec")
        verdict = attempt("the top of your file", code, program)
        # A bare call, such as testAll(), is judged as the game starts.
        if verdict.verdict == "fail" and not isinstance(statement, ast.Expr):
            tell(verdict)
    for name in names:
        puppet.reset(1)
        tell(attempt(name, f"{name}()", program))
    os._exit(0)
