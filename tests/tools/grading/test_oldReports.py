"""Reports with marked sheets, as versions 1.1.0, 1.2.0, 1.3.0 and 2.0.0 wrote them.

Each was made by that release's grade command, from the downloads that are named here. Only the
pages are left out, and the paths of the downloads are changed.
"""

import shutil
from pathlib import Path

import pytest

from hw.tools.grading.window.markBook import MarkBook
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
    assert "they handed in again, after a mark of 20" in send(status=1)


@pytest.mark.parametrize("isGradedAgain", [False, True])
def testVersion120(copy, run, send, sheet, tmp_path, isGradedAgain):
    out = copy("1.2.0")
    for number, files in enumerate([AGAIN, SOLITAIRE, TETRIS] if isGradedAgain else []):
        run(writeClass(tmp_path / str(number), files))
    said = send(status=1)
    assert "No mark yet, so left out: c@x.edu" in said
    assert sheet("upload-autolab-hw6c.csv") == [["a@x.edu", "41", ""], ["b@x.edu", "44", ""]]
    # Judged as a Solitaire, d's has other verdicts than those that it was marked for.
    assert ("Unfinished, so left out: d@x.edu" in said) == isGradedAgain
    unchanged = [["b@x.edu", "33", ""], ["d@x.edu", "0", ""]][: 2 - isGradedAgain]
    assert sheet("upload-autolab-hw6.csv") == unchanged
    assert "Better" in (out / "feedback/hw6c/b@x.edu.txt").read_text("utf-8")
    assert (out / "grades-4.csv").exists() == isGradedAgain


def testVersion120StillKnowsAnOutdatedMark(copy, send):
    out = copy("1.2.0")
    assert readRows(out / "grades-3.csv")[0]["file"] in AGAIN
    fillIn(out / "grades-3.csv", "")
    assert "b@x.edu_2_hw6c.py): they handed in again" in send(status=1)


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


@pytest.fixture
def marked(tmp_path):
    """A report of 2.0.0, whose window ann and bo have used. No program in it starts.

    a: 47.5 by ann, with a comment.     b: 50 by ann, and 40 typed over that in her sheet.
    c: 30 in grades.csv, which bo replaced with 45.     d: 45 by ann, which bo replaced with 0.
    e: 45 by ann, and a draft of 50.    f: only a draft by bo, beside an empty one by ann.
    g: 45 by ann, and then it was handed in again.      h: 20 in grades.csv.
    """
    shutil.unpack_archive(SAMPLES / "2.0.0.zip", tmp_path / "out")
    return tmp_path / "out"


@pytest.mark.parametrize("isGradedAgain", [False, True])
def testVersion200(marked, run, send, sheet, isGradedAgain):
    oldFiles = {
        p.name: p.read_bytes() for p in marked.rglob("*") if "-ann." in p.name or "-bo." in p.name
    }
    if isGradedAgain:
        run({f"{student}@x_1_hw6c.py": tetris(f"( {student}") for student in "abcdefh"})
    said = send(status=1)
    totals = {email: points for email, points, _ in sheet("upload-autolab.csv")}
    assert totals == {"a@x": "47.5", "b@x": "40", "c@x": "45", "d@x": "0", "h@x": "20"}
    assert "Très bien" in (marked / "feedback/a@x.txt").read_text("utf-8")
    assert "-10  A change by your grader" in (marked / "feedback/b@x.txt").read_text("utf-8")
    assert "(e@x_1_hw6c.py): it was changed after ann had finished it" in said
    assert "(f@x_1_hw6c.py): bo has begun it" in said
    assert "(g@x_2_hw6c.py): they handed in again, after a mark of 45" in said
    *_, e, f, g, _ = MarkBook(marked, "ann").marks.latest.values()
    assert (e.getTotal(), f.getTotal(), f.comment) == (50, 1, "So far")
    assert {path.name: path.read_bytes() for path in marked.glob("kept/*")} == oldFiles
    decisions = {path: path.read_bytes() for path in marked.glob("decisions/*")}
    send(status=1)
    assert {path: path.read_bytes() for path in marked.glob("decisions/*")} == decisions


def testVersion200AfterItsRubricWasChanged(marked, send):
    rubric = marked / "files/rubric.csv"
    text = rubric.read_text().replace("scores,4", "scores,1").replace("clears,6", "clears,9")
    rubric.write_text(text)
    assert "grades-by-ann.csv, row 2 was given for another rubric" in send(status=1)


def testVersion200IsLeftAsItIsWhileASheetIsSpoiled(marked, send):
    fillIn(marked / "grades-by-ann.csv", "4o")
    assert "grades-by-ann.csv, row 2" in send(status=2)
    assert not (marked / "decisions").exists()
