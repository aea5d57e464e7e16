"""Plays a student's Tetris by its keys, and follows it by its picture."""

from contextlib import suppress

from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.gamePlayer import GamePlayer, Showing
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.board import Board, Grid
from hw.tools.judging.judges.tetris.cells import BLOCKS_IN_PIECE, Cells, getForm, getLeft, getTop
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Unsure

STEPS = {"Left": (0, -1), "Right": (0, 1), "Down": (1, 0)}
OTHER_WAY = {"Left": "Right", "Right": "Left"}
UNCLEAR = "The falling piece could not be made out."
TIMERS_A_SECOND = 200  # the most that are run while waiting for a change
LOWEST_START = 4  # the row of a new piece's top
TURNING_ROW = 2  # from here down, every piece has room to turn
PICTURES_AFTER_LANDING = 6  # enough for a new piece to fall clear of where it started


class OddLanding(Unsure):
    """After a piece had landed, the board was not as it should have been."""

    def __init__(self, pictures: list[Cells]) -> None:
        super().__init__("After a piece landed, the board was not as expected.")
        self.pictures = pictures  # the blocks that were seen, each time that they changed


class TetrisPlayer(GamePlayer):
    """After begin(), `board` is the board, and `settled` has the blocks that should lie on it."""

    board: Board

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.grid: Grid | None = None
        self.settled: Cells = frozenset()
        # What the earlier checks have found out, so that the later ones can work around a fault.
        self.rowsEachTick = 1
        self.keyTrouble = ""  # why no check that needs keys can be made
        self.areArrowsSwapped = False
        self.canTurn = False
        self.forcedPieces: dict[str, int] = {}  # for each letter, the choice that gives that piece

    def requireKeys(self) -> None:
        if self.keyTrouble:
            raise Unsure(self.keyTrouble)

    # Seeing

    def seeBlocks(self) -> Cells:
        return self.board.readBlocks(self.controller.look())

    def seePiece(self) -> Cells:
        blocks = self.seeBlocks()
        piece = blocks - self.settled
        if not self.settled <= blocks or len(piece) != BLOCKS_IN_PIECE:
            raise Unsure(UNCLEAR)
        return piece

    def getRoomBelow(self) -> int:
        piece = self.seePiece()
        return getTop(self.board.drop(piece, self.settled)) - getTop(piece)

    def waitForChange(self, seconds: float = 5) -> bool:
        """Let time pass until a block moves, and return whether one did."""
        before = self.seeBlocks()
        until = self.controller.getTime() + seconds
        self.controller.describe("Wait")
        for _ in range(int(seconds * TIMERS_A_SECOND)):
            if not self.controller.runTimer(until):
                break
            if self.seeBlocks() != before:
                return True
        return False

    def waitForWholePiece(self) -> Cells:
        """Wait for a whole piece. It may come with the next tick, or from above the board."""
        for _ in range(BLOCKS_IN_PIECE):
            if len(self.seeBlocks()) < len(self.settled) + BLOCKS_IN_PIECE:
                self.waitForChange()
        return self.seePiece()

    # Starting

    def findBoard(self) -> None:
        self.board = Board(self.controller.look(), self.grid)
        self.grid = self.board.grid
        self.settled = frozenset()

    def begin(self, seed: int, forcedPiece: int | None = None) -> Cells:
        """Start a game, and return its first piece."""
        self.start(Start(seed, forcedPiece))
        self.findBoard()
        return self.waitForWholePiece()

    def recognizeScreen(self) -> Showing:
        try:
            self.findBoard()
        except Unsure:
            return Showing.SOMETHING_ELSE
        with suppress(Unsure):
            self.waitForWholePiece()
            if self.waitForChange():
                return Showing.PLAY
        return Showing.GAME

    # Playing

    def lower(self, rows: int) -> None:
        """Bring the piece down by this many rows at most: with Down, if that works."""
        if self.scorecard.hasPassed("moves"):
            for _ in range(rows):
                self.controller.press("Down")
        else:
            for _ in range(rows // self.rowsEachTick):
                self.waitForChange()

    def lowerToRow(self, row: int) -> None:
        rows = row - getTop(self.seePiece())
        self.lower(rows + -rows % self.rowsEachTick)  # rounded up to whole ticks

    def pressUp(self) -> tuple[Cells, Cells]:
        """Return the piece before, and whatever is seen in its place after."""
        before = self.seePiece()
        self.controller.press("Up")
        return before, self.seeBlocks() - self.settled

    def steer(self, goal: Cells) -> None:
        """Give the piece the form and the columns of the goal."""
        if getForm(self.seePiece()) != getForm(goal):
            self.lowerToRow(TURNING_ROW)
        for _ in range(8):
            if getForm(self.seePiece()) == getForm(goal):
                break
            before, after = self.pressUp()
            if before == after:  # it has no room yet
                self.waitForChange()
            self.waitForWholePiece()
        distance = getLeft(goal) - getLeft(self.seePiece())
        key = "Left" if distance < 0 else "Right"
        for _ in range(abs(distance)):
            self.controller.press(OTHER_WAY[key] if self.areArrowsSwapped else key)

    def predictLanding(self) -> Cells:
        """Work out the blocks once the piece has landed, before any row is cleared."""
        return self.settled | self.board.drop(self.seePiece(), self.settled)

    def land(self, mayUseDown: bool = True) -> list[int]:
        """Let the piece land, and wait for the next. Return the rows that it filled."""
        landed = self.predictLanding()
        expected = self.board.clear(landed)
        if mayUseDown:
            self.lower(self.getRoomBelow() - 1)
        pictures = []
        for _ in range(self.board.rows + 8):
            if not self.waitForChange():
                break
            blocks = self.seeBlocks()
            piece = blocks - expected
            isNewPiece = len(piece) == BLOCKS_IN_PIECE and getTop(piece) <= LOWEST_START
            if expected <= blocks and isNewPiece:
                self.settled = expected
                return self.board.findFullRows(landed)
            if len(blocks) != len(landed):  # so it is no longer just the old piece falling
                pictures.append(blocks)
            if len(pictures) == PICTURES_AFTER_LANDING:
                break
        raise OddLanding(pictures)
