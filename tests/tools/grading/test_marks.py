"""The marks command."""

import io
import os
import time
import zipfile

import pytest

from hw.tools.grading.marking.rubric import OURS, readRubric
from hw.tools.grading.marking.sheetRows import isSameStudent
from hw.tools.judging import attempts
from hw.tools.judging.checks import CHECKS
from hw.tools.judging.runner import Trouble
from tests.tools.grading.sheets import fillIn, readRows, writeRows
from tests.tools.grading.test_students import pack, save
from tests.tools.judging.classroom import solitaire, tetris, writeClass

CLASS = {
    "a@x.edu_1_hw6c.py": tetris("# fail: turns\n# fail: no-drift\nbest = 0"),
    "b@x.edu_1_hw6c.py": tetris(),
    "c@x.edu_1_hw6c.py": tetris(),
}


@pytest.fixture
def grades(run, played, tmp_path):
    """The blank sheet of CLASS."""
    run(CLASS)
    return tmp_path / "out/grades.csv"


def readLetter(grades, student="a@x.edu"):
    return (grades.parent / f"feedback/{student}.txt").read_text("utf-8")


def listUploads(folder):
    return sorted(path.name for path in folder.glob("upload-*"))


def testOurRubricHasEveryCheckAndAddsUp():
    rubric = readRubric(OURS)
    for game, most in [("tetris", 50), ("solitaire", 60)]:
        assert rubric.games[game].keys() >= set(CHECKS[game])
        assert (rubric.getTotal(game), rubric.getMost(game)) == (50, most)


@pytest.mark.parametrize(
    "encoding, delimiter, points",
    [("utf-8-sig", ",", "47.5"), ("utf-8", ";", "47,5"), ("utf-8", "\t", " 47.50 ")],
)
def testAutolab(grades, send, sheet, encoding, delimiter, points):
    fillIn(grades, {"points": points, "comment": "Café,\nand more"}, "0")
    writeRows(grades, [{"mine": "x"} | row for row in readRows(grades)[::-1]], encoding, delimiter)
    said = send(status=1)
    assert "No mark yet, so left out: c@x.edu" in said
    assert grades.with_name("upload-autolab.csv").read_bytes() == b"a@x.edu,47.5,\r\nb@x.edu,0,\r\n"
    (email, words, kind), _ = sheet("upload-autolab-feedback.csv")
    assert (email, kind) == ("a@x.edu", "")
    letter = readLetter(grades)
    assert words == letter.strip().replace(r"\new", r"\ new").replace("\n", r"\n")
    assert letter.startswith("Tetris: 47.5 of 50\n\nCafé,\nand more")
    for part in [
        "-5  Up gives the piece",
        "What happened: See",
        "+4.5  Your grader added these",
        "2. Press Up",
        "'best' is a global",
    ]:
        assert part in letter
    assert "<b>47.5</b>" in grades.with_name("index.html").read_text("utf-8")


def testStudentsWhoseNamesMakeTheSameFileNameEachGetFeedback(run, played, send, tmp_path):
    run({"o'neil@x.edu_1_hw6c.py": tetris(), "o#neil@x.edu_1_hw6c.py": tetris()})
    fillIn(tmp_path / "out/grades.csv", "30", "40")
    send()
    letters = [path.read_text("utf-8") for path in tmp_path.glob("out/feedback/*.txt")]
    assert sorted(letter[:10] for letter in letters) == ["Tetris: 30", "Tetris: 40"]


def testAFailThatTheGraderDeletesIsLeftOut(grades, send):
    fillIn(grades, {"points": "48", "failed": "No-drift"})
    send(status=1)
    assert "-2  Four turns" in readLetter(grades)
    assert "counterclockwise" not in readLetter(grades)


