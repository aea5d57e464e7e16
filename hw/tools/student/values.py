"""Writes values for a student to read, and finds where two long ones first differ."""

import inspect
import re
from typing import Any

MOST_SHOWN = 130  # characters of one value
LONG = 60  # characters: of lists that are longer, only the first difference is shown


def showValue(value: object, most: int = MOST_SHOWN) -> str:
    """Write a value as Python would, with "..." at the end if it had to be cut."""
    if inspect.isroutine(value):
        return f"the function {value.__name__}"
    text = re.sub(r"<tkinter.PhotoImage.*?>", "<picture>", repr(value))
    return text if len(text) <= most else f"{text[:most]} ..."


def toLists(value: Any) -> Any:
    """Turn every tuple in a value into a list."""
    return [toLists(item) for item in value] if isinstance(value, list | tuple) else value


def isSameLoosely(expected: Any, got: Any) -> bool:
    """Whether two values are equal, where a tuple is as good as a list."""
    return bool(expected == got or toLists(expected) == toLists(got))


def areLongLists(one: object, other: object, longest: int = LONG) -> bool:
    areLists = isinstance(one, list | tuple) and isinstance(other, list | tuple)
    return areLists and max(len(repr(one)), len(repr(other))) > longest


def findDifference(one: Any, other: Any) -> int | None:
    """Find the first index at which two lists differ. A tuple for a list counts last."""
    indexes = [index for index, (a, b) in enumerate(zip(one, other)) if a != b]
    return min(indexes, key=lambda index: isSameLoosely(one[index], other[index]), default=None)


def describeDifference(name: str, expected: Any, got: Any, longest: int = LONG) -> tuple[str, str]:
    """Describe both values. Of long lists, describe only the first place where they differ."""
    if areLongLists(expected, got, longest):
        index = findDifference(expected, got)
        if len(expected) != len(got):
            return describeLength(name, expected, index), describeLength(name, got, index)
        if index is not None:
            return describeDifference(f"{name}[{index}]", expected[index], got[index])
    return f"{name} is {showValue(expected)}", f"{name} is {showValue(got)}"


def describeLength(name: str, items: Any, index: int | None) -> str:
    words = f"len({name}) is {len(items)}"
    return words if index is None else f"{words}, and [{index}] is {showValue(items[index], LONG)}"
