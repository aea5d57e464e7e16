"""From a download to its rows: nobody is lost, whatever the others hand in."""

import io
import os
import shutil
import tarfile
import time
import zipfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.tools.judging.classroom import solitaire, tetris, writeClass

NUMBERS = count()


def pack(files, kind="zip"):
    """`files` is a list of (name, text or bytes)."""
    buffer = io.BytesIO()
    raw = [(n, t if isinstance(t, bytes) else t.encode()) for n, t in files]
    if kind == "zip":
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, contents in raw:
                archive.writestr(name, contents)
    else:
        with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
            for name, contents in raw:
                member = tarfile.TarInfo(name)
                member.size = len(contents)
                archive.addfile(member, io.BytesIO(contents))
    return buffer.getvalue()


def save(folder, files, kind):
    path = folder / f"class{next(NUMBERS)}.{kind}"
    if kind != "folder":
        path.write_bytes(pack(files, kind))
    for name, text in files if kind == "folder" else []:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


# What a student may hand in as one file, and the games that are in it.
HANDINS = [
    ("hw6c.py", tetris(), ["tetris"]),
    ("hw6c.py", tetris("# fail: turns"), ["tetris"]),
    ("hw6c.py", "", ["tetris"]),
    ("hw6c.py", "def playTetris(:", ["tetris"]),
    ("hw6c.txt", tetris(), ["tetris"]),
    ("hw6_c.py", tetris(), ["tetris"]),
    ("game", tetris(), ["tetris"]),
    ("handin.c", solitaire(), ["solitaire"]),
    ("handin.c", pack([("x/hw6.py", solitaire())]), ["solitaire"]),
    ("handin.c", b"\0\1\2", [None]),
    ("hw6.pdf", "%PDF", ["solitaire"]),
    ("random.py", "x = 1", [None]),
    ("work.zip", "not a zip", [None]),
    ("work.zip", pack([]), [None]),
    ("work.rar", "Rar!", [None]),
    (
        "work.zip",
        pack([("../hw6.py", solitaire()), ("/a:b/hw6c.py", tetris()), ("x" * 300, "")]),
        ["solitaire", "tetris"],
    ),
]
LAYOUTS = {
    "autolab": lambda n, v, own: (
        f"s_{n}@x.edu",
        f"{v}_s_{n}@x.edu_{own}" if "_" in own else f"s_{n}@x.edu_{v}_{own}",
    ),
    "canvas": lambda n, v, own: (f"10{n}", f"é{'_LATE' * (n % 2)}_10{n}_{v}_{own}"),
    "anonymous": lambda n, v, own: (f"a{n}", f"anon_a{n}_{v}_{own}"),
    "folders": lambda n, v, own: (f"élève {n}", f"élève {n}/{own}"),
    "files": lambda n, v, own: (f"s{n}", f"s{n}.{own.partition('.')[2] or 'py'}"),
}


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    layout=st.sampled_from(sorted(LAYOUTS)),
    kind=st.sampled_from(["folder", "zip", "tgz"]),
    handins=st.lists(st.sampled_from(HANDINS), min_size=2, max_size=5),
)
def testEveryStudentComesOutOnce(run, played, tmp_path, layout, kind, handins):
    def grade(files):
        source = save(tmp_path, files, kind)
        return list(run(source, "--game", "tetris", out=f"{source.name}.out").values())

    wanted, files = [], []
    for number, (own, text, games) in enumerate(handins):
        student, name = LAYOUTS[layout](number, 10, own)
        wanted.append((student, "tetris" in games))
        files.append((name, text))
        if layout in ("autolab", "canvas"):  # 9 is before 10
            files.append((LAYOUTS[layout](number, 9, own)[1], solitaire("# old")))
    rows = grade(files)
    assert [row["student"] for row in rows] == [student for student, _ in wanted]
    for row, (_, isTetris) in zip(rows, wanted):
        assert isTetris or "pass" not in row["checks"].values()
    assert not [r for r in rows if "pass" not in r["checks"].values() and not r["remarks"]]
    alone = grade(files[: 1 + (layout in ("autolab", "canvas"))])
    assert alone == [row for row in rows if row["student"] == wanted[0][0]]


def describe(results):
    return [(r["student"], r["game"], r["file"]) for r in results.values()]


