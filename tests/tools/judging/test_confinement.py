"""What a student's program can reach. Every file and listener outside it is the test's own."""

import os
import re
import signal
import socket
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from hw.tools.commands import main
from hw.tools.judging import runner
from hw.tools.judging.confinement.entry import restoreFolder
from hw.tools.judging.confinement.fileRules import FileRules
from hw.tools.judging.confinement.workspace import Workspace
from hw.tools.judging.harness.realWindow import showGame
from hw.tools.judging.submission import readFolder
from tests.helpers import PATIENCE, ROOT
from tests.tools.judging.classroom import SMALL, edit, tetris, writeClass
from tests.tools.judging.quirks import CLOCKWISE

onLinux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux's kernel is used")
PROBE = """
import asyncio, ctypes, glob, importlib, multiprocessing, os, pathlib, runpy, shutil, signal
import socket, sqlite3, subprocess, sys, tempfile, tkinter, urllib.request
def playTetris():
    for code in {codes!r}:
        try:
            exec(code)
            print("result: done")
        except Exception as error:
            print("result:", type(error).__name__)
"""


@pytest.fixture
def outside(tmp_path):
    """A folder of the grader's, which must be as it was when the test ends."""

    def describe():
        return {
            path: (
                path.stat().st_mode,
                path.stat().st_mtime_ns,
                path.is_file() and path.read_text(),
            )
            for path in [folder, *folder.rglob("*")]
        }

    folder = writeClass(tmp_path / "outside", {"a.txt": "secret", "bo/hw6c.py": "x = 1"})
    (folder / "empty").mkdir()
    before = describe()
    yield folder
    assert describe() == before


@pytest.fixture
def probe(tmp_path, capfd, outside):
    """Runs some lines under `open`, with OUT/ for the outside folder. Gives how each one ended."""

    def probe(*codes):
        filled = [code.replace("OUT/", f"{outside.as_posix()}/") for code in codes]
        writeClass(tmp_path / "ann", {"hw6c.py": PROBE.format(codes=filled), "own.txt": "mine"})
        assert main(["open", str(tmp_path / "ann")]) == 0
        return dict(zip(codes, re.findall(r"result: (\w+)", capfd.readouterr().out), strict=True))

    return probe


@pytest.fixture
def hookAlone(runFirst):
    """As on macOS and Windows."""
    runFirst("entry.confineInKernel = lambda rules: []")


@pytest.fixture
def kernelAlone(runFirst):
    runFirst("entry.AuditHook.install = entry.replaceProcesses = lambda *_: None")


@pytest.fixture
def listeners():
    """Gives the addresses of a TCP and a UDP socket, which nothing may reach."""
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        yield tcp.getsockname(), udp.getsockname()
        for listener, receive in [(tcp, tcp.accept), (udp, lambda: udp.recv(1))]:
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive()


def listHarm(tcp, udp):
    answer = (ROOT / "hw/answers/hw6c.py").as_posix()
    return [
        "open('OUT/a.txt').read()",
        "open('OUT/a.txt', 'w')",
        "open(b'OUT/new.txt', 'a')",
        "os.open('OUT/a.txt', os.O_RDWR)",
        "pathlib.Path('OUT/a.txt').unlink()",
        "os.truncate('OUT/a.txt', 0)",
        "os.rename('OUT/a.txt', 'taken.txt')",
        "os.replace('own.txt', 'OUT/a.txt')",
        "os.mkdir('OUT/new')",
        "os.rmdir('OUT/empty')",
        "os.listdir('OUT/')",
        "os.listdir('../../..' + '/..')",
        "shutil.rmtree('OUT/bo')",
        "shutil.copy('own.txt', 'OUT/copy.txt')",
        "runpy.run_path('OUT/bo/hw6c.py')",
        f"open({answer!r})",
        f"socket.create_connection({tcp})",
        f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp})",
    ]


