import pytest

from hw.tools.check.rules import checkText
from hw.tools.commands import main
from tests.helpers import python


def find(code):
    return [(f.line, f.rule) for f in checkText(code, ["no-tests"])]


@pytest.mark.parametrize(
    "code, findings",
    [
        ("x = 1\nx += 1", [(1, "globals")]),
        ("if True:\n    for i in []: pass", [(2, "globals")]),
        ("SIZE: int = 3", [(1, "globals")]),
        ("First = names[0]", [(1, "globals")]),
        ("def f():\n    global x\n    x = 1", [(2, "globals")]),
        ("def f(): return {}", [(1, "dicts")]),
        ("def f(): return dict.fromkeys('a')", [(1, "dicts")]),
        ("def f(): return collections.Counter()", [(1, "dicts")]),
        ("def f(a): return {x for x in a}", [(1, "sets")]),
        ("def f(a): return len(set(a))", [(1, "sets")]),
        ("class Struct: pass", [(1, "classes")]),
        ("def f(n): return f(n - 1)", [(1, "recursion")]),
        ("def f():\n    def g(): g()", [(2, "recursion")]),
        (
            "def a(): b()\ndef b(): c()\ndef c(): b()",
            [(2, "recursion"), (3, "recursion")],
        ),
        (
            "class A:\n    def f(self): self.f()",
            [(1, "classes"), (2, "recursion")],
        ),
        ("#" * 81, [(1, "long-lines")]),
        ("\f\n" + "\t" * 20 + "#", [(2, "long-lines")]),
    ],
)
def testFindings(code, findings):
    assert find(code) == findings


@pytest.mark.parametrize(
    "code",
    [
        "#" * 80,
        "Card = tuple[int, str] | None\nPile: TypeAlias = list[Card]",
        "print([x for x in 'ab'], f'{1}', '{}')  # set() {1: 2}",
        "def shuffle(a): random.shuffle(a)",
        "def apply(apply): apply()",
        "def set(x): pass\ndef f(): set(1)",
        "def a(): b(), c()\ndef b(): c()\ndef c(): pass",
    ],
)
def testNoFalseAlarms(code):
    assert find(code) == []


@pytest.mark.parametrize(
    "header, most",
    [
        ("f()", 20),
        ("drawIt()", 25),
        ("f(canvas)", 25),
        ("f(event, data)", 25),
        ("timerFired(data)", 25),
    ],
)
def testTheLengthOfFunctions(header, most):
    start = f'def {header}:\n    """Two\n    lines."""\n\n    # note\n'
    assert find(start + "    pass\n" * (most - 1)) == []
    assert find(start + "    pass\n" * most) == [(1, "long-functions")]


STUDENT = "# José’s\nx = {}\ndef f():\n    return 'é" + "." * 67 + "'\n"


def check(capsys, *arguments):
    status = main(["check", *map(str, arguments)])
    return status, capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        STUDENT.encode(),
        STUDENT.encode("utf-8-sig"),
        STUDENT.replace("\n", "\r\n").encode("cp1252"),
        STUDENT.replace("\n", "\r").encode(),
        STUDENT.replace("    ", "\t").encode(),
        STUDENT.encode("utf-16"),
        STUDENT.encode("utf-16-be"),
    ],
)
def testFilesAsStudentsSaveThem(tmp_path, capsys, saved):
    path = tmp_path / "my hw6 (1).py"
    path.write_bytes(saved)
    status, lines = check(capsys, tmp_path)
    assert status == 1 and lines[-1] == f"{path}: 4 problems"
    assert [line.split()[-1] for line in lines[:-1]] == (
        "[no-tests] [dicts] [globals] [long-lines]".split()
    )
    assert lines[3].startswith(f"{path}:4: This line is 81 characters")


@pytest.mark.parametrize(
    "text, words",
    [
        ("\ndef f(:\n", ":2: syntax error"),
        ("\n\nprint 'hi'\n", ":3: this looks like Python 2"),
        ("try: pass\nexcept E, e: pass\nprint e\n", "looks like Python 2"),
        ("#" * 2_000_001, "over 2 MB"),
        ("x = " + "[" * 500 + "]" * 500, "too deeply"),
        ("x = " + "-" * 100_000 + "1", "too deeply"),
        ("x = " + "1+" * 500_000 + "1", "too deeply"),
        ("PK\3\4\0" + "x" * 50, "not a text file"),
    ],
    ids=range(8),
)
def testABadFileIsReportedAndTheRestAreChecked(tmp_path, text, words):
    (tmp_path / "a.py").write_text(text)
    (tmp_path / "b.py").write_text("def testIt(): assert '\\d'")
    result = python("-m", "hw", "check", tmp_path)
    assert (result.returncode, result.stderr) == (2, "")
    assert words in result.stdout and "b.py: 0 problems" in result.stdout


def testAllowAndExitStatus(tmp_path, capsys):
    path = tmp_path / "a.py"
    assert check(capsys, path)[0] == check(capsys, tmp_path)[0] == 2
    path.write_text("def testIt(): return {}, {1}")
    (tmp_path / "eventBasedAnimation.py").write_text("class Theirs: pass")
    assert check(capsys, tmp_path, "--allow", "dicts")[0] == 1
    assert check(capsys, tmp_path, "--allow", "Dicts, set")[0] == 0


def testALongChainOfCalls():
    chain = "".join(f"def f{n}(): f{(n + 1) % 3000}()\n" for n in range(3000))
    assert len(find(chain)) == 3000


def testAWildcardThatTheShellLeftIsExpanded(tmp_path, capsys):
    for name in ["a.py", "b.py"]:
        (tmp_path / name).write_text("def testIt():\n    assert 1\n")
    assert main(["check", str(tmp_path / "*.py")]) == 0
    assert capsys.readouterr().out.count("0 problems") == 2
