# 15-112 homework 6c: Tetris
#
# Name:
# Andrew id:
# Groupmate's name and Andrew id:

import eventBasedAnimation
import random


################################################################################
# The board, the pieces and the rules
#
# The board is a 2d list of color names; an empty cell has data.emptyColor.
# A piece is a 2d list of booleans, True where it has a block.
# The falling piece is not on the board until it is placed. Its top left
# corner is at (data.fallingPieceRow, data.fallingPieceCol).
#
# Each of the seven pieces is written as a little picture.
################################################################################

def makePiece(picture):
    """Turn a list of rows such as "##." into a 2d list of booleans."""
    piece = []
    for row in picture:
        piece.append([mark == "#" for mark in row])
    return piece


def initPieces(data):
    iPiece = makePiece(["####"])
    jPiece = makePiece(["#..",
                        "###"])
    lPiece = makePiece(["..#",
                        "###"])
    oPiece = makePiece(["##",
                        "##"])
    sPiece = makePiece([".##",
                        "##."])
    tPiece = makePiece([".#.",
                        "###"])
    zPiece = makePiece(["##.",
                        ".##"])
    data.tetrisPieces = [iPiece, jPiece, lPiece, oPiece, sPiece, tPiece, zPiece]
    data.tetrisPieceColors = ["red", "yellow", "magenta", "pink",
                              "cyan", "green", "orange"]


def getBoardSize():
    rows, cols = 15, 10
    return rows, cols


def initBoard(data):
    """An empty board, and no score."""
    data.rows, data.cols = getBoardSize()
    data.emptyColor = "blue"
    data.board = [[data.emptyColor] * data.cols for _ in range(data.rows)]
    data.score = 0
    data.isGameOver = False


def newFallingPiece(data):
    """Start a random piece at the top of the board."""
    startPiece(data, random.randrange(len(data.tetrisPieces)))


def startPiece(data, index):
    """Start this one of the seven pieces, in the middle of the top row."""
    data.fallingPiece = data.tetrisPieces[index]
    data.fallingPieceColor = data.tetrisPieceColors[index]
    data.fallingPieceRow = 0
    data.fallingPieceCol = data.cols // 2 - len(data.fallingPiece[0]) // 2


def getPieceCells(piece, top, left):
    """The (row, col) of each block, for a piece at this place."""
    cells = []
    for row in range(len(piece)):
        for col in range(len(piece[0])):
            if piece[row][col]:
                cells.append((top + row, left + col))
    return cells


def getFallingCells(data):
    """The (row, col) of each block of the falling piece."""
    row, col = data.fallingPieceRow, data.fallingPieceCol
    return getPieceCells(data.fallingPiece, row, col)


def fallingPieceIsLegal(data):
    """Whether every block is on the board, and over an empty cell."""
    for row, col in getFallingCells(data):
        isOnBoard = 0 <= row < data.rows and 0 <= col < data.cols
        if not isOnBoard or data.board[row][col] != data.emptyColor:
            return False
    return True


def moveFallingPiece(data, drow, dcol):
    """Move the piece if it may go there, and return whether it moved."""
    data.fallingPieceRow += drow
    data.fallingPieceCol += dcol
    if fallingPieceIsLegal(data):
        return True
    data.fallingPieceRow -= drow
    data.fallingPieceCol -= dcol
    return False


def turnCounterclockwise(piece):
    """A new piece: this one after a quarter turn."""
    oldRows, oldCols = len(piece), len(piece[0])
    turned = [[False] * oldRows for _ in range(oldCols)]
    for row in range(oldRows):
        for col in range(oldCols):
            turned[oldCols - 1 - col][row] = piece[row][col]
    return turned


def rotateFallingPiece(data):
    """Turn the piece counterclockwise about its center, if it has room."""
    oldPiece = data.fallingPiece
    oldRow, oldCol = data.fallingPieceRow, data.fallingPieceCol
    newPiece = turnCounterclockwise(oldPiece)
    data.fallingPiece = newPiece
    # Each half is rounded down by itself, or the piece would drift.
    data.fallingPieceRow += len(oldPiece) // 2 - len(newPiece) // 2
    data.fallingPieceCol += len(oldPiece[0]) // 2 - len(newPiece[0]) // 2
    if not fallingPieceIsLegal(data):
        data.fallingPiece = oldPiece
        data.fallingPieceRow, data.fallingPieceCol = oldRow, oldCol


