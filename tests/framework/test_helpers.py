"""isKeyDown, dialogs, images, snapshots and drive()'s own clock."""

import re
import sys
import threading
import time
import tkinter
from fractions import Fraction
from functools import partial
from time import monotonic
from xml.dom import minidom

import pytest
from PIL import Image

import eventBasedAnimation as eba
from eventBasedAnimation import drive, run
from tests.helpers import ROOT, Window, inWindow

CARD = ROOT / "playing-card-gifs/s1.gif"


def start(ownClock=False, answers=(), **keywords):
    return drive(partial(run, **keywords), ownClock, answers)


def noteKeys(data):
    data.down = [key for key in ["Left", "a", " "] if eba.isKeyDown(key)]


def testIsKeyDownInAWindow():
    def script(window):
        for events, down in [
            ("Press-Left Press-A Press-Left", ["Left", "a"]),
            ("Release-Left Press-Left Release-a Press-space", ["Left", " "]),
            ("FocusOut", []),
        ]:
            for event in events.split():
                window.send(f"<{'Key' * ('-' in event)}{event}>")
            yield 0.03
            step = window.data.step
            yield lambda step=step: window.data.step > step
            assert window.data.down == down

    inWindow(partial(run, stepFn=noteKeys, timerDelay=5), script)


def testIsKeyDownWithNoWindow():
    game, seen = start(stepFn=noteKeys), []
    for action in [partial(game.keyDown, "Left"), partial(game.press, "a"), game.loseFocus]:
        action(), game.tick()
        seen.append(game.data.down)
    assert seen == [["Left"], ["Left"], []]
    with pytest.raises(RuntimeError, match="only works while the program runs"):
        eba.isKeyDown("a")


def greet(*arguments):
    data = arguments[-1]
    data.name = eba.getUserInput("Your name?")
    eba.showMessage(f"Hello, {data.name}")


def testDriveAnswersDialogs():
    game = start(initFn=greet, mouseFn=greet, answers=["Ann"])
    game.answer(None)
    game.click(1, 1)
    assert game.messages[1::2] == ["Hello, Ann", "Hello, None"]
    with pytest.raises(ValueError, match="asked 'Your name.'. Call answer"):
        game.click(1, 1)


def testDialogsInInitWithFocusLostAndCtrlR(capsys):
    def init(data):
        answer(tkinter._default_root)
        greet(data)

    def answer(root):
        dialogs = [w for w in root.winfo_children() if isinstance(w, tkinter.Toplevel)]
        if not (dialogs and dialogs[0].focus_lastfor() is root.focus_get()):
            return root.after(10, answer, root)
        label, entry = dialogs[0].winfo_children()[:2]
        said.append(label["text"])
        entry.insert(0, "Bo")
        if len(said) % 2:
            root.after(10, answer, root)
        root.focus_get().event_generate("<Return>")

    def script(window):
        window.keys("^r")
        yield lambda: window.shows("Bo")

    def draw(canvas, data):
        canvas.create_text(9, 9, text=data.name)

    said = []
    inWindow(partial(run, init, drawFn=draw, focusLostFn=lambda d: d.name), script)
    assert said == ["Your name?", "Hello, Bo"] * 2
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("key, answer", [("Return", ""), ("Escape", None)])
def testKeysReachADialogAfterAClickOnTheMainWindow(key, answer):
    def ask(event, data):
        data.answer = eba.getUserInput("Well?")

    def meddle(window):
        window.click(5, 5)
        window.canvas.focus_force()
        window.send("<KeyPress>", keysym=key)

    def script(window):
        window.root.after(100, meddle, window)
        window.root.after(9000, window.canvas._program.quit)
        window.keys("a")
        assert window.data.answer == answer
        assert not window.canvas._program.isOver
        yield 0

    inWindow(partial(run, keyFn=ask), script)


@pytest.mark.parametrize("button, answer", [("OK", "Ann"), ("Cancel", None)])
def testTheButtonsOfGetUserInput(button, answer):
    def ask(event, data):
        data.answer = eba.getUserInput("Your name?")

    def typeAndPress(window):
        dialog = window.root.winfo_children()[-1]
        dialog.entry.insert(0, "Ann")
        buttons = [w for w in dialog.winfo_children() if isinstance(w, tkinter.Button)]
        {each["text"]: each for each in buttons}[button].invoke()

    def script(window):
        window.root.after(50, typeAndPress, window)
        window.keys("a")
        assert window.data.answer == answer
        yield 0

    inWindow(partial(run, keyFn=ask), script)


def testLoadImage(tmp_path, monkeypatch):
    def init(data):
        names = [("../../playing-card-gifs/s1.gif", 1), (CARD, 2), (jpeg, 0.5)]
        images = [eba.loadImage(*name) for name in names]
        assert images[1] is eba.loadImage(CARD, 2)
        data.sizes = [(image.width(), image.height()) for image in images]

    def script(window):
        assert window.data.sizes == sizes
        yield 0

    jpeg, sizes = tmp_path / "photo.jpg", [(71, 96), (142, 192), (20, 10)]
    Image.new("RGB", (40, 20), "red").save(jpeg)
    monkeypatch.chdir(tmp_path)
    inWindow(partial(run, init), script)
    assert start(initFn=init).data.sizes == sizes
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(ValueError, match="photo.jpg is not a GIF or a PNG"):
        start(initFn=init)