def testEachAssignmentHasItsOwnCanvasUpload(run, played, send, sheet, tmp_path):
    files = {"=ann_7_1_hw6c.py": tetris(), "=ann_7_2_hw6.py": solitaire()}
    run(files | {"bo_LATE_8_3_hw6-1.py": solitaire(), "stray_hw6c.py": tetris()})
    out = tmp_path / "out"
    fillIn(out / "grades.csv", "50", "9", "58", "41")
    assert "Not a Canvas id, so left out: stray" in send("canvas", status=1)
    head = ["Student", "ID", "Section"]
    assert sheet("upload-canvas-hw6c.csv") == [[*head, "hw6c"], ["'=ann", "7", "", "50"]]
    assert sheet("upload-canvas-hw6.csv")[1:] == [["'=ann", "7", "", "58"], ["bo", "8", "", "41"]]
    with zipfile.ZipFile(out / "upload-canvas-hw6-feedback.zip") as archive:
        assert archive.namelist() == ["_ann_7_2_feedback.txt", "bo_LATE_8_3_feedback.txt"]
        assert archive.read("bo_LATE_8_3_feedback.txt").startswith(b"Solitaire: 41 of 50")

    assert "choose a --game" in send("canvas", "--assignment", "hw6 (99)", status=2)
    send("Canvas", "--game", "solitaire", "--assignment", "hw6 (99)")
    assert [row[3:] for row in sheet("upload-canvas-hw6.csv")] == [["hw6 (99)"], ["58"], ["41"]]
    assert sheet("upload-canvas-hw6c.csv")[1:] == [["'=ann", "7", "", "50"]]
    assert len(listUploads(out)) == len(list(out.glob("feedback/**/*.txt"))) == 4


@pytest.mark.parametrize("points", ["4o", "51", "-1", "nan", "1e1", "4 7", "1,000", "=B2", "5-Apr"])
def testABadMarkIsNamedAndNothingIsWritten(grades, send, points):
    fillIn(grades, "40", points)
    before = {path: path.read_bytes() for path in grades.parent.glob("**/*.*")}
    assert f"grades.csv, row 3, b@x.edu: {points!r}" in send(status=2)
    assert before == {path: path.read_bytes() for path in grades.parent.glob("**/*.*")}


@pytest.mark.parametrize(
    "cells, words",
    [
        ({"comment": "#NAME?"}, "its comment has become #NAME?"),
        ({"id": "id-000000000000"}, "isn't one of this report"),
        ({"student": "b@x.edu"}, "only some columns sorted"),
        ({"student": "b@x.edu", "id": ""}, "only some columns sorted"),
        ({"game": "solitaire"}, "only some columns sorted"),
        ({"file": "b@x.edu_1_hw6c.py"}, "only some columns sorted"),
        ({"id": "", "file": "who.py"}, "isn't a file of this report"),
        ({"id": "", "file": ""}, "If it is a total or a note, delete the row"),
        ({"points": ""}, "no marks"),
    ],
)
def testASpoiledRow(grades, send, cells, words):
    fillIn(grades, {"points": "40"} | cells)
    assert words in send(status=2)


def testACommaThatIsNotInQuotes(grades, send):
    grades.write_text("file,points\na@x.edu_1_hw6c.py,47,5")
    assert "more cells than headings" in send(status=2)


def testNoCommentIsLost(grades, send):
    first, *_ = readRows(grades)
    del first["comment"]
    rows = [("40", "'-2 for drift"), ("40", "Well done"), ("", "See me")]
    writeRows(grades, [first | {"points": points, "Comments": text} for points, text in rows])
    assert "several comments" in send(status=1)
    assert "\n\n-2 for drift\n\nWell done\n\nSee me\n\n" in readLetter(grades)
    writeRows(grades, [first | {"points": "40", "my words": "Well done"}])
    assert 'no column called "comment"' in send(status=1)


def testGradersShareAClassByCopyingTheSheet(grades, send, sheet):
    fillIn(grades, "", "30", "20", saveAs="Grades (Bo).CSV")
    fillIn(grades, "1", "1", "1", saveAs="copy of grades.csv")
    fillIn(grades, "40", "30")
    assert "Not read, since it isn't named grades*.csv: copy of grades.csv" in send()
    assert [row[1] for row in sheet("upload-autolab.csv")] == ["40", "30", "20"]
    fillIn(grades, "40", "31")
    assert "different marks: 30 in Grades (Bo).CSV, row 3 and 31 in grades.csv" in send(status=2)


