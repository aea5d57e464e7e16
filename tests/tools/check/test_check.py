import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hw.tools.check.rules import checkText
from hw.tools.check.source import readText
from hw.tools.commands import main
from tests.helpers import ROOT, needsMoreThanWine, python
from tests.tools.judging.classroom import writeClass


def find(code):
    return [(f.line, f.rule) for f in checkText(code, ["no-tests"])]


@pytest.mark.parametrize(
    "code, findings",
    [
        ("x = 1\nx += 1", [(1, "globals")]),
        ("if True:\n    for i in []: pass", [(2, "globals")]),
        ("SIZE: int = 3", [(1, "globals")]),
        ("First = names[0]", [(1, "globals")]),
        ("import math\nPi = math.pi", [(2, "globals")]),
        ("import tkinter\nMiddle = tkinter.CENTER", [(2, "globals")]),
        ("from a import RED\nInk = RED", [(2, "globals")]),
        ("Ink = colors.Red", [(1, "globals")]),
        ("Best = None", [(1, "globals")]),
        ("A = 1\nBoth = A | None", [(1, "globals"), (2, "globals")]),
        ("def f():\n    global x\n    x = 1", [(2, "globals")]),
        ("def f(): return {}", [(1, "dicts")]),
        ("def f(): return dict.fromkeys('a')", [(1, "dicts")]),
        ("def f(): return collections.Counter()", [(1, "dicts")]),
        ("def f(a): return {x for x in a}", [(1, "sets")]),
        ("def f(a): return len(set(a))", [(1, "sets")]),
        ("class Struct: pass", [(1, "classes")]),
        ("def f(n): return f(n - 1)", [(1, "recursion")]),
        ("def f():\n    def g(): g()", [(2, "recursion")]),
        ("def a(): b()\ndef b(): c()\ndef c(): b()", [(2, "recursion")]),
        ("class A:\n    def f(self): self.f()", [(1, "classes"), (2, "recursion")]),
        ("__score = 0", [(1, "globals")]),
        ("import collections as c\ndef f(): c.Counter()", [(2, "dicts")]),
        ("from collections import Counter as C\ndef f(): C()", [(2, "dicts")]),
        ("def f(L): return sum(map(f, L))", [(1, "recursion")]),
        ("#" * 81, [(1, "long-lines")]),
        ("\f\n" + "\t" * 20 + "#", [(2, "long-lines")]),
    ],
)
def testFindings(code, findings):
    assert find(code) == findings


@pytest.mark.parametrize(
    "code",
    [
        "#" * 80,
        "#" * 79 + "e\u0301",
        "def sqrt(x):\n    from math import sqrt\n    return sqrt(x)",
        "def f(): pass\n# ignore_rest\nx = {}",
        "def run():\n    class Struct: pass\n" + "    pass\n" * 30 + "    root.mainloop()",
        "def f():\n" + "    a = [\n        [True],\n        [False],\n    ]\n" * 7,
        "def f(a):\n" + "    pass\n" * 24 + "run(None, f)",
        "def f(a):\n" + "    pass\n" * 24 + "run(timerFired=f)",
        "Card = tuple[int, str] | None\nPile: TypeAlias = list[Card]",
        "import typing as t\nSpot = t.Tuple[int, int]\nMaybe = None | Spot",
        "import datetime, collections.abc\nDay = datetime.date\n"
        "Cards = collections.abc.Sequence[str]",
        "from fractions import Fraction as F\nShare = F\nPart = Share | int",
        "print([x for x in 'ab'], f'{1}', '{}')  # set() {1: 2}",
        "def shuffle(a): random.shuffle(a)",
        "def apply(apply): apply()",
        "def set(x): pass\ndef f(): set(1)",
        "def a(): b(), c()\ndef b(): c()\ndef c(): pass",
    ],
)
def testNoFalseAlarms(code):
    assert find(code) == []


@pytest.mark.parametrize(
    "header, most",
    [
        ("f()", 20),
        ("drawIt()", 25),
        ("f(canvas)", 25),
        ("f(event, data)", 25),
        ("timerFired(data)", 25),
        ("appStarted(app)", 25),
        ("onKeyPress(app, key)", 25),
    ],
)
def testTheLengthOfFunctions(header, most):
    start = f'def {header}:\n    """Two\n    lines."""\n\n    # note\n'
    assert find(start + "    pass\n" * (most - 1)) == []
    assert find(start + "    pass\n" * most) == [(1, "long-functions")]


STUDENT = "# José’s\nx = {}\ndef f():\n    return 'é" + "." * 67 + "'\n"


def check(capsys, *arguments):
    status = main(["check", *map(str, arguments)])
    return status, capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        STUDENT.encode(),
        STUDENT.encode("utf-8-sig"),
        STUDENT.replace("\n", "\r\n").encode(),
        STUDENT.replace("\n", "\r").encode(),
        STUDENT.replace("    ", "\t").encode(),
    ],
)
def testFilesAsStudentsSaveThem(tmp_path, capsys, saved):
    path = tmp_path / "my hw6 (1).py"
    path.write_bytes(saved)
    status, lines = check(capsys, tmp_path)
    assert status == 1
    assert lines[-1] == f"{path}: 4 problems"
    assert [line.split()[-1] for line in lines[:-1]] == (
        "[no-tests] [dicts] [globals] [long-lines]".split()
    )
    assert lines[3].startswith(f"{path}:4: This line is 81 characters")


@pytest.mark.parametrize(
    "head, encoding",
    [
        ("# coding: gbk\n", "gbk"),
        ("#!/usr/bin/python3\n# -*- coding: shift_jis -*-\n", "shift_jis"),
    ],
)
def testACodingLineIsHeeded(tmp_path, head, encoding):
    text = head + 'name = "方"\n'
    (tmp_path / "hw6.py").write_bytes(text.encode(encoding))
    assert readText(tmp_path / "hw6.py") == text