def drawScene(canvas, data):
    canvas.create_rectangle(100, 100, 0, 0, fill="Navy Blue")
    canvas.create_oval(100, 0, 200, 100, fill="#0f0", outline="")
    canvas.create_arc(200, 0, 300, 100, start=90, extent=90, fill="gray50")
    canvas.create_line(0, 150, 100, 150, width=9, fill="red")
    canvas.create_text(150, 150, text="<a & b>", font="Arial -30 bold")
    canvas.create_image(20, 200, image=eba.loadImage(CARD), anchor="nw")


@pytest.mark.parametrize("hasWindow", [True, False])
def testSnapshots(tmp_path, monkeypatch, hasWindow):
    def save(*_):
        for name in ["a.png", "a.svg"]:
            eba.saveSnapshot(tmp_path / name)

    def script(window):
        window.keys("s")
        yield 0

    play = partial(run, keyFn=save, drawFn=drawScene)
    inWindow(play, script) if hasWindow else drive(play).press("s")
    with Image.open(tmp_path / "a.png") as picture:
        points = [(50, 50), (150, 50), (240, 40), (260, 60), (50, 152), (55, 225)]
        colors = [bytes(picture.getpixel(point)).hex() for point in points]
        assert picture.crop((100, 130, 200, 170)).convert("L").getextrema()[0] < 50
    assert colors[:5] == ["000080", "00ff00", "7f7f7f", "ffffff", "ff0000"]
    assert colors[5] != "ffffff"
    page = minidom.parse(str(tmp_path / "a.svg"))
    assert page.getElementsByTagName("text")[0].firstChild.data == "<a & b>"
    assert len(page.getElementsByTagName("image")) == 1
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(ValueError, match="must end in .svg"):
        drive(play).saveSnapshot(tmp_path / "b.png")


def testAClockOfItsOwn():
    def init(data):
        data.starts = time.time(), monotonic()

    def step(data):
        data.seconds = [now - then for now, then in zip((time.time(), monotonic()), data.starts)]

    game, real = (start(True, initFn=init, stepFn=step, timerDelay=250), time.time)
    game.wait(3600)
    assert game.data.seconds == pytest.approx([3600] * 2, abs=0.1)
    assert game.data.step == 14_400
    assert time.time is real


def testDriveHasTheWindowsKeysAndMethods(capsys):
    def draw(canvas, data):
        item = canvas.create_oval(0, 0, 9, 9, tags="ball")
        canvas.move("ball", 1, 2)
        canvas.itemconfig(item, fill="red")
        canvas.create_text(0, 0, text=canvas.coords(item))

    keys = []
    game = start(drawFn=draw, keyFn=lambda event, data: keys.append(event.keysym))
    assert game.texts == ["[1.0, 2.0, 10.0, 11.0]"]
    assert game.shapes[0].options["fill"] == "red"
    (game.press("left"), game.press("!"), game.press("p", control=True), game.tick(5))
    assert keys == ["Left", "exclam"]
    assert game.data.step == 0
    assert 'calls this key "Left"' in capsys.readouterr().err


def testClosingTheOuterOfTwoWindowsEndsBoth():
    def openInner(event, data):
        outer = event.widget.winfo_toplevel()
        close = partial(outer.tk.call, outer.protocol("WM_DELETE_WINDOW"))
        run(lambda inner: Window(inner).root.after(50, close), quitFn=quits.append)

    def init(data):
        window = Window(data)
        window.whenReady(window.keys, "a")
        window.root.after(20_000, quits.append, "it went on")
        window.root.after(20_001, window.root.quit)

    quits = []
    run(init, keyFn=openInner, quitFn=quits.append)
    assert len(quits) == 2


def testAThreadIsNotTheDrawHandler():
    def draw(canvas, data):
        thread = threading.Thread(target=setattr, args=(data, "news", data.step))
        thread.start(), thread.join()

    assert start(drawFn=draw, timerDelay=Fraction(5)).data.news == 0


def testAnEntryKeepsCtrlAAndAClickTakesTheKeyboardBack():
    def script(window):
        entry = window.root.pack_slaves()[1]
        entry.focus_force()
        yield lambda: window.root.focus_get() is entry
        entry.event_generate("<Control-a>")
        assert not any(isinstance(w, tkinter.Toplevel) for w in window.root.winfo_children())
        window.click(5, 5)
        yield lambda: window.root.focus_get() is window.canvas

    inWindow(partial(run, lambda data: tkinter.Entry().pack()), script)


def testWhatProgramsFor110Expect():
    class Cards(eba.Animation):
        def onDraw(self, canvas):
            self.image = eba.PhotoImage(file=str(CARD))

    assert drive(Cards().run).data.image.width() == 71
    names = {"Image": Image}
    exec("from eventBasedAnimation import *", names)
    assert (names["NW"], names["ALL"], names["Canvas"]) == ("nw", "all", tkinter.Canvas)
    assert names["Image"] is Image
    assert "EVENT_BASED_ANIMATION_VERSION" in names


def testTheExamplesInTheDocs(capsys, monkeypatch):
    page = (ROOT / "docs/framework.md").read_text(encoding="utf-8")
    _, keys, card, timer, test = re.findall(r"(?s)```python\n(.*?)```", page)
    monkeypatch.chdir(ROOT)
    game = drive(lambda: exec(keys, {}))
    game.keyDown("Right"), game.tick(2), game.press("space")
    assert game.shapes[0].coords[0] == 150
    assert game.shapes[0].options["fill"] == "red"
    image = drive(lambda: exec(card, {})).shapes[0].options["image"]
    assert image.cget("file").endswith("h12.gif")
    names = {"__name__": "countdown"}
    exec(timer + test, names)
    names["testCountdown"]()
    assert capsys.readouterr().err == ""
