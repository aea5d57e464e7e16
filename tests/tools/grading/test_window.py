"""The marking window, in real windows and by its keys."""

import os
import threading
import time
from types import SimpleNamespace

import pytest

import eventBasedAnimation
from hw.tools.commands import main
from hw.tools.grading.grader.opening import Wanted
from hw.tools.grading.window import markingWindow
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.markingWindow import MarkingWindow
from hw.tools.grading.window.picture import Picture
from tests.helpers import PATIENCE, ROOT
from tests.tools.grading.sheets import fillIn, readRows, writeRows
from tests.tools.judging.classroom import SOLITAIRE, TETRIS, edit, solitaire, tetris

CLASS = {
    "a@x_1_hw6c.py": tetris(),
    "b@x_2_hw6c.py": tetris("# fail: turns\n# fail: scores\n# unsure: clears\nbest = 0"),
    "c@x_1_hw6c.py": TETRIS,
    "a@x_1_hw6.py": solitaire(),
}


class Grader:
    """Someone at a marking window."""

    def __init__(self, report, name, wanted):
        book = MarkBook(report, name)
        self.window = MarkingWindow(book, wanted.includes, None, "", threading.Event())
        self.root = self.window.root
        self.root.update()

    def press(self, keys):
        for key in keys.split():
            widget = self.root.tk.eval("focus -lastfor .")
            if not self.root.tk.eval("grab current"):  # or a list is open, and has the keys
                self.root.tk.call("focus", "-force", widget)
            self.root.update()
            self.root.tk.call("event", "generate", self.root.tk.eval("focus") or widget, f"<{key}>")
            self.root.update()
        return self

    def comment(self, words):
        self.press("Tab")
        self.root.focus_get().insert("end", words)
        return self.press("Tab")

    def waitUntil(self, isDone):
        end = time.monotonic() + PATIENCE
        while not isDone():
            assert time.monotonic() < end
            self.root.after(20, self.root.quit)
            self.root.mainloop()

    def listRows(self):
        rows = self.window.rubric.rows
        return [" ".join(rows.item(row, "values")) for row in rows.get_children()]

    who = property(lambda self: self.window.student.choices.get())
    notice = property(lambda self: self.window.notice["text"])
    total = property(lambda self: self.window.total["text"])


@pytest.fixture
def openAs(tmp_path):
    def openAs(name="ann", student=None, game=None):
        graders.append(Grader(tmp_path / "out", name, Wanted(student, game)))
        return graders[-1]

    graders = []
    yield openAs
    for grader in graders:
        grader.window.close()
        for game in grader.window.games:
            game.thread.join()
        for timer in grader.root.tk.eval("after info").split():
            grader.root.after_cancel(timer)
        grader.root.destroy()


@pytest.fixture
def started(run, played, monkeypatch):
    """Grades CLASS. No game is run: the list gets the student and the scene of each."""

    def start(result, folder, support, scene):
        started.append((result.version.student, scene))
        thread = SimpleNamespace(is_alive=bool, join=bool)
        return SimpleNamespace(stop=bool, thread=thread, ending="")

    started = []
    monkeypatch.setattr(markingWindow, "GameProcess", start)
    run(CLASS)
    return started


def testAClassIsMarkedByKeysAndEachStudentIsToldEveryPoint(started, openAs, send, sheet, tmp_path):
    ann = openAs()
    assert (ann.who, ann.total) == ("a@x: Tetris (hw6c)", "45 of 50")
    ann.press("y Return")
    assert ann.window.student.countLeft["text"] == "3 of 4 left"
    assert "version 2" in ann.window.student.about["text"]
    assert [row[:18] for row in ann.listRows()[:3]] == [
        "0 of 5 fail Up giv",
        "0 of 4 fail Rows t",
        "? of 6 unsure A fu",
    ]
    assert "2. Press Up" in ann.window.rubric.evidence.text.get("1.0", "end")
    assert "  6 best = 0\n    ^ 'best' is a global" in ann.window.code.text.get("1.0", "end")
    ann.press("y Key-1 Return")
    assert (ann.who, ann.notice) == ("b@x: Tetris (hw6c)", "Not saved. Rows still to decide: 2.")
    ann.press("y minus").comment("=1+1, très").press("Down n Return")
    ann.press("y Control-e Return Return")
    ann.press("y y b Return")
    assert "last one" in ann.notice

    send()
    assert [row[1] for row in sheet("upload-autolab-hw6c.csv")] == ["50", "41.5", "50"]
    assert sheet("upload-autolab-hw6.csv") == [["a@x", "60", ""]]
    letters = [path.read_text("utf-8") for path in sorted(tmp_path.glob("out/feedback/*/*"))]
    assert "+3  Bonus: AI Mode" in letters[0]
    assert "=1+1, très" in letters[3]
    changes = letters[2].partition("gained:\n")[2].partition("\n\n")[0].split("\n")
    assert [line.split()[0] for line in changes] == ["-5", "0", "-3", "-0.5"]
    assert "overruled" in changes[1]
    assert "Failed: scores (3 points lost)" in letters[2]
    assert "Failed: turns" not in letters[2]
    assert readRows(tmp_path / "out/grades-by-ann.csv")[1]["comment"] == "'=1+1, très"


