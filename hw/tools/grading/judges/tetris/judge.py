"""Judges a Tetris: its rows, its score, its end, and its corners."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from hw.tools.grading.judges.tetris.board import getCorner, getSize, getTurns, readScore
from hw.tools.grading.judges.tetris.moves import PIECES, TetrisMoves
from hw.tools.grading.judges.tetris.player import choosePlace
from hw.tools.grading.verdicts import Failed, Unsure

MOST_ENDING_TICKS = 1500  # for all the endings together


class TetrisJudge(TetrisMoves):
    firstForm: object = None
    ticksLeft = MOST_ENDING_TICKS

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
        self.check("turns", self.checkEachPiece)
        for name in ["no-drift", "refused-turn"]:
            self.note(name, "unsure", self.getNote("turns") or "It didn't turn.")
        self.check("game-over", self.checkGameOver)
        self.check("scores", self.checkRows)
        self.note("clears", "unsure", self.getNote("scores"))

    # The end

    def playToEnd(self) -> int:
        """Let pieces pile up. Give the blocks that were there at the last."""
        for _ in range(self.board.rows * 20):
            count = len(self.see())
            if not self.waitForChange() or count > 16 and len(self.see()) <= 8:
                return count
        return 0

    def checkGameOver(self) -> None:
        self.begin(2)
        count = self.playToEnd()
        if count == 0:
            raise Failed("With blocks up to the top, new pieces still keep coming.")
        if count <= 8:
            raise Unsure("The pieces never piled up.")
        if len(self.see()) <= 8 and self.waitForChange():
            raise Unsure("At the top, a new game began by itself.")
        self.controller.markBefore()
        self.controller.press("r")
        self.controller.wait(0.001)
        if self.waitForChange() and 0 < len(self.see()) <= 8:
            return
        if frozenset(self.controller.look()) != frozenset(self.controller.shapesBefore):
            if len(self.see()) <= 8:
                raise Unsure("After r the board is clear, but nothing falls yet.")
        raise Failed("After the game was over, r didn't start another.")

    # Rows

    def checkRows(self) -> None:
        """With only the I, every size of clear is quick to make. Without it,
        careful play makes one row and two.
        """
        self.requireKeys()
        self.scored: set[int] = set()
        for sizes in [(2, 1), (4, 3)] if self.longPiece is not None else []:
            with suppress(Unsure):
                self.clearWithLongPieces(sizes)
        for seed in range(1, 4):
            if not self.scored >= {1, 2}:
                self.clearByCarefulPlay(seed)
        if not self.scored >= {1, 2}:
            raise Unsure("One row and two rows at once could not both be made.")

    def clearWithLongPieces(self, sizes: tuple[int, ...]) -> None:
        """Flat ones from the left, and then upright ones that finish the rows.
        What is left of those makes single rows with more flat ones.
        """
        for rows in sizes:
            self.beginScoring(1, self.longPiece)
            flat = (self.board.cols - 1) // 4
            places = [[(0, 4 * n + c) for c in range(4)] for n in range(flat)]
            columns = range(4 * flat, self.board.cols)
            upright = [[(r, col) for r in range(4)] for col in columns]
            for cells in places * rows + upright + places:
                if max(getSize(self.seePiece())) < 4:
                    raise Unsure("Another piece came.")
                self.steer(frozenset(cells))
                self.checkLanding()
            self.checkFinalScore()

    def clearByCarefulPlay(self, seed: int) -> None:
        self.beginScoring(seed, None)
        for _ in range(25):
            wanted = {1, 2} - self.scored - set(self.unseen)
            if not wanted or self.settled and getCorner(self.settled)[0] < 7:
                break
            piece = self.seePiece()
            self.steer(choosePlace(self.board, self.settled, piece, wanted))
            self.checkLanding()
        self.checkFinalScore()

    def beginScoring(self, seed: int, loaded: int | None) -> None:
        self.begin(seed, loaded)
        self.unseen: list[int] = []  # clears that were made with no score shown

    def checkLanding(self) -> None:
        """Down may earn points of its own, so one that counts just falls."""
        cells = self.settled | self.board.drop(self.seePiece(), self.settled)
        before = readScore(self.controller.look())
        isFilling = bool(self.board.findFullRows(cells))
        rows = self.land(isPatient=isFilling or before is None)
        if rows:
            self.note("clears", "pass")
        if rows and before is None:
            self.unseen.append(rows)
        elif rows and before is not None:
            if readScore(self.controller.look()) == before:
                self.waitForChange()
            after = readScore(self.controller.look())
            if after is None:
                raise Unsure("The score could not be read.")
            if after - before != rows**2:
                words = f"Clearing {rows} at once scored {after - before}, and not {rows**2}."
                self.note("scores", "fail", words)
            self.scored.add(rows)

    def checkFinalScore(self) -> None:
        """Some only show the score when the game is over."""
        if self.unseen:
            self.controller.markBefore()
            self.playToEnd()
            score = readScore(self.controller.look())
            wanted = sum(rows**2 for rows in self.unseen)
            if score is None:
                raise Unsure("No score was found among the words in the picture.")
            if score != wanted:
                words = " and then ".join(map(str, self.unseen))
                raise Failed(f"Clearing {words} scored {score}, and not {wanted}.")
            self.scored |= {*self.unseen}

    # Corners

    def listCorners(self) -> list[Callable[[], object]]:
        """Each piece ends a game; or if the dice can't be loaded, most do."""
        isLoadable = self.longPiece is not None
        dice: list[tuple[int, int | None]] = [(11, None)]
        dice += [(n, n if isLoadable else None) for n in range(PIECES)]
        dice += [] if isLoadable else [(n, None) for n in range(12, 12 + PIECES)]
        return [
            lambda: self.watchForPlay(self.playAtRandom()),
            *[partial(self.playFromTopToEnd, *each) for each in dice],
        ]

    def playAtRandom(self) -> Iterator[None]:
        dice, keys = random.Random(1), "Left Right Up Down Down".split()
        self.start(5)
        for key in dice.choices(keys, k=40):
            self.controller.press(key)
            self.controller.runTimer(self.controller.getTime() + 2)
            yield None
        self.controller.click((dice.randrange(200), dice.randrange(200)))

    def playFromTopToEnd(self, seed: int, loaded: int | None) -> None:
        """Turn in both top corners, in the first row and the second. Then let
        the game end by itself, and try the keys.
        """
        controller, before = self.controller, None
        self.start(seed, loaded)
        for key, times in [("Left", 5), ("Right", 9), ("Left", 9)]:
            for each in [*[key] * times, "Up", key, key, "Up", "Up", key, "Up"]:
                controller.press(each)
            if key == "Right":
                controller.press("Down")
        controller.describe("wait for the game to end")
        for _ in range(30):
            if controller.look() == before or self.ticksLeft <= 0:
                break
            before, since = controller.look(), controller.getTime()
            for ticks in range(200):
                self.ticksLeft -= 1
                isTicking = controller.runTimer(controller.getTime() + 2)
                if not isTicking or ticks > 8 and controller.getTime() > since + 1.5:
                    break
        for key in "Left Up Right Down r".split():
            controller.press(key)
            controller.runTimer(controller.getTime() + 2)
