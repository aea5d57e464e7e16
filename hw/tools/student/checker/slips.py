"""Finds what stands out in a trace: the slips that a line shows by its code or by what it did."""

import ast
import difflib
import inspect
import re
from collections.abc import Collection, Iterator

from hw.tools.student.checker.tracer import TracedStep, Tracer, getHead, hasNoCall, nameCalled
from hw.tools.student.progress import findFunctions, listNames, listRead

MOST_NOTES = 3
METHODS = ("pop", "copy", "lower", "upper")  # their results are used, even inside other calls
MISSING_FIELD = r"'Struct' object has no attribute '(\w+)'"
IN_PLACE = ("append", "extend", "insert", "remove", "reverse", "sort", "shuffle")


def describeSlip(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> str:
    match node:
        case ast.BoolOp(values=[ast.Compare(), *_, ast.Constant(value)]):
            return f"{value!r} by itself always counts as {bool(value)}."
        case ast.Compare(ops=[ast.Is() | ast.IsNot()], comparators=[ast.List() | ast.Tuple()]):
            return "`is` asks for the very same list. Compare with ==."
        case ast.BinOp(op=ast.BitXor(), right=ast.Constant()):
            return "^ doesn't raise to a power. Write ** for that."
        case ast.Assign(value=ast.UnaryOp(ast.UAdd())):
            return "=+ sets it. To add to it, write +=."
        case ast.Assign(value=ast.Tuple([_])):
            return "the comma at the end makes a tuple."
        case ast.Assign(value=ast.Call(ast.Attribute(attr=name))) if name in IN_PLACE:
            return f"{name} changes its list, and gives None."
        case ast.keyword(str(keyword), ast.Call(ast.Name(name))) if keyword.endswith("Fn"):
            return f"run() needs the function itself: {keyword}={name}, with no ()."
        case ast.Call(ast.Name(name), arguments) if name in functions:
            given = list(map(ast.unparse, arguments))
            wanted = [each.arg for each in functions[name].args.args]
            if given != wanted and sorted(given) == sorted(wanted):
                return f"the order differs from that of def {name}({', '.join(wanted)})."
    return ""


def noteSlips(statement: ast.stmt, tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(getHead(statement)):
        if words := describeSlip(node, findFunctions(tree)):
            yield f"On line {getattr(node, 'lineno', statement.lineno)}, {words}"
    for block in ast.walk(tree) if isinstance(statement, ast.Return) else []:
        if isinstance(block, ast.FunctionDef) and statement in block.body[:-1]:
            yield f"Line {statement.lineno} always returns, so the lines under it never run."
        if isinstance(block, ast.For | ast.While) and statement in block.body:
            if ast.Continue not in map(type, ast.walk(block)):
                yield f"Line {statement.lineno} is inside the loop, so the loop stops in round 1."


def findSetters(tree: ast.Module, field: str) -> dict[str, int]:
    """Find the functions that set a field of data, each with a line on which it does."""
    return {
        name: node.lineno
        for name, function in findFunctions(tree).items()
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr == field
        and "test" not in name.lower()
    }


def noteOddFields(
    step: TracedStep, knownFields: Collection[str], tree: ast.Module
) -> Iterator[str]:
    """Point out a new field of data that nearly has the name of ours, or that is never used."""
    oldFields = [name.partition(".")[2] for name in step.before if "." in name]
    known = {name.lower(): name for name in [*knownFields, *oldFields]}
    for name in step.changes:
        owner, _, field = name.partition(".")
        if field and field not in known.values():
            for close in difflib.get_close_matches(field.lower(), known, n=1, cutoff=0.8):
                if known[close] in knownFields or listNames(tree).count(field) == 1:
                    words = f"makes a new field, {name}. Did you mean {owner}.{known[close]}?"
                    yield f"Line {step.statement.lineno} {words}"


def noteHiddenFields(
    tracer: Tracer, step: TracedStep, fields: Collection[str], expected: str
) -> Iterator[str]:
    """Point out a variable with a field's name, if it is never used or that field went wrong."""
    others = [each for each in tracer.steps.values() if each.function == step.function]
    used = [name for each in others for name in listRead(getHead(each.statement))]
    for name in step.changes:
        field = f"data.{name}"
        isLeft = field not in step.reads and not any(field in each.changes for each in others)
        if name in fields and isLeft and (name not in used or re.search(rf"{field}\b", expected)):
            words = f"sets a variable called {name}. That doesn't change {field}."
            yield f"Line {step.statement.lineno} {words}"


def noteOddLine(step: TracedStep, tree: ast.Module) -> Iterator[str]:
    """Point out a function that isn't called, a line that did nothing, or a missing field."""
    statement = step.statement
    line = statement.lineno
    callees = [node.func for node in ast.walk(getHead(statement)) if isinstance(node, ast.Call)]
    named = [code for code, value in step.reads.items() if inspect.isroutine(value) and not callees]
    for node in ast.walk(getHead(statement)):
        if getattr(node, "attr", "") in METHODS and node not in callees:
            named.append(ast.unparse(node))
    for code in [code for code in named if code not in step.before | step.changes][:1]:
        yield f"Line {line} names the function {code}, but doesn't call it. Is () missing?"
    if isinstance(statement, ast.Expr) and not step.hasEverChanged and not step.error:
        called = nameCalled(statement)
        if step.hasChangedResult:
            yield f"Line {line} changes a new list, which isn't kept. Give that list a name first."
        elif not (called and isinstance(step.results.get(called), bool | None)):
            yield f"Line {line} changed nothing. It works out a value, which is thrown away."
    if missing := re.search(MISSING_FIELD, str(step.error)):
        for name, number in list(findSetters(tree, missing[1]).items())[-1:]:
            yield f"data.{missing[1]} is set in {name}, on line {number}, which hadn't run."


def noteNoReturn(tracer: Tracer, got: str) -> Iterator[str]:
    """Point out a function that ends with no `return`, though what it gives is used."""
    used = {tracer.function} if re.fullmatch("(the result is )?None", got) else set()
    for statement, step in tracer.steps.items():
        unused = nameCalled(statement) if isinstance(statement, ast.Expr) else ""
        used |= step.results.keys() - {unused}
    for statement, step in tracer.steps.items():
        if step.returned and step.function in used and not isinstance(statement, ast.Return):
            words = f"{step.function} ends with no `return`, which gives None."
            yield f"After line {statement.end_lineno}, {words}"


def noteLists(tracer: Tracer) -> Iterator[str]:
    """Point out the first index that counted from the end, and the first list that is shared."""
    for step in [step for step in tracer.history if step.negativeIndex and not step.error][:1]:
        words = "Python counts such an index from the end, with no error."
        yield f"On line {step.statement.lineno}, {step.negativeIndex}. {words}"
    # A list that a call such as getCards returns is meant to be shared.
    copies = [s for s in tracer.steps if isinstance(s, ast.Assign) and hasNoCall(s.value)]
    copied = {ast.unparse(statement.targets[0]) for statement in copies}
    for step in tracer.history:
        if "[" in step.sharing or copied.intersection(step.sharing.split()):
            words = "are the same list, so a change to one changes both."
            yield f"After line {step.statement.lineno}, {step.sharing} {words}"
            break


def listNotes(tracer: Tracer, knownFields: Collection[str], expected: str, got: str) -> list[str]:
    notes: list[str] = []
    for step in sorted(tracer.steps.values(), key=lambda step: step.statement.lineno):
        notes += noteOddFields(step, knownFields, tracer.tree)
        notes += noteHiddenFields(tracer, step, knownFields, expected)
        notes += noteOddLine(step, tracer.tree)
        notes += noteSlips(step.statement, tracer.tree)
    notes += noteLists(tracer)
    notes += noteNoReturn(tracer, got)
    return notes[:MOST_NOTES]
