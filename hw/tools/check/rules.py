"""The course rules. Each finds (line, message) pairs in a parsed file."""

import ast
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from hw.tools.check.aliases import findAliases
from hw.tools.check.scopes import FunctionNode, Scope, findOwner, findRecursion, findScopes
from hw.tools.check.source import parse

MOST_COLUMNS = 80
TAB_WIDTH = 4
MOST_LINES = 20
MOST_HANDLER_LINES = 25
DICT_MAKERS = {"dict", "defaultdict", "OrderedDict", "Counter"}
SET_MAKERS = {"set", "frozenset"}
HANDLER_NAME = re.compile(
    r"(re)?draw.*|init|appStarted|timerFired|on(Init|Step|Key|Mouse|App).*"
    r"|(mouse|key)(Press|Releas|Moved|Dragged).*"
)

Places = Iterator[tuple[int, str]]


class Source(NamedTuple):
    lines: list[str]
    scopes: list[Scope]  # the module is first


class StyleFault(NamedTuple):
    line: int
    rule: str
    message: str


def findGlobals(source: Source) -> Places:
    advice = "Keep it in data, or inside the function that uses it."
    aliases = findAliases(source.scopes[0])
    notVariables = {node for alias in aliases for node in ast.walk(alias)}
    firstLines: dict[str, int] = {}
    for node in source.scopes[0].nodes:  # a node comes before those inside it
        if isinstance(node, ast.comprehension):
            notVariables.update(ast.walk(node.target))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            if node not in notVariables and not re.fullmatch("__.+__", node.id):
                line = firstLines.get(node.id, node.lineno)
                firstLines[node.id] = min(line, node.lineno)
    for name, line in firstLines.items():
        yield line, f"'{name}' is a global variable. {advice}"
    for scope in source.scopes:
        for node in scope.nodes:
            if isinstance(node, ast.Global):
                names = ", ".join(node.names)
                message = f"'global {names}' uses a global variable."
                yield node.lineno, f"{message} {advice}"


def findContainers(
    source: Source, kinds: tuple[type[ast.expr], ...], makers: set[str]
) -> Iterator[int]:
    """Yield the lines that make a dict or a set, with brackets or with a call."""

    def getRealName(name: str) -> str:
        owner = findOwner(scope, name)
        return name if owner is None else owner.imports.get(name, "")

    for scope in source.scopes:
        for node in scope.nodes:
            if isinstance(node, kinds):
                yield node.lineno
            elif isinstance(node, ast.Call):
                match node.func:
                    case ast.Attribute(ast.Name(home), name) if getRealName(home) == "collections":
                        pass
                    case ast.Name(name) | ast.Attribute(ast.Name(name)):
                        name = getRealName(name)
                    case _:
                        continue
                if name in makers:
                    yield node.lineno


def findDicts(source: Source) -> Places:
    for line in findContainers(source, (ast.Dict, ast.DictComp), DICT_MAKERS):
        yield line, "Dictionaries (dicts) are not allowed yet. Use a list."


def findSets(source: Source) -> Places:
    for line in findContainers(source, (ast.Set, ast.SetComp), SET_MAKERS):
        yield line, "Sets are not allowed yet. Use a list."


def findClasses(source: Source) -> Places:
    for scope in source.scopes:
        if isinstance(scope.node, ast.ClassDef):
            message = f"'{scope.name}' is a class, and classes are not allowed"
            yield scope.node.lineno, f"{message} yet. Use lists and tuples."


def findRecursiveFunctions(source: Source) -> Places:
    """Yield one finding for each cycle of calls, at the first of its functions."""
    mostNamed = 3
    for group in findRecursion(source.scopes):
        first, *others = sorted(group, key=lambda scope: getLines(scope.node))
        route = ", ".join([f"'{scope.name}'" for scope in others[:mostNamed]])
        message = f"'{first.name}' calls itself"
        message += f" by way of {route}." if others else "."
        yield (getLines(first.node)[0], message + " Recursion is not allowed yet. Use a loop.")


def findLongLines(source: Source) -> Places:
    for number, line in enumerate(source.lines, 1):
        width = len(line.expandtabs(TAB_WIDTH).rstrip())
        if not line.isascii():  # an accent takes no column of its own
            width -= sum(unicodedata.combining(letter) > 0 for letter in line)
        if width > MOST_COLUMNS:
            message = f"This line is {width} characters long, and the limit is"
            yield number, f"{message} {MOST_COLUMNS}. Split it."


