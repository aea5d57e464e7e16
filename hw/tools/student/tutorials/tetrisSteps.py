"""The steps of docs/tetris-steps.md, and the starter's words for each."""

from hw.tools.student.tutorials.steps import Step, Tutorial

BOARD = {
    "getBoardSize": """Return the number of rows and of columns. The course's board is 15, 10.
        Yours may be another size from 10 by 7 up, with more rows than columns.""",
    "getCellSizeAndMargin": """Return the size of a cell and the width of the margin, in pixels.
        Ours are 40, 50.""",
    "getWindowSize": """Return the width and the height: the board, with a margin on all four
        sides. Use getBoardSize and getCellSizeAndMargin. The height may be 800 at most.""",
    "playTetris": """Call eventBasedAnimation.run with initFn=init,
        keyFn=keyPressed, stepFn=timerFired and drawFn=redrawAll, and with the
        width and height of getWindowSize.""",
    "initBoard": """Set data.rows and data.cols from getBoardSize, and
        data.emptyColor to "blue". Make data.board, with a new list for each
        row. Set data.score to 0, and data.isGameOver to False.""",
    "startGame": """Call initPieces, initBoard and newFallingPiece. Set
        data.isPaused to False, and data.timerDelay to 500 milliseconds.""",
    "init": """Set data.windowTitle. Set data.cellSize and data.margin from
        getCellSizeAndMargin, and call startGame.""",
    "drawCell": """Draw a square of data.cellSize in this color, with a black
        outline. Row 0, column 0 has its corner data.margin from the left and
        from the top.""",
    "drawBoard": """Draw a thick black outline that is data.margin inside the
        window, which is data.width by data.height. Then call drawCell for each
        of the data.rows by data.cols cells, with its color in data.board.""",
    "drawWords": """Draw the text in black, at the middle of data.width and at
        this y, in the font ("Helvetica", -size, "bold"). A negative size means
        pixels.""",
    "redrawAll": """Cover the window, data.width by data.height, with orange.
        Call drawBoard, drawFallingPiece and drawScore. With drawWords, list
        the keys in the bottom data.margin. Last, call drawBanner if
        data.isGameOver or data.isPaused, with words that say which.""",
}
PIECE = {
    "makePiece": """A "#" is a block: makePiece(["#.", "##"]) is
        [[True, False], [True, True]].""",
    "initPieces": """With makePiece, set data.tetrisPieces to a list of seven,
        in this order: I is "####"; J is "#..", "###"; L is "..#", "###"; O is
        "##", "##"; S is ".##", "##."; T is ".#.", "###"; and Z is "##.",
        ".##". Set data.tetrisPieceColors to "red", "yellow", "magenta",
        "pink", "cyan", "green" and "orange", or your own colors.
        You may add more pieces after the seven, each with a color.""",
    "startPiece": """Set data.fallingPiece and data.fallingPieceColor, from this
        index of data.tetrisPieces and data.tetrisPieceColors. Set
        data.fallingPieceRow to 0, and data.fallingPieceCol to data.cols // 2
        minus the piece's width // 2.""",
    "newFallingPiece": """Call startPiece with any index of data.tetrisPieces,
        from random.randrange.""",
    "getPieceCells": """Return a list, row by row. The piece's own row 0,
        column 0 is at (top, left) on the board. Leave out what is False.""",
    "getFallingCells": """Return getPieceCells of data.fallingPiece, at
        data.fallingPieceRow and data.fallingPieceCol.""",
    "drawFallingPiece": """Call drawCell for each of getFallingCells, in
        data.fallingPieceColor.""",
}
MOVE = {
    "fallingPieceIsLegal": """For each of getFallingCells, first check that it is inside
        data.rows by data.cols. Only then look whether data.board has data.emptyColor there.""",
    "moveFallingPiece": """Add drow and dcol to data.fallingPieceRow and
        data.fallingPieceCol. Unless fallingPieceIsLegal, take them off
        again.""",
    "isFalling": """Return whether data.isGameOver and data.isPaused are both
        False.""",
    "steerFallingPiece": """For "left", "right" and "down", call
        moveFallingPiece, by one cell. For "up", call rotateFallingPiece. For
        "space", call dropFallingPiece and then landFallingPiece.""",
    "keyPressed": """Take event.keysym in lower case. "r" calls startGame, at
        any time. "p" switches data.isPaused, unless data.isGameOver. Any other
        key goes to steerFallingPiece, if isFalling.""",
    "drawBanner": """Draw a white strip across data.width, at the middle of
        data.height and two of data.cellSize high. Put the text on it with
        drawWords.""",
}
TURN = {
    "turnCounterclockwise": """Leave the old piece as it is. The new one has as
        many rows as the old has columns. What was at [row][col] goes to
        [oldCols - 1 - col][row].""",
    "rotateFallingPiece": """Keep the old data.fallingPiece,
        data.fallingPieceRow and data.fallingPieceCol in variables. Put in the
        piece from turnCounterclockwise. To the row, add oldRows // 2 - newRows
        // 2, and do the same for the column. Unless fallingPieceIsLegal, put
        all three back.""",
}
LAND = {
    "placeFallingPiece": """Put data.fallingPieceColor in data.board, at each of
        getFallingCells. Then call removeFullRows.""",
    "landFallingPiece": """Call placeFallingPiece and newFallingPiece. Then set
        data.isGameOver to True, unless fallingPieceIsLegal.""",
    "timerFired": """Do nothing unless isFalling. Call moveFallingPiece, and
        landFallingPiece if it didn't move.""",
    "dropFallingPiece": """Call moveFallingPiece downward, until it returns False.""",
}
ROWS = {
    "removeFullRows": """Keep the rows of data.board that have data.emptyColor
        in them, in their order. Above them, put new empty rows of data.cols
        cells, until there are data.rows again. Add to data.score.""",
    "drawScore": """With drawWords, show data.score in the top data.margin.""",
}

TETRIS = Tutorial(
    "tetris",
    "hw6c.py",
    "docs/tetris-steps.md",
    [
        Step("The board", "testBoard", BOARD),
        Step("A falling piece", "testStartPiece", PIECE),
        Step("Move it", "testMoveFallingPiece", MOVE),
        Step("Turn it", "testRotateFallingPiece", TURN),
        Step("Fall, land and lose", "testPlaceFallingPiece", LAND),
        Step("Full rows", "testRemoveFullRows", ROWS),
    ],
)
