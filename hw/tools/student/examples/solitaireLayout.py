"""Checks of where Solitaire's cards are, and of what is found at a point."""

from functools import partial
from typing import Any

from hw.solitaire.rules import Grip
from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import MOST_HEIGHT, isNumber
from hw.tools.student.examples.solitaireRules import checkOnEveryPlace
from hw.tools.student.examples.solitaireTables import (
    BUSY,
    PLACES,
    TALLEST,
    describePlaces,
    listPlaces,
    makeTable,
)
from hw.tools.student.values import isSameLoosely, showValue

SIZES = "cardWidth cardHeight margin columnWidth topRowY pileY faceDownStep faceUpStep".split()
LEAST_STEP = 2  # pixels: of a covered card, less than this can't be seen or clicked
PICTURE_TOLERANCE = 5  # pixels
MOST_FACE_DOWN = 6
MOST_FACE_UP = 13


def getNeededSize(data: Any) -> tuple[float, float]:
    """Work out where the last column ends, and where the tallest pile does."""
    width = data.margin + 6 * data.columnWidth + data.cardWidth
    covered = MOST_FACE_DOWN * data.faceDownStep + (MOST_FACE_UP - 1) * data.faceUpStep
    return width, data.pileY + covered + data.cardHeight


def checkInitLayout(trial: GameTrial) -> None:
    """Check the layout. Any sizes pass, so long as nothing overlaps and everything fits."""
    data = trial.callSetUp("initLayout")

    def expectAtLeast(field: str, least: float, why: str = "") -> None:
        value = trial.getField(data, field)
        expected = f"data.{field} is a number of at least {least:g}{why}"
        trial.expect(isNumber(value) and value >= least, expected, f"it is {showValue(value)}")

    for field in SIZES:
        expectAtLeast(field, LEAST_STEP if field.endswith("Step") else 0)
    expectAtLeast("columnWidth", data.cardWidth, ", so that the piles don't overlap")
    expectAtLeast("pileY", data.topRowY + data.cardHeight, ", to be below the top row")
    _, height = getNeededSize(data)
    expected = f"a pile of 19 cards ends above y = {MOST_HEIGHT}"
    trial.expect(height <= MOST_HEIGHT, expected, f"it ends at y = {height:g}")

    picture = trial.getStart().data.backPicture
    trial.call("initLayout", data)
    for field, size in [("cardWidth", picture.width()), ("cardHeight", picture.height())]:
        if abs(getattr(data, field) - size) > PICTURE_TOLERANCE:
            trial.expectField(data, field, size)


def checkGetCorner(trial: GameTrial) -> None:
    data = trial.makeData()
    fields = ["margin", "columnWidth", "topRowY", "pileY"]
    trial.given = ", ".join(f"data.{field} is {getattr(data, field)}" for field in fields)
    for place in PLACES:
        trial.compareQuery("getCorner", data, place, isSame=isSameLoosely)


def checkGetAllSpots(trial: GameTrial) -> None:
    for table in [BUSY, TALLEST]:
        data = makeTable(trial, table)
        trial.given = "a game that is under way"
        trial.compareQuery("getAllSpots", data, isSame=isSameLoosely)


def checkGetBox(trial: GameTrial) -> None:
    for data, place in listPlaces(trial):
        spotCount = len(trial.answer.getSpots(data, place))
        for count in range(1, spotCount + 1) if spotCount else [0, 1]:
            trial.compareQuery("getBox", data, (place, count), isSame=isSameLoosely)


def listPointsAround(data: Any, left: int, top: int) -> list[tuple[int, int]]:
    """List points just inside and just outside a card.

    None is on its right or bottom edge, since the docstring doesn't say whether those count.
    """
    right, bottom = left + data.cardWidth, top + data.cardHeight
    xs = [left + 9, left, left - 1, right - 1, right + 1]
    ys = [top + 1, top, top - 1, bottom - 1, bottom + 1]
    return [(x, ys[0]) for x in xs] + [(xs[0], y) for y in ys[1:]] + [(left - 1, top - 1)]


def checkIsOnCard(trial: GameTrial) -> None:
    data = trial.makeData()
    trial.given = f"a card is {data.cardWidth} by {data.cardHeight}"
    for left, top in [(100, 300), (400, 20)]:
        for x, y in listPointsAround(data, left, top):
            trial.compareQuery("isOnCard", data, x, y, left, top)


def getClickPoint(trial: GameTrial, data: Any, grip: Grip) -> tuple[int, int]:
    """Find a point on the part of a grip's first card that shows."""
    left, top, _, _ = trial.answer.getBox(data, grip)
    return left + data.cardWidth // 2, top + 1


def checkFindGrip(trial: GameTrial) -> None:
    data = makeTable(trial, BUSY)
    corners = {place: [trial.answer.getCorner(data, place)] for place in PLACES}
    for place in PLACES:
        corners[place] += [(x, y) for _, x, y in trial.answer.getSpots(data, place)]
    rights = {x + data.cardWidth for some in corners.values() for x, _ in some}
    for place in PLACES:
        bottoms = {y + data.cardHeight for _, y in corners[place]}
        for left, top in dict.fromkeys(corners[place]):
            trial.given = f"{describePlaces(data, place)}\nIt starts at {corners[place][0]}."
            for x, y in listPointsAround(data, left, top):
                if x not in rights and y not in bottoms:
                    trial.compareQuery("findGrip", data, x, y)


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "initLayout": checkInitLayout,
    "getCorner": checkGetCorner,
    "getSpots": partial(checkOnEveryPlace, "getSpots"),
    "getAllSpots": checkGetAllSpots,
    "getBox": checkGetBox,
    "isOnCard": checkIsOnCard,
    "findGrip": checkFindGrip,
}
