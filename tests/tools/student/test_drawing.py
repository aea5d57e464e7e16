"""What try takes to be visible on a canvas."""

import tkinter

import pytest

from hw.tools.student.checker.drawing import Drawing, getBoxAround


@pytest.fixture
def canvas():
    root = tkinter.Tk()
    root.withdraw()
    yield tkinter.Canvas(root, width=200, height=100, background="white")
    root.destroy()


def testOnlyTextsInTheWindowAndOnAnotherColorAreRead(canvas):
    for x, y, words in [(50, 50, "seen"), (201, 50, "right"), (50, 101, "low"), (-2, 50, "left")]:
        canvas.create_text(x, y, text=words, fill="black")
    canvas.create_text(100, -1, text="high", fill="black")
    canvas.create_text(150, 20, text="white", fill="white")
    assert Drawing(canvas, 200, 100).listWords() == ["seen"]


def testThePaintAtAPointIsThatOfTheTopmostFilledShape(canvas):
    canvas.create_rectangle(10, 10, 60, 40, fill="red")
    canvas.create_oval(30, 20, 80, 60, fill="blue")
    canvas.create_rectangle(0, 0, 99, 99)
    canvas.create_oval(0, 0, 99, 99)
    drawing = Drawing(canvas, 200, 100)
    points = [(10, 10), (9, 10), (10, 9), (40, 30), (80, 60), (81, 60), (80, 61)]
    assert [drawing.getPaintAt(*point) for point in points] == [
        "red",
        "",
        "",
        "blue",
        "blue",
        "",
        "",
    ]
    assert getBoxAround(drawing.shapes) == (0, 0, 99, 99)
    for x, y in [(-2, 50), (101, 50), (50, -2), (50, 101)]:
        assert [len(drawing.listShapesNear(x, y, reach)) for reach in (1, 2)] == [0, 2]
    assert [shape.fill for shape in drawing.listMarksIn((12, 12, 58, 38), 3)] == ["red"]


@pytest.mark.parametrize(
    "box, corner",
    [
        ((0, 0, 200, 100), None),
        ((1, 0, 200, 100), (0, 0)),
        ((0, 1, 200, 100), (0, 0)),
        ((0, 0, 198, 100), (199, 0)),
        ((0, 0, 200, 98), (0, 99)),
    ],
)
def testABackgroundMustReachEachCorner(canvas, box, corner):
    canvas.create_rectangle(box, fill="red", outline="")
    assert Drawing(canvas, 200, 100).findBareCorner() == corner
