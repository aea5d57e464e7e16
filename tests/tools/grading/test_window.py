"""The marking window, in real windows and by its keys."""

import re
import sys
import threading
import time
import tkinter
from types import SimpleNamespace

import pytest

import eventBasedAnimation
from hw.tools.commands import main
from hw.tools.grading.grader.gameOpener import Wanted, completeName
from hw.tools.grading.window import look, markingWindow
from hw.tools.grading.window.layout import WIDTH
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.markingWindow import MarkingWindow
from hw.tools.grading.window.picturePane import PictureCanvas
from hw.tools.judging import OPENING_SUFFIX
from hw.tools.judging.harness.canvasReader import findWidgets
from tests.helpers import PATIENCE, ROOT
from tests.tools.grading.sheets import fillIn
from tests.tools.judging.classroom import SMALL, SOLITAIRE, TETRIS, edit, solitaire, tetris
from tests.tools.judging.quirks import NO_SECOND_PIECE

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

    def type(self, words):
        self.root.focus_lastfor().insert("end", words)
        return self

    def press(self, keys):
        for key in keys.split():
            widget = self.root.tk.eval("focus -lastfor .")
            self.root.tk.call("focus", "-force", widget)
            self.root.update()
            self.root.tk.call(
                "event",
                "generate",
                self.root.tk.eval("focus") or widget,
                f"<{'Key-' * key.isdigit()}{key}>",
            )
            self.root.update()
        return self

    def comment(self, words):
        return self.press("Tab").type(words).press("Tab")

    def waitUntil(self, isDone):
        end = time.monotonic() + PATIENCE
        while not isDone():
            assert time.monotonic() < end
            self.root.after(20, self.root.quit)
            self.root.mainloop()

    def listRows(self):
        rows = self.window.rubric.rows
        return [" ".join(rows.item(row, "values")) for row in rows.get_children()]

    who = property(lambda self: self.window.who["text"])
    state = property(lambda self: self.window.state["text"])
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
        return SimpleNamespace(stop=bool, thread=thread, ending="", isOpening=bool, takeProblem=str)

    started = []
    monkeypatch.setattr(markingWindow, "GameProcess", start)
    run(CLASS)
    return started


def readLetter(tmp_path, student):
    return (tmp_path / f"out/feedback/hw6c/{student}@x.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "files, offers",
    [
        ([], []),
        (["turns-after.svg"], ["P shows its pictures."]),
        (["turns-after.svg", f"turns{OPENING_SUFFIX}"], ["P shows", "G opens the game there."]),
    ],
)
def testAFailOnlyOffersTheKeysThatHaveSomethingToShow(started, openAs, files, offers):
    rubric = openAs().press("y Return").window.rubric
    rubric.folder.mkdir(exist_ok=True)
    for path in rubric.folder.glob("turns*"):
        path.unlink()
    for name in files:
        (rubric.folder / name).write_text('<svg width="9" height="9"/>')
    rubric.noteSelection()
    shown = rubric.evidence.text.get("1.0", "end")
    assert "2. Press Up" in shown
    assert all(offer in shown for offer in offers)
    assert len(re.findall("P shows|G opens", shown)) == len(offers)


def testAClassIsMarkedByKeysAndEachStudentIsToldEveryPoint(started, openAs, send, sheet, tmp_path):
    ann = openAs()
    assert (ann.who, ann.total) == ("a@x: Tetris (hw6c)", "45 of 50")
    ann.press("y Return")
    assert ann.window.figures["text"] == "3 of 4 left\nMean 50, median 50"
    assert "version 2" in ann.window.about["text"]
    assert [row[:18] for row in ann.listRows()[:3]] == [
        "0 of 5 fail Up giv",
        "0 of 4 fail Rows t",
        "? of 6 unsure A fu",
    ]
    assert "2. Press Up" in ann.window.rubric.evidence.text.get("1.0", "end")
    ann.press("y 1 Return Return")
    assert (ann.who[0], ann.notice) == ("b", "Not finished. Lines still to decide: 2.")
    ann.press("y minus Up").comment("=1+1, très").press("Down 0 Return Return")
    ann.press("a Control-e").type("trè").press("Return Return")
    ann.press("y y b Return")
    assert "None is left" in ann.notice

    send()
    assert [row[1] for row in sheet("upload-autolab-hw6c.csv")] == ["50", "42", "50"]
    assert sheet("upload-autolab-hw6.csv") == [["a@x", "60", ""]]
    assert "+3  Bonus: AI Mode" in (tmp_path / "out/feedback/hw6/a@x.txt").read_text("utf-8")
    assert "=1+1, très" in readLetter(tmp_path, "c")
    letter = readLetter(tmp_path, "b")
    assert re.findall(r"(?m)^ +(-[\d.]+)  (\w+)", letter) == [("-3", "Rows"), ("-5", "Style")]
    assert "counterclockwise" not in letter