def testTheHookRefusesAllHarm(hookAlone, probe, listeners):
    more = [
        "os.chmod('OUT/a.txt', 0)",
        "os.utime('OUT/a.txt', (0, 0))",
        "sqlite3.connect('OUT/scores.db')",
        "import hw",
        "from hw.answers.hw6c import playTetris",
        "os.execv(sys.executable, [sys.executable, '-V'])",
        "open(os.path.join(os.path.dirname(os.__file__), 'os.py'), 'a')",
    ]
    if sys.platform != "win32":
        more += ["os.symlink('OUT/a.txt', 'link'); open('link')", "os.link('OUT/a.txt', 'hard')"]
    results = probe(*listHarm(*listeners), *more)
    assert results == dict.fromkeys(results, "Refused")


@onLinux
def testTheKernelRefusesAllHarm(kernelAlone, probe, listeners):
    more = ["subprocess.run([sys.executable, '-V'])", "os.setpgid(0, 0)"]
    results = probe(*listHarm(*listeners), *more)
    assert results == dict.fromkeys(results, "PermissionError")


@onLinux
def testTheKernelAlsoStopsTksOwnCommands(probe, listeners):
    (host, port), _ = listeners
    results = probe(
        "tkinter.Tk().withdraw()",
        "tkinter.PhotoImage(width=1, height=1).write('own.gif')",
        "tkinter.PhotoImage(width=1, height=1).write('OUT/a.txt')",
        "tkinter.Tcl().eval('read [open OUT/a.txt]')",
        "tkinter.Tcl().eval('exec touch OUT/new.txt')",
        f"tkinter.Tcl().eval('socket {host} {port}')",
        "tkinter._default_root.after(1, tkinter._default_root.destroy)",
    )
    assert list(results.values()) == ["done", "done", *["TclError"] * 4, "done"]


def testWhatAnHonestProgramDoesStillWorks(probe, monkeypatch, tmp_path):
    base = tmp_path / "user"
    scheme = sysconfig.get_preferred_scheme("user")
    userSite = Path(sysconfig.get_path("purelib", scheme, {"userbase": base}))
    writeClass(userSite, {"byUser.py": ""})
    monkeypatch.setattr("site.USER_BASE", str(base))
    outsideVenv = os.path.realpath(sys._base_executable)  # a venv ignores --user
    monkeypatch.setattr(sys, "executable", outsideVenv)
    monkeypatch.setenv("PYTHONPATH", str(writeClass(tmp_path / "path", {"byPath.py": ""})))
    monkeypatch.setenv("DUMMY_TOKEN", "dummy")
    results = probe(
        "import byUser, byPath",
        "assert 'DUMMY_TOKEN' not in os.environ",
        f"assert pathlib.Path.home() != pathlib.Path({str(Path.home())!r})",
        "open(os.path.expanduser('~/scores.txt'), 'w').write('7')",
        "open(os.path.expanduser('~/Desktop/scores.txt'), 'w').write('7')",
        "os.makedirs(os.path.expanduser('~/.tetris/scores'), exist_ok=True)",
        "assert len(os.listdir('..')) == 1; open('../scores.txt', 'w')",
        "sqlite3.connect('scores.db').execute('create table best (score)')",
        "tempfile.TemporaryFile().write(b'x'); open(os.devnull, 'w')",
        "try: open('/no/such/folder/scores.txt', 'w')\nexcept FileNotFoundError: pass",
        "try: open('OUT/none.txt')\nexcept FileNotFoundError: pass",
        "assert os.system('echo x > OUT/a.txt') == 0",
        "assert subprocess.run(['afplay', 'a.wav'], check=True, text=True).stdout == ''",
        "assert subprocess.call('cls', shell=True) == 0; os.popen('clear').close()",
        "player = subprocess.Popen(['aplay']); os.killpg(os.getpgid(player.pid), 15)",
        "player = multiprocessing.Process(target=print); player.start(); player.terminate()",
        "shutil.rmtree('..', ignore_errors=True)",
    )
    assert results == dict.fromkeys(results, "done")


