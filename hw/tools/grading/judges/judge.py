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
from hw.tools.grading.submission.controller import Controller, Recording
from hw.tools.grading.verdicts import Crashed, Excused, Failed, Unsure

MOST_HEIGHT, MOST_WINDOWS = 800, 4
STARTING = "start|play|begin|new game|deal"
ODD_KEYS = "space Return Tab Shift_L BackSpace F1 0 7".split()
ODD_KEYS += [*string.ascii_lowercase, "R", "Escape"]


class Judge:
    """A check passes by returning; it raises Failed or Unsure otherwise."""

    def __init__(self, controller: Controller, folder: Path, save: Callable[..., None]) -> None:
        self.controller, self.folder, self.save = controller, folder, save
        self.checks: dict[str, str] = {}
        self.notes: dict[str, str] = {}
        self.evidence: dict[str, Any] = {}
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

    def note(self, name: str, verdict: str, words: str = "", **evidence: Any) -> None:
        """The first fail stands, and a pass stands against a later doubt."""
        old = self.checks.get(name)
        if old == "fail" or old in ("pass", "unsure") and verdict == "unsure":
            return
        if verdict == "fail":
            evidence.setdefault("recording", self.controller.recording[:])
            if "shows" not in evidence:
                evidence["shows"] = getFingerprints(self.controller)
            self.evidence[name] = evidence
        if verdict != old:
            self.checks[name] = verdict
            self.notes.pop(name, None)
            self.notes |= {name: words} if words else {}
            self.save(checks=self.checks, notes=self.notes, evidence=self.evidence)

    def check(self, name: str, action: Callable[[], object]) -> None:
        try:
            action()
            self.note(name, "pass")
        except Failed as failure:
            self.note(name, "fail", str(failure), **self.describeStart())
        except Unsure as doubt:
            self.note(name, "unsure", str(doubt))
        except Crashed as crash:
            self.note("survives", "fail", f"It crashes: {crash}", shows="crash")
            self.note(name, "unsure", "It crashed first.")

    def describeStart(self) -> dict[str, str]:
        return {} if self.controller.runner.isRunning else {"shows": "no window"}

    def judge(self) -> None:
        self.check("starts", self.checkStart)
        if self.checks["starts"] == "pass":
            self.check("fits", self.checkHeight)
            self.check("shuffled", self.checkShuffling)
            self.checkGame()
            self.check("survives", self.checkCorners)
            self.check("quiet", self.checkSilence)
            self.check("survives", self.pressOddKeys)

    # Getting into play

    def start(self, seed: int, *dice: Any) -> None:
        """What it prints before it is in play is its own affair."""
        self.controller.start(seed, *dice)
        self.waitForPicture()
        self.controller.play(self.opening)
        self.waitForPicture()
        self.controller.listen(True)

    def waitForPicture(self) -> None:
        self.controller.wait(0.001)
        for _ in range(10):
            if not self.controller.look():
                self.controller.wait(0.2)

    def listOpenings(self) -> Iterator[Callable[[], object]]:
        """What a person might do at the window that is on show."""
        controller, shapes = self.controller, self.controller.look()
        yield lambda: None
        for shape in [s for s in shapes if re.search(f"(?i){STARTING}", s.more)][:3]:
            x, y, _, _ = shape.box
            if shape.kind == "text" and (x, y) != (0, 0):
                yield partial(controller.click, x, y, repr(shape.more))
            elif shape.kind == "text":
                yield partial(self.pressButton, shape.more)
        for key in ["Return", "space", "s", "p", "r"]:
            yield partial(controller.press, key)
        yield partial(controller.click, 150, 150)

    def pressButton(self, label: str) -> None:
        self.controller.say(f"click {label!r}")
        self.controller.pressButton(label)

    def findOpening(self) -> Recording:
        """The first that leads into play; or else to the game's picture."""
        found: dict[int, Recording] = {}
        for closes in range(MOST_WINDOWS):
            before: Recording = [["say", "close the window"], ["close"]] * closes
            with suppress(Unsure, Failed, Crashed):
                self.opening = before
                if closes:
                    self.start(1)
                for tries, action in enumerate(self.listOpenings()):
                    if tries:
                        self.start(1)
                    self.controller.listen(False)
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
            return self.note("starts", "fail", words, shows="crash")
        if self.controller.look():  # so that a hang in play isn't held against this
            self.note("starts", "pass")
        self.opening = self.findOpening()
        self.start(1)
        if not self.controller.look():
            raise Unsure("A window comes up, but nothing is drawn on a canvas in it.")
        self.controller.savePicture(self.folder / "start.svg")

    def checkHeight(self) -> None:
        height, _ = self.controller.getHeights()
        if height > MOST_HEIGHT:
            raise Failed(f"The window is {height} pixels high.")

    def checkShuffling(self) -> None:
        first = self.getOpening(1)
        if all(self.getOpening(seed) == first for seed in (2, 3, 4)):
            words = "Four runs all began alike. Is a random.seed() left in?"
            self.note(
                "shuffled", "fail", words, recording=[["start", 5], *self.controller.recording[1:]]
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
        if self.controller.runner.output.hasCaughtOwn:
            doubts.append("It catches an error of its own, and prints it.")
        if doubts:
            raise Unsure(doubts[0])
        self.requirePlay()

    def pressOddKeys(self) -> None:
        """One of them may be for debugging, or may end the process, so last."""
        keys = ODD_KEYS[:]
        while keys:
            self.start(5)
            self.controller.listen(False)
            with suppress(Unsure):
                while keys:
                    self.controller.press(keys.pop(0))
                    self.controller.jump(0.1)
        raise Unsure("These keys alone prove nothing.")  # so a verdict stands

    def requirePlay(self) -> None:
        if not self.wasPlayed:
            raise Unsure("It couldn't be played, so this wasn't put to the test.")

    def checkSilence(self) -> None:
        if self.controller.firstPrint:
            words, recording = self.controller.firstPrint
            words = f"In play it prints: {words}"
            self.note("quiet", "fail", words, recording=recording, shows="print")
        self.requirePlay()

    def watchForPlay(self, actions: Iterator[object]) -> None:
        """Even a picture that can't be read shows that play is going on."""
        enough, pictures = 8, set()
        for _ in actions:
            if not self.wasPlayed:
                shapes = [s for s in self.controller.look() if s.kind != "text"]
                pictures.add(tuple(shapes))
                self.wasPlayed = len(pictures) >= enough
