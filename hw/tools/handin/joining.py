"""Joins a game's modules into the text of one file that needs no package."""

import textwrap
from pathlib import Path
from typing import NamedTuple

from hw.tools.handin.sources import WIDTH, Program, isOwn
from hw.tools.problems import UserError

RULE = "#" * WIDTH
FRAMEWORK = "eventBasedAnimation"


class Handin(NamedTuple):
    """What goes into one hand-in."""

    title: str
    groupmate: str
    play: str  # "module:function"
    tests: str  # the same; with spaces between, if there are several
    sections: dict[str, str]  # each title's modules, without the "hw."
    nouns: str = ""  # for a plain file: modules whose docstrings come first


def toComment(text: str) -> list[str]:
    """Turn text into comment lines. A paragraph is only rewrapped if it no longer fits."""
    comment = []
    width = WIDTH - len("# ")
    for paragraph in text.split("\n\n"):
        lines = paragraph.split("\n")
        if max(map(len, lines)) > width and "  " not in paragraph:
            lines = [paragraph]
        comment += [f"# {p}" for ln in lines for p in textwrap.wrap(ln, width)]
        comment.append("#")
    return comment[:-1]


def makeHeading(title: str, *paragraphs: str) -> str:
    text = "\n\n".join(paragraphs)
    about = toComment(text) if text else []
    gap = ["#"] if len(about) > 1 else []
    return "\n".join([RULE, f"# {title}", *gap, *about, RULE])


def writeImports(program: Program) -> str:
    """Write the imports. The framework is first, since it explains a missing Tk."""
    homes = {n: home for n, home in program.homes.items() if not isOwn(home)}
    modules = [name for name, home in homes.items() if home == ""]
    modules.sort(key=lambda name: (name != FRAMEWORK, name))
    lines = [f"import {name}" for name in modules]
    for source in sorted(set(homes.values()) - {""}):
        names = sorted(name for name, home in homes.items() if home == source)
        lines.append(f"from {source} import {', '.join(names)}")
    return "\n".join(lines)


def getHomes(names: str) -> list[str]:
    return [f"hw.{name}" for name in names.split()]


def writePlainSections(program: Program, handin: Handin) -> list[str]:
    """Write a plain hand-in's sections, with the definitions first and no module names."""
    nouns = getHomes(handin.nouns)
    sections: list[str] = []
    for title, names in handin.sections.items():
        homes = getHomes(names)
        texts = []
        if sections == []:  # each noun module's docstring, less its title
            docstrings = [program.getModule(home).docstring for home in nouns]
            texts = [text.partition("\n\n")[2] for text in docstrings]
        texts += [program.getModule(h).docstring for h in homes if h not in nouns]
        functions = [f for home in homes for f in program.writeFunctions(home)]
        parts = [makeHeading(title, *texts), "\n\n\n".join(functions)]
        sections.append("\n\n".join(filter(None, parts)))
    return sections


def writeFullSections(program: Program, handin: Handin) -> list[str]:
    """Write a full hand-in's sections, each module under its own name."""
    sections = []
    for title, names in handin.sections.items():
        parts = []
        for home in getHomes(names):
            module = program.getModule(home)
            name = module.path.removeprefix("hw/")
            about = [f"# ---- {name}", *toComment(module.docstring), ""]
            functions = "\n\n\n".join(program.writeFunctions(home))
            parts.append("\n".join([*about, functions]).rstrip())
        sections.append(f"{makeHeading(title)}\n" + "\n\n\n".join(parts))
    return sections


def listContents(titles: list[str], sections: list[str], start: int) -> str:
    """Write the table of contents. `start` counts the other lines before the first section."""
    lines = ["# Line  Contents"]
    number = start + len(titles) + 2
    for title, section in zip(titles, sections):
        lines.append(f"# {number:>4}  {title}")
        number += section.count("\n") + 3
    return "\n".join(lines)


def joinModules(root: Path, handin: Handin) -> str:
    """Return one file, with just the functions that playing or testing can reach."""
    starts = [*handin.tests.split(), handin.play]
    program = Program(root, starts)
    placed = getHomes(" ".join(handin.sections.values()))
    for home in sorted(set(program.homes.values())):
        if isOwn(home) and home not in placed:
            raise UserError(f"{home} has no section in the hand-in")
    header = f"# {handin.title}\n#\n# Name:\n# Andrew id:\n# {handin.groupmate}"
    if handin.nouns:
        program.homes.pop("SimpleNamespace", None)  # week six has Struct
        head = [header, writeImports(program)]
        sections = writePlainSections(program, handin)
    else:
        head = [header, writeImports(program)]
        sections = writeFullSections(program, handin)
        start = "\n\n".join(head).count("\n") + 5
        head.insert(1, listContents(list(handin.sections), sections, start))
    calls = "".join(f"    {start.partition(':')[2]}()\n" for start in starts)
    end = f'if __name__ == "__main__":\n{calls}'
    text = "\n\n\n".join(["\n\n".join(head), *sections, end])
    if handin.nouns:
        return text.replace("SimpleNamespace()", f"{FRAMEWORK}.Struct()")
    return text