def dropFallingPiece(data):
    """Move the piece down as far as it goes."""
    while moveFallingPiece(data, +1, 0):
        pass


def placeFallingPiece(data):
    """Make the piece part of the board, and clear the rows that it fills."""
    for row, col in getFallingCells(data):
        data.board[row][col] = data.fallingPieceColor
    removeFullRows(data)


def removeFullRows(data):
    """Take out each full row, and score the square of how many there were."""
    keptRows = [row for row in data.board if data.emptyColor in row]
    fullRows = data.rows - len(keptRows)
    newRows = [[data.emptyColor] * data.cols for _ in range(fullRows)]
    data.board = newRows + keptRows
    data.score += fullRows**2


def landFallingPiece(data):
    """Place the piece and start the next; the game ends if that won't fit."""
    placeFallingPiece(data)
    newFallingPiece(data)
    data.isGameOver = not fallingPieceIsLegal(data)


################################################################################
# Layout
# The window is the board, with a margin all round.
################################################################################

def getCellSizeAndMargin():
    cellSize, margin = 40, 50  # in pixels
    return cellSize, margin


def getWindowSize():
    rows, cols = getBoardSize()
    cellSize, margin = getCellSizeAndMargin()
    return cols * cellSize + 2 * margin, rows * cellSize + 2 * margin


################################################################################
# Event handlers
# The framework calls these. They change data, and never draw.
################################################################################

def init(data):
    data.windowTitle = "Tetris"
    data.cellSize, data.margin = getCellSizeAndMargin()
    startGame(data)


def startGame(data):
    initPieces(data)
    initBoard(data)
    newFallingPiece(data)
    data.isPaused = False
    data.timerDelay = 500  # milliseconds for the piece to fall one row


def isFalling(data):
    return not data.isGameOver and not data.isPaused


def keyPressed(event, data):
    key = event.keysym.lower()  # so that Caps Lock makes no difference
    if key == "r":
        startGame(data)
    elif key == "p" and not data.isGameOver:
        data.isPaused = not data.isPaused
    elif isFalling(data):
        steerFallingPiece(data, key)


def steerFallingPiece(data, key):
    if key == "left":
        moveFallingPiece(data, 0, -1)
    elif key == "right":
        moveFallingPiece(data, 0, +1)
    elif key == "down":
        moveFallingPiece(data, +1, 0)
    elif key == "up":
        rotateFallingPiece(data)
    elif key == "space":
        dropFallingPiece(data)
        landFallingPiece(data)


def timerFired(data):
    """The piece falls one row. If it can't, it has landed."""
    if isFalling(data):
        hasMoved = moveFallingPiece(data, +1, 0)
        if not hasMoved:
            landFallingPiece(data)


################################################################################
# Drawing
# The canvas is empty before each drawing. These never change data.
################################################################################

def redrawAll(canvas, data):
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="orange", width=0)
    drawBoard(canvas, data)
    drawFallingPiece(canvas, data)  # after the board, so that it is on top
    drawScore(canvas, data)
    keys = "Arrows move and turn. Space drops. P pauses. R restarts."
    drawWords(canvas, data, data.height - data.margin / 2, keys, size=15)
    if data.isGameOver:
        drawBanner(canvas, data, "Game over! Press R.")
    elif data.isPaused:
        drawBanner(canvas, data, "Paused")


def drawBoard(canvas, data):
    """A black frame keeps an orange piece apart from the orange margin."""
    margin = data.margin
    box = (margin, margin, data.width - margin, data.height - margin)
    canvas.create_rectangle(box, outline="black", width=16)
    for row in range(data.rows):
        for col in range(data.cols):
            drawCell(canvas, data, row, col, data.board[row][col])


