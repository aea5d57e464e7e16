"""Follows a Tetris through each key and each tick, and charges any difference to a check."""

import re
from typing import NoReturn

from hw.tools.judging import checks
from hw.tools.judging.checks import Check, Seen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.referee import FaultFound, scripted
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getBottom,
    getForm,
    getLeft,
    getLetter,
    getTop,
    shift,
    turn,
    turnInPlace,
)
from hw.tools.judging.judges.tetris.landings import AFTER_LANDING, LandingReferee
from hw.tools.judging.judges.tetris.watcher import LOWEST_START, State
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Unsure

STEPS = {"Left": (0, -1), "Right": (0, 1), "Down": (1, 0)}
OTHER_WAY = {"Left": "Right", "Right": "Left", "Down": "Down"}
MOVES = {"Left": Seen.MOVE_LEFT, "Right": Seen.MOVE_RIGHT, "Down": Seen.MOVE_DOWN}
STOPS = {"Left": Seen.STOP_AT_LEFT_WALL, "Right": Seen.STOP_AT_RIGHT_WALL}
FARTHEST_KICK = 3  # cells
PIECES_COMPARED = 3
WAITING_WORDS = r"(?i)\b(start|click|begin|paused)"
OTHER_KEYS = r"(?i)keycode|key_?release|isKeyDown"
# Where the cells of a piece could go in any way of turning it, from its top left corner.
TURNING_ROOM = frozenset((row, col) for row in range(-2, 5) for col in range(-2, 4))


