"""What a check uses to call a student's function, and to say what it expected."""

import operator
import random
import tkinter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, NoReturn

from eventBasedAnimation import Struct
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.tracer import Tracer, copyValue
from hw.tools.student.values import describeDifference, isSameLoosely, showValue

LOOP_SECONDS = 0.5  # of CPU time for one call, which should take about a thousandth of that
IsSame = Callable[[Any, Any], bool]


class Mismatch(Exception):
    """A function didn't do what its docstring says. Its args are `expected` and `got`."""


class Call(NamedTuple):
    """One call that a check made."""

    number: int  # among that check's calls. It is also the seed of `random`.
    name: str
    arguments: tuple[Any, ...]  # as they were before it
    keywords: dict[str, Any]

    def isDrawing(self) -> bool:
        return any(isinstance(argument, tkinter.Canvas) for argument in self.arguments)

    def describe(self, isWhole: bool = False) -> str:
        """Write it as a student would: data, canvas and event go by those names."""
        names = {"Struct": "data", "Canvas": "canvas", "Event": "event"}
        show: Callable[[object], str] = repr if isWhole else showValue
        words = [names.get(type(each).__name__) or show(each) for each in self.arguments]
        words += [f"{keyword}={show(value)}" for keyword, value in self.keywords.items()]
        return f"{self.name}({', '.join(words)})"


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
        self.restart()

    def restart(self) -> None:
        """Get ready for a check. Each time that it is run, it makes just the same calls."""
        self.given = ""
        self.calls: list[Call] = []
        self.traced: tuple[int, Tracer] | None = None  # the number of a call to follow
        random.seed(0)

    def call(self, name: str, *arguments: Any, **keywords: Any) -> Any:
        """Call one of the starter's functions, and return its result."""
        return self.callFunction(name, self.program.functions[name], *arguments, **keywords)

    def callFunction(
        self, name: str, function: Callable[..., Any], *arguments: Any, **keywords: Any
    ) -> Any:
        """Call any of the student's functions, such as a handler that was given to run()."""
        number = len(self.calls) + 1
        isTraced = self.traced is not None and self.traced[0] == number
        # Copying data for every call would double the time of the checks.
        before = [copyValue(each) if isTraced or type(each) is list else each for each in arguments]
        self.calls.append(Call(number, name, tuple(before), keywords))
        action = partial(function, *arguments, **keywords)
        random.seed(number)
        self.program.monitor.restart(LOOP_SECONDS)
        try:
            return self.traced[1].run(action) if self.traced and isTraced else action()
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

    def compareOnEach(self, name: str, values: Iterable[Any], isSame: IsSame = operator.eq) -> None:
        """Compare a function of one argument with the answer's, on each of these."""
        for value in values:
            self.compareQuery(name, value, isSame=isSame)

    def runBoth(self, name: str, data: Any, *arguments: Any) -> tuple[Any, Any]:
        """Call a function and the answer's on copies of data. Return their data, and then ours."""
        theirs = copyValue(data)
        ours = copyValue(data)
        self.call(name, theirs, *arguments)
        getattr(self.answer, name)(ours, *arguments)
        return theirs, ours


FunctionCheck = Callable[[Any], None]  # it takes a Trial, or the GameTrial that extends it