def testANumberIsTypedWholeAndOnlyOnItsOwnRow(started, openAs):
    ann = openAs(game="solitaire")
    assert ann.press("1 period 5 Down").total == "44.5 of 50"
    assert ann.press("4 5 Return").notice == '"style and tests" takes 0 to 5, so 45 was not used.'
    assert ann.press("4 comma 2 7 BackSpace 5 Tab").total == "48.75 of 50"
    assert ann.press("Tab 1 Escape").total == "48.75 of 50"
    ann.press("Down " * 12 + "0 Control-n")
    assert "0 of 10 by hand" in " ".join(ann.listRows())
    assert ann.press("Down " * 13 + "1 0 Return").total == "48.75 of 50"


def testNoStrayKeyOrWheelChangesAMark(started, openAs, tmp_path):
    ann = openAs().press("Down n space r u h x Left Right Control-a Control-b Control-Key-1")
    command = 0x20000 if sys.platform == "win32" else 0x8
    for key in "yazb0":
        ann.window.rubric.rows.event_generate(f"<Key-{key}>", state=command)
    for widget in findWidgets(ann.root):
        widget.event_generate("<MouseWheel>", delta=-120)
        widget.event_generate("<Button-5>")
    ann.press("Control-n")
    assert not (tmp_path / "out/decisions").exists()


@pytest.mark.parametrize("trouble", ["fail: starts", "unsure: starts", "fail: survives"])
def testTheRestInFullPaysForNothingThatACrashHid(started, run, openAs, trouble):
    run({"d@x_1_hw6c.py": tetris(f"# {trouble}\n# unsure: clears\nbest = 0")})
    ann = openAs(student="d@x")
    before = ann.total
    assert ann.press("a").total == before
    assert "It stopped or crashed" in ann.notice
    ann.press("Up Up Up y a")
    assert (ann.total, ann.notice[-33:]) == ("45 of 50", "Look at the style findings first.")
    assert "(findings: 2)" in ann.listRows()[int(ann.window.rubric.rows.focus())]


def testEveryKindOfDecisionCanBeTakenBack(started, openAs, send, tmp_path):
    ann = openAs().press("3 Return l").type("-2.5").press("Tab").type("Late").press("Return")
    ann.comment("Good").press("Return")
    send(status=1)
    assert "-2.5  Late" in readLetter(tmp_path, "a")
    ann.window.close()
    ann = openAs()  # another day
    assert (ann.who[0], ann.press("Control-z").who[0]) == ("b", "a")
    assert ann.state == "Begun, but not finished."
    assert ann.press("Control-z").window.readComment() == ""
    assert [ann.press("Control-z").total for _ in range(2)] == ["48 of 50", "45 of 50"]
    assert ann.press("Control-z").notice == "You have no decision to take back."
    assert ann.press("Control-y Control-Shift-Z Control-y Control-y").state == "Finished by ann."
    assert (ann.total, ann.window.readComment()) == ("45.5 of 50", "Good")


def testAChangeThatIsLeftUnfinishedIsNotSentAndNotLost(started, openAs, send, sheet):
    ann = openAs(student="a@x", game="tetris").press("y Return 3 Control-n")
    assert "it was changed after ann had finished it" in ann.state
    assert "Unfinished, so left out: a@x, hw6c" in send(status=1)
    ann.press("Return")
    send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["a@x", "48", ""]]


def testATypedTotalIsShownAndOnlyDroppedWhenAsked(started, openAs, send, sheet, tmp_path):
    def getUploaded():
        send(status=1)
        return sheet("upload-autolab-hw6c.csv")[0][1]

    fillIn(tmp_path / "out/grades.csv", {"points": "40", "comment": "Late"})
    assert openAs("bo").who[0] == "b"
    ann = openAs(student="a@x", game="tetris")
    assert ann.listRows()[0].startswith("40 total Typed in grades.csv, row 2")
    ann.comment("Fine").press("Return")
    assert getUploaded() == "40"
    assert "Fine\n\nLate" in readLetter(tmp_path, "a")
    assert ann.press("Down y Return").notice == "Not finished. Lines still to decide: 1."
    ann.press("y l").type("+1").press("Tab").type("Regrade").press("Return Return")
    assert getUploaded() == "41"
    ann.press("Up Up Up 0 Return")
    assert getUploaded() == "51"


