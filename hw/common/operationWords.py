"""An operation in words, and as the line of Python that does it.

Labels are pairs: a pile's name in the rules, and its name on the screen.
"""

from typing import TypeAlias

from hw.common.cards import Card, getShortName
from hw.common.fields import Opened
from hw.common.stepping import getShownOperations

Labels: TypeAlias = list[tuple[str, str]]


def getLabel(name: str, labels: Labels) -> str:
    return ([label for own, label in labels if own == name] + [name])[0]


def describeStep(data: Opened, labels: Labels) -> tuple[str, Card | None]:
    """The operation that the picture has just shown, and its card."""
    if getShownOperations(data) == []:
        return "Press the right arrow", None
    verb, name, card = getShownOperations(data)[-1]
    if verb == "shuffle":
        return "Shuffle the won cards", None
    if not data.arePilesNamed:
        plain = "put" if verb in ("push", "enqueue") else "take"
        verb = "look at" if verb == "peek" else plain
    return f"{getLabel(name, labels)}: {verb}", card


def writePython(operation: tuple[str, str, Card], labels: Labels) -> str:
    verb, name, card = operation
    first, *rest = getLabel(name, labels).replace("'s", "").split()
    pile = first.lower() + "".join([word.capitalize() for word in rest])
    if verb == "shuffle":
        return f"random.shuffle({pile})"
    lines = [
        ("push enqueue", f"{pile}.append(card)"),
        ("pop", f"card = {pile}.pop()"),
        ("dequeue", f"card = {pile}.pop(0)"),
        ("peek", f"top = {pile}[-1]"),
    ]
    [line] = [line for verbs, line in lines if verb in verbs.split()]
    return f"{line}  # {getShortName(card)}"


def describeOpened(data: Opened) -> str:
    after = (
        "shuts the piles" if data.arePilesNamed else "names each kind of pile"
    )
    return (
        f"Right steps on, and Left steps back. Operations, once more, {after}."
    )
