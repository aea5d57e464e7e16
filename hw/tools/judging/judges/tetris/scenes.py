"""Brings a student's Tetris to one of our scenes, by the means that the judge sets positions."""

from hw.menu.tetrisScenes import SCENES
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.fakeRandom import PIECE_COUNT
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.cells import PICTURES, getLetter, readPicture, shift, turn
from hw.tools.judging.judges.tetris.player import TetrisPlayer
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Unsure

COLS = 10
MOST_SEEDS = 30  # for a program whose pieces can't be chosen


def setUpScene(controller: Controller, scene: str) -> None:
    """Raise Unsure, with the reason, if that can't be done."""
    picture, piece, col = SCENES[scene]
    letter = piece.replace("|", "I")
    player = TetrisPlayer(controller, Scorecard({}))
    player.start(Start(seed=1))
    player.findOpening()
    player.begin(Start(seed=1))
    if player.board.cols != COLS:
        raise Unsure(f"Its board isn't {COLS} cells wide.")
    rows = picture.split()
    if rows:
        player.findWayToSet()
    if rows and player.storage is None:
        raise Unsure("No list was found in which its landed blocks could be set.")
    chosen = [Start(1, choice) for choice in range(PIECE_COUNT)]
    for start in chosen + [Start(seed) for seed in range(MOST_SEEDS)]:
        player.begin(start)
        if getLetter(player.piece) == letter:
            break
    else:
        raise Unsure("It never made the scene's piece.")
    blocks = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "."]
    player.setBlocks(shift(frozenset(blocks), player.board.rows - len(rows), 0))
    player.steer(shift(turn(readPicture(PICTURES[letter]), int(piece == "|")), 0, col))
