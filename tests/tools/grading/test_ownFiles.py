"""A hand-in is what the student sent. Every private file here is a dummy."""

import json
import shutil

import pytest

from hw.tools import classwork
from tests.helpers import needsMoreThanWine
from tests.tools.grading.sheets import fillIn, readRows
from tests.tools.grading.test_students import pack, save
from tests.tools.judging.classroom import tetris, writeClass

CLUTTER = {
    "secret-return.pdf": "secret",
    "secret_2024_12_statement.txt": "secret",
    "secrets/answers.txt": "secret",
    "secrets/tool.py": "import os  # secret",
    "secretScript.py": "import tkinter  # secret",
    "bo.docx": "secret",
    "ann/secret.csv": "secret",
    "ann@x.edu_1_secret5.py": "import os  # secret",
    "secret-report/results.jsonl": "secret",
    "secret-report/files/1/handin/hw6c.py": tetris("# secret"),
}


def listCopied(tmp_path, result):
    copy = tmp_path / "out" / result["folder"] / "handin"
    return sorted(p.relative_to(copy).as_posix() for p in copy.rglob("*") if p.is_file())


def findSecrets(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return [path for path in files if b"secret" in path.read_bytes() or "secret" in path.name]


@pytest.mark.parametrize("name", ["hw6c.py", "ann.py", "ann@x.edu_1_hw6c.py", "a_7_1_hw6c.py"])
def testALooseFileBringsOnlyWhatItImports(run, played, tmp_path, name):
    files = {
        name: tetris("import colors, os\ndef f():\n    from lib import shapes"),
        "colors.py": "import more.deep as deep",
        "more/deep.py": "",
        "lib/__init__.py": "from . import sizes",
        "lib/shapes.py": "from .sizes import x",
        "lib/sizes.py": "",
    }
    others = CLUTTER | {"lib/notes.txt": "secret", "lib/other.py": "# secret"}
    [result] = run(writeClass(tmp_path / "mail", files | others) / name).values()
    assert set(listCopied(tmp_path, result)) - {"hw6c.py", "ann.py"} == set(files) - {name}
    assert findSecrets(tmp_path / "out") == []


@pytest.mark.parametrize(
    "files, students",
    [
        ("hw6c.py", "hw6c"),
        ("ann/hw6c.py bo.py", "ann bo"),
        ("ann@x.edu_1_hw6c.py cy@x.edu_2_handin.c", "ann@x.edu cy@x.edu"),
        ("lee_101_7001_hw6c.py", "101"),
        ("ann/lecture/demo.py", "ann"),
    ],
)
def testAClassInAClutteredDownloadsFolder(run, played, send, tmp_path, capsys, files, students):
    folder = writeClass(tmp_path / "Downloads", dict.fromkeys(files.split(), tetris()) | CLUTTER)
    (folder / "secret-photos.zip").write_bytes(pack([("a.jpg", "secret")]))
    assert [result["student"] for result in run(folder).values()] == students.split()
    assert "Passed over, as no game was found in them: " in capsys.readouterr().out
    fillIn(tmp_path / "out/grades.csv", "40", "40")
    send(status=0 if "@" in files else 1)
    assert findSecrets(tmp_path / "out") == []


def testWhatIsNamedAsAHandInIsNeverPassedOver(run, played, tmp_path):
    files = {"a@x_1_hw6c.py": tetris(), "b@x_1_hw6c.zip": "PK", "c_hw6c.py": "", "d_hw6c.docx": ""}
    results = run(writeClass(tmp_path / "Desktop", files))
    assert [result["student"] for result in results.values()] == ["a@x", "b@x", "c", "d"]


def testTwoMailedFilesOfOneNameAreTwoStudents(run, played, tmp_path):
    folder = writeClass(tmp_path / "Downloads", {"hw6c.py": tetris(), "hw6c (1).py": tetris("#")})
    run(folder / "hw6c.py")
    assert len(run(folder / "hw6c (1).py")) == 2
    run(folder / "hw6c.py", "--support", folder, status=2)


@pytest.mark.parametrize(
    "code, words",
    [
        ("import random; random.choice('ab'); 1 / 0", "without these of its files: random.py"),
        ("import glob; glob.glob('*.gif')[0]", "whatever lay beside it"),
        ("import os; [n for n in os.listdir() if 'bg' in n][0]", "whatever lay beside it"),
    ],
)
def testWhatLayBesideALooseFileNeverFailsIt(run, tmp_path, code, words):
    files = {"ann.py": tetris(code), "random.py": "# secret", "bg.gif": "secret"}
    [result] = run(writeClass(tmp_path / "mail", files) / "ann.py").values()
    assert result["checks"]["starts"] == "unsure"
    assert words in result["notes"]["starts"]
    assert findSecrets(tmp_path / "out") == []


def testAmongAutolabsNamesAnyFolderMayHaveOtherThings(run, played, tmp_path):
    files = {"a@x_1_hw6c.py": tetris(), "b@x_1_hw6c.py": "", "late/hw6c.py": tetris()}
    results = run(files | {"secret.csv": "secret", "secrets/tool.py": "import os  # secret"})
    assert [result["student"] for result in results.values()] == ["a@x", "b@x", "late"]
    assert findSecrets(tmp_path / "out") == []


@needsMoreThanWine("links")
def testOnlyLinksWithinAHandInAreFollowed(run, played, tmp_path, capsys):
    writeClass(tmp_path, {"home/a.txt": "secret", "home/game.py": tetris("# secret")})
    files = {"ann/v3/game.py": tetris(), "ann/art/a.gif": "", "bo/hw6c.py": tetris("import x")}
    folder = writeClass(tmp_path / "class", files)
    links = {"ann/hw6c.py": "v3/game.py", "ann/v3/pictures": "../art", "ann/self": "."}
    links |= {"ann/saves": "../../home", "ann/bos.py": "../bo/hw6c.py", "ann/up": ".."}
    links |= {"bo/x.py": "../../home/game.py", "cy": "../home", "di.py": "../home/game.py"}
    links |= {"playing-card-gifs": "../home", "eventBasedAnimation.py": "../home/a.txt"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    ann, bo, cy, di = run(folder).values()
    wanted = ["art/a.gif", "hw6c.py", "v3/game.py", "v3/pictures/a.gif"]
    assert listCopied(tmp_path, ann) == wanted
    for result, name in [(ann, "saves"), (bo, "x.py"), (cy, "cy"), (di, "di.py")]:
        assert f"{name} (it is a link" in " ".join(result["remarks"])
    run(folder / "bo/hw6c.py", out="out/../alone")
    run(folder / "di.py", out="alone", status=2)
    assert findSecrets(tmp_path / "out") == findSecrets(tmp_path / "alone") == []


@pytest.mark.parametrize("kind", ["zip", "tgz"])
@pytest.mark.parametrize("filler", ["{}.gif", "env/{}.py", "{}.zip"])
def testNoLimitCostsAHandInItsProgram(run, played, tmp_path, monkeypatch, kind, filler):
    monkeypatch.setattr(classwork, "MOST_BYTES", 20_000)
    monkeypatch.setattr("hw.tools.judging.submission.MOST_BYTES", 10)
    monkeypatch.setattr("hw.tools.judging.submission.MOST_FILES", 2)
    fillers = [(filler.format(number), "x" * 3000) for number in range(30)]
    packed = pack([*fillers, ("z/hw6c.py", tetris())], kind)
    for _ in range(4):
        packed = pack([("inner.zip", packed)])
    [result] = run(save(tmp_path, [("a@x_1_hw6c.zip", packed)], "zip")).values()
    assert result["checks"]["starts"] == "pass"
    assert "limit" in result["remarks"][-1]


def testAProgramWithPicturesInItsTextIsPlayed(run):
    result = run({"hw.py": tetris(f"picture = {'A+' * 1_500_000!r}\n1 / 0")})["hw.py"]
    assert "ZeroDivisionError" in result["notes"]["starts"]
    assert "style wasn't checked" in result["remarks"][0]


@pytest.mark.parametrize("isLoose", [True, False])
def testAFileThatWasWantedIsNamed(run, tmp_path, isLoose):
    """Beside a loose file it may have been sent, so a crash is unsure."""
    code = "import os, pathlib\npathlib.Path('art/a.gif').exists()\nos.makedirs('saves')\n"
    code += "open('new.txt', 'w')\n1 / os.path.isfile('best.txt')"
    folder = writeClass(tmp_path / "ann", {"hw6c.py": tetris(code)})
    [result] = run(folder / "hw6c.py" if isLoose else folder).values()
    [remark] = result["remarks"]
    assert remark.replace("\\\\", "/").endswith("'art/a.gif', 'best.txt'. Add any with --support.")
    assert result["checks"]["starts"] == ("unsure" if isLoose else "fail")


def testGradingAgainTakesStrayFilesOutOfAnOldReportAndKeepsItsMark(run, played, send, tmp_path):
    folder = writeClass(tmp_path / "mail", {"a@x_1_hw6c.py": tetris()})
    [result] = run(folder / "a@x_1_hw6c.py").values()
    fillIn(tmp_path / "out/grades.csv", "40")
    old = tmp_path / "out/files/0123456789abcdef"
    shutil.move(tmp_path / "out" / result["folder"], old)
    writeClass(old / "handin", CLUTTER)
    del result["hasOnlySentFiles"]
    result |= {"folder": "files/0123456789abcdef", "work": "other", "number": 1, "system": ""}
    (tmp_path / "out/results.jsonl").write_text(json.dumps(result))
    run(folder / "a@x_1_hw6c.py")
    send()
    assert findSecrets(tmp_path / "out") == []
    assert [row["points"] for row in readRows(tmp_path / "out/grades.csv")] == ["40"]
