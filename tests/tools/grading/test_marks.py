"""The marks command."""

import csv
import shutil
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.grading.marking.rubric import OURS, readRubric
from hw.tools.grading.verdicts import CHECKS
from tests.tools.grading.classroom import solitaire, tetris

CLASS = {"a@x.edu_1_hw6c.py": tetris("# fail: turns"), "b@x.edu_1_hw6c.py": tetris()}
CLASS |= {"c@x.edu_1_hw6c.py": tetris()}
OLD = Path(__file__).with_name("version1")


@pytest.fixture
def mark(tmp_path, sheet):
    """Writes points in a sheet, and saves it as a spreadsheet might."""

    def mark(*points, name="grades.csv", encoding="utf-8-sig", delimiter=","):
        head, *rows = sheet(name)
        for row, text in zip(rows, points):
            row[5:7] = text, f"Said of {row[0][0]}, é\nand more"
        with open(tmp_path / "out" / name, "w", encoding=encoding, newline="") as file:
            lines = [["mine", *row] for row in [head, *rows[::-1], [""] * 9]]
            csv.writer(file, delimiter=delimiter).writerows(lines)

    return mark


@pytest.fixture
def send(tmp_path, capsys):
    def send(system="autolab", *options, status=0):
        sheets = {p: p.read_bytes() for p in tmp_path.glob("out/grades*")}
        capsys.readouterr()
        assert main(["marks", str(tmp_path / "out"), "--for", system, *options]) == status
        assert {path: path.read_bytes() for path in sheets} == sheets
        return "".join(capsys.readouterr())

    return send


def testOurRubricHasEveryCheckAndAddsUp():
    rubric = readRubric(OURS)
    for game, most in [("tetris", 50), ("solitaire", 60)]:
        assert rubric.games[game].keys() >= set(CHECKS[game])
        assert (rubric.getTotal(game), rubric.getTotal(game, True)) == (50, most)


@pytest.mark.parametrize(
    "encoding, delimiter, points",
    [("utf-8-sig", ",", "47.5"), ("cp1252", ";", "47,5"), ("utf-16", "\t", " 47.50 ")],
)
def testAutolab(run, played, mark, send, sheet, tmp_path, encoding, delimiter, points):
    run(CLASS)
    mark(points, "0", encoding=encoding, delimiter=delimiter)
    assert "No mark yet, so left out: c@x.edu" in send()
    upload = (tmp_path / "out/upload-autolab.csv").read_bytes()
    assert upload == b"a@x.edu,47.5,\r\nb@x.edu,0,\r\n"
    (email, words, kind), _ = sheet("upload-autolab-feedback.csv")
    assert (email, kind) == ("a@x.edu", "") and "\n" not in words
    letter = (tmp_path / "out/feedback/a@x.edu.txt").read_text("utf-8")
    assert words.replace(r"\n", "\n") == letter.strip().replace(r"\new", r"\ new")
    assert letter.startswith("Tetris: 47.5 of 50\n\nSaid of a, é\nand more")
    assert "Failed: turns" in letter and "2. press Up" in letter and "b@" not in letter
    assert "<b>47.5</b>" in (tmp_path / "out/index.html").read_text("utf-8")


def testCanvasAndBothGames(run, played, mark, send, sheet):
    files = {"=ann_7_1_hw6c.py": tetris(), "=ann_7_2_hw6.py": solitaire()}
    run(files | {"bo_LATE_8_3_hw6.py": solitaire(), "stray.py": tetris()})
    mark("50", "58", "41", "9")
    assert "Not a Canvas id, so left out: stray" in send("canvas", status=1)
    assert sheet("upload-canvas.csv") == [
        ["Student", "ID", "Section", "hw6c", "hw6"],
        ["'=ann", "7", "", "50", "58"],
        ["bo", "8", "", "", "41"],
    ]
    send("Canvas", "--game", "solitaire", "--assignment", "hw6 (99)")
    assert [row[3:] for row in sheet("upload-canvas.csv")] == [["hw6 (99)"], ["58"], ["41"]]


@pytest.mark.parametrize("points", ["4o", "51", "-1", "nan", "1e1", "4 7", "1,000", "=B2", "5-Apr"])
def testABadMarkIsNamedAndNothingIsWritten(run, played, mark, send, tmp_path, points):
    run(CLASS)
    mark("40", points)
    before = {path: path.read_bytes() for path in tmp_path.glob("out/**/*.*")}
    assert f"grades.csv, row 3, b@x.edu: {points!r}" in send(status=2)
    assert before == {path: path.read_bytes() for path in tmp_path.glob("out/**/*.*")}


@pytest.mark.parametrize(
    "rows, words",
    [
        ("a@x.edu_1_hw6c.py,47,5", "more cells than headings"),
        ("a@x.edu_1_hw6c.py,4\na@x.edu_1_hw6c.py,5", "another mark"),
        ("who.py,4", "isn't a file of this sheet"),
        ("a@x.edu_1_hw6c.py,", "no marks"),
    ],
)
def testASheetThatIsAtOdds(run, played, send, tmp_path, rows, words):
    run(CLASS)
    (tmp_path / "out/grades.csv").write_text(f"file,points\n{rows}")
    assert words in send(status=2)


@pytest.mark.parametrize("name", ["a@x.edu_2_hw6c.py", "a@x.edu_1_hw6c.py"])
def testAMarkFromBeforeAResubmission(run, played, mark, send, sheet, name):
    run(CLASS)
    mark("30", "40")
    run({name: tetris("# better")})
    assert "a@x.edu: this mark was given before" in send(status=2)
    mark("45", name="grades-2.csv")
    send()
    assert [row[1] for row in sheet("upload-autolab.csv")] == ["45", "40"]


def testAReportOfTheLastReleaseWithMarksInIt(run, played, send, sheet, tmp_path):
    """It has marks for both of b's versions. Later, c hands in again."""
    shutil.copytree(OLD, tmp_path / "out")
    wanted = [["a@x.edu", "47.5", ""], ["b@x.edu", "30", ""], ["c@x.edu", "20", ""]]
    send()
    assert sheet("upload-autolab.csv") == wanted
    names = "a@x.edu_1 b@x.edu_1 b@x.edu_2 c@x.edu_1".split()
    assert len(run({f"{name}_hw6c.py": tetris("(") for name in names})) == 3
    send()
    assert sheet("upload-autolab.csv") == wanted
    run({"c@x.edu_1_hw6c.py": tetris("# again")})
    assert "c@x.edu: this mark was given before" in send(status=2)
