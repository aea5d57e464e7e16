"""What the judges take to be visible, and how they read a score."""

import tkinter

import pytest

from hw.files import ROOT
from hw.tools.judging.harness.canvasReader import readShapes
from hw.tools.judging.harness.lazyCanvas import LazyTk, makeCanvasesLazy
from hw.tools.judging.judges.tetris.score import readNumbers


@pytest.fixture(scope="module")
def window():
    root = tkinter.Tk()
    root.withdraw()
    yield root
    root.destroy()


@pytest.fixture
def canvas(window):
    window.title("Tetris")
    return tkinter.Canvas(window, width=400, height=400, background="white")


@pytest.mark.parametrize(
    "texts, numbers",
    [
        (["Score: 4"], {("score", 0): 4}),
        (["SCORES\n1,024"], {("score", 0): 1024}),
        (["1 point", "4.0 points"], {("point", 0): 1, ("point", 1): 4}),
        (["Best 90   Punkte -9"], {("best", 0): 90, ("punkte", 0): -9}),
        (["3", "4", "Time 0:12"], {("", 0): 3, ("", 1): 4}),
    ],
)
def testEachNumberIsKnownByItsWords(canvas, texts, numbers):
    for index, text in enumerate(texts):
        canvas.create_text(200, 30 + 60 * index, text=text)
    assert readNumbers(readShapes(canvas, {})) == numbers


def testAScoreInTheTitle(canvas, window):
    window.title("Tetris - score: 12")
    assert [*readNumbers(readShapes(canvas, {})).values()] == [12]


@pytest.mark.parametrize(
    "under, over, isShown",
    [
        ({}, {}, True),
        ({}, {"fill": "orange"}, False),
        ({}, {"fill": "orange", "stipple": "gray50"}, True),
        ({}, {"outline": "orange"}, True),
        ({"fill": "#f00"}, {}, False),
        ({"fill": "blue"}, {}, True),
    ],
)
def testOnlyWhatCanBeSeenIsRead(canvas, under, over, isShown):
    canvas.create_rectangle(0, 0, 400, 400, **under)
    canvas.create_text(200, 200, text="Score: 4", fill="red")
    canvas.create_oval(10, 10, 30, 30, fill="green")
    canvas.create_rectangle(0, 0, 400, 400, **over)
    shapes = readShapes(canvas, {})
    assert (4 in readNumbers(shapes).values()) == isShown
    assert ("oval" in [shape.kind for shape in shapes]) == (over != {"fill": "orange"})


def testCardsHideAnOutlineButNotEachOther(canvas, window):
    card = tkinter.PhotoImage(master=window, file=ROOT / "playing-card-gifs/c1.gif")
    canvas.create_image(300, 300, image=card)
    canvas.create_rectangle(200, 200, 400, 400, fill="green")
    canvas.create_rectangle(11, 11, 80, 105)
    canvas.create_rectangle(11, 11, 90, 105)
    for _ in range(2):
        canvas.create_image(10, 10, image=card, anchor="nw")
    boxes = [shape.box for shape in readShapes(canvas, {})]
    assert boxes == [(200, 200, 400, 400), (11, 11, 90, 105), *[(10, 10, 81, 106)] * 2]


def testALazyCanvasShowsItsImagesAsTkDoes(canvas, window):
    lazy = tkinter.Canvas(window, width=400, height=400, background="white")
    lazy.tk = lazy._lazyTk = LazyTk(lazy)
    files = ["c1.gif", "h2.gif", "large/c1.gif"]
    images = [tkinter.PhotoImage(master=window, file=ROOT / "playing-card-gifs" / f) for f in files]
    images += [tkinter.PhotoImage(master=window, name="no file", width=71, height=96)]
    for each in [canvas, lazy]:
        for options in [{}, {"anchor": "se"}, {"state": "hidden"}]:
            for image in images:
                each.create_image(150.5, 150, image=image, **options)
        with pytest.raises(tkinter.TclError, match='image "c1.gif" does'):
            each.create_image(150.5, 150, image="c1.gif")
        with pytest.raises(tkinter.TclError, match="bad anchor"):
            each.create_image(150.5, 150, image=images[0], anchor="top")
    assert lazy.tk.isLazy
    assert len(readShapes(canvas, {})) == 8
    assert readShapes(lazy, {}) == readShapes(canvas, {})


def testAnImageThatPythonHasFreedShowsNothingUntilItIsLoadedAgain(window, monkeypatch):
    def load():
        return tkinter.PhotoImage("card", master=window, file=ROOT / "playing-card-gifs/c1.gif")

    drawing = [(tkinter.Canvas, name) for name in vars(tkinter.Canvas) if "create_" in name]
    others = [(tkinter.Canvas, "__init__"), (tkinter.Image, "__init__"), (tkinter.Image, "__del__")]
    for owner, name in drawing + others:  # so that they are put back
        monkeypatch.setattr(owner, name, getattr(owner, name))
    makeCanvasesLazy()
    window.title("Solitaire")
    lazy = tkinter.Canvas(window)
    kept = [load()]
    lazy.create_image(50, 50, image=kept[0])
    assert len(readShapes(lazy, {})) == 1
    kept.clear()
    assert readShapes(lazy, {}) == []
    kept.append(load())
    assert len(readShapes(lazy, {})) == 1
    other = tkinter.Tk()  # as after a restart, where the earlier window's images may go late
    tkinter.PhotoImage("card", master=other)
    other.destroy()
    assert len(readShapes(lazy, {})) == 1
    assert lazy.tk.isLazy
