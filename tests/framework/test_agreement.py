"""drive()'s canvas against a real one."""

import random
import tkinter
from base64 import b64encode  # noqa: F401  (these three are for the table)
from functools import partial
from pathlib import Path
from tkinter import PhotoImage
from tkinter.font import Font  # noqa: F401

import pytest
from PIL import Image, ImageTk

import eventBasedAnimation as eba
from tests.helpers import ROOT, inWindow

TABLE = Path(__file__).with_name("canvasCalls.txt").read_text("utf-8")
CALLS = [line for line in TABLE.split("\n") if line[:1] not in ("", "#")]
if tkinter.TkVersion >= 9:  # drive() refuses this, as Tk 8.6 does
    CALLS.remove('c.tag_raise(box, "none")')


def drawShapes(c, card):
    c.delete("all")
    return dict(
        box=c.create_rectangle(10, 10, 60, 60, fill="red", tags="thing big"),
        ring=c.create_oval(100, 10, 160, 70, width=4, tags=("thing",)),
        line=c.create_line(10, 100, 60, 150),
        wedge=c.create_polygon(100, 100, 160, 100, 100, 160),
        words=c.create_text(250, 20, text="Hello", tag="text"),
        picture=c.create_image(240, 200, image=card),
    )


def answerAll(calls, way, ppm):
    """Items are numbered alike both ways, since both make the same ones."""

    def draw(canvas, data):
        if data.step == 0 and not answers:
            card = PhotoImage(file=ROOT / "playing-card-gifs/c1.gif")
            kept.append(card)
            for call in calls:
                names = drawShapes(canvas, card) | dict(c=canvas, card=card)
                try:
                    answers[call] = eval(call, globals() | names | {"ppm": ppm})
                except (tkinter.TclError, AttributeError, TypeError) as error:
                    answers[call] = type(error)
                first = names["box"]
                if "find" in call and isinstance(answers[call], tuple):
                    answers[call] = countFrom(first, answers[call])
                elif call.startswith("c.create") and type(answers[call]) is int:
                    answers[call] = "an item"

    def script(window):
        yield 0

    answers, kept = {}, []
    play = partial(eba.run, drawFn=draw, timerDelay=10**6)
    eba.drive(play) if way == "driven" else inWindow(play, script)
    return answers


def countFrom(first, answer):
    """A refused shape uses up a number in Tk, so count from the first."""
    if isinstance(answer, tuple):
        return tuple(countFrom(first, part) for part in answer)
    return answer - first if isinstance(answer, int) else answer


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    ppm = tmp_path_factory.mktemp("images") / "small.ppm"
    ppm.write_bytes(b"P6\n# a remark\n4 3\n255\n" + bytes(36))
    return [answerAll(CALLS, way, ppm) for way in ["driven", "window"]]


def testEveryCallHasTheSameAnswer(answers):
    driven, window = answers
    differing = {c: (driven[c], window[c]) for c in CALLS if driven[c] != window[c]}
    assert differing == {}
    assert 50 < list(window.values()).count(tkinter.TclError) < len(CALLS) / 2


def testEveryColorAndEveryOptionOfEveryShape():
    colors = [name + end for name in eba._COLORS for end in ["", "3", "5"]]
    colors.remove("rebeccapurple")  # not every Tk has it
    calls = [f"c.create_line(0, 0, 9, 9, fill={color!r})" for color in colors]
    names = {n for some in eba._SHAPE_OPTIONS.values() for n in some.split()}
    coords = {kind: [1] * (2 if kind in eba._POINT_SHAPES else 4) for kind in eba._SHAPE_OPTIONS}
    calls += [
        f"bool(c.itemconfigure(c.create_{kind}({coords[kind]}), {start + name!r}))"
        for kind in eba._SHAPE_OPTIONS
        for name in sorted(names - {"height"} if kind == "arc" else names)
        for start in ["", "active", "disabled"]
    ]
    calls += [f"bool(c.configure({name!r}))" for name in eba._CANVAS_OPTIONS.split()]
    assert answerAll(calls, "driven", "") == answerAll(calls, "window", "")


def makeTagExpression(rng, depth=0):
    if depth == 3 or rng.random() < 0.2:
        operand = rng.choice(["thing", "big", "text", "none", '"big"'])
    else:
        parts = [makeTagExpression(rng, depth + 1)]
        for _ in range(rng.randint(1, 2)):
            parts += [rng.choice(["&&", " || ", " ^"]), makeTagExpression(rng, depth + 1)]
        operand = "".join(parts) if depth == 0 else f"({''.join(parts)})"
    return operand if depth == 0 else rng.choice(["", "", "!"]) + operand


def testRandomTagExpressions():
    rng = random.Random(1)
    calls = [f"c.find_withtag({makeTagExpression(rng)!r})" for _ in range(300)]
    inTk = answerAll(calls, "window", "")
    assert answerAll(calls, "driven", "") == inTk
    assert len(set(inTk.values())) > 10


@pytest.mark.parametrize("call", ["tkinter.Button(c)", "c.after(5, print)"])
def testWhatNeedsAWindowSaysSo(call):
    with pytest.raises(tkinter.TclError, match="needs a window"):
        eba.drive(partial(eba.run, drawFn=lambda c, data: eval(call)))


def testAPillowImageIsDrawnAsItself():
    def init(data):
        data.picture = ImageTk.PhotoImage(Image.new("RGB", (5, 7), "red"))

    def draw(canvas, data):
        boxes.append(canvas.bbox(canvas.create_image(9, 9, image=data.picture, anchor="nw")))

    boxes = []
    game = eba.drive(partial(eba.run, init, drawFn=draw))
    assert game.shapes[0].options["image"] is game.data.picture
    assert boxes[-1] == (9, 9, 14, 16)


@pytest.mark.parametrize("isFitted", [False, True])
def testAShapeWithNoColorIsBlackWhateverTksDefaultsAre(isFitted):
    """As on a Mac in Dark Mode, and with Tk 9's hollow polygons."""
    darkMode = """
        rename .canvas real
        proc .canvas args {
            if {[lindex $args 0] eq "create"} {
                set at [lsearch -glob [concat $args -end] {-[a-z]*}]
                set args [linsert $args $at -fill white]
                if {[lindex $args 1] ni {line text}} {
                    set args [linsert $args $at -outline white]
                }
            }
            real {*}$args
        }"""

    def draw(canvas, data):
        canvas.create_text(9, 9, text="a", fill=None)
        for kind in ["line", "polygon", "rectangle", "oval", "arc"]:
            getattr(canvas, f"create_{kind}")(0, 0, 9, 9)

    def script(window):
        names = ["fill"] * 3 + ["outline"] * 3
        items, read = window.canvas.find_all(), window.canvas.itemcget
        assert list(map(read, items, names)) == ["#000000"] * 6
        assert read(items[2], "outline") == ""
        window.root.tk.eval("rename .canvas {}; rename real .canvas")
        yield 0

    def init(data):
        tkinter._default_root.tk.eval(darkMode)

    inWindow(partial(eba.run, init, drawFn=draw, fitToWindow=isFitted), script)
