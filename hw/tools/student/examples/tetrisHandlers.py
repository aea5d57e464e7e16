"""Checks of Tetris's window, its start, its keys and its timer."""

from collections.abc import Callable
from typing import Any

from hw.tools.student.checker.gameTrial import GameTrial, makeKeyEvent
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import (
    MOST_HEIGHT,
    expectPair,
    expectRunSettings,
    expectTitle,
    isNumber,
)
from hw.tools.student.examples.tetrisPositions import (
    STEPS,
    expectLanded,
    expectNewPiece,
    expectPieceAsIn,
    getBoardSize,
    listLandings,
    makePosition,
)
from hw.tools.student.examples.tetrisRules import expectEmptyBoard, makeLostGame
from hw.tools.student.values import showValue

LEAST_CELL_SIZE = 8  # pixels
STEERING_KEYS = ["Left", "Right", "Down", "Up", "space"]
UNUSED_KEY = "F7"  # not a letter, since a bonus may use any of those
Press = Callable[[Any, str], object]  # it takes data and a keysym


def getNeededSize(trial: GameTrial) -> tuple[float, float]:
    """Work out the width and height of the student's board with its margins."""
    rows, cols = trial.call("getBoardSize")
    cellSize, margin = trial.call("getCellSizeAndMargin")
    return cols * cellSize + 2 * margin, rows * cellSize + 2 * margin


def checkCellSizeAndMargin(trial: GameTrial) -> None:
    result = trial.call("getCellSizeAndMargin")
    cellSize, margin = expectPair(trial, result, "the size of a cell, and the margin")
    expected = "two sizes in pixels, such as (40, 50)"
    trial.expect(cellSize >= LEAST_CELL_SIZE and margin >= 0, expected, showValue(result))
    _, height = getNeededSize(trial)
    expected = f"sizes that make the window {MOST_HEIGHT} pixels high at most"
    trial.expect(height <= MOST_HEIGHT, expected, f"{showValue(result)}, which makes it {height:g}")


def checkWindowSize(trial: GameTrial) -> None:
    """Check that the board fits. A larger window passes, since a bonus may need room."""
    needed = getNeededSize(trial)
    result = trial.call("getWindowSize")
    width, height = expectPair(trial, result, "the width and the height")
    isRight = width >= needed[0] and needed[1] <= height <= MOST_HEIGHT
    trial.expect(isRight, showValue(needed), showValue(result))


def checkPlay(trial: GameTrial) -> None:
    expectRunSettings(trial, ["initFn", "keyFn", "stepFn", "drawFn"], getNeededSize(trial))


def expectNewGame(trial: GameTrial, data: Any) -> None:
    """Expect all that startGame sets."""
    expectEmptyBoard(trial, data)
    trial.getField(data, "tetrisPieces")
    expectNewPiece(trial, data)
    trial.expectField(data, "isPaused", False)
    delay = trial.getField(data, "timerDelay")
    expected = "data.timerDelay is a number of milliseconds, such as 500"
    trial.expect(isNumber(delay) and delay >= 1, expected, showValue(delay))


def checkStartGame(trial: GameTrial) -> None:
    expectNewGame(trial, trial.callSetUp("startGame"))
    data = makeLostGame(trial)
    data.isPaused = True
    trial.call("startGame", data)
    expectNewGame(trial, data)


def checkInit(trial: GameTrial) -> None:
    cellSize, margin = trial.call("getCellSizeAndMargin")
    data = trial.callSetUp("init")
    trial.expectField(data, "cellSize", cellSize)
    trial.expectField(data, "margin", margin)
    expectTitle(trial, data)
    expectNewGame(trial, data)


def checkIsFalling(trial: GameTrial) -> None:
    data = makePosition(trial, "T")
    for data.isGameOver in [False, True]:
        for data.isPaused in [False, True]:
            trial.given = f"data.isGameOver is {data.isGameOver}, and data.isPaused is"
            trial.given += f" {data.isPaused}"
            trial.compareQuery("isFalling", data)


def expectSteering(trial: GameTrial, press: Press) -> None:
    """Expect what each key does while the piece is falling. Only Space may place it."""
    rows, cols = getBoardSize(trial)
    for keysym in [*STEERING_KEYS, UNUSED_KEY]:
        key = keysym.lower()
        corners = [(4, 2)]
        if key in STEPS:
            corners += [(rows - 2, 0), (rows - 2, cols - 3)]
        for corner in corners:
            theirs = makePosition(trial, "J", corner)
            ours = copyValue(theirs)
            press(theirs, keysym)
            trial.answer.steerFallingPiece(ours, key)
            if key == "space":
                expectLanded(trial, theirs, ours)
            else:
                expectPieceAsIn(trial, theirs, ours, "score")


def checkSteer(trial: GameTrial) -> None:
    expectSteering(trial, lambda data, key: trial.call("steerFallingPiece", data, key.lower()))


def makeStoppedGame(trial: GameTrial, field: str) -> Any:
    """Make a game in which data.isPaused or data.isGameOver is True."""
    data = makePosition(trial, "J")
    setattr(data, field, True)
    trial.given = f"data.{field} is True"
    return data


def checkKeyPressed(trial: GameTrial) -> None:
    def press(data: Any, keysym: str) -> None:
        trial.given = f"event.keysym is {keysym!r}; {trial.given}"
        trial.call("keyPressed", makeKeyEvent(keysym), data)

    def compare(data: Any, keysym: str) -> None:
        ours = copyValue(data)
        trial.answer.keyPressed(makeKeyEvent(keysym), ours)
        press(data, keysym)
        expectPieceAsIn(trial, data, ours)

    def restart(data: Any, keysym: str) -> None:
        press(data, keysym)
        expectNewGame(trial, data)

    expectSteering(trial, press)
    for keysym in ["p", "P"]:
        compare(makePosition(trial, "J"), keysym)
    for field in ["isPaused", "isGameOver"]:
        for keysym in [*STEERING_KEYS, "p"]:
            compare(makeStoppedGame(trial, field), keysym)
        restart(makeStoppedGame(trial, field), "r")
    for keysym in ["r", "R"]:
        restart(makePosition(trial, "J", blocks=[(1, 1)]), keysym)


def checkTimerFired(trial: GameTrial) -> None:
    def compare(data: Any) -> None:
        expectPieceAsIn(trial, *trial.runBoth("timerFired", data), "score")

    rows, _ = getBoardSize(trial)
    compare(makePosition(trial, "J"))
    compare(makePosition(trial, "J", (rows - 3, 2)))  # it only lands on the next tick
    for data in listLandings(trial):
        expectLanded(trial, *trial.runBoth("timerFired", data))
    for field in ["isPaused", "isGameOver"]:
        data = makeStoppedGame(trial, field)
        compare(data)
        data.fallingPieceRow = rows - 2
        trial.given += ", and the piece is on the floor"
        compare(data)


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "getCellSizeAndMargin": checkCellSizeAndMargin,
    "getWindowSize": checkWindowSize,
    "playTetris": checkPlay,
    "startGame": checkStartGame,
    "init": checkInit,
    "isFalling": checkIsFalling,
    "steerFallingPiece": checkSteer,
    "keyPressed": checkKeyPressed,
    "timerFired": checkTimerFired,
}
