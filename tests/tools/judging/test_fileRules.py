"""The rules of confinement, asked one at a time. Nothing is put in force here."""

import os
import signal
import socket
import sys
from pathlib import Path

import pytest

from hw.tools.judging.confinement import kernel, noProcesses
from hw.tools.judging.confinement.auditHook import AuditHook, Refused
from hw.tools.judging.confinement.fileRules import Access, FileRules, resolve
from hw.tools.judging.confinement.libraries import listImportable
from hw.tools.judging.confinement.refusals import MOST_NOTED, Refusals
from hw.tools.judging.confinement.workspace import Workspace
from tests.tools.judging.classroom import writeClass


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setattr(f"{Refusals.__module__}.LOOKING_AROUND", set())  # pytest is a module
    workspace = Workspace(tmp_path.resolve() / "work")
    workspace.create()
    return workspace


@pytest.fixture
def hook(tmp_path, workspace, monkeypatch):
    """It may read `open`, apart from `open/private`. It lists each backup that it asks for."""
    names = ["open/a.txt", "open/private/a.txt", "shut/a.txt", "shut/a.pyc", "course/lib/a.py"]
    writeClass(tmp_path, dict.fromkeys(names, ""))
    monkeypatch.syspath_prepend(tmp_path / "course")
    monkeypatch.chdir(tmp_path)
    rules = FileRules(workspace, [tmp_path / "open/private"], [tmp_path / "open"])
    hook = AuditHook(Refusals(workspace), rules, lambda: hook.backups.append(True))
    hook.backups = []
    return hook


def getOutcome(check, *arguments):
    try:
        check(*arguments)
    except (Refused, FileNotFoundError) as error:
        return "refused" if isinstance(error, Refused) else "not there"
    return "allowed"


@pytest.mark.parametrize(
    "path, reading, writing",
    [
        ("open/a.txt", "allowed", "refused"),
        ("open/private/a.txt", "refused", "refused"),
        ("shut/a.txt", "refused", "refused"),
        ("shut/a.pyc", "not there", "refused"),
        ("shut/new.txt", "not there", "refused"),
        ("nowhere/new.txt", "not there", "not there"),
        ("work/own/new.txt", "allowed", "allowed"),
        ("work/own/../../shut/a.txt", "refused", "refused"),
        ("course/lib/a.py", "allowed", "refused"),
        ("course/lib", "refused", "refused"),
        (1, "allowed", "allowed"),
    ],
)
def testEachKindOfPath(hook, path, reading, writing):
    assert getOutcome(hook.checkOpen, path, None, os.O_RDONLY) == reading
    for flag in [os.O_WRONLY, os.O_RDWR, os.O_CREAT, os.O_TRUNC, os.O_APPEND]:
        assert getOutcome(hook.checkOpen, path, None, flag) == writing


def testAFileThatMayBeReadMayBeCopiedButNotMoved(hook):
    assert getOutcome(hook.checkCopy, "open/a.txt", "work/own/b") == "allowed"
    assert getOutcome(hook.checkCopy, "work/own/b", "open/a.txt") == "refused"
    assert getOutcome(hook.checkCopy, "shut/a.txt", "work/own/b") == "refused"
    assert getOutcome(hook.checkBoth, "open/a.txt", "work/own/b") == "refused"
    assert getOutcome(hook.checkBoth, "work/own/b", "open/a.txt") == "refused"
    assert getOutcome(hook.checkDatabase, "file:open/a.txt") == "refused"
    assert hook.refusals.latest == "write 'open/a.txt'"


def testAFolderOfLibrariesCanOnlyBeListed(hook, tmp_path):
    assert hook.rules.getAccess(resolve("course")) is Access.LIST
    assert hook.rules.getAccess(resolve(tmp_path)) is Access.NONE
    assert [hook.rules.canRead(name) for name in ["course", "shut", "open/b"]] == [
        True,
        False,
        False,
    ]


def testABackupIsOnlyMadeBeforeTheProgramsOwnFoldersChange(hook):
    hook.checkPath(Access.READ, "work/own/a")
    hook.checkPath(Access.WRITE, "work/messages/a")
    hook.checkPath(Access.WRITE, "work/own/__pycache__/a")
    assert hook.backups == []
    hook.checkPath(Access.WRITE, "work/own/a")
    assert hook.backups == [True]


