"""What a check uses to call a student's function, and to say what it expected."""

import operator
from collections.abc import Callable
from typing import Any, NoReturn

from eventBasedAnimation import Struct
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.feedback import showValue

LOOP_SECONDS = 0.5  # of CPU time for one call, which should take about a thousandth of that
IsSame = Callable[[Any, Any], bool]


class Mismatch(Exception):
    """A function didn't do what its docstring says."""

    def __init__(self, expected: str, got: str) -> None:
        self.expected = expected
        self.got = got


def copyValue(value: Any) -> Any:
    """Copy `data` or a list, with all the lists in it. Pictures and other objects are shared."""
    kind = type(value)
    if kind is list:
        return [copyValue(item) if type(item) is list else item for item in value]
    if kind is Struct:
        copy = Struct()
        vars(copy).update({name: copyValue(field) for name, field in vars(value).items()})
        return copy
    return value.copy() if kind in (dict, set) else value


def toLists(value: Any) -> Any:
    """Turn every tuple in a value into a list."""
    return [toLists(item) for item in value] if isinstance(value, list | tuple) else value


def isSameLoosely(expected: Any, got: Any) -> bool:
    """Whether two values are equal, where a tuple is as good as a list."""
    return bool(expected == got or toLists(expected) == toLists(got))


def describeDifference(name: str, expected: Any, got: Any) -> tuple[str, str]:
    """Describe both values. Of long lists, describe only the first item that differs."""
    areLists = isinstance(expected, list) and isinstance(got, list)
    if areLists and max(len(repr(expected)), len(repr(got))) > 60:
        if len(expected) != len(got):
            return f"len({name}) is {len(expected)}", f"len({name}) is {len(got)}"
        for index, (ours, theirs) in enumerate(zip(expected, got)):
            if ours != theirs:
                return describeDifference(f"{name}[{index}]", ours, theirs)
    return f"{name} is {showValue(expected)}", f"{name} is {showValue(got)}"


def showArgument(value: object) -> str:
    """Write an argument as a student would: data, canvas and event go by those names."""
    names = {"Struct": "data", "Canvas": "canvas", "Event": "event"}
    return names.get(type(value).__name__) or showValue(value)


class Trial:
    """Calls a student's functions, and remembers the latest example in case it goes wrong.

    A check sets `given`, calls a function, and then states what it expects. Whatever is not as
    expected raises Mismatch.
    """

    def __init__(self, program: SwappableProgram, stateFields: list[str]) -> None:
        """`stateFields` are the fields of data that make up the state of the game."""
        self.program = program
        self.answer = program.answer
        self.stateFields = stateFields
        self.given = ""
        self.lastCall: tuple[str, tuple[Any, ...], dict[str, Any]] | None = None

    def describeCall(self) -> str:
        """Write the latest call as code."""
        if self.lastCall is None:
            return ""
        name, arguments, keywords = self.lastCall
        words = [showArgument(argument) for argument in arguments]
        words += [f"{keyword}={showArgument(value)}" for keyword, value in keywords.items()]
        return f"{name}({', '.join(words)})"

    def call(self, name: str, *arguments: Any, **keywords: Any) -> Any:
        """Call one of the starter's functions, and return its result."""
        return self.callFunction(name, self.program.functions[name], *arguments, **keywords)

    def callFunction(
        self, name: str, function: Callable[..., Any], *arguments: Any, **keywords: Any
    ) -> Any:
        """Call any of the student's functions, such as a handler that was given to run()."""
        shown = tuple(copyValue(each) if type(each) is list else each for each in arguments)
        self.lastCall = name, shown, keywords
        self.program.monitor.restart(LOOP_SECONDS)
        try:
            return function(*arguments, **keywords)
        finally:
            self.program.monitor.restart(LOOP_SECONDS)  # the answer's loops are counted too

    # Stating what is expected

    def fail(self, expected: str, got: str) -> NoReturn:
        raise Mismatch(expected, got)

    def expect(self, isRight: object, expected: str, got: str) -> None:
        if not isRight:
            self.fail(expected, got)

    def getField(self, data: Any, field: str) -> Any:
        """Return a field that the function should have set."""
        self.expect(hasattr(data, field), f"data.{field} is set", f"there is no data.{field}")
        return getattr(data, field)

    def expectField(
        self, data: Any, field: str, expected: Any, isSame: IsSame = operator.eq
    ) -> None:
        got = self.getField(data, field)
        if not isSame(expected, got):
            self.fail(*describeDifference(f"data.{field}", expected, got))

    def expectState(self, data: Any, expected: Any, *ignored: str) -> None:
        """Expect the same state in `data` as in `expected`, apart from the ignored fields."""
        for field in self.stateFields:
            if field not in ignored:
                isSame = isSameLoosely if field == "fallingPiece" else operator.eq
                self.expectField(data, field, getattr(expected, field), isSame)

    def expectResult(self, got: Any, expected: Any, isSame: IsSame = operator.eq) -> None:
        """Expect a result. Where that is True or False, any true or false value will do."""
        isRight = bool(got) == expected if isinstance(expected, bool) else isSame(expected, got)
        if not isRight:
            self.fail(*describeDifference("the result", expected, got))

    def expectOwnRows(self, name: str, rows: list[Any]) -> None:
        """Expect that no list is in a 2d list twice."""
        firstIndexes: dict[int, int] = {}
        for index, row in enumerate(rows):
            first = firstIndexes.setdefault(id(row), index)
            if first != index and isinstance(row, list):
                got = f"{name}[{first}] and {name}[{index}] are the same list, so a change to one"
                self.fail(f"each list in {name} is a new list", f"{got} changes both")

    # Comparing with the answer

    def compareQuery(self, name: str, *arguments: Any, isSame: IsSame = operator.eq) -> None:
        """Expect a function to return what the answer's does, and to change nothing."""
        copies = [copyValue(argument) for argument in arguments]
        got = self.call(name, *copies)
        self.expectResult(got, getattr(self.answer, name)(*arguments), isSame)
        for before, after in zip(arguments, copies):
            if isinstance(before, Struct):
                self.expectState(after, before)
            elif before != after:
                self.fail(f"{showValue(before)} isn't changed", f"it became {showValue(after)}")

    def runBoth(self, name: str, data: Any, *arguments: Any) -> tuple[Any, Any]:
        """Call a function and the answer's on copies of data. Return their data, and then ours."""
        theirs = copyValue(data)
        ours = copyValue(data)
        self.call(name, theirs, *arguments)
        getattr(self.answer, name)(ours, *arguments)
        return theirs, ours


Check = Callable[[Any], None]  # it takes a Trial, or the GameTrial that extends it
