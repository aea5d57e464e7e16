"""Reads our modules for a hand-in: which functions it needs, and their text."""

import ast
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from hw.tools.problems import UserError

WIDTH = 80


class Module:
    """One source file: its docstring, functions and imports."""

    def __init__(self, root: Path, name: str) -> None:
        self.path = name.replace(".", "/") + ".py"
        text = (root / self.path).read_text(encoding="utf-8")
        tree = ast.parse(text)
        self.lines = text.split("\n")
        self.docstring = ast.get_docstring(tree) or ""
        self.functions = {
            node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)
        }
        self.imports: dict[str, str] = {}  # a name's module; "" if it is one
        for node in tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self.addImports(node)

    def addImports(self, node: ast.Import | ast.ImportFrom) -> None:
        source = getattr(node, "module", "")
        for alias in node.names:
            if alias.asname or isOwn(alias.name):
                raise UserError(
                    f"{self.path}:{node.lineno}: a hand-in can only join"
                    " imports of the form 'from hw... import name'"
                )
            self.imports[alias.name] = source

    def writeFunction(self, name: str) -> str:
        """Return a function's text, without type annotations or `# fmt:` comments."""
        node = self.functions[name]
        lines = self.lines[:]
        for inner in ast.walk(node):
            if isinstance(inner, ast.AnnAssign):
                line = lines[inner.lineno - 1]
                start = inner.target.end_col_offset
                rest = line[inner.annotation.end_col_offset :]
                lines[inner.lineno - 1] = line[:start] + rest if rest else "\0"
        assert node.returns, "source is annotated"
        assert node.returns.end_lineno, "source is annotated"
        body = "\n".join(lines[node.returns.end_lineno : node.end_lineno])
        body = re.sub(r"(?m)^(\0| *# fmt: .*)(\n|\Z)|  # fmt: skip", "", body)
        return f"{writeSignature(node)}\n{body}"


def isOwn(module: str) -> bool:
    return module.split(".")[0] == "hw"


def writeSignature(node: ast.FunctionDef) -> str:
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    start = f"def {node.name}("
    arguments = ast.unparse(node.args).replace("'", '"')
    indent = " " * len(start)
    return textwrap.fill(f"{start}{arguments}):", WIDTH, subsequent_indent=indent)


def findOuterNames(function: ast.FunctionDef) -> set[str]:
    """Return the names that a function uses when it runs, other than its own variables."""
    used: set[str] = set()
    own: set[str] = set()
    waiting: list[ast.AST] = [function]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else own).add(node.id)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        types = [getattr(node, f, None) for f in ("annotation", "returns")]
        waiting += [n for n in ast.iter_child_nodes(node) if n not in types]
    return used - own


class Program:
    """The functions that can be reached from some starting ones, each given as "module:name"."""

    def __init__(self, root: Path, starts: list[str]) -> None:
        self.root = root
        self.modules: dict[str, Module] = {}
        self.homes: dict[str, str] = {}  # the module that each name is from
        waiting = [tuple(start.split(":")) for start in starts]
        while waiting:
            waiting += self.reach(*waiting.pop())

    def getModule(self, name: str) -> Module:
        if name not in self.modules:
            self.modules[name] = Module(self.root, name)
        return self.modules[name]

    def getFunction(self, name: str) -> ast.FunctionDef:
        return self.modules[self.homes[name]].functions[name]

    def reach(self, home: str, name: str) -> Iterator[tuple[str, str]]:
        """Note which module a name is from, and yield the names that it needs."""
        module = self.getModule(home) if isOwn(home) else None
        if module is not None and name not in module.functions:
            if name in module.imports:  # or else it is built in
                yield module.imports[name], name
        elif name not in self.homes:
            self.homes[name] = home
            if module is not None:
                for needed in sorted(findOuterNames(module.functions[name])):
                    yield home, needed
        elif self.homes[name] != home:
            first, second = sorted([self.homes[name] or name, home or name])
            raise UserError(
                f"name clash: '{name}' is in both {first} and {second}, and"
                " they go in one file. Rename one."
            )

    def writeFunctions(self, home: str) -> list[str]:
        """Return the text of each function that is needed from a module."""
        module = self.getModule(home)
        names = [n for n in module.functions if self.homes.get(n) == home]
        return [module.writeFunction(name) for name in names]
