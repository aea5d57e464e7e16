"""Starts a student's file in this process, as their own computer would."""

import builtins
import os
import re
import sys
import tkinter
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from hw.tools.check.reading import readText
from hw.tools.grading.verdicts import PLAYS

# The course's style checkers, and libraries for sound and for debugging.
NEEDLESS = re.compile(
    r"(cs112_\w+_linter|winsound|playsound|simpleaudio|pygame|pyglet|pydub"
    r"|pyaudio|vlc|beepy|[ipwu]+db|icecream|debugpy|pydevd|snoop|pysnooper"
    r"|IPython|pyscreenshot|requests)(\..+)?"
)
NEVER_UNLOADED = {"__main__", "os", "time", "tkinter"}


class InertModule(ModuleType):
    """Stands in for a library. Whatever is asked of it, it does nothing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self

    __or__ = __ror__ = __call__  # for flags, such as SND_ASYNC | SND_LOOP


class InertFinder:
    """Imports a needless library as an InertModule. It is asked last, so only if it is missing."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if NEEDLESS.fullmatch(name) else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return InertModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def findAnyCase(name: Any) -> Any:
    """Find the file that Windows would open: with either slash, and in any letter case."""
    if not isinstance(name, str) or os.path.exists(name):
        return name
    path = Path()
    for part in Path(name.replace("\\", "/")).parts:
        names = os.listdir(path) if path.is_dir() else []
        path /= next((n for n in names if n.lower() == part.lower()), part)
    return str(path) if path.exists() else name


def forgivePaths() -> None:
    """Patch open() and PhotoImage, so that they find files as Windows does."""

    def openFile(file: Any, *arguments: Any, **options: Any) -> Any:
        return realOpen(findAnyCase(file), *arguments, **options)

    def loadImage(image: Any, *arguments: Any, **options: Any) -> None:
        if "file" in options:
            options["file"] = findAnyCase(options["file"])
        realLoad(image, *arguments, **options)

    realOpen = open
    realLoad = tkinter.PhotoImage.__init__
    vars(builtins)["open"] = openFile
    setattr(tkinter.PhotoImage, "__init__", loadImage)  # noqa: B010


def followPillow(noteFile: Callable[[str, str], None]) -> None:
    """Patch Pillow to call noteFile(image's name in Tk, its file) for each image that it makes.

    The file's name is kept in the image's `info`, which Pillow hands on to every copy.
    """
    from PIL import Image, ImageTk

    def openImage(file: Any, *arguments: Any, **options: Any) -> Any:
        image = realOpen(findAnyCase(file), *arguments, **options)
        image.info["origin"] = str(getattr(file, "name", file))
        return image

    def paste(photo: Any, image: Any, *more: Any) -> None:
        realPaste(photo, image, *more)
        noteFile(str(photo), image.info.get("origin", ""))

    realOpen = Image.open
    realPaste = ImageTk.PhotoImage.paste
    vars(Image)["open"] = openImage
    setattr(ImageTk.PhotoImage, "paste", paste)  # noqa: B010


def setUpImports(path: Path) -> None:
    """Make imports and paths work as they would for `python3 FILE` on the student's computer."""
    sys.path[0] = str(path.parent)
    sys.meta_path.append(InertFinder())
    forgivePaths()
    # A file of the student's, such as queue.py, must be found even if we have loaded Python's.
    ownNames = {name.removesuffix(".py") for name in os.listdir(path.parent)} - NEVER_UNLOADED
    for name in list(sys.modules):
        if name.partition(".")[0] in ownNames:
            del sys.modules[name]


def unloadHelpers(path: Path) -> None:
    """Forget the modules that lie beside a file, so that each launch starts them afresh."""
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        hasOwnState = file.startswith(str(path.parent)) or name == "turtle"
        if hasOwnState and name != "eventBasedAnimation":  # which is slow to load, and keeps none
            del sys.modules[name]


def launch(path: Path, game: str, needsPlayCall: Callable[[], bool]) -> None:
    """Run a file as the main program. Then call its play function, if needsPlayCall()."""
    unloadHelpers(path)
    main = ModuleType("__main__")
    vars(main).update(__file__=str(path), __builtins__=builtins)
    sys.modules["__main__"] = main
    sys.argv = [str(path)]
    exec(compileOnce(path), vars(main))
    play = vars(main).get(PLAYS.get(game, ""))
    if needsPlayCall() and callable(play):
        play()


@cache
def compileOnce(path: Path) -> CodeType:
    return compile(readText(path), str(path), "exec", dont_inherit=True)
