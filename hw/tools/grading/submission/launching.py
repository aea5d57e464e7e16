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


class Inert(ModuleType):
    """Whatever is asked of it, it does nothing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self

    __or__ = __ror__ = __call__  # for flags


class StandIns:
    """It is asked last, so only for a library that isn't here."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        spec = ModuleSpec(name, loader, is_package=True)
        return spec if NEEDLESS.fullmatch(name) else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Inert(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def findAnyCase(name: Any) -> Any:
    """The file that Windows would open: either slash, and any letter case."""
    if not isinstance(name, str) or os.path.exists(name):
        return name
    path = Path()
    for part in Path(name.replace("\\", "/")).parts:
        names = os.listdir(path) if path.is_dir() else []
        path /= next((n for n in names if n.lower() == part.lower()), part)
    return str(path) if path.exists() else name


def forgivePaths() -> None:
    def openFile(file: Any, *arguments: Any, **options: Any) -> Any:
        return realOpen(findAnyCase(file), *arguments, **options)

    def loadImage(image: Any, *arguments: Any, **options: Any) -> None:
        if "file" in options:
            options["file"] = findAnyCase(options["file"])
        realLoad(image, *arguments, **options)

    realOpen, realLoad = open, tkinter.PhotoImage.__init__
    vars(builtins)["open"] = openFile
    setattr(tkinter.PhotoImage, "__init__", loadImage)  # noqa: B010


def followPillow(noteOrigin: Callable[[str, str], None]) -> None:
    """Tell which file each of Tk's images came from by way of Pillow, which
    hands an image's `info` on to its copies.
    """
    from PIL import Image, ImageTk

    def openImage(file: Any, *arguments: Any, **options: Any) -> Any:
        image = realOpen(findAnyCase(file), *arguments, **options)
        image.info["origin"] = str(getattr(file, "name", file))
        return image

    def paste(photo: Any, image: Any, *more: Any) -> None:
        realPaste(photo, image, *more)
        noteOrigin(str(photo), image.info.get("origin", ""))

    realOpen, realPaste = Image.open, ImageTk.PhotoImage.paste
    vars(Image)["open"] = openImage
    setattr(ImageTk.PhotoImage, "paste", paste)  # noqa: B010


def moveIn(path: Path) -> None:
    """Make imports and paths work as they do for `python3 FILE`."""
    sys.path[0] = str(path.parent)
    sys.meta_path.append(StandIns())
    forgivePaths()
    own = {name.removesuffix(".py") for name in os.listdir(path.parent)}
    for name in list(sys.modules):  # that we have loaded, and Python wouldn't
        if name.partition(".")[0] in own - {"__main__", "os", "time", "tkinter"}:
            del sys.modules[name]


def launch(path: Path, game: str, needsCall: Callable[[], bool]) -> None:
    """Run it as a script; and then its play function, if that is needed."""
    for name, module in list(sys.modules.items()):  # its helpers start afresh
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if file.startswith(str(path.parent)) or name == "turtle":
            if name != "eventBasedAnimation":
                del sys.modules[name]
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = str(path), [str(path)]
    vars(main)["__builtins__"] = builtins
    exec(compileOnce(path), vars(main))
    if needsCall() and callable(vars(main).get(PLAYS.get(game, ""))):
        vars(main)[PLAYS[game]]()


@cache
def compileOnce(path: Path) -> CodeType:
    return compile(readText(path), str(path), "exec", dont_inherit=True)