@pytest.mark.parametrize(
    "text, words",
    [
        ("\ndef f(:\n", ":2: syntax error"),
        ("\n\nprint 'hi'\n", ":3: this looks like Python 2"),
        ("try: pass\nexcept E, e: pass\nprint e\n", "looks like Python 2"),
        ("#" * 2_000_001, "over 2 MB"),
        ("x = " + "[" * 500 + "]" * 500, "too deeply"),
        ("x = " + "-" * 100_000 + "1", "too deeply"),
        ("x = " + "1+" * 50_000 + "1", "too deeply"),
        ("x = [" + "1," * 900_000 + "]", "too much code"),
        ("break", "syntax error"),
        ("return 1", "syntax error"),
        ("def f(a, a): pass", "syntax error"),
        ("from Tkinter import *", ":1: this looks like Python 2"),
        ("PK\3\4\0" + "x" * 50, "not a text file"),
    ],
    ids=range(13),
)
def testABadFileIsReportedAndTheRestAreChecked(tmp_path, text, words):
    (tmp_path / "a.py").write_text(text)
    (tmp_path / "b.py").write_text("def testIt(): assert '\\d'")
    result = python("-m", "hw", "check", tmp_path)
    assert (result.returncode, result.stderr) == (2, "")
    assert words in result.stdout
    assert "b.py: 0 problems" in result.stdout


def testAllowAndExitStatus(tmp_path, capsys):
    path = tmp_path / "a.py"
    assert check(capsys, path)[0] == check(capsys, tmp_path)[0] == 2
    path.write_text("def testIt(): assert {}, {1}")
    (tmp_path / "eventBasedAnimation.py").write_text("class Theirs: pass")
    assert check(capsys, tmp_path, "--allow", "dicts")[0] == 1
    assert check(capsys, tmp_path, "--allow", "Dicts, set")[0] == 0


def testALongChainOfCalls():
    chain = "".join(f"def f{n}(): f{(n + 1) % 3000}()\n" for n in range(3000))
    assert len(find(chain)) == 1


def testAWildcardThatTheShellLeftIsExpanded(tmp_path, capsys):
    for name in ["a.py", "b.py"]:
        (tmp_path / name).write_text("def testIt():\n    assert 1\n")
    assert main(["check", str(tmp_path / "*.py")]) == 0
    assert capsys.readouterr().out.count("0 problems") == 2


def testATestThatChecksNothingIsNoTest():
    assert [f.rule for f in checkText("def testNothing(): pass")] == ["no-tests"]


def testDoctestsAreTests():
    assert checkText('def f():\n    """>>> f()"""') == []


def testAllThatIsAStudentsIsCheckedOrNamed(tmp_path, capsys):
    code, folder = "x = 1", tmp_path / "class"
    cell = {"cell_type": "code", "source": ["%time\n", code]}
    files = dict.fromkeys(["a.pyw", "b.py.txt", "e.rar", "notes.txt"], code)
    files |= dict.fromkeys(["cmu_112_graphics.py", "env/pyvenv.cfg", "env/bin/f.py"], code)
    writeClass(folder, files | {"c.ipynb": json.dumps({"cells": [cell]})})
    (folder / "g.py").write_bytes(b"# coding: latin-1\n# \xff\nx = 1")
    with zipfile.ZipFile(folder / "d.zip", "w") as archive:
        archive.writestr("hw6.py", code)
    status, lines = check(capsys, folder, "--allow", "no-tests")
    ends = [Path(ln.removeprefix(str(folder))).as_posix() for ln in lines if "[" not in ln]
    assert status == 2
    assert [end for end in ends if "can't" not in end] == [
        *[f"/{name}: 1 problem" for name in "a.pyw b.py.txt c.ipynb d.zip/hw6.py".split()],
        "/e.rar: not checked",
        "/g.py: 1 problem",
    ]


@needsMoreThanWine("links to folders")
def testALinkedFolderIsFollowedOnce(tmp_path, capsys):
    writeClass(tmp_path, {"real/a.py": "", "class/notes.txt": ""})
    (tmp_path / "class/link").symlink_to(tmp_path / "real")
    (tmp_path / "real/back").symlink_to(tmp_path / "class")
    assert check(capsys, tmp_path / "class", "--allow", "no-tests")[1] == [
        f"{tmp_path / 'class/link/a.py'}: 0 problems"
    ]


def testAStudentsFileIsNeverTakenForPythonsOwn(tmp_path):
    names = "copy token random typing re glob json zipfile".split()
    writeClass(tmp_path, {f"{name}.py": "print('RAN')" for name in names})
    command = [sys.executable, "-m", "hw", "check", "."]
    settings = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert "RAN" not in result.stdout
    assert result.stdout.count("1 problem") == 8


@pytest.mark.parametrize(
    "saved, words",
    [
        ("x = 1\r\n\r\ny = 'é'\r\n".encode("cp1252"), "on line 3"),
        ("# é\n".encode("mac_roman"), "its encoding"),
        ("x = 1\n".encode("utf-16"), "UTF-16"),
        (b"# coding: nonsense\n", "its encoding"),
        ("# coding: ascii\n# é".encode(), "on line 2"),
    ],
)
def testAFileThatPythonRefusesIsRefusedWithTheCause(tmp_path, capsys, saved, words):
    (tmp_path / "hw6.py").write_bytes(saved)
    assert python(tmp_path / "hw6.py").returncode == 1
    status, lines = check(capsys, tmp_path)
    assert status == 2
    assert words in lines[0]
    assert "Save it as UTF-8" in lines[0]
