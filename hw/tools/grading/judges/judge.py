"""What the two judges share: making a check, and keeping its evidence."""

import json
import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from hw.tools.files import replaceFiles
from hw.tools.grading.submission.stage import (
    Crashed,
    Failed,
    Hung,
    Stage,
    Unsure,
)

MOST_HEIGHT = 800


def describeSteps(steps: list[str]) -> list[str]:
    """Repeats are run together, and a long list loses its start."""
    runs = [(step, len(list(same))) for step, same in groupby(steps)]
    lines = [step + f" ({count} times)" * (count > 1) for step, count in runs]
    return (
        lines
        if len(lines) <= 14
        else [f"({len(lines) - 12} earlier steps)", *lines[-12:]]
    )


class Judge:
    """A check passes by returning; it raises Failed or Unsure otherwise."""

    def __init__(self, stage: Stage, folder: Path) -> None:
        self.stage, self.folder = stage, folder
        self.result: dict[str, Any] = {"checks": {}, "notes": {}, "steps": {}}

    def checkGame(self) -> None:
        raise NotImplementedError

    def playAtRandom(self) -> None:
        raise NotImplementedError

    def getOpening(self, seed: int) -> object:
        """What is random about the start of a game."""
        raise NotImplementedError

    def save(self) -> None:
        replaceFiles(
            {self.folder / "result.json": json.dumps(self.result).encode()}
        )

    def note(self, name: str, verdict: str, words: str = "") -> None:
        """The first fail stands, and a pass stands against a later doubt."""
        old = self.result["checks"].get(name)
        if old == "fail" or old == "pass" and verdict == "unsure":
            return
        self.result["checks"][name] = verdict
        self.result["notes"].pop(name, None)
        if words:
            self.result["notes"][name] = words
        if verdict == "fail":
            start = f"start it after random.seed({self.stage.seed})"
            self.result["steps"][name] = [
                start,
                *describeSteps(self.stage.steps),
            ]
            self.stage.savePictures(
                self.folder / f"{name}-before.svg",
                self.folder / f"{name}-after.svg",
            )
        self.save()

    def check(self, name: str, action: Callable[[], object]) -> None:
        try:
            action()
            self.note(name, "pass")
        except Failed as failure:
            self.note(name, "fail", str(failure))
        except Unsure as doubt:
            self.note(name, "unsure", str(doubt))
        except Hung:
            raise
        except Crashed as crash:
            self.note("survives", "fail", f"It crashes: {crash}")
            self.note(name, "unsure", "It crashed first.")

    def judge(self) -> None:
        try:
            self.check("starts", self.checkStart)
            if self.result["checks"]["starts"] == "pass":
                self.check("fits", self.checkHeight)
                self.check("shuffled", self.checkShuffling)
                self.checkGame()
                self.check("survives", self.playAtRandom)
                self.check("quiet", self.checkSilence)
        except Hung as hang:
            self.stage.isRunning = False
            self.note("survives", "fail", str(hang))
            if "starts" not in self.result["checks"]:
                self.note("starts", "fail", str(hang))

    def checkStart(self) -> None:
        try:
            self.stage.start(1)
        except Hung:
            raise
        except Crashed as crash:
            if re.search(
                "ModuleNotFound|ImportError|EOFError|xrange|raw_input|display",
                str(crash),
            ):
                raise Unsure(
                    f"It needs something that isn't here. {crash}"
                ) from None
            raise Failed(f"It crashes as it starts. {crash}") from None
        for _ in range(10):
            if self.stage.look():
                break
            self.stage.wait(0.2)
        else:
            raise Unsure(
                "A window comes up, but nothing is drawn on a canvas in it."
            )
        self.stage.wait(0.001)
        self.stage.savePictures(None, self.folder / "start.svg")

    def checkHeight(self) -> None:
        height, _ = self.stage.getHeights()
        if height > MOST_HEIGHT:
            raise Failed(f"The window is {height} pixels high.")

    def checkShuffling(self) -> None:
        first = self.getOpening(1)
        if all(self.getOpening(seed) == first for seed in (2, 3, 4)):
            raise Failed(
                "Four runs all began alike. Is a random.seed() left in?"
            )

    def checkSilence(self) -> None:
        if self.stage.printed:
            raise Failed(f"In play it prints: {self.stage.printed}")
