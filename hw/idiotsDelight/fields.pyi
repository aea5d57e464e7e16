"""Every field of the `data` of Idiot's Delight."""

from typing import Protocol

from hw.common.cards import Card
from hw.common.fields import (
    CardImages,
    Dealt,
    History,
    Opened,
    Operations,
    Sliding,
)
from hw.idiotsDelight.rules import Move
from hw.idiotsDelight.solver import Search

# Game state

class Game(Operations, Protocol):
    dealNumber: int
    hand: list[Card]
    piles: list[list[Card]]
    discards: list[Card]

# Interface state

class Pointing(Protocol):
    selection: int | None  # the pile that was chosen first
    hint: Move | None

# "Winnable deal" and "Show me"

class Showing(Protocol):
    search: Search | None
    solution: tuple[int | None, list[Move]]  # the last winnable deal's
    script: list[Move]  # what the computer has still to show
    nextMoveTime: float
    wasShown: bool  # the computer has made a move in this game

class Data(
    Game, Pointing, Showing, Opened, Dealt, CardImages, History, Sliding,
    Protocol,
): ...  # fmt: skip