def testTwoGradersWorkSideBySide(started, openAs, send, sheet):
    ann, bo = openAs("ann"), openAs("bo")
    assert (ann.who[0], bo.who[0]) == ("a", "b")
    assert ann.press("y Return").who[0] == "c"
    bo.press("Control-p")
    bo.waitUntil(lambda: bo.state == "Finished by ann.")
    assert bo.press("Control-z").notice == "You have no decision to take back."
    bo.press("1 Control-s")
    send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["a@x", "46", ""]]


def testADecisionThatCannotBeWrittenIsSaidAndNotShown(started, openAs, tmp_path):
    ann = openAs()
    (tmp_path / "out/decisions").write_text("a file in the way")
    assert "try again" in ann.press("y").notice
    assert ann.total == "45 of 50"
    (tmp_path / "out/decisions").unlink()
    assert ann.press("y Return").notice.startswith("Finished a@x, with 50.")


def testAResubmissionShowsTheEarlierMarkAndCarriesItOver(started, openAs, run, send, sheet):
    ann = openAs(student="b@x").press("2 Return y 4 Return 3").comment("So far")
    ann.press("l").type("+1").press("Tab").type("Nearly").press("Return Return")
    run({"b@x_3_hw6c.py": tetris("# fail: scores\n# unsure: clears\nbest = 1")})
    ann.waitUntil(lambda: "version 3" in ann.window.about["text"])
    assert ann.state == 'Handed in again. Before: 44, "So far". C carries that over.'
    shown = ann.press("Control-d").window.changes.text.get("1.0", "end")
    assert "- # fail: turns" in shown
    assert "- best = 0\n+ best = 1" in shown
    assert "5 of 5 pass Up gives" in " ".join(ann.press("Escape c").listRows())
    assert ann.press("Return").notice.startswith("Not finished")  # the +1 was for other verdicts
    ann.press("0 Return")
    send(status=1)
    assert sheet("upload-autolab-hw6c.csv") == [["b@x", "46", ""]]


def testASecondAdjustmentLeavesTheFirst(started, openAs):
    ann = openAs().press("y l").type("-5").press("Tab").type("Library").press("Return Return")
    ann = (
        openAs("ann", "a@x", "tetris")
        .press("l")
        .type("-3")
        .press("Tab")
        .type("Late")
        .press("Return")
    )
    assert ann.total == "42 of 50"


def testAGroupOpensOnItsOwnCheckAndStartsNoGameForAMarkThatIsBegun(started, openAs):
    ann = openAs(student="b@x").press("z Return Control-j").type("failed scores").press("Return")
    assert ann.press("2 Return").listRows()[1].startswith("2 of 4")
    assert len(started) == 1


def testAWordTypedOutsideTheCommentIsStopped(started, openAs):
    ann = openAs().press("s o y a z")
    assert (ann.total, "press Tab first" in ann.notice) == ("45 of 50", True)


def testAFailThatHidOthersCanBeOverruledAndOpensAtItsPosition(run, openAs, send, tmp_path):
    run({"a@x_1_hw6c.py": edit(SMALL, *NO_SECOND_PIECE)})
    ann = openAs()
    assert [row[:11] for row in ann.listRows()[:2]] == ["0 of 4 fail", "0 of 6 fail"]
    ann.press("Down p")
    labels = [each["text"] for each in ann.window.pictures.grid_slaves(row=0)]
    assert sorted(labels) == ["After", "Before", "Expected"]
    game = ann.press("g").window.games[-1]
    ann.waitUntil(lambda: not game.isOpening())
    assert game.shownFile.exists()
    ann.press("Escape z Return")
    send()
    letter = (tmp_path / "out/feedback/a@x.txt").read_text("utf-8")
    assert letter.count("no new piece came") == letter.count("Before ") == 1
    assert "Because of this, you also lost:\n          A full row is taken out" in letter
    ann.window.rubric.select(ann.window.rubric.lines[0])
    assert ann.press("y").listRows()[1].startswith("? of 6")


