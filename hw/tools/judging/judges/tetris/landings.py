"""Follows a Tetris piece as it lands: its blocks stay, full rows go, and a new piece comes."""

from collections import Counter
from typing import NoReturn

from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Shape
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getBottom,
    getLetter,
    getTop,
    shift,
    splitUp,
)
from hw.tools.judging.judges.tetris.score import ScoreWatcher
from hw.tools.judging.judges.tetris.watcher import LOWEST_START, State, TetrisWatcher
from hw.tools.judging.verdicts import Unsure

AFTER_LANDING = Seen.LANDING, Seen.STOP_AT_BLOCK
HIGHEST_SAFE_ROW = 4  # a game may end once its blocks lie above this row
MOST_LANDING_PICTURES = 40  # for rows that flash or slide away
MOST_LATE_TICKS = 5  # rows may still go while the next piece falls
UNCLEAR_LANDING = "After a piece had landed, the board could not be made out."


class TopReached(Unsure):
    """The blocks are so high that the game may be over."""


class LandingReferee(TetrisWatcher):
    """The part of a TetrisReferee that judges landings. Call followLanding() after each."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.score = ScoreWatcher(self)
        self.letters: Counter[str] = Counter()  # of the pieces that have come
        self.safeRow = HIGHEST_SAFE_ROW  # it is lower for pieces that start lower
        self.landsWrongly = False  # so wrong blocks after a clear may not be the clear's doing
        self.addedRows = 0  # how many at the top have been added by clears
        self.turnedFrom: list[Cells] = []  # the piece before each of a row of turns in the open

    def noteNewPiece(self) -> None:
        self.pieceCount += 1
        self.turnedFrom = []
        self.letters[getLetter(self.piece)] += 1
        self.safeRow = max(self.safeRow, *[row + 2 for row, _ in self.piece])

    def raiseIfHigh(self) -> None:
        inner = [row for row, col in self.settled if 0 < col < self.board.cols - 1]
        top = min([self.getPileTop(), *inner])  # pieces may have landed on a floating test corner
        if top < self.safeRow and self.settled != self.still:
            raise TopReached("The blocks came to the top.")

    def hasLanded(self, piece: Cells, mostRows: int = 0) -> bool:
        """Whether the picture shows a piece locked where it rests, or this many rows lower."""
        lowest = self.board.drop(piece, self.settled)
        kept = self.board.clear(self.settled | lowest) & (self.settled | lowest)
        isWhole = self.settled | lowest <= self.see()
        isCleared = self.board.findFullRows(self.settled | lowest) and kept <= self.see()
        return getTop(lowest) - getTop(piece) <= mostRows and bool(isWhole or isCleared)

    def followLanding(self) -> None:
        """The piece has come down. Its full rows must go, and a new piece must come."""
        landed = self.settled | self.board.drop(self.piece, self.settled)
        fullRows = self.board.findFullRows(landed)
        before = self.controller.shapesBefore
        with self.tryingFor(*AFTER_LANDING, *([Seen.CLEAR] if fullRows else [])):
            self.waitForNewPiece(landed, before)
        self.noteNewPiece()
        self.seen.add(Seen.LANDING)
        if self.getPileTop() < self.addedRows:
            self.seen.add(Seen.BLOCKS_IN_ADDED_ROW)
        if fullRows:
            self.noteClear(fullRows)
            self.score.checkClear(len(fullRows), before)
        else:
            self.score.checkLanding(before)

    def waitForNewPiece(self, landed: Cells, before: list[Shape]) -> None:
        """Wait for any animation to end. Fail if the blocks come to rest in another way."""
        standings: list[Cells] = []
        for _ in range(MOST_LANDING_PICTURES):
            if self.findNewPiece(self.board.clear(landed)):
                return
            picture = self.see()
            if not self.waitForChange():
                self.chargeStandstill(landed)
            if piece := findFallenPiece(picture, self.see()):
                standing = self.see() - piece
                standings.append(standing)
                isAboutToLand = not self.board.fits(shift(piece, 2, 0), standing)
                isLate = isAboutToLand or standings.count(standing) == MOST_LATE_TICKS
                if isLate and standing != self.board.clear(landed):
                    self.chargeBlocks(landed, standing, piece, before)
        self.settled = landed
        self.raiseIfHigh()
        raise Unsure(UNCLEAR_LANDING)

    def noteClear(self, fullRows: list[int]) -> None:
        self.still = self.still and self.settled & self.still
        self.seen.add(Seen.CLEAR)
        if len(fullRows) < self.board.rows - fullRows[0]:
            self.seen.add(Seen.CLEAR_ABOVE_GAP)
        if len(fullRows) > 1:
            self.seen.add(Seen.CLEAR_OF_SEVERAL)
        if fullRows[0] < self.addedRows:
            self.seen.add(Seen.CLEAR_OF_ADDED_ROW)
        self.addedRows += len(fullRows)

    def chargeStandstill(self, landed: Cells) -> NoReturn:
        """Fail a landing after which nothing moves, unless the game may rightly be over."""
        self.settled = landed
        self.raiseIfHigh()
        blocks = self.see()
        expected = self.board.clear(landed)
        if blocks in (landed - self.board.hidden, expected - self.board.hidden):
            what = "The piece came to rest, and no new piece came."
            self.fail(checks.falls, what, State(expected, frozenset()))
        self.requireKnownColors()
        low = frozenset(
            cell for cell in blocks ^ (expected - self.board.hidden) if cell[0] > LOWEST_START
        )
        if not low and len(blocks - expected) <= BLOCKS_IN_PIECE:
            what = "The game stopped after a landing, though a new piece had room."
            self.fail(checks.gameOver, what, State(expected, frozenset()))
        if not blocks:  # as on a screen of its own for the end
            raise Unsure(UNCLEAR_LANDING)
        self.chargeBlocks(landed, blocks, frozenset(), None)

    def chargeBlocks(
        self, landed: Cells, standing: Cells, piece: Cells, before: list[Shape] | None
    ) -> NoReturn:
        """Fail a landing that left the wrong blocks `standing`, with a new piece among them."""
        board = self.board
        fullRows = board.findFullRows(landed)
        expected = board.clear(landed)
        isMisread = piece and (self.still or board.hidden or self.hasGhost)
        isUnclear = isMisread or (fullRows and self.landsWrongly)
        if isUnclear or not standing:  # at the top, an empty board may be a new game
            self.settled = landed
            self.raiseIfHigh()
        if isUnclear:
            raise Unsure(UNCLEAR_LANDING)
        extra = standing - expected
        missing = expected - standing - board.hidden
        check = checks.clears
        hasNearlyFullRow = max(Counter(row for row, _ in landed).values()) >= board.cols - 2
        if fullRows and board.findFullRows(standing):
            hint = (
                " Are the rows that a clear adds too long?" if fullRows[0] < self.addedRows else ""
            )
            what = f"A full row stayed on the board.{hint}"
        elif fullRows:
            self.seen.add(Seen.CLEAR)
            if before and len(landed) - len(standing) > (len(fullRows) - 1) * board.cols:
                self.score.checkClear(len(fullRows), before, mayWait=False)
            what = describeBadClear(landed, standing, fullRows, extra, missing)
        elif self.addedRows and extra and not missing:
            sizes = ", ".join(map(str, self.score.sizes))
            what = f"After clears of {sizes} rows, a piece landed in the rows that those had added,"
            what += " and blocks appeared in other rows too. Do some rows share one list?"
        elif len(landed) - len(standing) >= board.cols - 2 and hasNearlyFullRow:
            what = "Blocks were taken out, though no row was full."
        else:
            check = checks.falls
            self.landsWrongly = True
            what = "When the piece landed, blocks appeared where it had not been."
            if missing:
                what = "When the piece landed, some blocks didn't stay where they were."
        self.fail(check, what, State(expected, piece))


def findFallenPiece(before: Cells, after: Cells) -> Cells | None:
    """Find the one piece whose fall is all that differs between two pictures."""
    for group in splitUp(before):
        for fallen in [shift(group, 1, 0), shift(group, 2, 0)]:
            if len(group) == BLOCKS_IN_PIECE and (before - group) | fallen == after:
                return fallen
    return None


def describeBadClear(
    landed: Cells, standing: Cells, fullRows: list[int], extra: Cells, missing: Cells
) -> str:
    """Say what a clear did wrong. `extra` and `missing` are how it differs from a right one."""
    if standing == {(row, col) for row, col in landed if row not in fullRows}:
        return "The full rows were emptied, but the rows above them didn't come down."
    if extra and not missing and getBottom(extra) < len(fullRows):
        return "The rows came down, but the top of the board wasn't emptied, so its blocks doubled."
    if not extra:
        return "After a clear, blocks were gone that weren't in a full row."
    if not missing:
        return "After a clear, there were blocks where none should be."
    return "After a clear, the other rows didn't each come down by the number of full rows below."