@pytest.mark.parametrize("name", ["a@x.edu_2_hw6c.py", "a@x.edu_1_hw6c.py"])
def testAMarkFromBeforeAResubmission(run, grades, send, sheet, name):
    fillIn(grades, "30", "40")
    run({name: tetris("# better"), "a@x.edu_1_hw6.py": solitaire()})
    fillIn(grades.with_name("grades-2.csv"), "", "20")
    assert "they handed in again, after a mark of 30" in send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["b@x.edu", "40", ""]]
    send("autolab", "--game", "solitaire")
    assert sheet("upload-autolab-hw6.csv") == [["a@x.edu", "20", ""]]
    fillIn(grades.with_name("grades-2.csv"), "45")
    send(status=1)
    assert [row[1] for row in sheet("upload-autolab-hw6c.csv")] == ["45", "40"]
    assert not grades.with_name("upload-autolab.csv").exists()


def testATypedTotalIsOnlyForTheRubricOfItsRow(run, grades, send, sheet, tmp_path):
    """Points move from a row that a failed to one that all passed."""
    fillIn(grades, "40", "50", "49")
    send()
    text = (
        OURS.read_text()
        .replace("turns,5", "turns,1")
        .replace("tetris,clears,6", "tetris,clears,10")
    )
    run(CLASS, "--rubric", writeClass(tmp_path, {"new.csv": text}) / "new.csv")
    assert "grades.csv, row 2 was typed for an earlier rubric" in send(status=1)
    assert [row[1] for row in sheet("upload-autolab.csv")] == ["50", "49"]
    fillIn(grades.with_name("grades-2.csv"), "44")
    assert "Changed since the last upload, from 40 to 44: a@x.edu" in send()
    assert [row[1] for row in sheet("upload-autolab.csv")] == ["44", "50", "49"]
    assert "Changed" not in send()


def testALostSheetIsNamedAndCanBeWrittenAgain(run, grades, send):
    grades.unlink()
    assert "grades.csv is missing" in send(status=2)
    run(CLASS, "--again")
    fillIn(grades.with_name("grades-2.csv"), "30", "30", "30")
    send()


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "utf-16"])
def testACommentThatIsNotInUtf8IsRefused(grades, send, encoding):
    fillIn(grades, "40", {"points": "30", "comment": "Très bien"})
    writeRows(grades, readRows(grades), encoding)
    said = send(status=2)
    assert 'Save it as "CSV UTF-8"' in said
    assert ("row 3, b@x.edu" in said) == (encoding != "utf-16")


def testOnlyTheCommentsNeedBeInUtf8(run, played, send, sheet, tmp_path):
    run({"a@x.edu_1_hw6c é.py": tetris()})
    grades = tmp_path / "out/grades.csv"
    fillIn(grades, {"points": "30", "comment": "Good"})
    writeRows(grades, readRows(grades), "cp1252")
    send()
    assert sheet("upload-autolab.csv") == [["a@x.edu", "30", ""]]


@pytest.mark.parametrize("columns", ["student", "name", "student name points", "file", "id"])
def testOnCanvasTooAPartialSortStopsTheRun(run, played, send, tmp_path, columns):
    run({"ann_100_1_hw6c.py": tetris(), "bo_101_2_hw6c.py": tetris()})
    rows = [row | {"points": row["student"][-1]} for row in readRows(tmp_path / "out/grades.csv")]
    mixed = [row | {c: other[c] for c in columns.split()} for row, other in zip(rows, rows[::-1])]
    writeRows(tmp_path / "out/grades.csv", mixed)
    assert "only some columns sorted" in send("canvas", status=2)


def testASpreadsheetMayRewriteAStudentsNumber():
    assert isSameStudent("7", "007")
    assert isSameStudent("1,23457E+14", "123456789012345")
    assert not isSameStudent("1.23457E+14", "223456789012345")
    assert not isSameStudent("70", "007")


def testTheGraderSaysWhichOfAutolabsProblemsItIs(grades, send, sheet):
    fillIn(grades, "1", "2", "3")
    assert "problem 1 of 1. If an assessment has more" in send()
    assert "problem 2 of 3." in send("autolab", "--problem", "2/3")
    assert sheet("upload-autolab.csv")[0] == ["a@x.edu", "", "1", "", ""]
    assert [bool(cell) for cell in sheet("upload-autolab-feedback.csv")[0]] == [1, 0, 1, 0, 0]
    assert "write 2/3" in send("autolab", "--problem", "4/3", status=2)


