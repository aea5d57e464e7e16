"""Starting the games, in every way that is promised."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

import eventBasedAnimation
from hw.common.boxes import getCenter
from hw.menu import menu
from hw.tools.commands import main
from tests.helpers import ROOT, Window, peekAtWindow, python


def runModule(*words):
    run = "runpy.run_module('hw', None, '__main__')"
    return f"sys.argv[1:] = {list(words)}; {run}"


@pytest.mark.parametrize(
    "words, title",
    [
        ([], "Five games"),
        (["solitaire", "--deal", "1"], "Klondike Solitaire"),
        (["Tetris", "--bonus"], "Tetris"),
        (["solitaire", "--plain", "--scene", "tallest"], "Solitaire"),
        (["solitaire", "--plain-bonus"], "Solitaire, with the bonuses"),
        (["tetris", "--plain"], "Tetris"),
        (["parity"], "The parity trick"),
        (["idiots_delight"], "Idiot's Delight"),
        (["war"], "War"),
    ],
)
def testCommandsNeedNothingInstalled(words, title):
    seen = peekAtWindow(runModule(*words))
    assert (seen[0], seen[2]) == (title, "False")


def testHelpGroupsEveryCommandByItsUsers():
    text = python("-m", "hw", "--help").stdout
    groups = dict(re.findall(r"(?m)^for (.*):((?:\n  .*)+)", text))
    assert "  try " in groups["students"]
    assert "  grade " in groups["graders"]
    for name in re.findall(r"\n  (\S+)", "".join(groups.values())):
        with pytest.raises(SystemExit, match="0"):
            main([name, "--help"])


def testImportingOpensNoWindow():
    code = "from hw import *; import tkinter; print(tkinter._default_root)"
    assert python("-c", code + "; playWar, playTetris").stdout == "None\n"


@pytest.mark.parametrize("source", ["wheel", "git"])
def testInstalling(tmp_path, source):
    if source == "git" and sys.platform == "win32" and not shutil.which("git"):
        pytest.skip("Wine has no git")
    copy, site = tmp_path / "copy", tmp_path / "site"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "tests"))
    commands = [
        ["git", "init"],
        ["git", "add", "."],
        "git -c user.name=t -c user.email=t@example.com commit -m t".split(),
    ]
    if source == "wheel":
        commands = [[sys.executable, "-m", "hatchling", "build", "-t", "wheel"]]
    for command in commands:
        subprocess.run(command, cwd=copy, check=True, capture_output=True)
    what = next(copy.glob("dist/*.whl"), "git+" + copy.as_uri())
    pip = "-m pip install -q --no-index --no-deps --no-build-isolation".split()
    subprocess.run([sys.executable, *pip, "--target", site, what], check=True)
    code = f"sys.path.append({str(site)!r})\n" + runModule("solitaire")
    assert peekAtWindow(code, cwd=tmp_path)[3].startswith(str(site))
    for words in [["start", "mine"], ["try", site / "hw/answers/parity.py"]]:
        command = [sys.executable, "-S", "-m", "hw", *words]
        environment = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert (tmp_path / "mine/hw6c.py").exists()


def assertShortError(result, words):
    assert result.returncode != 0
    assert words in result.stderr
    assert len(result.stderr.splitlines()) <= 2


@pytest.mark.parametrize("words", [[], ["solitaire"], ["tetris"], ["parity"]])
def testNoDisplayAndNoTk(words):
    environment = {k: v for k, v in os.environ.items() if k != "DISPLAY"}
    if sys.platform == "linux":  # elsewhere there is always a display
        result = python("-m", "hw", *words, env=environment)
        assertShortError(result, "Can't open a window")
    code = "import runpy, sys; sys.modules['_tkinter'] = None\n"
    assertShortError(python("-c", code + runModule(*words)), "python3-tk")


def testCheckAndMarksNeedNoTk(tmp_path):
    shutil.copytree(ROOT / "tests/tools/grading/oldReports/1.2.0", tmp_path / "report")
    code = "import runpy, sys; sys.modules['_tkinter'] = None\n"
    marks = ["marks", f"{tmp_path}/report", "--for=autolab", "--game=hw6"]
    for words in [["check", "hw/answers/hw6.py"], marks]:
        result = python("-c", code + runModule(*words))
        assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "line, words",
    [
        ("chess", "chess"),
        ("solitaire --deal x", "'x'"),
        ("solitaire --deal -3", "-3"),
        ("solitaire --deal 0", "from 1"),
        ("solitaire --deal 1 --scene stuck", "not allowed"),
        ("solitaire --scene tall", "almost-won"),
        ("tetris --scene tall", "four-rows"),
        ("handin ours --plain", "unrecognized"),
        ("tetris --deal 3", "--deal"),
        ("tetris --plain --bonus", "not allowed"),
        ("solitaire --plain --plain-bonus", "not allowed"),
        ("war --plain", "--plain"),
        ("simulate war --deals 9-3", "9-3"),
        ("simulate war --deals 1-x", "1-x"),
        ("simulate war --deals 0-3", "0-3"),
        ("simulate war --deals 1 --jobs 0", "--jobs"),
        ("simulate war --deals 1 --max-rows 5", "only for tetris"),
        ("simulate war --cards AS", "only for solitaire"),
        ("simulate war --deals 1 --record no/such/folder", "no/such/folder"),
        ("check hw --allow loops", "'loops'"),
    ],
)
def testBadArguments(line, words, capsys):
    assert main(line.split()) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert words in errors
    assert len(errors.splitlines()) <= 2


@pytest.mark.parametrize(
    "line, written",
    [
        ("start ~/mine", "mine/hw6.py"),
        ("handin ~/ours", "ours/hw6.py"),
        ("simulate war --deals 1 --record ~/war.jsonl", "war.jsonl"),
    ],
)
def testATildeIsTheHomeFolder(line, written, tmp_path, monkeypatch):
    home = tmp_path / "user"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 0
    assert (home / written).exists()
    assert not (tmp_path / "~").exists()


def testArtNeedsPillowAndSaysSo(tmp_path):
    assertShortError(python("-m", "hw", "cards", tmp_path), "install Pillow")


def testTheMenuOpensGamesAndComesBack():
    titles = []
    inputs = iter(["Right Return", "^q", "Down Return", "Menu", None, "Menu", "q"])

    def setUp(data):
        window = Window(data)
        keys = next(inputs)
        titles.append(data.windowTitle)
        if keys in (None, "Menu"):
            point = (data.width - 60, 19) if keys else getCenter(menu.getTileBox(2))
            window.whenReady(window.click, *point)
        else:
            window.whenReady(window.keys, keys)

    eventBasedAnimation.startFrom(menu.runMenuLoop, setUp)
    assert titles[1::2] == ["Tetris", "War", "The parity trick"]
    assert titles[::2] == ["Five games"] * 4


@pytest.mark.parametrize("state", ["fullscreen", "maximized"])
def testFullScreenLastsThroughTheMenu(monkeypatch, state):
    """Xvfb has no window manager, so a dict stands in for what one would know."""
    states, opened = {}, []
    keys = iter(["5", "^q", "q"])

    def setUp(data):
        window = Window(data)
        window.whenReady(look, window)

    def look(window):
        opened.append(states.get(window.root, "normal"))
        if len(opened) == 1:  # the user enlarges the first menu
            states[window.root] = state
            window.root.geometry("1270x790")
        leave(window)

    def leave(window):
        if len(opened) == 1 and window.data.windowState != state:
            window.root.after(20, leave, window)
        else:
            window.keys(next(keys))

    fitted = eventBasedAnimation._FittedWindow
    monkeypatch.setattr(fitted, "getState", lambda self: states.get(self.root, "normal"))
    monkeypatch.setattr(fitted, "setState", lambda self, new: states.update({self.root: new}))
    eventBasedAnimation.startFrom(menu.runMenuLoop, setUp)
    assert opened == ["normal", state, state]


def testCtrlCInAGameDoesNotBringTheMenuBack():
    def setUp(data):
        window = Window(data)
        if data.windowTitle == "War":
            window.whenReady(signal.raise_signal, signal.SIGINT)
        else:
            window.whenReady(window.keys, next(keys))

    keys = iter("5q")
    with pytest.raises(KeyboardInterrupt):
        eventBasedAnimation.startFrom(menu.runMenuLoop, setUp)


def testAFolderThatAPipeCannotSpell(tmp_path):
    code = "import runpy, sys; sys.stdout.reconfigure(encoding='cp1252')\n"
    words = ascii(["handin", str(tmp_path / "作业")])
    result = python("-c", code + f"from hw.tools.commands import main; main({words})")
    assert "u4f5c" in result.stdout
    assert result.stderr == ""
