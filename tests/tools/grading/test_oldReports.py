"""Reports with marked sheets, as versions 1.1.0, 1.2.0 and 1.3.0 wrote them.

Each was made by that release's grade command, from the downloads that are named here. Only the
pages are left out, and the paths of the downloads are changed.
"""

import shutil
from pathlib import Path

import pytest

from tests.tools.grading.sheets import fillIn, readRows
from tests.tools.judging.classroom import solitaire, tetris, writeClass

SAMPLES = Path(__file__).with_name("oldReports")
BROKEN = tetris("(")
# 1.1.0 marked both of b's versions, and both of d's files. Then it graded the late folder.
FIRST = {f"{name}_hw6c.py": BROKEN for name in ["a@x.edu_1", "b@x.edu_1", "b@x.edu_2"]}
FIRST |= {"d@x.edu/hw6c.py": BROKEN, "d@x.edu/old/hw6c.py": tetris("( draft")}
FIRST |= {"d@x.edu/helper.py": "x = 1\n"}
LATE = {"c@x.edu_1_hw6c.py": BROKEN}
MARKS_OF_FIRST = [["a@x.edu", "47.5", ""], ["b@x.edu", "30", ""], ["c@x.edu", "20", ""]]
MARKS_OF_FIRST += [["d@x.edu", "45", ""]]
# 1.2.0 graded these three in turn. d's Solitaire is a Tetris, and c has no mark yet.
TETRIS = {"A@x.edu_1_hw6c.py": BROKEN, "b@x.edu_1_hw6c.py": BROKEN, "c@x.edu_1_hw6c.py": BROKEN}
SOLITAIRE = {"b@x.edu_1_hw6.py": solitaire("("), "d@x.edu_1_hw6.py": tetris("( wrong")}
AGAIN = {"b@x.edu_2_hw6c.py": tetris("( mended")}


@pytest.fixture
def copy(tmp_path):
    return lambda version: shutil.copytree(SAMPLES / version, tmp_path / "out")


def testVersion110(copy, run, send, sheet, tmp_path):
    out = copy("1.1.0")
    send()
    assert sheet("upload-autolab.csv") == MARKS_OF_FIRST
    assert "Good start" in (out / "feedback/a@x.edu.txt").read_text("utf-8")
    (out / "grades-2.csv").rename(out / "grades of the late ones.csv")
    assert len(run(FIRST)) == 4
    assert not (out / "grades-3.csv").exists()
    send()
    assert sheet("upload-autolab.csv") == MARKS_OF_FIRST
    run(writeClass(tmp_path / "late", {"c@x.edu_1_hw6c.py": tetris("( again")}))
    assert "c@x.edu: this mark was given before" in send(status=2)


@pytest.mark.parametrize("isGradedAgain", [False, True])
def testVersion120(copy, run, send, sheet, tmp_path, isGradedAgain):
    out = copy("1.2.0")
    for number, files in enumerate([AGAIN, SOLITAIRE, TETRIS] if isGradedAgain else []):
        run(writeClass(tmp_path / str(number), files))
    assert "No mark yet, so left out: c@x.edu" in send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["a@x.edu", "41", ""], ["b@x.edu", "44", ""]]
    assert sheet("upload-autolab-hw6.csv") == [["b@x.edu", "33", ""], ["d@x.edu", "0", ""]]
    assert "Better" in (out / "feedback/hw6c/b@x.edu.txt").read_text("utf-8")
    assert not (out / "grades-4.csv").exists()


def testVersion120StillKnowsAnOutdatedMark(copy, send):
    out = copy("1.2.0")
    assert readRows(out / "grades-3.csv")[0]["file"] in AGAIN
    fillIn(out / "grades-3.csv", "")
    assert "grades.csv, row 3, b@x.edu: this mark was given before" in send(status=2)


@pytest.mark.parametrize("isGradedAgain", [False, True])
def testVersion130(run, send, sheet, tmp_path, isGradedAgain):
    shutil.unpack_archive(SAMPLES / "1.3.0.zip", tmp_path / "out")
    if isGradedAgain:
        run({"a@x.edu_1_hw6c.py": BROKEN})
    send()
    assert sheet("upload-autolab-hw6c.csv") == [["a@x.edu", "41", ""], ["b@x.edu", "44", ""]]
    assert sheet("upload-autolab-hw6.csv") == [["b@x.edu", "33", ""]]
    assert "Très bien" in (tmp_path / "out/feedback/hw6c/a@x.edu.txt").read_text("utf-8")
    assert not (tmp_path / "out/grades-3.csv").exists()
