"""The menu: a picture of each game. It comes back when a game is closed."""

from __future__ import annotations

import signal
from contextlib import suppress
from tkinter import Canvas, Event
from typing import TYPE_CHECKING, Any, Protocol

import eventBasedAnimation
from hw.common.boxes import Box, getCenter, growBox, isInBox
from hw.common.cards import getCardFromCode
from hw.common.cardView import drawCard
from hw.common.fields import CardImages, Window
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isIgnored
from hw.common.look import drawBox, drawHighlight, drawPanel, drawText, getFont
from hw.common.window import initWindow
from hw.common.windowView import drawTable
from hw.menu.games import GAMES, openGame
from hw.saving.keeper import BackToMenu, MenuKeeper
from hw.tetris.view import drawBlock

WIDTH, HEIGHT = 1060, 700
TILE_WIDTH = 326
TILE_HEIGHT = 276
GAP = 20
CAPTION_HEIGHT = 70
TOP = 104
PER_ROW = 3
NAMES = list(GAMES)

BLOCK_COLORS = "red yellow magenta pink cyan green orange".split()


if TYPE_CHECKING:

    class Data(Window, CardImages, Protocol):
        current: int  # the tile that Enter would open


class Chosen(SystemExit):
    """Closes the menu's window. Its code is the chosen game's name."""


def init(data: Data) -> None:
    loadCardImages(data, preferLarge=False)
    initWindow(data, "Five games")


def getTileBox(index: int) -> Box:
    row, col = divmod(index, PER_ROW)
    inRow = min(PER_ROW, len(NAMES) - row * PER_ROW)
    left = (WIDTH + GAP) // 2 + (2 * col - inRow) * (TILE_WIDTH + GAP) // 2
    top = TOP + row * (TILE_HEIGHT + GAP)
    return left, top, left + TILE_WIDTH, top + TILE_HEIGHT


def findTile(x: int, y: int) -> int | None:
    tiles = range(len(NAMES))
    return next((i for i in tiles if isInBox(x, y, getTileBox(i))), None)


def mouseMoved(event: Event, data: Data) -> None:
    tile = findTile(event.x, event.y)
    data.current = data.current if tile is None else tile


def mousePressed(event: Event, data: Data) -> None:
    tile = findTile(event.x, event.y)
    if tile is not None:
        raise Chosen(NAMES[tile])


def keyPressed(event: Event, data: Data) -> None:
    if isIgnored(event):
        return
    key = getKey(event)
    last = len(NAMES) - 1
    if key in ("left", "right", "tab"):
        data.current = (data.current + (-1 if key == "left" else 1)) % (last + 1)
    elif key == "down" and data.current < PER_ROW:
        data.current = min(data.current + PER_ROW, last)
    elif key == "up" and data.current >= PER_ROW:
        data.current -= PER_ROW
    elif key in ("return", "space"):
        raise Chosen(NAMES[data.current])
    elif key in [str(index + 1) for index in range(len(NAMES))]:
        raise Chosen(NAMES[int(key) - 1])
    elif key in ("escape", "q"):
        raise Chosen(None)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    drawBox(canvas, (0, 0, WIDTH, TOP - GAP), data.toolbarColor)
    font = getFont(32, "bold")
    drawText(canvas, (WIDTH / 2, 31), "Five games", font, data.textColor)
    text = "Click a game, or choose with the arrows and Enter. Esc quits."
    drawText(canvas, (WIDTH / 2, 65), text, getFont(15), data.quietColor)
    for index in range(len(NAMES)):
        drawTile(canvas, data, index)
    drawHighlight(canvas, data, getTileBox(data.current))


def drawTile(canvas: Canvas, data: Data, index: int) -> None:
    name = NAMES[index]
    box = getTileBox(index)
    left, top, right, bottom = growBox(box, -4)
    x = getCenter(box)[0]
    captionTop = bottom - CAPTION_HEIGHT + 6
    drawPanel(canvas, data, box)
    picture = GAMES[name].picture
    if "," in picture:  # cards, of which "--" lies face down
        drawBox(canvas, (left, top, right, captionTop), data.statusColor)
        for code, dx, dy in map(str.split, picture.split(",")):
            card = getCardFromCode(code.replace("--", "AS"))
            spot = left + int(dx), top + int(dy)
            drawCard(canvas, data, card, *spot, isFaceUp=code != "--")
    else:
        drawBlocks(canvas, (left, top, right, captionTop), picture.split())
    title = f"{index + 1}  {GAMES[name].title}"
    font = getFont(21, "bold")
    drawText(canvas, (x, captionTop + 21), title, font, data.textColor)
    about = GAMES[name].about
    font = getFont(13)
    drawText(canvas, (x, captionTop + 47), about, font, data.quietColor)


def drawBlocks(canvas: Canvas, box: Box, rows: list[str]) -> None:
    size = 24
    colors = {color[0]: color for color in BLOCK_COLORS}
    left = getCenter(box)[0] - size * len(rows[0]) / 2
    top = box[3] - size * len(rows) - 2
    drawBox(canvas, box, "#0d1c5c")
    for row, letters in enumerate(rows):
        for col, letter in enumerate(letters):
            if letter in colors:
                x, y = left + col * size, top + row * size
                drawBlock(canvas, (x, y, x + size, y + size), colors[letter])


def showMenu(current: int = 0) -> str | None:
    """Return the name of the game that is chosen, or None if the menu is closed."""
    try:
        eventBasedAnimation.run(
            initFn=init, mouseFn=mousePressed, keyFn=keyPressed,
            drawFn=redrawAll, mouseMoveFn=mouseMoved, width=WIDTH,
            height=HEIGHT, timerDelay=60_000, current=current, fitToWindow=True, keepShapes=True,
            debugKeys=False,
        )  # fmt: skip
    except Chosen as chosen:
        return None if chosen.code is None else str(chosen.code)
    return None


def showKeptMenu(current: int = 0) -> str | None:
    """Show the menu at the size that it last had, and return the chosen game's name."""
    keeper = MenuKeeper()
    chosen = []
    eventBasedAnimation.startFrom(
        lambda: chosen.append(showMenu(current)), keeper.setUp, around=keeper.around
    )
    return chosen[0]


class WindowState:
    """Carries full screen, or a maximized window, from each window to the next."""

    def __init__(self) -> None:
        self.state = "normal"
        self.data: Any = None

    def setUp(self, data: Any) -> None:
        self.data = data
        data.windowState = self.state

    def around(self, keyword: str, handler: eventBasedAnimation.Handler, *arguments: Any) -> None:
        if keyword == "quitFn":
            self.state = getattr(self.data, "windowState", self.state)  # init may have failed
        handler(*arguments)


def alternateMenuAndGames() -> None:
    name = showKeptMenu()
    while name is not None:
        with suppress(BackToMenu):
            openGame(name, isKept=True, hasMenu=True)
        name = showKeptMenu(NAMES.index(name))


def runMenuLoop() -> None:
    def stop(*_: object) -> None:
        raise KeyboardInterrupt  # Ctrl-C ends it all, not just the game

    previous = signal.signal(signal.SIGINT, stop)
    state = WindowState()
    try:
        eventBasedAnimation.startFrom(alternateMenuAndGames, state.setUp, around=state.around)
    finally:
        signal.signal(signal.SIGINT, previous)
