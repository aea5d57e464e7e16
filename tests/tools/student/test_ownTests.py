"""How a student's own tests and doctests are run, and what is said of each."""

import pytest

from hw.tools.judging.runtime import Refusals, Workspace
from hw.tools.student.checker.ownTests import NO_ASSERT, RANDOM_DOCTEST, StudentFile


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "work.py").write_text(text)
        return StudentFile(tmp_path / "work.py", text, Refusals(Workspace(tmp_path)))

    return load


def runTests(file, skipped=()):
    assert file.load() is None
    return list(file.runTests(lambda name: None, skipped))


@pytest.mark.parametrize(
    "body, got",
    [
        ("a, b = [1], [1]; assert a is b", "a and b are two lists with equal contents"),
        ("a = [1]; assert a != [1]", "a is [1]"),
        ("a = b = 1; assert a != b", "a is 1\nb is 1"),
        ("a, b = [1], [2]; assert a == b", "a is [1]\nb is [2]"),
        (
            "a = b = [1]; assert a is not b",
            "a and b are the same list, so a change to one changes both",
        ),
        ("assert 1 == 2", "it is false"),
        ("assert 1 == 1; raise AssertionError('mine')", "AssertionError: mine"),
    ],
)
def testAFalseAssertShowsItsValues(load, body, got):
    [test] = runTests(load(f"def testA():\n    {body}"))
    assert (test.outcome, test.line, test.did) == ("FAIL", 2, "")
    assert test.got.partition("\nat line")[0] == got


@pytest.mark.parametrize(
    "body, outcome",
    [
        ("pass", "?"),
        ("if 0: assert 1", "?"),
        ("if 0: assert False", "ok"),
        ("if 0: raise ValueError", "ok"),
        ("assert 1", "ok"),
    ],
)
def testATestThatCannotFailIsNoPass(load, body, outcome):
    first, test = runTests(load(f"def testFirst(): assert 1\ndef testA():\n    {body}"))
    assert (first.outcome, test.outcome) == ("ok", outcome)
    assert (test.line, test.note) == ((2, NO_ASSERT) if outcome == "?" else (0, ""))


def testAnErrorInAHelperNamesBothLines(load):
    [test] = runTests(load("def half(n):\n    return 1 / n\ndef testA():\n    half(0)"))
    assert (test.line, test.did, test.expected) == (2, "line 4: half(0)", "no error")
    assert test.got == "ZeroDivisionError: division by zero\nat line 2, in half: return 1 / n"


def testAGroupIsOnlyRunIfNoTestHasFailedOrWasSkipped(load):
    text = "def testAll(): testA(); testB()\ndef testA(): assert 1\ndef testB(): assert {}"
    assert [test.name for test in runTests(load(text.format(0)))] == ["testA", "testB"]
    assert [test.name for test in runTests(load(text.format(0)), ["testB"])] == ["testA"]
    assert [test.outcome for test in runTests(load(text.format(1)))] == ["ok", "ok"]


def testACallAtTheTopMayFailButNothingElse(load):
    assert load("print(1 / 0)\nx = 1").load() is None
    failure = load("x = 1\ny = 1 / 0").load()
    assert (failure.name, failure.line) == ("the top of your file", 2)


@pytest.mark.parametrize(
    "example, outcome, expected, got",
    [
        ("1 + 1\n    2", "ok", "", ""),
        ("1 + 1\n    3", "FAIL", "3", "2"),
        ("1 + 1", "FAIL", "nothing", "2"),
        ("None\n    1", "FAIL", "1", "nothing"),
        ("1 / 0\n    1", "FAIL", "1", "ZeroDivisionError: division by zero"),
        ("random.random()\n    2", "TODO", "2", "0.8444218515250481"),
    ],
)
def testADoctest(load, example, outcome, expected, got):
    file = load(f'import random\ndef f():\n    """Words.\n    >>> {example}\n    """')
    assert file.load() is None
    [test] = file.runDoctests(lambda name: None, [])
    assert (test.outcome, test.expected, test.got) == (outcome, expected, got)
    assert test.line == (0 if outcome == "ok" else 4)
    assert (test.note == RANDOM_DOCTEST) == (outcome == "TODO")
    assert list(file.runDoctests(lambda name: None, ["f"])) == []