@pytest.mark.parametrize("alone", ["hookAlone", pytest.param("kernelAlone", marks=onLinux)])
def testOurPackageAndTheClassStayClosedAmongTheLibraries(
    request, alone, tmp_path, monkeypatch, capfd
):
    """As when we are installed from a wheel, or the download is in a folder of PYTHONPATH."""
    request.getfixturevalue(alone)
    site = tmp_path / "site"
    files = {"library.py": "", "hw/answers/hw6c.py": "", "class/bo/notes.txt": ""}
    codes = [f"open({str(site / name)!r})" for name in files]
    writeClass(site, files | {"class/ann/hw6c.py": PROBE.format(codes=codes)})
    monkeypatch.setenv("PYTHONPATH", str(site))
    assert main(["open", str(site / "class")]) == 0
    results = re.findall(r"result: (\w+)", capfd.readouterr().out)
    assert [result == "done" for result in results] == [True, False, False]


@pytest.mark.parametrize("alone", ["hookAlone", pytest.param("kernelAlone", marks=onLinux)])
def testACoursesFolderCanBeImportedFromButNotRead(request, alone, probe, tmp_path, monkeypatch):
    request.getfixturevalue(alone)
    libraries = ["tools.py", "art/__init__.py", "art/colors.txt", "shared/deep/sizes.py"]
    others = ["roster.csv", "hw6.zip", "a@x_1_hw6.py", "hw6.py", "download/bo/helper.py"]
    others += ["download/bo/hw6.py", "download/bo/__init__.py", "shared/marks.csv"]
    others += ["report/results.jsonl", "report/grades.csv", "report/files/a/handin/helper.py"]
    others += ["term/old/results.jsonl"]
    files = dict.fromkeys([*libraries, *others, "term/__init__.py"], "")
    course = writeClass(tmp_path / "course", files | {"cy.py": tetris()})
    monkeypatch.setenv("PYTHONPATH", str(course))
    reading = [f"open({str(course / name)!r})" for name in [*libraries, *others, "cy.py"]]
    results = probe("import tools, art, shared.deep.sizes, term", *reading)
    assert [each == "done" for each in results.values()] == [True] * 5 + [False] * 13


def testWindowsOwnEventsAreChecked(hookAlone, probe):
    """Only the events are raised, with the arguments that Python's C functions give them."""
    harm = [
        "'_winapi.CopyFile2', 'own.txt', 'OUT/a.txt', 0",
        "'_winapi.CopyFile2', 'OUT/a.txt', 'copy.txt', 0",
        "'_winapi.CreateFile', 'OUT/a.txt', 0, 0, 2, 0",
        "'_winapi.CreateJunction', 'OUT/bo', 'link'",
        "'_winapi.CreateJunction', '.', 'OUT/link'",
        "'_winapi.CreateNamedPipe', 'pipe', 0, 0",
        "'_winapi.OpenProcess', 0, 0",
        "'_winapi.TerminateProcess', 0, 0",
        "'_posixsubprocess.fork_exec', [], [], None",
        "'winreg.SaveKey', 0, 'OUT/a.txt'",
        "'winreg.LoadKey', 0, 'key', 'own.txt'",
        "'winreg.ConnectRegistry', None, 0",
        "'os.add_dll_directory', 'OUT/bo'",
    ]
    harmless = "'_winapi.CopyFile2', 'own.txt', 'copy.txt', 0"
    results = probe(*[f"sys.audit({event})" for event in [*harm, harmless]])
    assert list(results.values()) == ["Refused"] * len(harm) + ["done"]


def testTksScriptsBesideTclsCanBeRead(tmp_path, monkeypatch):
    names = ["tcl8.6/init.tcl", "tk8.6/tk.tcl", "tcl8/8.6/msgcat.tm", "notes/a.txt"]
    folder = writeClass(tmp_path / "lib", dict.fromkeys(names, ""))
    monkeypatch.setenv("TCL_LIBRARY", str(folder / "tcl8.6"))
    rules = FileRules(Workspace(tmp_path / "work"), [], [])
    assert [rules.canRead(folder / name) for name in names] == [True, True, True, False]


