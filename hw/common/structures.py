"""Stacks and queues, as lists that keep a record of what is done to them.

A stack's top is the end of its list. A queue's front is the start of its
list, and its back is the end.

An operation is (verb, the pile's name, card). Each one is added to
data.operations, so that a class can watch. A "compare" of the two cards that
were last looked at has no pile's name, but what is true of them, in Python.
"""

from typing import TypeAlias

from hw.common.cards import Card
from hw.common.fields import Operations

Operation: TypeAlias = tuple[str, str, Card]


def noteOperation(data: Operations, verb: str, name: str, card: Card) -> None:
    data.operations.append((verb, name, card))


def startOperations(data: Operations) -> None:
    """Start a new move. A few old operations are kept, to stay on show."""
    kept = 30
    data.operations = data.operations[-kept:]
    data.oldOperationCount = len(data.operations)


def clearOperations(data: Operations) -> None:
    data.operations = []
    data.oldOperationCount = 0


def push(data: Operations, name: str, stack: list[Card], card: Card) -> None:
    stack.append(card)
    noteOperation(data, "push", name, card)


def pop(data: Operations, name: str, stack: list[Card]) -> Card:
    noteOperation(data, "pop", name, stack[-1])
    return stack.pop()


def peek(data: Operations, name: str, stack: list[Card]) -> Card:
    noteOperation(data, "peek", name, stack[-1])
    return stack[-1]


def enqueue(data: Operations, name: str, queue: list[Card], card: Card) -> None:
    queue.append(card)
    noteOperation(data, "enqueue", name, card)


def dequeue(data: Operations, name: str, queue: list[Card]) -> Card:
    noteOperation(data, "dequeue", name, queue[0])
    return queue.pop(0)
