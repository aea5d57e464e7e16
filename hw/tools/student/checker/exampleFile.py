"""Writes a failing example as a program to step through, and a failing drawing as a picture."""

import keyword
import tempfile
import tkinter
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from pprint import pformat
from textwrap import indent

import eventBasedAnimation
from eventBasedAnimation import Struct
from hw.tools.student.checker.loader import isLiteral
from hw.tools.student.checker.tracer import copyValue
from hw.tools.student.checker.trial import Call, Trial

LOADING_FUNCTIONS = ("init", "loadPictures")  # of Solitaire, which need a window for that
BACKGROUND = "#8a949e"  # both black and white words show on it
GAP, TITLE_HEIGHT = 30, 50  # pixels


def writeAssignment(name: str, value: object) -> Iterator[str]:
    """Write the line that sets a variable, unless its value is such as a picture."""
    code = pformat(value, width=100 - len(name), compact=True)
    if isLiteral(code):
        yield f"{name} = " + indent(code, " " * len(f"{name} = ")).lstrip()


def writeSetUp(call: Call, needsWindow: bool) -> Iterator[str]:
    """Write the lines that make a call's data, event and canvas."""
    if needsWindow:
        yield "window = tkinter.Tk()"
    for argument in call.arguments:
        if isinstance(argument, Struct):
            yield "data = eventBasedAnimation.Struct()"
            if needsWindow and hasattr(argument, "backPicture"):
                yield "mine.loadPictures(data)"
            for name, value in vars(argument).items():
                yield from writeAssignment(f"data.{name}", value)
        elif isinstance(argument, tkinter.Event):
            yield "event = tkinter.Event()"
            for name, value in vars(argument).items():
                yield from writeAssignment(f"event.{name}", value)
        elif isinstance(argument, tkinter.Canvas):
            size = f"width={argument['width']}, height={argument['height']}"
            yield f"canvas = tkinter.Canvas(window, {size}, background={BACKGROUND!r})"
            yield "canvas.pack()"


def writeExample(
    trial: Trial, call: Call, function: str, expected: str, unwritten: list[str]
) -> str:
    """Write a program whose one call leads to a function, and to these stubs."""
    module = trial.program.path.stem
    isSolitaire = trial.program.progress.tutorial.name == "solitaire"
    needsWindow = call.isDrawing() or (isSolitaire and call.name in LOADING_FUNCTIONS)
    setUp = list(writeSetUp(call, needsWindow))
    lines = [
        f"# Put a breakpoint on the first line of code in your {function}.",
        "# Then run this file in your debugger. docs/starting.md says how.",
    ]
    lines += [f"# The check took {name} to be written already." for name in unwritten]
    for name in ["random", "tkinter", "eventBasedAnimation"]:
        if name == "random" or f"{name}." in "".join(setUp):
            lines.append(f"import {name}")
    if module.isidentifier() and not keyword.iskeyword(module):
        lines.append(f"import {module} as mine")
    else:
        lines.append(f"mine = __import__({module!r})")
    lines += ["", *setUp, f"random.seed({call.number})", ""]
    lines += [f"result = mine.{call.describe(isWhole=True)}", ""]
    if any(isinstance(argument, Struct) for argument in call.arguments) and not call.isDrawing():
        lines.append("print(data)")
    lines += ['print("The result is", repr(result))', f'print("Expected:", {expected!r})']
    if call.isDrawing():
        lines.append("window.mainloop()")
    return "\n".join(lines) + "\n"


def drawAsSvg(canvas: tkinter.Canvas, function: Callable[..., object], call: Call) -> str:
    """Return what a function draws, as far as it gets."""
    canvas.delete("all")
    canvas.configure(background=BACKGROUND)
    with suppress(Exception):
        function(*map(copyValue, call.arguments))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "picture.svg")
        eventBasedAnimation.saveSnapshot(path, canvas)
        return path.read_text("utf-8")


def drawComparison(trial: Trial, call: Call) -> str:
    """Return an SVG picture of what the answer draws for a call, beside what the student's does."""
    canvas = call.arguments[0]
    width, height = int(canvas["width"]), int(canvas["height"])
    size = f'width="{2 * width + GAP}" height="{height + TITLE_HEIGHT}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', f'<rect {size} fill="white"/>']
    fontSize = min(24, width // 22)  # so that each title stays above its own picture
    for left, title, function in [
        (0, "Expected (colors and words may differ)", getattr(trial.answer, call.name)),
        (width + GAP, f"Your {call.name}", trial.program.functions[call.name]),
    ]:
        parts.append(
            f'<text x="{left + 8}" y="34" font-size="{fontSize}" font-family="sans-serif">'
        )
        parts.append(f'{title}</text><g transform="translate({left} {TITLE_HEIGHT})">')
        parts.append(drawAsSvg(canvas, function, call) + "</g>")
    return "\n".join([*parts, "</svg>\n"])
