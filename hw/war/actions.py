"""Everything that changes the game: a new deal, cards played, and Back."""

from hw.common.history import Saved
from hw.common.lesson import (
    dismissQuestion,
    loadView,
    saveView,
    startPart,
    switchOperationsView,
)
from hw.common.screens import canGoBack, forgetScreens, takeLastScreen
from hw.common.sliding import applySlides, startSlides
from hw.common.stepping import catchUp, showFirstStep, showStep
from hw.common.structures import clearOperations, startOperations
from hw.common.window import pickBySpeed
from hw.war.experiment import getOpeningRounds
from hw.war.fields import Data
from hw.war.layout import getSprites
from hw.war.rules import (
    Move,
    dealCards,
    getLegalMoves,
    getResult,
    isAtTie,
    loadState,
    playMove,
    playRounds,
    saveState,
)


def startDeal(data: Data, dealNumber: int, isStack: bool = False) -> None:
    """Start the window's first deal, with nothing to go back to."""
    forgetScreens(data)
    switchDeal(data, dealNumber, isStack)


def switchDeal(data: Data, dealNumber: int, isStack: bool = False) -> None:
    dealCards(data, dealNumber, isStack)
    catchUp(data)
    startPart(data)
    data.slides = []
    data.isAuto = False
    data.nextMoveTime = data.now


def playFor(data: Data, player: int) -> None:
    """Play one player's cards. The computer plays as soon as you have."""
    playCards(data, [player] if data.isTwoPeople else [0, 1])


def playCards(data: Data, players: list[Move]) -> None:
    """Collect any round that has been won, and play these players' cards."""
    data.isAuto = False
    dismissQuestion(data)
    if data.areOperationsShown:
        showNextOperation(data)
    else:
        makeMoves(data, ["collect", *players])


def showOneStep(data: Data) -> None:
    """Show one operation; or else both players' cards, or their collection."""
    if data.areOperationsShown:
        showNextOperation(data)
    else:
        makeMoves(data, getLegalMoves(data))


def showNextOperation(data: Data) -> None:
    pause = pickBySpeed(data, slow=1.6, normal=0.7, fast=0.2)
    data.nextMoveTime = data.now + pause
    if data.stepsBack > 0:
        showStep(data, data.stepsBack - 1)
    elif getResult(data) is None:
        startOperations(data)
        playMove(data, getLegalMoves(data)[0])
        showFirstStep(data)


def makeMoves(data: Data, moves: list[Move]) -> None:
    """Play those of the moves that are legal when their turn comes."""
    pause = pickBySpeed(data, slow=1.1, normal=0.35, fast=0.04)
    longestSlide = 0.22
    seconds = min(pause, longestSlide) if data.isAuto else longestSlide
    before = applySlides(data, getSprites(data))
    startOperations(data)
    for move in moves:
        if move in getLegalMoves(data):
            playMove(data, move)
    startSlides(data, before, getSprites(data), seconds)
    data.nextMoveTime = data.now + pause


def playToTie(data: Data) -> None:
    """Play until a war is next. If the game has none, try the next deal."""
    while not isAtTie(data):
        if getResult(data) is None:
            playMove(data, getLegalMoves(data)[0])
        else:
            dealCards(data, data.dealNumber + 1)


def skipAhead(data: Data, action: str) -> None:
    """Jump to the first war, to the end of the opening, or to the end."""
    before = applySlides(data, getSprites(data))
    if action == "skipToWar":
        playToTie(data)
    elif action == "skipOpening":
        playRounds(data, getOpeningRounds())
    else:
        playRounds(data)
    clearOperations(data)
    catchUp(data)
    startSlides(data, before, getSprites(data))


def skipToWinnings(data: Data) -> None:
    """Jump to where the first round's cards are about to join their pile."""
    playRounds(data, 1)
    catchUp(data, stepsBack=len(data.played))


def setAutoPlay(data: Data, isOn: bool) -> None:
    data.isAuto = isOn
    data.nextMoveTime = data.now


def switchOperations(data: Data) -> None:
    """Do what O does. Outside the Operations view, piles are always queues."""
    switchOperationsView(data)
    if data.pileKind == "stack":
        switchDeal(data, data.dealNumber)


def saveScreen(data: Data) -> Saved:
    return saveState(data), saveView(data)


def goBack(data: Data) -> None:
    """Undo the last press."""
    data.isAuto = False
    if canGoBack(data):
        state, view = takeLastScreen(data)
        loadState(data, state)
        loadView(data, view)
        data.slides = []
