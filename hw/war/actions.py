"""Everything that changes the game: a new deal, and cards played."""

import math

from hw.common.sliding import applySlides, startSlides
from hw.common.stepping import (
    catchUp,
    openOutFurther,
    showFirstStep,
    showStep,
    stepBack,
)
from hw.common.structures import startOperations
from hw.common.window import pickBySpeed
from hw.war.fields import Data
from hw.war.layout import getSprites
from hw.war.rules import (
    Move,
    dealCards,
    getLegalMoves,
    getResult,
    goBackARound,
    playMove,
)


def startDeal(data: Data, dealNumber: int, isStack: bool = False) -> None:
    dealCards(data, dealNumber, isStack)
    catchUp(data)
    data.slides = []
    data.isAuto, data.nextMoveTime = False, data.now


def playFor(data: Data, player: int) -> None:
    """The computer plays its cards as soon as you play yours."""
    playCards(data, [player] if data.isTwoPeople else [0, 1])


def playCards(data: Data, players: list[Move]) -> None:
    """There is no need to wait for the last round to be collected."""
    data.isAuto = False
    if data.areOperationsShown:
        showNextOperation(data)
    else:
        startOperations(data)
        makeMoves(data, ["collect", *players])


def showNextOperation(data: Data) -> None:
    data.nextMoveTime = data.now + pickBySpeed(
        data, slow=1.6, normal=0.7, fast=0.2
    )
    if data.stepsBack > 0:
        showStep(data, data.stepsBack - 1)
    elif getResult(data) is None:
        startOperations(data)
        playMove(data, getLegalMoves(data)[0])
        showFirstStep(data)


def goBack(data: Data) -> None:
    data.isAuto, data.slides = False, []
    if data.areOperationsShown:
        stepBack(data)
    else:
        goBackARound(data)
        data.nextMoveTime = math.inf  # the round stays until the next step


def switchAutoPlay(data: Data) -> None:
    data.isAuto, data.nextMoveTime = not data.isAuto, data.now


def switchOperations(data: Data) -> None:
    openOutFurther(data)
    if data.pileKind == "stack":
        startDeal(data, data.dealNumber)


def makeMoves(data: Data, moves: list[Move]) -> None:
    """Play those of the moves that are legal when their turn comes."""
    collectPause, longestSlide = 1.4, 0.22
    pause = collectPause
    if data.isAuto:
        pause = pickBySpeed(data, slow=1.1, normal=0.35, fast=0.04)
    before = applySlides(data, getSprites(data))
    for move in moves:
        if move in getLegalMoves(data):
            playMove(data, move)
    startSlides(data, before, getSprites(data), min(pause, longestSlide))
    data.nextMoveTime = data.now + pause