def readAll(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["feedback/a@x.edu.txt", "upload-autolab.csv"])
def testWhatAPersonHasEditedIsNotOverwritten(grades, send, name):
    fillIn(grades, "1", "2", "3")
    send()
    (grades.parent / name).write_text("Come and see me.")
    before = readAll(grades.parent)
    assert f"have been edited: {name}" in send(status=2)
    assert readAll(grades.parent) == before
    (grades.parent / name).unlink()
    send()


def testAFileOfUnknownOriginIsKept(grades, send):
    fillIn(grades, "1", "2", "3")
    writeClass(grades.parent, {"feedback/a@x.edu.txt": "Mine"})
    assert "kept" in send()
    assert (grades.parent / "kept/feedback/a@x.edu.txt").read_text() == "Mine"


def testARunsFilesAreReplacedTogetherOrNotAtAll(grades, send, monkeypatch):
    def replace(draft, target):
        if target.name == "upload-autolab-feedback.csv":
            raise PermissionError(13, "Access is denied", str(draft))
        realReplace(draft, target)

    fillIn(grades, "1", "2")
    send(status=1)
    fillIn(grades, "", "5", "6")
    before, realReplace = readAll(grades.parent), os.replace
    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    assert send(status=2).endswith("upload-autolab-feedback.csv: Access is denied\n")
    assert readAll(grades.parent) == before


def testCanvasOnlyGetsFeedbackThatWillOpen(run, played, send, tmp_path):
    work = [("hw6c.py", tetris())]
    run(save(tmp_path, [("a_7_1_x.zip", pack(work)), ("b_8_2_x.tgz", pack(work, "tgz"))], "zip"))
    fillIn(tmp_path / "out/grades.csv", "40", "30")
    assert "so send it: 8" in send("canvas", status=1)
    with zipfile.ZipFile(tmp_path / "out/upload-canvas-feedback.zip") as outer:
        assert outer.namelist() == ["a_7_1_feedback.zip"]
        inner = zipfile.ZipFile(io.BytesIO(outer.read("a_7_1_feedback.zip")))
    assert inner.read("feedback.txt").startswith(b"Tetris: 40")


def testAHandInThatGradeNeverJudgedIsMissed(run, grades, send, monkeypatch):
    def fail(*_):
        raise Trouble("The disk is full.")

    fillIn(grades, "1", "2", "3")
    with monkeypatch.context() as patch:
        patch.setattr(attempts, "play", fail)
        run({"d@x.edu_1_hw6c.py": tetris()}, status=1)
    assert "Run grade again: d@x.edu" in send(status=1)
    run({})
    fillIn(grades.with_name("grades-2.csv"), "4")
    send()


def testMarksThatMayBeInAWorkbookAreNotOverlooked(grades, send):
    fillIn(grades, "1", "2", "3")
    grades.with_suffix(".xlsx").write_text("")
    os.utime(grades.with_suffix(".xlsx"), (time.time() + 9,) * 2)
    assert "Newer than the sheets, but not read: grades.xlsx" in send(status=1)


def testAStudentWhoWasOnlyGuessedGetsNoMark(run, played, send, sheet, tmp_path):
    run({"a_1_7000_hw6c.py": tetris(), "b_2_7002_hw6c.py": tetris()})
    fillIn(tmp_path / "out/grades.csv", "40", "30")
    for path in [tmp_path / "out/grades.csv", tmp_path / "out/results.jsonl"]:  # as 1.3.0 read it
        path.write_bytes(path.read_bytes().replace(b"a_1_7000", b"a_1_101_7000"))
    assert "left out: 1, who may be 101" in send("canvas", status=1)
    assert sheet("upload-canvas.csv")[1:] == [["b", "2", "", "30"]]


def testWithNoStudentThatTheSiteKnowsThereIsNoUpload(run, played, send, tmp_path):
    run({"ann/hw6c.py": tetris(), "bob/hw6c.py": tetris()})
    fillIn(tmp_path / "out/grades.csv", "40", "30")
    assert "So there is no upload for hw6c. Enter the marks above" in send("canvas", status=1)
    assert not list(tmp_path.glob("out/**/upload-*"))
