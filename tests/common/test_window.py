"""What all five windows share."""

import random

import pytest
from PIL import Image, ImageChops, ImageGrab

from eventBasedAnimation import Driver
from hw.common.sliding import applySlides
from hw.menu.games import GAMES, openGame
from hw.solitaire.layout import getSprites
from hw.solitaire.menus import getToolbar
from tests.helpers import ROOT, inWindow
from tests.seeing import seeCards


@pytest.mark.parametrize("name", GAMES)
def testRealWindowsFitASmallScreen(name, capfd):
    def assertAllFits(window):
        window.root.update_idletasks()
        for item in window.items("text") + window.items("image"):
            left, _, right, bottom = window.canvas.bbox(item)
            assert 0 <= left
            assert right <= window.data.width
            assert bottom <= 740

    def script(window):
        assert window.canvas.winfo_height() <= 800
        assertAllFits(window)
        window.keys("question")
        yield lambda: window.shows("to go back")
        assertAllFits(window)
        window.click(300, 300)
        yield lambda: not window.shows("to go back")

    inWindow(lambda: openGame(name), script)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", GAMES)
def testAnIdleGameTicksSlowlyAndDrawsNoMore(start, name):
    game = start(name)
    game.wait(2, step=0.1)
    assert game.data.timerDelay >= 500
    count = len(game.shapes)
    game.wait(0.3, step=0.1)
    assert len(game.shapes) == count


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight", "war"])
def testPickingADealWithCapsLockOn(start, name):
    game = start(name, deal=5)
    game.keys("P Return 0 4 x 9 BackSpace KP_2")
    assert "42|" in game.texts
    assert game.data.dealNumber == 5
    game.keys("KP_Enter")
    assert game.data.dealNumber == 42
    game.keys("p 7 Escape p 8")
    game.clickText("Cancel")
    assert game.data.dealNumber == 42
    assert not game.shows("Pick a deal")


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight"])
def testRestartIgnoresAHalfTypedNumber(start, name):
    game = start(name, deal=5)
    game.keys("p 4 2")
    game.clickText("Restart")
    assert game.data.dealNumber == 5
    assert not game.shows("Pick a deal")


def testButtonsHaveFourLooks(start):
    game = start("solitaire")
    boxes = {action: box for action, _, _, box in getToolbar(game.data)}

    def color(action):
        left, top, _, _ = boxes[action]
        faces = [s for s in game.shapes if s.coords[:2] == [left, top + 5]]
        return faces[0].options["fill"]

    x, y = boxes["speed"][0] + 9, boxes["speed"][1] + 9
    colors = [color("undo"), color("speed")]
    for event in [game.moveTo, game.mouseDown, game.mouseUp]:
        event(x, y)
        colors.append(color("speed"))
    assert len(set(colors)) == 4
    assert colors[4] == colors[2]


def testQuickMovesDoNotHoldEarlierSlidesBack(start):
    game = start("solitaire", deal=1)
    game.wait(1, step=1)
    for _ in range(7):
        game.keys("space")
        game.wait(0.1, step=0.1)
    assert len(game.data.slides) == 2


def testSlidesGoByTheClockAndEase(start):
    places = []
    for step in [0.11, 0.01]:
        game = start("solitaire", deal=1)
        game.wait(1, step=1)
        game.keys("space")
        game.wait(0.11, step)
        places.append(applySlides(game.data, getSprites(game.data))[-1][1])
    assert places[0] == pytest.approx(places[1])
    assert (46 + 178) / 2 + 30 < places[0] < 178  # over halfway at half time


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight"])
@pytest.mark.parametrize("key", ["p", "question"])
def testTheTableIsStillUnderADialogThatHasAShadow(start, name, key):
    game = start(name, deal=5)
    game.keys(f"w {key}")
    game.wait(8, step=0.05)
    assert game.data.dealNumber == 5
    assert game.data.shadowColor in [s.options.get("fill") for s in game.shapes]


