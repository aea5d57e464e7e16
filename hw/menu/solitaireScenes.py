"""Solitaire positions for graders, which would take minutes to reach by hand.

A scene is reached by legal moves from a numbered deal, so Undo walks back
through them and Restart deals the same cards.
"""

from collections.abc import Callable, Iterable, Iterator
from types import SimpleNamespace

from hw.answers import hw6
from hw.answers.hw6 import isKing
from hw.common.cards import shuffleDeck
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import actions, rules
from hw.solitaire.bonus.record import recordMove
from hw.solitaire.fields import Data, Game, Piles
from hw.solitaire.rules import Move, Place

Mover = Callable[[Game], Iterable[Move]]
Test = Callable[[Game], bool]
FIRST_DEAL = 2  # the first that goes on to a win
LAST_PILE: Place = ("pile", 6)


def buildLastPile(game: Game) -> Iterator[Move]:
    """Put every card that fits on pile 7, until a whole pass through the deck brings none."""
    sources = [("discard", 0), *hw6.getPlaces("pile")]
    idleDraws = 0
    while isKing(game.faceUp[-1][0]) and idleDraws <= 25:
        moves = [(source, 1, LAST_PILE) for source in sources]
        legal = [move for move in moves if hw6.isLegalMove(game, move)]
        idleDraws = 0 if legal else idleDraws + 1
        yield legal[0] if legal else hw6.getDrawMove(game)


def findMoves(deal: int, mover: Mover, isReached: Test) -> list[Move] | None:
    game = SimpleNamespace()
    moves = []
    rules.dealCards(game, shuffleDeck(deal))
    for move in mover(game):
        rules.playMove(game, move)
        moves.append(move)
        if isReached(game):
            return moves
    return None


def isTallest(game: Game) -> bool:
    return len(game.faceDown[-1] + game.faceUp[-1]) == 19


def hasEmptyPiles(game: Game) -> bool:
    return bool(game.faceUp.count([]) >= 2 and game.discardPile)


def hasKingMove(game: Game) -> bool:
    """Whether a king with cards on it could move off face-down cards, to an empty pile."""
    return [] in game.faceUp and any(
        down and len(up) > 1 and isKing(up[0]) for down, up in zip(game.faceDown, game.faceUp)
    )


def hasEmptyDeck(game: Game) -> bool:
    return bool(game.discardPile and not game.deck)


def isAlmostWon(game: Game) -> bool:
    onPiles = hw6.countCards(game.faceUp)
    return onPiles == 3 and hw6.countCards(game.foundations) == 49


def moveUntilStuck(game: Game) -> Iterator[Move]:
    """Yield the computer's moves, and one more draw if it proves the game stuck."""
    computer = ComputerPlayer(game)
    yield from computer
    if computer.isStuck:
        vars(game)["isStuck"] = True
        yield hw6.getDrawMove(game)


SCENES: dict[str, tuple[Mover, Test, str]] = {
    "tallest": (buildLastPile, isTallest, "Pile 7 has 19 cards, the most that a pile can have."),
    "empty-piles": (
        ComputerPlayer,
        hasEmptyPiles,
        "Empty piles show an outline, and take only a king.",
    ),
    "king-move": (
        ComputerPlayer,
        hasKingMove,
        "Move the king, with the cards on it, to the empty pile.",
    ),
    "empty-deck": (
        ComputerPlayer,
        hasEmptyDeck,
        "The deck is empty. Click it to go through it again.",
    ),
    "almost-won": (ComputerPlayer, isAlmostWon, "Three cards to go. Play them, or press Finish."),
    "stuck": (moveUntilStuck, lambda game: hasattr(game, "isStuck"), ""),
}


def findDeal(mover: Mover, isReached: Test) -> tuple[int, list[Move]]:
    """Return the first deal in which the mover reaches such a position, and its moves."""
    deal = FIRST_DEAL
    while (moves := findMoves(deal, mover, isReached)) is None:
        deal += 1
    return deal, moves


def playUntil(data: Data, mover: Mover, isReached: Test, status: str) -> None:
    deal, moves = findDeal(mover, isReached)
    actions.startDeal(data, deal)
    for move in moves:
        recordMove(data, move, "person")
    data.slides = []
    data.status = status


def dealPlainly(data: Piles, deal: int) -> None:
    hw6.dealPiles(data, shuffleDeck(deal))


def setUpScene(data: Data, scene: str, isPlain: bool) -> None:
    mover, isReached, status = SCENES[scene]
    if isPlain:
        deal, moves = findDeal(mover, isReached)
        dealPlainly(data, deal)
        for move in moves:
            hw6.moveCards(data, move)
    else:
        playUntil(data, mover, isReached, status)
