"""The Keeper, which adds the Records and Settings screens to a game, and saves what it announces.

startFrom() calls a keeper's setUp after the game's init, and its `around` in place of each of the
game's handlers. Each game has its own subclass.
"""

import time
from collections.abc import Callable
from functools import partial
from tkinter import Canvas, Event
from typing import Any

from hw.common.buttons import Button, Choice, pressButton
from hw.common.help import listHelp
from hw.common.images import findCardFolder, loadImage
from hw.common.keys import Binding, getKey, isIgnored, lookUpKey
from hw.common.news import News, takeNews
from hw.common.overlays import isCovered, switchOverlays
from hw.common.windowView import drawButtons
from hw.saving import screens
from hw.saving.records import RECORDS, SETTINGS, clearRecords, getSpeed, setSpeed
from hw.saving.store import Contents, File

Handler = Callable[..., object]
SCREEN_KEYS: dict[str, Binding] = {
    "records": ("m", "records", "my records"),
    "settings": ("g", "settings", "settings"),
}
SECONDS_BETWEEN_TRIES = 3  # at writing a file that couldn't be written


class BackToMenu(SystemExit):
    """Raised to close the game's window, so that the menu can open again."""


class Keeper:
    """Keeps a window's size. A subclass declares what else its game has."""

    storedName = ""  # the game's key in settings.json, which must never change
    offeredScreens: tuple[str, ...] = ()  # from SCREEN_KEYS
    hasSpeed = False  # whether the game has data.speed
    hasLargeCards = False  # which can be shown in four colors

    def __init__(self, hasMenu: bool = False, isDealChosen: bool = False) -> None:
        self.hasMenu = hasMenu  # to go back to
        self.isDealChosen = isDealChosen  # on the command line
        self.problems: list[str] = []  # with files; the first is shown until a key or click
        self.records = File(RECORDS, self.problems)
        self.settings = File(SETTINGS, self.problems)
        self.files = [self.records, self.settings]
        self.data: Any = None
        self.screen = ""  # the name of the one that is open; see screens.Screen
        self.speed = ""  # as it was last saved
        self.unsavedSize: list[int] | None = None
        self.nextTry = 0.0

    # What a subclass can add

    def start(self) -> None:
        """Called after the game's init."""

    def hear(self, news: News) -> None:
        """Called for each thing that the game announces."""

    def afterEvent(self) -> None:
        """Called after each event and each tick, once the news has been heard."""

    def finish(self) -> None:
        """Called before the window closes, or starts again."""

    def listGames(self) -> list[Contents]:
        """List the games that Continue offers, starting with the latest."""
        return []

    def getButtons(self) -> list[Button]:
        choices: list[Choice] = [(name, name.title(), "normal") for name in self.offeredScreens]
        if self.hasMenu:
            choices.append(("menu", "Menu", "normal"))
        return screens.layOutFromRight(self.data, choices)

    def getKeys(self) -> list[Binding]:
        return [SCREEN_KEYS[name] for name in self.offeredScreens]

    def doAction(self, action: str) -> None:
        """Do what one of the keeper's own buttons or keys stands for."""
        if action in self.offeredScreens:
            self.records.refresh()
            switchOverlays(self.data, action)
            self.showScreen("" if self.screen == action else action)
        elif action == "menu":
            raise BackToMenu
        elif action == "clear":
            self.showScreen("clear")
        elif action == "reallyClear":
            self.records.change(clearRecords)
            self.showScreen("records")
        elif action == "close":
            self.showScreen("records" if self.screen == "clear" else "")
        elif action in screens.SWITCHES:
            self.keepSetting(action, not self.settings.contents[action])
            self.colorCards()

    def showScreen(self, name: str) -> None:
        self.screen = name
        self.data.isSuspended = name != ""

    # What the framework calls

    def setUp(self, data: Any) -> None:
        self.data = data
        self.showScreen("")
        if self.hasSpeed:
            self.speed = data.speed = getSpeed(self.storedName, self.settings.contents)
        if self.settings.contents["fourColors"]:
            self.colorCards()
        data.extraKeys = listHelp(self.getKeys())
        data.windowSize = self.settings.contents["sizes"].get(self.storedName)
        self.start()
        takeNews(data)  # start listening

    def around(self, keyword: str, handler: Handler, *arguments: Any) -> None:
        if keyword == "drawFn":
            handler(*arguments)
            self.draw(*arguments)
        elif keyword == "resized":
            self.unsavedSize = list(arguments)
        elif keyword in ("initFn", "quitFn"):
            if self.data is not None:
                self.keepSize()
                self.finish()
                self.retryWriting()
            handler()
        else:
            if not self.takeInput(keyword, *arguments):
                handler(*arguments)
            if keyword == "stepFn":
                self.keepSize()
                if time.monotonic() > self.nextTry:
                    self.retryWriting()
            self.listen()
            self.afterEvent()
            self.keepSpeed()

    def listen(self) -> None:
        for news in takeNews(self.data):
            self.hear(news)

    def takeInput(self, keyword: str, *arguments: Any) -> bool:
        """Handle a click or key that is for the keeper. Return whether the game must not see it."""
        action = None
        if keyword == "mouseFn":
            action = self.findClickAction(*arguments)
        elif keyword == "keyFn":
            action = self.findKeyAction(*arguments)
        if action is not None:
            self.doAction(action)
            return True
        return self.screen != "" and keyword in ("mouseFn", "rightMouseFn", "mouseDragFn", "keyFn")

    def findClickAction(self, event: Event) -> str | None:
        del self.problems[:1]
        action = pressButton(event, self.data, self.getAllButtons())
        if action is None and self.screen and not screens.isOnPanel(self.getScreen(), event):
            return "close"
        return action

    def findKeyAction(self, event: Event) -> str | None:
        key = getKey(event)
        if isIgnored(event):
            return None
        del self.problems[:1]
        if isCovered(self.data) and not self.screen:  # the key is for help, or the deal picker
            return None
        return lookUpKey(key, self.getKeys() + screens.getKeys(self.getScreen())) or None

    def getScreen(self) -> screens.Screen:
        records = self.records.contents
        settings = self.settings.contents
        games = self.listGames()
        return screens.Screen(self.screen, self.data, records, settings, self.storedName, games)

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

    def keepSpeed(self) -> None:
        if self.hasSpeed and self.data.speed != self.speed:
            self.speed = self.data.speed
            self.settings.change(partial(setSpeed, self.storedName, self.speed))

    def keepSize(self) -> None:
        if self.unsavedSize is not None:
            sizes = {self.storedName: self.unsavedSize}
            self.unsavedSize = None
            self.settings.change(lambda settings: settings["sizes"].update(sizes))

    def retryWriting(self) -> None:
        """Try again to write any changes that couldn't be written."""
        self.nextTry = time.monotonic() + SECONDS_BETWEEN_TRIES
        for file in self.files:
            if file.waiting:
                file.refresh()

    def colorCards(self) -> None:
        """Load the clubs and diamonds in the colors that the settings ask for."""
        if not self.hasLargeCards:
            return
        folder = findCardFolder(preferLarge=True)
        if self.settings.contents["fourColors"]:
            folder /= "four-color"
        for index, suit in enumerate("cd"):
            names = [f"{suit}{rank}.gif" for rank in range(1, 14)]
            self.data.cardImages[index] = [loadImage(folder, name) for name in names]


class MenuKeeper(Keeper):
    storedName = "Five games"


class ParityKeeper(Keeper):
    storedName = "The parity trick"


class WarKeeper(Keeper):
    storedName = "War"
    hasSpeed = True
    hasLargeCards = True
