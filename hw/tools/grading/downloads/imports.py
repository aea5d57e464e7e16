"""Finds the modules beside a loose file that it imports. Nothing else there is the student's."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hw.tools.check.reading import Unreadable, readText
from hw.tools.classwork import MOST_BYTES, Work, isLink


def listImportedNames(file: Path, package: tuple[str, ...]) -> Iterator[list[str]]:
    """Yield the parts of each name that a file in this package may import as a module."""
    with suppress(Unreadable, SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(readText(file, MOST_BYTES))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                start = package[: len(package) + 1 - node.level] if node.level else ()
                module = node.module.split(".") if node.module else []
                yield from ([*start, *module, alias.name] for alias in node.names)


def listModuleFiles(folder: Path, parts: list[str]) -> Iterator[Path]:
    """Yield the files that Python would run for a dotted name, as far as no link is in the way."""
    for part in parts:
        for path in [folder / part / "__init__.py", folder / f"{part}.py"]:
            if not isLink(path.parent) and not isLink(path) and path.is_file():
                yield path
                break
        folder /= part
        if isLink(folder):
            return


def findImported(file: Path) -> dict[str, Work]:
    """Find the modules that a file imports, itself or through others, by their paths beside it."""
    folder = file.parent.resolve()
    files = [folder / file.name]
    for each in files:  # the list grows as this goes through it
        for parts in listImportedNames(each, each.relative_to(folder).parts[:-1]):
            files += [path for path in listModuleFiles(folder, parts) if path not in files]
    names = {path.relative_to(folder).as_posix(): path for path in files[1:]}
    return {name: Work(name, path) for name, path in names.items()}