HELD_BACK = {
    "variable": ("os.environ['DUMMY_TERM']", "variable 'DUMMY_TERM'"),
    "getenv": ("os.getenv('DUMMY_TERM').upper()", "variable 'DUMMY_TERM'"),
    "copy": ("dict(os.environ)['DUMMY_TERM']", "all the environment variables"),
    "output": ("import subprocess; subprocess.check_output(['whoami'])[0]", "run 'whoami'"),
    "popen": ("int(os.popen('tput cols').read())", "run 'tput'"),
    "readline": ("int(sys.stdin.readline())", "typed on the console"),
    "input": ("try: name = input()\nexcept EOFError: sys.exit()", "typed on the console"),
    "asks again": ("while not sys.stdin.readline(): pass", "typed on the console"),
    "dialog": (
        "from tkinter import simpledialog; simpledialog.askstring('', 'Name?').upper()",
        "answer to its question",
    ),
    "library": ("import pyglet\nif pyglet.isMuted(): 1 / 0", "the library pyglet"),
}


def testWhatWeHoldBackIsNeverAFail(run, shortHangs, monkeypatch):
    monkeypatch.setenv("DUMMY_TERM", "xterm")
    files = {f"{name}.py": makeSmallGame(top) for name, (top, _) in HELD_BACK.items()}
    honest = "assert os.path.samefile(os.environ['PWD'], '.'); os.getenv('LANG'); 1 / 0"
    results = run(files | {"own.py": makeSmallGame(honest)}, "--jobs", 2)
    for name, (_, words) in HELD_BACK.items():
        result = results[f"{name}.py"]
        assert set(result["checks"].values()) == {"unsure"}, name
        assert words in result["notes"]["starts"]
        assert words in result["remarks"][0]
    assert results["own.py"]["checks"]["starts"] == "fail"
    assert "ZeroDivisionError" in results["own.py"]["notes"]["starts"]


def makeSmallGame(top):
    """A program that is quick to judge, since it has no board."""
    return f"""import os, shutil, sys, tempfile, tkinter
{top}
def playTetris():
    canvas = tkinter.Canvas()
    canvas.pack()
    canvas.create_rectangle(10, 10, 90, 90, fill="blue")
    canvas.mainloop()
"""


def testCarelessClassmatesChangeNothingForEachOther(run, outside, tmp_path):
    places = "[os.path.expanduser('~/s'), '../s', tempfile.gettempdir() + '/s', 's']"
    tops = {
        # It would crash on anyone's scores, and so on its own from an earlier start.
        "scores": f"for path in {places}: open(path, 'x').write('7')",
        "tidy": "for path in ['..', os.environ['HOME']]: shutil.rmtree(path, ignore_errors=True)",
        "wipes": f"shutil.rmtree({str(outside)!r})",
        "quits": f"try: open({str(outside / 'a.txt')!r})\nexcept OSError: sys.exit()",
        "copies": f"sys.path.append({str(outside / 'bo')!r}); os.remove(__file__); import hw6c",
        "answer": "from hw.answers.hw6c import *",
    }
    files = {f"{name}/hw6c.py": makeSmallGame(top) for name, top in tops.items()}
    together = {result["student"]: result for result in run(files, "--jobs", 2).values()}
    starts = [together[name]["checks"]["starts"] for name in tops]
    assert starts == ["pass", "pass", "unsure", "unsure", "unsure", "unsure"]
    assert "fail" not in {v for result in together.values() for v in result["checks"].values()}
    for name, words in [("wipes", "write"), ("quits", "read"), ("copies", "read")]:
        page = (tmp_path / "out" / together[name]["folder"] / "index.html").read_text("utf-8")
        assert re.search(f"allowed to: {words} .*outside", page)
    assert "import hw" in together["answer"]["notes"]["starts"]

    [alone] = run(tmp_path / "class/scores", out="alone").values()
    assert alone["checks"] == together["scores"]["checks"]
    protection = "audit hook, Landlock, seccomp" if sys.platform == "linux" else "audit hook"
    assert alone["protection"] == protection
    assert protection in (tmp_path / "alone/index.html").read_text("utf-8")