class TetrisReferee(LandingReferee):
    """Use begin(), and then push(), turn() and tick() in any order."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller, scorecard)
        # What earlier games have shown, so that later ones can work around a fault.
        self.canFall = True
        self.uselessKeys: set[str] = set()
        self.workingKeys: set[str] = set()
        self.areArrowsSwapped = False
        self.doKeysLower = False  # each key also moves the piece down

    @scripted
    def begin(self, start: Start) -> None:
        self.start(start)
        if not self.pieceCount:
            self.board = Board(self.controller.look())
        self.score.begin()
        self.messagesAtStart = len(self.controller.patches.messages)
        self.addedRows = 0
        self.turnedFrom = []
        self.settled = frozenset()
        first = self.piece = self.see()
        self.markBefore()
        isPlain = Seen.FALL in self.seen and len(first) == BLOCKS_IN_PIECE and not self.board.hidden
        self.still = frozenset()
        isFound = (isPlain and self.findNewPiece(self.still)) or self.findFirstPiece(self.canFall)
        if self.see() == first and self.canFall and Seen.FALL not in self.seen:
            self.requireStarted()
            self.canFall = False
            what = "nothing on the board moved" if first else "no piece came"
            fault = self.noteBroken(checks.falls, f"In five seconds, {what}.")
            self.noteObstacle(fault, *AFTER_LANDING, *([] if first else [Seen.TURN]))
        if not isFound:
            blocks = self.see()
            hadPiece = first and getLetter(first) != "odd"
            isAtTop = blocks and getBottom(blocks) <= LOWEST_START
            isStuck = hadPiece and isAtTop and not self.waitForChange()
            if self.canFall and (isStuck or 0 < len(blocks) <= BLOCKS_IN_PIECE):
                self.fail(checks.falls, "The first piece didn't fall one row at a time.")
            raise Unsure("The falling piece could not be made out.")
        self.noteNewPiece()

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

    def requireStarted(self) -> None:
        words = " ".join(shape.detail for shape in self.controller.look())
        if re.search(WAITING_WORDS, words):
            raise Unsure("It may be waiting to be started.")

    def charge(self, check: Check, what: str, piece: Cells | None = None) -> NoReturn:
        """Fail a check, unless the game may be over. `piece` is where the piece should be."""
        self.raiseIfHigh()
        self.fail(check, what, piece and State(self.settled, piece))

    # The timer

    @scripted
    def tick(self) -> None:
        """Wait for the piece to fall a row, or to land."""
        if not self.canFall:
            return self.landByKey()
        room = self.getRoomBelow()
        self.turnedFrom = []
        self.markBefore()
        fallen = shift(self.piece, 1, 0)
        with self.tryingFor(*self.listGoals()):
            hasChanged = self.waitForChange()
        for rows in range(1, room + 1) if hasChanged else []:
            if self.shows(shift(self.piece, rows, 0)):
                if rows > 1:
                    self.noteBroken(
                        checks.falls,
                        f"The piece fell {rows} rows at once.",
                        State(self.settled, fallen),
                    )
                self.piece = shift(self.piece, rows, 0)
                self.seen |= {Seen.FALL, Seen.RESPONSE}
                return
        if self.passesThroughStill(fallen):
            self.piece = fallen
        elif room == 0 or (hasChanged and (room == 1 or self.hasLanded(self.piece, room))):
            self.followLanding()
        elif not hasChanged and self.settled - self.still:
            self.charge(checks.gameOver, "The game stopped, though the piece had room.", fallen)
        else:
            self.raiseIfHigh()
            self.requireOnlyPieceAmiss()
            self.landsWrongly = True
            self.charge(checks.falls, "At a tick, the piece didn't move down by one row.", fallen)

    def landByKey(self) -> None:
        """With no timer, a player may still land a piece by Space, or by Down on the floor."""
        for key in ["space", "Down"]:
            self.markBefore()
            self.controller.press(key)
            lowest = self.board.drop(self.piece, self.settled)
            self.piece = lowest if self.shows(lowest) else self.piece
            if not self.shows(self.piece) and self.hasLanded(lowest):
                return self.followLanding()
            if not self.shows(self.piece):
                self.piece = shift(self.piece, 1, 0)
        self.raiseIfHigh()
        raise Unsure("The piece doesn't fall, so it never lands.")

    def listGoals(self) -> list[Seen]:
        """List what the piece's landing would show, if it is about to land."""
        if self.getRoomBelow() > 1:
            return []
        isClear = self.board.findFullRows(self.settled | self.board.drop(self.piece, self.settled))
        return [*AFTER_LANDING, *([Seen.CLEAR] if isClear else [])]

    @scripted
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

    # The keys

    def press(self, key: str) -> None:
        self.markBefore()
        self.controller.press(OTHER_WAY.get(key, key) if self.areArrowsSwapped else key)

    @scripted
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
            self.seen |= {MOVES[key], Seen.RESPONSE}
        else:
            self.seen.add(
                Seen.STOP_AT_BLOCK if moved & self.settled else STOPS.get(key, Seen.RESPONSE)
            )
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
            return (
                self.land()
                if self.isResting(piece)
                else self.chargeDeadKey(key, checks.moves, expected)
            )
        if key == "Down" and (self.isResting(piece) or self.hasLanded(piece, self.board.rows)):
            if self.isResting(piece) and self.see() >= self.settled | piece:
                return self.followLanding()
            if not self.isResting(piece):
                self.uselessKeys.add(key)
                raise Unsure("Down seems to drop the piece.")
        self.requireReadable()
        if expected == piece:
            obstacle = "the floor" if key == "Down" else "the wall"
            obstacle = "a block" if shift(piece, *STEPS[key]) & self.settled else obstacle
            self.charge(checks.moves, f"{key} didn't stop at {obstacle}.", piece)
        if key != "Down" and self.shows(shift(expected, 1, 0)):
            self.doKeysLower = True
            self.uselessKeys |= set(STEPS)
            self.charge(checks.moves, f"{key} also moved the piece down.", expected)
        if key == "Left" and self.shows(shift(piece, *STEPS["Right"])) and not self.workingKeys:
            self.areArrowsSwapped = True
        elif key not in self.workingKeys:
            self.uselessKeys.add(key)
        self.charge(checks.moves, f"{key} didn't move the piece by one cell.", expected)

    def requireReadable(self) -> None:
        self.raiseIfHigh()
        self.requireOnlyPieceAmiss()
        if self.board.grid.isAskew or self.board.hidden:
            raise Unsure("The falling piece could not be made out.")

    def requireTapsAreRead(self) -> None:
        """Be unsure if no key has worked, and the program reads keys by their codes, or as held."""
        if not self.workingKeys and re.search(OTHER_KEYS, self.controller.runner.output.source):
            self.uselessKeys |= {*STEPS, "Up"}
            raise Unsure("A tap on a key does nothing. It may need keys that are held down.")

    def chargeDeadKey(self, key: str, check: Check, expected: Cells) -> NoReturn:
        """Fail a key that did nothing, unless that may be our doing, or the game has stopped."""
        what = f"{key} did nothing, though the piece had room."
        isGoing = self.canFall and self.waitForChange()
        if key in self.workingKeys:
            if self.canFall and not isGoing:
                self.charge(checks.gameOver, "The game stopped, though the piece had room.")
            self.charge(check, what, expected)
        self.uselessKeys.add(key)
        blocks = self.see() - self.settled
        if not self.workingKeys and blocks and getLeft(blocks) != getLeft(self.piece):
            self.uselessKeys |= {*STEPS, "Up"}
            raise Unsure("A key only shows at the next tick, so it can't be told from falling.")
        if not self.workingKeys:
            self.requireTapsAreRead()
            self.requireStarted()
        try:
            self.charge(check, what, expected)
        except FaultFound as found:
            if key == "Up":
                self.noteObstacle(found.fault, Seen.TURN)
            elif {"Left", "Right"} <= self.uselessKeys - self.workingKeys:
                self.noteObstacle(found.fault, Seen.CLEAR)  # as no row can be filled
            raise

    def isInOpen(self) -> bool:
        """Whether the piece has room for any way of turning it."""
        room = shift(TURNING_ROOM, getTop(self.piece), getLeft(self.piece))
        return self.board.fits(room, self.settled)

    def nameObstacle(self) -> str:
        """Say what is in the way of the tutorial's turn, or else what is near."""
        turned = turnInPlace(self.piece)
        places = {
            "at the top of the board": getTop(turned) < 0,
            "at the left wall": getLeft(turned) < 0,
            "at the right wall": any(col >= self.board.cols for _, col in turned),
            "at the floor": getBottom(turned) >= self.board.rows,
            "beside a block": bool(turned & self.settled),
        }
        return next((words for words, isSo in places.items() if isSo), "near an edge or a block")

    @scripted
    def turn(self) -> None:
        """Press Up. The piece must turn close by; or, if something may be in its way, stay."""
        isInOpen = self.isInOpen()
        where = "" if isInOpen else self.nameObstacle()
        isSound = "Up" in self.workingKeys and self.scorecard.isSound(checks.refusedTurn)
        if "Up" in self.uselessKeys or (where and not isSound):
            return
        before = self.piece
        self.see()
        countAbove = len(self.board.above)
        with self.tryingFor(Seen.TURN):
            self.press("Up")
            after = before if self.shows(before) else self.findTurned()
            if after is None:
                return self.explainTurn(where, len(self.board.above) > countAbove)
            isTurned = getForm(after) in (turn(before), turn(before, 3))
            if not isTurned and after not in (before, shift(before, self.doKeysLower, 0)):
                self.chargeTurn(where, "moved the piece, and didn't turn it")
            # A turn that drifts may be refused farther from a block or the floor than ours is.
            mayBeRefused = "Up" in self.workingKeys and (self.settled or self.getRoomBelow() < 5)
            if not isTurned and isInOpen and not mayBeRefused:
                self.chargeDeadKey("Up", checks.turns, turnInPlace(before))
        self.piece = after
        cols = {col for _, col in before}
        for col, seen in [
            (0, Seen.TURN_AT_LEFT_WALL),
            (self.board.cols - 1, Seen.TURN_AT_RIGHT_WALL),
        ]:
            if col in cols and getLetter(before) != "O":
                self.seen.add(seen)
        if isTurned:
            self.noteTurn(before, isInOpen)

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
            expected = State(self.settled, turnInPlace(before))
            self.noteBroken(checks.turns, "Up turned the piece clockwise.", expected)
        elif turn(before) != turn(before, 3):
            self.seen.add(Seen.TELLING_TURN)
        if getForm(self.piece) != getForm(before):
            self.workingKeys.add("Up")
            self.seen.add(Seen.TURN)
        if isInOpen or self.turnedFrom:
            self.turnedFrom.append(before)
        if len(self.turnedFrom) == 4:
            if self.piece != self.turnedFrom[0]:
                self.before = self.before._replace(piece=self.turnedFrom[0])
                what = "Four turns left the piece somewhere else."
                self.noteBroken(checks.noDrift, what, self.before)
            elif getLetter(before) != "O":  # which stays in place even if Up does nothing
                self.seen.add(Seen.FOUR_TURNS)
            self.turnedFrom = []

    def findLocked(self) -> Cells | None:
        """Find the piece among the landed blocks, as it was or turned close by."""
        top, left = getTop(self.piece), getLeft(self.piece)
        near = range(-2, 3)
        forms = [turn(self.piece), turn(self.piece, 3)]
        turned = [
            shift(form, top + row, left + col) for form in forms for row in near for col in near
        ]
        places = [each for each in [self.piece, *turned] if self.board.fits(each, self.settled)]
        places = [each for each in places if self.hasLanded(each)]
        # A place whose full rows have gone leaves less to see, and so is the less sure.
        return max(places, key=lambda place: len(place & self.see()), default=None)

    def explainTurn(self, where: str, isDrawnAbove: bool) -> None:
        """Up had an unexpected result. Return if the piece has locked, or is partly hidden."""
        if locked := self.findLocked():
            self.piece = locked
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
            isRefused = not self.board.fits(turnInPlace(self.piece), self.settled)
            expected = self.piece if isRefused else turnInPlace(self.piece)
            self.charge(checks.refusedTurn, f"A turn {where} {what}.", expected)
        self.uselessKeys.add("Up")
        self.charge(
            checks.turns, f"Up didn't give a quarter turn. It {what}.", turnInPlace(self.piece)
        )
