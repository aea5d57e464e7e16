"""Checks of Tetris's board, pieces and rules."""

import tkinter
from operator import length_hint
from typing import Any

from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import expectPair
from hw.tools.student.examples.chances import expectEqualChances
from hw.tools.student.examples.tetrisPositions import (
    LETTERS,
    PICTURES,
    PIECE_FIELDS,
    PIECES,
    STEPS,
    expectLanded,
    expectNewPiece,
    expectPieceAsIn,
    expectPlaced,
    getBoardSize,
    listForms,
    listLandings,
    listLegalPositions,
    listPositions,
    makePosition,
    showPiece,
)
from hw.tools.student.values import isSameLoosely, showValue

LEAST_ROWS, LEAST_COLS = 10, 7  # the examples need this much room
LONGEST_KICK = 2  # cells


def expectColor(trial: GameTrial, name: str, color: Any) -> None:
    try:
        trial.canvas.winfo_rgb(color)
    except tkinter.TclError:
        trial.fail(f"{name} is a color that Tk knows", showValue(color))


def expectEmptyBoard(trial: GameTrial, data: Any) -> None:
    """Expect all that initBoard sets."""
    rows, cols = trial.program.functions["getBoardSize"]()
    trial.expectField(data, "rows", rows)
    trial.expectField(data, "cols", cols)
    expectColor(trial, "data.emptyColor", trial.getField(data, "emptyColor"))
    trial.expectField(data, "board", [[data.emptyColor] * cols] * rows)
    trial.expectOwnRows("data.board", data.board)
    trial.expectField(data, "score", 0)
    trial.expectField(data, "isGameOver", False)


def makeLostGame(trial: GameTrial) -> Any:
    data = makePosition(trial, "T", blocks=[(1, 1), (2, 1)])
    data.score = 5
    data.isGameOver = True
    trial.given = "a game that is over, with blocks on the board and a score of 5"
    return data


def checkBoardSize(trial: GameTrial) -> None:
    """Check that the board is big enough. A student may change it from 15 by 10."""
    result = trial.call("getBoardSize")
    rows, cols = expectPair(trial, result, "the rows and the columns")
    isWhole = isinstance(rows, int) and isinstance(cols, int)
    isBoard = isWhole and rows >= LEAST_ROWS and rows > cols >= LEAST_COLS
    expected = f"more rows than columns, and at least {LEAST_ROWS} by {LEAST_COLS}"
    trial.expect(isBoard, f"such as (15, 10): {expected}", showValue(result))


def checkInitBoard(trial: GameTrial) -> None:
    expectEmptyBoard(trial, trial.callSetUp("initBoard"))
    data = makeLostGame(trial)
    trial.call("initBoard", data)
    expectEmptyBoard(trial, data)


def checkMakePiece(trial: GameTrial) -> None:
    pictures = [["#.", "##"], *PICTURES.values(), ["#", "#", "#"]]
    trial.compareOnEach("makePiece", pictures, isSameLoosely)


def checkInitPieces(trial: GameTrial) -> None:
    data = trial.callSetUp("initPieces")
    for field in ["tetrisPieces", "tetrisPieceColors"]:
        value = trial.getField(data, field)
        count = max(len(PIECES), length_hint(data.tetrisPieces))  # there may be more than ours
        isEnough = isinstance(value, list | tuple) and len(value) == count
        trial.expect(isEnough, f"data.{field} is a list of {count}", showValue(value))
    for index, (piece, got) in enumerate(zip(PIECES, data.tetrisPieces)):
        if not isSameLoosely(piece, got):
            expected = f"data.tetrisPieces[{index}] is the {LETTERS[index]}: {piece}"
            trial.fail(expected, showValue(got))
    emptyColor = trial.getStart().data.emptyColor
    for index, color in enumerate(data.tetrisPieceColors):
        name = f"data.tetrisPieceColors[{index}]"
        expectColor(trial, name, color)
        trial.expect(color != emptyColor, f"{name} isn't data.emptyColor", showValue(color))


def checkStartPiece(trial: GameTrial) -> None:
    for index, piece in enumerate(PIECES):
        theirs, ours = trial.runBoth("startPiece", makePosition(trial, LETTERS[index - 1]), index)
        if not isSameLoosely(piece, theirs.fallingPiece):
            trial.fail(f"the piece {showPiece(piece)}", showPiece(theirs.fallingPiece))
        trial.expectState(theirs, ours)


def checkNewFallingPiece(trial: GameTrial) -> None:
    data = makePosition(trial, "T")
    before = copyValue(data)
    names = [*LETTERS, *map(showPiece, data.tetrisPieces[len(LETTERS) :])]
    chosen = []
    for _ in range(100 * len(names)):
        trial.call("newFallingPiece", data)
        chosen.append(names[expectNewPiece(trial, data)])
        trial.given = ""
    trial.expectState(data, before, *PIECE_FIELDS)
    expectEqualChances(trial, "piece", chosen, names)


def checkPieceCells(trial: GameTrial) -> None:
    for _, form in listForms():
        for top, left in [(5, 2), (0, 0), (-1, -2)]:
            trial.compareQuery("getPieceCells", form, top, left, isSame=isSameLoosely)