def testOnlyTheLastVersionCountsAndLateIsFlagged(run, played):
    files = {f"a@x.edu_{n}_hw6c.py": tetris(f"# {n}") for n in [1, 2, 10]}
    files |= {"a@x.edu_1_hw6.py": solitaire(), "cy_8_link.html": "<a>"}
    files |= {"bo_LATE_7_50_hw6c.py": tetris(), "bo_LATE_7_61_hw6c-1.py": ""}
    files |= {f"di/{name}.py": tetris() for name in ["hw6c", "hw6c (2)", "hw6c-10"]}
    results = run(files)
    assert describe(results) == [
        ("a@x.edu", "tetris", "a@x.edu_10_hw6c.py"),
        ("7", "tetris", "bo_LATE_7_61_hw6c-1.py"),
        ("8", "tetris", "cy_8_link.html"),
        ("di", "tetris", "di/hw6c-10.py"),
        ("a@x.edu", "solitaire", "a@x.edu_1_hw6.py"),
    ]
    first, late, link, drafts, other = [" ".join(r["remarks"]) for r in results.values()]
    assert late.startswith("Late.")
    assert "is empty" in late
    assert "Neither Tetris nor Solitaire" in link
    assert "_1_hw6c.py, a@x.edu_2_hw6c.py" in first
    assert "hw6c (2).py" in drafts
    assert other == ""


def testOneLateFileMakesItsHandInLate(run, played):
    files = {"ann_7_1_hw6c.py": tetris(), "ann_LATE_7_2_helper.py": "", "ann_7_3_more.py": ""}
    files |= {"bo_8_4_hw6c.py": tetris(), "bo_LATE_8_5_hw6.py": solitaire()}
    assert [result["late"] for result in run(files).values()] == [True, False, True]


@pytest.mark.parametrize(
    "names, students",
    [
        ("all/ann/hw6c.py all/bo/hw6c.py", "ann bo"),
        ("all/ann.py all/bo.py", "ann bo"),
        ("all/a@x_1_hw6c.py", "a@x"),
        ("A/ann/hw6c.py A/bo/hw6c.py B/ann/hw6c.py B/cy/hw6c.py", "A/ann A/bo B/ann B/cy"),
        ("ann/old/hw6c.py ann/final/hw6c.py bo/v1/t.py bo/v2/t.py", "ann bo"),
        ("ann_hw6c.py ann_hw6c-1.py bo_15_112_x.py cy_15_112_x.py", "ann bo_15_112_x cy_15_112_x"),
        ("ann/pyvenv.cfg ann/bin/a.py ann/hw6c.py bo/.DS_Store", "ann bo"),
        ("hw6c.py tetrisRules.py cmu_112_graphics.py", "hw6c tetrisRules"),
    ],
)
def testWhoIsAStudent(run, played, names, students):
    results = run(dict.fromkeys(names.split(), tetris()))
    assert [r["student"] for r in results.values()] == students.split()


@pytest.mark.parametrize("kind", ["folder", "zip"])
def testAZipLosesAnyEndingButAFolderKeepsIt(run, played, tmp_path, kind):
    packed = pack([("hw6c.py", tetris())])
    names = ["ann.c", "bo.py", "cy.zip", "j.c/work.zip"]
    results = run(save(tmp_path, [(name, packed) for name in names], kind))
    students = [r["student"] for r in results.values()]
    assert students == ["ann", "bo", "cy", "j.c"]


def testOneStudentsFolderAndTheirMainFile(run, played):
    files = {"hw6c.py": "from pieces import *\nplayTetris()", "hw6.py": solitaire()}
    results = run(files | {"pieces.py": "x = 1"})
    assert describe(results) == [("class", "tetris", "hw6c.py"), ("class", "solitaire", "hw6.py")]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def testNoEntryStopsAZip(run, played, tmp_path):
    names = ["/", "./", "empty/", "a 14:05/hw6c.py", "b/hw6c.py", "b/hw6c.py"]
    names += ["c/" + "x" * 300 + ".py", "QQQQ/hw6c.py", "__MACOSX/b/._hw6c.py"]
    spoiled = pack([("hw6c.py", "spoiled")]).replace(b"spoiled", b"SPOILED")
    raw = pack([(name, tetris()) for name in names] + [("d.zip", spoiled)])
    raw = raw.replace(b"QQQQ", "éü".encode())
    (tmp_path / "class.zip").write_bytes(raw)
    results = {r["student"]: " ".join(r["remarks"]) for r in run(tmp_path / "class.zip").values()}
    assert list(results) == ["a 14:05", "b", "c", "d", "empty", "éü"]
    assert "came twice" in results["b"]
    assert "damaged" in results["d"]
    assert results["empty"] == "Nothing was handed in."


