"""Everything that changes the game: a new deal, and cards played."""

from hw.common.sliding import applySlides, startSlides
from hw.common.structures import startOperations
from hw.common.window import pickBySpeed
from hw.war.fields import Data
from hw.war.layout import getSprites
from hw.war.rules import Move, dealCards, getLegalMoves, playMove


def startDeal(data: Data, dealNumber: int) -> None:
    dealCards(data, dealNumber)
    data.slides = []
    data.isAuto, data.nextMoveTime = False, data.now


def playFor(data: Data, player: int) -> None:
    """The computer plays its cards as soon as you play yours."""
    playCards(data, [player] if data.isTwoPeople else [0, 1])


def playCards(data: Data, players: list[Move]) -> None:
    """There is no need to wait for the last round to be collected."""
    data.isAuto = False
    startOperations(data)
    makeMoves(data, ["collect", *players])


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
