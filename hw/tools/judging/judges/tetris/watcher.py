"""Keeps the model of a student's Tetris, and finds the falling piece in its picture."""

from typing import NamedTuple

from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.gameStarter import ScreenKind
from hw.tools.judging.judges.referee import Referee
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import BLOCKS_IN_PIECE, Cells, getTop, splitUp
from hw.tools.judging.messages import Boards
from hw.tools.judging.recording import HIDDEN
from hw.tools.judging.verdicts import Unsure

WAIT = "Wait for a tick"
TIMERS_A_SECOND = 200  # the most that are run while waiting for a change
LOWEST_START = 4  # the row of a new piece's top
LOWEST_ENTRY = 2  # a piece may be partly hidden until its top is below this row
MOST_BLOCKS_IN_PIECE = 6  # a bonus may add larger pieces


class State(NamedTuple):
    settled: Cells
    piece: Cells
    pieceCount: int = 0


class TetrisWatcher(Referee):
    """The model is `settled`, the blocks that should lie on the board, and the falling `piece`."""

    board: Board

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.settled: Cells = frozenset()
        self.piece: Cells = frozenset()
        # Cells that were colored from the start, until a piece shows whether they are blocks.
        self.still: Cells = frozenset()
        self.hasGhost = False  # in the piece's own color; any other counts as empty
        self.blockColors: set[str] = set()
        self.pieceCount = 0  # in all games
        self.before = self.getState()  # the model before the last action

    def getState(self) -> State:
        return State(self.settled, self.piece, self.pieceCount)

    def markBefore(self) -> None:
        self.controller.markBefore()
        self.before = self.getState()

    def drawBefore(self) -> Boards:
        return {"Before": self.board.draw(self.before.settled, self.before.piece)}

    def drawBoards(self, expected: State | None) -> Boards:
        board = self.board
        blocks = self.see()
        boards = self.drawBefore()
        if expected:
            boards["Expected"] = board.draw(expected.settled, expected.piece)
        piece = blocks - self.before.settled
        if expected and expected.settled != self.before.settled:  # it has landed
            piece = expected.piece & blocks
        elif len(piece) > len(self.before.piece):
            piece = frozenset()  # it can't be told from the rest
        above = board.above if len(board.above) < BLOCKS_IN_PIECE else frozenset()
        boards["Came"] = board.draw(blocks, piece | above)
        for rows in boards.values():
            for row, col in board.hidden:
                marks = rows[row - board.rows]
                rows[row - board.rows] = marks[:col] + HIDDEN + marks[col + 1 :]
        return boards

    def see(self) -> Cells:
        """Read which cells have a block."""
        self.board.read(self.controller.look())
        return self.board.blocks

    def shows(self, piece: Cells) -> bool:
        """Whether the picture is that of this piece among the settled blocks."""
        expected = self.settled | piece
        if self.hasGhost:
            expected |= self.board.drop(piece, self.settled)
        return self.see() == expected - self.board.hidden

    def isResting(self, piece: Cells) -> bool:
        return self.board.drop(piece, self.settled) == piece

    def getPileTop(self) -> int:
        """Return the pile's highest row. Test corners may float above it."""
        rows = {row for row, _ in self.settled}
        return max(set(range(-1, self.board.rows)) - rows) + 1

    def getRoomBelow(self) -> int:
        return getTop(self.board.drop(self.piece, self.settled)) - getTop(self.piece)

    def waitForChange(self, seconds: float = 5, isAnyColor: bool = False) -> bool:
        """Let time pass until a block moves, or any cell changes. Return whether one did."""

        def look() -> object:
            blocks = self.see()
            return self.board.colors if isAnyColor else blocks

        before = look()
        until = self.controller.getTime() + seconds
        self.controller.describe(WAIT)
        for _ in range(int(seconds * TIMERS_A_SECOND)):
            if not self.controller.runTimer(until):
                break
            if look() != before:
                return True
        return False

    def recognizeScreen(self) -> ScreenKind:
        try:
            self.board = Board(self.controller.look())
        except Unsure:
            return ScreenKind.SOMETHING_ELSE
        return ScreenKind.PLAY if self.waitForChange() and self.waitForChange() else ScreenKind.GAME

    def findNewPiece(self, settled: Cells) -> bool:
        """Whether the picture shows these blocks, and a new piece near the top. If so, take it."""
        blocks = self.see()
        extra = blocks - settled
        if not extra or not settled - self.board.hidden <= blocks:
            return False
        piece = min(splitUp(extra), key=getTop)
        isEntering = len(piece) != BLOCKS_IN_PIECE and getTop(piece) <= LOWEST_ENTRY
        if isEntering or getTop(piece) > LOWEST_START or len(piece) > MOST_BLOCKS_IN_PIECE:
            return False
        ghost = extra - piece
        if ghost and ghost != self.board.drop(piece, settled) - piece - self.board.hidden:
            return False
        colors = self.board.colors
        self.blockColors |= {colors[cell] for cell in blocks - ghost}
        self.board.addEmptyColors({colors[cell] for cell in ghost} - self.blockColors)
        self.hasGhost = self.board.blocks > blocks - ghost
        self.settled = settled
        self.piece = piece
        return True

    def findFirstPiece(self, canFall: bool) -> bool:
        """Find a new game's piece, which is what moves. Return whether there is one.

        It may come with a later tick, or from above the board. If nothing falls, it is the
        highest group of blocks that is large enough.
        """
        first = self.see()
        moved: Cells = frozenset()
        for _ in range(BLOCKS_IN_PIECE + 2):
            if not (canFall and self.waitForChange()):
                break
            moved |= first ^ self.see()
            if self.takeFirstPiece([each for each in splitUp(first) if each.isdisjoint(moved)]):
                return True
        return not moved and self.takeFirstPiece(
            [each for each in splitUp(first) if len(each) < BLOCKS_IN_PIECE or getTop(each) > 2]
        )

    def takeFirstPiece(self, groups: list[Cells]) -> bool:
        """Take the piece, if all else is in these groups that haven't moved. One may be a ghost."""
        still = frozenset().union(*groups)
        ghosts = [each for each in groups if len(each) == BLOCKS_IN_PIECE]
        for self.still in [*[still - ghost for ghost in ghosts], still]:
            if self.findNewPiece(self.still):
                return True
        return False

    def passesThroughStill(self, piece: Cells) -> bool:
        """Whether the piece has gone into cells that were there from the start.

        Then they are only decoration, and are ignored from now on.
        """
        if piece.isdisjoint(self.still) or self.see() != self.settled | piece:
            return False
        self.board.decoration |= self.still
        self.board.shapes = None  # so that the picture is read again
        self.settled -= self.still
        self.still = frozenset()
        return True

    def requireOnlyPieceAmiss(self) -> None:
        """Be unsure unless the blocks are as they were, with one piece or its trail among them."""
        self.requireKnownColors()
        others = self.see() - self.settled
        isTrail = self.piece <= others and len(splitUp(others)) == 1
        most = len(self.piece) * (2 if isTrail or self.hasGhost else 1)
        if len(others) > most or not self.settled - self.board.hidden <= self.see():
            raise Unsure("No rule explains what the board showed.")

    def requireKnownColors(self) -> None:
        """Be unsure if a cell has a color that no piece has had, such as that of an effect."""
        unexplained = self.see() - self.settled - self.piece
        if {self.board.colors[cell] for cell in unexplained} - self.blockColors:
            raise Unsure("Something that is not a piece was drawn on the board.")
