"""Solitaire moves as text: "draw", "JS>2" (to pile 2), "AS>F" (foundation)."""

from functools import cache

from hw.answers import hw6
from hw.common.cards import Card, getCardCode
from hw.solitaire import rules
from hw.solitaire.fields import Piles
from hw.solitaire.rules import Move


@cache
def writeMove(card: Card, move: Move) -> str:
    if hw6.isDraw(move):
        return "draw"
    _, _, (kind, index) = move
    return f"{getCardCode(card)}>{'F' if kind == 'foundation' else index + 1}"


def readMove(game: Piles, text: object) -> Move:
    """Return the legal move that the text stands for, or raise a ValueError."""
    moves = [hw6.getDrawMove(game)]
    if text != "draw":
        moves = [
            move
            for place in hw6.getAllPlaces()
            for count in range(1, hw6.getMostToLift(game, place) + 1)
            if getCardCode(hw6.getCards(game, place)[-count]) == str(text)[:2]
            for move in rules.getLegalMoves(game, place, count)
        ]
    for move in moves:
        if hw6.isLegalMove(game, move):
            if writeMove(hw6.getMovingCard(game, move), move) == text:
                return move
    raise ValueError(f"{text!r} is not a legal move here")
