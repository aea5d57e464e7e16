"""Stands in for missing libraries that a game can do without, such as those for sound."""

import re
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from hw.tools.judging.confinement.noProcesses import doNothing
from hw.tools.judging.confinement.refusals import Refusals

SOUND_PLAYERS = "playsound|simpleaudio|pyaudio|pydub|vlc|beepy"
# The course's style checkers, and libraries for sound and for debugging.
NEEDLESS = (
    rf"cs112_\w+_linter|{SOUND_PLAYERS}|winsound|pygame|pyglet|[ipwu]+db|icecream|debugpy|pydevd"
    r"|snoop|pysnooper|IPython|pyscreenshot|requests"
)
# What `from ... import *` brings. For any other library, the names aren't known.
STAR_NAMES = {
    "winsound": "Beep MessageBeep PlaySound SND_ALIAS SND_APPLICATION SND_ASYNC SND_FILENAME"
    " SND_LOOP SND_MEMORY SND_NODEFAULT SND_NOSTOP SND_NOWAIT SND_PURGE MB_OK MB_ICONASTERISK"
    " MB_ICONEXCLAMATION MB_ICONHAND MB_ICONQUESTION",
    "playsound": "playsound",
    "pygame": "init mixer",
    "pygame.mixer": "Channel Sound init music pause stop unpause",
}


class InertModule(ModuleType):
    """Stands in for a library. Whatever is asked of it, it does nothing."""

    wasStarImported = False  # so a missing name may be one that a real library has

    def __init__(self, name: str, refusals: Refusals) -> None:
        super().__init__(name)
        self.__refusals = refusals

    def __bool__(self) -> bool:
        """Note that the program goes by what the library answers, which is only made up."""
        if self.__refusals.isAskedByProgram():
            self.__refusals.note(f"use the library {self.__name__}")
        return True

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            InertModule.wasStarImported = True
            return STAR_NAMES.get(self.__name__, "").split()
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        doNothing()
        return self

    __or__ = __ror__ = __call__  # for flags, such as SND_ASYNC | SND_LOOP


class InertFinder:
    """Imports each library whose name matches a pattern as an InertModule."""

    def __init__(self, names: str, refusals: Refusals) -> None:
        self.names = names
        self.refusals = refusals

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        isInert = re.fullmatch(self.names, name.partition(".")[0])
        return ModuleSpec(name, loader, is_package=True) if isInert else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return InertModule(spec.name, self.refusals)

    def exec_module(self, module: ModuleType) -> None:
        pass
