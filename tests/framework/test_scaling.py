"""fitToWindow: the program keeps its own units, at any size."""

import sys
import tkinter
from functools import partial
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

import eventBasedAnimation as eba
from tests.helpers import ROOT, Window, inWindow

CARDS = ROOT / "playing-card-gifs"
SOLITAIRE, TETRIS, PARITY = (1000, 800), (720, 734), (1140, 740)


@pytest.mark.parametrize(
    "size, screen, dpi, zoom",
    [
        (SOLITAIRE, (1280, 800), 96, 1),
        (PARITY, (1280, 800), 96, 1),
        (SOLITAIRE, (1920, 1080), 96, 1),
        (SOLITAIRE, (1366, 768), 96, 688 / 740),
        (TETRIS, (1280, 720), 96, 640 / 734),
        (PARITY, (1024, 768), 96, 1024 / 1140),
        (TETRIS, (1920, 1080), 144, 960 / 734),
        (SOLITAIRE, (1920, 1080), 144, 1.2),
        (SOLITAIRE, (3840, 2160), 96, 2),
    ],
)
def testTheSizeThatAWindowOpensAt(size, screen, dpi, zoom):
    needed = min(size[1], 740)
    room = eba._chooseWindowSize(size, needed, screen, dpi, None)
    assert eba._findZoom(size, needed, room) == pytest.approx(zoom)
    assert (room == size) == (zoom == 1)


def testARememberedSizeIsCutToTheScreen():
    room = eba._chooseWindowSize(TETRIS, 734, (1280, 800), 96, [3000, 500])
    assert room == (1280, 500)


def testShapesFontsImagesEventsAndTheMargin():
    seen = {}

    def init(data):
        data.card = eba.PhotoImage(file=str(CARDS / "s1.gif"))

    def draw(canvas, data):
        canvas.create_rectangle(0, 0, 300, 200, fill="navy", width=0)
        line = canvas.create_line((10, 20), [30, 40], width=3, dash=(2, 4))
        canvas.move(line, 5, 0)
        text = canvas.create_text(9, 9, text="Hello", font="Helvetica -20")
        image = canvas.create_image(100, 50, image=data.card, anchor="nw")
        seen.update(line=canvas.coords(line), image=canvas.bbox(image))
        seen.update(
            text=canvas.bbox(text), isHit=image in canvas.find_overlapping(170, 140, 171, 141)
        )

    def script(window):
        canvas, before = window.canvas, dict(seen)
        yield from window.resize(900, 400)
        assert (canvas.winfo_width(), canvas.winfo_x()) == (600, 150)
        assert (window.data.width, window.data.height) == (300, 200)
        assert seen.pop("text") == pytest.approx(before.pop("text"), abs=4)
        assert seen == before
        assert seen["isHit"]
        [line], [text] = window.items("line"), window.items("text")
        assert tkinter.Canvas.coords(canvas, line) == [30, 40, 70, 80]
        assert float(canvas.itemcget(line, "width")) == 6
        assert canvas.itemcget(text, "font") == "Helvetica -40"
        window.click(599, 101)
        assert window.data.click == (299, 50)
        [margin] = window.root.place_slaves()
        assert margin.coords("all") == [0, 0, 900, 400]
        assert margin.itemcget("all", "fill") == "navy"
        yield from window.resize(450, 300)
        assert canvas.itemcget(*window.items("text"), "font") == "Helvetica -30"

    def click(event, data):
        data.click = event.x, event.y

    play = partial(eba.run, init, click, drawFn=draw, height=200, fitToWindow=True)
    inWindow(play, script)


def drawAtZoom(zoom, draw, **settings):
    """Return what draw(canvas) returns in a fitted window, and the margin's colors."""

    def script(window):
        window.root.update_idletasks()
        [margin] = window.root.place_slaves()
        results.append([margin.itemcget(item, "fill") for item in margin.find_all()])
        yield 0

    results = []
    settings |= dict(width=200, height=200, windowSize=(200 * zoom + 50, 200 * zoom))
    settings["drawFn"] = lambda canvas, data: results.append(draw(canvas))
    inWindow(partial(eba.run, fitToWindow=True, **settings), script)
    return results[-2:]


