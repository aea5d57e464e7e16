"""Checks of what Solitaire draws."""

import re
from typing import Any

from hw.answers.hw6 import isFaceDown, makeDeck
from hw.common.cards import getCardName
from hw.solitaire.rules import Grip
from hw.tools.judging.runtime import Shape, getMiddle
from hw.tools.student.checker.drawing import Drawing, describeBox, getBoxAround, getPaint
from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.trial import FunctionCheck
from hw.tools.student.examples.bothGames import (
    SAMPLE_WORDS,
    expectBackground,
    expectWords,
    expectWordsAt,
)
from hw.tools.student.examples.solitaireTables import (
    BUSY,
    DECK,
    LAST_CARDS,
    NO_DECK,
    ONE_LEFT,
    PLACES,
    TALLEST,
    WON,
    describePlaces,
    makeTable,
)

FRAME_TOLERANCE = 12  # pixels, for a thick line or a gap around the cards
CARD_TOLERANCE = 2
MARK_TOLERANCE = 8
SELECTIONS: list[Grip] = [(("pile", 1), 2), (("discard", 0), 1), (("pile", 6), 1)]  # in BUSY
WINNING_WORDS = r"(?i)you (have )?(win|won)"


def expectCards(trial: GameTrial, picture: Drawing, data: Any) -> None:
    """Expect the right picture, in the right place, for each card that should show."""
    names = {str(image): card for card, image in zip(makeDeck(), data.facePictures)}
    shown = {name: f"the {getCardName(card)}" for name, card in names.items()}
    shown[str(data.backPicture)] = "the back of a card"
    for place in PLACES:
        trial.given = describePlaces(data, place)
        topCards = {(x, y): card for card, x, y in trial.answer.getSpots(data, place)}
        for (x, y), card in topCards.items():
            image = data.facePictures[makeDeck().index(card)]
            name = str(data.backPicture if isFaceDown(data, card) else image)
            expected = f"{shown[name]}, with its top left corner at ({x:g}, {y:g})"
            solids = picture.listSolidsAt(x + data.cardWidth / 2, y + 1)
            trial.expect(solids, expected, "nothing is drawn there")
            paint = getPaint(solids[-1])
            left, top, _, _ = solids[-1].box
            isInPlace = max(abs(left - x), abs(top - y)) <= CARD_TOLERANCE
            got = f"{shown[paint]}, with it at ({left:g}, {top:g})" if paint in shown else "no card"
            trial.expect(paint == name and isInPlace, expected, got)


def expectOutlines(trial: GameTrial, picture: Drawing, data: Any) -> None:
    for place in PLACES:
        if not trial.answer.getSpots(data, place):
            trial.given = describePlaces(data, place)
            box = trial.answer.getBox(data, (place, 0))
            hasFrame = picture.hasFrame(box, FRAME_TOLERANCE)
            trial.expect(hasFrame, f"a rectangle {describeBox(box)}", "there is none")


def expectWinningWords(trial: GameTrial, before: list[str], after: list[str]) -> None:
    """Expect words that only show after the last card has been played."""
    trial.given = "one card is left to play"
    for words in before:
        trial.expect(not re.search(WINNING_WORDS, words), "no word of a win yet", repr(words))
    trial.given = "all 52 cards are on the foundations"
    trial.expect(set(after) - set(before), 'words such as "You win!"', "no new words")


def checkDrawWords(trial: GameTrial) -> None:
    data = trial.makeData()
    for x, y in [(300, 40), (200, 500)]:
        picture = trial.clearCanvas(data)
        trial.call("drawWords", trial.canvas, x, y, SAMPLE_WORDS, 16)
        expectWordsAt(trial, picture, x, y)


def checkDrawTable(trial: GameTrial) -> None:
    def draw(data: Any) -> Drawing:
        return trial.draw("drawTable", data, trial.answer.getAllSpots(data), SAMPLE_WORDS)

    for table in [BUSY, NO_DECK, TALLEST]:
        data = makeTable(trial, table)
        trial.given = ""
        picture = draw(data)
        expectBackground(trial, picture)
        expectWords(trial, picture, SAMPLE_WORDS)
        expectOutlines(trial, picture, data)
    before = draw(makeTable(trial, ONE_LEFT)).listWords()
    expectWinningWords(trial, before, draw(makeTable(trial, WON)).listWords())