def testOnlyLocalSocketsAndAStudentsOwnHwAreAllowed(hook, workspace):
    assert getOutcome(hook.checkSocket, None, socket.AF_INET) == "refused"
    assert getOutcome(hook.checkSocket, None, getattr(socket, "AF_UNIX", None)) == "allowed"
    writeClass(workspace.files, {"hw6.py": "", "hw_.py": ""})
    modules = ["hw.answers", "hw6", "html"]
    assert [getOutcome(hook.checkImport, m) for m in modules] == ["refused", "allowed", "allowed"]
    writeClass(workspace.files, {"hw.py": ""})
    assert getOutcome(hook.checkImport, "hw") == "allowed"


def testWhatCanBeImportedFromACoursesFolder(tmp_path):
    wanted = ["a.py", "b/c/d/e.py", "pkg", "pkg-1.dist-info", "mixed/tools.py", "mixed/__init__.py"]
    others = ["__init__.txt", "not-a-name.py", "not-a-name/a.py", "b/c/d/deeper/e.py", "shut/a.py"]
    others += ["hw6.py", "mixed/old/hw6c.txt", "ann/hw6.py", "ann/helper.py"]
    files = [name if name.endswith(".py") else f"{name}/__init__.py" for name in wanted]
    writeClass(tmp_path, dict.fromkeys(files + others, "") | {"notes.txt": "def playTetris"})
    found = listImportable(tmp_path, {tmp_path / "shut"})
    assert sorted(path.relative_to(tmp_path).as_posix() for path in found) == sorted(wanted)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's kernel is used")
def testTheKernelIsGivenAllOfAFolderButItsClosedParts(tmp_path):
    writeClass(tmp_path, dict.fromkeys(["a.txt", "open/b", "part/c", "part/shut/d"], ""))
    (tmp_path / "link").symlink_to(tmp_path / "part/shut")
    rights = kernel.READ_FILE | kernel.READ_FOLDER
    grants = kernel.listGrants(str(tmp_path), rights, [str(tmp_path / "part/shut")])
    assert {str(Path(path).relative_to(tmp_path)): given for path, given in grants} == {
        ".": kernel.READ_FOLDER,
        "a.txt": kernel.READ_FILE,
        "open": rights,
        "part": kernel.READ_FOLDER,
        "part/c": kernel.READ_FILE,
    }
    with pytest.raises(OSError, match="Bad file descriptor"):
        kernel.callLibc("close", -1)


def testEachRefusalIsNotedOnceUpToALimit(workspace):
    refusals = Refusals(workspace)
    for number in [0, 0, *range(99)]:
        refusals.note(str(number))
    assert workspace.refusalsFile.read_text().split() == [str(n) for n in range(MOST_NOTED)]
    assert refusals.latest == "98"


@pytest.mark.parametrize("isLoose", [False, True])
def testOnlyWhatTheProgramItselfLooksForIsNoted(workspace, isLoose):
    refusals = Refusals(workspace, isLoose)
    lines = "noteWanted(own + os.sep + name); noteListing(os.path.normcase(folder))"
    names = {"noteWanted": refusals.noteWanted, "noteListing": refusals.noteListing, "os": os}
    names["own"] = str(workspace.files)
    for file, name, folder in [
        ("library.py", "a", workspace.files),
        (workspace.files / "hw6.py", "b", workspace.home),
        (workspace.files / "hw6.py", "c", workspace.files),
    ]:
        exec(compile(lines, file, "exec"), names | {"name": name, "folder": folder})
    noted = ["'b'", "'c'", "whatever lay beside it"]
    assert workspace.wantedFile.read_text().splitlines() == noted[: 3 if isLoose else 2]


def testAProgramMayEndItselfAndNothingElse():
    noProcesses.kill(noProcesses.NO_PROCESS, signal.SIGTERM)
    noProcesses.kill(os.getpid(), 0)
    with pytest.raises(SystemExit):
        noProcesses.kill(os.getpid(), signal.SIGTERM)


def testTheEnvironmentHasNothingOfTheGraders(workspace, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in [("PYTHONPATH", f".{os.pathsep}lib"), ("PATH", "dummy"), ("TZ", "UTC")]:
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("XAUTHORITY", "dummy")
    variables = workspace.makeEnvironment()
    assert variables["PYTHONPATH"] == os.path.abspath("lib")
    assert variables["PATH"] == ("dummy" if sys.platform == "win32" else os.defpath)
    assert variables.get("XAUTHORITY") == ("dummy" if sys.platform == "linux" else None)
    assert [variables[name] for name in ["TZ", "USER", "HOME", "TEMP"]] == [
        "UTC",
        "student",
        str(workspace.home),
        str(workspace.temp),
    ]
