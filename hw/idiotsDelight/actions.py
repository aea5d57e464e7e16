"""Everything that changes the game: moves, new deals, undo, and "Show me".

data.solution is (deal number, moves) for the last winnable deal, and
data.script is those of its moves that the computer has still to show.
"""

import time

from hw.common.cards import pickDealNumber
from hw.common.history import Saved, remember, travel
from hw.common.lesson import (
    dismissQuestion,
    loadView,
    saveView,
    startPart,
    switchOperationsView,
)
from hw.common.news import announce
from hw.common.screens import canGoBack, forgetScreens, takeLastScreen
from hw.common.sliding import Sprite, applySlides, startSlides
from hw.common.stepping import catchUp, showFirstStep, showStep
from hw.common.structures import startOperations
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.layout import getHandCorner, getSprites
from hw.idiotsDelight.player import chooseMove
from hw.idiotsDelight.rules import (
    Move,
    compareTops,
    dealCards,
    getLegalMoves,
    isJustDealt,
    isOver,
    isWon,
    loadState,
    playMove,
    saveState,
)
from hw.idiotsDelight.solver import (
    continueSearch,
    getSolution,
    isSearchOver,
    startSearch,
)
from hw.idiotsDelight.words import describeMove, explainRefusal, getTopName


def showChange(data: Data, before: list[Sprite]) -> None:
    """Slide the cards, and forget what was only true before the change."""
    startSlides(data, before, getSprites(data), seconds=0.25)
    data.selection = data.hint = data.search = None
    data.status = ""
    catchUp(data)
    dismissQuestion(data)


def makeMove(data: Data, move: Move) -> None:
    if move not in getLegalMoves(data):
        data.status = "The hand is empty, so there is nothing to deal."
        return
    before = applySlides(data, getSprites(data))
    description = describeMove(data, move, isHint=False)
    remember(data, saveGame(data))
    startOperations(data)
    playMove(data, move)
    showChange(data, before)
    showFirstStep(data)
    announce(data, "moved")
    if isWon(data):
        announce(data, "won")
    if not data.areOperationsShown:  # there it would tell what is to come
        data.status = description


def stepForward(data: Data) -> None:
    """Show the next operation. If there is none, play the hint's move."""
    if data.stepsBack > 0:
        showStep(data, data.stepsBack - 1)
    elif not isOver(data):
        makeMove(data, chooseMove(data.piles))
        data.wasShown = True


def choosePile(data: Data, index: int) -> None:
    """Choose one top card and then another; the rules say what goes."""
    catchUp(data)
    first = data.selection
    data.selection = data.hint = None
    if data.piles[index] == []:
        data.status = f"Pile {index + 1} is empty until the next deal."
    elif first is None:
        data.selection = index
        name = getTopName(data, index)
        data.status = f"Now choose a card with the rank or suit of {name}."
    elif first == index:
        data.status = ""
    else:
        move = compareTops(data.piles, first, index)
        if move is None:
            data.status = explainRefusal(data, first, index)
        else:
            makeMove(data, move)


def letGo(data: Data) -> None:
    data.selection = None
    data.status = ""


def showHint(data: Data) -> None:
    catchUp(data)
    if isOver(data):
        data.status = "There are no moves left."
    else:
        data.selection = None
        data.hint = chooseMove(data.piles)
        data.status = "Hint: " + describeMove(data, data.hint, isHint=True)


def startDeal(data: Data, dealNumber: int) -> None:
    """Start the window's first deal, with nothing to go back to."""
    forgetScreens(data)
    showDeal(data, dealNumber)


def showDeal(data: Data, dealNumber: int) -> None:
    dealCards(data, dealNumber)
    startPart(data)
    announce(data, "dealt")
    data.script = []
    data.wasShown = False
    x, y = getHandCorner()
    showChange(data, [(card, x, y, False) for [card] in data.piles])
    data.status = "Click two cards of the same rank or suit, or click the hand."


def switchDeal(data: Data, dealNumber: int) -> None:
    """Start a deal in such a way that undo brings the present game back."""
    remember(data, saveGame(data))
    showDeal(data, dealNumber)


def switchOperations(data: Data, isRestart: bool) -> None:
    if isRestart:
        switchDeal(data, data.dealNumber)
    switchOperationsView(data)
    letGo(data)


def saveGame(data: Data) -> Saved:
    return saveState(data), data.wasShown


def wouldLeaveGame(data: Data, action: str | None) -> bool:
    """Whether this is an undo from the start of a deal, or a redo to one."""
    if action == "undo":
        return isJustDealt(saveState(data))
    if action == "redo" and data.redoStack != []:
        state, _ = data.redoStack[-1]
        return isJustDealt(state)
    return False


def undoOrRedo(data: Data, action: str) -> None:
    saved = travel(data, action, saveGame(data))
    if saved is not None:
        before = applySlides(data, getSprites(data))
        state, data.wasShown = saved
        loadState(data, state)
        showChange(data, before)


def saveScreen(data: Data) -> Saved:
    history = (tuple(data.undoStack), tuple(data.redoStack))
    marks = (data.selection, data.hint)
    return saveGame(data), history, marks, saveView(data)


def goBack(data: Data) -> None:
    """Undo the last press. If that began a search, just stop the search."""
    if data.search is not None:
        stopSearching(data)
    elif canGoBack(data):
        before = applySlides(data, getSprites(data))
        game, history, marks, view = takeLastScreen(data)
        state, data.wasShown = game
        loadState(data, state)
        showChange(data, before)
        data.undoStack, data.redoStack = [list(stack) for stack in history]
        data.selection, data.hint = marks
        loadView(data, view)


def lookForWinnableDeal(data: Data) -> None:
    data.search = startSearch(pickDealNumber())
    data.status = "Looking for a deal that can be won..."


def stopSearching(data: Data) -> None:
    data.search = None
    data.status = ""


def searchForAWhile(data: Data) -> None:
    secondsPerSlice = 0.012
    stopTime = time.perf_counter() + secondsPerSlice
    assert data.search is not None
    while not isSearchOver(data.search):
        if time.perf_counter() > stopTime:
            return
        data.search = continueSearch(data.search)
    dealNumber, _, _, _, _ = data.search
    moves = getSolution(data.search)
    if moves == []:
        lookForWinnableDeal(data)
    else:
        switchDeal(data, dealNumber)
        data.solution = (dealNumber, moves)
        data.status = "This deal can be won. Try it, or press Show me."


def startShowing(data: Data) -> None:
    if not hasSolution(data):
        data.status = "Press Winnable deal first. Show me then plays it."
        return
    switchDeal(data, data.dealNumber)
    _, moves = data.solution
    data.script = list(moves)
    data.wasShown = True
    data.status = "The computer knows every card. Click the table to take over."
    waitToShow(data)


def stopShowing(data: Data, status: str = "Your turn.") -> None:
    data.script = []
    data.status = status


def waitToShow(data: Data) -> None:
    pause = 0.8  # seconds
    data.nextMoveTime = data.now + pause


def showNextMove(data: Data) -> None:
    if data.now < data.nextMoveTime:
        return
    if data.stepsBack > 0:
        stepForward(data)
    else:
        makeMove(data, data.script.pop(0))
    waitToShow(data)


def hasSolution(data: Data) -> bool:
    solvedDeal, _ = data.solution
    return solvedDeal == data.dealNumber
