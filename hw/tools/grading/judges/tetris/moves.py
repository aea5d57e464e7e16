"""The checks of falling, moving and turning: each piece, at every edge."""

import re
from contextlib import suppress
from functools import partial

from hw.tools.grading.judges.tetris.board import (
    Cells,
    getCorner,
    getForm,
    getSize,
    getTurns,
    shift,
    turn,
)
from hw.tools.grading.judges.tetris.player import MOVES, UNCLEAR, TetrisPlayer
from hw.tools.grading.verdicts import Failed, Unsure

PIECES = 7


class TetrisMoves(TetrisPlayer):
    keyTrouble = ""  # why no check that needs keys can be made
    isFloorTried = False  # with a J, L or T
    longPiece: int | None = None  # the throw of the dice that gives the I

    def checkFalling(self) -> None:
        piece = self.begin(1)
        for _ in range(3):
            self.controller.markBefore()
            if not self.waitForChange(10):
                words = " ".join(shape.detail for shape in self.controller.look())
                if re.search(r"(?i)\b(start|click|begin|paused)", words):
                    raise Unsure("Nothing falls; it may be waiting to be started.")
                raise Failed("In ten seconds, the piece didn't fall.")
            piece, before = self.seePiece(), piece
            rows = getCorner(piece)[0] - getCorner(before)[0]
            if piece != shift(before, rows, 0):
                raise Unsure(UNCLEAR)
            if rows != 1:
                raise Failed(f"The piece fell {rows} rows at once.")
        self.wasPlayed = True

    # Moving

    def findKeyTrouble(self) -> str:
        piece = self.begin(1)
        for key in ["Left", "Right", "Right"]:
            self.controller.press(key)
            if frozenset(self.see()) != piece:
                return ""
        if self.waitForChange() and getCorner(self.seePiece())[1] != getCorner(piece)[1]:
            return "A key only shows at the next tick, so it can't be told from falling."
        source = self.controller.runner.output.source
        if "Left" not in source or re.search("keycode|(?i:key_?release)", source):
            return "A tap on an arrow does nothing. It may take other keys, or held ones."
        return ""

    def requireKeys(self) -> None:
        if self.keyTrouble:
            raise Unsure(self.keyTrouble)

    def push(self, key: str, times: int = 99) -> None:
        """Press a key, which must move the piece just when there is room."""
        for _ in range(times):
            piece = self.seePiece()
            moved = shift(piece, *MOVES[key])
            isFree = self.board.fits(moved, self.settled)
            self.controller.markBefore()
            self.controller.press(key)
            seen, wanted = frozenset(self.see()), moved if isFree else piece
            if seen != self.settled | wanted:
                return self.explainPush(key, piece, wanted, seen)
            if not isFree:
                return

    def explainPush(self, key: str, piece: Cells, wanted: Cells, seen: Cells) -> None:
        """Only what is known for a fault is one."""
        board, rest = self.board, seen - self.settled
        moved = shift(piece, *MOVES[key])
        if wanted < rest and board.drop(wanted, self.settled) == wanted:
            return  # it locks as it touches, and the next piece has come
        if board.isAskew or not self.settled <= seen:
            raise Unsure(UNCLEAR)
        isWhole = len(rest) == 4 and getForm(rest) == getForm(piece)
        if key == "Down" and board.drop(piece, self.settled) <= rest != piece:
            raise Unsure("Down seems to drop the piece.")
        if rest == piece and board.drop(piece, self.settled) == piece:
            raise Unsure("It may lock as it touches, with no new piece in canvasReader.")
        if wanted == moved and isWhole:
            raise Failed(f"{key} didn't move the piece by one cell.")
        if wanted == piece and piece < rest:
            raise Failed(f"{key} had no room, and the piece stuck in the air.")
        wrapped = {(row % board.rows, col % board.cols) for row, col in moved}
        if wanted == piece and (isWhole or rest <= wrapped):
            what = "a block" if moved & self.settled else "the wall"
            raise Failed(f"{key} didn't stop at {what}.")
        raise Unsure(UNCLEAR)

    def checkMoves(self) -> None:
        self.keyTrouble = self.findKeyTrouble()
        self.requireKeys()
        self.begin(1)
        self.push("Down", 1)
        for key in ["Right", "Left", "Down"]:
            self.push(key)
        self.note("moves", "pass")
        self.begin(1)
        self.push("Left")
        self.land()
        self.push("Right")
        self.push("Down", self.getRoomBelow())
        self.push("Left")  # along the floor, to the first piece

    # Turning

    def checkEachPiece(self) -> None:
        """Loaded dice give each piece at once; otherwise seeds bring most."""
        tried: list[set[Cells]] = []
        self.requireKeys()
        for seed in range(1, 2 * PIECES + 1):
            loaded = seed - 1 if seed <= PIECES else None
            with suppress(Unsure):
                forms = set(getTurns(self.begin(seed, loaded)))
                if forms not in tried:
                    tried.append(forms)
                    if max(getSize(self.seePiece())) == 4:
                        self.longPiece = loaded
                    self.tryPiece(seed, loaded, len(forms))
            if len(tried) == PIECES:
                break
        if not tried:
            self.begin(1)  # which says why
        if "turns" not in self.checks:
            raise Unsure("No J, L or T was turned, and only they show which way.")
        if self.checks["turns"].verdict == "unsure":
            raise Unsure(self.getNote("turns"))

    def tryPiece(self, seed: int, loaded: int | None, forms: int) -> None:
        self.lower(5 - getCorner(self.seePiece())[0])
        if self.tryTurns(isLopsided=forms == 4):
            for key in ["Left", "Right"] * (forms > 1):
                self.check("refused-turn", partial(self.tryAtWall, key, forms))
            if not self.isFloorTried and forms == 4 or loaded == self.longPiece:
                self.isFloorTried |= forms == 4
                self.check("refused-turn", partial(self.tryAtFloor, seed, loaded))

    def tryTurns(self, isLopsided: bool) -> bool:
        """Whether it turns at all."""
        self.controller.markBefore()
        start = self.seePiece()
        for _ in range(4):
            before, after = self.turnOnce()
            if len(after) != 4:
                raise Unsure(UNCLEAR)
            if getForm(after) not in (turn(before), turn(before, 3)):
                self.note("turns", "fail", "Up didn't give the piece a quarter turn.")
                return False
            if getForm(after) != turn(before):
                self.note("turns", "fail", "Up turned the piece clockwise.")
        if isLopsided:
            self.note("turns", "pass")
        if after != start:
            self.note("no-drift", "fail", "Four turns left the piece somewhere else.")
        self.note("no-drift", "pass")
        return True

    def tryAtWall(self, key: str, forms: int) -> None:
        away = "Right" if key == "Left" else "Left"
        for _ in range(forms):
            if self.hasPassed("moves") and not self.board.isAskew:
                self.check("moves", partial(self.push, key))
            for _ in range(self.board.cols):
                moved = shift(self.seePiece(), *MOVES[key])
                if self.board.fits(moved, self.settled):
                    self.controller.press(key)
            form = getForm(self.seePiece())
            if self.tryTightTurn("at the wall") == form:
                for other in [away, away, "Up"]:
                    self.controller.press(other)

    def tryAtFloor(self, seed: int, loaded: int | None) -> None:
        """And then upright, beside the piece that has landed."""
        self.begin(seed, loaded)
        self.lower(self.getRoomBelow())
        self.tryTightTurn("on the floor")
        self.controller.press("Left")
        self.land()
        self.lower(2)
        self.turnOnce()
        for key in ["Right"] * self.board.cols:
            self.controller.press(key)
        self.lower(self.getRoomBelow())
        for key in ["Left"] * self.board.cols:
            self.controller.press(key)
        self.tryTightTurn("beside a block")

    def tryTightTurn(self, where: str) -> Cells:
        """It is refused, or made close by. Give the piece's form after it."""
        self.controller.markBefore()
        before, after = self.turnOnce()
        if after == before:
            return getForm(after)
        if len(after) > 4 or self.board.isAskew and len(after) < 4:
            raise Unsure(UNCLEAR)
        if len(after) < 4:
            raise Failed(f"A turn {where} put part of the piece off the board, or into a block.")
        distance = max(abs(a - b) for a, b in zip(getCorner(before), getCorner(after)))
        isTurned = getForm(after) in (turn(before), turn(before, 3))
        if not isTurned and getForm(after) == getForm(before):
            raise Failed(f"A turn {where} was refused, but it moved the piece.")
        if not isTurned or distance > 3:
            raise Failed(f"A turn {where} sent the piece elsewhere, or changed it.")
        return getForm(after)
