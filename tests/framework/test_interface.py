"""What programs are handed, and the model-view check; with no window."""

import random
import threading
import tkinter
from collections import deque

import pytest

import eventBasedAnimation as eba
from eventBasedAnimation import Animation, ModelViewError, drive, run
from tests.helpers import ROOT


def start(**keywords):
    return drive(lambda: run(**keywords))


def testTheFirstProgramInTheDocs():
    page = (ROOT / "docs/framework.md").read_text(encoding="utf-8")
    game = drive(lambda: exec(page.split("```")[1].removeprefix("python"), {}))
    game.click(20, 30)
    assert game.texts == ["Tick 0"]
    assert game.shapes[0].coords == [20, 30]


def testFirstCalls():
    calls = []
    start(
        init=lambda data: calls.append(("init", data.step)),
        timerFired=lambda data: calls.append(("step", data.step)),
        redrawAll=lambda canvas, data: calls.append(("draw", data.step)),
    )
    assert calls == [("init", -1), ("draw", -1), ("step", 0), ("draw", 0)]


def testDataHasOnlyItsFieldsAndTheKeywords():
    data = start(mode="easy", init=3).data
    assert vars(data) == dict(width=300, height=300, timerDelay=128, step=0, mode="easy", init=3)
    assert [name for name in dir(type(data)) if name[0] != "_"] == []


def testHandlersCanBeGivenInOrder():
    calls = []
    names = "init mouse key step draw move drag release keyUp quit".split()
    handlers = [lambda *_, name=name: calls.append(name) for name in names]
    game = drive(lambda: run(*handlers, 200, 100))
    game.click(1, 1), game.press("a"), game.moveTo(1, 1), game.dragTo(1, 1)
    game.quit()
    assert [call for call in calls if call != "draw"] == (
        "init step mouse release key keyUp move drag quit".split()
    )
    assert (game.data.width, game.data.height) == (200, 100)


@pytest.mark.parametrize(
    "keywords, message",
    [
        (dict(initFn=print, init=print), "both initFn and init"),
        (dict(drawfn=print), "Did you mean drawFn"),
        (dict(keypressed=print), "Did you mean keyPressed"),
        (dict(mousePresed=print), "Did you mean mousePressed"),
        (dict(drawFn=7), "drawFn must be a function"),
    ],
)
def testMistakenHandlers(keywords, message):
    with pytest.raises(TypeError, match=message):
        start(**keywords)


def testOtherFunctionsBecomeFields():
    assert start(scoreFn=len, drawCellFn=abs).data.scoreFn is len


def testPrintingData():
    data = start(loop=[]).data
    data.loop.append(data.loop)
    data.me, data.big = data, list(range(10**5))
    assert "  width = 300" in str(data).split("\n")
    assert len(str(data)) < 400


def testRandomIsLeftAlone():
    before = random.getstate()
    start(drawFn=lambda canvas, data: None, mvcCheckFrequency=0.5).tick(9)
    assert random.getstate() == before


@pytest.mark.parametrize(
    "change",
    [
        "data.field = data.field",
        "del data.field",
        "data.field.append(1)",
        "data.field[0][0] = 9",
        "data.field[1][(1, 2)].append(3)",
        "data.field[1]['new'] = 1",
        "data.field[2][0].reverse()",
        "data.field[3].add(2)",
        "data.field[4].rotate()",
        "data.field[4][1].append(1)",
    ],
)
def testDrawingMayNotChangeTheModel(change):
    field = [[0], {(1, 2): []}, ([1, 2],), {1}, deque([0, []])]
    field.append(field)
    with pytest.raises(ModelViewError, match="'field'"):
        start(field=field, drawFn=lambda canvas, data: exec(change))


def testSmallDataIsCheckedOnEveryFrame():
    def draw(canvas, data):
        if data.step == 37:
            data.board[9][9] = 1

    game = start(board=[[0] * 10 for _ in range(15)], drawFn=draw)
    game.tick(36)
    with pytest.raises(ModelViewError, match="'board'"):
        game.tick()


def testLargeDataIsCheckedInTheEnd():
    def draw(canvas, data):
        data.undo[-1][0] += 1

    with pytest.raises(ModelViewError, match="'undo'"):
        start(undo=[[0] * 52 for _ in range(500)], drawFn=draw).tick(10**6)


def testTheCheckSkipsOwnObjectsAndCanBeSwitchedOff():
    class Ball:
        draws = 0

    def draw(canvas, data):
        data.ball.draws += 1

    assert start(ball=Ball(), drawFn=draw).data.ball.draws == 2
    game = start(log=[], mvcCheckFrequency=0, drawFn=lambda c, data: data.log.append(1))
    assert game.data.log == [1, 1]


@pytest.mark.parametrize("isThreads", [False, True])
def testAnIdleThreadTurnsTheErrorIntoAWarning(capsys, isThreads):
    """But a list that the thread holds may well have been changed by it."""

    def idle(cards):
        isOver.wait()

    isOver, log = threading.Event(), []
    threading.Thread(target=idle, args=[log if isThreads else []]).start()
    try:
        start(log=log, drawFn=lambda canvas, data: data.log.append(1)).tick(3)
    finally:
        isOver.set()
    assert capsys.readouterr().err.count("the field 'log'") == 1 - isThreads


def testAfterCtrlQNothingMoreHappens():
    calls = []
    game = start(stepFn=calls.append, keyFn=calls.insert, quitFn=calls.append)
    calls.clear()
    game.press("q", control=True), game.press("q", control=True)
    game.tick(), game.press("a"), game.quit()
    assert len(calls) == 1


def testClassStyle():
    class Counter(Animation):
        def onKey(self, event):
            self.count += self.by

        def onDraw(self, canvas):
            self.size = [1, 2]  # the value that it has
            canvas.create_text(5, 5, text=self.count)
            if self.count > 5:
                self.count = 0

    counter = Counter(width=50, by=5, size=[1, 2])
    counter.count = 0
    game = drive(counter.run)
    game.press("x")
    assert game.data is counter
    assert game.texts == ["5"]
    with pytest.raises(ModelViewError, match="'count'"):
        game.press("x")


def testAnAnimationMayAlsoBeAStruct():
    class Game(Animation, eba.Struct):
        def onInit(self):
            self.count = 0

        def onKey(self, event):
            self.count += 1

    game = drive(Game().run)
    game.press("x")
    assert "  count = 1" in str(game.data).split("\n")


@pytest.mark.parametrize("key, draws", [("s", 1), ("r", 2), ("p", 0), ("g", 0), ("+", 1)])
def testAShortcutDrawsNoMoreThanItNeedsTo(key, draws):
    frames = []
    game = start(drawFn=lambda canvas, data: frames.append(data.step))
    frames.clear()
    game.press(key, control=True)
    assert len(frames) == draws


def testImagesWithNoWindow():
    def init(data):
        path = ROOT / "playing-card-gifs/c1.gif"
        data.image = eba.PhotoImage(file=str(path))

    image = start(initFn=init).data.image
    assert (image.width(), image.height()) == (71, 96)
    with pytest.raises(tkinter.TclError, match="nothing.gif"):
        start(initFn=lambda data: eba.PhotoImage(file="nothing.gif"))


@pytest.mark.parametrize(
    "system, version, button",
    [("x11", 8.6, 3), ("win32", 8.6, 3), ("aqua", 8.6, 2), ("aqua", 9.0, 3)],
)
def testTheRightButtonOnEachSystem(system, version, button):
    assert eba._getRightClicks(system, version)[0] == f"<Button-{button}>"