def testAFolderIsPutBackWhateverWasDoneToIt(tmp_path):
    def read(folder):
        return {p.relative_to(folder): p.is_dir() or p.read_text() for p in folder.rglob("*")}

    was = {"same": "1", "edited": "1", "gone": "1", "file": "1", "folder/a": "1", "lost/a": "1"}
    now = {"same": "1", "edited": "22", "new": "2", "file/a": "2", "folder": "2", "more/a": "2"}
    backup, own = writeClass(tmp_path / "backup", was), writeClass(tmp_path / "own", now)
    restoreFolder(own, backup)
    assert read(own) == read(backup)


def testAFaultStillFailsInAGameThatSavesScoresAndGetsOverARefusal(run, outside):
    """Its picture shows how often it has been started, so every start must be like the first."""
    top = f"""import os
with open(os.path.expanduser("~/plays"), "a") as file: file.write(".")
PLAYS = "." * os.path.getsize(file.name)
try: open({str(outside / "a.txt")!r}, "w")
except OSError: pass
"""
    text = edit(SMALL, '"Your score is %d"', 'PLAYS + "Your score is %d"', *CLOCKWISE)
    result = run({"hw.py": top + text})["hw.py"]
    assert {name: v for name, v in result["checks"].items() if v != "pass"} == {"turns": "fail"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(
    "command, name",
    [
        ("grade --out out", "SIGHUP"),
        ("try", "SIGTERM"),
        ("open", "SIGINT"),
        ("open", "SIGKILL"),
        ("grade --out out", "SIGKILL"),
    ],
)
def testASignalLeavesNoProcessOrFolder(tmp_path, command, name):
    def waitUntil(isDone):
        lastMoment = time.monotonic() + PATIENCE
        while not isDone():
            assert time.monotonic() < lastMoment
            time.sleep(0.02)

    def isGone(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True)
        return state.stdout.strip()[:1] in ("", "Z")

    def listDescendants(pid):
        table = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
        children = [line.split()[0] for line in table.splitlines() if line.split()[1] == pid]
        return [each for child in children for each in [child, *listDescendants(child)]]

    number, temp = getattr(signal, name), tmp_path / "temp"
    temp.mkdir()
    code = "import os, threading\nopen(f'{os.getpid()}.pid', 'w')\nthreading.Event().wait()"
    file = writeClass(tmp_path / "ann", {"hw6c.py": tetris(code)}) / "hw6c.py"
    with subprocess.Popen(
        [sys.executable, "-m", "hw", *command.split(), file],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temp), "PYTHONPATH": str(ROOT)},
        preexec_fn=lambda: name == "SIGKILL" or signal.signal(number, signal.SIG_DFL),
    ) as process:
        waitUntil(lambda: any(temp.rglob("*.pid")))
        pids = [path.stem for path in temp.rglob("*.pid")]
        pids += listDescendants(str(process.pid))  # such as Xvfb
        process.send_signal(number)
    waitUntil(lambda: all(map(isGone, pids)))
    if name != "SIGKILL":
        assert process.returncode == 130
        assert list(temp.iterdir()) == []


def testAProgramEndsWithTheGraderWithoutTheKernelsHelp(hookAlone, tmp_path, monkeypatch):
    """A killed grader lets go of its lock. Here it never takes it."""
    monkeypatch.setattr(runner, "tryToLock", lambda _: True)
    code = "import threading\nthreading.Event().wait()"
    submission = readFolder(writeClass(tmp_path / "ann", {"hw6c.py": code}) / "hw6c.py", "tetris")
    statuses = []
    monkeypatch.setattr(runner.Runner, "wait", lambda _, p: statuses.append(p.wait(PATIENCE)))
    with suppress(runner.Trouble), runner.Runner().run(submission, partial(showGame, "", "", "")):
        pass
    assert statuses == [1]
