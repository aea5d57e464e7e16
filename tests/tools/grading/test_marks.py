"""The marks command."""

import zipfile

import pytest

from hw.tools.grading.marking.rubric import OURS, readRubric
from hw.tools.judging.checks import CHECKS
from tests.tools.grading.sheets import fillIn, readRows, writeRows
from tests.tools.judging.classroom import solitaire, tetris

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
    said = send()
    assert "No mark yet, so left out: c@x.edu" in said
    assert grades.with_name("upload-autolab.csv").read_bytes() == b"a@x.edu,47.5,\r\nb@x.edu,0,\r\n"
    (email, words, kind), _ = sheet("upload-autolab-feedback.csv")
    assert (email, kind) == ("a@x.edu", "")
    letter = readLetter(grades)
    assert words == letter.strip().replace(r"\new", r"\ new").replace("\n", r"\n")
    assert letter.startswith("Tetris: 47.5 of 50\n\nCafé,\nand more")
    for part in [
        "Failed: turns (worth 5 points)",
        "Happened: See",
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
    send()
    assert "Failed: no-drift" in readLetter(grades)
    assert "Failed: turns" not in readLetter(grades)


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
    assert [row[3:] for row in sheet("upload-canvas.csv")] == [["hw6 (99)"], ["58"], ["41"]]
    assert listUploads(out) == ["upload-canvas-feedback.zip", "upload-canvas.csv"]
    assert len(list(out.glob("feedback/**/*.txt"))) == 2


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
    assert "several comments" in send()
    assert "\n\n-2 for drift\n\nWell done\n\nSee me\n\n" in readLetter(grades)
    writeRows(grades, [first | {"points": "40", "my words": "Well done"}])
    assert 'no column called "comment"' in send()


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
    assert "a@x.edu: this mark was given before" in send(status=2)
    send("autolab", "--game", "solitaire")
    assert sheet("upload-autolab.csv") == [["a@x.edu", "20", ""]]
    fillIn(grades.with_name("grades-2.csv"), "45")
    send()
    assert [row[1] for row in sheet("upload-autolab-hw6c.csv")] == ["45", "40"]
    assert not grades.with_name("upload-autolab.csv").exists()


def testALostSheetIsNamedAndCanBeWrittenAgain(run, grades, send):
    grades.unlink()
    assert "grades.csv is missing" in send(status=2)
    run(CLASS, "--again")
    fillIn(grades.with_name("grades-2.csv"), "30")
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
