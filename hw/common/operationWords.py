"""An operation in words, and as the line of Python that does it.

Labels are pairs: a pile's name in the rules, and its name on the screen.
In the Python, each row of the picture is a list that is named after its label,
and a card is (rank, suit). In War, an ace's rank is 14.
"""

from typing import TypeAlias

from hw.common.cards import Card, getShortName
from hw.common.fields import Opened
from hw.common.stepping import getShownOperations
from hw.common.structures import Operation

Labels: TypeAlias = list[tuple[str, str]]


def getLabel(name: str, labels: Labels) -> str:
    """Return a pile's name on the screen."""
    for ownName, label in labels:
        if ownName == name:
            return label
    return name


def describeStep(
    data: Opened, labels: Labels, opening: str
) -> tuple[str, Card | None]:
    """Return the latest operation and its card; or `opening`, before any."""
    if getShownOperations(data) == []:
        return opening, None
    verb, name, card = getShownOperations(data)[-1]
    if verb == "shuffle":
        return "Shuffle the won cards", None
    if verb == "compare":
        return "Compare the two cards", None
    if not data.arePilesNamed:
        verb = getEverydayVerb(verb)
    return f"{getLabel(name, labels)}: {verb}", card


def getEverydayVerb(verb: str) -> str:
    """Return a word that doesn't reveal which kind of pile it is."""
    if verb == "peek":
        return "look at"
    return "put" if verb in ("push", "enqueue") else "take"


def getVariableName(label: str) -> str:
    """Turn a label such as "Computer's pile" into computerPile."""
    first, *rest = label.replace("'s", "").split()
    return first.lower() + "".join([word.capitalize() for word in rest])


def listPython(data: Opened, labels: Labels) -> list[str]:
    """List the lines that the picture has come through, oldest first."""
    lines = ["held = []"]
    lastVerb = ""
    for operation in getShownOperations(data):
        lines.append(writePython(operation, labels, lastVerb))
        lastVerb, _, _ = operation
    return lines


def writePython(operation: Operation, labels: Labels, lastVerb: str) -> str:
    """Write an operation as a line of Python."""
    verb, name, card = operation
    if verb == "shuffle":
        return "random.shuffle(held)  # or War may never end"
    if verb == "compare":
        return f"{name}  # True"
    pile = getVariableName(getLabel(name, labels))
    if verb == "peek":
        number = 2 if lastVerb == "peek" else 1
        line = f"rank{number}, suit{number} = {pile}[-1]"
    elif verb == "pop":
        line = f"held.append({pile}.pop())"
    elif verb == "dequeue":
        line = f"held.append({pile}.pop(0))"
    else:
        line = f"{pile}.append(held.pop())"
    return f"{line}  # {getShortName(card)}"


def describeOpened(data: Opened) -> str:
    """Return the status line for the Operations view."""
    if data.page is not None:
        return ""  # the page covers the view, and names its own keys
    if data.hasLessonBegun:
        return "PgDn goes on, and PgUp goes back."
    purpose = "closes this view" if data.arePilesNamed else "names the piles"
    return f"PgDn goes on, and PgUp goes back. O {purpose}."