def checkDrawCards(trial: GameTrial) -> None:
    for table in [BUSY, TALLEST, NO_DECK]:
        data = makeTable(trial, table)
        picture = trial.draw("drawCards", data, trial.answer.getAllSpots(data))
        expectCards(trial, picture, data)
    if "mark an empty deck" in trial.program.text:  # the docstring of 1.2.0 doesn't ask for it
        expectDeckMark(trial)


def expectDeckMark(trial: GameTrial) -> None:
    """Expect a mark in the middle of a deck that can be turned over."""
    for table in [LAST_CARDS, NO_DECK]:
        data = makeTable(trial, table)
        trial.given = describePlaces(data, *PLACES[:2])
        picture = trial.draw("drawCards", data, trial.answer.getAllSpots(data))
        x, y = getMiddle(trial.answer.getBox(data, (DECK, 0)))
        box = getBoxAround(picture.listShapesNear(x, y, data.cardWidth / 2))
        if table is LAST_CARDS:
            expected = "no mark on the deck, as there is nothing to turn"
            trial.expect(not box, expected, "there is one")
            continue
        expected = f"a mark in the middle of the empty deck, at ({x:g}, {y:g})"
        if box is None:
            trial.fail(expected, "nothing is there")
        markX, markY = getMiddle(box)
        isCentered = max(abs(markX - x), abs(markY - y)) <= MARK_TOLERANCE
        trial.expect(isCentered, expected, f"its middle is at ({markX:g}, {markY:g})")


def findHighlight(trial: GameTrial, picture: Drawing, data: Any) -> list[Shape]:
    """Expect some mark on the selection, and return its shapes."""
    box = trial.answer.getBox(data, data.selection)
    marks = picture.listMarksIn(box, FRAME_TOLERANCE)
    trial.expect(marks, f"a mark on the cards {describeBox(box)}", "there is none there")
    return marks


def checkDrawSelection(trial: GameTrial) -> None:
    data = makeTable(trial, BUSY)
    for data.selection in [None, *SELECTIONS]:
        trial.given = f"data.selection is {data.selection}"
        picture = trial.draw("drawSelection", data)
        if data.selection is None:
            drawn = getBoxAround(picture.shapes)
            trial.expect(not drawn, "nothing is drawn", describeBox(drawn))
        else:
            findHighlight(trial, picture, data)
            paint = picture.getPaintAt(*getMiddle(trial.answer.getBox(data, data.selection)))
            trial.expect(not paint, "an outline with no fill", f"{paint} hides the cards")


def checkRedrawAll(trial: GameTrial) -> None:
    data = makeTable(trial, BUSY)
    picture = trial.draw("redrawAll", data)
    expectBackground(trial, picture)
    trial.expect(picture.listWords(), "a line that tells how to play", "no text can be read")
    expectCards(trial, picture, data)
    expectOutlines(trial, picture, data)

    data.selection = SELECTIONS[0]
    trial.given = f"data.selection is {data.selection}"
    picture = trial.draw("redrawAll", data)
    frame = findHighlight(trial, picture, data)
    left, top, _, _ = trial.answer.getBox(data, data.selection)
    card = picture.listSolidsAt(left + data.cardWidth / 2, top + 1)[-1]
    isOnTop = picture.shapes.index(frame[-1]) > picture.shapes.index(card)
    trial.expect(isOnTop, "the selection is drawn after the cards", "it is under them")

    before = trial.draw("redrawAll", makeTable(trial, ONE_LEFT)).listWords()
    expectWinningWords(trial, before, trial.draw("redrawAll", makeTable(trial, WON)).listWords())


FUNCTION_CHECKS: dict[str, FunctionCheck] = {
    "drawWords": checkDrawWords,
    "drawTable": checkDrawTable,
    "drawCards": checkDrawCards,
    "drawSelection": checkDrawSelection,
    "redrawAll": checkRedrawAll,
}
