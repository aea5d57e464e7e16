"""Stands in for missing libraries that a game can do without, such as those for sound."""

import re
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# The course's style checkers, and libraries for sound and for debugging.
NEEDLESS = re.compile(
    r"(cs112_\w+_linter|winsound|playsound|simpleaudio|pygame|pyglet|pydub"
    r"|pyaudio|vlc|beepy|[ipwu]+db|icecream|debugpy|pydevd|snoop|pysnooper"
    r"|IPython|pyscreenshot|requests)(\..+)?"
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

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            InertModule.wasStarImported = True
            return STAR_NAMES.get(self.__name__, "").split()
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
