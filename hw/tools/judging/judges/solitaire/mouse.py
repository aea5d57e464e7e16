"""Asks a student's Solitaire for a move, in whichever way it takes one."""

from enum import Enum, auto

from hw.tools.judging.harness.shapes import Box, Point, Shape, getMiddle
from hw.tools.judging.judges.gameStarter import ScreenKind
from hw.tools.judging.judges.referee import Referee
from hw.tools.judging.judges.solitaire.table import Table, readCards
from hw.tools.judging.verdicts import Unsure

SETTLING_SECONDS = 0.51  # too long for a double click
MOST_SETTLING_FRAMES = 400  # a deal may be animated
MOST_EFFECT_FRAMES = 60  # after these, only the cards need be still
STRIP_DEPTH = 5  # pixels: this far below its top, even a covered card shows


class Way(Enum):
    """The ways that programs take a move."""

    CLICKS = auto()  # on the card's top strip, and then on the target
    DRAG = auto()
    MIDDLE = auto()  # as CLICKS, but in the middle of the card
    TWICE = auto()  # a first click only lets go of an earlier card
    HEAD = auto()  # a pile only takes a click on its first card
    DOUBLE_CLICK = auto()  # these two send a card to its foundation, with no target
    RIGHT_CLICK = auto()


WITHOUT_TARGET = (Way.DOUBLE_CLICK, Way.RIGHT_CLICK)


def getStrip(box: Box) -> Point:
    """Return a point on the part of a card that shows even when it is covered."""
    left, top, right, _ = box
    return (left + right) / 2, top + STRIP_DEPTH


class SolitaireMouse(Referee):
    """After each use of the mouse, `table` has the picture that it led to."""

    table: Table

    def recognizeScreen(self) -> ScreenKind:
        try:
            Table(self.waitUntilStill())
        except Unsure:
            return ScreenKind.SOMETHING_ELSE
        return ScreenKind.PLAY

    def waitUntilStill(self) -> list[Shape]:
        """Wait until no card moves, and return the picture."""
        shapes = self.lookWithoutTexts()
        for frame in range(MOST_SETTLING_FRAMES):
            self.controller.stall(SETTLING_SECONDS)
            before = shapes
            shapes = self.lookWithoutTexts()
            if shapes == before:
                break
            if frame >= MOST_EFFECT_FRAMES and readCards(shapes) == readCards(before):
                break
        return shapes

    def settle(self) -> None:
        self.table.update(self.waitUntilStill())

    def click(self, point: Point, what: str) -> None:
        self.controller.click(point, what)
        self.settle()

    def gesture(self, card: Box, target: list[Box], way: Way, isTop: bool) -> None:
        """Ask for a card to go to a place. `target` has the boxes of that place, lowest first."""
        box = target[0] if way is Way.HEAD else target[-1]
        if way is Way.DRAG:
            x, y = getStrip(card)
            endX, endY = getStrip(box)
            self.controller.drag([(x, y), ((x + endX) / 2, (y + endY) / 2), (endX, endY + 20)], "")
        elif way is Way.RIGHT_CLICK:
            self.controller.rightClick(getStrip(card), "")
        elif way is Way.DOUBLE_CLICK:
            self.controller.click(getStrip(card), "")
            self.controller.click(getStrip(card), "")
        else:
            for _ in range(2 if way is Way.TWICE else 1):
                self.controller.click(
                    getMiddle(card) if way is Way.MIDDLE and isTop else getStrip(card), ""
                )
                self.waitUntilStill()
            self.controller.click(getStrip(box) if way is Way.HEAD else getMiddle(box), "")
        self.settle()
