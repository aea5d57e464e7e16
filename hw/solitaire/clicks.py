"""Playing by clicks: select a card, and then its target."""

from hw.common.boxes import Data
from hw.common.cards import getCardName, isKing
from hw.solitaire.actions import letGo, makeMove, tryMove
from hw.solitaire.advice import pickBestMove
from hw.solitaire.layout import Grip, findGrip
from hw.solitaire.rules import (
    Move,
    Place,
    getCards,
    getDrawMove,
    getFoundation,
    getLegalMoves,
)


def clickTable(data: Data, x: float, y: float) -> None:
    grip = findGrip(data, x, y)
    movesBefore = data.moveCount
    if grip is None:
        letGo(data)
        data.status = ""
    elif isDoubleClick(data, grip):
        sendAway(data, grip)
    else:
        chooseGrip(data, grip)
    data.lastClick = None
    if grip is not None and grip[1] > 0 and data.moveCount == movesBefore:
        data.lastClick = (grip, data.now, data.moveCount)
        data.press = (grip, (x, y))


def isDoubleClick(data: Data, grip: Grip) -> bool:
    longestWait = 0.35  # seconds
    if data.lastClick is None:
        return False
    lastGrip, lastTime, moveCount = data.lastClick
    isSameCard = grip == lastGrip and moveCount == data.moveCount
    return bool(isSameCard and data.now - lastTime < longestWait)


def chooseGrip(data: Data, grip: Grip) -> None:
    """Draw, select, deselect or move, by what was selected before."""
    place, _ = grip
    if place[0] == "deck":
        drawFromDeck(data)
    elif grip == data.selection:
        letGo(data)
        data.status = ""
    elif data.selection is None or data.selection[0] == place:
        selectGrip(data, grip)
    else:
        tryMove(data, aimAt(data, data.selection, place))


def drawFromDeck(data: Data) -> None:
    tryMove(data, getDrawMove(data))


def selectGrip(data: Data, grip: Grip) -> None:
    place, count = grip
    letGo(data)
    data.hint = None
    if count > 0:
        data.selection = grip
        name = getCardName(getCards(data, place)[-count])
        data.status = f"Where should the {name} go?"
    elif getCards(data, place) != []:
        data.status = "A face-down card turns up once it is uncovered."
    else:
        data.status = "Choose a card first, and then where it goes."


def aimAt(data: Data, grip: Grip, target: Place) -> Move:
    """The move to a target. Any foundation stands for the card's own."""
    source, count = grip
    if target[0] == "foundation":
        target = getFoundation(getCards(data, source)[-count])
    return source, count, target


def sendAway(data: Data, grip: Grip) -> None:
    """Send a card to its foundation, or else to the best pile."""
    place, count = grip
    if count == 0:
        letGo(data)
        chooseGrip(data, grip)
        return
    card = getCards(data, place)[-count]
    moves = getLegalMoves(data, place, count)
    if place[0] == "pile" and isKing(card) and data.faceDown[place[1]] == []:
        # From one empty pile to another would get nowhere.
        moves = [move for move in moves if move[2][0] == "foundation"]
    if moves == []:
        letGo(data)
        data.status = f"The {getCardName(card)} has nowhere to go just now."
    else:
        makeMove(data, pickBestMove(data, moves, leaving=[]))
