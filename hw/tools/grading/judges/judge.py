"""What the two judges share: getting into play, making a check, and keeping
the evidence for a fail.
"""

import re
import string
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from hw.tools.grading.judges.replay import getFingerprints
from hw.tools.grading.messages import CheckResult, Evidence, Judgment, Symptom
from hw.tools.grading.recording import CloseWindow, Describe, Recording, Start
from hw.tools.grading.submission.controller import Controller
from hw.tools.grading.verdicts import Crashed, Excused, Failed, Unsure, Verdict

MOST_HEIGHT, MOST_WINDOWS = 800, 4
STARTING = "start|play|begin|new game|deal"
ODD_KEYS = "space Return Tab Shift_L BackSpace F1 0 7".split()
ODD_KEYS += [*string.ascii_lowercase, "R", "Escape"]


class Judge:
    """A check passes by returning; it raises Failed or Unsure otherwise."""

    def __init__(
        self, controller: Controller, folder: Path, judgment: Judgment, save: Callable[[], None]
    ) -> None:
        self.controller, self.folder, self.save = controller, folder, save
        self.checks = judgment.checks
        self.opening: Recording = []  # gets past a title, or another exercise
        self.wasPlayed = False

    # What each game's judge adds

    def measureOpening(self) -> int:
        """0 if the picture isn't of the game, 2 if it is in play, or else 1."""
        raise NotImplementedError

    def getOpening(self, seed: int) -> object:
        """What is random about the start of a game."""
        raise NotImplementedError

    def checkGame(self) -> None:
        raise NotImplementedError

    def listCorners(self) -> list[Callable[[], object]]:
        """Ways to play that are only to see whether it crashes."""
        raise NotImplementedError

    # Verdicts

    def hasPassed(self, name: str) -> bool:
        return name in self.checks and self.checks[name].verdict == "pass"

    def getNote(self, name: str) -> str:
        return self.checks[name].note if name in self.checks else ""

    def note(
        self,
        name: str,
        verdict: str,
        words: str = "",
        symptom: Symptom = Symptom.PICTURE,
        recording: Recording | None = None,
    ) -> None:
        """The first fail stands, and a pass stands against a later doubt."""
        old = self.checks[name].verdict if name in self.checks else None
        if old in ("fail", verdict) or old == "pass" and verdict == "unsure":
            return
        evidence = None
        if verdict == "fail":
            fingerprint = getFingerprints(self.controller) if symptom is Symptom.PICTURE else ""
            evidence = Evidence(recording or self.controller.recording[:], symptom, fingerprint)
        self.checks[name] = CheckResult(Verdict(verdict), words, evidence)
        self.save()

    def check(self, name: str, action: Callable[[], object]) -> None:
        try:
            action()
            self.note(name, "pass")
        except Failed as failure:
            self.note(name, "fail", str(failure), self.describeStart())
        except Unsure as doubt:
            self.note(name, "unsure", str(doubt))
        except Crashed as crash:
            self.note("survives", "fail", f"It crashes: {crash}", Symptom.CRASH)
            self.note(name, "unsure", "It crashed first.")

    def describeStart(self) -> Symptom:
        return Symptom.PICTURE if self.controller.runner.isRunning else Symptom.NO_WINDOW

    def judge(self) -> None:
        self.check("starts", self.checkStart)
        if self.hasPassed("starts"):
            self.check("fits", self.checkHeight)
            self.check("shuffled", self.checkShuffling)
            self.checkGame()
            self.check("survives", self.checkCorners)
            self.check("quiet", self.checkSilence)
            self.check("survives", self.pressOddKeys)

    # Getting into play

    def start(self, seed: int, *dice: Any) -> None:
        """What it prints before it is in play is its own affair."""
        self.controller.perform(Start(seed, *dice))
        self.waitForPicture()
        self.controller.replay(self.opening)
        self.waitForPicture()
        self.controller.watchPrinting(True)

    def waitForPicture(self) -> None:
        self.controller.wait(0.001)
        for _ in range(10):
            if not self.controller.look():
                self.controller.wait(0.2)

    def listOpenings(self) -> Iterator[Callable[[], object]]:
        """What a person might do at the window that is on show."""
        controller, shapes = self.controller, self.controller.look()
        yield lambda: None
        for shape in [s for s in shapes if re.search(f"(?i){STARTING}", s.detail)][:3]:
            x, y, _, _ = shape.box
            if shape.kind == "text" and (x, y) != (0, 0):
                yield partial(controller.click, (x, y), repr(shape.detail))
            elif shape.kind == "text":
                yield partial(controller.pressButton, shape.detail)
        for key in ["Return", "space", "s", "p", "r"]:
            yield partial(controller.press, key)
        yield partial(controller.click, (150, 150))

    def findOpening(self) -> Recording:
        """The first that leads into play; or else to the game's picture."""
        found: dict[int, Recording] = {}
        for closes in range(MOST_WINDOWS):
            before: Recording = [Describe("close the window"), CloseWindow()] * closes
            with suppress(Unsure, Failed, Crashed):
                self.opening = before
                if closes:
                    self.start(1)
                for tries, action in enumerate(self.listOpenings()):
                    if tries:
                        self.start(1)
                    self.controller.watchPrinting(False)
                    count = len(self.controller.recording)
                    with suppress(Unsure):
                        action()
                        recording = before + self.controller.recording[count:]
                        self.waitForPicture()
                        found.setdefault(self.measureOpening(), recording)
                    if 2 in found:
                        return found[2]
            if 1 in found or closes and not self.controller.runner.isRunning:
                break
        return found.get(1, [])

    # The checks of both games

    def checkStart(self) -> None:
        try:
            self.start(1)
        except Crashed as crash:
            words = f"It crashes as it starts. {crash}"
            return self.note("starts", "fail", words, Symptom.CRASH)
        if self.controller.look():  # so that a hang in play isn't held against this
            self.note("starts", "pass")
        self.opening = self.findOpening()
        self.start(1)
        if not self.controller.look():
            raise Unsure("A window comes up, but nothing is drawn on a canvas in it.")
        self.controller.savePicture(self.folder / "start.svg")

    def checkHeight(self) -> None:
        height, _ = self.controller.measureHeights()
        if height > MOST_HEIGHT:
            raise Failed(f"The window is {height} pixels high.")

    def checkShuffling(self) -> None:
        first = self.getOpening(1)
        if all(self.getOpening(seed) == first for seed in (2, 3, 4)):
            words = "Four runs all began alike. Is a random.seed() left in?"
            self.note(
                "shuffled", "fail", words, recording=[Start(5), *self.controller.recording[1:]]
            )

    def checkCorners(self) -> None:
        doubts = []
        for corner in self.listCorners():
            try:
                corner()
            except Excused as doubt:
                doubts.append(str(doubt))
            except (Unsure, Failed):
                pass  # the other checks speak of that
        if self.controller.runner.output.hasCaughtOwnError:
            doubts.append("It catches an error of its own, and prints it.")
        if doubts:
            raise Unsure(doubts[0])
        self.requirePlay()

    def pressOddKeys(self) -> None:
        """One of them may be for debugging, or may end the process, so last."""
        keys = ODD_KEYS[:]
        while keys:
            self.start(5)
            self.controller.watchPrinting(False)
            with suppress(Unsure):
                while keys:
                    self.controller.press(keys.pop(0))
                    self.controller.stall(0.1)
        raise Unsure("These keys alone prove nothing.")  # so a verdict stands

    def requirePlay(self) -> None:
        if not self.wasPlayed:
            raise Unsure("It couldn't be played, so this wasn't put to the test.")

    def checkSilence(self) -> None:
        if self.controller.firstPrinting:
            words, recording = self.controller.firstPrinting
            words = f"In play it prints: {words}"
            self.note("quiet", "fail", words, Symptom.PRINT, recording)
        self.requirePlay()

    def watchForPlay(self, actions: Iterator[object]) -> None:
        """Even a picture that can't be read shows that play is going on."""
        enough, pictures = 8, set()
        for _ in actions:
            if not self.wasPlayed:
                shapes = [s for s in self.controller.look() if s.kind != "text"]
                pictures.add(tuple(shapes))
                self.wasPlayed = len(pictures) >= enough
