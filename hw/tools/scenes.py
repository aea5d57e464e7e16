"""Positions for graders, which would take minutes to reach by hand.

A Solitaire scene is reached by legal moves from a numbered deal, so Undo
walks back through them and Restart deals the same cards.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from types import SimpleNamespace

from hw.common.boxes import Data
from hw.common.cards import isKing, shuffleDeck
from hw.common.history import remember
from hw.solitaire import actions, rules
from hw.solitaire.rules import Move
from hw.tetris.bonus.controls import beginPiece
from hw.tetris.rules import startPiece, turnCounterclockwise
from hw.tools.playouts import SolitairePlayer

Mover = Callable[[Data], Iterable[Move]]
Test = Callable[[Data], bool]
FIRST_DEAL = 2  # the first that goes on to a win
LAST_PILE = ("pile", 6)


def buildLastPile(game: Data) -> Iterator[Move]:
    """Put every card that fits on pile 7, until a pass brings none."""
    sources = [("discard", 0), *rules.getPlaces("pile")]
    idleDraws = 0
    while isKing(game.faceUp[-1][0]) and idleDraws <= 25:
        moves = [(source, 1, LAST_PILE) for source in sources]
        legal = [move for move in moves if rules.isLegalMove(game, move)]
        idleDraws = 0 if legal else idleDraws + 1
        yield legal[0] if legal else rules.getDrawMove(game)


def findMoves(deal: int, mover: Mover, isReached: Test) -> list[Move] | None:
    game, moves = SimpleNamespace(), []
    rules.dealCards(game, shuffleDeck(deal))
    for move in mover(game):
        rules.playMove(game, move)
        moves.append(move)
        if isReached(game):
            return moves
    return None


def playUntil(mover: Mover, isReached: Test, status: str, data: Data) -> None:
    """Open the first deal in which the mover reaches such a position."""
    for deal in count(FIRST_DEAL):
        moves = findMoves(deal, mover, isReached)
        if moves is not None:
            break
    actions.startDeal(data, deal)
    for move in moves or []:
        remember(data, actions.saveGame(data))
        rules.playMove(data, move)
    data.slides, data.status = [], status


def isTallest(game: Data) -> bool:
    return len(game.faceDown[-1] + game.faceUp[-1]) == 19


def hasEmptyPiles(game: Data) -> bool:
    return bool(game.faceUp.count([]) >= 2 and game.discardPile)


def hasKingMove(game: Data) -> bool:
    """A king with cards on it, over face-down cards, and an empty pile."""
    return [] in game.faceUp and any(
        down and len(up) > 1 and isKing(up[0])
        for down, up in zip(game.faceDown, game.faceUp)
    )


def hasEmptyDeck(game: Data) -> bool:
    return bool(game.discardPile and not game.deck)


def isAlmostWon(game: Data) -> bool:
    onPiles = rules.countCards(game.faceUp)
    return onPiles == 3 and rules.countCards(game.foundations) == 49


def moveUntilStuck(game: Data) -> Iterator[Move]:
    """The computer's moves; and one draw more if it proves the game stuck."""
    computer = SolitairePlayer(game)
    yield from computer
    if computer.isStuck:
        game.isStuck = True
        yield rules.getDrawMove(game)


COLOR_LETTERS = "IJLOSTZ"  # in the order of data.tetrisPieceColors


def setUpTetris(rows: str, piece: str, col: int, data: Data) -> None:
    """Fill the lowest rows, and start a piece. "|" is the I, stood on end."""
    for row, letters in enumerate(rows.split(), data.rows - len(rows.split())):
        for column, letter in enumerate(letters):
            if letter != ".":
                color = data.tetrisPieceColors[COLOR_LETTERS.index(letter)]
                data.board[row][column] = color
    startPiece(data, COLOR_LETTERS.index(piece.replace("|", "I")))
    if piece == "|":
        data.fallingPiece = turnCounterclockwise(data.fallingPiece)
    data.fallingPieceCol = col
    beginPiece(data)


def byComputer(isReached: Test, status: str) -> Callable[[Data], None]:
    return partial(playUntil, SolitairePlayer, isReached, status)


SCENES: dict[str, Callable[[Data], None]] = {
    "tallest": partial(
        playUntil,
        buildLastPile,
        isTallest,
        "Pile 7 has 19 cards, the most that a pile can have.",
    ),
    "empty-piles": byComputer(
        hasEmptyPiles, "Empty piles show an outline, and take only a king."
    ),
    "king-move": byComputer(
        hasKingMove, "Move the king, with the cards on it, to the empty pile."
    ),
    "empty-deck": byComputer(
        hasEmptyDeck, "The deck is empty. Click it to go through it again."
    ),
    "almost-won": byComputer(
        isAlmostWon, "Three cards to go. Play them, or press Finish."
    ),
    "stuck": partial(
        playUntil, moveUntilStuck, lambda game: hasattr(game, "isStuck"), ""
    ),
    "four-rows": partial(
        setUpTetris,
        "OO..TTT... OOSSJTZZL. JSSOJJJZZ. JJJOOIIII. IIIIOLLLT.",
        "|",
        9,
    ),
    "split-rows": partial(
        setUpTetris, "OOSSJTZZL. J.SOJJJZZ. JJJOOIIII. IIII.LLLT.", "|", 9
    ),
    "wall-turn": partial(setUpTetris, "", "|", 0),
    "almost-over": partial(
        setUpTetris,
        "...LLJJ... .OOLTJSS.. .OOLTTZSS. " + "I.JJTZZOOL IS.JJZLOOL " * 4,
        "O",
        4,
    ),
}