@pytest.mark.parametrize("name, keys", [("solitaire", "a"), ("war", "a"), ("tetris", "b")])
def testTheSpeedKeysLast(start, name, keys):
    counts = []
    for factor in [1, 0.25]:
        game = start(name) if name == "tetris" else start(name, deal=2)
        game.data.timerDelay *= factor  # as Ctrl + does, twice
        game.keys("r " + keys)
        game.wait(1.9, step=0.01)
        data = game.data
        counts.append(
            data.fallingPieceRow
            if name == "tetris"
            else data.moveCount
            if name == "solitaire"
            else len(data.counts)
        )
    assert counts[1] >= 2.5 * counts[0] > 0


def testNothingIsStippled():
    assert not [p for p in ROOT.glob("hw/**/*.py") if "stipple=" in p.read_text("utf-8")]


@pytest.mark.parametrize("name", GAMES)
def testTheFullestToolbarHasRoomAndItsLabelsAreCentered(name):
    """By the ink on the screen, for the labels that have no descender."""

    def script(window):
        canvas = window.canvas
        yield 0.2
        x, y = canvas.winfo_rootx(), canvas.winfo_rooty()
        screen = ImageGrab.grab((x, y, x + window.data.width, y + 38)).convert("L")
        faces = [i for i in window.items("polygon") if canvas.coords(i)[1] == 10]
        boxes = sorted((min(c[::2]), max(c[::2])) for c in map(canvas.coords, faces))
        assert all(a[1] < b[0] for a, b in zip(boxes, boxes[1:]))
        labels = [i for i in window.items("text") if canvas.coords(i)[1] < 38]
        assert len(labels) == len(boxes) > 5
        for (left, right), item in zip(boxes, sorted(labels, key=canvas.coords)):
            face = screen.crop((left + 2, 9, right - 2, 29))
            ink = ImageChops.difference(face, Image.new("L", face.size, face.getpixel((0, 9))))
            start, top, end, bottom = ink.point(lambda v: v > 30 and 255).getbbox()
            assert start >= 1
            assert end <= face.width - 1
            if not set(canvas.itemcget(item, "text")) & set("gjpqyQ,"):
                assert abs(top - (face.height - bottom)) <= 2

    isBonus = name == "tetris"
    inWindow(lambda: openGame(name, isBonus=isBonus, isKept=True, hasMenu=True), script)


def hold(game, key):
    for _ in range(12):
        game.keyDown(key)
    game.keyUp(key)


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight"])
def testAHeldUndoOrRedoStopsAtTheEdgeOfTheGame(start, name):
    game = start(name, deal=5)
    game.keys("space p 6 Return space space space")
    for key, deals in [("u", (6, 5)), ("y", (5, 6))]:
        hold(game, key)
        assert game.data.dealNumber == deals[0]
        assert game.shows("This game has nothing more to")
        game.keys(key)
        assert game.data.dealNumber == deals[1]
        game.keys("u" * (key == "u"))


@pytest.mark.parametrize(
    "name, key",
    [("solitaire", key) for key in ["n", "space", "question", "m", "a"]]
    + [("idiots-delight", "n"), ("war", "Next"), ("parity", "Next")]
    + [("tetris", key) for key in ["p", "b", "Up", "r"]],
)
def testAHeldKeyActsOnce(start, name, key):
    pictures = []
    for press in [hold, Driver.press]:
        random.seed(3)
        game = start(name, isKept=key == "m")
        press(game.driver, key)
        pictures.append([(s.coords, s.options.get("text")) for s in game.shapes])
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("key", ["^s", "^g", "^p"])
def testNoDebuggingKeyStopsTheTimer(start, name, key):
    game = start(name)
    game.keys(key)
    step = game.data.step
    game.tick()
    assert game.data.step == step + 1
    assert (game.shows("Paused") or game.shows("to go back.")) == (key == "^p")


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight"])
def testCtrlShiftZRedoesAndCtrlNDeals(start, name):
    game = start(name, deal=5)
    game.keys("space space")
    game.wait(1, step=1)
    before = seeCards(game)
    game.keys("^z ^Z")
    game.wait(1, step=1)
    assert seeCards(game) == before
    game.keys("^n")
    assert game.data.dealNumber != 5
