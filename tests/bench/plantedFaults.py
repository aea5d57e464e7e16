"""Measures the tests on seeded one-line faults in the code that marks, judges and saves.

Each fault is planted in a copy of the project. The tests that reach its statement are then run,
the quickest first, up to a limit. To find which those are, all are first run once on a copy whose
statements mark a shared file. That also works from inside a confined process.
"""

import ast
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from queue import Queue
from typing import NamedTuple

from tests.bench.mistakes import listChanges
from tests.helpers import ROOT

# For each area, its files. The games that only steer, and what only draws, are left out.
AREAS = {
    "referees": r"hw/tools/judging/(attempts|judges/(referee|examination|scorecard"
    r"|tetris/(referee|landings|score|gameOver)|solitaire/(referee|position|kinds|selection)))",
    "confinement": r"hw/tools/judging/confinement/\w+",
    "marks": r"hw/tools/grading/marking/(?!\w*[pP]age)\w+",
    "checker": r"hw/tools/student/checker/\w+",
    "saving": r"hw/(files|saving/(?!screens)\w+)",
}
# Where each area's own tests are. They are run first.
OWN_TESTS = {
    "referees": r"test_judges|test_refereeParts",
    "confinement": r"test_confinement|test_fileRules|\[hang",
    "marks": r"grading/",
    "checker": r"student/",
    "saving": r"saving/|test_files",
}
TESTS = ["tests/saving", "tests/test_files.py", "tests/tools/judging"]
TESTS += ["tests/tools/grading", "tests/tools/student"]
MOST_SECONDS = 90  # of tests, for one fault
WORKERS = 2
OPEN_MARKS = """
import builtins, mmap
with open({path!r}, "r+b") as file:
    builtins.MARKS = mmap.mmap(file.fileno(), 0)
"""


class Statement(NamedTuple):
    area: str
    file: str
    node: ast.stmt


class Fault(NamedTuple):
    statement: int  # an index into the list of statements
    number: int
    line: str  # as it has been changed


def listStatements():
    """List the statements of the areas' functions. Also return each file's tree."""
    statements, trees = [], {}
    for path in sorted(ROOT.glob("hw/**/*.py")):
        file = path.relative_to(ROOT).as_posix()
        for area in [area for area, files in AREAS.items() if re.fullmatch(rf"{files}\.py", file)]:
            trees[file] = ast.parse(path.read_text("utf-8"))
            functions = [n for n in ast.walk(trees[file]) if isinstance(n, ast.FunctionDef)]
            nodes = [n for function in functions for part in function.body for n in ast.walk(part)]
            for node in dict.fromkeys(nodes):
                isDocstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
                if isinstance(node, ast.stmt) and not isDocstring:
                    statements.append(Statement(area, file, node))
    return statements, trees


def listOwnNodes(node):
    """List a statement and its parts, but not the statements in its blocks."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from listOwnNodes(child)


def listFaults(statements, area):
    for index, (itsArea, file, statement) in enumerate(statements):
        if itsArea == area and not isinstance(statement, ast.FunctionDef):
            lines = (ROOT / file).read_text("utf-8").split("\n")
            for node in listOwnNodes(statement):
                if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno:
                    line = lines[node.lineno - 1]
                    for code in listChanges(node):
                        code = f"({code})" if isinstance(node, ast.expr) else code
                        changed = line[: node.col_offset] + code + line[node.end_col_offset :]
                        yield Fault(index, node.lineno, changed)


def copyProject(folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".venv", ".*_cache"))
    return folder


def runTests(folder, arguments, seconds=None, share="0/1"):
    """Return pytest's output if a test fails or hangs, and otherwise ""."""
    environment = os.environ | {"PYTHONPATH": str(folder), "SHARE": share}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    environment.pop("DISPLAY", None)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "tests.bench.reach"]
    with subprocess.Popen(
        [*command, *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            output, _ = process.communicate(timeout=seconds)
            return output if process.returncode else ""
        except subprocess.TimeoutExpired:
            return "FAILED by hanging"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def measureReach(place):
    """List (test, seconds, the statements that it reaches) for each test."""
    statements, trees = listStatements()
    numbers = {statement.node: number for number, statement in enumerate(statements)}

    class AddMarks(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if node not in numbers:
                return node
            return [*ast.parse(f"MARKS[{numbers[node]}] = 1").body, node]

    texts = {file: ast.unparse(AddMarks().visit(tree)) for file, tree in trees.items()}

    def measureShare(share):
        folder = copyProject(place / f"marked{share}")
        (folder / "marks").write_bytes(bytes(len(statements)))
        with open(folder / "hw/__init__.py", "a") as file:
            file.write(OPEN_MARKS.format(path=str(folder / "marks")))
        for file, text in texts.items():
            (folder / file).write_text(text, "utf-8")
        failures = runTests(folder, TESTS, share=f"{share}/{WORKERS}")
        assert not failures, failures
        return list(map(json.loads, (folder / "reached.jsonl").read_text().splitlines()))

    with ThreadPoolExecutor(WORKERS) as pool:
        return sum(pool.map(measureShare, range(WORKERS)), [])


def chooseTests(area, fault, reach):
    tests = [(seconds, test) for test, seconds, some in reach if fault.statement in some]
    tests.sort(key=lambda each: (not re.search(OWN_TESTS[area], each[1]), each))
    totals = accumulate(seconds for seconds, _ in tests)
    return [test for (_, test), total in zip(tests, totals) if total < MOST_SECONDS]


def findFailingTest(folder, file, fault, tests):
    """Plant a fault in a copy. Return the first test that fails, or "" if none does."""
    if not tests:
        return ""
    text = (ROOT / file).read_text("utf-8")
    lines = text.split("\n")
    lines[fault.number - 1] = fault.line
    (folder / "chosen.json").write_text(json.dumps(tests))
    try:
        replaceText(folder / file, "\n".join(lines))
        files = {test.partition("::")[0] for test in tests}
        output = runTests(folder, ["-x", *files], 3 * MOST_SECONDS)
    finally:
        replaceText(folder / file, text)
    return "".join(re.findall(r"(?m)^(?:FAILED|ERROR) (.{1,90})", output)[:1]) or output[-90:]


def replaceText(path, text):
    path.write_text(text, "utf-8")
    for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):  # it may look up to date
        compiled.unlink()


def tryFaults(place, statements, faults, reach):
    """Print each fault with the test that it fails. Return whether each was noticed."""
    folders = Queue()
    for worker in range(WORKERS):
        folders.put(copyProject(place / f"planted{worker}"))

    def tryFault(fault):
        area, file, _ = statements[fault.statement]
        folder = folders.get()
        test = findFailingTest(folder, file, fault, chooseTests(area, fault, reach))
        folders.put(folder)
        print(f"  {file}:{fault.number}: {fault.line.strip()}  ->  {test or 'MISSED'}", flush=True)
        return bool(test)

    with ThreadPoolExecutor(WORKERS) as pool:
        return list(pool.map(tryFault, faults))


def measure(count, seed):
    """Plant `count` faults in each area. Return how many of each area's the tests notice."""
    statements, _ = listStatements()
    chance = random.Random(seed)
    faults = [f for area in AREAS for f in chance.sample([*listFaults(statements, area)], count)]
    with tempfile.TemporaryDirectory() as place:
        noticed = tryFaults(Path(place), statements, faults, measureReach(Path(place)))
    return {area: sum(noticed[n * count : (n + 1) * count]) for n, area in enumerate(AREAS)}
