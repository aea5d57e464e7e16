"""keepShapes=True draws only what changed, and looks the same as clearing the canvas."""

import random
import tkinter
from functools import partial

import pytest

import eventBasedAnimation as eba
from hw.menu.games import GAMES, openGame
from tests.helpers import ROOT, inWindow


def readItems(canvas):
    """List each item's kind, pixels and options, lowest first."""
    call, split = canvas.tk.call, canvas.tk.splitlist
    return [
        [canvas.type(item), tkinter.Canvas.coords(canvas, item)]
        + [str(split(row)[-1]) for row in split(call(canvas, "itemconfig", item))]
        for item in canvas.find_all()
    ]


def makeCall(rng):
    """Write a call on the canvas `c` that keeps to the contract."""
    x, text = rng.choice([10, 20, 20.0, 90]), rng.choice([1, 1.0, True, None])
    usual = [
        f"c.create_rectangle({x}, 5, 99, 50, fill='red', tags='box')",
        f"c.create_oval({x}, 5, 70, 70, width={x % 3 + 1})",
        f"c.create_text({x}, 9, text={text})",
        "c.create_line(points, dash=dash)",
        f"c.create_bitmap({x}, 40, bitmap='info')",
        f"c.bbox(c.create_text({x}, 9, text='measured'))",
        f"c.coords(c.create_oval({x}, 5, 70, 70, width=2))",
        f"c.delete(c.create_oval({x}, 5, 70, 70, width=2))",
    ]
    rare = ["c.delete('box')", "c.delete('all')", "points.reverse(), dash.reverse()"]
    return rng.choice(usual if rng.random() < 0.93 else rare)


def makeFrames(seed):
    rng = random.Random(seed)
    calls = [makeCall(rng) for _ in range(12)]
    for _ in range(200):
        for _ in range(rng.choice([0, 1, 1, 3])):
            moved = calls.pop(rng.randrange(len(calls)))
            calls.insert(rng.randint(0, len(calls)), rng.choice([moved, makeCall(rng)]))
        yield list(calls)


def playFrames(seed, **settings):
    """Return what the draw handler was told, and the items after each frame."""

    def draw(canvas, data):
        for call in calls:
            answer = eval(call, names | {"c": canvas})
            seen.append("an item" if isinstance(answer, int) else answer)

    def script(window):
        for calls[:] in makeFrames(seed):
            window.keys("^s")
            seen.append(readItems(window.canvas))
        calls.clear()
        yield 0

    calls, seen, names = [], [], {"points": [1, 2, 30, 40], "dash": [2, 5]}
    inWindow(partial(eba.run, drawFn=draw, **settings), script)
    return seen


@pytest.mark.parametrize("settings", [{}, {"fitToWindow": True, "windowSize": (525, 525)}])
@pytest.mark.parametrize("seed", range(2))
def testRandomFramesComeOutTheSame(seed, settings):
    assert playFrames(seed, keepShapes=True, **settings) == playFrames(seed, **settings)


def testWhatStaysIsNotDrawnAgain():
    def draw(canvas, data):
        canvas.delete("all")
        canvas.create_line(0, 0, data.step + 9, 9)
        canvas.create_image(9, 9, image=eba.loadImage(ROOT / "playing-card-gifs/c1.gif"))
        for x in range(3):
            canvas.bbox(canvas.create_text(x, 9, text="still"))

    def script(window):
        oldLine, *before = window.canvas.find_all()
        window.keys("^s")
        newLine, *after = window.canvas.find_all()
        assert after == before
        assert newLine != oldLine
        yield 0

    inWindow(partial(eba.run, drawFn=draw, keepShapes=True), script)


@pytest.mark.parametrize(
    "change",
    ["move(line, 1, 1)", "coords(line, 1, 2, 3, 4)", "itemconfig(line, width=2)", "lift(line)"],
)
def testChangingAShapeIsRefusedWithAdvice(change, capsys):
    def draw(canvas, data):
        eval("canvas." + change, {"canvas": canvas, "line": canvas.create_line(0, 0, 9, 9)})

    def script(window):
        assert window.shows("or leave keepShapes out")
        yield 0

    inWindow(partial(eba.run, drawFn=draw, keepShapes=True), script)
    assert "a shape can't be changed" in capsys.readouterr().err


@pytest.mark.parametrize("keepShapes", [False, True])
def testTextComesWholeAndLeavesNoInk(keepShapes):
    def draw(canvas, data):
        canvas.create_rectangle(0, 0, 300, 300, fill="white", width=0)
        for y, text in texts:
            canvas.create_text(150, y, text=text, font="Times 36 bold italic")

    def script(window):
        yield 0.1
        title = list(texts)
        firstPicture = window.grab()
        texts.clear()
        window.keys("^s")
        assert window.grab().convert("L").getextrema() == (255, 255)
        texts.extend(title)
        window.keys("^s")
        assert window.grab() == firstPicture

    texts = [(70, "jumpy Wolf"), (240, "ÉTÉ")]
    inWindow(partial(eba.run, drawFn=draw, fitToWindow=True, keepShapes=keepShapes), script)


@pytest.mark.parametrize("name", GAMES)
def testEachGameHasTheSamePixelsAsWhenAllIsRepainted(name, clock):
    def script(window):
        rng, pictures = random.Random(1), set()
        yield 0.1
        for _ in range(12):
            for _ in range(4):
                window.keys(rng.choice("space Return Left Up h b 2".split()))
                x, y = rng.randrange(600), rng.randrange(80, 400)
                for event in ["<Button-1>", "<B1-Motion>", "<ButtonRelease-1>"]:
                    window.send(event, x=x, y=y)
                    clock.now += 0.05
                    x += 50
                    window.keys("^s")
            kept = window.grab().tobytes()
            window.canvas.delete("all")
            window.canvas._program.draw()
            assert window.grab().tobytes() == kept
            pictures.add(kept)
        assert len(pictures) > 3

    inWindow(partial(openGame, name), script)
