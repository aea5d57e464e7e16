"""Longer moves in a Tetris, made of the referee's single ones: setting blocks, steering, ending."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.referee import ScriptCall, scripted
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris import positions
from hw.tools.judging.judges.tetris.cells import (
    Cells,
    getBottom,
    getForm,
    getLeft,
    getLetter,
    getTop,
    listForms,
    shift,
)
from hw.tools.judging.judges.tetris.gameOver import followEnding
from hw.tools.judging.judges.tetris.landings import TopReached
from hw.tools.judging.judges.tetris.referee import TetrisReferee
from hw.tools.judging.recording import SetBoard, Start, Storage
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

TURNING_ROW = 2  # from here down, every piece has room to turn
MOST_PILED_PIECES = 30
MOST_EMPTY_BOARDS = 6  # that a program keeps besides its real one
NOT_SET = "The picture didn't show a position that we had set."


class TetrisPlayer(TetrisReferee):
    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.forcedPieces: dict[str, int] = {}  # for each letter, the choice that gives that piece
        self.storage: Storage | None = None  # once it is known that blocks can be set

    def makeStart(self, letter: str, seed: int) -> Start:
        """Make a start with only pieces of this letter, if they can be chosen."""
        if letter not in self.forcedPieces:
            return Start(seed)
        return Start(
            seed, self.forcedPieces[letter], words=f"Start a game with only {letter} pieces"
        )

    # Steering

    def canTurn(self) -> bool:
        return "Up" in self.workingKeys - self.uselessKeys

    def canSteer(self) -> bool:
        return {"Left", "Right"} <= self.workingKeys - self.uselessKeys

    def listReachableForms(self) -> list[Cells]:
        return listForms(self.piece) if self.canTurn() else [getForm(self.piece)]

    def lowerToRow(self, row: int) -> None:
        while getTop(self.piece) < row and self.getRoomBelow() > 1:
            self.lower()

    @scripted
    def steer(self, goal: Cells) -> None:
        """Give the piece the form and the columns of the goal, as far as its keys allow."""
        for _ in range(4):
            if getForm(self.piece) != getForm(goal):
                self.lowerToRow(TURNING_ROW)
                self.turn()
        distance = getLeft(goal) - getLeft(self.piece)
        for _ in range(abs(distance)):
            self.push("Left" if distance < 0 else "Right")

    @scripted
    def bringTo(self, goal: Cells) -> None:
        self.steer(goal)
        for _ in range(getTop(goal) - getTop(self.piece)):
            self.lower()

    @scripted
    def playToEnd(self) -> None:
        """End the game with a tower that the last piece only just overlaps, so it could move."""
        with self.tryingFor(Seen.ENDING):
            try:
                if self.storage:
                    top = max(getBottom(self.piece) + 3, self.safeRow + 1)
                    self.setBlocks(positions.makeShelf(self.board, top))
                with self.controller.step("Pile the pieces up, a little to the left"):
                    for _ in range(MOST_PILED_PIECES):
                        for _ in range(len({col for _, col in self.piece}) - 1):
                            self.push("Left")
                        self.land()
            except TopReached:
                followEnding(self)

    # Setting blocks

    @scripted
    def setBlocks(self, blocks: Cells) -> None:
        """Put these blocks on the board in place of any others. The picture must confirm that."""
        if blocks == self.settled:
            return
        if self.storage is None or blocks & self.piece:
            raise Unsure(NOT_SET)
        shown = self.board.draw(self.settled)
        self.controller.perform(SetBoard(shown, self.board.draw(blocks), self.storage))
        self.settled = blocks
        self.still = frozenset()
        with suppress(Crashed):
            self.waitForChange()
            for rows in range(self.getRoomBelow() + 1):
                if self.shows(shift(self.piece, rows, 0)):
                    self.piece = shift(self.piece, rows, 0)
                    return
        raise Unsure(NOT_SET)

    def findWayToSet(self) -> None:
        """Find where the board is kept. That counts once a piece has landed on blocks of ours."""
        with suppress(Unsure, Crashed, Failed):
            scratch = self.makeScratchCopy()
            scratch.begin(Start(seed=1))
            scratch.land()
            found = self.controller.findStorage(scratch.board.draw(scratch.settled))
            for rank in range(MOST_EMPTY_BOARDS if found else 0):
                with suppress(Unsure):
                    scratch.begin(Start(seed=1))
                    scratch.storage = found and found._replace(rank=rank)
                    scratch.setBlocks(positions.makeShelf(self.board, self.board.rows - 3))
                    scratch.land()
                    self.storage = scratch.storage
                    return

    # Simpler ways to a fault

    def listSimpler(self, script: list[ScriptCall]) -> Iterator[list[ScriptCall]]:
        """Try the last calls alone, on ever more of their position. Then leave out whole pieces."""
        first, *others = script
        if len(others) < 2:
            return
        isTurning = [call.function is TetrisPlayer.turn for call in script[-4:]]
        last = script[-4:] if all(isTurning) else script[-1:]
        settled, piece, _ = last[0].state
        [start] = first.arguments
        letter = getLetter(piece)
        if letter in self.forcedPieces:
            first = first._replace(arguments=(self.makeStart(letter, start.seed),))
        yield [first, *last]
        if last[0].function is not TetrisPlayer.playToEnd:
            isLanding = last[0].function is TetrisPlayer.land
            goal = self.board.drop(piece, settled) if isLanding else piece
            for blocks, place in positions.listSimplerPositions(self.board, settled, goal):
                move = ScriptCall(
                    TetrisPlayer.steer if isLanding else TetrisPlayer.bringTo, (place,)
                )
                if self.storage or not blocks:
                    yield [first, ScriptCall(TetrisPlayer.setBlocks, (blocks,)), move, *last]
        counts = [call.state.pieceCount for call in others]
        starts = [index for index, (a, b) in enumerate(pairwise(counts), 2) if a != b]
        if starts:  # where each later piece's calls begin
            yield [first, ScriptCall(TetrisPlayer.land), *script[starts[-1] :]]
        for index in starts[:-1]:
            yield [*script[:index], *script[starts[-1] :]]
