"""The checks `turns`, `no-drift` and `refused-turn`: each piece, in the open and at each edge."""

from functools import partial

from hw.tools.judging.harness.fakeRandom import PIECE_COUNT
from hw.tools.judging.judges.tetris.cells import (
    BLOCKS_IN_PIECE,
    Cells,
    getForm,
    getLeft,
    getLetter,
    getTop,
    isQuarterTurn,
    listForms,
    shift,
    turn,
)
from hw.tools.judging.judges.tetris.moves import push
from hw.tools.judging.judges.tetris.player import OTHER_WAY, STEPS, UNCLEAR, TetrisPlayer
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

OPEN_ROW = 4
LOPSIDED = "JLT"  # only these show which way a piece turns
FARTHEST_KICK = 3  # cells


class TurnChecks:
    """Use run() once."""

    def __init__(self, player: TetrisPlayer) -> None:
        self.player = player
        self.controller = player.controller
        self.scorecard = player.scorecard
        self.hasTriedFloor = False  # with a lopsided piece

    def run(self) -> None:
        self.scorecard.run("turns", self.tryEachPiece)
        why = self.scorecard.getNote("turns") or "It didn't turn."
        self.scorecard.noteUnsure("no-drift", why)
        self.scorecard.noteUnsure("refused-turn", why)

    def tryEachPiece(self) -> None:
        """Force each piece. Where that doesn't work, other seeds bring most of them."""
        player = self.player
        player.requireKeys()
        starts: list[tuple[int, int | None]] = [(n + 1, n) for n in range(PIECE_COUNT)]
        starts += [(seed, None) for seed in range(PIECE_COUNT + 1, 2 * PIECE_COUNT + 1)]
        tried = set()
        doubt = Unsure("No J, L or T was turned, and only they show which way.")
        for seed, forced in starts:
            try:
                letter = getLetter(player.begin(seed, forced))
                if letter not in tried:
                    tried.add(letter)
                    if forced is not None:
                        player.forcedPieces[letter] = forced
                    self.tryPiece(seed, forced, letter)
            except Crashed as crash:  # the other pieces may still be turned
                self.scorecard.noteCrash(crash)
                doubt = Unsure("It crashed first.")
            except Unsure as error:
                doubt = doubt if tried else error
            if len(tried) == PIECE_COUNT:
                break
        if self.scorecard.getVerdict("turns") is None:
            raise doubt

    def tryPiece(self, seed: int, forced: int | None, letter: str) -> None:
        with self.controller.step(f"Bring the {letter} piece down a few rows"):
            self.player.lowerToRow(OPEN_ROW)
        if not self.turnFourTimes(letter):
            return
        if letter != "O":
            for key in ["Left", "Right"]:
                self.scorecard.run("refused-turn", partial(self.turnAtWall, key))
        if letter == "I" or (letter in LOPSIDED and not self.hasTriedFloor):
            self.hasTriedFloor = self.hasTriedFloor or letter in LOPSIDED
            self.scorecard.run("refused-turn", partial(self.turnAtFloor, seed, forced))

    def hasRoomToTurn(self, piece: Cells) -> bool:
        """Whether a piece is so far from every edge that no way of turning it could be refused."""
        around = frozenset((row, col) for row in range(-2, 5) for col in range(-2, 4))
        return self.player.board.fits(shift(around, getTop(piece), getLeft(piece)), frozenset())

    def turnFourTimes(self, letter: str) -> bool:
        """Judge four turns in the open, and return whether the piece turns at all."""
        self.controller.markBefore()
        start = self.player.seePiece()
        for _ in range(4):
            before, after = self.player.pressUp()
            if len(after) != BLOCKS_IN_PIECE:
                raise Unsure(UNCLEAR)
            if not isQuarterTurn(before, after):
                if not self.hasRoomToTurn(before):
                    raise Unsure("The piece came too near an edge to be turned.")
                self.scorecard.noteFail("turns", "Up didn't give the piece a quarter turn.")
                return False
            if getForm(after) != turn(before):
                self.scorecard.noteFail("turns", "Up turned the piece clockwise.")
        if letter in LOPSIDED:
            self.scorecard.notePass("turns")
            self.player.canTurn = True
        if after != start:
            self.scorecard.noteFail("no-drift", "Four turns left the piece somewhere else.")
        if letter != "O":  # which stays in place even if Up does nothing
            self.scorecard.notePass("no-drift")
        return True

    def slideToWall(self, key: str) -> None:
        player = self.player
        with self.controller.step(f"Move the piece to the {key.lower()} wall"):
            if self.scorecard.hasPassed("moves") and not player.board.grid.isAskew:
                self.scorecard.run("moves", partial(push, player, key))
            for _ in range(player.board.cols):
                if player.board.fits(shift(player.seePiece(), *STEPS[key]), player.settled):
                    self.controller.press(OTHER_WAY[key] if player.areArrowsSwapped else key)

    def turnAtWall(self, key: str) -> None:
        """Try a turn against a wall, in each of the piece's forms."""
        away = key if self.player.areArrowsSwapped else OTHER_WAY[key]
        for _ in listForms(self.player.seePiece()):
            self.slideToWall(key)
            form = getForm(self.player.seePiece())
            if self.turnWithNoRoom("at the wall") == form:
                with self.controller.step("Move it away from the wall, and turn it"):
                    for other in [away, away, "Up"]:
                        self.controller.press(other)

    def turnAtFloor(self, seed: int, forced: int | None) -> None:
        """Try a turn on the floor, and then one beside the piece that has landed."""
        player = self.player
        letter = getLetter(player.begin(seed, forced))
        with self.controller.step(f"Bring the {letter} piece down to the floor"):
            player.lower(player.getRoomBelow())
        self.turnWithNoRoom("on the floor")
        with self.controller.step("Let it land, and stand the next piece on the floor beside it"):
            self.controller.press("Left")
            player.land()
            player.lower(2)
            player.pressUp()
            for _ in range(player.board.cols):
                self.controller.press("Right")
            player.lower(player.getRoomBelow())
            for _ in range(player.board.cols):
                self.controller.press("Left")
        self.turnWithNoRoom("beside a block")

    def turnWithNoRoom(self, where: str) -> Cells:
        """Press Up, which must be refused or turn the piece close by. Return its form after."""
        self.controller.markBefore()
        before, after = self.player.pressUp()
        if after == before:
            return getForm(after)
        if len(after) < BLOCKS_IN_PIECE and not self.player.board.grid.isAskew:
            raise Failed(f"A turn {where} put part of the piece off the board, or into a block.")
        if len(after) != BLOCKS_IN_PIECE:
            raise Unsure(UNCLEAR)
        isTurned = isQuarterTurn(before, after)
        if not isTurned and getForm(after) == getForm(before):
            raise Failed(f"A turn {where} was refused, but it moved the piece.")
        distance = max(abs(getTop(after) - getTop(before)), abs(getLeft(after) - getLeft(before)))
        if not isTurned or distance > FARTHEST_KICK:
            raise Failed(f"A turn {where} sent the piece elsewhere, or changed it.")
        return getForm(after)
