"""Plays a student's Tetris by its keys, and follows it by its picture."""

from contextlib import suppress

from hw.tools.grading.judges.judge import Judge
from hw.tools.grading.judges.tetris.board import (
    Board,
    Cell,
    Cells,
    getCorner,
    getForm,
    getTurns,
    shift,
)
from hw.tools.grading.verdicts import Unsure

MOVES = {"Left": (0, -1), "Right": (0, 1), "Down": (1, 0)}
UNCLEAR = "The falling piece could not be made out."


class TetrisPlayer(Judge):
    board: Board
    settled: Cells

    def see(self) -> dict[Cell, str]:
        return self.board.read(self.controller.look())

    def seePiece(self) -> Cells:
        cells = frozenset(self.see())
        if not self.settled <= cells or len(cells - self.settled) != 4:
            raise Unsure(UNCLEAR)
        return cells - self.settled

    def waitForChange(self, seconds: float = 5) -> bool:
        before, until = self.see(), self.controller.getTime() + seconds
        self.controller.describe("wait for the board to change")
        for _ in range(int(seconds * 200)):
            if not self.controller.runTimer(until):
                break
            if self.see() != before:
                return True
        return False

    def begin(self, seed: int, loaded: int | None = None) -> Cells:
        """Start a game, and give its first piece."""
        self.start(seed, loaded)
        return self.findFirstPiece()

    def findFirstPiece(self) -> Cells:
        self.board, self.settled = Board(self.controller.look()), frozenset()
        return self.waitForWholePiece()

    def waitForWholePiece(self) -> Cells:
        for _ in range(4):  # it may come with a tick, or from above the board
            if len(self.see()) < len(self.settled) + 4:
                self.waitForChange()
        return self.seePiece()

    def measureOpening(self) -> int:
        try:
            Board(self.controller.look())
        except Unsure:
            return 0
        with suppress(Unsure):
            self.findFirstPiece()
            return 1 + self.waitForChange()
        return 1

    def getRoomBelow(self) -> int:
        piece = self.seePiece()
        landing = self.board.drop(piece, self.settled)
        return getCorner(landing)[0] - getCorner(piece)[0]

    def lower(self, rows: int) -> None:
        for _ in range(rows):
            if self.hasPassed("moves"):
                self.controller.press("Down")
            else:
                self.waitForChange()

    def turnOnce(self) -> tuple[Cells, Cells]:
        before = self.seePiece()
        self.controller.press("Up")
        return before, frozenset(self.see()) - self.settled

    def steer(self, goal: Cells) -> None:
        """Give the piece the form and the columns of the goal."""
        for _ in range(8):
            if getForm(self.seePiece()) == getForm(goal):
                break
            before, after = self.turnOnce()
            if before == after:  # it has no room yet
                self.waitForChange()
            self.waitForWholePiece()
        distance = getCorner(goal)[1] - getCorner(self.seePiece())[1]
        for _ in range(abs(distance)):
            self.controller.press("Left" if distance < 0 else "Right")

    def land(self, isPatient: bool = False) -> int:
        """Let the piece fall, until the next has come. Give the rows filled."""
        cells = self.settled | self.board.drop(self.seePiece(), self.settled)
        rows, wanted = (len(self.board.findFullRows(cells)), self.board.clear(cells))
        if not isPatient:
            self.lower(self.getRoomBelow() - 1)
        if rows:
            self.controller.markBefore()
        pictures = []  # that have a new piece at the top
        for _ in range(self.board.rows + 8):
            if not self.waitForChange():
                break
            seen = frozenset(self.see())
            piece = seen - wanted
            if wanted <= seen and len(piece) == 4 and getCorner(piece)[0] < 5:
                self.settled = wanted
                return rows
            if rows and len(seen) != len(cells):
                pictures.append(seen)
            if len(pictures) == 6:
                break
        self.explainLanding(pictures)
        raise Unsure("After a piece landed, the board was not as expected.")

    def explainLanding(self, pictures: list[Cells]) -> None:
        """What stands still, while the next piece falls, is the board."""
        if len(pictures) == 6 and len(set(pictures)) == 6:
            board = frozenset.intersection(*pictures[1:])
            if all(len(seen - board) == 4 for seen in pictures[-3:]):
                words = "After rows were full, the blocks weren't as they should be."
                if self.board.findFullRows(board):
                    words = "A full row stayed on the board."
                self.note("clears", "fail", words)


def choosePlace(board: Board, settled: Cells, piece: Cells, wanted: set[int]) -> Cells:
    """Build low and without holes, leaving a gap that most pieces can close
    with as many rows as are wanted.
    """

    def rate(place: Cells) -> float:
        cells = settled | place
        rows = len(board.findFullRows(cells))
        if rows:
            return 1000 * rows if rows in wanted else -40.0
        holes = sum((r + 1, c) not in cells and r + 1 < board.rows for r, c in place)
        rise = sum(row - lowest for row, _ in place)
        rightness = sum(col for _, col in place) / board.cols
        return 2 * rise - 20 * holes - rightness

    starts = [shift(form, 0, col) for form in getTurns(piece) for col in range(board.cols)]
    places = [board.drop(s, settled) for s in starts if board.fits(s, settled)]
    lowest = max(row for place in places for row, _ in place)
    return max(places, key=rate)
