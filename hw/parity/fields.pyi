"""Every field of the parity trick's `data`."""

from typing import Protocol, TypeAlias

from hw.common.fields import CardImages, Screens, Sliding, Window
from hw.parity.lesson import Stage
from hw.parity.rules import Faces, Spot

Grid: TypeAlias = list[list[str]]

# Game state

class Lesson(Protocol):
    lesson: str  # "watch", "magician", "many" or "message"
    stage: Stage
    rows: int  # without the extra cards
    cols: int
    grid: Grid
    faces: Faces
    flips: list[Spot]  # made in secret
    flipsWanted: int  # at least, before the computer looks
    word: str  # the message, as it was sent

# Interface state

class Data(Lesson, Window, CardImages, Screens, Sliding, Protocol):
    feedback: str  # why the last click or step was refused
    isExplained: bool
    areBitsShown: bool
    hasTyped: bool  # so the word is no longer the example
    wasNudged: bool  # Next was refused; another press does the class's part
    areCardsLarge: bool | None  # None until images are loaded
    cursor: Spot | None  # what the keys point at
