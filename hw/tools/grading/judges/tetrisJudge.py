"""Plays a Tetris by its keys, and judges it by its picture."""

import random
import re
from contextlib import suppress
from functools import partial

from hw.tools.grading.judges.judge import Judge
from hw.tools.grading.judges.tetrisSight import (
    Board,
    Cell,
    Cells,
    getCorner,
    getForm,
    getTurns,
    readScore,
    shift,
    turn,
)
from hw.tools.grading.submission.stage import Failed, Unsure

MOVES = {"Left": (0, -1), "Right": (0, 1), "Down": (1, 0)}
UNCLEAR = "The falling piece could not be made out."


class TetrisJudge(Judge):
    board: Board
    settled: Cells
    wakingKey: str | None = None  # that gets past a title screen; "" if none
    doKeysLag = False
    firstForm: object = None

    # Seeing and waiting

    def see(self) -> dict[Cell, str]:
        return self.board.read(self.stage.look())

    def seePiece(self) -> Cells:
        cells = frozenset(self.see())
        if not self.settled <= cells or len(cells - self.settled) != 4:
            raise Unsure(UNCLEAR)
        return cells - self.settled

    def waitForChange(self, seconds: float = 5) -> bool:
        before, until = self.see(), self.stage.puppet.now + seconds
        self.stage.steps.append("wait for the board to change")
        for _ in range(int(seconds * 200)):
            if not self.stage.step(until):
                break
            if self.see() != before:
                return True
        return False

    def begin(self, seed: int) -> Cells:
        """Start a game, past any title screen, and give its first piece."""
        if self.wakingKey is None:
            self.wakingKey = self.findWakingKey()
        return self.startWith(seed, self.wakingKey)

    def startWith(self, seed: int, key: str) -> Cells:
        self.stage.start(seed)
        self.stage.wait(0.001)
        if not self.stage.look():
            self.stage.step(self.stage.puppet.now + 2)
        if key:
            self.stage.press(key)
        self.board, self.settled = Board(self.stage.look()), frozenset()
        for _ in range(3):  # it may come with a tick, or from above the board
            if len(self.see()) < 4:
                self.waitForChange()
        return self.seePiece()

    def findWakingKey(self) -> str:
        for key in ["", "Return", "s", "space", "p", "r"]:
            with suppress(Unsure):
                self.startWith(1, key)
                if self.waitForChange():
                    return key
        return ""

    def land(self, isPatient: bool = False) -> Cells:
        """Let the piece fall. Give all the blocks, before rows are cleared."""
        piece = self.seePiece()
        landing = self.board.drop(piece, self.settled)
        cells = self.settled | landing
        if self.result["checks"].get("moves") == "pass" and not isPatient:
            for _ in range(getCorner(landing)[0] - getCorner(piece)[0] - 1):
                self.stage.press("Down")
        isFilling = bool(self.board.findFullRows(cells))
        if isFilling:
            self.stage.mark()
        wanted = self.board.clear(cells)
        for _ in range(self.board.rows + 8):
            if not self.waitForChange():
                break
            seen = frozenset(self.see())
            if (
                wanted <= seen
                and len(seen - wanted) == 4
                and getCorner(seen - wanted)[0] < 5
            ):
                self.settled = wanted
                return cells
            if (
                isFilling
                and cells <= seen
                and seen - cells
                and getCorner(seen - cells)[0] > 2
            ):
                break
        if isFilling and self.board.findFullRows(frozenset(self.see())):
            self.note("clears", "fail", "A full row stayed on the board.")
        raise Unsure("After a piece landed, the board was not as expected.")

    # Checks

    def getOpening(self, seed: int) -> object:
        forms = [getTurns(self.begin(seed))]
        if seed == 1 or forms[0] == self.firstForm:
            self.firstForm = forms[0]
            for _ in range(2):
                self.land()
                forms.append(getTurns(self.seePiece()))
        return forms

    def checkGame(self) -> None:
        self.check("falls", self.checkFalling)
        self.check("moves", self.checkMoves)
        self.check("turns", self.checkTurns)
        self.check("game-over", self.checkGameOver)
        self.check("scores", self.checkRows)

    def checkFalling(self) -> None:
        piece = self.begin(1)
        for _ in range(3):
            self.stage.mark()
            if not self.waitForChange(10):
                if any(
                    re.search("(?i)start|click|begin|paused", s.more)
                    for s in self.stage.look()
                ):
                    raise Unsure(
                        "Nothing falls; it may be waiting to be started."
                    )
                raise Failed("In ten seconds, the piece didn't fall.")
            piece, before = self.seePiece(), piece
            rows = getCorner(piece)[0] - getCorner(before)[0]
            if piece != shift(before, rows, 0):
                raise Unsure(UNCLEAR)
            if rows != 1:
                raise Failed(f"The piece fell {rows} rows at once.")

    def findLag(self) -> None:
        """Some programs only redraw on a tick."""
        piece = self.begin(1)
        for key in ["Left", "Right", "Right"]:
            self.stage.press(key)
            if frozenset(self.see()) != piece:
                return
        if self.waitForChange():
            self.doKeysLag = (
                getCorner(self.seePiece())[1] != getCorner(piece)[1]
            )

    def requireKeys(self) -> None:
        if self.doKeysLag:
            raise Unsure(
                "A key only shows at the next tick, so it can't be told from"
                " falling."
            )

    def push(self, key: str, times: int) -> None:
        """Press a key, which must move the piece just when there is room."""
        for number in range(times):
            piece = self.seePiece()
            moved = shift(piece, *MOVES[key])
            isFree = self.board.fits(moved, self.settled)
            if key == "Down" and not isFree and self.settled:
                return
            if number == 0 or not isFree:
                self.stage.mark()
            self.stage.press(key)
            seen = frozenset(self.see())
            if seen == self.settled | (moved if isFree else piece):
                if isFree:
                    continue
                return
            if isFree and key == "Down" and len(seen) == len(self.settled) + 8:
                raise Unsure(
                    "Down seems to drop the piece, or to place it early."
                )
            if isFree:
                raise Failed(f"{key} didn't move the piece by one cell.")
            if key != "Down" or not piece <= seen:
                raise Failed(
                    f"{key} didn't stop at"
                    f" {'a block' if moved & self.settled else 'the wall'}."
                )
            return

    def checkMoves(self) -> None:
        self.findLag()
        self.requireKeys()
        self.begin(1)
        for key, times in [
            ("Down", 1),
            ("Right", 99),
            ("Left", 99),
            ("Down", 99),
        ]:
            self.push(key, times)
        self.begin(1)
        self.push("Left", 99)
        self.land()
        for key in ["Right", "Down", "Left"]:  # along the floor, to the first
            piece = self.seePiece()
            toFloor = (
                getCorner(self.board.drop(piece, self.settled))[0]
                - getCorner(piece)[0]
            )
            self.push(key, toFloor - 1 if key == "Down" else 99)
            if key == "Down":
                self.push(key, 1)

    def checkTurns(self) -> None:
        """Only a J, L or T shows which way it turns; the I needs most room."""
        self.requireKeys()
        wanted = {"lopsided", "long"}
        for seed in range(1, 9):
            piece = self.begin(seed)
            for number in range(4):
                if number > 0:
                    self.land()
                    piece = self.seePiece()
                isLong = any(max(cell) == 3 for cell in getForm(piece))
                kind = (
                    "long"
                    if isLong
                    else "lopsided" * (len(getTurns(piece)) == 4)
                )
                if kind in wanted:
                    self.tryTurns()
                    wanted.remove(kind)
                    break
            if not wanted:
                return
        if "lopsided" in wanted:
            raise Unsure("No J, L or T came.")

    def turnOnce(self) -> tuple[Cells, Cells]:
        before = self.seePiece()
        self.stage.press("Up")
        return before, frozenset(self.see()) - self.settled

    def tryTurns(self) -> None:
        while getCorner(self.seePiece())[0] < 2:
            if not self.waitForChange():
                self.stage.press("Down")
                self.stage.press("Down")
                break
        self.stage.mark()
        start = self.seePiece()
        for _ in range(4):
            before, after = self.turnOnce()
            if len(after) != 4:
                raise Unsure(UNCLEAR)
            if getForm(after) != turn(before):
                isClockwise = getForm(after) == turn(before, 3)
                words = (
                    "turned the piece clockwise"
                    if isClockwise
                    else "didn't give the piece a quarter turn"
                )
                self.note("turns", "fail", f"Up {words}.")
                if not isClockwise:
                    return
        isBack = after == start
        self.note(
            "no-drift",
            *(
                ["pass"]
                if isBack
                else ["fail", "Four turns left the piece somewhere else."]
            ),
        )
        for key in ["Left", "Right"]:
            self.check("refused-turn", partial(self.tryTurnAtWall, key))

    def tryTurnAtWall(self, key: str) -> None:
        for _ in range(3):
            piece = getForm(self.seePiece())
            if max(row for row, _ in piece) <= max(col for _, col in piece):
                self.stage.press("Up")
        for _ in range(self.board.cols):
            if self.board.fits(
                shift(self.seePiece(), *MOVES[key]), self.settled
            ):
                self.stage.press(key)
        self.stage.mark()
        before, after = self.turnOnce()
        if len(after) < 4:
            raise Failed(
                "A turn at the wall put part of the piece off the board."
            )
        if getForm(after) == getForm(before) and after != before:
            raise Failed(
                "A turn with no room was refused, but it moved the piece."
            )

    def checkGameOver(self) -> None:
        self.begin(2)
        for _ in range(self.board.rows * 20):
            count = len(self.see())
            if not self.waitForChange():
                break
            if count > 16 and len(self.see()) <= 8:
                break
        else:
            raise Failed(
                "With blocks up to the top, new pieces still keep coming."
            )
        if count <= 8:
            raise Unsure("The pieces never piled up.")
        if len(self.see()) <= 8 and self.waitForChange():
            raise Unsure("At the top, a new game began by itself.")
        self.stage.mark()
        self.stage.press("r")
        if not (self.waitForChange() and 0 < len(self.see()) <= 8):
            raise Failed("After the game was over, r didn't start another.")

    def checkRows(self) -> None:
        self.requireKeys()
        scored: set[int] = set()
        for seed in range(1, 4):
            self.begin(seed)
            for _ in range(25):
                if self.settled and getCorner(self.settled)[0] < 7:
                    break
                self.steer(
                    choosePlace(
                        self.board,
                        self.settled,
                        self.seePiece(),
                        {1, 2} - scored,
                    )
                )
                self.checkLanding(scored)
                if scored >= {1, 2}:
                    return
        raise Unsure("One row and two rows at once could not both be made.")

    def steer(self, goal: Cells) -> None:
        for _ in range(8):
            if getForm(self.seePiece()) == getForm(goal):
                break
            before, after = self.turnOnce()
            if before == after:  # it has no room yet
                self.waitForChange()
        distance = getCorner(goal)[1] - getCorner(self.seePiece())[1]
        for _ in range(abs(distance)):
            self.stage.press("Left" if distance < 0 else "Right")

    def checkLanding(self, scored: set[int]) -> None:
        piece, before = self.seePiece(), self.stage.look()
        rows = len(
            self.board.findFullRows(
                self.settled | self.board.drop(piece, self.settled)
            )
        )
        self.land(isPatient=rows > 0)  # Down may earn points of its own
        if rows:
            self.note("clears", "pass")
            if readScore(self.stage.look()) == readScore(before):
                self.waitForChange()
            points = readScore(self.stage.look()) - readScore(before)
            if points != rows**2:
                raise Failed(
                    f"Clearing {rows} at once scored {points}, and not"
                    f" {rows**2}."
                )
            scored.add(rows)

    def playAtRandom(self) -> None:
        dice, stage = random.Random(1), self.stage
        keys = "Left Right Up Down Left Right Up space k 7 Shift_L Tab".split()
        stage.start(5)
        stage.mark()
        with suppress(Unsure):
            self.begin(5)
            stage.mark()
        for _ in range(2):  # the second time, the game is over
            for key in [*keys, *dice.choices(keys, k=8)]:
                stage.press(key)
                stage.step(stage.puppet.now + 2)
            stage.click(dice.randrange(200), dice.randrange(200))
            if hasattr(self, "board"):
                for _ in range(self.board.rows * 12):
                    if not self.waitForChange(2):
                        break
        stage.press("r")
        stage.wait(1)


def choosePlace(
    board: Board, settled: Cells, piece: Cells, wanted: set[int]
) -> Cells:
    """Build low and without holes, leaving a gap that most pieces can close
    with as many rows as are wanted.
    """

    def rate(place: Cells) -> float:
        cells = settled | place
        rows = len(board.findFullRows(cells))
        if rows:
            return 1000 * rows if rows in wanted else -40.0
        holes = sum(
            (r + 1, c) not in cells and r + 1 < board.rows for r, c in place
        )
        rise = sum(row - lowest for row, _ in place)
        rightness = sum(col for _, col in place) / board.cols
        return 2 * rise - 20 * holes - rightness

    starts = [
        shift(form, 0, col)
        for form in getTurns(piece)
        for col in range(board.cols)
    ]
    places = [board.drop(s, settled) for s in starts if board.fits(s, settled)]
    lowest = max(row for place in places for row, _ in place)
    return max(places, key=rate)