def getLines(node: Any) -> tuple[int, int]:
    return node.lineno, node.end_lineno


def isTable(node: ast.AST) -> bool:
    """Whether this is a list of plain values, such as a piece. It counts as one line."""
    parts = ast.List | ast.Tuple | ast.Constant | ast.Name | ast.Load
    return isinstance(node, ast.List) and all(isinstance(n, parts) for n in ast.walk(node))


def findCodeLines(source: Source) -> list[bool]:
    """List, for each line, whether it is code, and not a docstring, a comment or blank."""
    isCode = [line.strip()[:1] not in ("", "#") for line in source.lines]
    for scope in source.scopes[1:]:
        first = scope.node.body[0]
        hasDocstring = ast.get_docstring(scope.node, clean=False) is not None
        if hasDocstring and first.lineno > getattr(scope.node, "lineno", 0):
            for number in range(first.lineno, (first.end_lineno or 0) + 1):
                isCode[number - 1] = False
        for node in filter(isTable, scope.nodes):
            start, end = getLines(node)
            isCode[start:end] = [False] * (end - start)
    return isCode


def findHandlerNames(source: Source) -> set[str]:
    """Return the names of the functions that are passed to run() as handlers."""
    passed: list[ast.expr] = []
    for node in [node for scope in source.scopes for node in scope.nodes]:
        match node:
            case ast.keyword(str(name), value) if name.endswith("Fn") or HANDLER_NAME.fullmatch(
                name
            ):
                passed.append(value)
            case ast.Call(ast.Name("run") | ast.Attribute(_, "run"), values):
                passed += values
    return {node.id for node in passed if isinstance(node, ast.Name)}


def findLongFunctions(source: Source) -> Places:
    isCode = findCodeLines(source)
    handlers = findHandlerNames(source)
    for scope in source.scopes:
        node = scope.node
        if not isinstance(node, FunctionNode):
            continue
        parameters = {argument.arg for argument in node.args.args}
        isHandler = node.name in handlers or HANDLER_NAME.fullmatch(node.name)
        most = MOST_LINES
        if isHandler or parameters & {"canvas", "event"}:
            most = MOST_HANDLER_LINES
        length = sum(isCode[node.lineno - 1 : node.end_lineno])
        if length > most:
            message = f"The function '{node.name}' is {length} lines long, and"
            message += f" the limit is {most}. Move part into a helper."
            yield node.lineno, message


def findNoTests(source: Source) -> Places:
    tests = [
        s
        for s in source.scopes
        if isinstance(s.node, FunctionNode) and re.match(r"_?[tT]est", s.name)
    ]
    checks = ast.Assert | ast.Call | ast.Raise | ast.Compare
    hasDoctest = any(">>> " in (ast.get_docstring(scope.node) or "") for scope in source.scopes)
    if not hasDoctest and not any(
        isinstance(node, checks) for test in tests for node in test.nodes
    ):
        message = "There are no test functions that check anything. Write some,"
        yield 1, f"{message} with names that start with 'test'."


def findCourseLines(source: Source) -> set[int]:
    """Return the lines that aren't checked: the course's run(), and all after `# ignore_rest`."""
    lines: set[int] = set()
    for number, line in enumerate(source.lines, 1):
        if re.fullmatch(r"\s*#+\s*ignore_rest\b.*", line):
            lines.update(range(number, len(source.lines) + 1))
            break
    run = source.scopes[0].functions.get("run")
    if run and any(getattr(node, "attr", "") == "mainloop" for node in run.nodes):
        first, last = getLines(run.node)
        lines.update(range(first, last + 1))
    return lines


RULES: dict[str, Callable[[Source], Places]] = {
    "globals": findGlobals,
    "dicts": findDicts,
    "sets": findSets,
    "classes": findClasses,
    "recursion": findRecursiveFunctions,
    "long-lines": findLongLines,
    "long-functions": findLongFunctions,
    "no-tests": findNoTests,
}


def checkText(text: str, allowed: Collection[str] = ()) -> list[StyleFault]:
    source = Source(text.split("\n"), findScopes(parse(text)))
    courseLines = findCourseLines(source)
    return sorted(
        {
            StyleFault(line, rule, message)
            for rule, find in RULES.items()
            if rule not in allowed
            for line, message in find(source)
            if line not in courseLines or rule == "no-tests"
        }
    )
