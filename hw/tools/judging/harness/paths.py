"""Finds the files that a program asks for, though its paths were written for another computer."""

import builtins
import os
import tkinter
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any

Remark = Callable[[str], None]  # it takes a sentence for the grader
OWN_PATH = "It uses a path that only exists on the student's computer. Our files were used instead."


def findAnyCase(parts: tuple[str, ...]) -> Path:
    """Follow a path as Windows would, in any letter case."""
    path = Path()
    for part in parts:
        names = os.listdir(path) if path.is_dir() else []
        path /= next((name for name in names if name.lower() == part.lower()), part)
    return path


def isAbsolute(name: str) -> bool:
    """Whether a path starts at a drive, a root or a home folder, on any system."""
    return bool(PureWindowsPath(name).anchor) or name.startswith("~")


class PathFinder:
    """Patches the ways that programs open files, for the rest of this process."""

    def __init__(self, remark: Remark) -> None:
        self.remark = remark

    def find(self, name: Any) -> Any:
        """Find the file that a path means. One that exists, or can't be found, stays as it is.

        For an absolute path, that is the longest end of it that exists beside the program.
        """
        if not isinstance(name, str) or os.path.exists(name):
            return name
        parts = Path(name.replace("\\", "/")).parts
        if (path := findAnyCase(parts)).exists():
            return str(path)
        for first in range(1, len(parts)) if isAbsolute(name) else []:
            if (path := findAnyCase(parts[first:])).exists():
                self.remark(OWN_PATH)
                return str(path)
        return name

    def install(self) -> None:
        realOpen = open
        realLoad = tkinter.PhotoImage.__init__
        realChdir = os.chdir

        def openFile(file: Any, *arguments: Any, **options: Any) -> Any:
            return realOpen(self.find(file), *arguments, **options)

        def loadImage(image: Any, *arguments: Any, **options: Any) -> None:
            if "file" in options:
                options["file"] = self.find(options["file"])
            realLoad(image, *arguments, **options)

        def chdir(path: Any) -> None:
            path = self.find(path)
            if isinstance(path, str) and isAbsolute(path) and not os.path.exists(path):
                self.remark(OWN_PATH)  # it means the folder of the program, where we are already
            else:
                realChdir(path)

        vars(builtins)["open"] = openFile
        vars(os)["chdir"] = chdir
        setattr(tkinter.PhotoImage, "__init__", loadImage)  # noqa: B010


def followPillow(noteFile: Callable[[str, str], None]) -> None:
    """Patch Pillow to call noteFile(image's name in Tk, its file) for each image that it makes.

    The file's name is kept in the image's `info`, which Pillow hands on to every copy.
    """
    from PIL import Image, ImageTk

    def openImage(file: Any, *arguments: Any, **options: Any) -> Any:
        image = realOpen(PathFinder(lambda _: None).find(file), *arguments, **options)
        image.info["origin"] = str(getattr(file, "name", file))
        return image

    def paste(photo: Any, image: Any, *more: Any) -> None:
        realPaste(photo, image, *more)
        noteFile(str(photo), image.info.get("origin", ""))

    realOpen = Image.open
    realPaste = ImageTk.PhotoImage.paste
    vars(Image)["open"] = openImage
    setattr(ImageTk.PhotoImage, "paste", paste)  # noqa: B010
