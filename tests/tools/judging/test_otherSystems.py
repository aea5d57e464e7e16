"""What Windows and macOS do differently, imitated by a file that Python runs as it starts."""

import pytest

from hw.tools.commands import main
from tests.tools.judging.classroom import SMALL, edit, tetris, writeClass

# Since Python 3.12, these are C functions on Windows.
NO_STAT = """import os, stat
def make(test, realStat=os.stat):
    def ask(path):
        try: return test(realStat(path).st_mode)
        except (OSError, ValueError): return False
    return ask
os.path.isfile, os.path.isdir, os.path.exists = map(make, [stat.S_ISREG, stat.S_ISDIR, bool])
"""
OLD_CODE_PAGE = "import sys\nsys.stdout.reconfigure(encoding='cp1252', errors='strict')"
DARK_MODE = """import tkinter
realText, realInit, looks = tkinter.Canvas.create_text, tkinter.Tk.__init__, {}
def createText(canvas, *words, **options):
    fill = "black" if looks.get(canvas.winfo_toplevel()) == "aqua" else "white"
    return realText(canvas, *words, **{"fill": fill, **options})
def init(root, *words, **options):
    realInit(root, *words, **options)
    name = "::tk::unsupported::MacWindowStyle"
    root.tk.createcommand(name, lambda option, window, look: looks.update({root: look}))
tkinter.Canvas.create_text, tkinter.Tk.__init__ = createText, init
"""


@pytest.fixture
def imitate(tmp_path_factory, monkeypatch):
    def imitate(code):
        site = writeClass(tmp_path_factory.mktemp("site"), {"sitecustomize.py": code})
        monkeypatch.setenv("PYTHONPATH", str(site))

    return imitate


def testAPathIsFoundWithoutStat(run, imitate):
    imitate(NO_STAT)
    code = """from os.path import *
assert isdir("C:/Users/ann/playing-card-gifs") and exists("Playing-Card-Gifs")
assert isfile("C:/Users/ann/playing-card-gifs/x1.gif") and not isfile("C:/x9.gif")
1 / 0"""
    result = run({"hw.py": tetris(code)})["hw.py"]
    assert "ZeroDivisionError" in result["notes"]["starts"]
    assert not any("own test fails" in remark for remark in result["remarks"])


def testASuitCanBePrintedInAnyCodePage(imitate, tmp_path, capfd):
    imitate(OLD_CODE_PAGE)
    text = "def testSuit():\n    assert len('ab') == 2\n    print('A\u2660')\ntestSuit()\n"
    file = writeClass(tmp_path, {"cards.py": text}) / "cards.py"
    main(["try", str(file)])
    main(["open", str(file)])
    said = "".join(capfd.readouterr())
    assert "ok    testSuit" in said
    assert "UnicodeEncodeError" not in said


def testDarkModeHidesNoScore(run, imitate):
    imitate(DARK_MODE)
    white = "def paint(canvas, g):\n    canvas.create_rectangle(0, 0, 999, 999, fill='white')"
    result = run({"hw.py": edit(SMALL, "def paint(canvas, g):", white)})["hw.py"]
    assert result["notes"] == {}
