"""Drawing Solitaire, from the felt upward."""

from tkinter import Canvas

from hw.common.cards import getSuits, getSuitSign
from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, listHelp
from hw.common.images import getCardBox
from hw.common.look import (
    drawCursorBox,
    drawEmptyPlace,
    drawFigures,
    drawHighlight,
)
from hw.common.sliding import Sprite
from hw.common.window import isOldFramework
from hw.common.windowView import drawNotice, drawTable, drawToolbar
from hw.solitaire.celebration import getDancingSprites
from hw.solitaire.celebrationView import drawConfetti
from hw.solitaire.drag import findDropMove
from hw.solitaire.fields import Data
from hw.solitaire.hintView import drawHint, drawThinking
from hw.solitaire.keyboard import getCursor
from hw.solitaire.layout import (
    getColumnMiddle,
    getDraggedSprites,
    getGripBox,
    getPlaceCorner,
    getTableSprites,
)
from hw.solitaire.menus import findNotice, getToolbar
from hw.solitaire.rules import (
    Place,
    getAllPlaces,
    getLegalMoves,
    getScore,
    getTarget,
)
from hw.solitaire.words import (
    formatTime,
    getButtonKeys,
    getRulesText,
    getTableKeys,
)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.celebrationStart is not None:
        drawConfetti(canvas, data)
        drawSprites(canvas, data, getDancingSprites(data))
    else:
        sprites = getTableSprites(data)
        drawPlaces(canvas, data, sprites)
        drawScoreboard(canvas, data)
        drawSprites(canvas, data, sprites)
        drawSelection(canvas, data)
        drawHint(canvas, data)
        drawCursor(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    drawSprites(canvas, data, getDraggedSprites(data))
    drawThinking(canvas, data)
    if data.isHelpShown:
        drawHelp(
            canvas, data, getRulesText(not isOldFramework()), getKeysText()
        )
    else:
        drawNotice(canvas, data, findNotice(data))


def getPlaceSign(data: Data, place: Place) -> str:
    """What an empty place shows."""
    kind, index = place
    if kind == "foundation":
        return getSuitSign(getSuits()[index])
    if kind == "deck" and data.discardPile != []:
        return "Again"
    return "K" if kind == "pile" else ""


def drawPlaces(canvas: Canvas, data: Data, sprites: list[Sprite]) -> None:
    """Outline each place that no card lies on just now."""
    covered = [(x, y) for _, x, y, _ in sprites]
    for place in getAllPlaces():
        x, y = getPlaceCorner(data, place)
        if (x, y) not in covered:
            box = getCardBox(data, x, y)
            drawEmptyPlace(canvas, data, box, getPlaceSign(data, place))


def drawScoreboard(canvas: Canvas, data: Data) -> None:
    """Use the gap between the discard pile and the foundations."""
    gapColumn, top, bottom, halfWidth = 2, 72, 208, 62
    x = getColumnMiddle(data, gapColumn) + 2
    figures = [
        ("Score", getScore(data)),
        ("Moves", data.moveCount),
        ("Time", formatTime(data.seconds)),
        ("Deck", len(data.deck)),
        ("Deal", data.dealNumber),
    ]
    box = (x - halfWidth, top, x + halfWidth, bottom)
    drawFigures(canvas, data, box, figures)


def drawSelection(canvas: Canvas, data: Data) -> None:
    """Ring the selected cards; in a drag, the places that would take them."""
    if data.selection is None:
        return
    if data.dragOffset is None:
        drawHighlight(canvas, data, getGripBox(data, data.selection), width=5)
        return
    place, count = data.selection
    dropMove = findDropMove(data)
    thin, thick = 3, 7
    for move in getLegalMoves(data, place, count):
        width = thick if move == dropMove else thin
        drawHighlight(
            canvas, data, getGripBox(data, (getTarget(move), 1)), width
        )


def drawCursor(canvas: Canvas, data: Data) -> None:
    if data.cursor is not None:
        drawCursorBox(canvas, getGripBox(data, getCursor(data)))


def getKeysText() -> list[tuple[str, str]]:
    return listHelp(getTableKeys() + getButtonKeys())
