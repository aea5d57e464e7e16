"""Follows a Tetris through each key and each tick, and charges any difference to a check."""

import re
from collections import Counter
from typing import NoReturn

from hw.tools.judging import checks
from hw.tools.judging.checks import RESPONSE, Check
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getForm,
    getLeft,
    getLetter,
    getTop,
    shift,
    turn,
)
from hw.tools.judging.judges.tetris.score import ScoreWatcher
from hw.tools.judging.judges.tetris.watcher import TetrisWatcher
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Unsure

STEPS = {"Left": (0, -1), "Right": (0, 1), "Down": (1, 0)}
OTHER_WAY = {"Left": "Right", "Right": "Left", "Down": "Down"}
FARTHEST_KICK = 3  # cells
HIGHEST_SAFE_ROW = 4  # a game may end once its blocks lie above this row
MOST_LANDING_PICTURES = 40  # for rows that flash or slide away
STANDING_PICTURES = 6  # enough for a new piece to fall clear of where it started
PIECES_COMPARED = 3
WAITING_WORDS = r"(?i)\b(start|click|begin|paused)"
UNCLEAR_LANDING = "After a piece had landed, the board could not be made out."
OTHER_KEYS = r"(?i)keycode|key_?release|isKeyDown"
# Where the cells of a piece could go in any way of turning it, from its top left corner.
TURNING_ROOM = frozenset((row, col) for row in range(-2, 5) for col in range(-2, 4))


class TopReached(Exception):
    """The blocks are so high that the game may be over."""