def drawCell(canvas, data, row, col, color):
    left = data.margin + col * data.cellSize
    top = data.margin + row * data.cellSize
    box = (left, top, left + data.cellSize, top + data.cellSize)
    canvas.create_rectangle(box, fill=color, outline="black", width=2)


def drawFallingPiece(canvas, data):
    for row, col in getFallingCells(data):
        drawCell(canvas, data, row, col, data.fallingPieceColor)


def drawScore(canvas, data):
    drawWords(canvas, data, data.margin / 2, f"Score: {data.score}", size=26)


def drawBanner(canvas, data, text):
    y, halfHeight = data.height / 2, data.cellSize
    box = (0, y - halfHeight, data.width, y + halfHeight)
    canvas.create_rectangle(box, fill="white", outline="black", width=2)
    drawWords(canvas, data, y, text, size=36)


def drawWords(canvas, data, y, text, size):
    font = ("Helvetica", -size, "bold")  # a negative size means pixels
    canvas.create_text(data.width / 2, y, text=text, font=font, fill="black")


################################################################################
# Tests
# These need no window, and are silent unless one fails.
################################################################################

def makeTestGame(letter):
    """An empty board, with the piece that looks like this letter falling."""
    data = eventBasedAnimation.Struct()  # a `data` with no fields yet
    startGame(data)
    data.rows, data.cols = 15, 10  # the tests keep to this size
    data.board = [[data.emptyColor] * 10 for _ in range(15)]
    startPiece(data, "IJLOSTZ".index(letter))
    return data


def getTestCells(data):
    return [(row, col) for row, col in getFallingCells(data)]


def testBoard():
    data = eventBasedAnimation.Struct()
    startGame(data)
    assert data.board == [[data.emptyColor] * data.cols] * data.rows
    assert data.board[0] is not data.board[1]  # each row is a list of its own


def testStartPiece():
    data = makeTestGame("S")
    assert getTestCells(data) == [(0, 5), (0, 6), (1, 4), (1, 5)]


def testMoveFallingPiece():
    data = makeTestGame("I")
    data.board[1][0] = data.fallingPieceColor
    assert moveFallingPiece(data, 0, -3)
    assert not moveFallingPiece(data, 0, -1)  # the wall is in the way
    assert not moveFallingPiece(data, +1, 0)  # and so is the block
    assert (data.fallingPieceRow, data.fallingPieceCol) == (0, 0)


def testRotateFallingPiece():
    data = makeTestGame("I")
    rotateFallingPiece(data)  # at the very top, it has no room
    assert getTestCells(data) == [(0, 3), (0, 4), (0, 5), (0, 6)]
    data = makeTestGame("J")
    steerFallingPiece(data, "up")
    assert getTestCells(data) == [(0, 5), (1, 5), (2, 4), (2, 5)]


def testPlaceFallingPiece():
    data = makeTestGame("O")
    empty, block = data.emptyColor, data.fallingPieceColor
    steerFallingPiece(data, "space")
    assert data.board[14][3:7] == [empty, block, block, empty]
    for _ in range(200):  # the pieces pile up
        timerFired(data)
    assert data.isGameOver


def testRemoveFullRows():
    data = makeTestGame("O")
    empty, block = data.emptyColor, data.fallingPieceColor
    data.board[1] = [block] * 10
    data.board[14] = [block] * 10
    placeFallingPiece(data)  # its upper half stays, and sinks by two rows
    assert data.score == 4
    assert data.board[2][4:6] == [block, block]
    assert data.board[14] == [empty] * 10
    assert len(data.board) == 15


def testAll():
    testBoard()
    testStartPiece()
    testMoveFallingPiece()
    testRotateFallingPiece()
    testPlaceFallingPiece()
    testRemoveFullRows()


################################################################################
# Playing
# The framework opens the window, and calls our handlers until it closes.
################################################################################

def playTetris():
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, keyFn=keyPressed, stepFn=timerFired, drawFn=redrawAll,
        width=width, height=height,
    )


if __name__ == "__main__":
    testAll()
    playTetris()
