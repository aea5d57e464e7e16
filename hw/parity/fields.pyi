"""Every field of the parity trick's `data`."""

from typing import Protocol

from hw.common.fields import CardImages, Sliding, Window
from hw.parity.grid import Grid
from hw.parity.lesson import Stage
from hw.parity.rules import Faces, Spot

# Game state

class Lesson(Protocol):
    lesson: str  # "watch", "magician" or "many"
    stage: Stage
    rows: int  # without the extra cards
    cols: int
    grid: Grid
    faces: Faces
    flips: list[Spot]  # made in secret

# Interface state

class Data(Lesson, Window, CardImages, Sliding, Protocol):
    feedback: str  # why the last click or step was refused
    isExplained: bool
    areCardsLarge: bool | None  # None until images are loaded
    cursor: Spot | None  # what the keys point at
