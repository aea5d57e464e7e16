"""The marking window: who this is, the rubric, the code, the comment, and the way to the next."""

import threading
import tkinter
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import font, ttk

from hw.menu.games import GAMES
from hw.tools.grading.marking.rubric import writePoints
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.grading.window.commentPane import CommentPane
from hw.tools.grading.window.form import Form
from hw.tools.grading.window.gameProcess import GameProcess, readSubmission
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.rubricPane import RubricPane
from hw.tools.grading.window.studentPane import StudentPane
from hw.tools.grading.window.textBox import TextBox
from hw.tools.judging.harness.tetrisScene import FIELDS
from hw.tools.problems import UserError

# With its frame, it fits beside our Solitaire, above the task bar of a screen of 1280x800.
WIDTH, HEIGHT = 544, 700
FRAME_WIDTH = 8
# The last two are small enough for a whole row of the rubric, and for 80 letters of code.
FONT_PIXELS = {"TkDefaultFont": 12, "TkTextFont": 12, "TkSmallCaptionFont": 11, "TkFixedFont": 10}
POLL_DELAY = 300  # milliseconds


def listCode(text: str, style: list[str]) -> list[tuple[str, bool]]:
    """List the numbered lines, with each style finding marked below its line."""
    findings = defaultdict(list)
    for finding in style:
        place, _, words = finding.partition(": ")
        findings[place].append((f"    ^ {words}", True))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        lines += [(f"{number:>3} {line}", False), *findings[f"line {number}"]]
    return lines


