"""Words a trace: the student's own lines with what each did, and what stands out among them."""

import ast
import difflib
import inspect
import re
import tkinter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from eventBasedAnimation import Struct
from hw.tools.student.checker.slips import noteSlips
from hw.tools.student.checker.tracer import TracedStep, Tracer, getHead, getLastLine, hasNoCall
from hw.tools.student.feedback import WIDTH, Feedback
from hw.tools.student.progress import findFunctions, listNames, listRead
from hw.tools.student.values import describeDifference, showValue

MOST_LINES = 17
MOST_INDENT = 20  # columns, for a comment under its line
MOST_NOTES = 3
MOST_PRINTED = 4  # lines
SHORT_VALUE = 34  # characters
METHODS = ("pop", "copy", "lower", "upper")  # their results are used, even inside other calls
NEVER_RAN = "never ran"
MISSING_FIELD = r"'Struct' object has no attribute '(\w+)'"


class AccountRow(NamedTuple):
    """A line of the student's file, with what it did."""

    function: str
    number: int
    code: str
    comment: str


def nameCalled(statement: ast.stmt) -> str:
    """Name the function of a statement's outermost call, or return "" if that is no call."""
    node = getattr(statement, "value", getHead(statement))
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def describeChange(name: str, step: TracedStep) -> str:
    """Say what a variable has become. Of a long list, say only where it first changed."""
    new = step.changes[name]
    old = step.before.get(name)
    isLongList = isinstance(new, list) and len(repr(new)) > SHORT_VALUE
    if isLongList and isinstance(old, list):
        _, words = describeDifference(name, old, new, longest=0)
        return words.partition(", and ")[0].replace(" is ", " is now ", 1)
    if isLongList:
        return f"{name} is now a list of {len(new)}"
    was = f" (was {old})" if isinstance(old, int) and old != new else ""
    return f"{name} is now {showValue(new, SHORT_VALUE)}{was}"


def describeReads(step: TracedStep) -> list[str]:
    """Say what the parts of a statement were, with those that settled a condition first."""
    words = {}
    # What the outermost call gave is plain from the rest of the comment, unless it is thrown away.
    outermost = nameCalled(step.statement)
    for name, value in step.results.items():
        isThrownAway = isinstance(step.statement, ast.Expr) and value is not None
        if (name != outermost or isThrownAway) and not (step.sides and isinstance(value, bool)):
            words[name] = f"{name} gave {showValue(value, SHORT_VALUE)}"
    for code, value in step.reads.items():
        isCopied = any(value == new for new in step.changes.values())
        isGiven = isinstance(value, Struct | tkinter.Event | tkinter.Canvas)
        isBulky = len(showValue(value)) > SHORT_VALUE
        if isBulky and isinstance(value, list) and isinstance(step.statement, ast.If):
            words[code] = f"{code} is a list of {len(value)}"
        elif not (isCopied or isGiven or isBulky):
            words[code] = f"{code} is {showValue(value)}"
    if not step.sides:
        return list(words.values())
    *others, last = step.sides
    inLast = [code for code in words if re.search(rf"(?<![\w.]){re.escape(code)}(?!\w)", last)]
    words |= {code: f"`{code}` is {showValue(v, SHORT_VALUE)}" for code, v in step.sides.items()}
    return [words[code] for code in dict.fromkeys([last, *inLast, *reversed(others), *words])]


def describeStep(step: TracedStep, got: str) -> str:
    """Say what a statement did. Any change to what went wrong, as told in `got`, comes first."""
    statement = step.statement
    if not step.runs:
        return "not in this round"
    names = sorted(step.changes, key=lambda name: not got.removeprefix("len(").startswith(name))
    changes = [describeChange(name, step) for name in names if name != "_"]
    words = [*changes[:3], *describeReads(step)]
    if step.error:
        words.insert(0, "stopped here")
    elif isinstance(statement, ast.For | ast.While):
        rounds = "1 round" if step.entries == 1 else f"{step.entries or 'no'} rounds"
        rounds += " this time" if step.firstRun > 1 else ""
        rounds += "" if step.entries else ", so the lines in it are skipped"
        last = [
            f"{name} is {showValue(value, SHORT_VALUE)}" for name, value in step.changes.items()
        ]
        which = f"round {step.shownRound}" if step.shownRound else "the last"
        if isinstance(statement, ast.For) and last:
            return f"{rounds}; in {which}, {', '.join(last)}"
        rounds += f", and this is {which}" if step.shownRound else ""
        return "; ".join([rounds, *words])
    elif isinstance(statement, ast.If) and statement.body[0].lineno > getLastLine(statement):
        words.insert(0, str(step.wasEntered))
    elif isinstance(statement, ast.Return) and step.returned:
        words.insert(0, f"returns {showValue(step.returned[0], SHORT_VALUE)}")
    elif isinstance(statement, ast.Assign | ast.AugAssign | ast.Delete) and not changes:
        words.insert(0, "no change")
    times = f"last of {step.runs} times: " if step.runs > 1 and words else ""
    times = "" if step.isInShownRound else times
    return times + "; ".join(words)


