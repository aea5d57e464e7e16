"""Playing by clicks: select a card, and then its target."""

from hw.answers.hw6 import aimAt, getCards, getDrawMove, getKind, isKing
from hw.common.cards import getCardName
from hw.solitaire.actions import makeMove, tryMove
from hw.solitaire.bonus.hints import clearHint
from hw.solitaire.bonus.thinking import showDeadEnd
from hw.solitaire.computer.advice import pickBestMove
from hw.solitaire.fields import Data
from hw.solitaire.layout import findGrip
from hw.solitaire.rules import Grip, getLegalMoves, goesToFoundation
from hw.solitaire.selection import letGo, notePress, setSelection


def clickTable(data: Data, x: float, y: float) -> None:
    grip = findGrip(data, x, y)
    movesBefore = data.moveCount
    if grip is None:
        deselect(data)
        notePress(data, None)
        return
    if isDoubleClick(data, grip):
        sendHome(data, grip)
    else:
        chooseGrip(data, grip)
    _, count = grip
    isStill = count > 0 and data.moveCount == movesBefore
    notePress(data, grip if isStill else None, (x, y))


def isDoubleClick(data: Data, grip: Grip) -> bool:
    longestWait = 0.5  # seconds, as most systems have it
    if data.lastClick is None:
        return False
    lastGrip, lastTime, moveCount = data.lastClick
    isSameCard = grip == lastGrip and moveCount == data.moveCount
    return isSameCard and data.realNow - lastTime < longestWait


def chooseGrip(data: Data, grip: Grip) -> None:
    """Draw, select, deselect or move, depending on what is selected."""
    place, _ = grip
    selectedPlace, _ = data.selection or (None, 0)
    if getKind(place) == "deck":
        drawFromDeck(data)
    elif grip == data.selection:
        deselect(data)
    elif data.selection is None or selectedPlace == place:
        selectGrip(data, grip)
    else:
        tryMove(data, aimAt(data, data.selection, place))


def deselect(data: Data) -> None:
    letGo(data)
    showDeadEnd(data, False)
    data.status = ""


def sendHome(data: Data, grip: Grip) -> None:
    """Play a card to its foundation, or say why it can't go there."""
    tryMove(data, aimAt(data, grip, ("foundation", 0)))


def drawFromDeck(data: Data) -> None:
    tryMove(data, getDrawMove(data))


def selectGrip(data: Data, grip: Grip) -> None:
    place, count = grip
    letGo(data)
    clearHint(data)
    if count > 0:
        setSelection(data, grip)
        name = getCardName(getCards(data, place)[-count])
        data.status = f"Where should the {name} go?"
    elif getCards(data, place) != []:
        data.status = "A face-down card turns up once it is uncovered."
    else:
        data.status = "Choose a card first, and then where it goes."


def sendAway(data: Data, grip: Grip) -> None:
    """Send a card to its foundation, or else to the best pile."""
    place, count = grip
    if count == 0:
        letGo(data)
        chooseGrip(data, grip)
        return
    card = getCards(data, place)[-count]
    moves = getLegalMoves(data, place, count)
    kind, index = place
    if kind == "pile" and isKing(card) and data.faceDown[index] == []:
        # Moving this king to another empty pile would gain nothing.
        moves = [move for move in moves if goesToFoundation(move)]
    if moves == []:
        letGo(data)
        data.status = f"The {getCardName(card)} has nowhere to go just now."
    else:
        makeMove(data, pickBestMove(data, moves, leaving=[]))
