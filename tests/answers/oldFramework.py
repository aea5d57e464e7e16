"""Stands in for a Python 3 port of version 1.10, with only what that offers.

Unknown keywords become fields, and each tick sleeps out its whole delay. The
window closes once the function `script`, which a test supplies, has run.
"""

import tkinter

script = None


class Struct:
    pass


def run(
    initFn=None, mouseFn=None, keyFn=None, stepFn=None, drawFn=None,
    mouseMoveFn=None, mouseDragFn=None, mouseReleaseFn=None, keyReleaseFn=None,
    quitFn=None, width=300, height=300, timerDelay=128, **fields,
):  # fmt: skip
    data, root = Struct(), tkinter.Tk()
    vars(data).update(fields, width=width, height=height, timerDelay=timerDelay)
    canvas = tkinter.Canvas(root)

    def press(key):
        """Rest, and then press a key. Give the sleep it met, and the words."""
        for _ in range(15):
            sleep = data.timerDelay
            root.after(min(sleep, 60))
            if stepFn:
                stepFn(data)
        event = tkinter.Event()
        event.keysym, event.state = key, 0
        keyFn(event, data)
        canvas.delete("all")
        drawFn(canvas, data)
        items = [i for i in canvas.find_all() if canvas.type(i) == "text"]
        return sleep, " ".join(canvas.itemcget(i, "text") for i in items)

    initFn(data)
    script(press, fields)