class MarkingWindow:
    """Marks the hand-ins for which isWanted is true. Make it, and then run root's mainloop."""

    form: Form

    def __init__(
        self,
        book: MarkBook,
        isWanted: Callable[[Result], bool],
        support: Path | None,
        scene: str,
        isStopped: threading.Event,
    ) -> None:
        self.book = book
        self.isWanted = isWanted
        self.support = support
        self.scene = scene  # the one that each Tetris starts in
        self.isStopped = isStopped
        self.games: list[GameProcess] = []  # the last is the present one; the others are ending
        self.toReplace: list[str] = []  # the stamps of others' marks that the grader was warned of
        self.isShared = False  # another grader had this hand-in open first
        self.root = tkinter.Tk()
        self.makeWidgets()
        self.bindKeys()
        self.show(self.findUnmarked(self.listResults()) or self.listResults()[0])
        self.poll()

    # The widgets

    def makeWidgets(self) -> None:
        root = self.root
        root.title(f"Marking as {self.book.grader}")
        root.geometry(
            f"{WIDTH}x{HEIGHT}+{max(root.winfo_screenwidth() - WIDTH - FRAME_WIDTH, 0)}+0"
        )
        root.protocol("WM_DELETE_WINDOW", self.close)
        setattr(root, "report_callback_exception", self.reportError)  # noqa: B010
        for name, pixels in FONT_PIXELS.items():
            font.nametofont(name, root).configure(size=-pixels)
        style = ttk.Style(root)
        if style.theme_use() == "default":
            style.theme_use("clam")
        style.configure("TButton", padding=3)
        style.configure("Treeview", font="TkSmallCaptionFont")
        style.configure("Total.TLabel", font=("Helvetica", -18, "bold"))
        style.configure("Notice.TLabel", foreground="#c0392b")

        body = ttk.Frame(root, padding=6)
        body.pack(fill="both", expand=True)
        self.student = StudentPane(body, WIDTH - 20, self.goTo, self.startGame)
        self.student.pack(fill="x")
        self.makeFoot(body)
        self.tabs = ttk.Notebook(body, takefocus=False)
        self.tabs.pack(fill="both", expand=True, pady=3)
        self.rubric = RubricPane(self.tabs, self.noteChange)
        self.code = TextBox(self.tabs, "TkFixedFont")
        self.tabs.add(self.rubric, text="Rubric (Esc)")
        self.tabs.add(self.code, text="Code (Ctrl-K)")

    def makeFoot(self, body: ttk.Frame) -> None:
        """Make the parts below the tabs, from the bottom up."""
        last = ttk.Frame(body)
        last.pack(side="bottom", fill="x")
        self.total = ttk.Label(last, style="Total.TLabel")
        self.total.pack(side="left")
        for label, action in [
            ("Save and next (Enter)", self.save),
            ("Previous (Ctrl-P)", self.back),
        ]:
            ttk.Button(last, text=label, command=action, takefocus=False).pack(side="right", padx=2)
        self.notice = ttk.Label(body, style="Notice.TLabel", wraplength=WIDTH - 20)
        self.notice.pack(side="bottom", fill="x", pady=2)
        self.comment = CommentPane(body, self.noteReuse)
        self.comment.pack(side="bottom", fill="x")

    def bindKeys(self) -> None:
        def bind(widget: tkinter.Misc, key: str, action: Callable[[], object]) -> None:
            def handle(_: object) -> str:
                action()
                return "break"  # or a text box would take Ctrl-K as "delete the line"

            widget.bind(f"<{key}>", handle)

        shortcuts: dict[str, Callable[[], object]] = {
            "s": self.save,
            "p": self.back,
            "n": self.skip,
            "r": self.startGame,
            "j": partial(self.openList, self.student.choices),
            "e": partial(self.openList, self.comment.earlier),
            "k": partial(self.focusOn, self.code, self.code.text),
            "q": self.close,
        }
        for widget in [self.root, self.comment.text]:
            for letter, action in shortcuts.items():
                bind(widget, f"Control-{letter}", action)
                bind(widget, f"Control-{letter.upper()}", action)
            for number, scene in enumerate(GAMES["tetris"].scenes.split(), 1):
                bind(widget, f"F{number}", partial(self.startGame, scene))
            bind(widget, "Escape", self.focusOnRubric)
        self.comment.text.bind("<FocusOut>", lambda _: self.keepComment())
        bind(self.comment.text, "Tab", self.focusOnRubric)
        for each in [self.rubric.rows, self.code.text]:
            bind(each, "Tab", self.comment.text.focus_set)
            bind(each, "Return", self.save)
            bind(each, "KP_Enter", self.save)
        for key, lines in [("Up", -3), ("Down", 3)]:
            bind(self.code.text, key, partial(self.code.text.yview_scroll, lines, "units"))

    def focusOn(self, tab: tkinter.Widget, widget: tkinter.Widget) -> None:
        self.tabs.select(tab)  # type: ignore[no-untyped-call]
        widget.focus_set()

    def focusOnRubric(self) -> None:
        self.focusOn(self.rubric, self.rubric.rows)

    def openList(self, box: ttk.Combobox) -> None:
        box.focus_set()
        box.tk.call("ttk::combobox::Post", box)

    # What is shown

    def listResults(self) -> list[Result]:
        return list(filter(self.isWanted, self.book.report.listResults()))

    def getKey(self) -> HandInKey:
        return self.form.result.version.getKey()

    def getIndex(self) -> int:
        return [result.version.getKey() for result in self.listResults()].index(self.getKey())

    def show(self, result: Result) -> None:
        """Show a hand-in, and start its game."""
        self.form = self.book.readForm(result)
        self.isShared = not self.book.tryToClaim(result)
        self.toReplace = []
        text = readSubmission(result, self.book.folder).program.text
        hasScenes = result.version.game == "tetris" and all(field in text for field in FIELDS)
        self.scenes = GAMES["tetris"].scenes.split() if hasScenes else []
        self.student.show(result, self.scenes)
        self.code.show(listCode(text, result.findings.style))
        self.rubric.show(self.form, self.book.folder / result.folder)
        self.comment.show(self.form.comment)
        self.showMarks()
        self.focusOnRubric()
        self.startGame(self.scene if self.scene in self.scenes else "")

    def showMarks(self) -> None:
        """Show all that a decision, or another grader's mark, may have changed."""
        book = self.book
        self.student.showList(self.listResults(), book.marks.given, self.getIndex())
        self.comment.comments = book.listComments()
        total = book.rubric.getTotal(self.form.result.version.game)
        self.total.configure(text=f"{writePoints(self.form.getTotal())} of {writePoints(total)}")
        self.say(self.describeMarks())

    def describeMarks(self) -> str:
        result = self.form.result
        said = [f"Marked {each.points:g} in {each.sheet}." for each in self.book.listOthers(result)]
        if self.isShared and not said:
            said.append("Another grader had this one open.")
        if self.book.isMarked(result) and self.book.hasDraft(result):
            said.append("Your change isn't saved yet.")
        return " ".join(said)

    def say(self, words: str) -> None:
        self.notice.configure(text=words)

    def reportError(self, kind: type[BaseException], error: BaseException, trace: object) -> None:
        """Show the error of a key or a button. The window goes on, with nothing lost."""
        if isinstance(error, OSError):
            self.say(f"{error.filename}: {error.strerror}. Put that right, and try again.")
        else:
            self.say(str(error) if isinstance(error, UserError) else f"Our own error: {error!r}")

    # What the grader does

    def noteChange(self) -> None:
        self.form.comment = self.comment.read()
        self.book.keepDraft(self.form)
        self.showMarks()

    def keepComment(self) -> None:
        if self.comment.read() != self.form.comment:
            self.noteChange()

    def noteReuse(self) -> None:
        self.noteChange()
        self.focusOnRubric()

    def startGame(self, scene: str = "") -> None:
        if scene in ("", *self.scenes):
            for game in self.games:
                game.stop()
            self.games = [game for game in self.games if game.thread.is_alive()]
            self.games.append(GameProcess(self.form.result, self.book.folder, self.support, scene))

    def goTo(self, result: Result) -> None:
        self.noteChange()
        self.show(result)

    def back(self) -> None:
        self.goTo(self.listResults()[self.getIndex() - 1])

    def skip(self) -> None:
        self.goTo(self.listResults()[(self.getIndex() + 1) % len(self.listResults())])

    def findUnmarked(self, results: list[Result]) -> Result | None:
        """Find the first of these with no mark, passing over any that another grader has open."""
        unmarked = [result for result in results if not self.book.isMarked(result)]
        return next(filter(self.book.tryToClaim, unmarked), unmarked[0] if unmarked else None)

    def save(self) -> None:
        """Save and go on, unless a row is undecided or another's mark would be replaced."""
        self.noteChange()
        if required := self.form.listRequired():
            self.focusOnRubric()
            self.rubric.select(required[0])
            raise UserError(f"Not saved. Rows still to decide: {len(required)}.")
        self.book.refresh()
        stamps = [entry.stamp for entry in self.book.listOthers(self.form.result)]
        if stamps and stamps != self.toReplace:
            self.toReplace = stamps
            raise UserError(f"{self.describeMarks()} Save again to put your mark in its place.")
        self.book.save(self.form)
        saved = f"Saved {self.form.getTotal():g} for {self.getKey().student}."
        results = self.listResults()
        index = self.getIndex()
        if following := self.findUnmarked(results[index + 1 :] + results[:index]):
            self.show(following)
            self.say(f"{saved} {self.describeMarks()}")
        else:
            self.showMarks()
            self.say(f"{saved} That was the last one, so close this window and run marks.")

    def poll(self) -> None:
        """Look for news of the game and of other graders."""
        if self.isStopped.is_set():
            return self.close()
        self.root.after(POLL_DELAY, self.poll)
        if self.book.refresh():
            self.showMarks()
        game = self.games[-1]
        if game.ending:
            self.say(f"{self.describeMarks()} {game.ending}".strip())
            game.ending = ""
            (self.root.focus_lastfor() or self.root).focus_force()

    def close(self) -> None:
        try:
            self.noteChange()
        finally:
            for game in self.games:
                game.stop()
            self.book.claim.close()
            self.root.quit()
