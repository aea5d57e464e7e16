"""Shows the SVG pictures of a report, which Tk can't open by itself."""

import math
import tkinter
from contextlib import suppress
from pathlib import Path
from tkinter import ttk
from xml.etree import ElementTree

from hw.tools.grading.window import look
from hw.tools.problems import UserError

ANCHORS = {"start": "w", "middle": "center", "end": "e"}
PICTURES_WIDTH = 724  # the room for all of them, in the widened window
BELOW_CARDS = 10
CAPTION_HEIGHT = 56  # with the tabs


def measureHeight(svg: ElementTree.Element) -> int:
    """Return a picture's height, less the empty table below a Solitaire's cards."""
    height = int(svg.attrib["height"])
    cards = [each.attrib for each in svg if each.tag.endswith("image")]
    bottoms = [float(card["y"]) + float(card["height"]) + BELOW_CARDS for card in cards]
    return min(round(max(bottoms)), height) if len(cards) > 1 else height


class PictureCanvas(tkinter.Canvas):
    """Draws a file that saveSnapshot wrote, shrunk by a whole number to fit its room."""

    def __init__(self, parent: tkinter.Misc, width: int, height: int) -> None:
        super().__init__(parent, width=0, height=0, highlightthickness=0, takefocus=False)
        self.room = width, height
        self.images: list[tkinter.PhotoImage] = []

    def show(self, path: Path | None) -> None:
        """Show a file. If there is none, the picture takes no room."""
        self.delete("all")
        self.images.clear()
        self.configure(width=0, height=0, background=look.PANEL)
        # The student's own process wrote it, so it may be anything.
        errors = OSError, ElementTree.ParseError, KeyError, ValueError, tkinter.TclError
        with suppress(*errors):
            if path:
                self.draw(ElementTree.parse(path).getroot())

    def draw(self, svg: ElementTree.Element) -> None:
        size = int(svg.attrib["width"]), measureHeight(svg)
        shrink = max(1, *[math.ceil(length / room) for length, room in zip(size, self.room)])
        self.configure(width=size[0] // shrink, height=size[1] // shrink)
        for element in svg:
            kind = element.tag.rpartition("}")[2]
            values = {name: text for name, text in element.attrib.items() if text != "none"}
            x, y = [float(values.get(name, 0)) / shrink for name in "xy"]
            if kind == "rect":
                self.configure(background=values["fill"])
            elif kind == "path":
                self.drawPath(values, shrink)
            elif kind == "text":
                pixels = max(int(values["font-size"]) // shrink, 1)
                item = self.create_text(x, y, text=element.text or "", font=("Helvetica", -pixels))
                self.itemconfigure(item, fill=values["fill"], anchor=ANCHORS[values["text-anchor"]])
            elif kind == "image":
                whole = tkinter.PhotoImage(master=self, data=values["href"].partition(",")[2])
                self.images.append(whole.subsample(shrink, shrink))
                self.create_image(x, y, image=self.images[-1], anchor="nw")

    def drawPath(self, values: dict[str, str], shrink: int) -> None:
        points = [float(n) / shrink for n in values["d"].strip("M Z").replace(",", " ").split()]
        if "fill" in values:
            self.create_polygon(points, fill=values["fill"], outline="")
        if "stroke" in values and (width := float(values["stroke-width"])):
            self.create_line(points, fill=values["stroke"], width=width / shrink)


class PicturePane(ttk.Frame):
    """Shows a row's pictures side by side, where they can't be taken for the running game."""

    def show(self, paths: list[Path], columns: int) -> None:
        if not paths:
            raise UserError("There is no picture of this.")
        for old in self.winfo_children():
            old.destroy()
        height = max(self.master.winfo_height() - CAPTION_HEIGHT, CAPTION_HEIGHT)
        columns = min(columns, len(paths))
        height //= math.ceil(len(paths) / columns)
        for index, path in enumerate(paths):
            row, column = divmod(index, columns)
            caption = path.stem.rpartition("-")[2].title()
            label = ttk.Label(self, text=caption, style="Quiet.TLabel")
            label.grid(row=2 * row, column=column, pady=2)
            picture = PictureCanvas(self, PICTURES_WIDTH // columns, height)
            picture.show(path)
            picture.grid(row=2 * row + 1, column=column, sticky="n")
        for column in range(3):
            self.columnconfigure(column, weight=int(column < columns))