def checkFallingCells(trial: GameTrial) -> None:
    for letter, form in listForms():
        data = makePosition(trial, letter, form=form)
        trial.compareQuery("getFallingCells", data, isSame=isSameLoosely)


def checkIsLegal(trial: GameTrial) -> None:
    for data in listPositions(trial):
        trial.compareQuery("fallingPieceIsLegal", data)


def checkMove(trial: GameTrial) -> None:
    for data in listLegalPositions(trial):
        for step in STEPS.values():
            theirs = copyValue(data)
            ours = copyValue(data)
            result = trial.call("moveFallingPiece", theirs, *step)
            hasMoved = trial.answer.moveFallingPiece(ours, *step)
            expectPieceAsIn(trial, theirs, ours, "score")
            trial.expectResult(result, hasMoved)


def checkTurn(trial: GameTrial) -> None:
    forms = [form for _, form in listForms("JLISTZO")]
    trial.compareOnEach("turnCounterclockwise", forms, isSameLoosely)


def isWallKick(trial: GameTrial, before: Any, after: Any) -> bool:
    """Whether the piece has turned and moved a little to make room, which is a usual bonus."""
    turned = trial.answer.turnCounterclockwise(before.fallingPiece)
    down = abs(after.fallingPieceRow - before.fallingPieceRow)
    across = abs(after.fallingPieceCol - before.fallingPieceCol)
    isClose = max(down, across) <= LONGEST_KICK + len(turned) // 2 + len(turned[0]) // 2
    isTurned = isSameLoosely(turned, after.fallingPiece)
    return isTurned and isClose and bool(trial.answer.fallingPieceIsLegal(after))


def checkRotate(trial: GameTrial) -> None:
    for data in listLegalPositions(trial):
        theirs, ours = trial.runBoth("rotateFallingPiece", data)
        wasRefused = ours.fallingPiece == data.fallingPiece
        if wasRefused and isWallKick(trial, data, theirs):
            trial.expectState(theirs, ours, "fallingPiece", "fallingPieceRow", "fallingPieceCol")
        else:
            expectPieceAsIn(trial, theirs, ours)


def checkDrop(trial: GameTrial) -> None:
    for data in listLegalPositions(trial):
        expectPieceAsIn(trial, *trial.runBoth("dropFallingPiece", data), "score")


def checkPlace(trial: GameTrial) -> None:
    for data in listLandings(trial):
        theirs, ours = trial.runBoth("placeFallingPiece", data)
        expectPlaced(trial, theirs, ours)
        trial.expectState(theirs, ours, "score")


def checkLand(trial: GameTrial) -> None:
    for _ in range(3):  # the next piece is random
        for data in listLandings(trial):
            expectLanded(trial, *trial.runBoth("landFallingPiece", data))


def checkRemoveFullRows(trial: GameTrial) -> None:
    rows, cols = getBoardSize(trial)
    for heights in [[], [1], [1, 2], [2], [1, 3], [1, 2, 3], [1, 2, 3, 4], [2, 3, 5], [rows]]:
        fullRows = sorted(rows - height for height in heights)
        data = makePosition(trial, "T")
        colors = data.tetrisPieceColors
        for row in range(rows):
            # Each row that stays is different, and has its one gap in another column.
            data.board[row] = [colors[(row + col) % len(colors)] for col in range(cols)]
            if row not in fullRows:
                data.board[row][row % cols] = data.emptyColor
        data.score = 3
        trial.given = f"a score of 3, and a board with these rows full: {fullRows or 'none'}."
        trial.given += " Every other row has one gap."
        theirs, ours = trial.runBoth("removeFullRows", data)
        trial.expectState(theirs, ours)
        trial.expectOwnRows("data.board", theirs.board)
    expectNewRowsAreFresh(trial)


def expectNewRowsAreFresh(trial: GameTrial) -> None:
    """Check that new rows are new lists, which no saved row or board shares."""
    data = makePosition(trial, "T")
    block = data.fallingPieceColor
    trial.given = "a full row is removed, a block lands in the new row, and another row is full"
    for _ in range(2):
        data.board[-1] = [block] * data.cols
        expected = copyValue(data)
        trial.answer.removeFullRows(expected)
        trial.call("removeFullRows", data)
        trial.expectField(data, "board", expected.board)
        data.board[0][0] = block


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "getBoardSize": checkBoardSize,
    "initBoard": checkInitBoard,
    "makePiece": checkMakePiece,
    "initPieces": checkInitPieces,
    "startPiece": checkStartPiece,
    "newFallingPiece": checkNewFallingPiece,
    "getPieceCells": checkPieceCells,
    "getFallingCells": checkFallingCells,
    "fallingPieceIsLegal": checkIsLegal,
    "moveFallingPiece": checkMove,
    "turnCounterclockwise": checkTurn,
    "rotateFallingPiece": checkRotate,
    "dropFallingPiece": checkDrop,
    "placeFallingPiece": checkPlace,
    "landFallingPiece": checkLand,
    "removeFullRows": checkRemoveFullRows,
}
