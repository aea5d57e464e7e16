"""drive() and its canvas."""

import sys
import time
import tkinter
import weakref
from functools import partial

import pytest
from PIL import Image, ImageTk

import eventBasedAnimation as eba
from tests.helpers import inWindow, python


def testShapesAreTksOwnWithTheOptionsAsTheyWereWritten():
    def draw(canvas, data):
        box = canvas.create_rectangle(9, 9, 1, 1.5, dash=(2, 4), tags="old")
        canvas.create_text(5, 5, text=7, font=("Helvetica", -20))
        canvas.delete(canvas.create_line(0, 0, 1, 1))
        canvas.itemconfigure("old", fill="red3", tags="new")
        canvas.move(box, 10, 0)
        canvas.tag_raise(box)

    game = eba.drive(partial(eba.run, drawFn=draw))
    text, box = game.shapes
    assert (text.kind, text.options["text"], game.texts) == ("text", 7, ["7"])
    assert box.coords == [11, 1.5, 19, 9]
    assert box.options == {"dash": (2, 4), "tags": "new", "fill": "red3"}


@pytest.mark.parametrize("waits", [[10], [0.1] * 100, [0.3, 0.3, 9.4], [0.016] * 625])
def testShortWaitsAddUp(waits):
    def step(data):
        times.append(time.monotonic())

    times = []
    game = eba.drive(partial(eba.run, stepFn=step, timerDelay=500), ownClock=True)
    for seconds in [*waits, 0.2]:
        game.wait(seconds)
    game.tick()
    assert [round(now - times[0], 2) for now in times] == [n / 2 for n in range(22)]


def testItLeavesNothingForALaterWindow():
    def init(data):
        data.picture = tkinter.PhotoImage(width=5, height=5)
        tkinter._default_root.after(0, calls.append, "after")

    def script(window):
        yield 0.05

    calls, before = [], tkinter._default_root
    game = eba.drive(partial(eba.run, init))
    assert tkinter._default_root is before
    inWindow(eba.run, script)
    assert calls == []
    picture = weakref.ref(game.data.picture)
    del game
    assert picture() is None


def testAWindowOfYourOwnStillClosesAfterTheTests():
    code = """from eventBasedAnimation import *
drive(run).tick()
root = Tk()
root.after(1, root.destroy)
root.mainloop()
print(drive(run).data.step)
"""
    assert python("-c", code).stdout == "0\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
def testWithNoDisplayItSaysWhatToDo():
    result = python("-c", "from eventBasedAnimation import *; drive(run)", env={})
    [line] = result.stderr.splitlines()
    assert "xvfb-run" in line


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
