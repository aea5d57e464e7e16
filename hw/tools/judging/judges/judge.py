"""The checks that both games have: starts, fits, shuffled, survives and quiet."""

import string
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hw.tools.judging.judges.gamePlayer import ANYWHERE, GamePlayer
from hw.tools.judging.messages import Symptom
from hw.tools.judging.recording import Describe, Start
from hw.tools.judging.verdicts import Crashed, Excused, Failed, Unsure

MOST_HEIGHT = 800
ARROWS = ["Left", "Right", "Up", "Down"]
ODD_KEYS = [*"space Return Tab Shift_L BackSpace F1 0 7".split(), *string.ascii_lowercase]
ODD_KEYS += ["R", "Escape"]


class Judge(ABC):
    """Makes every check of one program. Each game's judge adds the checks of its own rules."""

    def __init__(self, player: GamePlayer, folder: Path) -> None:
        """The picture of the start is saved in `folder`."""
        self.gamePlayer = player
        self.controller = player.controller
        self.scorecard = player.scorecard
        self.folder = folder

    @abstractmethod
    def checkRules(self) -> None:
        """Make the checks that only this game has."""

    @abstractmethod
    def beginsAlike(self, seeds: list[int]) -> bool:
        """Whether the games with these seeds all begin in the same way."""

    @abstractmethod
    def listCrashHunts(self) -> list[Callable[[], object]]:
        """List ways to play that are only there to see whether the program crashes."""

    def judge(self) -> None:
        run = self.scorecard.run
        run("starts", self.checkStart)
        if self.scorecard.hasPassed("starts"):
            run("fits", self.checkHeight)
            self.checkRules()
            run("shuffled", self.checkShuffling)
            run("survives", self.huntForCrashes)
            run("quiet", self.checkSilence)
            self.pressOddKeys()  # last, since one may be for debugging, or may end the process

    def checkStart(self) -> None:
        player = self.gamePlayer
        try:
            player.start(Start(seed=1))
        except Crashed as crash:
            self.scorecard.noteFail("starts", f"It crashes as it starts. {crash}", Symptom.CRASH)
            return
        if self.controller.look():  # noted now, so that a hang in play isn't held against this
            self.scorecard.notePass("starts")
        player.findOpening()
        player.start(Start(seed=1))
        if not self.controller.look():
            raise Unsure("A window comes up, but nothing is drawn on a canvas in it.")
        self.controller.savePicture(self.folder / "start.svg")

    def checkHeight(self) -> None:
        height = self.controller.measureHeights().window
        if height > MOST_HEIGHT:
            raise Failed(f"The window is {height} pixels high.")

    def checkShuffling(self) -> None:
        if self.beginsAlike([1, 2, 3, 4]):
            # As evidence, a fifth seed must give the same picture again.
            actions = [each for each in self.controller.recording[1:] if type(each) is not Describe]
            recording = [Start(seed=5), Describe("Close it, and start it again"), *actions]
            what = "Four runs all began alike. Is a random.seed() left in?"
            self.scorecard.noteFail("shuffled", what, recording=recording)

    def requirePlay(self) -> None:
        if not self.gamePlayer.hasPlayed:
            raise Unsure("It couldn't be played, so this wasn't put to the test.")

    def huntForCrashes(self) -> None:
        doubts = []
        for hunt in [*self.listCrashHunts(), self.tryTitleScreen]:
            try:
                hunt()
            except Excused as doubt:
                doubts.append(str(doubt))
            except (Unsure, Failed):
                pass  # the other checks report that
        if self.controller.runner.output.hasCaughtOwnError:
            doubts.append("It catches an error of its own, and prints it.")
        if doubts:
            raise Unsure(doubts[0])
        self.requirePlay()

    def tryTitleScreen(self) -> None:
        """Try the game's own controls before the game has begun, if it has a title screen."""
        if not self.gamePlayer.opening:
            return
        for key in [*ARROWS, "space", "Return", "p", "r"]:
            self.gamePlayer.startAtTitle(Start(seed=1))
            self.controller.press(key, " before the game has begun")
            self.controller.stall(1)
        self.gamePlayer.startAtTitle(Start(seed=1))
        self.controller.click(ANYWHERE, "in the window before the game has begun")
        self.controller.stall(1)

    def checkSilence(self) -> None:
        if printing := self.controller.firstPrinting:
            what = f"In play it prints: {printing.words}"
            self.scorecard.noteFail("quiet", what, Symptom.PRINT, printing.recording)
        self.requirePlay()

    def pressOddKeys(self) -> None:
        """Press keys that the game may not expect. One that closes the window starts it again."""
        keys = ODD_KEYS[:]
        try:
            while keys:
                self.gamePlayer.start(Start(seed=5))
                self.controller.watchPrinting(False)
                with suppress(Unsure):
                    while keys:
                        self.controller.press(keys.pop(0))
                        self.controller.stall(0.1)
        except Crashed as crash:
            self.scorecard.noteCrash(crash)
        except (Unsure, Failed):
            pass  # it didn't start this time, which these keys can't have caused
