"""Judges a Tetris. The checks of its rules are in the other modules of this folder."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.fakeRandom import PIECE_COUNT
from hw.tools.judging.judges.judge import Judge
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.tetris.cells import getLetter
from hw.tools.judging.judges.tetris.ending import checkGameOver
from hw.tools.judging.judges.tetris.moves import checkFalling, checkMoves
from hw.tools.judging.judges.tetris.player import TetrisPlayer
from hw.tools.judging.judges.tetris.rows import RowChecks
from hw.tools.judging.judges.tetris.turns import TurnChecks
from hw.tools.judging.recording import Start

PIECES_COMPARED = 3
MOST_ENDING_TICKS = 1500  # for all the games that are played to their end, together
TICK_SECONDS = 2  # no game's tick is slower


class TetrisJudge(Judge):
    def __init__(self, controller: Controller, scorecard: Scorecard, folder: Path) -> None:
        self.player = TetrisPlayer(controller, scorecard)
        super().__init__(self.player, folder)
        self.ticksLeft = MOST_ENDING_TICKS

    def checkRules(self) -> None:
        self.scorecard.run("falls", partial(checkFalling, self.player))
        self.scorecard.run("moves", partial(checkMoves, self.player))
        TurnChecks(self.player).run()
        self.scorecard.run("game-over", partial(checkGameOver, self.player))
        RowChecks(self.player).run()

    def listPieces(self, seed: int, count: int) -> list[str]:
        """Play a game's first few pieces, and list their letters."""
        letters = [getLetter(self.player.begin(seed))]
        for _ in range(count - 1):
            self.player.land()
            letters.append(getLetter(self.player.seePiece()))
        return letters

    def beginsAlike(self, seeds: list[int]) -> bool:
        """Whether these seeds all give the same pieces. The first piece usually tells."""
        for count in [1, PIECES_COMPARED]:
            first = self.listPieces(seeds[0], count)
            if any(self.listPieces(seed, count) != first for seed in seeds[1:]):
                return False
        return True

    def listCrashHunts(self) -> list[Callable[[], object]]:
        """List games to play in search of a crash, so that each piece ends one.

        If pieces can't be forced, more seeds are used, so that most of them do.
        """
        starts = []
        if len(self.player.forcedPieces) == PIECE_COUNT:
            for letter, forced in self.player.forcedPieces.items():
                words = f"Start the game, with only {letter} pieces coming"
                starts.append(Start(seed=forced, forcedPiece=forced, words=words))
        else:
            starts += [Start(seed) for seed in [*range(PIECE_COUNT), *range(12, 12 + PIECE_COUNT)]]
        endings = [partial(self.playFromTopToEnd, start) for start in starts]
        return [lambda: self.player.watchForPlay(self.playAtRandom()), *endings]

    def tick(self) -> bool:
        return self.controller.runTimer(self.controller.getTime() + TICK_SECONDS)

    def playAtRandom(self) -> Iterator[None]:
        chance = random.Random(1)
        self.player.start(Start(seed=5))
        for key in chance.choices(["Left", "Right", "Up", "Down", "Down"], k=40):
            self.controller.press(key)
            self.tick()
            yield None
        self.controller.click((chance.randrange(200), chance.randrange(200)), "in the window")

    def playFromTopToEnd(self, start: Start) -> None:
        """Turn in both top corners, in the first row and the second. Then let the game end."""
        controller = self.controller
        self.player.start(start)
        for key, times in [("Left", 5), ("Right", 9), ("Left", 9)]:
            with controller.step(f"Move the piece to the {key.lower()} wall"):
                for _ in range(times):
                    controller.press(key)
            for each in ["Up", key, key, "Up", "Up", key, "Up"]:
                controller.press(each)
            if key == "Right":
                controller.press("Down")
        with controller.step("Let the pieces pile up to the top"):
            self.waitUntilStill()
        for key in ["Left", "Up", "Right", "Down", "r"]:
            controller.press(key)
            self.tick()

    def waitUntilStill(self) -> None:
        """Tick until the picture stops changing. It is only looked at now and then, for speed."""
        before = None
        for _ in range(30):
            if self.controller.look() == before or self.ticksLeft <= 0:
                return
            before = self.controller.look()
            since = self.controller.getTime()
            for ticks in range(200):
                self.ticksLeft -= 1
                isTicking = self.tick()
                if not isTicking or (ticks > 8 and self.controller.getTime() > since + 1.5):
                    break
