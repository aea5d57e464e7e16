"""Drawing the tutorial's game."""

from tkinter import Canvas

from hw.answers.hw6c import getFallingCells
from hw.common.boxes import Box, growBox
from hw.common.help import drawKeyList, listHelp
from hw.common.look import drawBox, drawPanel, drawRoundBox, drawText, getFont
from hw.common.windowView import drawNoticeText, drawTable
from hw.tetris.fields import TutorialGame
from hw.tetris.layout import getBoardBox, getCellBox, getPanelPoint, getSideBox
from hw.tetris.menus import findMessage
from hw.tetris.words import getKeys


def redrawAll(canvas: Canvas, data: TutorialGame) -> None:
    frame = 10
    drawTable(canvas, data)
    drawRoundBox(canvas, growBox(getBoardBox(data), frame), "orange")
    drawBoard(canvas, data)
    drawFallingPiece(canvas, data)
    drawScore(canvas, data)
    drawSideLists(canvas, data)
    drawMessage(canvas, data)


def drawBoard(canvas: Canvas, data: TutorialGame) -> None:
    drawBox(canvas, growBox(getBoardBox(data), amount=4), "#0d1c5c")
    for row in range(data.rows):
        for col in range(data.cols):
            drawCell(canvas, data, row, col, data.board[row][col])


def drawCell(
    canvas: Canvas, data: TutorialGame, row: int, col: int, color: str
) -> None:
    box = getCellBox(data, row, col)
    if color == data.emptyColor:
        drawBox(canvas, growBox(box, -1), "#1632a8")
    else:
        drawBlock(canvas, box, color)


def getShades(color: str) -> list[str]:
    """Return the colors of a block's lit edge, face and shaded edge."""
    shades = [
        ["red", "#ff8a80", "#ec2d2d", "#9c1616"],
        ["yellow", "#fff7a8", "#fbdf24", "#b39a08"],
        ["magenta", "#f79bf7", "#dc32dc", "#8d1790"],
        ["pink", "#ffe3ea", "#ffaec2", "#c9718a"],
        ["cyan", "#b0f9fc", "#25d9e6", "#108e9c"],
        ["green", "#8ce896", "#27b33e", "#137024"],
        ["orange", "#ffcf8c", "#ff941a", "#b35c05"],
    ]
    for name, light, face, dark in shades:
        if name == color:
            return [light, face, dark]
    return [color, color, color]


def drawBlock(canvas: Canvas, box: Box, color: str) -> None:
    """Draw a block with bevelled edges, lit from the top left."""
    light, face, dark = getShades(color)
    left, top, right, bottom = growBox(box, -1)
    bevelsPerHalf = 14
    half = (right - left) // bevelsPerHalf
    # The dark edge is the face's outline, and the light one goes over that.
    inside = growBox(box, -1 - half)
    canvas.create_rectangle(inside, fill=face, outline=dark, width=2 * half)
    x, y, farX, farY = growBox(inside, -half)
    outer = [left, bottom, left, top, right, top]
    canvas.create_polygon(
        outer + [farX, y, x, y, x, farY], fill=light, outline=""
    )


def drawFallingPiece(canvas: Canvas, data: TutorialGame) -> None:
    for row, col in getFallingCells(data):
        drawCell(canvas, data, row, col, data.fallingPieceColor)


def drawScore(canvas: Canvas, data: TutorialGame) -> None:
    box = getSideBox(data, top=-10, height=196)
    drawPanel(canvas, data, box)
    point = getPanelPoint(box, drop=43)
    drawText(canvas, point, "SCORE", data.listFont, data.quietColor)
    point = getPanelPoint(box, drop=109)
    font = getFont(size=72, weight="bold")
    drawText(canvas, point, str(data.score), font, data.textColor)


def getTutorialKeys() -> list[tuple[str, str]]:
    return listHelp(getKeys(isBonus=False))


def drawSideLists(canvas: Canvas, data: TutorialGame) -> None:
    several = [2, 3, 4]
    indent = 16
    firstRow = 54
    points = [("1 row", "1 point")]
    points += [(f"{rows} rows", f"{rows**2} points") for rows in several]
    lists = [
        ("KEYS", getTutorialKeys(), getSideBox(data, top=202, height=260)),
        ("ROWS AT ONCE", points, getSideBox(data, top=478, height=162)),
    ]
    for heading, rows, box in lists:
        left, top, _, _ = box
        drawPanel(canvas, data, box)
        point = getPanelPoint(box, drop=24)
        drawText(canvas, point, heading, data.listFont, data.quietColor)
        start = (left + indent, top + firstRow)
        drawKeyList(canvas, data, start, rows, keyWidth=104)


def drawMessage(canvas: Canvas, data: TutorialGame) -> None:
    """Draw "Paused" or "Game over" over the board, if either applies."""
    if shown := findMessage(data):
        drawNoticeText(canvas, data, shown)
