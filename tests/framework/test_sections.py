"""The framework is one file, but its sections keep apart as modules would."""

import ast
import re

from tests.helpers import ROOT

TEXT = (ROOT / "eventBasedAnimation.py").read_text("utf-8")
STARTS = {
    TEXT.count("\n", 0, match.start()) + 1: match[1]
    for match in re.finditer(r"(?m)^# ==== (.*?) =+$", TEXT)
}
CONTENTS = re.findall(r"(?m)^ +(\d+\. [A-Za-z -]+?)(?:  +([\d, ]+))?$", TEXT)


def getSection(node):
    return sum(start < node.lineno for start in STARTS)


def walkWithoutTypes(node):
    yield node
    types = [getattr(node, field, None) for field in ["annotation", "returns"]]
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from walkWithoutTypes(child)


def testTheContentsListHasEverySectionInOrder():
    assert [title for title, _ in CONTENTS] == list(STARTS.values())


def testEachUsesJustTheSectionsThatAreListedBesideIt():
    nodes, homes = ast.parse(TEXT).body, {}
    for node in nodes:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        for name in [n for t in targets for n in getattr(t, "elts", [t])]:
            homes[getattr(name, "id", getattr(name, "name", 0))] = getSection(node)
    used = {number: set() for number in range(len(STARTS) + 1)}
    for node in nodes:
        names = [n.id for n in walkWithoutTypes(node) if isinstance(n, ast.Name)]
        used[getSection(node)] |= {homes.get(name, 1) for name in names}
    for number, (title, listed) in enumerate(CONTENTS, 1):
        allowed = set(map(int, re.findall(r"\d+", listed)))
        assert used[number] - {0, 1, number} == allowed, title


def testEverythingPublicHasADocstringOfItsOwn():
    public = [node for node in ast.parse(TEXT).body if isPublic(node)]
    public += [node for parent in public for node in parent.body if isPublic(node)]
    docstrings = [ast.get_docstring(node) for node in public]
    assert len(public) > 40
    assert None not in docstrings
    assert len(set(docstrings)) == len(docstrings)


def isPublic(node):
    return isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_")
