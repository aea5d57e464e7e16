"""The marking window: what each key does to the mark, and to the game beside it."""

import threading
import time
import tkinter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk

from hw.menu.games import GAMES
from hw.tools.grading.marking.decisions import (
    Adjustment,
    Comment,
    Decision,
    MarkingStep,
    RowDecision,
    Undo,
)
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import Part, writePoints
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.grading.window import listings, look, words
from hw.tools.grading.window.gameProcess import GameProcess
from hw.tools.grading.window.layout import Layout
from hw.tools.grading.window.listPane import Choice
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.grading.window.rounds import NO_GROUP, Group, Round
from hw.tools.judging import loadOpening
from hw.tools.judging.runtime import Destination
from hw.tools.problems import UserError, describeOSError, describeOwnError

POLL_DELAY = 300  # milliseconds
TYPING_PAUSE = 1  # seconds, after which a comment is kept
LONGEST_UNKEPT = 3  # seconds of typing with no such pause
BEFORE_KEYS = "BeforeKeys"  # a tag that sees each key before its widget does
FINDING = 'Type part of a name. Or type "failed", to go through all who failed one check.'
SCENES = GAMES["tetris"].scenes.split()


class MarkingWindow(Layout):
    """Marks the hand-ins for which isWanted is true. Make it, and then run root's mainloop."""

    mark: Mark  # as it is shown

    def __init__(
        self,
        book: MarkBook,
        isWanted: Callable[[Result], bool],
        support: Path | None,
        scene: str,
        isStopped: threading.Event,
    ) -> None:
        super().__init__(self.decide, self.adjust)
        self.book = book
        self.round = Round(book, isWanted)
        self.support = support
        self.scene = scene  # the one that each Tetris starts in
        self.isStopped = isStopped
        self.games: list[GameProcess] = []  # the last is the present one; the others are ending
        self.undos: list[tuple[HandInKey, MarkingStep]] = []  # that Redo can take back
        self.hasJustFinished = False
        self.lastAdjustment = Adjustment("Late", 0)
        self.typedAt = self.keptAt = 0.0
        self.root.title(f"Marking as {book.grader}")
        self.root.protocol("WM_DELETE_WINDOW", self.close)
        self.root.createcommand("::tk::mac::Quit", self.close)  # or Command-Q exits at once
        setattr(self.root, "report_callback_exception", self.reportError)  # noqa: B010
        self.addButtons()
        self.bindKeys()
        self.show(self.round.findNext(None) or self.round.listMarks()[0], isFirst=True)
        if book.marks.problems:
            self.say(book.marks.problems[0].words, look.WARNING)
        self.poll()

    # Buttons and keys

    def addButtons(self) -> None:
        actions: dict[str, Callable[[], object]] = {
            "Previous (Ctrl-P)": partial(self.step, -1),
            "Next (Ctrl-N)": partial(self.step, 1),
            "Undo (Ctrl-Z)": self.undo,
        }
        for label, action in actions.items():
            look.makeButton(self.toolbar, label, action).pack(side="left", padx=(0, 3))
        showKeys = partial(self.openPane, self.keys)
        look.makeButton(self.toolbar, "Keys (?)", showKeys).pack(side="right")
        self.gameMenu = tkinter.Menu(self.root, tearoff=False, font="TkSmallCaptionFont")
        button = ttk.Menubutton(self.toolbar, text="Game", menu=self.gameMenu, takefocus=False)
        button.pack(side="right", padx=3)
        look.makeButton(self.foot, "Finish (Enter)", self.finish, "Main.TButton").pack(side="right")
        self.rubric.addButton("Adjust (L)", "l", partial(self.openPane, self.adjustment))
        showPictures = partial(self.openPane, self.pictures)
        self.rubric.actions |= {"c": self.carryOver, "p": showPictures, "?": showKeys}
        self.rubric.actions["g"] = self.openAtFail
        look.bindKeys(self.rubric.picture, "Button-1", showPictures)

    def bindKeys(self) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "s": self.finish,
            "p": partial(self.step, -1),
            "n": partial(self.step, 1),
            "z": self.undo,
            "y": self.redo,
            "r": self.startGame,
            "j": partial(self.openPane, self.students),
            "f": partial(self.openPane, self.students),
            "e": partial(self.openPane, self.comments),
            "k": partial(self.openPane, self.code),
            "d": partial(self.openPane, self.changes),
            "q": self.close,
            "w": self.close,
        }
        modifier = "Mod1" if look.isMac(self.root) else "Control"  # Mod1 is Command
        for widget in self.listFocusable():
            for letter, action in shortcuts.items():
                look.bindKeys(widget, f"{modifier}-{letter} {modifier}-{letter.upper()}", action)
            look.bindKeys(widget, f"{modifier}-Shift-z {modifier}-Shift-Z", self.redo)
            for number, scene in enumerate(SCENES, 1):
                look.bindKeys(widget, f"F{number}", partial(self.openScene, scene))
            widget.bindtags((BEFORE_KEYS, *widget.bindtags()))
            look.bindKeys(widget, "Escape", self.escape)
        for widget in [self.rubric.rows, self.code.text, self.changes.text]:
            look.bindKeys(widget, "Tab", self.startComment)
            look.bindKeys(widget, "Return KP_Enter", self.pressEnter)
        look.bindKeys(self.comment, "Tab", self.escape)
        look.bindKeys(self.pictures, "Return p Button-1", self.escape)
        look.bindKeys(self.tabs, "Button-1", self.clickTab)
        self.rubric.evidence.text.bind("<ButtonRelease-1>", lambda _: self.rubric.rows.focus_set())
        self.comment.bind("<FocusIn>", lambda _: self.rubric.keepTyped())
        self.comment.bind("<KeyRelease>", lambda _: setattr(self, "typedAt", time.monotonic()))
        look.bindKeys(self.pictures, "g", self.openAtFail)
        for event in ["<Key>", "<Button-1>"]:
            self.root.bind_class(BEFORE_KEYS, event, self.keepKeyboard)

    def clickTab(self) -> None:
        x = self.tabs.winfo_pointerx() - self.tabs.winfo_rootx()
        y = self.tabs.winfo_pointery() - self.tabs.winfo_rooty()
        with suppress(tkinter.TclError):  # there is no tab there
            index = self.tabs.index(f"@{x},{y}")  # type: ignore[no-untyped-call]
            self.openPane(list(self.panes)[index])

    def escape(self) -> None:
        self.rubric.dropTyped()
        self.openPane(self.rubric)

    def pressEnter(self) -> None:
        if self.rubric.keepTyped():
            self.rubric.moveOn()
        else:
            self.finish()

    def startComment(self) -> None:
        self.say("When the comment is written, press Tab again. Then Enter finishes the mark.")
        self.rubric.keepTyped()
        self.comment.focus_set()

    # What is shown

    def getKey(self) -> HandInKey:
        return self.mark.result.version.getKey()

    def show(self, mark: Mark, isFirst: bool = False) -> None:
        """Show a hand-in. Its game starts by itself, unless the grader has come back to it."""
        self.mark = mark
        self.earlier = self.book.marks.findEarlier(self.getKey())
        self.lasting = [self.rubric, self.code, self.students]
        self.lasting += [self.changes] if self.book.marks.report.earlier.get(self.getKey()) else []
        self.hasJustFinished = False
        self.scenes = SCENES if self.getKey().game == "tetris" else []
        self.gameMenu.delete(0, "end")
        for number, scene in enumerate(["", *self.scenes]):
            key = f"F{number}" if scene else "Command-R" if look.isMac(self.root) else "Ctrl-R"
            start = partial(self.startGame, scene)
            self.gameMenu.add_command(label=scene or "Restart", accelerator=key, command=start)
        self.comment.replace("1.0", "end", mark.comment)
        self.showMark(isNew=True)
        self.showPane(self.rubric)
        for part in mark.parts:
            if part.name == self.round.group.check:
                self.rubric.select(part)
        self.stopGames()
        notice = self.round.describePlace(self.getKey())
        if isFirst or not mark.isBegun():
            self.startGame(self.scene if self.scene in self.scenes else "")
        else:
            notice += " Ctrl-R starts the game."
        self.say(notice)
        if not self.book.tryToClaim(mark.result):
            self.say("Another grader has this one open.", look.WARNING)

    def showMark(self, isNew: bool = False) -> None:
        """Show all that a decision, or a change to the report, may have changed."""
        mark = self.book.marks.latest[self.getKey()]
        if mark.result.version.id != self.mark.result.version.id:
            self.show(mark)
            raise UserError("They have just handed in again. This is their new version.")
        if mark.comment != self.mark.comment and self.readComment() == self.mark.comment:
            self.comment.replace("1.0", "end", mark.comment)
        if isNew or mark is not self.mark:
            self.rubric.show(mark, self.book.folder / mark.result.folder, isNew)
        self.mark = mark
        self.who.configure(text=words.nameHandIn(mark.result))
        self.showText(self.about, words.describeFile(mark.result), 1)
        color = look.GOOD if mark.isFinished() else look.ACCENT
        self.showText(self.state, words.describeState(mark, self.earlier), 2, color)
        self.total.configure(text=f"{writePoints(mark.getTotal())} of {writePoints(mark.outOf)}")
        everyone = list(self.book.marks.latest.values())
        self.figures.configure(
            text=words.describeClass(self.round.listMarks(), everyone, self.getKey().game)
        )

    def say(self, notice: str, color: str = look.TEXT) -> None:
        self.showText(self.notice, notice, 2, color)

    def reportError(self, kind: type[BaseException], error: BaseException, trace: object) -> None:
        """Show the error of a key or a button. The window goes on."""
        if isinstance(error, OSError):
            self.say(f"{describeOSError(error)}. Put that right, and try again.", look.WARNING)
        else:
            isUsers = isinstance(error, UserError)
            self.say(str(error) if isUsers else describeOwnError(error), look.WARNING)

    def openPane(self, pane: tkinter.Widget) -> None:
        """Fill a pane for the hand-in and the line that are chosen, and show it."""
        self.keepInput()
        result = self.mark.result
        line = self.rubric.getSelected()
        if pane is self.code:
            self.code.show(list(listings.listCode(result, self.book.folder)))
            note = result.findings.notes.get(line.name, "") if isinstance(line, Part) else ""
            self.code.jumpToNote(note, isinstance(line, Part) and line.isStyle())
        elif pane is self.changes:
            earlier = self.book.marks.report.listEarlierResults(self.getKey())
            if not earlier:
                raise UserError("The report has no earlier version of this hand-in.")
            before = self.earlier.result if self.earlier else earlier[-1]
            self.changes.show(listings.listDifferences(before, result, self.book.folder))
        elif pane is self.students:
            self.students.offer(FINDING, self.round.listChoices(self.goTo))
        elif pane is self.comments:
            self.comments.offer("Type part of a comment. Enter adds it.", self.listCommentChoices())
        elif pane is self.adjustment:
            offered = self.lastAdjustment if result.late else Adjustment("", 0)
            self.adjustment.show(offered.points, offered.reason)
        elif pane is self.pictures:
            columns = 3 if result.version.game == "tetris" else 2  # a table of cards is wide
            self.pictures.show(self.rubric.listPictures(), columns)
        self.showPane(pane)

    # Deciding

    def decide(self, decisions: list[Decision]) -> None:
        """Add decisions to the grader's file, and say what they were."""
        if decisions:
            self.book.decide(self.mark.result, decisions)
            self.undos = []
            self.hasJustFinished = False
            self.showMark()
            said = f"Saved: {words.describeDecisions(decisions)}. Ctrl-Z takes it back."
            if self.mark.finish and self.mark.comment and isinstance(decisions[0], RowDecision):
                said += " Is the comment still right?"
            total = self.mark.getTyped()
            self.say(said if total is None else f"{said} The typed {total:g} stands for the rows.")

    def readComment(self) -> str:
        return self.comment.get("1.0", "end").replace("\0", "").strip()

    def keepComment(self) -> None:
        self.keptAt = time.monotonic()
        if self.readComment() != self.mark.comment:
            self.decide([Comment(self.readComment())])

    def keepInput(self) -> None:
        """Turn whatever has been typed into decisions."""
        self.keepComment()
        self.rubric.keepTyped()

    def listCommentChoices(self) -> list[Choice]:
        def add(comment: str) -> None:
            self.comment.replace("1.0", "end", f"{self.readComment()}\n{comment}".strip())
            self.escape()

        return [Choice(" ".join(c.split()), partial(add, c)) for c in self.book.listComments()]

    def adjust(self, adjustment: Adjustment) -> None:
        before = self.mark.adjustments.get(adjustment.reason)
        self.showPane(self.rubric)
        self.decide([adjustment])
        if before:
            self.say(f"{self.notice['text']} It replaces the {before:+g} with that reason.")
        self.rubric.rows.yview_moveto(0)
        if self.mark.result.late and adjustment.points < 0:
            self.lastAdjustment = adjustment

    def carryOver(self) -> None:
        if self.earlier is None:
            raise UserError("No earlier version of this hand-in has a mark to carry over.")
        self.decide(self.earlier.listFor(self.mark))
        self.rubric.select(next(iter(self.rubric.listUndecided()), self.rubric.lines[0]))

    def undo(self) -> None:
        """Take back the last step on this hand-in. Just after finishing one, go back to that."""
        if self.rubric.dropTyped():
            return
        self.keepComment()
        found = None if self.hasJustFinished else self.book.findLastStep([self.mark])
        found = found or self.book.findLastStep(self.round.listMarks())
        if found is None:
            raise UserError("You have no decision to take back.")
        mark, step = found
        key = mark.result.version.getKey()
        self.undos.append((key, self.takeBack(key, step)))
        self.say(f"Took back {words.describeDecisions(step.decisions)}. Ctrl-Y restores it.")

    def redo(self) -> None:
        self.keepInput()
        if not self.undos:
            raise UserError("There is nothing to redo.")
        self.takeBack(*self.undos[-1])
        self.undos.pop()
        self.say("Restored.")

    def takeBack(self, key: HandInKey, step: MarkingStep) -> MarkingStep:
        if key != self.getKey():
            self.goTo(key, self.round.group)
        undo = self.book.decide(self.mark.result, [Undo(step.id)])
        self.hasJustFinished = False
        self.showMark()
        return undo

    def finish(self) -> None:
        """Finish this mark and go on, unless a line is undecided."""
        self.keepInput()
        if undecided := self.rubric.listUndecided():
            self.showPane(self.rubric)
            self.rubric.select(undecided[0])
            raise UserError(f"Not finished. Lines still to decide: {len(undecided)}.")
        wasFinished = self.mark.isFinished()
        if not wasFinished:
            self.decide([self.mark.decideFinish()])
        if not self.mark.isFinished():
            raise UserError("It changed just as you finished it. Look at it again.")
        said = f"Finished {self.getKey().student}, with {writePoints(self.mark.getTotal())}."
        if following := self.round.findNext(self.getKey()):
            self.show(following)
            self.say(f"{said} {self.notice['text']}", look.GOOD)
        else:
            isGroup = bool(self.round.group.keys)
            ending = "That was the last of that group." if isGroup else "None is left. Run marks."
            self.round.group = NO_GROUP
            self.showPane(self.rubric)
            self.say(f"{said} {ending}", look.GOOD)
        self.hasJustFinished = not wasFinished

    # Moving through the class

    def goTo(self, key: HandInKey, group: Group) -> None:
        self.keepInput()
        self.round.group = group if key in group.keys else NO_GROUP
        self.show(self.book.marks.latest[key])

    def step(self, direction: int) -> None:
        self.goTo(self.round.findNeighbor(self.getKey(), direction), self.round.group)

    # The game

    def stopGames(self) -> None:
        for game in self.games:
            game.stop()

    def startGame(self, position: Destination = "") -> None:
        self.stopGames()
        self.games = [game for game in self.games if game.thread.is_alive()]
        self.games.append(GameProcess(self.mark.result, self.book.folder, self.support, position))

    def openScene(self, scene: str) -> None:
        if scene in self.scenes:
            self.startGame(scene)

    def openAtFail(self) -> None:
        path = self.rubric.findOpening()
        if path is None:
            raise UserError("This row has no position to open the game at. Ctrl-R starts it.")
        self.startGame(loadOpening(path))
        self.say("The game opens just before the last step, and waits for any key, such as Shift.")

    def keepKeyboard(self, event: "tkinter.Event[tkinter.Misc]") -> None:
        """Stop a game that is still opening, or its window would take the grader's next keys."""
        if not event.keysym.endswith(("_L", "_R")) and self.games[-1].isOpening():
            self.games[-1].stop()
            self.say("Ctrl-R starts the game.")

    def poll(self) -> None:
        """Keep a comment, and look for news of the game and of other graders."""
        if self.isStopped.is_set():
            return self.close()
        self.root.after(POLL_DELAY, self.poll)
        if time.monotonic() > min(self.typedAt + TYPING_PAUSE, self.keptAt + LONGEST_UNKEPT):
            self.keepComment()
        if self.book.refresh():
            self.showMark()
        game = self.games[-1]
        isPlayed = game.thread.is_alive() and not self.root.tk.call("focus")
        self.showKeyboard(isPlayed)
        if problem := game.takeProblem():
            self.say(problem, look.WARNING)
        if game.ending:
            if not self.notice["text"]:
                self.say(game.ending)
            game.ending = ""
            (self.root.focus_lastfor() or self.root).focus_force()

    def close(self) -> None:
        """End the game and the window's loop, even if what was typed can't be kept."""
        try:
            with suppress(UserError):
                self.keepInput()
        finally:
            self.stopGames()
            self.book.claim.close()
            self.root.quit()