def listRows(tracer: Tracer, got: str) -> list[AccountRow]:
    """List the code of each function that was followed, without its docstring and comments."""
    names = sorted({step.function for step in tracer.steps.values()})
    functions = {n.name: n for n in ast.walk(tracer.tree) if isinstance(n, ast.FunctionDef)}
    rows = []
    for name in sorted(names, key=lambda name: name != tracer.function):
        function = functions[name]
        docstring = function.body[0] if ast.get_docstring(function) else None
        for number in range(function.lineno, (function.end_lineno or 0) + 1):
            code = tracer.lines[number - 1].partition("  # ")[0].rstrip()
            statement = tracer.statements.get(number)
            if code.strip()[:1] in ("", "#") or (docstring and statement is docstring):
                continue
            comment = ""
            if statement in tracer.steps and number == getLastLine(statement):
                comment = describeStep(tracer.steps[statement], got)
            elif statement not in (None, function, *tracer.steps):
                comment = NEVER_RAN
            rows.append(AccountRow(name, number, code.expandtabs(4), comment))
    return rows


def addComment(line: str, comment: str) -> list[str]:
    """Put as many of a comment's parts after a line as there is room for, and at least one.

    If that leaves out a side of a condition, which is in backquotes, more such lines follow.
    """
    shown = comment
    while len(f"{line}  # {shown}") > WIDTH and "; " in shown:
        shown = shown.rpartition("; ")[0]
    rest = comment.removeprefix(shown).lstrip("; ")
    more = addComment(line, rest) if "`" in rest else []
    return [f"{line}  # {shown}" if shown else line, *more]


def layOut(rows: list[AccountRow], isRoomy: bool) -> list[str]:
    """Write each row with its comment beside it. With isRoomy, a long one goes underneath."""
    lines = []
    for _, number, code, comment in rows:
        line = f"{number:6}  {code}"
        below = addComment(" " * min(len(line) - len(code.lstrip()), MOST_INDENT), comment)
        isLong = len(f"{line}  {below[0].lstrip()}") > WIDTH and comment not in ("", NEVER_RAN)
        lines += [line, *below] if isRoomy and isLong else addComment(line, comment)[:1]
    return lines


def fitRows(tracer: Tracer, rows: list[AccountRow]) -> tuple[list[str], list[AccountRow]]:
    """Lay out as much as there is room for. Also return the rows that had to be left out."""
    ran = [row for row in rows if row.comment != NEVER_RAN]
    lastRun = [step.function for step in tracer.steps.values() if step.function != tracer.function]
    main = [row for row in ran if row.function in [tracer.function, *lastRun[-1:]]]
    for shown, isRoomy in [(rows, True), (ran, True), (main, True), (main, False)]:
        if len(layOut(shown, isRoomy)) <= MOST_LINES:
            break
    else:
        ages = {statement.lineno: age for age, statement in enumerate(reversed(tracer.steps))}
        latest = sorted(main, key=lambda row: ages.get(row.number, 0))[:MOST_LINES]
        shown = [row for row in main if row in latest]
    return layOut(shown, isRoomy), [row for row in rows if row not in shown]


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
    for code in [code for code in named if code not in step.before][:1]:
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
            yield f"After line {statement.lineno}, {words}"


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


def findTellingStep(tracer: Tracer, got: str) -> TracedStep | None:
    """Find where a loop went wrong: at an index below 0, or as it changed the wrong item."""
    if any(step.error for step in tracer.history):
        return None
    indexes = [int(index) for index in re.findall(r"\[(\d+)\]", got.partition(" is ")[0])]

    def getItem(value: Any) -> Any:
        with suppress(TypeError, LookupError):
            return reduce(getitem, indexes, value)

    changing = [
        step
        for step in tracer.history
        if any(getItem(step.before.get(name)) != getItem(v) for name, v in step.changes.items())
    ]
    negative = [step for step in tracer.history if step.negativeIndex]
    return next(iter(negative + (changing[-1:] if indexes else [])), None)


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


def addAccount(failure: Feedback, tracer: Tracer, knownFields: Collection[str] = ()) -> Feedback:
    """Add what a tracer saw. `knownFields` are the answer's, which `data` may not have yet."""
    notes = listNotes(tracer, knownFields, failure.expected, failure.got)
    if telling := findTellingStep(tracer, failure.got):
        tracer.showRoundOf(telling)
    lines, hidden = fitRows(tracer, listRows(tracer, failure.got))
    hidden = [row for row in hidden if row.function == tracer.function]
    if unused := [str(row.number) for row in hidden if row.comment == NEVER_RAN]:
        notes.append(f"These lines never ran: {', '.join(unused)}.")
    printed = [line[:WIDTH] for line in tracer.printed.getvalue().splitlines()]
    if len(printed) > MOST_PRINTED:
        left = len(printed) - MOST_PRINTED + 1
        printed[: 1 - MOST_PRINTED] = [f"({left:,} lines, and then)"]
    isTelling = "never calls" in failure.note
    note = "\n".join([failure.note, *notes] if isTelling else [*notes, failure.note]).strip()
    return replace(failure, ran="\n".join(lines), printed="\n".join(printed), note=note)
