"""The lines of a mark, the keys that decide them, and the evidence for the one that is selected."""

import tkinter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from hw.tools.grading.marking.decisions import Adjustment, Decision
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import Part
from hw.tools.grading.marking.sheetRows import Entry
from hw.tools.grading.marking.tables import readPoints
from hw.tools.grading.window import look, words
from hw.tools.grading.window.picturePane import PictureCanvas
from hw.tools.grading.window.textBox import TextBox
from hw.tools.grading.window.words import Line
from hw.tools.judging import OPENING_SUFFIX, Verdict
from hw.tools.problems import UserError

SMALL_PICTURE = 200, 150
STEP = 0.5  # points, for + and -
LONGEST_NUMBER = 6
WORD_PAUSE = 700  # milliseconds
COLORS = {"waiting": look.ACCENT, "lost": look.WARNING, "full": look.TEXT, "idle": look.QUIET}


def listLines(mark: Mark) -> list[Line]:
    """List a typed total and the adjustments, and then the fails, the grader's rows and passes."""

    def rank(part: Part) -> tuple[bool, ...]:
        verdict = mark.getVerdict(part)
        order = verdict is not Verdict.FAIL, part.name in mark.result.findings.causes
        return *order, verdict is Verdict.PASS, part.isBonus(), verdict is None

    adjustments = [
        Adjustment(why, points, why in mark.waitingReasons)
        for why, points in mark.adjustments.items()
    ]
    return [*mark.typed[:1], *adjustments, *sorted(mark.parts, key=rank)]


