"""Finds the modules that a program imports, among the files beside it. No code is run."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from hw.tools.check.source import Unreadable, readText
from hw.tools.classwork import MOST_BYTES


def listImportedNames(file: Path, package: list[str]) -> Iterator[list[str]]:
    """Yield the parts of each name that a file in this package may import as a module."""
    with suppress(Unreadable, SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(readText(file, MOST_BYTES))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                start = package[: len(package) + 1 - node.level] if node.level else []
                module = node.module.split(".") if node.module else []
                yield from ([*start, *module, alias.name] for alias in node.names)


def findImported(program: Path, findFile: Callable[[str], Path | None]) -> dict[str, Path]:
    """Find the modules that a program imports, itself or through others, by their paths beside it.

    findFile(path) returns the file that has such a path, if there is one.
    """
    found = [("", program)]
    for name, file in found:  # the list grows as this goes through it
        for parts in listImportedNames(file, name.split("/")[:-1]):
            starts = ["/".join(parts[:count]) for count in range(1, len(parts) + 1)]
            for each in [start + end for start in starts for end in ["/__init__.py", ".py"]]:
                path = findFile(each)
                if path and path not in [known for _, known in found]:
                    found.append((each, path))
    return dict(found[1:])
