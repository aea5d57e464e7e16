"""The checks `clears` and `scores`.

The rows that a clear adds at the top are often wrong: one list shared by all, or too long. That
only shows once they have sunk to where blocks land. So play goes on until one has been filled.
"""

from collections.abc import Callable, Iterable
from functools import partial

from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getForm,
    getLetter,
    getTop,
    listForms,
)
from hw.tools.judging.judges.tetris.ending import playToEnd
from hw.tools.judging.judges.tetris.placing import choosePlace
from hw.tools.judging.judges.tetris.player import PICTURES_AFTER_LANDING, OddLanding, TetrisPlayer
from hw.tools.judging.judges.tetris.score import listNumberTexts, readScore
from hw.tools.judging.verdicts import Crashed, Unsure, Verdict

NEEDED_SIZES = {1, 2}  # `scores` only passes once clears of these sizes have been seen
CLEAR_STEPS = {
    1: "Fill a row, and clear it",
    2: "Fill two rows, and clear them together",
    3: "Fill three rows, and clear them together",
    4: "Fill four rows, and clear them together",
}
KEEP_CLEARING = "Clear more rows, until blocks land in the rows that were added at the top"
CAREFUL_SEEDS = [1, 2, 3]
MOST_CAREFUL_PIECES = 70
HIGHEST_CAREFUL_ROW = 6  # above this, a piece has no room to be steered


