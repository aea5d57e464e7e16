"""Finds the files that a program asks for, though its paths were written for another computer."""

import builtins
import io
import os
import tkinter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from hw.tools.judging.confinement.entry import Confinement

Remark = Callable[[str], None]  # it takes a sentence for the grader
OWN_PATH = "It uses a path that only exists on the student's computer. Our files were used instead."


def isAbsolute(name: str) -> bool:
    """Whether a path starts at a drive, a root or a home folder, on any system."""
    return bool(PureWindowsPath(name).anchor) or name.startswith("~")


class PathFinder:
    """Patches the ways that programs open files, for the rest of this process."""

    def __init__(self, confinement: Confinement, remark: Remark = lambda _: None) -> None:
        self.canRead = confinement.rules.canRead
        self.ours = str(confinement.workspace.messages)
        self.remark = remark
        self.noteWanted = confinement.refusals.noteWanted
        self.listFolder = os.listdir  # before it is patched

    def findAnyCase(self, parts: tuple[str, ...]) -> Path:
        """Follow a path as Windows would, in any letter case."""
        path = Path()
        for part in parts:
            names = []
            with suppress(OSError):
                names = self.listFolder(path) if self.canRead(path) else []
            path /= next((name for name in names if name.lower() == part.lower()), part)
        return path

    def find(self, given: Any, isWanted: bool = True) -> Any:
        """Find the file that a path means. One that can be read, or can't be found, stays as it is.

        For an absolute path, that is the longest end of it that exists beside the program. But
        someone else's hw6.py is not this student's.
        """
        name = os.fspath(given) if isinstance(given, os.PathLike) else given
        if not isinstance(name, str) or "\0" in name:
            return given
        if name.startswith(self.ours) or self.canRead(name):
            return given
        parts = Path(name.replace("\\", "/")).parts
        if parts and self.canRead(path := self.findAnyCase(parts)):
            return str(path)
        for first in range(1, len(parts)) if isAbsolute(name) and not name.endswith(".py") else []:
            if self.canRead(path := self.findAnyCase(parts[first:])):
                self.remark(OWN_PATH)
                return str(path)
        if isWanted and not os.access(name, os.F_OK):  # or else it is refused, and noted so
            self.noteWanted(name)
        return given

    def findFirst(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wrap a function whose first argument is a path, so that it gets the one that is meant."""

        def callWithFound(path: Any = ".", *arguments: Any, **options: Any) -> Any:
            found = path if options.get("dir_fd") else self.find(path)
            return function(found, *arguments, **options)

        return callWithFound

    def install(self) -> None:
        realOpen = open
        realLoad = tkinter.PhotoImage.__init__
        realChdir = os.chdir

        def openFile(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            isNew = (
                "r" not in mode
                and not isinstance(file, int)
                and self.canRead(os.path.dirname(file))
            )
            found = file if isNew else self.find(file, isWanted="r" in mode)
            return realOpen(found, mode, *arguments, **options)

        def loadImage(image: Any, *arguments: Any, **options: Any) -> None:
            if "file" in options:
                options["file"] = self.find(options["file"])
            realLoad(image, *arguments, **options)

        def chdir(path: Any) -> None:
            path = self.find(path)
            if isinstance(path, str) and isAbsolute(path) and not self.canRead(path):
                self.remark(OWN_PATH)  # it means the folder of the program, where we are already
            else:
                realChdir(path)

        vars(builtins)["open"] = openFile
        vars(io)["open"] = openFile  # which pathlib uses
        vars(os)["chdir"] = chdir
        for name in ["stat", "listdir", "scandir"]:
            vars(os)[name] = self.findFirst(vars(os)[name])
        for name in ["exists", "isfile", "isdir"]:  # on Windows, these don't use os.stat
            vars(os.path)[name] = self.findFirst(vars(os.path)[name])
        if accessor := getattr(Path, "_accessor", None):  # Python 3.10 keeps its own copies
            vars(accessor).update(
                open=openFile, stat=os.stat, listdir=os.listdir, scandir=os.scandir
            )
        setattr(tkinter.PhotoImage, "__init__", loadImage)  # noqa: B010


def followPillow(paths: PathFinder, noteFile: Callable[[str, str], None]) -> None:
    """Patch Pillow to call noteFile(image's name in Tk, its file) for each image that it makes.

    The file's name is kept in the image's `info`, which Pillow hands on to every copy.
    """
    from PIL import Image, ImageTk

    def openImage(file: Any, *arguments: Any, **options: Any) -> Any:
        image = realOpen(paths.find(file), *arguments, **options)
        image.info["origin"] = str(getattr(file, "name", file))
        return image

    def paste(photo: Any, image: Any, *more: Any) -> None:
        realPaste(photo, image, *more)
        noteFile(str(photo), image.info.get("origin", ""))

    realOpen = Image.open
    realPaste = ImageTk.PhotoImage.paste
    vars(Image)["open"] = openImage
    setattr(ImageTk.PhotoImage, "paste", paste)  # noqa: B010
