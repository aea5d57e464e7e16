"""Drawing Solitaire, from the felt upward."""

import math
from tkinter import Canvas

from hw.common.boxes import Data, Point, getCenter
from hw.common.cards import getSuits, getSuitSign
from hw.common.help import drawHelp
from hw.common.images import getCardBox
from hw.common.look import (
    drawBox,
    drawCursorBox,
    drawEmptyPlace,
    drawFigures,
    drawHighlight,
    drawText,
    getFont,
)
from hw.common.overlays import drawNotice
from hw.common.sliding import Sprite, drawSprites
from hw.common.window import drawTable, drawToolbar
from hw.solitaire.celebration import drawConfetti, getDancingSprites
from hw.solitaire.drag import findDropMove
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
    isDraw,
)
from hw.solitaire.words import formatTime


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
        drawHelp(canvas, data, getRulesText(), getKeysText())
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
        drawHighlight(canvas, data, getGripBox(data, data.selection), 5)
        return
    place, count = data.selection
    dropMove = findDropMove(data)
    for move in getLegalMoves(data, place, count):
        width = 7 if move == dropMove else 3
        drawHighlight(canvas, data, getGripBox(data, (move[2], 1)), width)


def drawHint(canvas: Canvas, data: Data) -> None:
    """Ring the cards to move, with an arrow to where they go."""
    if data.hint is None:
        return
    source, count, target = data.hint
    if isDraw(data.hint):
        drawHighlight(canvas, data, getGripBox(data, (("deck", 0), 1)), 5)
        return
    sourceBox = getGripBox(data, (source, count))
    targetBox = getGripBox(data, (target, 1))
    drawHighlight(canvas, data, sourceBox, 5)
    drawHighlight(canvas, data, targetBox, 3)
    start = getCenter(getCardBox(data, sourceBox[0], sourceBox[1]))
    drawArrow(canvas, data, start, getCenter(targetBox))


def drawArrow(canvas: Canvas, data: Data, start: Point, end: Point) -> None:
    length, shaft, headWidth, headLength = math.dist(start, end), 4, 14, 28
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    neck = length - headLength
    side = [(0, shaft), (neck, shaft), (neck, headWidth), (length, 0)]
    outline = side + [(along, -across) for along, across in side[::-1]]
    points = [
        (start[0] + dx * along - dy * out, start[1] + dy * along + dx * out)
        for along, out in outline
    ]
    canvas.create_polygon(points, fill=data.accentColor, outline="#5c4500")


def drawCursor(canvas: Canvas, data: Data) -> None:
    if data.cursor is not None:
        drawCursorBox(canvas, getGripBox(data, getCursor(data)))


def drawThinking(canvas: Canvas, data: Data) -> None:
    """Say so, while the player is waiting for the computer."""
    isAwaited = data.isHintWanted or data.autoPlay is not None
    isLate = data.isThinking and isAwaited and data.slides == []
    if isLate or data.trial is not None:
        dots = "." * (1 + int(data.now * 4) % 3)
        left = data.width - 104
        box = (left, data.toolbarBottom, data.width, data.statusBottom)
        point, font = (left + 12, getCenter(box)[1]), getFont(14, "bold")
        drawBox(canvas, box, data.statusColor)
        drawText(canvas, point, "Thinking" + dots, font, data.accentColor, "w")


def getRulesText() -> list[str]:
    return [
        "Build each suit from ace to king on the four foundations.",
        "In the seven piles, ranks fall and colors alternate. A card moves"
        " with all the cards on it, and only a king goes on an empty pile."
        " Click the deck to draw; go through it as often as you like."
        " A card may come back from a foundation.",
        "Drag a card, or click it and then its place. A double click or a"
        " right click sends it to its foundation, or else to the best pile.",
    ]


def getKeysText() -> list[tuple[str, str]]:
    return [
        ("Space", "draw a card"),
        ("1 to 7, and 0", "pick up from a pile (0: discard), or put down"),
        ("Arrows, Enter", "point at cards; pick them up or put them down"),
        ("F", "send the card to its foundation, or the best pile"),
        ("Esc", "let go"),
        ("U or Ctrl-Z", "undo, even a new game"),
        ("Y or Ctrl-Y", "redo"),
        ("H", "hint"),
        ("A, S", "AI Mode, and its speed"),
        ("E", "finish, once no card is face down"),
        ("N, W", "new game; a deal that the computer has won"),
        ("P, R", "pick a deal by its number; restart this deal"),
    ]
