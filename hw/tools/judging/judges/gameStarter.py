"""Starts a program and gets it into play, past any title screen or other exercise's window."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from hw.tools.judging.harness.canvasReader import OUTSIDE_CANVAS
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.shapes import Shape, getMiddle
from hw.tools.judging.recording import CloseWindow, Describe, Recording, Start
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

MOST_WINDOWS = 4
MOST_LABELS = 3
STARTING_WORDS = "start|play|begin|new game|deal"
STARTING_KEYS = ["Return", "space", "s", "p", "r", "n"]
ANYWHERE = (150, 150)
Try = Callable[[], object]  # something that a person might try


def listStartingKeys(texts: list[str]) -> list[str]:
    """List the keys that may end a title screen: the usual ones, and any that it names."""
    named = re.findall(r"(?i)\b(?:press|hit|type)\W+(?:the\W+)?([a-z0-9])\b", " ".join(texts))
    keys = [case for key in named[:MOST_LABELS] for case in (key.lower(), key)]
    return list(dict.fromkeys(STARTING_KEYS + keys))


class ScreenKind(Enum):
    """What the window shows."""

    SOMETHING_ELSE = auto()
    GAME = auto()  # but it may be waiting to be started
    PLAY = auto()


class GameStarter(ABC):
    """Call findOpening() once, and then start() for each game."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.closings: Recording = []  # they get past the windows of other exercises
        self.opening: Recording = []  # and this gets past a title screen

    @abstractmethod
    def recognizeScreen(self) -> ScreenKind:
        """Work out what the window shows. This may let some time pass."""

    def startAtTitle(self, start: Start) -> None:
        self.controller.perform(start)
        self.waitForPicture()
        self.controller.replay(self.closings)
        self.waitForPicture()

    def start(self, start: Start) -> None:
        """Start a game. What the program prints before it is in play isn't held against it."""
        self.startAtTitle(start)
        if self.opening:
            self.controller.replay(self.opening)
            self.waitForPicture()
        self.controller.watchPrinting(True)

    def lookWithoutTexts(self) -> list[Shape]:
        return [shape for shape in self.controller.look() if shape.kind != "text"]

    def waitForPicture(self) -> None:
        """Wait up to two seconds for something to be drawn."""
        self.controller.wait(0.001)
        for _ in range(10):
            if not self.controller.look():
                self.controller.wait(0.2)

    def listClicksOn(self, words: str) -> list[Try]:
        """List a click on each of the first few texts and buttons that match a pattern."""
        clicks: list[Try] = []
        for shape in self.controller.look():
            if shape.kind == "text" and re.search(words, shape.detail, re.IGNORECASE):
                if shape.box == OUTSIDE_CANVAS:
                    clicks.append(partial(self.controller.pressButton, shape.detail))
                else:
                    point = getMiddle(shape.box)
                    clicks.append(partial(self.controller.click, point, f'"{shape.detail}"'))
        return clicks[:MOST_LABELS]

    def listWaysToBegin(self) -> list[Try]:
        """List what a person might try at a title screen."""
        texts = [shape.detail for shape in self.controller.look() if shape.kind == "text"]
        presses = [partial(self.controller.press, key) for key in listStartingKeys(texts)]
        clickAnywhere = partial(self.controller.click, ANYWHERE, "in the window")
        return [*self.listClicksOn(STARTING_WORDS), *presses, clickAnywhere]

    def findOpening(self) -> None:
        """Find the first way that leads into play, or else one that leads to the game's picture.

        The program must just have been started.
        """
        fallback: tuple[Recording, Recording] | None = None
        for windowCount in range(MOST_WINDOWS):
            self.closings = [Describe("Close the window"), CloseWindow()] * windowCount
            with suppress(Unsure, Failed, Crashed):
                if windowCount:
                    self.startAtTitle(Start(seed=1))
                for number, way in enumerate([lambda: None, *self.listWaysToBegin()]):
                    if number:
                        self.startAtTitle(Start(seed=1))
                    screen, opening = self.tryOpening(way)
                    if screen is ScreenKind.PLAY:
                        self.opening = opening
                        return
                    if screen is ScreenKind.GAME and fallback is None:
                        fallback = self.closings, opening
            hasNoMoreWindows = windowCount and not self.controller.runner.isRunning
            if fallback or hasNoMoreWindows:
                break
        self.closings, self.opening = fallback or ([], [])

    def tryOpening(self, way: Try) -> tuple[ScreenKind, Recording]:
        """Try one way to begin. Return where it leads, and its recording."""
        self.controller.watchPrinting(False)
        length = len(self.controller.recording)
        try:
            way()
            opening = self.controller.recording[length:]
            self.waitForPicture()
            return self.recognizeScreen(), opening
        except (Unsure, Crashed):  # the checks of crashes try a title screen again
            return ScreenKind.SOMETHING_ELSE, []
