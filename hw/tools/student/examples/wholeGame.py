"""Checks of a whole game that ask only what the brief does, whatever its helpers are like.

They use only the handlers. Together with grade's play, they decide whether a function that departs
from its docstring is a mistake.
"""

import string
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from tkinter import PhotoImage
from typing import Any
from unittest.mock import patch

from hw.answers.hw6 import getMostToLift
from hw.common.boxes import getOverlap
from hw.solitaire.rules import Grip
from hw.tools.student.checker.gameTrial import GameTrial, makeKeyEvent, makeMouseEvent
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import Check
from hw.tools.student.examples import solitaireDrawing, tetrisDrawing, tetrisHandlers
from hw.tools.student.examples.bothGames import expectRunSettings
from hw.tools.student.examples.chances import expectEqualChances
from hw.tools.student.examples.solitaireLayout import getClickPoint
from hw.tools.student.examples.solitaireTables import (
    BUSY,
    LAST_CARDS,
    NO_DECK,
    PILE_FIELDS,
    PLACES,
    TALLEST,
    countSpots,
    expectNewDeal,
    makeTable,
)
from hw.tools.student.examples.tetrisPositions import (
    LETTERS,
    expectLanded,
    expectNewPiece,
    expectPieceAsIn,
    listLandings,
    listLegalPositions,
    makePosition,
)
from hw.tools.student.examples.tetrisRules import checkBoardSize, isWallKick

# The functions that settle how a Solitaire is stored, which the brief only recommends.
STORING = "getSuits makeDeck getPlaces getAllPlaces dealPiles startGame loadPictures".split()
MOST_TICKS = 100  # for one row: a game with levels may count its ticks
LEAST_STRIP = 14  # pixels of a face-up card, for its rank to show

# Tetris


def checkArrows(trial: GameTrial) -> None:
    for data, keysym in product(listLegalPositions(trial), ["Left", "Right", "Down", "Up"]):
        theirs, ours = copyValue(data), copyValue(data)
        trial.call("keyPressed", makeKeyEvent(keysym), theirs)
        trial.answer.keyPressed(makeKeyEvent(keysym), ours)
        wasRefused = keysym == "Up" and ours.fallingPiece == data.fallingPiece
        if not (wasRefused and isWallKick(trial, data, theirs)):
            expectPieceAsIn(trial, theirs, ours)
        trial.expectField(theirs, "board", ours.board)


def tickUntilChange(trial: GameTrial, data: Any) -> tuple[Any, Any]:
    """Return the student's data once the timer has done something, and ours after one tick."""
    theirs, ours = copyValue(data), copyValue(data)
    trial.answer.timerFired(ours)
    for _ in range(MOST_TICKS):
        if (theirs.board, theirs.fallingPieceRow) == (data.board, data.fallingPieceRow):
            trial.call("timerFired", theirs)
    return theirs, ours


def checkTimer(trial: GameTrial) -> None:
    for data in listLandings(trial):
        expectLanded(trial, *tickUntilChange(trial, data))
    expectPieceAsIn(trial, *tickUntilChange(trial, makePosition(trial, "J")))
    for field in ["isPaused", "isGameOver"]:
        data = tetrisHandlers.makeStoppedGame(trial, field)
        expectPieceAsIn(trial, *tickUntilChange(trial, data))


def checkPieces(trial: GameTrial) -> None:
    data = trial.makeData()
    letters = []
    for _ in range(100 * len(LETTERS)):
        trial.call("keyPressed", makeKeyEvent("r"), data)
        letters.append(LETTERS[expectNewPiece(trial, data)])
    expectEqualChances(trial, "piece", letters, LETTERS)


# Solitaire


def listLists(value: Any) -> Iterator[list[Any]]:
    """List a value, if it is a list, and every list inside it."""
    if isinstance(value, list):
        yield value
        for item in value:
            yield from listLists(item)


def listContents(data: Any) -> list[list[Any]]:
    """List every list that is in a field of data, at any depth."""
    return list(listLists(list(vars(data).values())))[1:]


