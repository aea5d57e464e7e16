"""The rubric's rows, and the evidence for the one that is selected."""

import tkinter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from hw.tools.grading.marking.rubric import Part, writePoints
from hw.tools.grading.window.form import Form
from hw.tools.grading.window.picture import Picture
from hw.tools.grading.window.textBox import TextBox

VISIBLE_ROWS = 9
SMALL_PICTURE = 250, 236
LARGE_PICTURE_HEIGHT = 700
STEP = 0.5  # points, for + and -
COLORS = {"waiting": "#ffe9a8", "lost": "#ffd9d4", "full": "white"}


class RubricPane(ttk.Frame):
    """Lets the grader decide a form's rows. onChange is called after each decision."""

    form: Form
    folder: Path  # of the form's pictures

    def __init__(self, parent: tkinter.Misc, onChange: Callable[[], object]) -> None:
        super().__init__(parent)
        self.onChange = onChange
        self.makeRows()
        self.makeButtons()
        self.picture = Picture(self, *SMALL_PICTURE)
        self.picture.pack(side="right", anchor="n")
        self.picture.bind("<Button-1>", lambda _: self.enlarge())
        self.evidence = TextBox(self, "TkDefaultFont")
        self.evidence.pack(fill="both", expand=True)

    def makeRows(self) -> None:
        frame = ttk.Frame(self)
        frame.pack(fill="x")
        columns = ["points", "source", "words"]
        self.rows = ttk.Treeview(
            frame, columns=columns, show="", height=VISIBLE_ROWS, selectmode="browse"
        )
        self.rows.column("points", width=62, stretch=False, anchor="e")
        self.rows.column("source", width=70, stretch=False, anchor="center")
        for tag, color in COLORS.items():
            self.rows.tag_configure(tag, background=color, foreground="black")
        bar = ttk.Scrollbar(frame, command=self.rows.yview, takefocus=False)
        self.rows.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        self.rows.pack(fill="x")
        self.rows.bind("<<TreeviewSelect>>", lambda _: self.showEvidence())

    def makeButtons(self) -> None:
        """Make a button for each key. A digit has none, and gives that many points."""
        buttons: list[tuple[str, str, Callable[[], object]]] = [
            ("Full (Y)", "y", lambda: self.give(self.getSelected().most)),
            ("None (N)", "n", lambda: self.give(0)),
            ("+", "+=", partial(self.adjust, STEP)),
            ("\N{MINUS SIGN}", "-", partial(self.adjust, -STEP)),
            ("Rest full (A)", "a", lambda: self.giveAll(self.form.listRequired(), True)),
            ("Rest none (Z)", "z", lambda: self.giveAll(self.form.listWaiting(), False)),
            ("Bonuses (B)", "b", lambda: self.giveAll(self.listBonuses(), True)),
        ]
        self.actions: dict[str, Callable[[], object]] = {"p": self.enlarge}
        self.actions |= {str(digit): partial(self.give, digit) for digit in range(10)}
        frame = ttk.Frame(self)
        frame.pack(fill="x", pady=3)
        for label, keys, action in buttons:
            button = ttk.Button(frame, text=label, command=action, takefocus=False, width=0)
            button.pack(side="left", fill="x", expand=True)
            self.actions |= dict.fromkeys(keys, action)
        self.rows.bind("<Key>", self.pressKey)

    def pressKey(self, event: "tkinter.Event[ttk.Treeview]") -> None:
        if action := self.actions.get(event.char.lower()):
            action()

    def listBonuses(self) -> list[Part]:
        return [part for part in self.form.listWaiting() if part.isBonus()]

    def show(self, form: Form, folder: Path) -> None:
        """Show a form, with its first fail or else its first row for the grader selected."""
        self.form = form
        self.folder = folder
        self.rows.delete(*self.rows.get_children())
        for index in range(len(form.parts)):
            self.rows.insert("", "end", str(index))
        self.showPoints()
        self.select(form.parts[0])

    def showPoints(self) -> None:
        for index, part in enumerate(self.form.parts):
            points = self.form.points.get(part.name)
            given = "?" if points is None else writePoints(points)
            tag = "waiting" if points is None else "full" if points == part.most else "lost"
            values = f"{given} of {part.most:g}", self.form.describeSource(part), part.words
            self.rows.item(str(index), values=values, tags=tag)

    def getSelected(self) -> Part:
        return self.form.parts[int(self.rows.focus())]

    def select(self, part: Part) -> None:
        row = str(self.form.parts.index(part))
        self.rows.focus(row)
        self.rows.selection_set(row)
        self.rows.see(row)

    def giveAll(self, parts: list[Part], isFull: bool) -> None:
        for part in parts:
            self.form.decide(part, part.most if isFull else 0)
        self.moveOn()

    def give(self, points: float) -> None:
        self.form.decide(self.getSelected(), points)
        self.moveOn()

    def moveOn(self) -> None:
        """Show a decision, and select the next fail or row that waits."""
        self.showPoints()
        self.onChange()
        waiting = self.form.listWaiting()
        later = self.form.parts[int(self.rows.focus()) + 1 :]
        fails = self.form.listFails()
        if following := [each for each in later if each in waiting or each.name in fails] + waiting:
            self.select(following[0])

    def adjust(self, change: float) -> None:
        part = self.getSelected()
        self.form.decide(part, self.form.points.get(part.name, part.most * (change < 0)) + change)
        self.showPoints()
        self.onChange()

    def listPictures(self) -> list[Path]:
        """List the selected row's pictures, of before and after. With none, list the start's."""
        name = self.getSelected().name
        names = (
            [f"{name}-before", f"{name}-after"] if name in self.form.result.findings.steps else []
        )
        paths = [self.folder / f"{each}.svg" for each in names or ["start"]]
        return [path for path in paths if path.exists()]

    def showEvidence(self) -> None:
        part = self.getSelected()
        findings = self.form.result.findings
        steps = [f"{n}. {step}" for n, step in enumerate(findings.steps.get(part.name, []), 1)]
        lines = [findings.notes.get(part.name, ""), *steps]
        if part.name not in findings.checks and "style" in part.name:
            lines += findings.style or [f"Style findings: {findings.countStyle()}"]
        pictures = self.listPictures()
        if pictures and steps:
            lines.append("Press P for larger pictures.")
        self.evidence.show([(part.words, True), *[(line, False) for line in lines if line]])
        self.picture.show(pictures[-1] if pictures else None)

    def enlarge(self) -> None:
        """Show the selected row's pictures in a window, which any key or click closes."""
        if not (paths := self.listPictures()):
            return
        window = tkinter.Toplevel(self)
        window.title("Before and after" if len(paths) > 1 else self.getSelected().words)
        window.geometry("+0+0")
        for path in paths:
            picture = Picture(window, self.winfo_screenwidth() // len(paths), LARGE_PICTURE_HEIGHT)
            picture.show(path)
            picture.pack(side="left", padx=2)

        def close(_: object) -> None:
            window.destroy()
            self.rows.focus_force()

        window.bind("<Key>", close)
        window.bind("<Button>", close)
        window.focus_force()