class RowChecks:
    """Use run() once."""

    def __init__(self, player: TetrisPlayer) -> None:
        self.player = player
        self.controller = player.controller
        self.scorecard = player.scorecard
        self.scoredSizes: set[int] = set()  # the sizes of the clears whose score has been judged
        self.doubt = "One row and two rows at once could not both be made."
        self.resetGame()

    def resetGame(self) -> None:
        self.hasCleared = False
        # How many rows at the top have been added since the first clear of several, with its own.
        self.addedRows = 0
        self.unseenClears: list[int] = []  # the sizes of those made while no score was shown

    def run(self) -> None:
        """Play one way after another, for as long as either check is open."""
        player = self.player
        games: list[Callable[[], None]] = []
        if "I" in player.forcedPieces and player.canTurn:
            games.append(self.playLongPieces)
        if "O" in player.forcedPieces:
            games.append(self.playSquares)
        games += [partial(self.playCarefully, seed) for seed in CAREFUL_SEEDS]
        for game in [] if player.keyTrouble else games:
            if self.needsNewRows() or self.listNeededSizes():
                self.tryGame(game)
        if self.scoredSizes >= NEEDED_SIZES:
            self.scorecard.notePass("scores")
        for check in ["clears", "scores"]:
            self.scorecard.noteUnsure(check, player.keyTrouble or self.doubt)

    def needsNewRows(self) -> bool:
        return self.scorecard.getVerdict("clears") is None

    def listNeededSizes(self) -> set[int]:
        """List the sizes of clear that must still be made, for `scores` to get a verdict."""
        if self.scorecard.getVerdict("scores") is not None:
            return set()
        return NEEDED_SIZES - self.scoredSizes - set(self.unseenClears)

    def tryGame(self, game: Callable[[], None]) -> None:
        try:
            game()
            self.checkFinalScore()
        except Crashed as crash:
            self.scorecard.noteCrash(crash)
            self.doubt = "It crashed first."
        except Unsure as doubt:
            self.doubt = str(doubt)
        self.resetGame()

    # Ways to play

    def placeAll(self, letter: str, places: Iterable[list[tuple[int, int]]]) -> None:
        """Put the forced pieces in the columns of these places."""
        for cells in places:
            if getLetter(self.player.seePiece()) != letter:
                raise Unsure("The pieces could not be chosen.")
            self.player.steer(frozenset(cells))
            self.landAndCheck()

    def playLongPieces(self) -> None:
        """Clear rows of every size with the I, four rows in each round.

        Flat pieces go at the left, and upright ones finish the rows. What is left of the upright
        ones makes single rows with more flat ones.
        """
        self.player.begin(1, self.player.forcedPieces["I"])
        board = self.player.board
        flatCount = (board.cols - 1) // 4
        flat = [[(0, 4 * n + col) for col in range(4)] for n in range(flatCount)]
        upright = [[(row, col) for row in range(4)] for col in range(4 * flatCount, board.cols)]
        for size in [2, 3, 4]:
            with self.controller.step(CLEAR_STEPS[size]):
                self.placeAll("I", flat * size + upright)
            for _ in range(4 - size):
                with self.controller.step(CLEAR_STEPS[1]):
                    self.placeAll("I", flat)
        with self.controller.step(KEEP_CLEARING):
            while self.needsNewRows():
                self.placeAll("I", flat * 4 + upright)

    def playSquares(self) -> None:
        """Clear two rows at a time with the O, which needs no turning."""
        self.player.begin(1, self.player.forcedPieces["O"])
        cols = self.player.board.cols
        if cols % 2 == 1:
            return
        squares = [[(0, col), (0, col + 1), (1, col), (1, col + 1)] for col in range(0, cols, 2)]
        with self.controller.step(CLEAR_STEPS[2]):
            self.placeAll("O", squares)
        with self.controller.step(KEEP_CLEARING):
            while self.needsNewRows():
                self.placeAll("O", squares)

    def playCarefully(self, seed: int) -> None:
        """Clear rows with whatever pieces come."""
        player = self.player
        player.begin(seed)
        with self.controller.step("Play on, filling rows and clearing them"):
            for _ in range(MOST_CAREFUL_PIECES):
                needed = self.listNeededSizes()
                if self.needsNewRows() and not self.addedRows:
                    needed.add(2)
                isTooHigh = player.settled and getTop(player.settled) < HIGHEST_CAREFUL_ROW
                if isTooHigh or not (needed or self.needsNewRows()):
                    break
                piece = player.seePiece()
                forms = listForms(piece) if player.canTurn else [getForm(piece)]
                player.steer(choosePlace(player.board, player.settled, forms, needed))
                self.landAndCheck()
        if self.addedRows:
            self.doubt = "Rows are cleared, but play never reached the rows that were added."

    # Judging

    def landAndCheck(self) -> None:
        player = self.player
        size = len(player.board.findFullRows(player.predictLanding()))
        scoreBefore = readScore(self.controller.look())
        isScored = size > 0 and size not in self.scoredSizes
        self.controller.markBefore()
        try:
            # Down may earn points of its own, so a piece just falls if the score will be judged.
            fullRows = player.land(mayUseDown=scoreBefore is not None and not isScored)
        except OddLanding as landing:
            self.judgeOddLanding(landing.pictures, size)
            raise
        if not fullRows:
            return
        if min(fullRows) < self.addedRows:
            self.scorecard.notePass("clears")
        if size > 1 or self.addedRows:
            self.addedRows += size
        self.hasCleared = True
        if scoreBefore is None:
            self.unseenClears.append(size)
        elif isScored:
            self.checkScore(size, scoreBefore)

    def judgeOddLanding(self, pictures: list[Cells], size: int) -> None:
        """Fail `clears` if the blocks are surely wrong, and not just flashing or sliding."""
        board = self.player.board
        if any(len(blocks) > board.rows * board.cols / 2 for blocks in pictures):
            return  # the empty cells may have changed color, for a new level
        if size == 0 and self.hasCleared and pictures:
            what = "After rows had been cleared, a piece landed and other cells changed too."
            self.scorecard.noteFail("clears", f"{what} Do some rows share one list?")
        elif size > 0 and len(set(pictures)) == PICTURES_AFTER_LANDING:
            standing = frozenset.intersection(*pictures[1:])  # while the next piece falls
            if all(len(blocks - standing) == BLOCKS_IN_PIECE for blocks in pictures[-3:]):
                what = "After rows were full, the blocks weren't as they should be."
                if board.findFullRows(standing):
                    what = "A full row stayed on the board."
                    if self.hasCleared:
                        what += " Are the rows that a clear adds too long?"
                self.scorecard.noteFail("clears", what)

    def checkScore(self, size: int, before: int) -> None:
        if readScore(self.controller.look()) == before:  # it may only show at the next tick
            self.player.waitForChange()
        after = readScore(self.controller.look())
        hasOtherNews = listNumberTexts(self.controller.look()) != listNumberTexts(
            self.controller.shapesBefore
        )
        if after is None or (
            after == before and hasOtherNews
        ):  # the wrong number may have been read
            raise Unsure("The score could not be read.")
        if after - before != size**2:
            what = f"Clearing {size} at once scored {after - before}, and not {size**2}."
            self.scorecard.noteFail("scores", what)
        self.scoredSizes.add(size)

    def checkFinalScore(self) -> None:
        """Check the score once the game is over, since some games only show it then."""
        if not self.unseenClears or self.scorecard.getVerdict("scores") is Verdict.FAIL:
            return
        self.controller.markBefore()
        playToEnd(self.player)
        score = readScore(self.controller.look())
        expected = sum(size**2 for size in self.unseenClears)
        if score is None and readScore(self.controller.lookAtHidden()) is not None:
            what = "The score is drawn, but can't be seen: it is painted over, or on its own color."
            self.scorecard.noteFail("scores", what)
        elif score is None:
            self.scorecard.noteUnsure(
                "scores", "No score was found among the words in the picture."
            )
        elif score != expected:
            sizes = ", ".join(map(str, self.unseenClears))
            self.scorecard.noteFail(
                "scores", f"Clears of {sizes} scored {score}, and not {expected}."
            )
        else:
            self.scoredSizes.update(self.unseenClears)
