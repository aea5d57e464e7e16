"""What the judges take to be visible, and how they read a score."""

import tkinter

import pytest

from hw.tools.judging.harness.canvasReader import readShapes
from hw.tools.judging.judges.tetris.score import readScore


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
    "texts, score",
    [
        (["Score: 4"], 4),
        (["SCORE\n1,024"], 1024),
        (["Your score so far is 4.0"], 4),
        (["Level 2, 16 points"], 16),
        (["High score: 90", "Pts = 9"], 9),
        (["Best score 90   Score 9"], 9),
        (["Level", "3", "Your score:", "4"], 4),
        (["3", "4", "Score"], 4),
        (["7"], 7),
        (["SCORE", "0", "2 rows", "4 points"], 0),
        (["1 point", "4 points"], None),
        (["Beat your score! 3 lives"], None),
        (["Rows: 2"], None),
        (["1", "2"], None),
    ],
)
def testWaysToWordTheScore(canvas, texts, score):
    for index, text in enumerate(texts):
        canvas.create_text(200, 30 + 60 * index, text=text)
    assert readScore(readShapes(canvas, {})) == score


def testAScoreInTheTitle(canvas, window):
    window.title("Tetris - score: 12")
    assert readScore(readShapes(canvas, {})) == 12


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
    assert (readScore(shapes) == 4) == isShown
    assert ("oval" in [shape.kind for shape in shapes]) == (over != {"fill": "orange"})