def expectAnyNames(trial: GameTrial) -> None:
    """Expect 52 cards and 13 places. A kind of place that keeps our name keeps its count too."""
    deck, places = trial.call("makeDeck"), trial.call("getAllPlaces")
    cards = {(trial.call("getRank", card), trial.call("getSuit", card)) for card in deck}
    counts = [len(deck), len(cards), *[len(set(each)) for each in zip(*cards)]]
    counts += [len(set(trial.call("getSuits"))), len(set(map(repr, places)))]
    trial.expectResult(counts, [52, 52, 13, 4, 4, 13])
    kinds = Counter(place[0] for place in places if isinstance(place, tuple))
    for kind, count in Counter(kind for kind, _ in PLACES).items():
        trial.expectResult(kinds[kind] in (0, count), True)


def expectAnyDeal(trial: GameTrial) -> None:
    """Expect a shuffled deal. It must be in the starter's fields, unless data has other lists."""

    def listPiles(data: Any) -> list[list[Any]]:
        return [each for each in listContents(data) if each and all(card in deck for card in each)]

    deck, data = trial.call("makeDeck"), trial.makeData()
    piles = listPiles(data)
    trial.expectResult(Counter(map(repr, sum(piles, []))), Counter(map(repr, deck)))
    known = trial.program.listKnownFields()
    if any(name not in known and isinstance(value, list) for name, value in vars(data).items()):
        deals = [[*range(1, 8), 24], [*[1] * 7, *range(1, 7), 24]]  # a pile is one list, or two
        trial.expectResult(sorted(map(len, piles)) in deals, True)
    else:
        expectNewDeal(trial, data, deck)
    trial.call("startGame", data)
    trial.expectResult(listPiles(data) != piles, True)


def checkAnyStorage(trial: GameTrial) -> None:
    """Expect cards, places, a deal and pictures that make sense, however they are stored."""
    expectAnyNames(trial)
    expectAnyDeal(trial)
    data = trial.makeData()
    values = [*vars(data).values(), *sum(listContents(data), [])]
    # A picture that was resized has no file to tell by.
    files = {each["file"] or str(each) for each in values if isinstance(each, PhotoImage)}
    trial.expectResult(len(files) >= 53, True)


def checkUsualStorage(trial: GameTrial) -> None:
    """Expect the cards and the places to be stored so that our examples can be used."""
    data = trial.makeData()
    expectNewDeal(trial, data)
    for name in ["getSuits", "makeDeck", "getAllPlaces"]:
        trial.expectResult(list(trial.call(name)), getattr(trial.answer, name)())
    trial.expectResult(len(trial.getField(data, "facePictures")), 52)


def expectLayout(trial: GameTrial) -> None:
    """Expect every place inside the window and clear of the others, and every rank to show."""
    data = makeTable(trial, TALLEST)
    boxes = [trial.answer.getBox(data, (place, countSpots(data, place))) for place in PLACES]
    window = (0, 0, data.width, data.height)
    isInside = all(getOverlap(box, window) == getOverlap(box, box) for box in boxes)
    isApart = not any(getOverlap(*pair) for pair in combinations(boxes, 2))
    spots = trial.answer.getSpots(data, ("pile", 6))
    steps = [lower - upper for (_, _, upper), (_, _, lower) in zip(spots, spots[1:])]
    isFanned = len(spots) == 19 and min(steps) > 0 and min(steps[6:]) >= LEAST_STRIP
    trial.expectResult([isInside, isApart, isFanned], [True] * 3)


def useMouse(trial: GameTrial, data: Any, *events: tuple[str, tuple[int, int]]) -> None:
    """Send mouse events, each as its keyword and its point, to the handlers that the game has."""
    settings = trial.getStart().settings
    for keyword, point in events:
        if keyword in settings:
            trial.callFunction(keyword, settings[keyword], makeMouseEvent(*point), data)


def describePiles(data: Any) -> list[Any]:
    """List the piles. A card may wait for a click to turn up, and any foundation take any suit."""
    for faceDown, faceUp in zip(data.faceDown, data.faceUp):
        if faceDown and not faceUp:
            faceUp.append(faceDown.pop())
    return [data.deck, data.discardPile, sorted(data.foundations), data.faceDown, data.faceUp]


