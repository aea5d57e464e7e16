"""Reads a student's test functions, and finds those that can't fail or that never run."""

import ast
import re
from collections.abc import Iterator

from hw.tools.student.feedback import Feedback, Outcome
from hw.tools.student.progress import findFunctions, listNames

AnyFunction = ast.FunctionDef | ast.AsyncFunctionDef


def isTestName(name: str) -> bool:
    return bool(re.match("_?[tT]est", name))


def findRunnableTests(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Find the tests that try can call: those at the top level that need no arguments."""
    return {
        name: function
        for name, function in findFunctions(tree).items()
        if isTestName(name) and len(function.args.args) == len(function.args.defaults)
    }


def onlyCallsTests(test: AnyFunction) -> bool:
    """Whether a test is like testAll: it calls other tests, and has no assert of its own."""
    hasAssert = any(isinstance(node, ast.Assert) for node in ast.walk(test))
    return not hasAssert and any(map(isTestName, listNames(test)))


def explainAlwaysTrue(claim: ast.expr, functions: set[str]) -> str:
    """Say why an assert's claim is always true, or return "" if it may be false."""
    match claim:
        case ast.Tuple([_, *_]):
            return (
                "The parentheses make a tuple, and that always counts as true. Leave them out:"
                ' assert claim, "message"'
            )
        case ast.Constant(value) if value:
            return "It checks a constant, and not your code."
        case ast.Name(name) if name in functions:
            return f"It names the function {name}, but doesn't call it."
        case ast.Compare(left, [ast.Eq()], [right]) if ast.dump(left) == ast.dump(right):
            if not any(isinstance(node, ast.Call) for node in ast.walk(left)):
                return "It compares a value with itself."
        case ast.BoolOp(ast.Or(), [*_, ast.Constant(value)]) if value:
            return f"`or {value!r}` is true by itself. Write the whole comparison on both sides."
    return ""


def findUselessLines(test: AnyFunction, functions: set[str]) -> Iterator[tuple[int, str]]:
    """Find the lines of a test that look like checks but aren't, and say why."""
    hasReturned = False
    for statement in test.body:
        if hasReturned and isinstance(statement, ast.Assert):
            yield statement.lineno, "This assert never runs, because it comes after a return."
        hasReturned = hasReturned or isinstance(statement, ast.Return)
    for node in ast.walk(test):
        if isinstance(node, ast.Assert):
            if reason := explainAlwaysTrue(node.test, functions):
                yield node.lineno, f"This assert can never fail. {reason}"
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            yield node.lineno, "This comparison checks nothing. Put `assert` in front of it."


def explainNeverRun(test: AnyFunction, tree: ast.Module, mentioned: set[str]) -> str:
    """Say why a test doesn't run when the student runs the file, or return "" if it may."""
    latest = findFunctions(tree).get(test.name, test)
    if test in tree.body and latest is not test:
        return f"It never runs, because the function at line {latest.lineno} has the same name."
    if test.name in mentioned or onlyCallsTests(test):
        return ""
    if findRunnableTests(tree).get(test.name) is test:
        return "Nothing calls it, so it doesn't run when you run your file. Call it from testAll."
    return "It never runs. Nothing calls it, and try can only call a plain, top-level function."


def reviewTests(tree: ast.Module) -> list[Feedback]:
    """Warn of each test that can't fail, or that never runs."""
    functions = set(findFunctions(tree))
    mentioned = set(listNames(tree))
    warnings = []
    for test in ast.walk(tree):
        if isinstance(test, AnyFunction) and isTestName(test.name):
            problems = list(findUselessLines(test, functions))
            if reason := explainNeverRun(test, tree, mentioned):
                problems.append((test.lineno, reason))
            warnings += [Feedback(Outcome.UNSURE, test.name, n, note=why) for n, why in problems]
    return warnings