def testAnEvenGridStaysEven():
    def draw(canvas):
        lines = [canvas.create_line(x, 0, x, 50, dash=(x + 1, 2)) for x in range(1, 99, 2)]
        return [(tkinter.Canvas.coords(canvas, i)[0], canvas.itemcget(i, "dash")) for i in lines]

    lines, _ = drawAtZoom(1.5, draw)
    starts = [(x, dash.split()[0]) for x, dash in lines]
    assert starts == [(3 * n - 1, str(3 * n)) for n in range(1, 50)]
    if tkinter.TkVersion < 9:  # Tk 9.0.1 garbles the rest of a dash pattern when it is read back
        assert lines == [(3 * n - 1, f"{3 * n} 3") for n in range(1, 50)]


def testAWidgetsSizeIsScaled():
    def draw(canvas):
        entry = tkinter.Entry(canvas)
        return canvas.bbox(canvas.create_window(100, 100, window=entry, width=160, height=40))

    box, _ = drawAtZoom(1.5, draw)
    assert box == (20, 80, 180, 120)


@pytest.mark.parametrize("keepShapes", [False, True])
@pytest.mark.parametrize(
    "tag, left", [("all", []), ("sky", ["green"]), ("none", ["navy", "green"])]
)
def testWhatIsDeletedLeavesTheMarginToo(tag, left, keepShapes):
    def draw(canvas):
        canvas.create_rectangle(0, 0, 200, 100, fill="navy", tags="sky")
        canvas.create_rectangle(0, 100, 200, 200, fill="green")
        canvas.delete(tag)

    _, colors = drawAtZoom(1.5, draw, keepShapes=keepShapes)
    assert colors == left


def testAResizeAsTheWindowClosesLeavesNoTimerBehind(capfd):
    def resizeAndQuit(window):
        window.root.minsize(1, 1)
        window.root.geometry("500x400")
        window.root.place_slaves()[0].event_generate("<Configure>", when="tail")
        window.root.after_idle(window.root.after, 1, print, "too late")
        window.keys("^q")

    def init(data):
        window = Window(data)
        window.whenReady(resizeAndQuit, window)

    def wait(window):
        yield 0.1

    eba.run(init, fitToWindow=True)
    inWindow(eba.run, wait)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("hasPillow", [True, False])
@pytest.mark.parametrize("zoom", [0.8, 1.75])
def testCardsComeFromTheMaster(monkeypatch, tmp_path, hasPillow, zoom):
    root = tkinter.Tk()
    card = eba.PhotoImage(master=root, file=str(CARDS / "large/h12.gif"))
    with monkeypatch.context() as patch:
        if not hasPillow:
            patch.setitem(sys.modules, "PIL", None)
        scaled = eba._resizeImage(root, str(card), zoom)
    scaled.write(str(tmp_path / "card.png"), format="png")
    root.destroy()
    size = round(100 * zoom), round(136 * zoom)
    with Image.open(tmp_path / "card.png") as file:
        found = file.convert("RGBA")
    assert found.size == size
    assert found.getchannel("A").getextrema() == (0, 255)
    assert found.getpixel((0, 0))[3] == 0 < found.getpixel((5, 5))[3]

    def getError(path):
        with Image.open(CARDS / path) as file:
            wanted = file.convert("L").resize(size, Image.Resampling.LANCZOS)
        return ImageStat.Stat(ImageChops.difference(found.convert("L"), wanted)).mean[0]

    assert getError("large/3x/h12.gif") < min(10, getError("h12.gif"))


def testTheLeastVersionThatIsLargeEnoughIsFound():
    paths = [eba._findLargerImage(str(CARDS / "c1.gif"), width) for width in [60, 90, 120, 900]]
    folders = [Path(path).parent.name for path in paths]
    assert folders == [CARDS.name, "large", "3x", "3x"]


@pytest.mark.parametrize("hasPillow", [True, False])
def testAnImageThatTheProgramPaintsFollowsItsChanges(monkeypatch, hasPillow):
    def init(data):
        data.image = eba.PhotoImage(width=4, height=4)

    def script(window):
        yield from window.resize(600, 600)
        for color, rgb in [("red", "255 0 0"), ("blue", "0 0 255")]:
            window.data.image.put(color, to=(0, 0, 4, 4))
            step = window.data.step
            yield lambda step=step: window.data.step > step
            shown = window.canvas.itemcget("all", "image")
            assert window.root.tk.eval(f"{shown} get 7 7") == rgb

    def draw(canvas, data):
        canvas.create_image(9, 9, image=data.image)

    if not hasPillow:
        monkeypatch.setitem(sys.modules, "PIL", None)
    inWindow(partial(eba.run, init, drawFn=draw, timerDelay=20, fitToWindow=True), script)