class RubricPane(ttk.Frame):
    """Calls decide() with what each key decides. That must then call show() with the new mark."""

    mark: Mark
    folder: Path  # of the mark's pictures

    def __init__(self, parent: tkinter.Misc, decide: Callable[[list[Decision]], object]) -> None:
        super().__init__(parent)
        self.decide = decide
        self.lines: list[Line] = []
        self.typing: tuple[Part, str] | None = None  # a row, and the number being typed for it
        self.wordEndsAt = 0  # until then, letters are taken for a comment that missed its box
        self.actions: dict[str, Callable[[], object]] = {}  # by their keys' letters
        lower = ttk.Frame(self, height=SMALL_PICTURE[1])
        lower.pack(side="bottom", fill="x")
        lower.pack_propagate(False)
        self.picture = PictureCanvas(lower, *SMALL_PICTURE)
        self.picture.pack(side="right", anchor="n")
        self.evidence = TextBox(lower, "TkSmallCaptionFont")
        self.evidence.pack(fill="both", expand=True)
        self.buttons = ttk.Frame(self)
        self.buttons.pack(side="bottom", fill="x", pady=3)
        self.addButton("Full (Y)", "y", partial(self.give, isFull=True))
        self.addButton("None (0)", "", partial(self.give, isFull=False))
        self.addButton("Rest full (A)", "a", self.giveRest)
        self.addButton("Rest none (Z)", "z", lambda: self.giveAll(self.mark.listWaiting(), False))
        self.addButton("Bonuses (B)", "b", self.giveBonuses)
        self.actions |= dict.fromkeys("+=", partial(self.nudge, STEP))
        self.actions["-"] = partial(self.nudge, -STEP)
        self.makeRows()

    def makeRows(self) -> None:
        columns = ["points", "source", "words"]
        self.rows = ttk.Treeview(self, columns=columns, show="", height=2, selectmode="browse")
        self.rows.column("points", width=72, stretch=False, anchor="e")
        self.rows.column("source", width=72, stretch=False, anchor="center")
        for tag, color in COLORS.items():
            self.rows.tag_configure(tag, foreground=color)
        look.addScrollbar(self.rows)
        self.rows.bind("<<TreeviewSelect>>", lambda _: self.noteSelection())
        self.rows.bind("<Key>", self.pressKey)
        self.rows.bind("<Configure>", lambda _: self.after_idle(self.scrollToSelected))

    def scrollToSelected(self) -> None:
        self.rows.yview_moveto(0)
        self.rows.see(self.rows.focus())

    def addButton(self, label: str, key: str, action: Callable[[], object]) -> None:
        def press() -> None:
            self.rows.focus_set()
            self.keepTyped()
            action()

        look.makeButton(self.buttons, label, press).pack(side="left", fill="x", expand=True, padx=1)
        self.actions |= dict.fromkeys(key, action)

    # What is shown

    def show(self, mark: Mark, folder: Path, isNew: bool = False) -> None:
        """Show a mark. For a new one, select its first line that needs a look."""
        selected = None if isNew else self.getSelected()
        self.mark = mark
        self.folder = folder
        self.lines = listLines(mark)
        top, _ = self.rows.yview()
        self.rows.delete(*self.rows.get_children())
        for index, line in enumerate(self.lines):
            *values, tag = words.describeLine(mark, line)
            self.rows.insert("", "end", str(index), values=values, tags=tag)
        self.rows.yview_moveto(0 if isNew else top)
        if selected is None or selected not in self.lines:
            reopened = self.listUndecided() if mark.isBegun() else []
            selected = next(iter(reopened), self.lines[0])
        self.select(selected)

    def getSelected(self) -> Line:
        return self.lines[int(self.rows.focus())]

    def select(self, line: Line) -> None:
        row = str(self.lines.index(line))
        self.rows.focus(row)
        self.rows.selection_set(row)
        self.rows.see(row)

    def listUndecided(self) -> list[Line]:
        """List the lines that keep the mark from being finished."""
        doubted = self.mark.typed[:1] if self.mark.doubtTyped() else []
        carried = [line for line in self.lines if isinstance(line, Adjustment) and line.isWaiting]
        undecided = [*doubted, *carried, *self.mark.listRequired()]
        return [line for line in self.lines if line in undecided]

    def findShownCheck(self) -> str | None:
        """Name the check whose steps show the selected row's fault, if there is one."""
        line = self.getSelected()
        findings = self.mark.result.findings
        check = findings.causes.get(line.name, line.name) if isinstance(line, Part) else None
        return check if check in findings.steps else None

    def listPictures(self) -> list[Path]:
        """List the selected row's pictures, in their order. With none, list the start's."""
        names = ["start"]
        if check := self.findShownCheck():
            names = [f"{check}-before", f"{check}-expected", f"{check}-after"]
        paths = [self.folder / f"{name}.svg" for name in names]
        return [path for path in paths if path.exists()]

    def findOpening(self) -> Path | None:
        """Find the file of the actions that lead up to the selected row's fault, if it has one."""
        path = self.folder / f"{self.findShownCheck()}{OPENING_SUFFIX}"
        return path if path.exists() else None

    def noteSelection(self) -> None:
        pictures = self.listPictures()
        check = self.findShownCheck()
        offers = words.describeOffers(bool(pictures), bool(self.findOpening()))
        self.evidence.show(words.listEvidence(self.mark, self.getSelected(), check, offers))
        self.picture.show(pictures[-1] if pictures else None)
        if self.typing and self.typing[0] != self.getSelected():
            self.keepTyped()

    # Typing a number

    def pressKey(self, event: "tkinter.Event[ttk.Treeview]") -> None:
        letter = event.char.lower()
        if look.hasModifier(event):
            return
        if letter and letter in "0123456789.,":
            self.typeLetter(letter)
        elif event.keysym == "BackSpace" and self.typing:
            self.showTyped(self.typing[0], self.typing[1][:-1])
        elif letter == "n":  # which a grader may mean for the game
            raise UserError("N does nothing here. To give a row no points, type 0.")
        elif letter.isalpha() and (letter not in self.actions or event.time < self.wordEndsAt):
            self.wordEndsAt = event.time + WORD_PAUSE
            raise UserError("For a comment, press Tab first. Ctrl-Z takes back any change.")
        elif letter in self.actions:
            self.keepTyped()
            self.actions[letter]()

    def typeLetter(self, letter: str) -> None:
        line = self.getSelected()
        if isinstance(line, Part):
            self.rows.see(self.rows.focus())
            self.showTyped(line, (self.typing[1] if self.typing else "") + letter)
        elif letter == "0":
            self.give(isFull=False)
        else:
            raise UserError("Type points on a row of the rubric. L makes an adjustment.")

    def showTyped(self, part: Part, text: str) -> None:
        """Show the number so far, in place of a row's points. With no text, stop typing."""
        self.typing = (part, text[:LONGEST_NUMBER]) if text else None
        if part in self.lines:
            *values, tag = words.describeLine(self.mark, part)
            if self.typing:
                values[:2] = f"{self.typing[1]} of {part.most:g}", "typing"
            row = str(self.lines.index(part))
            self.rows.item(row, values=values, tags="waiting" if text else tag)

    def dropTyped(self) -> bool:
        """Forget the number that is being typed. Return whether there was one."""
        typing = self.typing
        if typing:
            self.showTyped(typing[0], "")
        return typing is not None

    def keepTyped(self) -> bool:
        """Give its row the number that has been typed. Return whether there was one."""
        if self.typing is None:
            return False
        part, text = self.typing
        self.dropTyped()
        points = readPoints(text)
        if points is None or points > part.most:
            raise UserError(
                f'"{part.getLabel()}" takes 0 to {part.most:g}, so {text} was not used.'
            )
        self.decideRows({part: points})
        return True

    # Deciding

    def decideRows(self, points: dict[Part, float]) -> None:
        changed = [part for part in points if points[part] != self.mark.points.get(part.name)]
        self.decide([self.mark.decideRow(part, points[part]) for part in changed])

    def give(self, isFull: bool) -> None:
        """Give the selected row all or nothing. Or else keep or drop a total or an adjustment."""
        line = self.getSelected()
        if isinstance(line, Part):
            self.decideRows({line: line.most if isFull else 0})
        elif isinstance(line, Entry):
            self.decide(self.mark.decideTyped(isKept=isFull))
        elif line.isWaiting or not isFull:
            self.decide([Adjustment(line.reason, line.points if isFull else 0)])
        self.moveOn()

    def giveAll(self, parts: list[Part], isFull: bool) -> None:
        self.decideRows({part: part.most if isFull else 0 for part in parts})
        self.moveOn()

    def giveRest(self) -> None:
        """Give the rows that wait in full, but for those that the grader must look at."""
        self.giveUnless([part for part in self.mark.listWaiting() if not part.isBonus()])

    def giveBonuses(self) -> None:
        self.giveUnless([part for part in self.mark.listWaiting() if part.isBonus()])

    def giveUnless(self, parts: list[Part]) -> None:
        reasons = {part: why for part in parts if (why := words.explainHeldBack(self.mark, part))}
        self.giveAll([part for part in parts if part not in reasons], isFull=True)
        if reasons:
            self.select(next(line for line in self.lines if line in list(reasons)))
            raise UserError(f"Rows left for you: {len(reasons)}. {next(iter(reasons.values()))}")

    def nudge(self, change: float) -> None:
        part = self.getSelected()
        if isinstance(part, Part):
            start = self.mark.points.get(part.name, part.most if change < 0 else 0)
            self.decideRows({part: round(min(max(start + change, 0), part.most), 4)})

    def moveOn(self) -> None:
        """Select the next fail or row that waits, if there is one."""
        mark = self.mark
        waiting = [line for line in self.lines if line in mark.listWaiting()]
        fails = [part for part in mark.parts if mark.getVerdict(part) is Verdict.FAIL]
        fails = [part for part in fails if part.name not in mark.result.findings.causes]
        later = self.lines[int(self.rows.focus()) + 1 :]
        if following := [line for line in later if line in waiting or line in fails] + waiting:
            self.select(following[0])
