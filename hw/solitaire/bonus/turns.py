"""What the computer does on each tick: think, and play what it finds."""

from hw.answers.hw6 import isWon
from hw.solitaire.actions import makeMove, switchDeal
from hw.solitaire.bonus.autoPlay import endAutoPlay, takeTurn
from hw.solitaire.bonus.hints import explainAdvice, showHintIfReady
from hw.solitaire.bonus.record import listTakenDown, noteHelp
from hw.solitaire.bonus.rewind import stepRewind, stopRewind
from hw.solitaire.bonus.thinking import thinkForAWhile
from hw.solitaire.bonus.undo import goToMove
from hw.solitaire.bonus.winnable import startTrial, stepTrial, stopTrial
from hw.solitaire.computer.advice import getSafeAdvice
from hw.solitaire.computer.player import getPosition, lookAtTable
from hw.solitaire.fields import Data


def runComputer(data: Data) -> None:
    isAwaited = data.isHintWanted or data.autoPlay is not None
    awaitedSlice = 0.014  # seconds
    backgroundSlice = 0.005  # seconds
    if data.trial is not None:
        continueTrial(data)
    elif data.rewind is not None:
        continueRewind(data)
    else:
        if data.isThinking and data.dragOffset is None:
            thinkForAWhile(data, awaitedSlice if isAwaited else backgroundSlice)
        showHintIfReady(data)
        playComputerMove(data)
        playSafeCard(data)
    if data.isDeadEndShown:
        endAutoPlay(data)


def playComputerMove(data: Data) -> None:
    advice = takeTurn(data)
    if advice is not None:
        move, explanation = advice
        makeMove(data, move, "computer" if data.autoPlay == "ai" else "nobody")
        if not isWon(data):
            explainAdvice(data, explanation)


def playSafeCard(data: Data) -> None:
    """Once the table is still, send up a card that can't be needed on it."""
    isFree = data.selection is None and data.autoPlay is None
    if data.playsSafeCards and data.hasJustMoved and isFree and not data.slides:
        seen = lookAtTable(data)
        advice = getSafeAdvice(seen, getPosition(seen), listTakenDown(data))
        if advice is not None:
            move, _ = advice
            makeMove(data, move, "nobody")


def continueTrial(data: Data) -> None:
    dealNumber = stepTrial(data)
    if dealNumber is not None:
        dealWinnable(data, dealNumber)


def dealWinnable(data: Data, dealNumber: int | None = None) -> None:
    """Start a deal that the computer has won.

    With no number, use one that was found earlier, or else start looking.
    """
    if dealNumber is None and data.readyDeals == []:
        stopRewind(data)
        startTrial(data)
    else:
        switchDeal(data, dealNumber or data.readyDeals.pop(0))
        data.status = f"The computer has won deal {data.dealNumber}. Can you?"


def continueRewind(data: Data) -> None:
    count = stepRewind(data)
    if count is not None:
        goToMove(data, count)
        noteHelp(data, "computer")
        data.status = f"Back at move {data.moveCount}."
        data.status += " The computer wins from here, and Hint shows how."


def isTryingGames(data: Data) -> bool:
    """Whether the player is waiting for a winnable deal or a winnable spot."""
    return data.trial is not None or data.rewind is not None


def stopTryingGames(data: Data) -> None:
    if isTryingGames(data):
        stopTrial(data)
        stopRewind(data)
        data.status = "The computer has stopped looking."
