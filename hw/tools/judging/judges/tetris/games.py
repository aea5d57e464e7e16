"""The games that are played on a Tetris. They only steer: the referee judges every step."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from hw.tools.judging import checks
from hw.tools.judging.harness.fakeRandom import PIECE_COUNT
from hw.tools.judging.judges.referee import ARROWS, Game
from hw.tools.judging.judges.tetris.cells import (
    Cells,
    getForm,
    getLeft,
    getLetter,
    getTop,
    listForms,
    shift,
)
from hw.tools.judging.judges.tetris.ending import followEnding
from hw.tools.judging.judges.tetris.placing import choosePlace
from hw.tools.judging.judges.tetris.referee import OTHER_WAY, TetrisReferee, TopReached
from hw.tools.judging.recording import Start

OPEN_ROW = 5
TURNING_ROW = 2  # from here down, every piece has room to turn
HIGHEST_CAREFUL_ROW = 6  # above this, a piece has no room to be steered
CAREFUL_SEEDS = [1, 2, 3]
MOST_CAREFUL_PIECES = 70
MOST_PILED_PIECES = 30
CARELESS_MOVES = 150
BLIND_TICKS = 300
CLEAR_STEPS = {
    1: "Fill a row, and clear it",
    2: "Fill two rows, and clear them together",
    3: "Fill three rows, and clear them together",
    4: "Fill four rows, and clear them together",
}


class TetrisGames:
    """Iterate over this for the games. Each is chosen by what the earlier ones have shown."""

    def __init__(self, referee: TetrisReferee) -> None:
        self.referee = referee
        self.controller = referee.controller
        self.forcedPieces: dict[str, int] = {}  # for each letter, the choice that gives that piece

    def __iter__(self) -> Iterator[Game]:
        referee = self.referee
        for choice in range(PIECE_COUNT):
            yield partial(self.follow, Start(choice + 1, choice), partial(self.tour, choice))
            if not referee.pieceCount:
                break
        for seed in range(PIECE_COUNT + 1, 2 * PIECE_COUNT + 1):  # if pieces can't be chosen
            if 0 < len(self.forcedPieces) < PIECE_COUNT and len(referee.letters) < PIECE_COUNT:
                yield partial(self.follow, Start(seed), partial(self.tour, None))
        canSteer = "a landing" in referee.seen and {"Left", "Right"} <= referee.workingKeys
        if canSteer:
            if "I" in self.forcedPieces and self.canTurn():
                start = Start(1, self.forcedPieces["I"], words="Start a game with only I pieces")
                yield partial(self.follow, start, self.playLongPieces)
            for seed in CAREFUL_SEEDS:
                if referee.needs(checks.clears) or self.needsScore():
                    forced = (
                        self.forcedPieces.get("O") if seed == 1 and not self.canTurn() else None
                    )
                    yield partial(self.follow, Start(seed, forced), self.playWell)
            yield partial(self.follow, Start(5), self.playCarelessly)
        yield lambda: referee.watchForPlay(self.playBlindly())

    def canTurn(self) -> bool:
        return "Up" in self.referee.workingKeys - self.referee.uselessKeys

    def needsScore(self) -> bool:
        referee = self.referee
        canClear = referee.scorecard.isSound(checks.clears) or "a clear" in referee.seen
        return referee.needs(checks.scores) and canClear

    def follow(self, start: Start, play: Callable[[], None]) -> None:
        """Play a game in some way, and follow its ending if it gets to the top."""
        try:
            self.referee.begin(start)
            play()
        except TopReached:
            if self.referee.scorecard.isSound(checks.gameOver) or self.needsScore():
                followEnding(self.referee)

    # Steering

    def lowerToRow(self, row: int) -> None:
        while getTop(self.referee.piece) < row and self.referee.getRoomBelow() > 1:
            self.referee.lower()

    def slide(self, key: str) -> None:
        """Move the piece as far as it goes, and press once more."""
        with self.controller.step(f"Move the piece {key.lower()} as far as it goes"):
            while self.referee.push(key):
                pass

    def steer(self, goal: Cells) -> None:
        """Give the piece the form and the columns of the goal, and let it land."""
        referee = self.referee
        for _ in range(4):
            if getForm(referee.piece) != getForm(goal):
                self.lowerToRow(TURNING_ROW)
                referee.turn()
        distance = getLeft(goal) - getLeft(referee.piece)
        for _ in range(abs(distance)):
            referee.push("Left" if distance < 0 else "Right")
        referee.land()

    def pileUp(self) -> None:
        """End the game with a tower that the last piece only just overlaps, so it could move."""
        referee = self.referee
        with self.controller.step("Pile the pieces up, a little to the left"):
            for _ in range(MOST_PILED_PIECES):
                for _ in range(len({col for _, col in referee.piece}) - 1):
                    referee.push("Left")
                referee.land()

    # The games

    def tour(self, choice: int | None) -> None:
        """Take a kind of piece to each wall, the floor, a block and the top, and turn it there."""
        referee = self.referee
        letter = getLetter(referee.piece)
        if choice is not None and letter != "odd":
            self.forcedPieces.setdefault(letter, choice)
        if referee.canFall:
            referee.tick()
        referee.push("Left")
        referee.push("Right")
        self.lowerToRow(OPEN_ROW)
        for _ in range(4):
            referee.turn()
        for key in ["Left", "Right"]:
            for _ in listForms(referee.piece):
                self.slide(key)
                form = getForm(referee.piece)
                referee.turn()
                if getForm(referee.piece) == form and letter != "O":
                    referee.push(OTHER_WAY[key])
                    referee.push(OTHER_WAY[key])
                    referee.turn()
        self.slide("Right")
        count = referee.pieceCount
        self.slide("Down")
        referee.turn()
        if referee.pieceCount == count:
            referee.land()
        if getLetter(referee.piece) != letter and self.forcedPieces.get(letter) == choice:
            self.forcedPieces.pop(letter, None)  # so it came by chance

        for key in ["Left", "Right"]:
            self.slide(key)
            referee.turn()
        self.steerBesideBlock()
        mayFindCrash = referee.hasTimeToSpare() and referee.scorecard.isSound(checks.survives)
        if referee.needs(checks.gameOver) or mayFindCrash:
            self.pileUp()

    def steerBesideBlock(self) -> None:
        referee = self.referee
        while getLeft(referee.piece) > 1 and referee.push("Left"):
            pass
        self.lowerToRow(referee.board.rows)
        self.slide("Right")
        referee.turn()
        referee.land()

    def playLongPieces(self) -> None:
        """Clear rows of every size with the I. Flat ones go at the left, upright ones at the right.

        The first two rows have a third between them. It stays, so all later ones are above a gap.
        The last ones are rows that the clears have added at the top, which are often wrong.
        """
        cols = self.referee.board.cols
        flatCount = (cols - 1) // 4
        flat = [frozenset((0, 4 * n + col) for col in range(4)) for n in range(flatCount)]
        between = [frozenset((0, col + 1) for _, col in each) for each in flat[:-1]]
        upright = [frozenset((row, c) for row in range(4)) for c in range(4 * flatCount, cols)]
        rounds = [(2, flat + between + flat + upright), (1, flat), (4, flat * 4 + upright)]
        rounds += [(3, flat * 3 + upright), (1, flat), (4, flat * 4 + upright)]
        for size, places in rounds:
            with self.controller.step(CLEAR_STEPS[size]):
                for place in places:
                    if getLetter(self.referee.piece) != "I":
                        return
                    self.steer(place)
        self.pileUp()

    def playWell(self) -> None:
        """Leave a gap at the bottom, and then clear rows with whatever pieces come."""
        referee = self.referee
        with self.controller.step("Play on, filling rows and clearing them"):
            for _ in range(2):
                referee.land()
            for _ in range(MOST_CAREFUL_PIECES):
                isTooHigh = referee.getPileTop() < HIGHEST_CAREFUL_ROW
                hasSeveral = max(referee.score.sizes, default=0) > 1
                hasSeenAll = {"a clear above a gap", "a clear of an added row"} <= referee.seen
                if isTooHigh or (hasSeveral and hasSeenAll):
                    break
                forms = listForms(referee.piece) if self.canTurn() else [getForm(referee.piece)]
                row = max(referee.getPileTop() - HIGHEST_CAREFUL_ROW, 0)
                self.lowerToRow(row)
                starts = [shift(form, row, 0) for form in forms]
                self.steer(choosePlace(referee.board, referee.settled, starts, not hasSeveral))
        self.pileUp()

    def playCarelessly(self) -> None:
        referee = self.referee
        for key in random.Random(1).choices([*ARROWS, "Down", ""], k=CARELESS_MOVES):
            if key == "Up":
                referee.turn()
            elif key:
                referee.push(key)
            else:
                referee.tick()

    def playBlindly(self) -> Iterator[None]:
        """Press keys without following the game, to find crashes even if it can't be followed."""
        controller = self.controller
        chance = random.Random(1)
        self.referee.start(Start(seed=5))
        controller.click((chance.randrange(200), chance.randrange(200)), "in the window")
        hasEnded = "an ending" in self.referee.seen
        for key in chance.choices([*ARROWS, "Down"], k=0 if hasEnded else 60):
            controller.press(key)
            controller.runTimer(controller.getTime() + 2)
            yield None
        with controller.step("Let the pieces pile up to the top"):
            for _ in range(0 if hasEnded else BLIND_TICKS):
                controller.runTimer(controller.getTime() + 2)
        for key in [*ARROWS, "r"]:
            controller.press(key)
            controller.runTimer(controller.getTime() + 2)
