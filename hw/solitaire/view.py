"""Drawing Solitaire."""

from tkinter import Canvas

from hw.answers.hw6 import getAllPlaces, getSuits, isWon
from hw.common.boxes import growBox, shiftBox
from hw.common.cards import getSuitSign
from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, listHelp
from hw.common.images import getCardBox
from hw.common.look import (
    drawCursorBox,
    drawEmptyPlace,
    drawFigures,
    drawHighlight,
    drawRoundBox,
    drawText,
)
from hw.common.sliding import Sprite, getSpriteCorner
from hw.common.window import formatTime
from hw.common.windowView import drawNotice, drawTable, drawToolbar
from hw.solitaire.bonus.celebration import getDancingSprites
from hw.solitaire.bonus.celebrationView import drawConfetti
from hw.solitaire.bonus.drag import findDropMove
from hw.solitaire.bonus.hintView import drawHint, drawThinking, drawWaits
from hw.solitaire.fields import Data
from hw.solitaire.keyboard import getCursor
from hw.solitaire.layout import (
    getDraggedSprites,
    getGripBox,
    getPlaceCorner,
    getPlaceSprites,
    getScoreboardBox,
    getSpritesBox,
    getTableSprites,
)
from hw.solitaire.menus import findNotice, getToolbar, getWinBonus
from hw.solitaire.rules import Place, getLegalMoves, getScore, getTarget
from hw.solitaire.words import getButtonKeys, getRulesText, getTableKeys


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.celebrationStart is not None:
        drawConfetti(canvas, data)
        drawSprites(canvas, data, getDancingSprites(data))
    else:
        sprites = getTableSprites(data)
        drawPlaces(canvas, data, sprites)
        if data.hint is None:
            drawScoreboard(canvas, data)
        drawSprites(canvas, data, sprites)
        drawSelection(canvas, data)
        drawHint(canvas, data)
        if data.hint is not None:  # its arrow passes under the scoreboard
            drawScoreboard(canvas, data)
        drawCursor(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    drawWaits(canvas, data)
    drawLiftedCards(canvas, data)
    drawThinking(canvas, data)
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())
    else:
        drawNotice(canvas, data, findNotice(data))


def getPlaceSign(data: Data, place: Place) -> str:
    """Return the sign that an empty place shows."""
    kind, index = place
    if kind == "foundation":
        return getSuitSign(getSuits()[index])
    if kind == "deck" and data.discardPile != []:
        return "Again"
    return "K" if kind == "pile" else ""


def drawPlaces(canvas: Canvas, data: Data, sprites: list[Sprite]) -> None:
    """Outline each empty place, shade the others, and number the piles."""
    numberRise = 6
    corners = [getSpriteCorner(sprite) for sprite in sprites]
    for place in getAllPlaces():
        kind, index = place
        x, y = getPlaceCorner(data, place)
        box = getCardBox(data, x, y)
        if (x, y) in corners:
            drawPileShadow(canvas, data, place, sprites)
        else:
            drawEmptyPlace(canvas, data, box, getPlaceSign(data, place))
        if kind == "pile":
            point = (x + data.cardWidth / 2, y - numberRise)
            text = index + 1
            drawText(canvas, point, str(text), data.smallFont, "#8cc4a4")


def drawPileShadow(
    canvas: Canvas, data: Data, place: Place, sprites: list[Sprite]
) -> None:
    """Draw the shadow of the cards that are at rest at a place."""
    across, down = 3, 4
    resting = [s for s in getPlaceSprites(data, place) if s in sprites]
    if resting != []:
        box = shiftBox(getSpritesBox(data, resting), across, down)
        drawRoundBox(canvas, box, "#0b4229")


def drawLiftedCards(canvas: Canvas, data: Data) -> None:
    """Draw the cards that are being dragged, with their shadow."""
    across, down = 5, 7
    sprites = getDraggedSprites(data)
    if sprites != []:
        box = shiftBox(getSpritesBox(data, sprites), across, down)
        drawRoundBox(canvas, box, data.shadowColor)
        drawSprites(canvas, data, sprites)


def drawScoreboard(canvas: Canvas, data: Data) -> None:
    padding = 8
    box = getScoreboardBox(data)
    figures = [
        ("Score", getScore(data) + (getWinBonus(data) if isWon(data) else 0)),
        ("Moves", data.moveCount),
        ("Time", formatTime(data.seconds)),
        ("Deck", len(data.deck)),
        ("Deal", data.dealNumber),
    ]
    drawRoundBox(canvas, box, data.hollowColor)
    drawFigures(canvas, data, growBox(box, -padding), figures)


def drawSelection(canvas: Canvas, data: Data) -> None:
    """Outline the selected cards or, in a drag, the places they can go."""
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
