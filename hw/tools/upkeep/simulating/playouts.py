"""Whole games, played by the computer with no window. Each returns a record."""

import random
from types import SimpleNamespace
from typing import Any

from hw.answers import hw6, hw6c
from hw.answers.hw6c import initPieces
from hw.common.cards import Card, getCardCode, shuffleDeck
from hw.idiotsDelight import player as delightPlayer
from hw.idiotsDelight import rules as delight
from hw.menu.computerPlayer import ComputerPlayer
from hw.saving.notation import writeMove
from hw.solitaire import rules as solitaire
from hw.solitaire.fields import Game
from hw.tetris.fields import Game as TetrisGame
from hw.tetris.player import chooseMoves
from hw.war import rules as war

GameFigures = dict[str, Any]
TETRIS_SHIFTS = {"left": (0, -1), "right": (0, 1), "down": (1, 0)}


def writeSolitaireMove(game: Game, move: solitaire.Move) -> str:
    return writeMove(hw6.getMovingCard(game, move), move)


def playSolitaireCards(cards: list[Card]) -> GameFigures:
    game = SimpleNamespace()
    moves = []
    solitaire.dealCards(game, cards)
    computer = ComputerPlayer(game)
    for move in computer:
        moves.append(writeSolitaireMove(game, move))
        solitaire.playMove(game, move)
    loss = "stuck" if computer.isStuck else "gaveUp"
    return {"result": "won" if hw6.isWon(game) else loss, "moves": moves}


def playSolitaireDeal(deal: int) -> GameFigures:
    return playSolitaireCards(shuffleDeck(deal))


def playWarDeal(deal: int, isStack: bool = False) -> GameFigures:
    game = SimpleNamespace()
    war.dealCards(game, deal, isStack)
    war.playRounds(game)
    return {"result": war.getResult(game), "rounds": war.countRounds(game)}


def playDelightDeal(deal: int) -> GameFigures:
    game = SimpleNamespace()
    moves = []
    delight.dealCards(game, deal)
    while not delight.isOver(game):
        move = delightPlayer.chooseMove(game.piles)
        codes = [getCardCode(game.piles[index][-1]) for index in move]
        moves.append(" ".join(codes) or "deal")
        delight.playMove(game, move)
    result = "won" if delight.isWon(game) else "lost"
    return {"result": result, "cleared": len(game.discards), "moves": moves}


def playTetrisMove(game: TetrisGame, move: str) -> None:
    if move == "turn":
        hw6c.rotateFallingPiece(game)
    elif move == "drop":
        hw6c.dropFallingPiece(game)
    else:
        hw6c.moveFallingPiece(game, *TETRIS_SHIFTS[move])


def playTetrisDeal(deal: int, maxRows: int) -> GameFigures:
    """Play by the tutorial's rules, with the pieces that random.seed(deal) gives."""
    game = SimpleNamespace()
    rows = 0
    random.seed(deal)
    initPieces(game)
    hw6c.initBoard(game)
    hw6c.newFallingPiece(game)
    while rows < maxRows and hw6c.fallingPieceIsLegal(game):
        for move in chooseMoves(game, hw6c.rotateFallingPiece):
            playTetrisMove(game, move)
        scoreBefore = game.score
        hw6c.placeFallingPiece(game)
        rows += round((game.score - scoreBefore) ** 0.5)
        hw6c.newFallingPiece(game)
    result = "capped" if rows >= maxRows else "gameOver"
    return {"result": result, "rows": min(rows, maxRows)}