@pytest.mark.parametrize("name", ["class.zip", "class.tar", "class.rar", "none"])
def testADownloadThatCannotBeReadIsAnError(run, tmp_path, capsys, name):
    writeClass(tmp_path, dict.fromkeys(["class.zip", "class.tar", "class.rar"], "x"))
    assert run(tmp_path / name, status=2) == {}
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.parametrize(
    "names, students",
    [
        ("team_1_101_7001_hw6c.py team_1_101_7002_helper.py", ["1 or 101"]),
        ("team_1_LATE_101_7001_hw6c.py", ["101"]),
        ("ann_101_7001_15112_hw6c.py ann_101_7002_helper.py", ["101"]),
        (
            "ann_101_70001_15112_hw6c.py red_1_102_70002_hw6c.py z_9_70003_hw6c.py",
            ["101", "102", "9"],
        ),
        ("ann_LATE_101_7001_15_112_hw6c.py", ["101"]),
        (
            "2_hw6c_ann@x.edu_tetris_game.py 1_hw6c_b_o@x.edu_tetris_game.py",
            ["ann@x.edu", "b_o@x.edu"],
        ),
        ("1_ann_lee@x.edu_hw6_c.py 1_hw_bo@x.edu_6_c.py", ["ann_lee@x.edu", "bo@x.edu"]),
        ("1_f25_ann@x.edu_hw6c_tetris.py", ["f25_ann@x.edu or ann@x.edu"]),
        ("1_a_b@x.edu_hw6c_game.py 1_c@x.edu_hw6c_game.py", ["a_b@x.edu", "c@x.edu"]),
        ("1_my_ann@x.edu_tetris_game.py", ["my_ann@x.edu or ann@x.edu"]),
    ],
)
def testANameThatCanBeReadInTwoWaysIsNeverGuessed(run, played, names, students):
    results = run(dict.fromkeys(names.split(), tetris()))
    assert [r["student"] for r in results.values()] == students


def testOnAutolabOnlyTheContentsSayWhatAFileIs(run, played, tmp_path):
    packed = [("./hw6c.py", tetris())]
    kinds = [tetris(), pack(packed), pack(packed, "tgz")]
    endings = ["py", "zip", "tar.gz", "pdf", "txt"]
    files = [(f"{e[:2]}{n}@x_1_hw6c.{e}", kind) for e in endings for n, kind in enumerate(kinds)]
    results = run(save(tmp_path, files, "zip"))
    assert [r["checks"]["starts"] for r in results.values()] == ["pass"] * len(files)


def testAFileThatCanvasGaveAUuidKeepsItsOwnName(run, played, tmp_path):
    uuid = "3f2a9c1e-7b4d-4e8a-9c21-5d6e7f8a9b0c"
    [result] = run({f"a_7_1_hw6c-{uuid}.py": tetris(), f"a_7_2_more-{uuid}.py": ""}).values()
    copy = tmp_path / "out" / result["folder"] / "handin"
    assert sorted(path.name for path in copy.iterdir()) == ["hw6c.py", "more.py"]


@pytest.mark.parametrize("draft", ["v3/hw6c.py", "old 2/hw6c.py", "hw6c_v2.py", "Backup/hw6c-1.py"])
@pytest.mark.parametrize("handIn", ["hw6c.py", "final/work/hw6c.py"])
def testADraftIsNotMarkedInPlaceOfTheHandIn(run, played, draft, handIn):
    files = {f"ann/{draft}": tetris(), f"ann/{handIn}": tetris("# done"), "bo/hw6c.py": tetris()}
    assert f"ann/{handIn}" in run(files)


@pytest.mark.parametrize("kind", ["folder", "zip"])
def testAnOlderFileDoesNotReplaceAResubmission(run, played, tmp_path, capsys, kind):
    late = run(save(tmp_path, [("ann/hw6c.py", tetris("# new")), ("bo/hw6c.py", tetris())], kind))
    first = writeClass(tmp_path / "first", {"ann/hw6c.py": tetris(), "bo/hw6c.py": tetris()})
    os.utime(first / "ann/hw6c.py", (time.time() - 86400,) * 2)
    source = Path(shutil.make_archive(first, "zip", first)) if kind == "zip" else first
    assert run(source, status=1) == late
    assert "older than the report's" in capsys.readouterr().out
    assert run(source) == late
    assert run(first / "ann/hw6c.py") != late
