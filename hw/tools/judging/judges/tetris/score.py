"""Finds the score, which is the number that changes when rows go, and checks what it gains."""

import re
from collections import Counter

from hw.tools.judging import checks
from hw.tools.judging.checks import Seen
from hw.tools.judging.harness.shapes import Shape
from hw.tools.judging.judges.tetris.watcher import TetrisWatcher
from hw.tools.judging.verdicts import Unsure

NUMBER = r"(?:(?<![\w.])-)?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
CLOCK = r"\d+:\d\d[\d:.]*"
OTHER_COUNTS = "line|row|level|time|sec|piece|block|speed|high|best"
ROWS_IN_FIRST_LEVEL = 10  # after these, a bonus may multiply the score
# Tells a number from the others in a picture: the words before it, and how many have had those.
Heading = tuple[str, int]


def readNumbers(shapes: list[Shape]) -> dict[Heading, float]:
    numbers = {}
    counts: Counter[str] = Counter()
    for text in [re.sub(CLOCK, "", shape.detail) for shape in shapes if shape.kind == "text"]:
        parts = re.split(f"({NUMBER})", text.lower())
        for before, digits, after in zip(parts[::2], parts[1::2], parts[2::2]):
            words = re.sub(r"s\b|[\W_]", "", before) or re.sub(r"s\b|[\W_]", "", after)
            numbers[words, counts[words]] = float(digits.replace(",", ""))
            counts[words] += 1
    return numbers


class ScoreWatcher:
    """Follows the numbers in a program's window, through the clears of each game."""

    def __init__(self, watcher: TetrisWatcher) -> None:
        self.watcher = watcher
        self.controller = watcher.controller

    def begin(self) -> None:
        self.atStart = readNumbers(self.controller.look())
        self.sizes: list[int] = []  # of this game's clears
        self.headings: set[Heading] | None = None  # of the numbers that have been right each time

    def findGains(self, before: list[Shape]) -> dict[Heading, float]:
        old = readNumbers(before)
        new = readNumbers(self.controller.look())
        gains = {heading: number - old.get(heading, 0) for heading, number in new.items()}
        return {heading: gain for heading, gain in gains.items() if gain}

    def checkClear(self, size: int, before: list[Shape], mayWait: bool = True) -> None:
        """Check the score after a clear. `before` is the picture before the piece landed."""
        watcher = self.watcher
        self.sizes.append(size)
        if sum(self.sizes[:-1]) >= ROWS_IN_FIRST_LEVEL:
            return
        if mayWait and size**2 not in self.findGains(before).values():  # it may show a tick later
            watcher.waitForChange()
            if not watcher.findNewPiece(watcher.settled):
                raise Unsure("The falling piece could not be made out.")
        gains = self.findGains(before)
        right = {heading for heading, gain in gains.items() if gain == size**2}
        hadOne = bool(self.headings)
        self.headings = right if self.headings is None else right & self.headings
        wrong = [gain for (words, _), gain in gains.items() if not re.search(OTHER_COUNTS, words)]
        if self.headings:
            self.noteRight()
        elif wrong or (hadOne and len(set(self.sizes[:-1]) - {1}) > 0):
            what = f"Clearing {size} of the rows at once scored {next(iter(wrong), 0):g},"
            what += f" and not {size**2}."
            watcher.noteBroken(checks.scores, what)

    def checkLanding(self, before: list[Shape]) -> None:
        """Check that a piece that clears nothing takes no points away."""
        if self.headings and max(self.sizes) > 1:
            gains = self.findGains(before)
            self.headings = {heading for heading in self.headings if gains.get(heading, 0) >= 0}
            if not self.headings:
                what = "A piece landed with no full row, and the score went down."
                self.watcher.noteBroken(checks.scores, what)

    def noteRight(self) -> None:
        if max(self.sizes) > 1:
            self.watcher.seen.add(Seen.SCORE_OF_SEVERAL)
            if self.headings and all(map(self.atStart.get, self.headings)):
                self.watcher.noteFail(checks.scores, "The score doesn't start at 0.")
        if len(self.sizes) > 1:
            self.watcher.seen.add(Seen.LATER_SCORE)

    def checkTotal(self) -> None:
        """Look for the score once the game is over, if no number has shown it until then."""
        if self.headings or max(self.sizes, default=0) < 2:
            return
        total = sum(size**2 for size in self.sizes)
        messages = [Shape("text", (0, 0, 0, 0), "", m) for m in self.controller.patches.messages]
        if total in readNumbers(self.controller.look() + messages).values():
            self.noteRight()
            return
        sizes = ", ".join(map(str, self.sizes))
        what = f"Clears of {sizes} should score {total}, but no number in the window shows that."
        if total in readNumbers(self.controller.lookAtHidden()).values():
            what = "The score is drawn, but can't be seen: it is painted over, or on its own color."
        self.watcher.noteFail(checks.scores, what)

    def isReset(self) -> bool:
        """Whether the score is 0 again. One that is unknown counts as such."""
        numbers = readNumbers(self.controller.look())
        isKnown = self.headings and max(self.sizes) > 1
        return not isKnown or any(not numbers.get(heading) for heading in self.headings or [])
