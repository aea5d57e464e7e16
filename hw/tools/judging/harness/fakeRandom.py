"""Makes `random` repeatable, and lets the judge choose a Tetris piece or stack a deck."""

import random
from typing import Any

from hw.tools.judging.recording import Start

PIECE_COUNT = 7
CARD_COUNT = 52
MOST_FORCED = 3  # choices in a row, for a program that chooses again until the piece differs


class FakeRandom:
    """Controls every random.Random in this process, the module's own one included."""

    def __init__(self) -> None:
        self.reset(Start(0))

    def reset(self, start: Start) -> None:
        self.start = start
        self.decks: list[list[Any]] = []  # the result of each shuffle of 52 things
        self.forcedPiece = start.forcedPiece
        self.forcedCount = 0
        random.seed(start.seed)

    def allowForcing(self) -> None:
        """Force the next few choices again. This is called before each event."""
        self.forcedCount = 0

    def install(self) -> None:
        """Patch `random`, for the rest of this process."""
        realSeed = random.Random.seed
        realShuffle = random.Random.shuffle
        realPickBelow = vars(random.Random)["_randbelow"]  # choice, randint and randrange use it

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            realSeed(generator, self.start.seed if a is None else a, version)

        def shuffle(generator: random.Random, x: Any, *more: Any) -> None:
            realShuffle(generator, x, *more)
            if len(x) == CARD_COUNT:
                if self.start.stackedOrder and self.start.stackedShuffle == len(self.decks):
                    x[:] = [x[index] for index in self.start.stackedOrder]
                self.decks.append(list(x))

        def pickBelow(generator: random.Random, n: int) -> Any:
            if n == PIECE_COUNT:
                self.forcedCount += 1
                if self.forcedPiece is not None and self.forcedCount <= MOST_FORCED:
                    return self.forcedPiece
            return realPickBelow(generator, n)

        methods: dict[str, Any] = {"seed": seed, "shuffle": shuffle, "_randbelow": pickBelow}
        for name, method in methods.items():
            setattr(random.Random, name, method)
        sharedGenerator = vars(random)["_inst"]
        vars(random).update(seed=sharedGenerator.seed, shuffle=sharedGenerator.shuffle)
