"""These handlers join the five bonuses to the plain game. data.hint is the move
that is marked, or None, and data.advice is the line above the cards.
"""

from tkinter import Canvas, Event

import eventBasedAnimation
from hw.solitaire.fields import Bonus
from hw.solitaire.plain.bonus.aiMode import chooseMove, playAiMove, testAiMode
from hw.solitaire.plain.bonus.drag import dragTo, dropCards, startDrag, testDrag
from hw.solitaire.plain.bonus.hints import testHints
from hw.solitaire.plain.bonus.snapping import (
    startSlides,
    stepSlides,
    testSnapping,
)
from hw.solitaire.plain.bonus.undo import (
    copyTable,
    rememberTable,
    testUndo,
    undoMove,
)
from hw.solitaire.plain.controls import clickTable, loadPictures, startGame
from hw.solitaire.plain.layout import (
    Spot,
    getAllSpots,
    getBox,
    getCorner,
    initLayout,
)
from hw.solitaire.plain.view import (
    drawCards,
    drawSelection,
    drawTable,
    drawWords,
)
from hw.solitaire.rules import isDraw, isWon


def init(data: Bonus) -> None:
    data.windowTitle = "Solitaire, with the bonuses"
    initLayout(data)
    loadPictures(data)
    startBonusGame(data)


def startBonusGame(data: Bonus) -> None:
    startGame(data)
    data.history = []
    data.slides = []
    data.hasAiWon = False
    stopBonuses(data)


def stopBonuses(data: Bonus) -> None:
    """Whatever the player does, it first ends a drag, a hint or AI Mode."""
    data.dragGrip, data.dragSpots = None, []
    data.hint = None
    data.isAiOn = False
    data.advice = "Drag a card, or click it and then where it goes. N deals."


def getDrawnSpots(data: Bonus) -> list[Spot]:
    """Cards that slide or are dragged come last, so that they are on top."""
    lifted = data.slides + data.dragSpots
    cards = [card for card, _, _ in lifted]
    return [spot for spot in getAllSpots(data) if spot[0] not in cards] + lifted


def getButtons(data: Bonus) -> list[tuple[str, tuple[int, int, int, int]]]:
    """Each label and its box, between the discard pile and the foundations."""
    left, top = getCorner(data, ("discard", 0))
    left += data.columnWidth
    right = left + data.cardWidth
    height, step = 28, 34
    buttons = []
    for label in ["Undo", "Hint", "AI Mode"]:
        buttons.append((label, (left, top, right, top + height)))
        top += step
    return buttons


def findButton(data: Bonus, x: int, y: int) -> str | None:
    for label, (left, top, right, bottom) in getButtons(data):
        if left <= x < right and top <= y < bottom:
            return label
    return None


def mousePressed(event: Event, data: Bonus) -> None:
    spots = getDrawnSpots(data)
    table = copyTable(data)
    wasAiOn = data.isAiOn
    label = findButton(data, event.x, event.y)
    stopBonuses(data)
    if label == "Undo":
        undoMove(data)
        data.hasAiWon = False
    elif isWon(data):
        return
    elif label == "Hint":
        data.selection = None
        data.hint, data.advice = chooseMove(data)
    elif label == "AI Mode":
        data.selection = None
        data.isAiOn = not wasAiOn
    else:
        clickTable(data, event.x, event.y)
        rememberTable(data, table)
        startDrag(data, event.x, event.y)
    startSlides(data, spots)
    setPace(data)


def mouseDragged(event: Event, data: Bonus) -> None:
    dragTo(data, event.x, event.y)
    if data.dragSpots != []:
        data.slides = []  # or a card could be in two places at once


def mouseReleased(event: Event, data: Bonus) -> None:
    spots = getDrawnSpots(data)
    table = copyTable(data)
    dropCards(data)
    rememberTable(data, table)
    startSlides(data, spots)
    setPace(data)


def keyPressed(event: Event, data: Bonus) -> None:
    if event.keysym in ("n", "N"):
        startBonusGame(data)


def timerFired(data: Bonus) -> None:
    if data.slides != []:
        stepSlides(data)
    elif data.isAiOn:
        spots = getAllSpots(data)
        table = copyTable(data)
        playAiMove(data)
        rememberTable(data, table)
        startSlides(data, spots)
    setPace(data)


def setPace(data: Bonus) -> None:
    """Tick quickly while cards slide. The slow tick is AI Mode's pause."""
    quick, slow = 16, 300  # milliseconds
    data.timerDelay = slow if data.slides == [] else quick


def redrawAll(canvas: Canvas, data: Bonus) -> None:
    spots = getDrawnSpots(data)
    if data.hasAiWon:
        drawAiWin(canvas, data)
    else:
        drawTable(canvas, data, spots, data.advice)
    drawButtons(canvas, data)
    drawCards(canvas, data, spots)
    drawSelection(canvas, data)
    drawHint(canvas, data)


def drawAiWin(canvas: Canvas, data: Bonus) -> None:
    """Draw the felt with the computer's message, in place of "You win!"."""
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="#14603c", width=0)
    x, y = data.width / 2, data.height / 2
    drawWords(canvas, x, y, "The computer wins!", size=60)


def drawButtons(canvas: Canvas, data: Bonus) -> None:
    for label, (left, top, right, bottom) in getButtons(data):
        color = "#a35a00" if label == "AI Mode" and data.isAiOn else "#0a3823"
        box = (left, top, right, bottom)
        canvas.create_rectangle(box, fill=color, outline="#8fc7a8")
        x, y = (left + right) / 2, (top + bottom) / 2
        drawWords(canvas, x, y, label, size=14)


def drawHint(canvas: Canvas, data: Bonus) -> None:
    """Frame the cards to move and where they go; for a draw, the deck."""
    if data.hint is not None:
        source, count, target = data.hint
        grips = [(source, count), (target, 1)]
        if isDraw(data.hint):
            grips = [(("deck", 0), 1)]
        for grip in grips:
            canvas.create_rectangle(getBox(data, grip), outline="cyan", width=5)


def testBonuses() -> None:
    testDrag()
    testUndo()
    testSnapping()
    testHints()
    testAiMode()


def playSolitaire() -> None:
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, mouseDragFn=mouseDragged,
        mouseReleaseFn=mouseReleased, keyFn=keyPressed, stepFn=timerFired,
        drawFn=redrawAll, width=723, height=800,
    )  # fmt: skip
