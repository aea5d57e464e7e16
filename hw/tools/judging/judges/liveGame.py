"""Brings a student's game to a position out of sight, and then shows it for a person to play."""

import math
import os
import sys
import threading
import tkinter
from functools import partial
from time import monotonic  # the real one: the program's is replaced later

from hw.files import replaceFiles
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.harness.realWindow import SHOWN_FILE
from hw.tools.judging.judges.process import serve
from hw.tools.judging.judges.tetris.scenes import setUpScene
from hw.tools.judging.recording import Recording, Start, StopForcing
from hw.tools.judging.verdicts import Crashed, Failed, Unsure

FRAME_SECONDS = 0.01
Destination = Recording | str  # the actions that lead to it, or the name of a scene


class LiveGame:
    """Its time stands still until the first key or click."""

    def __init__(self, name: str, position: Destination, controller: Controller) -> None:
        self.name = name
        self.position = position
        self.controller = controller
        self.runner = controller.runner
        self.isHeld = True
        self.problem = ""

    def say(self, words: str) -> None:
        print(f"{self.name} {words}", file=sys.__stdout__, flush=True)

    def reachPosition(self) -> None:
        try:
            if isinstance(self.position, str):
                setUpScene(self.controller, self.position)
            else:
                self.controller.replay(self.position)
            self.controller.perform(StopForcing())
        except (Unsure, Crashed, Failed) as problem:
            self.problem = f"opens at its start, and not at that position. {problem}"
            self.say(self.problem)
            self.controller.perform(Start(seed=1))
            self.isHeld = False

    def showWindow(self) -> None:
        def notePointer(event: "tkinter.Event[tkinter.Misc]") -> None:
            self.runner.patches.pointer = event.x, event.y

        sys.stdout = sys.__stdout__
        root = self.runner.patches.roots[-1]
        root.title(f"{self.name} - {root.title()}")
        root.bind_all("<Motion>", notePointer, add=True)
        for event in ["<KeyPress>", "<ButtonPress>"]:
            root.bind_all(event, lambda _: setattr(self, "isHeld", False), add=True)
        for command in ["wm geometry . +0+0", "wm deiconify .", "update", "focus -force ."]:
            root.tk.eval(command)

    def passTime(self, seconds: float) -> None:
        try:
            self.runner.ask(lambda: self.runner.patches.roots[-1].tk.call("update"))
            if not self.isHeld and self.runner.isRunning:
                self.controller.wait(seconds)
        except (Crashed, Unsure) as error:
            if self.runner.isRunning or isinstance(error, Crashed):
                self.say(f"has an error: {error}")
        while self.runner.patches.messages:
            self.say(f"shows a message: {self.runner.patches.messages.pop(0)}")

    def play(self) -> None:
        try:
            self.reachPosition()
            self.runner.ask(self.showWindow)
            shown = self.runner.confinement.workspace.messages / SHOWN_FILE
            replaceFiles({shown: self.problem.encode()})
            now = monotonic()
            while self.runner.isRunning:
                threading.Event().wait(FRAME_SECONDS)
                before, now = now, monotonic()
                self.passTime(now - before)
        except (Unsure, Crashed, Failed) as problem:
            self.say(f"can't be shown. {problem}")
        finally:
            os._exit(0)


def showPosition(game: str, name: str, position: Destination, confinement: Confinement) -> None:
    """Show a program's game at a position, in the screen's top left corner."""
    makeGame = partial(LiveGame, name, position)
    serve(game, math.inf, confinement, lambda controller: makeGame(controller).play())
