"""Makes the window's parts, and puts each in its place."""

import textwrap
import tkinter
from collections.abc import Callable
from tkinter import ttk

from hw.tools.grading.marking.decisions import Adjustment, Decision
from hw.tools.grading.window import look
from hw.tools.grading.window.adjustmentPane import AdjustmentPane
from hw.tools.grading.window.codePane import CodePane
from hw.tools.grading.window.listPane import ListPane
from hw.tools.grading.window.picturePane import PicturePane
from hw.tools.grading.window.rubricPane import RubricPane
from hw.tools.grading.window.textBox import TextBox
from hw.tools.grading.window.words import KEYS

# With its frame, it fits beside our Solitaire on a screen 1280 wide.
WIDTH = 544
MOST_HEIGHT = 760
FRAME_WIDTH = 8
BARS_HEIGHT = 116  # of the title bar, and of a task bar or a Mac's menu bar and Dock
PICTURES_WIDTH = 760
MARGIN = 8
LONGEST_LINE = 78  # letters that fit across the window
KEYS_COLUMN = 160  # pixels


class Layout:
    """The window's widgets. `root` is the window itself."""

    def __init__(
        self,
        decide: Callable[[list[Decision]], object],
        adjust: Callable[[Adjustment], object],
    ) -> None:
        self.root = root = tkinter.Tk()
        look.setLook(root)
        height = min(MOST_HEIGHT, root.winfo_screenheight() - BARS_HEIGHT)
        root.geometry(
            f"{WIDTH}x{height}+{max(root.winfo_screenwidth() - WIDTH - FRAME_WIDTH, 0)}+0"
        )
        self.narrowWidth: int | None = None  # what to go back to, while it is widened for code

        self.toolbar = ttk.Frame(root, style="Bar.TFrame", padding=(MARGIN, 4))
        self.toolbar.pack(fill="x")
        head = ttk.Frame(root, style="Felt.TFrame", padding=(MARGIN, 4))
        head.pack(fill="x")
        self.who = ttk.Label(head, style="Name.Felt.TLabel")
        self.about = ttk.Label(head, style="Felt.TLabel", foreground="#b9dcc8")
        self.state = ttk.Label(head, style="Felt.TLabel", wraplength=WIDTH - 2 * MARGIN)
        for label in [self.who, self.about, self.state]:
            label.pack(fill="x")
        self.makeFoot()

        self.tabs = ttk.Notebook(root, takefocus=False)
        self.tabs.pack(fill="both", expand=True, padx=MARGIN, pady=(4, 0))
        self.rubric = RubricPane(self.tabs, decide)
        self.code = CodePane(self.tabs, "finding")
        self.changes = CodePane(self.tabs, "change")
        self.students = ListPane(self.tabs)
        self.comments = ListPane(self.tabs)
        self.adjustment = AdjustmentPane(self.tabs, adjust)
        self.pictures = PicturePane(self.tabs)
        self.keys = TextBox(self.tabs, "TkSmallCaptionFont")
        self.keys.text.configure(tabs=KEYS_COLUMN, spacing1=3)
        rows = [[(look.nameKeys(root, k), "heading"), (f"\t{KEYS[k]}\n", "")] for k in KEYS]
        self.keys.show([piece for row in rows for piece in row])
        # For each pane: its tab's label, and its part that takes the keyboard.
        self.panes: dict[tkinter.Widget, tuple[str, tkinter.Widget]] = {
            self.rubric: ("Rubric (Esc)", self.rubric.rows),
            self.code: ("Code (Ctrl-K)", self.code.text),
            self.students: ("Class (Ctrl-J)", self.students.entry),
            self.changes: ("Changes (Ctrl-D)", self.changes.text),
            self.comments: ("Comments", self.comments.entry),
            self.adjustment: ("Adjust", self.adjustment.points),
            self.pictures: ("Pictures", self.pictures),
            self.keys: ("Keys", self.keys.text),
        }
        for pane, (name, _) in self.panes.items():
            self.tabs.add(pane, text=look.nameKeys(root, name))
        self.lasting: list[tkinter.Widget] = []  # the panes whose tabs show when they aren't chosen

    def makeFoot(self) -> None:
        """Make the parts below the tabs, from the bottom up."""
        self.foot = ttk.Frame(self.root, style="Bar.TFrame", padding=(MARGIN, 3))
        self.foot.pack(side="bottom", fill="x")
        self.total = ttk.Label(self.foot, style="Total.Bar.TLabel")
        self.total.pack(side="left", ipady=3)
        self.figures = ttk.Label(self.foot, style="Bar.TLabel", foreground=look.QUIET)
        self.figures.pack(side="left", padx=2 * MARGIN)
        line = ttk.Frame(self.root, height=34)  # so that no notice moves the rows
        line.pack(side="bottom", fill="x", padx=MARGIN)
        line.pack_propagate(False)
        self.notice = ttk.Label(line, style="Quiet.TLabel", wraplength=WIDTH - 2 * MARGIN)
        self.notice.pack(fill="both", expand=True)
        self.comment = tkinter.Text(self.root, look.INPUT_COLORS, height=2, wrap="word", padx=4)
        self.comment.configure(font="TkTextFont")
        self.comment.pack(side="bottom", fill="x", padx=MARGIN)
        self.prompt = ttk.Label(self.root, style="Quiet.TLabel")
        self.prompt.pack(side="bottom", fill="x", padx=MARGIN, pady=(3, 1))

    def showKeyboard(self, isInGame: bool) -> None:
        """Say, above the comment, where the keys go."""
        if isInGame:
            self.showText(self.prompt, "The game has the keyboard. Click here.", 1, look.WARNING)
        else:
            words = "Comment for the student (Tab). Earlier ones (Ctrl-E)"
            self.showText(self.prompt, words, 1, look.QUIET)

    def listFocusable(self) -> list[tkinter.Misc]:
        others = [self.comment, self.adjustment.reason, self.rubric.evidence.text, self.root]
        return [*[widget for _, widget in self.panes.values()], *others]

    def showPane(self, chosen: tkinter.Widget) -> None:
        """Bring a pane to the front, with the keyboard, and make the window as wide as it needs."""
        self.tabs.add(chosen)
        self.tabs.select(chosen)  # type: ignore[no-untyped-call]
        for pane in self.panes:
            if pane in self.lasting:
                self.tabs.add(pane)
            elif pane is not chosen:
                self.tabs.hide(pane)
        self.panes[chosen][1].focus_set()
        isWide = chosen in (self.code, self.changes, self.pictures)
        needed = max(self.code.getNeededWidth(), PICTURES_WIDTH)
        width = self.root.winfo_width()
        if isWide and self.narrowWidth is None and width < needed:
            self.narrowWidth = max(width, WIDTH)
            self.setWidth(needed)
        elif not isWide and self.narrowWidth is not None:
            self.setWidth(self.narrowWidth)
            self.narrowWidth = None

    def setWidth(self, width: int) -> None:
        """Change the window's width, and keep its right edge where it is."""
        root = self.root
        _, left, top = root.geometry().split("+")
        left = str(max(int(left) + root.winfo_width() - width, min(int(left), 0)))
        root.geometry(f"{width}x{root.winfo_height()}+{left}+{top}")

    def showText(self, label: ttk.Label, words: str, lines: int, color: str | None = None) -> None:
        """Show words in at most about so many lines."""
        text = textwrap.shorten(words, lines * LONGEST_LINE, placeholder=" ...")
        label.configure(
            text=look.nameKeys(label, text if text.strip(". ") else words[:LONGEST_LINE])
        )
        if color:
            label.configure(foreground=color)
