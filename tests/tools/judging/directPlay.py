"""Lets the real judges play a sample in the tests' own process, on a stand-in for Tk.

Most of the time of judging goes on new processes and new windows. A test of a referee's rule needs
neither, so it runs about four times as fast here. What the harness does is tested on the real one.
"""

import builtins
import gc
import heapq
import io
import random
import traceback
from functools import cache, partial
from types import SimpleNamespace

from eventBasedAnimation import Struct
from hw.tools.judging import attempts
from hw.tools.judging.harness import input, visibility
from hw.tools.judging.harness.controller import Controller, Heights
from hw.tools.judging.harness.fakeClock import FakeClock, Timer
from hw.tools.judging.harness.fakeRandom import FakeRandom
from hw.tools.judging.harness.shapes import Shape
from hw.tools.judging.judges.process import workOn
from hw.tools.judging.messages import Judgment
from hw.tools.judging.runner import Run
from hw.tools.judging.verdicts import Crashed

EVENTS = {"<1>": "<Button-1>", "<ButtonPress-1>": "<Button-1>"}
EVENTS["<ButtonRelease-1>"] = "<B1-ButtonRelease-1>"


def doNothing(*arguments, **options):
    pass


@cache
def makeRectangle(*box, fill="", outline="black", width=1):
    edge = f"{outline} {width}" if outline else ""
    return Shape("rectangle", box if len(box) == 4 else box[0], fill, edge, fill != "")


class Window:
    """Stands in for a window, its canvas and its clock."""

    pack = update = title = mainloop = doNothing

    def __init__(self):
        self.clock = FakeClock(doNothing)
        self.clock.runNextTimer = self.runNextTimer
        self.reset(0)

    def reset(self, seed):
        self.clock.reset(seed)
        self.shapes, self.bindings, self.height = [], {}, 0

    def makeCanvas(self, *_, height, **options):
        self.height = height
        return self

    def bind(self, event, function):
        self.bindings[EVENTS.get(event, event)] = function

    def send(self, event, **fields):
        self.bindings.get(event, doNothing)(SimpleNamespace(**fields))

    def after(self, milliseconds, function):
        due = self.clock.now + milliseconds / 1000
        heapq.heappush(self.clock.timers, Timer(due, next(self.clock.timerNumbers), function))

    def runNextTimer(self):
        timer = heapq.heappop(self.clock.timers)
        self.clock.now = max(self.clock.now, timer.due)
        timer.call()

    def delete(self, _):
        self.shapes = []

    def create_rectangle(self, *box, **options):
        self.shapes.append(makeRectangle(*box, **options))

    def create_text(self, x, y, text, fill="black", **_):
        half = 4 * len(str(text))
        self.shapes.append(Shape("text", (x - half, y - 8, x + half, y + 8), fill, str(text)))

    def create_image(self, *point, image, anchor="center"):
        x, y = point if len(point) == 2 else point[0]
        left, top = (x, y) if anchor == "nw" else (x - 35, y - 48)
        self.shapes.append(Shape("image", (left, top, left + 71, top + 96), image.file, "", True))

    def __getitem__(self, option):
        return "white"

    def winfo_rgb(self, color):
        return color

    def run(self, initFn, drawFn, width, height, **handlers):
        """Stand in for the framework's run()."""

        def call(keyword, *event):
            handlers.get(keyword, doNothing)(*event, data)
            self.delete("all")
            drawFn(self, data)

        def tick():
            call("stepFn")
            self.after(getattr(data, "timerDelay", 128), tick)

        data = Struct()
        data.width = width
        data.height = self.height = height
        initFn(data)
        self.bind("<Key>", partial(call, "keyFn"))
        self.bind("<1>", partial(call, "mouseFn"))
        tick()


class DirectController(Controller):
    """It is its own runner: each order is simply called."""

    def __init__(self, submission, fakeRandom):
        self.game = submission.game
        self.code = compile(submission.program.text, "hw.py", "exec")
        self.window = Window()
        self.output = SimpleNamespace(source=submission.program.text, hasCaughtOwnError=False)
        self.patches = SimpleNamespace(random=fakeRandom, messages=[], roots=[self.window])
        self.clock = self.window.clock
        self.isRunning, self.isStopping, self.wakeAt, self.lastCrashPlace = True, False, None, ""
        super().__init__(self, io.StringIO())

    def importModule(self, name, *arguments):
        def loadImage(file):
            return SimpleNamespace(file=file, width=lambda: 71, height=lambda: 96)

        if name not in ("tkinter", "eventBasedAnimation"):
            return __import__(name, *arguments)
        window = self.window
        boxes = SimpleNamespace(askyesno=lambda _, text: self.patches.messages.append(text) or True)
        names = {"Canvas": window.makeCanvas, "PhotoImage": loadImage, "messagebox": boxes}
        return SimpleNamespace(Tk=lambda: window, ALL="all", run=window.run, **names)

    def restart(self, start):
        def launch():
            own = {"__import__": self.importModule, "print": doNothing}
            names = {"__builtins__": vars(builtins) | own, "__name__": "hw", "__file__": "hw.py"}
            exec(self.code, names)
            if not self.window.height:
                names["findCardFolder"] = str
                names[f"play{self.game.title()}"]()

        self.shapes, self.shapesBefore = None, []
        self.window.reset(start.seed)
        self.patches.random.reset(start)
        self.patches.messages = []
        gc.collect(0)
        self.ask(launch)

    def ask(self, order):
        self.patches.random.allowForcing()
        try:
            return order()
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = [each for each in frames if each.filename == "hw.py"][-1]
            self.lastCrashPlace = place = f"hw.py, line {frame.lineno}, in {frame.name}"
            raise Crashed(f"{place}: {type(error).__name__}: {error}", place) from None

    def getCanvas(self):
        return self.window

    def readShapes(self):
        return visibility.listVisible(self.window.shapes[:], self.window)

    def lookAtHidden(self):
        return [shape for shape in self.window.shapes if shape not in self.look()]

    def measureHeights(self):
        return Heights(self.window.height, self.window.height)

    def savePicture(self, path):
        path.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')


def playDirectly(monkeypatch):
    """Have grade play each program here. This is a fixture's body."""

    def attempt(runner, submission, task, pictures):
        judgment = Judgment(isFinished=True)
        controller = DirectController(submission, fakeRandom)
        workOn(task, controller, judgment, doNothing, pictures / task.check)
        return attempts.Attempt(Run(None, 0, "none", [], [], []), judgment, None)

    def sendKey(window, keysym):
        window.send("<Key>", keysym=keysym, char=keysym if len(keysym) == 1 else "")

    def sendMouse(window, events, x, y, now):
        for event in events.split():
            window.send(f"<{event}>", x=x, y=y)

    for owner in [random, random.Random]:  # so that they are put back
        for name in {"seed", "shuffle", "_randbelow"} & vars(owner).keys():
            monkeypatch.setattr(owner, name, getattr(owner, name))
    fakeRandom = FakeRandom()
    fakeRandom.install()
    monkeypatch.setattr(attempts, "attempt", attempt)
    monkeypatch.setattr(input, "sendKey", sendKey)
    monkeypatch.setattr(input, "sendMouse", sendMouse)
    monkeypatch.setattr(visibility, "KNOWN_COLORS", {})
    gc.disable()  # as in a judging process, where the board is looked for among the newest lists
    yield
    gc.enable()
