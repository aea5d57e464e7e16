"""Joins a game's modules into the text of one file that needs no package."""

import ast
import textwrap
from collections.abc import Iterator
from pathlib import Path

from hw.tools.problems import UserError

RULE = "#" * 80
FRAMEWORK = "eventBasedAnimation"


class Module:
    def __init__(self, root: Path, name: str) -> None:
        self.path = name.replace(".", "/") + ".py"
        self.text = (root / self.path).read_text(encoding="utf-8")
        self.tree = ast.parse(self.text)

    def getOwnImports(self) -> Iterator[str]:
        """The modules of hw that this one needs."""
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom) and isOwn(node.module):
                if any(alias.asname for alias in node.names):
                    raise self.refuse(node)
                yield str(node.module)
            elif isinstance(node, ast.Import):
                if any(isOwn(alias.name) for alias in node.names):
                    raise self.refuse(node)

    def refuse(self, node: ast.stmt) -> UserError:
        return UserError(
            f"{self.path}:{node.lineno}: a hand-in can only join imports of"
            " the form 'from hw... import name'"
        )

    def getOtherImports(self) -> Iterator[tuple[str, str]]:
        """(module, name) for each; the module is "" for a plain import."""
        used = {
            node.id
            for statement in self.getKeptStatements()
            for node in ast.walk(statement)
            if isinstance(node, ast.Name)
        }
        for node in self.tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = getattr(node, "module", "")
                for alias in node.names:
                    name = alias.asname or alias.name.split(".")[0]
                    if not isOwn(source) and name in used:
                        yield source, ast.unparse(alias)

    def getKeptStatements(self) -> list[ast.stmt]:
        """All but the docstring, the imports and `if __name__ == ...`."""
        dropped = ast.Expr | ast.Import | ast.ImportFrom | ast.If
        return [n for n in self.tree.body if not isinstance(n, dropped)]

    def getDefinedNames(self) -> Iterator[str]:
        for statement in self.getKeptStatements():
            match statement:
                case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)):
                    yield name
                case ast.Assign([ast.Name(name)]):
                    yield name

    def makeSection(self) -> str:
        """A heading made of the docstring, then the code with its comments."""
        lines, kept = self.text.split("\n"), self.getKeptStatements()
        for node in reversed(self.tree.body):
            if node not in kept:
                del lines[node.lineno - 1 : node.end_lineno]
        title = self.path.removeprefix("hw/")
        heading = [RULE, f"# {title}", "#"]
        for paragraph in (ast.get_docstring(self.tree) or "").split("\n\n"):
            heading += [*toComment(paragraph), "#"]
        heading[-1] = RULE
        return "\n".join(heading) + "\n\n\n" + "\n".join(lines).strip()


def toComment(paragraph: str) -> list[str]:
    """Lines keep their breaks, except those that "# " makes too long."""
    lines = paragraph.split("\n")
    width = len(RULE) - len("# ")
    if max(map(len, lines)) > width and "  " not in paragraph:
        lines = [paragraph]
    return [f"# {part}" for ln in lines for part in textwrap.wrap(ln, width)]


def isOwn(module: str | None) -> bool:
    return (module or "").split(".")[0] == "hw"


def collectModules(root: Path, name: str, found: dict[str, Module]) -> None:
    """Add a module to `found`, after all that it imports."""
    if name not in found:
        module = Module(root, name)
        for needed in module.getOwnImports():
            collectModules(root, needed, found)
        found[name] = module


def refuseClashes(modules: list[Module]) -> None:
    homes = {
        name.split()[-1]: f"the import of {source or name}"
        for module in modules
        for source, name in module.getOtherImports()
    }
    for module in modules:
        for name in module.getDefinedNames():
            if name in homes:
                raise UserError(
                    f"name clash: '{name}' is in both {homes[name]} and"
                    f" {module.path}, and they go in one file. Rename one."
                )
            homes[name] = module.path


def mergeImports(modules: list[Module]) -> str:
    """The framework is first, since it explains a missing Tk."""
    pairs = {pair for module in modules for pair in module.getOtherImports()}
    plain = sorted(name for source, name in pairs if source == "")
    plain.sort(key=lambda name: name != FRAMEWORK)
    lines = [f"import {name}" for name in plain]
    for source in sorted({source for source, _ in pairs} - {""}):
        names = sorted(name for home, name in pairs if home == source)
        lines.append(f"from {source} import {', '.join(names)}")
    return "\n".join(lines)


def joinModules(root: Path, names: list[str], title: str, play: str) -> str:
    """One file with these modules and all that they import."""
    found: dict[str, Module] = {}
    for name in names:
        collectModules(root, name, found)
    modules = list(found.values())
    refuseClashes(modules)
    intro = (
        f'"""{title}\n\n'
        f"Run it beside {FRAMEWORK}.py. It was joined from the sections below,"
        f"\nand each uses only those above it. {play}() is at the end.\n\n"
    )
    contents = "".join(f"    {m.path.removeprefix('hw/')}\n" for m in modules)
    start = f'if __name__ == "__main__":\n    testAll()\n    {play}()\n'
    sections = [module.makeSection() for module in modules]
    head = f'{intro}{contents}"""\n\n{mergeImports(modules)}'
    return "\n\n\n".join([head, *sections, start])