def expectMove(trial: GameTrial, data: Any, source: Grip, target: Grip) -> None:
    """Ask for a move by two clicks or else by a drag, and expect what the rules say."""
    start, end = getClickPoint(trial, data, source), getClickPoint(trial, data, target)
    ours = copyValue(data)
    for point in [start, end]:
        trial.answer.clickTable(ours, *point)
    allowed = [describePiles(ours)]
    (sourceKind, _), (targetKind, _) = source[0], target[0]
    if "foundation" in (sourceKind, targetKind):  # these moves differ from game to game
        allowed.append(describePiles(copyValue(data)))
    press, release = "mouseFn", "mouseReleaseFn"
    clicks = [(press, start), (release, start), (press, end), (release, end)]
    for events in [clicks, [(press, start), ("mouseDragFn", end), (release, end)]]:
        theirs = copyValue(data)
        useMouse(trial, theirs, *events)
        if describePiles(theirs) != describePiles(copyValue(data)):
            break
    trial.expectResult(describePiles(theirs) in allowed, True)


def expectHits(trial: GameTrial) -> None:
    """Expect a click to pick up what can be lifted, nearly to its edges, and nothing else."""
    data = makeTable(trial, BUSY)
    for place in PLACES[1:2] + PLACES[-7:]:
        left, top, right, bottom = trial.answer.getBox(data, (place, 1))
        _, first = trial.answer.getCorner(data, place)
        ys = [first + 1, top - 1, top + 1, bottom - 2, bottom + 2]
        for x, y in product([left - 2, left + 1, right - 2, right + 2], ys):
            grip = trial.answer.findGrip(data, x, y)
            canLift = grip is not None and 1 <= grip[1] <= getMostToLift(data, grip[0])
            theirs = copyValue(data)
            useMouse(trial, theirs, ("mouseFn", (x, y)))
            wasPicked = theirs.selection is not None
            useMouse(trial, theirs, ("mouseReleaseFn", (x, y)))
            trial.expectResult(wasPicked or theirs.selection is not None, canLift)


def checkTable(trial: GameTrial) -> None:
    """Check the picture and the mouse, with the cards wherever the student's layout puts them."""
    layout = {name: trial.program.functions[name] for name in ["getCorner", "getSpots"]}
    with patch.dict(vars(trial.answer), layout):
        expectLayout(trial)
        solitaireDrawing.checkRedrawAll(trial)
        expectHits(trial)
        for table in [BUSY, NO_DECK, LAST_CARDS]:
            data = makeTable(trial, table)
            for source, target in product(PLACES[1:], PLACES[2:]):
                counts = range(1, countSpots(data, source) + 1) if source[0] == "pile" else [1]
                for count in counts if source != target else []:
                    expectMove(trial, data, (source, count), (target, 1))


def checkNewDealKey(trial: GameTrial) -> None:
    """Expect some letter to deal, and a key that has no use to leave the cards alone."""
    before = makeTable(trial, BUSY)
    dealing = []
    for keysym in [tetrisHandlers.UNUSED_KEY, *string.ascii_lowercase]:
        data = copyValue(before)
        trial.call("keyPressed", makeKeyEvent(keysym), data)
        if all(getattr(data, field) != getattr(before, field) for field in PILE_FIELDS):
            dealing.append(keysym)
            expectNewDeal(trial, data)
    trial.expectResult(len(dealing) in (1, 2), True)


CHECKS: dict[str, list[Check]] = {
    "tetris": [
        checkBoardSize,
        tetrisHandlers.checkPlay,
        tetrisHandlers.checkKeyPressed,
        tetrisDrawing.checkRedrawAll,
        checkArrows,
        checkTimer,
        checkPieces,
    ],
    "solitaire": [
        lambda trial: expectRunSettings(trial, ["initFn", "mouseFn", "drawFn"], (0, 0)),
        checkNewDealKey,
        checkTable,
    ],
}
