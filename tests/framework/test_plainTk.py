"""Random frames of random calls: a program is told just what a plain Tk canvas would tell it."""

import random
import tkinter
from functools import partial

import pytest

import eventBasedAnimation as eba
from tests.helpers import inWindow

FRAMES = 150


def makeCall(rng):
    """Write a call on the canvas `c`. `items` has the number of every shape made so far."""
    x, y = rng.randrange(0, 200, 10), rng.randrange(0, 200, 10)
    tag = rng.choice(["'a'", "'b'"])
    target = rng.choice([tag, "'all'", "'a||b'", "items[-1]", "items[-3]", "items[-20]"])
    creations = [
        f"c.create_rectangle({x}, 10, 90, {y}, fill='red', tags={tag})",
        "c.create_rectangle(20, 20, 60, 60, fill='blue')",
        f"c.create_oval({x}, {y}, 70, 70, width=2)",
        f"c.create_line([(0, 0), ({x}, {y})], dash=(2, 4), tags={tag})",
        f"c.create_text({x}, 10, text={rng.choice([1, 1.0, True])})",
    ]
    others = [
        "c.find_all()",
        f"c.find_withtag({target})",
        f"c.find_above({target}), c.find_below({target})",
        f"c.type({target}), c.gettags({target}), "
        f"c.itemcget({target}, 'fill').replace('SystemButtonText', '#000000')",  # Windows's black
        "c.type(items[-1] + 1), c.type(items[-1] - 1)",
        f"c.coords({target})",
        f"c.move({target}, 10, -20)",
        f"c.scale({target}, {x}, {y}, 2, 1)",
        f"c.coords(items[-1], {x}, {y}, 210, 210)",
        f"c.itemconfig({target}, fill='green')",
        f"c.tag_raise({target})",
        f"c.tag_lower({target})",
        f"c.addtag_withtag({tag}, {target})",
        f"c.dtag({target}, {tag})",
        f"c.delete({target})",
        "c.create_oval(1, 2, 3)",
        f"c.move({target}, 'left', 0)",
    ]
    measures = [f"c.bbox({target})", f"c.find_closest({x}, {y})"]
    measures += [f"c.find_enclosed(0, 0, {x}, {y})", f"c.moveto({target}, {x}, {y})"]
    measures += [f"c.find_overlapping({x}, 0, 95, {y})", f"c.itemcget({target}, 'width')"]
    return rng.choice(rng.choice([creations, creations, others, others, measures])), measures


def makeFrames(seed, isScaled):
    """Each frame is much like the last. Scaled pixels round differently, so aren't measured."""
    rng = random.Random(seed)
    calls = []
    for _ in range(FRAMES):
        while len(calls) < 15:
            call, measures = makeCall(rng)
            if not (isScaled and call in measures):
                calls.insert(rng.randint(0, len(calls)), call)
        yield list(calls)
        for _ in range(rng.choice([0, 1, 3])):
            calls.pop(rng.randrange(len(calls)))


def makeCalls(canvas, calls, items):
    answers = []
    for call in calls:
        try:
            answer = eval(call, {"c": canvas, "items": items})
        except tkinter.TclError:
            answer = "refused"
        if isinstance(answer, int):
            items.append(answer)
        answers.append((call, answer))
    return answers


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("zoom", [None, 1, 2])
def testRandomFrames(seed, zoom):
    def draw(canvas, data):
        ours[:] = makeCalls(canvas, calls, ourItems)

    def script(window):
        plain = tkinter.Canvas(window.root, highlightthickness=0)
        plainItems = [0] * 20
        window.keys("^p")
        for calls[:] in makeFrames(seed, isScaled=zoom == 2):
            window.keys("^s")
            plain.delete("all")
            assert ours == makeCalls(plain, calls, plainItems)
        assert len(plainItems) > FRAMES
        assert window.canvas.winfo_width() == 300 * (zoom or 1)
        yield 0

    calls, ours, ourItems = [], [], [0] * 20
    settings = dict(fitToWindow=True, windowSize=(300 * zoom, 300 * zoom)) if zoom else {}
    inWindow(partial(eba.run, drawFn=draw, **settings), script)