class TetrisReferee(TetrisWatcher):
    """Use begin(), and then push(), turn() and tick() in any order."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        self.score = ScoreWatcher(self)
        self.letters: Counter[str] = Counter()  # of the pieces that have come
        self.pieceCount = 0
        self.safeRow = HIGHEST_SAFE_ROW  # it is lower for pieces that start lower
        # What earlier games have shown, so that later ones can work around a fault.
        self.canFall = True
        self.uselessKeys: set[str] = set()
        self.workingKeys: set[str] = set()
        self.areArrowsSwapped = False

    def begin(self, start: Start) -> None:
        self.start(start)
        if not self.pieceCount:
            self.board = Board(self.controller.look())
        self.score.begin()
        self.messagesAtStart = len(self.controller.patches.messages)
        self.addedRows = 0  # how many at the top have been added by clears
        self.turnedFrom: list[Cells] = []  # the piece before each of a row of turns in the open
        self.controller.markBefore()
        first = self.see()
        isFound = self.findFirstPiece(self.canFall)
        if self.see() == first and self.canFall and "a fall" not in self.seen:
            self.requireStarted()
            self.canFall = False
            what = "the piece didn't fall" if isFound else "no piece came"
            self.scorecard.noteFail(checks.falls, f"In five seconds, {what}.")
        if not isFound:
            if self.canFall and 0 < len(self.see()) <= BLOCKS_IN_PIECE:
                self.fail(checks.falls, "The first piece didn't fall one row at a time.")
            raise Unsure("The falling piece could not be made out.")
        self.noteNewPiece()

    def noteNewPiece(self) -> None:
        self.pieceCount += 1
        self.turnedFrom = []
        self.letters[getLetter(self.piece)] += 1
        self.safeRow = max(self.safeRow, *[row + 2 for row, _ in self.piece])

    def beginsAlike(self, seeds: list[int]) -> bool:
        """Whether these seeds all give the same pieces. The first piece usually tells."""

        def listPieces(seed: int, count: int) -> list[str]:
            self.begin(Start(seed))
            letters = [getLetter(self.piece)]
            for _ in range(count - 1):
                self.land()
                letters.append(getLetter(self.piece))
            return letters

        for count in [1, PIECES_COMPARED]:
            first = listPieces(seeds[0], count)
            if any(listPieces(seed, count) != first for seed in seeds[1:]):
                return False
        return True

    def raiseIfHigh(self) -> None:
        inner = [row for row, col in self.settled if 0 < col < self.board.cols - 1]
        top = min([self.getPileTop(), *inner])  # pieces may have landed on a floating test corner
        if top < self.safeRow and self.settled != self.still:
            raise TopReached

    def requireStarted(self) -> None:
        words = " ".join(shape.detail for shape in self.controller.look())
        if re.search(WAITING_WORDS, words):
            raise Unsure("It may be waiting to be started.")

    def charge(self, check: Check, what: str) -> NoReturn:
        """Fail a check for a picture that the rules don't allow, unless the game may be over."""
        self.raiseIfHigh()
        self.fail(check, what)

    # The timer

    def tick(self) -> None:
        """Wait for the piece to fall a row, or to land."""
        if not self.canFall:
            raise Unsure("The piece doesn't fall, so it never lands.")
        room = self.getRoomBelow()
        self.turnedFrom = []
        self.controller.markBefore()
        hasChanged = self.waitForChange()
        for rows in range(1, room + 1) if hasChanged else []:
            if self.shows(shift(self.piece, rows, 0)):
                if rows > 1:
                    self.scorecard.noteFail(checks.falls, f"The piece fell {rows} rows at once.")
                self.piece = shift(self.piece, rows, 0)
                self.seen |= {"a fall", RESPONSE}
                return
        if self.passesThroughStill(shift(self.piece, 1, 0)):
            self.piece = shift(self.piece, 1, 0)
        elif room == 0 or (hasChanged and (room == 1 or self.hasLanded(self.piece, room))):
            self.followLanding()
        elif not hasChanged and self.settled - self.still:
            self.charge(checks.gameOver, "The game stopped, though the piece had room.")
        else:
            self.raiseIfHigh()
            self.requireKnownColors()
            self.charge(checks.falls, "At a tick, the piece didn't move down by one row.")

    def hasLanded(self, piece: Cells, mostRows: int = 0) -> bool:
        """Whether the picture shows a piece locked where it rests, or this many rows lower."""
        lowest = self.board.drop(piece, self.settled)
        kept = self.board.clear(self.settled | lowest) & (self.settled | lowest)
        isWhole = self.settled | lowest <= self.see()
        isCleared = self.board.findFullRows(self.settled | lowest) and kept <= self.see()
        return getTop(lowest) - getTop(piece) <= mostRows and bool(isWhole or isCleared)

    def land(self) -> None:
        """Let the piece land. The last row is left to the timer, since Down may earn points."""
        count = self.pieceCount
        while self.pieceCount == count:
            self.lower(mayUseDown=self.getRoomBelow() > 1)

    def lower(self, mayUseDown: bool = True) -> None:
        if mayUseDown and "Down" not in self.uselessKeys:
            self.push("Down")
        else:
            self.tick()

    def followLanding(self) -> None:
        """The piece has come down. Its full rows must go, and a new piece must come."""
        landed = self.settled | self.board.drop(self.piece, self.settled)
        fullRows = self.board.findFullRows(landed)
        before = self.controller.shapesBefore
        pictures: list[Cells] = []
        while not self.findNewPiece(self.board.clear(landed)):
            pictures.append(self.see())
            standing = findStanding(pictures)
            if standing is not None or not self.waitForChange():
                self.settled = landed
                self.chargeLanding(bool(fullRows), standing)
            if len(pictures) == MOST_LANDING_PICTURES:
                self.settled = landed
                self.raiseIfHigh()
                raise Unsure(UNCLEAR_LANDING)
        self.noteNewPiece()
        self.seen.add("a landing")
        if self.getPileTop() < self.addedRows:
            self.seen.add("blocks in an added row")
        if fullRows:
            self.noteClear(fullRows)
            self.score.checkClear(len(fullRows), before)
        else:
            self.score.checkLanding(before)

    def noteClear(self, fullRows: list[int]) -> None:
        self.still = self.still and self.settled & self.still
        if len(fullRows) < self.board.rows - fullRows[0]:
            self.seen.add("a clear above a gap")
        if len(fullRows) > 1:
            self.seen.add("a clear of several rows")
        if fullRows[0] < self.addedRows:
            self.seen.add("a clear of an added row")
        self.addedRows += len(fullRows)

    def chargeLanding(self, hadFullRows: bool, standing: Cells | None) -> NoReturn:
        """Fail a landing. `standing` has the blocks under the next piece; None if nothing moves."""
        if standing is not None and (self.still or self.board.decoration or self.hasGhost):
            self.raiseIfHigh()
            raise Unsure(UNCLEAR_LANDING)
        if hadFullRows and standing and self.board.findFullRows(standing):
            hint = " Are the rows that a clear adds too long?" if self.addedRows else ""
            self.charge(checks.clears, f"A full row stayed on the board.{hint}")
        if hadFullRows:
            self.charge(
                checks.clears, "After rows were full, the blocks weren't as they should be."
            )
        if self.addedRows:
            what = "After rows had been cleared, a piece landed and other cells changed too."
            self.charge(checks.clears, f"{what} Do some rows share one list?")
        if self.see() == self.settled - self.board.hidden:
            self.charge(checks.falls, "The piece came to rest, and no new piece came.")
        self.charge(checks.falls, "After a piece had landed, the blocks weren't as they should be.")

    # The keys

    def press(self, key: str) -> None:
        self.controller.markBefore()
        self.controller.press(OTHER_WAY.get(key, key) if self.areArrowsSwapped else key)

    def push(self, key: str) -> bool:
        """Press an arrow, and return whether the piece moved. A key that is at fault is spared."""
        piece = self.piece
        moved = shift(piece, *STEPS[key])
        hasRoom = self.board.fits(moved, self.settled)
        if key in self.uselessKeys or not (hasRoom or self.scorecard.isSound(checks.moves)):
            return False
        self.turnedFrom = []
        self.press(key)
        expected = moved if hasRoom else piece
        if not self.shows(expected):
            if not self.passesThroughStill(moved):
                self.explainPush(key, expected)
                return False
            expected = moved
        if expected == moved:
            self.workingKeys.add(key)
            self.seen |= {f"a move by {key}", RESPONSE}
        else:
            self.seen.add("an arrow at a block" if moved & self.settled else f"{key} at a wall")
            if moved & self.still:
                self.still = frozenset()  # they are blocks, then
        self.piece = expected
        return expected == moved

    def explainPush(self, key: str, expected: Cells) -> None:
        """An arrow had an unexpected result. Return if the piece has only locked, which it may."""
        piece = self.piece
        if self.hasLanded(expected) and self.see() != self.settled | piece:
            self.piece = expected
            return self.followLanding()
        if self.shows(piece):
            return self.land() if self.isResting(piece) else self.chargeDeadKey(key, checks.moves)
        if key == "Down" and (self.isResting(piece) or self.hasLanded(piece, self.board.rows)):
            if self.isResting(piece) and self.see() >= self.settled | piece:
                return self.followLanding()
            if not self.isResting(piece):
                self.uselessKeys.add(key)
                raise Unsure("Down seems to drop the piece.")
        self.requireReadable()
        if expected == piece:
            obstacle = "a block" if shift(piece, *STEPS[key]) & self.settled else "the wall"
            self.charge(checks.moves, f"{key} didn't stop at {obstacle}.")
        if key == "Left" and self.shows(shift(piece, *STEPS["Right"])) and not self.workingKeys:
            self.areArrowsSwapped = True
        elif key not in self.workingKeys:
            self.uselessKeys.add(key)
        self.charge(checks.moves, f"{key} didn't move the piece by one cell.")

    def requireReadable(self) -> None:
        self.raiseIfHigh()
        self.requireKnownColors()
        if self.board.grid.isAskew or self.board.hidden:
            raise Unsure("The falling piece could not be made out.")

    def chargeDeadKey(self, key: str, check: Check) -> NoReturn:
        """Fail a key that did nothing, unless that may be our doing, or the game has stopped."""
        isGoing = self.canFall and self.waitForChange()
        if key in self.workingKeys:
            if self.canFall and not isGoing:
                self.charge(checks.gameOver, "The game stopped, though the piece had room.")
            self.charge(check, f"{key} did nothing, though the piece had room.")
        self.uselessKeys.add(key)
        blocks = self.see() - self.settled
        if not self.workingKeys and blocks and getLeft(blocks) != getLeft(self.piece):
            self.uselessKeys |= {*STEPS, "Up"}
            raise Unsure("A key only shows at the next tick, so it can't be told from falling.")
        if not self.workingKeys and re.search(OTHER_KEYS, self.controller.runner.output.source):
            self.uselessKeys |= {*STEPS, "Up"}
            raise Unsure("A tap on an arrow does nothing. It may need keys that are held down.")
        if not self.workingKeys:
            self.requireStarted()
        self.charge(check, f"{key} did nothing, though the piece had room.")

    def nameObstacle(self) -> str:
        """Say what may be in the way of a turn, or return "" if nothing can be."""
        room = shift(TURNING_ROOM, getTop(self.piece), getLeft(self.piece))
        cols = {col for _, col in self.piece}
        if self.board.fits(room, self.settled):
            return ""
        if 0 in cols or self.board.cols - 1 in cols:
            return f"at the {'left' if 0 in cols else 'right'} wall"
        return "beside a block" if room & self.settled else "near the edge"

    def turn(self) -> None:
        """Press Up. The piece must turn close by; or, if something may be in its way, stay."""
        before = self.piece
        where = self.nameObstacle()
        isSound = "Up" in self.workingKeys and self.scorecard.isSound(checks.refusedTurn)
        if "Up" in self.uselessKeys or (where and not isSound):
            return
        self.see()
        countAbove = self.board.countAbove
        self.press("Up")
        after = before if self.shows(before) else self.findTurned()
        if after is None:
            return self.explainTurn(where, self.board.countAbove > countAbove)
        isTurned = getForm(after) in (turn(before), turn(before, 3))
        if not isTurned and after != before:
            self.chargeTurn(where, "moved the piece, and didn't turn it")
        if not isTurned and not where:
            self.chargeDeadKey("Up", checks.turns)
        self.piece = after
        if where and getLetter(before) != "O":
            self.seen.add(f"a turn {where}")
        if isTurned:
            self.noteTurn(before, isInOpen=not where)

    def findTurned(self) -> Cells | None:
        """Find the piece close to where it was, in any of the forms that a turn could leave."""
        seen = self.see() - self.settled
        if seen:
            top, left = getTop(seen), getLeft(seen)
            if max(abs(top - getTop(self.piece)), abs(left - getLeft(self.piece))) <= FARTHEST_KICK:
                for times in [1, 3, 0]:
                    piece = shift(turn(self.piece, times), top, left)
                    if self.board.fits(piece, self.settled) and self.shows(piece):
                        return piece
        return None

    def noteTurn(self, before: Cells, isInOpen: bool) -> None:
        if getForm(self.piece) != turn(before):
            self.scorecard.noteFail(checks.turns, "Up turned the piece clockwise.")
        elif turn(before) != turn(before, 3):
            self.seen.add("a turn of a J, an L or a T")
        if getForm(self.piece) != getForm(before):
            self.workingKeys.add("Up")
        if isInOpen or self.turnedFrom:
            self.turnedFrom.append(before)
        if len(self.turnedFrom) == 4:
            if self.piece != self.turnedFrom[0]:
                self.scorecard.noteFail(checks.noDrift, "Four turns left the piece somewhere else.")
            elif getLetter(before) != "O":  # which stays in place even if Up does nothing
                self.seen.add("four turns")
            self.turnedFrom = []

    def explainTurn(self, where: str, isDrawnAbove: bool) -> None:
        """Up had an unexpected result. Return if the piece has locked, or is partly hidden."""
        if self.hasLanded(self.piece):
            return self.followLanding()
        count = len(self.see() - self.settled)
        if count < len(self.piece) and getTop(self.piece) < 2 and not isDrawnAbove:
            for _ in range(BLOCKS_IN_PIECE):  # a game may have rows above those that it shows
                if self.waitForChange() and self.findNewPiece(self.settled):
                    return
            raise Unsure("After a turn at the top, the piece could not be made out.")
        if count < len(self.piece):
            self.chargeTurn(where, "put part of the piece off the board, or into a block")
        self.chargeTurn(where, "sent the piece elsewhere, or changed it")

    def chargeTurn(self, where: str, what: str) -> NoReturn:
        self.requireReadable()
        if where:
            self.charge(checks.refusedTurn, f"A turn {where} {what}.")
        self.uselessKeys.add("Up")
        self.charge(checks.turns, f"Up didn't give a quarter turn. It {what}.")


def findStanding(pictures: list[Cells]) -> Cells | None:
    """Find the blocks that stay while a piece falls past them, in the last few pictures."""
    last = pictures[-STANDING_PICTURES:]
    if len(set(last)) < STANDING_PICTURES:
        return None
    standing = frozenset.intersection(*last)
    pieces = [blocks - standing for blocks in last[-2:]]
    isFalling = len(pieces[0]) == BLOCKS_IN_PIECE and pieces[1] == shift(pieces[0], 1, 0)
    return standing if isFalling else None
