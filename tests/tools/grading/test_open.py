"""The open command. Each program says what it shows, and closes itself."""

import re
import zipfile

from hw.tools.commands import main
from tests.tools.judging.classroom import (
    SMALL,
    SOLITAIRE,
    TETRIS,
    edit,
    solitaire,
    tetris,
    writeClass,
    writeSupport,
)

SPY = """
import tkinter
def spy(data):
    root = tkinter._default_root
    def pressOnceShown():
        if not root.winfo_ismapped():
            return root.tk.createtimerhandler(100, pressOnceShown)
        root.tk.createtimerhandler(1200, press)  # by when a piece that isn't held would fall
    def press():
        print(root.title(), getattr(data, "fallingPieceRow", "-"), flush=True)
        root.focus_force()
        root.tk.call("update")
        root.event_generate("<Key-space>")
        print(getattr(data, "score", "-"), flush=True)
        root.destroy()
    root.tk.createtimerhandler(100, lambda: root is tkinter._default_root and pressOnceShown())
"""


def testEachOpensInTurnWithItsNameAndItsScene(tmp_path, capfd):
    withSpy = "def init(data):\n", "def init(data):\n    spy(data)\n"
    files = {
        "a/hw6c.py": SPY + edit(TETRIS, *withSpy).replace("data.board", "data.well"),
        "b/hw6.py": SPY + edit(SOLITAIRE, *withSpy),
        "c/hw6c.py": SPY + edit(SMALL, "    root.mainloop()", "    spy(0)\n    root.mainloop()"),
        "d/helper.py": "x = 1",
    }
    assert main(["open", str(writeClass(tmp_path, files)), "--scene", "four-rows"]) == 0
    lines = capfd.readouterr().out.splitlines()
    assert lines[1:3] == ["a/hw6c.py - Tetris 1", "16"]
    assert "b/hw6.py - Solitaire -" in lines
    assert "b/hw6.py opens without the scene: scenes are only for Tetris." in lines
    assert any("c/hw6c.py" in line and "isn't 10 cells wide" in line for line in lines)
    assert lines[-1].startswith("d/helper.py: passed over")


def testASceneSuitsAProgramThatKeepsMoreAndDrawsAsCmuDoes(tmp_path, capfd):
    """It keeps its piece's size, and calls update() before after()."""
    keep = "data.size = len(data.fallingPiece)"
    text = edit(
        TETRIS,
        *["    data.fallingPieceRow = 0\n", f"    data.fallingPieceRow = 0; {keep}\n"],
        *["data.fallingPiece = newPiece", f"data.fallingPiece = newPiece; {keep}"],
        *["data.fallingPiece = oldPiece", f"data.fallingPiece = oldPiece; {keep}"],
        *["getPieceCells(data.fallingPiece,", "getPieceCells(data.fallingPiece[: data.size],"],
    ).partition("if __name__")[0]
    text += """
def appStarted(app): init(app); spy(app)
del playTetris
from cmu_112_graphics import runApp
draw, key = redrawAll, keyPressed
def redrawAll(app, canvas): draw(canvas, app)
def keyPressed(app, event): key(event, app)
runApp(width=400, height=700)
"""
    writeClass(tmp_path, {"hw6c.py": SPY + text})
    writeSupport(tmp_path)
    assert main(["open", str(tmp_path / "hw6c.py"), "--scene", "four-rows"]) == 0
    assert re.search(r" [01]\n16\n", capfd.readouterr().out.replace("\r", ""))


def testOneStudentOfAZip(tmp_path, capfd):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for student in ["ann", "bo"]:
            archive.writestr(f"{student}/helper.py", f"print('This is {student}')")
            archive.writestr(f"{student}/hw6c.py", tetris("import helper, cmu_112_graphics"))
            archive.writestr(f"{student}/hw6.py", solitaire("print('The other game')"))
    words = ["open", tmp_path / "class.zip", "--support", writeSupport(tmp_path / "support")]
    assert main([*map(str, words), "--student", "Bo", "--game", "tetris"]) == 0
    out, errors = capfd.readouterr()
    assert re.findall("This is .*\\w|The other", out) == ["This is bo"]
    assert errors == ""
    assert main([*map(str, words), "--student", "cy"]) == 2
