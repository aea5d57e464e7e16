"""Follows two clicks on one card, which must mark it and then unmark it."""

from hw.answers import hw6
from hw.common.cards import getCardName
from hw.solitaire.rules import Place
from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.shapes import Shape, getMiddle
from hw.tools.judging.judges.solitaire.mouse import Way
from hw.tools.judging.judges.solitaire.referee import SolitaireReferee
from hw.tools.judging.judges.solitaire.table import isOverlapping


def dropTexts(picture: set[Shape]) -> set[Shape]:
    return {shape for shape in picture if shape.kind != "text"}


def clickTwice(referee: SolitaireReferee, place: Place, isFinal: bool) -> bool:
    """Click a place's top card twice, and return whether a mark came and went.

    If none did, that is only judged if isFinal. By then it is known whether cards are dragged.
    """
    controller = referee.controller
    card = hw6.getCards(referee.position, place)[-1]
    box = referee.listBoxes(place)[-1]
    controller.useMouse("Motion", getMiddle(box))  # a card may light up under the mouse
    referee.settle()
    referee.markBefore(place)
    pictures = [set(controller.look())]  # the order of their shapes is no mark
    for _ in range(2):
        referee.click(getMiddle(box), f"the {getCardName(card)}")
        pictures.append(set(controller.look()))
    first, selected, last = map(dropTexts, pictures)
    isInPlace = referee.position.isShown(referee.table)
    if isInPlace and first == last != selected:
        others = [seen.box for pile in referee.table.piles for seen in pile]
        marks = [shape.box for shape in first ^ selected]
        isOnCard = any(isOverlapping(mark, box) for mark in marks)
        referee.seen.add(Seen.MARK)
        if not isOnCard and any(isOverlapping(mark, other) for mark in marks for other in others):
            referee.fail(checks.selects, "The mark is on another card than the one clicked.")
        return True
    if isFinal:
        scorecard = referee.scorecard
        if not isInPlace:
            scorecard.noteUnsure(checks.selects, "Clicks on one card moved it.")
        elif referee.way is Way.DRAG or (first == selected and pictures[0] != pictures[1]):
            why = "A click marks no card, but dragging or words may stand in for that."
            scorecard.noteUnsure(checks.selects, why)
        elif first == selected:
            referee.noteFail(checks.selects, "Nothing shows which card is selected.")
        elif last == selected:
            referee.noteFail(checks.selects, "A second click didn't take the card's mark away.")
        else:
            scorecard.noteUnsure(checks.selects, "A second click only changed the mark.")
    return False