def testFindingAStudentAndGoingThroughThoseWhoFailed(started, openAs, run, tmp_path, capsys):
    run({"dora@x_1_hw6c.py": tetris("# fail: turns")})
    ann = openAs().press("Control-j").type("OR").press("Return")
    assert ann.who.startswith("dora")
    ann.press("Control-j").type("failed turns").press("Return")
    assert (ann.who[0], ann.notice) == ("b", 'This is 1 of 2 who failed "turns".')
    assert ann.press("z Return").who[0] == "d"
    assert "last of that group" in ann.press("z Return").notice
    assert ann.window.figures["text"] == "3 of 5 left\nMean 35, median 35"
    assert main(["open", str(tmp_path / "out"), "--student", "@x"]) == 2
    assert "could be any of: a@x, b@x" in capsys.readouterr().err
    assert completeName("DOR", {("dora@x", ""), ("b@x", "")}) == "dora@x"


def testTheCodeHasEveryFileAndJumpsToTheError(run, openAs):
    rules = "import tkinter\nbest = {}\n" + "\n" * 90 + f"def playTetris(): 1 / 0  # {'x' * 53}\n"
    files = {"a/hw6c.py": "from rules import *\nplayTetris()", "a/rules.py": rules}
    run(files | {"a/art.gif": "", "b/hw6c.py": tetris("(")})
    ann = openAs().press("Control-k")
    text = ann.window.code.text
    ann.waitUntil(lambda: ann.root.winfo_width() > 700 and text.winfo_width() > 680)
    assert re.search(r"2  best = {}\n(.*\n)? +\^ 'best' is a global", text.get("1.0", "end"))
    assert text.get("1.0", "end").endswith("Other files: art.gif.\n")
    line = text.search("def playTetris", "1.0")
    assert text.tag_names(line) == ("keyword",)
    assert text.bbox(line)[1] == text.bbox(f"{line} lineend - 1 char")[1]  # shown, and unwrapped
    assert text.bbox(text.search("best = ", "1.0")) is None
    ann.press("Left")
    assert text.bbox(text.search("best = ", "1.0"))
    ann.press("Escape").waitUntil(lambda: ann.root.winfo_width() == WIDTH)


def testScenesAreOfferedForTetrisAlone(started, openAs):
    ann = openAs().press("F2 Control-r Control-p F1")
    assert started == [("a@x", ""), ("a@x", "split-rows"), ("a@x", ""), ("a@x", "")]
    assert ann.window.gameMenu.index("end") == 0


def testItFitsALaptopWhateverItHasToSay(started, run, openAs, monkeypatch):
    monkeypatch.setattr(tkinter.Misc, "winfo_screenheight", lambda _: 720)
    ann = openAs()
    ann.window.say("A long notice. " * 30)
    ann.window.showText(ann.window.state, "A long reason. " * 30, 2)
    ann.root.update()
    assert ann.root.winfo_height() + 31 <= 640
    for widget in [ann.window.total, ann.window.comment, ann.window.rubric.buttons]:
        assert widget.winfo_height() >= widget.winfo_reqheight()
    assert ann.window.rubric.rows.bbox("4")


def testOnAMacCommandIsUsedAndQuitKeepsTheComment(started, openAs, monkeypatch):
    monkeypatch.setattr(look, "isMac", lambda _: True)
    ann = openAs()
    assert ann.press("Control-n").who[0] == "a"
    assert ann.press("Mod1-n").who[0] == "b"
    assert "Ctrl" not in ann.window.keys.text.get("1.0", "end")
    ann.press("Tab").type("A long comment").root.tk.call("::tk::mac::Quit")
    assert openAs(student="b@x").window.readComment() == "A long comment"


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
    ann.waitUntil(lambda: said.append(capfd.readouterr().out) or "right 7" in "".join(said))
    root = ann.root
    assert (
        int(re.findall(r"right (\d+)", "".join(said))[0])
        < root.winfo_rootx()
        <= root.winfo_screenwidth() - root.winfo_width()
    )
    [hung] = ann.window.games
    ann.press("Control-n")
    ann.waitUntil(lambda: "The game has ended" in ann.notice and not hung.thread.is_alive())
    assert ann.who.startswith("b")


def testAGameThatIsStillOpeningGivesWayToTheGradersKeys(run, played, openAs):
    run({"a/hw6c.py": tetris("import threading; threading.Event().wait()")})
    ann = openAs().press("Tab").type("So far")
    [game] = ann.window.games
    ann.waitUntil(lambda: ann.window.mark.comment == "So far" and not game.thread.is_alive())
    assert ann.window.games == [game]
    assert ann.press("Tab Control-r").window.games[-1].isOpening()


def testAPictureIsDrawnAsItWasSaved(started, openAs, tmp_path):
    picture = PictureCanvas(openAs().root, 100, 100)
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
