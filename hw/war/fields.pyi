"""Every field of War's `data`."""

from typing import Literal, Protocol

from hw.common.cards import Card
from hw.common.fields import (
    CardImages,
    Dealt,
    Opened,
    Operations,
    Sliding,
    Speed,
)
from hw.war.experiment import Result

# Game state

class Game(Operations, Protocol):
    dealNumber: int
    pileKind: Literal[
        "queue", "stack"
    ]  # a stack only in the lesson's experiment
    piles: list[list[Card]]  # a queue for each player
    tables: list[list[Card]]  # a stack for each player
    played: list[Card]  # each card as it left a pile, again and again
    counts: list[int]  # the first player's cards after each round

# Interface state

class Data(Game, Opened, Dealt, CardImages, Sliding, Speed, Protocol):
    isTwoPeople: bool
    isAuto: bool
    nextMoveTime: float  # for auto-play
    trials: list[tuple[Result, Result]]  # see experiment.py
