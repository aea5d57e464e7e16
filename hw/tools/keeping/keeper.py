"""Goes round a game's handlers, to add the Records and Settings screens, and
to note what is worth keeping after each event.
"""

import time
from collections.abc import Callable
from functools import partial
from tkinter import Canvas
from typing import Any

from hw.common.buttons import Button, Choice, pressButton
from hw.common.help import listHelp
from hw.common.images import findCardFolder, loadImage
from hw.common.keys import Binding, getKey, isModifier, lookUpKey
from hw.common.overlays import isCovered, switchOverlays
from hw.common.window import changeSpeed
from hw.common.windowView import drawButtons
from hw.tools.keeping import screens
from hw.tools.keeping.records import RECORDS, SETTINGS, clearRecords, getSpeed, setSpeed
from hw.tools.keeping.store import File

Handler = Callable[..., object]
KEYS = {"records": ("m", "my records"), "settings": ("g", "settings")}
SECONDS_BETWEEN_TRIES = 3


class BackToMenu(SystemExit):
    """Closes the window."""


class Keeper:
    """By itself it keeps only the speed, the deck's colors and the size."""

    offers: tuple[str, ...] = ()  # which of KEYS have a button

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.records = File(RECORDS, self.problems)
        self.settings = File(SETTINGS, self.problems)
        self.data: Any = None
        self.screen = ""  # "records", "clear", "settings", or none
        self.speed = ""  # as this window last had it
        self.title = ""
        self.size: list[int] | None = None  # until it has been saved
        self.files = [self.records, self.settings]
        self.nextTry = 0.0  # to write what couldn't be written
        self.hasMenu = False  # to go back to

    # What each game's keeper adds

    def start(self) -> None:
        """The game's init has just run."""

    def watch(self) -> None:
        """The game has just handled an event."""

    def tick(self) -> None:
        """There is a moment for work between frames."""

    def finish(self) -> None:
        """The window is about to close, or to start again."""

    def getButtons(self) -> list[Button]:
        choices: list[Choice] = [(a, a.title(), "normal") for a in self.offers]
        choices += [("menu", "Menu", "normal")] * self.hasMenu
        return screens.layOutFromRight(self.data, choices)

    def getKeys(self) -> list[Binding]:
        return [(KEYS[a][0], a, KEYS[a][1]) for a in self.offers]

    def doAction(self, action: str) -> None:
        if action in self.offers:
            self.records.refresh()
            switchOverlays(self.data, action)
            self.screen = "" if self.screen == action else action
        elif action == "menu":
            raise BackToMenu
        elif action == "clear":
            self.screen = "clear"
        elif action == "reallyClear":
            self.records.change(clearRecords)
            self.screen = "records"
        elif action == "close":
            self.screen = "records" if self.screen == "clear" else ""
        elif action in ("winnableOnly", "playSafeCards", "fourColors"):
            self.keepSetting(action, not self.settings.contents[action])
            self.colorCards()
        elif action == "speed":
            changeSpeed(self.data)

    # The framework's side

    def setUp(self, data: Any) -> None:
        self.data, self.screen = data, ""
        self.title = data.windowTitle
        self.speed = getSpeed(self.title, self.settings.contents)
        if hasattr(data, "speed"):
            data.speed = self.speed
        if self.settings.contents["fourColors"]:
            self.colorCards()
        data.extraKeys = listHelp(self.getKeys())
        data.windowSize = self.settings.contents["sizes"].get(self.title)
        self.start()

    def around(self, name: str, handler: Handler, *arguments: Any) -> None:
        if name == "drawFn":
            handler(*arguments)
            self.draw(*arguments)
        elif name == "resized":
            self.size = list(arguments)
        elif name in ("initFn", "quitFn"):
            if self.data is not None:
                self.keepSize()
                self.finish()
                self.catchUp()
            handler()
        else:
            if self.screen:  # the game's clock doesn't see this time go by
                self.data.realNow = time.monotonic()
            if not self.takes(name, *arguments):
                handler(*arguments)
            if name == "stepFn":
                self.tick()
                self.keepSize()
                if time.monotonic() > self.nextTry:
                    self.catchUp()
            self.watch()
            if getattr(self.data, "speed", self.speed) != self.speed:
                self.speed = self.data.speed
                self.settings.change(partial(setSpeed, self.title, self.speed))

    def takes(self, name: str, event: Any = None) -> bool:
        """Handle the event, if it is not for the game."""
        action: str | None = None
        if name == "mouseFn":
            del self.problems[:1]
            action = pressButton(event, self.data, self.getAllButtons())
            if action is None and self.screen and not screens.isOnPanel(self.getScreen(), event):
                action = "close"
        elif name == "keyFn" and not isModifier(key := getKey(event)):
            del self.problems[:1]
            if not isCovered(self.data):
                keys = self.getKeys() + screens.getKeys(self.screen)
                action = lookUpKey(key, keys) or None
        wasOpen = self.screen != ""
        if action is not None:
            self.doAction(action)
        passes = ("mouseMoveFn", "mouseReleaseFn", "keyReleaseFn", "focusLostFn")
        return action is not None or (wasOpen and name not in passes)

    def getScreen(self) -> screens.Screen:
        return screens.Screen(self.screen, self.data, self.records.contents, self.settings.contents)

    def getAllButtons(self) -> list[Button]:
        return self.getButtons() + screens.getButtons(self.getScreen())

    def draw(self, canvas: Canvas) -> None:
        if self.problems:
            screens.drawProblem(canvas, self.data, self.problems[0])
        if self.screen:
            screens.drawScreen(canvas, self.getScreen())
        drawButtons(canvas, self.data, self.getAllButtons())

    # Settings

    def keepSetting(self, name: str, value: object) -> None:
        self.settings.change(lambda settings: settings.update({name: value}))

    def catchUp(self) -> None:
        self.nextTry = time.monotonic() + SECONDS_BETWEEN_TRIES
        for file in self.files:
            if file.waiting:
                file.refresh()

    def keepSize(self) -> None:
        if self.size is not None:
            size, self.size = {self.title: self.size}, None
            self.settings.change(lambda settings: settings["sizes"].update(size))

    def colorCards(self) -> None:
        if hasattr(self.data, "dealNumber"):  # the games with large cards
            folder = findCardFolder(preferLarge=True)
            if self.settings.contents["fourColors"]:
                folder /= "four-color"
            self.data.cardImages[:2] = [
                [loadImage(folder, f"{suit}{rank}.gif") for rank in range(1, 14)] for suit in "cd"
            ]
