"""Words a trace: the student's own lines, each with what it did."""

import ast
import re
import tkinter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from eventBasedAnimation import Struct
from hw.tools.student.checker.slips import listNotes
from hw.tools.student.checker.tracer import TracedStep, Tracer, getLastLine, nameCalled
from hw.tools.student.feedback import WIDTH, Feedback
from hw.tools.student.values import describeDifference, showValue

MOST_LINES = 17
MOST_INDENT = 20  # columns, for a comment under its line
MOST_PRINTED = 4  # lines
SHORT_VALUE = 34  # characters
NEVER_RAN = "never ran"


class AccountRow(NamedTuple):
    """A line of the student's file, with what it did."""

    function: str
    number: int
    code: str
    comment: str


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
    elif isinstance(statement, ast.For | ast.While) and statement.body[0].lineno > statement.lineno:
        rounds = "1 round" if step.entries == 1 else f"{step.entries or 'no'} rounds"
        rounds += " this time" if step.firstRun > 1 else ""
        rounds += "" if step.entries else ", so the lines in it are skipped"
        rounds += f", and this is round {step.shownRound}" if step.shownRound else ""
        items = [f"{name} is {showValue(v, SHORT_VALUE)}" for name, v in step.changes.items()]
        if isinstance(statement, ast.For) and items:
            words = [", ".join(items if step.shownRound else ["in the last", *items])]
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
