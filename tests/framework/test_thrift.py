"""Drawing only what changed, against clearing the canvas for each frame."""

import random
import tkinter
from _tkinter import DONT_WAIT, WINDOW_EVENTS
from functools import partial

import pytest
from PIL import ImageGrab

import eventBasedAnimation as eba
from hw.tools.games import GAMES, openGame
from tests.helpers import ROOT, inWindow


def clearNextTime(canvas):
    canvas._isSpoiled = True


def readItems(canvas):
    """Straight from Tk, so that the canvas doesn't hear of it."""
    call, split = canvas.master.tk.call, canvas.master.tk.splitlist
    return [
        [str(call(canvas, ask, item)) for ask in ["type", "coords"]]
        + [str(split(row)[-1]) for row in split(call(canvas, "itemconfig", item))]
        for item in split(call(canvas, "find", "all"))
    ]


def makeStep(dice):
    x, tag = dice.choice([10, 20, 20.0, 90]), dice.choice("ab")
    text = dice.choice([1, 1.0, True, None])
    if dice.random() < 0.93:
        return dice.choice(
            [
                f"c.create_rectangle({x}, 5, 99, 50, fill='red', tags='{tag}')",
                f"c.create_oval({x}, 5, 70, 70, width={x % 3 + 1})",
                f"c.create_text({x}, 9, text={text})",
                f"c.create_line(points, dash=dash, tags='{tag}')",
                f"c.create_image({x}, 40, image=card)",
                f"c.bbox(c.create_text({x}, 9, text='measured'))",
                f"c.delete(c.create_oval({x}, 5, 70, 70, width=2))",
            ]
        )
    return dice.choice(
        [
            "[c.type(item) for item in c.find_all()]",
            f"len(c.find_overlapping({x}, 0, 95, 30))",
            "c.bbox('all')",
            f"c.coords('{tag}')",
            f"c.move('{tag}', 3, 4)",
            f"c.itemconfig('{tag}', fill='blue')",
            f"c.tag_raise('{tag}')",
            f"c.delete('{tag}')",
            "c.delete('all')",
            "c.coords(c.create_oval(10, 5, 70, 70, width=2), 1, 2, 3, 4)",
            "points.reverse(), dash.reverse()",
            "kept.append(c.create_oval(10, 5, 70, 70, width=2))",
            "c.delete(*kept[-2:-1])",
            "c.create_oval(1, 2, 3)",
        ]
    )


def makeFrames(seed):
    dice = random.Random(seed)
    steps = [makeStep(dice) for _ in range(12)]
    for _ in range(250):
        for _ in range(dice.choice([0, 1, 1, 3])):
            step = steps.pop(dice.randrange(len(steps)))
            step = dice.choice([step, makeStep(dice)])
            steps.insert(dice.randrange(len(steps) + 1), step)
        yield steps[:], dice.random() < 0.05


@pytest.mark.parametrize("zoom", [1, 1.75])
@pytest.mark.parametrize("seed", range(3))
def testRandomFramesComeOutTheSame(seed, zoom):
    def draw(canvas, data):
        for step in steps:
            answer = eval(step, names | {"c": canvas})
            seen.append("an item" if isinstance(answer, int) and "len" not in step else answer)

    def script(window):
        canvas, program = window.canvas, window.canvas._program
        canvas._setZoom(zoom)
        card = eba.PhotoImage(file=ROOT / "playing-card-gifs/c1.gif")
        canvas._images.get(str(card), zoom)
        runs = []
        for isThrifty in [True, False]:
            names.update(card=card, points=[1, 2, 30, 40], dash=[2, 5], kept=[])
            seen.clear()
            for steps[:], isMeddling in makeFrames(seed):
                if not isThrifty:
                    clearNextTime(canvas)
                try:
                    program.drawFrame()
                except tkinter.TclError:
                    seen.append("refused")
                seen.append(readItems(canvas))
                if isMeddling:  # as a mouse handler might
                    canvas.move("all", 1, 1)
            runs.append(seen[:])
        assert runs[0] == runs[1]
        steps.clear()
        yield 0

    steps, seen, names = [], [], {}
    inWindow(partial(eba.run, drawFn=draw, fitToWindow=True), script)


def testWhatStaysIsNotDrawnAgain():
    def draw(canvas, data):
        canvas.delete("all")
        canvas.create_line(0, 0, data.step + 9, 9)
        for x in range(3):
            canvas.bbox(canvas.create_text(x, 9, text="still"))

    def script(window):
        before = window.canvas.find_all()
        window.keys("^s")
        after = window.canvas.find_all()
        assert after[1:] == before[1:] and after[0] != before[0]
        yield 0

    inWindow(partial(eba.run, drawFn=draw, fitToWindow=True), script)


@pytest.mark.parametrize("name", GAMES)
def testEachGameHasTheSamePixels(name, clock):
    def grab(window):
        canvas = window.canvas
        window.root.update_idletasks()
        # Wine shows what was painted only once it is asked for events.
        while window.root.tk.dooneevent(WINDOW_EVENTS | DONT_WAIT):
            pass
        x, y = canvas.winfo_rootx(), canvas.winfo_rooty()
        window.root.winfo_pointerxy()  # so that the screen has caught up
        box = (x, y, x + canvas.winfo_width(), y + canvas.winfo_height())
        return ImageGrab.grab(box).tobytes()

    def script(window):
        dice, pictures = random.Random(1), set()
        yield 0.1
        for _ in range(12):
            for _ in range(4):
                window.keys(dice.choice("space Return Left Up h b 2".split()))
                x, y = dice.randrange(600), dice.randrange(80, 400)
                for event in ["<Button-1>", "<B1-Motion>", "<ButtonRelease-1>"]:
                    window.send(event, x=x, y=y)
                    clock.now, x = clock.now + 0.05, x + 50
                    window.keys("^s")
            thrifty = grab(window)
            clearNextTime(window.canvas)
            window.canvas._program.draw()
            assert grab(window) == thrifty
            pictures.add(thrifty)
        assert len(pictures) > 3

    inWindow(partial(openGame, name), script)
