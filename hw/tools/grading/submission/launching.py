"""Starts a student's file in this process, however it expects to be started."""

import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, ModuleType

from hw.tools.check.reading import readText

PLAYS = {"tetris": "playTetris", "solitaire": "playSolitaire"}


class MissingLinter:
    """Stands in for the course's style checkers, which aren't handed in."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        isLinter = re.fullmatch(r"cs112_\w+_linter", name)
        return ModuleSpec(name, self) if isLinter else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(lint=lambda *_: None)


def launch(path: Path, game: str, hasWindow: Callable[[], bool]) -> None:
    """Run it as a script. If that opens no window, call its play function."""
    if sys.path[0] != str(path.parent):
        sys.path.insert(0, str(path.parent))
        sys.meta_path.append(MissingLinter())
    for name, module in list(sys.modules.items()):  # its helpers start afresh
        if str(vars(module).get("__file__")).startswith(str(path.parent)):
            if name != "eventBasedAnimation":
                del sys.modules[name]
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, sys.argv = str(path), [str(path)]
    exec(compileOnce(path), vars(main))
    if not hasWindow() and PLAYS.get(game) in vars(main):
        vars(main)[PLAYS[game]]()


@cache
def compileOnce(path: Path) -> CodeType:
    return compile(readText(path), str(path), "exec", dont_inherit=True)
