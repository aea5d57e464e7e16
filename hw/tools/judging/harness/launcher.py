"""Starts a student's file in this process, as their own computer would."""

import __future__

import ast
import builtins
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType, TracebackType

from hw.tools.check.source import readText
from hw.tools.classwork import MOST_BYTES
from hw.tools.gameNames import PLAYS
from hw.tools.judging.confinement.entry import Confinement
from hw.tools.judging.harness.missingLibraries import NEEDLESS, SOUND_PLAYERS, InertFinder
from hw.tools.judging.harness.paths import PathFinder

NEVER_UNLOADED = {"__main__", "os", "time", "tkinter"}
TEST_GUARD = "__testGuard__"  # the name that a launched file has for its TestGuard


def setUpImports(confinement: Confinement, paths: PathFinder) -> None:
    """Make imports and paths work as they would for `python3 FILE` on the student's computer."""
    sys.meta_path.append(InertFinder(NEEDLESS, confinement.refusals))
    if sys.platform == "linux":  # where the kernel keeps even an installed one from the speakers
        sys.meta_path.insert(0, InertFinder(SOUND_PLAYERS, confinement.refusals))
    paths.install()
    # A file of the student's, such as queue.py, must be found even if we have loaded Python's.
    beside = os.listdir(confinement.program.parent)
    ownNames = {name.removesuffix(".py") for name in beside} - NEVER_UNLOADED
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


class TestGuard:
    """Surrounds each of a file's own tests, so that one that fails needn't stop the game."""

    def __init__(self, excuse: Callable[[Exception], bool]) -> None:
        """excuse(error) is called for each failure, and returns whether to go on."""
        self.excuse = excuse

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> bool:
        return isinstance(error, Exception) and self.excuse(error)


def guard(statements: list[ast.stmt]) -> ast.stmt:
    """Put statements inside `with TEST_GUARD:`."""
    block = ast.With([ast.withitem(ast.Name(TEST_GUARD, ast.Load()))], statements)
    return ast.copy_location(block, statements[0])


class AddGuards(ast.NodeTransformer):
    """Guards each test function that takes no arguments, and each assert outside all functions."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        if re.match("_?[tT]est", node.name) and not node.args.args:
            node.body = [guard(node.body)]
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return guard([node])


@cache
def compileOnce(path: Path) -> CodeType:
    tree = ast.fix_missing_locations(
        AddGuards().visit(ast.parse(readText(path, MOST_BYTES), str(path)))
    )
    flags = __future__.annotations.compiler_flag  # as in Python 3.14, which doesn't evaluate them
    code: CodeType = compile(tree, str(path), "exec", flags, dont_inherit=True)
    return code


def launch(path: Path, game: str, needsPlayCall: Callable[[], bool], testGuard: TestGuard) -> None:
    """Run a file as the main program. Then call its play function, if needsPlayCall()."""
    unloadHelpers(path)
    main = ModuleType("__main__")
    vars(main).update({"__file__": str(path), "__builtins__": builtins, TEST_GUARD: testGuard})
    sys.modules["__main__"] = main
    sys.argv = [str(path)]
    exec(compileOnce(path), vars(main))
    play = vars(main).get(PLAYS.get(game, ""))
    if needsPlayCall() and callable(play):
        play()