def testGoingBackChangesAMarkAndKeepsWhatWasAddedByHand(started, openAs, send, sheet, tmp_path):
    own = tmp_path / "out/grades-by-ann.csv"
    ann = openAs().press("y Return")
    writeRows(own, [row | {"mine": "x"} for row in readRows(own)], delimiter=";")
    ann.press("Control-p Key-3")
    assert ann.notice == "Your change isn't saved yet."
    ann.press("Return")
    assert [(row["points"], row["mine"]) for row in readRows(own)] == [("48", "x")]
    fillIn(own, "45")
    send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["a@x", "45", ""]]
    assert "-3  A change by your grader" in (tmp_path / "out/feedback/hw6c/a@x.txt").read_text()


def testItStartsAtTheFirstUnmarkedOneAsThatWasLeft(started, openAs, tmp_path):
    fillIn(tmp_path / "out/grades.csv", "30")
    first = openAs().press("Key-2").comment("So far")
    first.window.book.claim.close()  # all that a kill does
    second = openAs()
    assert (second.who, second.total) == ("b@x: Tetris (hw6c)", "32 of 50")
    assert second.window.comment.read() == "So far"
    assert openAs(game="solitaire").who == "a@x: Solitaire (hw6)"
    assert openAs(student="C@x").window.student.countLeft["text"] == "1 of 1 left"
    assert main(["open", str(tmp_path / "out"), "--student", "d@x"]) == 2


def testTwoGradersWorkSideBySideAndMayReplaceEachOthersMarks(started, openAs, send, sheet):
    ann, bo = openAs("ann"), openAs("bo")
    assert (ann.who[0], bo.who[0]) == ("a", "b")
    ann.press("y Return")
    assert ann.who[0] == "c"
    bo.press("Control-p")
    bo.waitUntil(lambda: bo.notice == "Marked 50 in grades-by-ann.csv.")
    for grader, keys, points in [(bo, "Key-1", "46"), (ann, "Control-p Control-p", "50")]:
        grader.press(f"{keys} Return")
        assert "Save again" in grader.notice
        grader.press("Return")
        send(status=1)
        assert sheet("upload-autolab-hw6c.csv") == [["a@x", points, ""]]


def testASheetThatCannotBeWrittenLosesNothing(started, openAs, monkeypatch):
    def replace(draft, target):
        if target.suffix == ".csv":
            raise PermissionError(13, "Access is denied")
        realReplace(draft, target)

    ann, realReplace = openAs(), os.replace
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        assert "grades-by-ann.csv: Access is denied" in ann.press("y Return").notice
    assert ann.press("Return").notice.startswith("Saved 50 for a@x.")


def testAMarkForWorkThatHasSinceBeenReplacedIsRefused(started, openAs, run):
    ann = openAs()
    run({"a@x_2_hw6c.py": tetris("# better")})
    assert "handed in again" in ann.press("y Return").notice


def testOnlyTheScenesThatApplyAreOffered(started, openAs):
    ann = openAs().press("F1 Control-j Down Down Return F2 Control-r")
    assert started == [("a@x", ""), ("c@x", ""), ("c@x", "split-rows"), ("c@x", "")]
    assert len(ann.window.student.buttons.winfo_children()) == 5


def testItStandsBesideOurSolitaireAndOutlivesAnyGame(run, played, openAs, capfd):
    spy = """def init(data):
    import helper, tkinter
    root = tkinter._default_root
    root.after(200, lambda: print("right", root.winfo_rootx() + root.winfo_width(), flush=True))
    root.after(300, lambda: 9**9**9)
"""
    files = {"a/hw6.py": edit(SOLITAIRE, "def init(data):\n", spy), "a/helper.py": ""}
    run(files | {"b/hw6.py": solitaire("import os; os.abort()")})
    ann, said = openAs(), []
    ann.waitUntil(lambda: said.append(capfd.readouterr().out) or "right 723" in "".join(said))
    root = ann.root
    assert 723 < root.winfo_rootx() <= 1280 - root.winfo_width()
    assert root.winfo_rooty() + root.winfo_height() <= 740
    [hung] = ann.window.games
    ann.press("y y Return")
    ann.waitUntil(lambda: "The game has ended" in ann.notice and not hung.thread.is_alive())
    assert ann.who.startswith("b")


def testAPictureIsDrawnAsItWasSaved(started, openAs, tmp_path):
    picture = Picture(openAs().root, 100, 100)
    picture.configure(width=200, height=160, background="green")
    card = eventBasedAnimation.PhotoImage(master=picture, file=ROOT / "playing-card-gifs/h1.gif")
    picture.create_rectangle(10, 20, 50, 60, fill="red", width=0)
    picture.create_text(100, 40, text="<5>")
    picture.create_image(60, 60, image=card, anchor="nw")
    eventBasedAnimation.saveSnapshot(tmp_path / "a.svg", picture)
    picture.show(tmp_path / "a.svg")
    block, text, image = picture.find_all()
    assert (picture["width"], picture.itemcget(block, "fill")) == ("100", "#ff0000")
    assert picture.coords(block)[:6] == [5, 10, 25, 10, 25, 30]
    assert picture.itemcget(text, "text") == "<5>"
    assert picture.bbox(image) == (30, 30, 66, 78)
    (tmp_path / "a.svg").write_text("<svg")
    picture.show(tmp_path / "a.svg")
    assert picture.find_all() == ()
