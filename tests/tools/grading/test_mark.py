"""One mark's rules, each on a small example, with no report around it."""

from itertools import count

import pytest

from hw.files import tryToLock
from hw.tools.grading.marking import rubric as rubrics
from hw.tools.grading.marking import uploads
from hw.tools.grading.marking.decisionFiles import DecisionFiles, tidyGrader
from hw.tools.grading.marking.decisions import Adjustment, Comment, MarkingStep, RowDecision
from hw.tools.grading.marking.feedback import writeFeedback
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.sheetRows import Entry
from hw.tools.grading.marking.tables import TableRow, asText, fromText, readTable
from hw.tools.grading.reports.results import Result, Version
from hw.tools.judging import CHECKS, Findings
from hw.tools.problems import UserError

POINTS = {"starts": 4, "turns": 5, "clears": 6, "survives": 2, "eyes: style": 3, "bonus: song": 2}
NUMBERS = count(1)
CRASHED = "It crashed first."


def makeMark(*decisions, points=POINTS, typed=(), like=None, findings=None, **verdicts):
    """Each check passes unless `verdicts` says otherwise. `like` is a mark to take steps from."""
    checks = dict.fromkeys(CHECKS["tetris"], "pass") | verdicts
    notes = {name: f"About {name}." for name in verdicts}
    version = Version("id-1", "a@x", "tetris", "a@x_1_hw6c.py", "autolab", 1, "w", "t")
    result = Result(version, Findings(checks, **{"notes": notes} | (findings or {})), "")
    entries = [
        Entry(version, "", "grades.csv", "row 2", total, [], None, TableRow(2, [], False))
        for total in typed
    ]
    mark = Mark(result, rubrics.Rubric({"tetris": points}), like.steps if like else [], entries)
    return decide(mark, *decisions) if decisions else mark


def decide(mark, *decisions, grader="ann"):
    number = next(NUMBERS)
    step = MarkingStep(str(number), number, "", grader, "id-1", list(decisions))
    return Mark(mark.result, mark.rubric, [*mark.steps, step], mark.typed)


def give(mark, **points):
    rows = {part.getLabel().removeprefix("bonus: "): part for part in mark.parts}
    return decide(mark, *[mark.decideRow(rows[name], given) for name, given in points.items()])


def finish(mark):
    return decide(mark, mark.decideFinish())


@pytest.mark.parametrize(
    "points, given, total", [(9, "full", 20), (3, "full", 20), (0.5, 0.5, 17.5), (-1, "none", 17)]
)
def testARowsPointsAreKeptWithinItsWorth(points, given, total):
    mark = give(makeMark(), style=points)
    assert mark.rows["eyes: style"].given == given
    assert mark.getTotal() == total


@pytest.mark.parametrize("given, of, now", [(2, 5, 2), (5, 5, 5), (6, 5, None), (2, 4, None)])
def testPointsInPartOnlyHoldForTheSameWorth(given, of, now):
    assert RowDecision("turns", given, of, "fail").getPoints(5) == now


def testNoRowIsGivenLessThanNothing():
    assert RowDecision("turns", 0, 5, "").getPoints(5) == 0
    with pytest.raises(ValueError):
        RowDecision("turns", -0.5, 5, "")


@pytest.mark.parametrize(
    "changes, reasons",
    [
        ({}, []),
        ({"clears": "fail"}, ['the verdict of "clears" changed from pass to fail']),
        ({"quiet": "fail"}, []),  # it is worth nothing
        ({"points": POINTS | {"quiet": 1}}, ['the rubric has a new row, "quiet"']),
        ({"points": POINTS | {"turns": 7}}, ['"turns" was given 2 of 5, and is now worth 7']),
    ],
)
def testWhyAFinishedMarkIsUnfinishedAgain(changes, reasons):
    before = finish(give(makeMark(turns="fail"), turns=2, style=3))
    assert makeMark(like=before, turns="fail", **changes).reasons == reasons


@pytest.mark.parametrize(
    "points, now, words",
    [
        (5, "fail", '"turns" was given in full before its verdict changed'),
        (0, "pass", '"turns" was given no points before its verdict changed'),
        (5, "pass", ""),
        (0, "fail", ""),
    ],
)
def testADecisionWaitsIfTheNewVerdictDisagrees(points, now, words):
    mark = makeMark(like=give(makeMark(turns="unsure"), turns=points), turns=now)
    assert mark.describeWait(mark.parts[1]) == words
    assert ("turns" in mark.points) == (words == "")


def testARowThatWasNeverDecidedKeepsAMarkUnfinished():
    assert finish(makeMark()).reasons == ['"style" is undecided']
    assert give(makeMark(), style=1).reasons == ["ann has begun it, but not finished it"]
    assert not makeMark().isFinished()


def testAnOverruledCauseLeavesWhatItHidToTheGrader():
    mark = makeMark(turns="fail", clears="fail", findings={"causes": {"clears": "turns"}})
    assert mark.points["clears"] == 0
    assert give(mark, turns=4).points["clears"] == 0
    assert "clears" not in give(mark, turns=5).points


def testATypedTotalIsCarriedOverAsRowsAndAnAdjustment():
    old = makeMark(Adjustment("Late", -1), Comment("Hi"), typed=[12.0], turns="fail")
    assert old.getTotal() == 11
    new = makeMark(turns="fail")
    new = decide(new, *old.listFor(new))
    assert (new.getTotal(), new.comment, new.waitingReasons) == (11, "Hi", set())
    assert new.adjustments == {"Late": -1, "A change by your grader": -3}
    assert list(new.rows) == ["eyes: style", "bonus: song"]


def testOnlyRowsWithTheSameVerdictsAreCarriedOver():
    old = give(makeMark(Adjustment("Late", -1), turns="fail"), turns=2, clears=1, style=1, song=2)
    new = makeMark()
    new = finish(decide(new, *old.listFor(new)))
    assert list(new.rows) == ["clears", "eyes: style", "bonus: song"]
    assert new.reasons == ['"Late" was carried over, and waits']
    assert finish(decide(new, Adjustment("Late", -1))).isFinished()
    broken = makeMark(starts="fail")
    assert list(decide(broken, *old.listFor(broken)).rows) == ["eyes: style"]


def testOfTwoTypedTotalsTheFirstCanBeKept():
    mark = makeMark(typed=[12.0, 14.0])
    assert mark.reasons == ["the total of 12 in row 2 differs from another that was typed"]
    assert [entry.points for entry in decide(mark, *mark.decideTyped(True)).typed] == [12]
    assert decide(mark, *mark.decideTyped(False)).typed == []


def describe(mark):
    """List the lines of the feedback, with each check's name in place of what it expects."""
    text = writeFeedback(mark)
    for name, check in CHECKS["tetris"].items():
        text = text.replace(check.expected, name.upper())
    return [" ".join(line.split()) for line in text.splitlines() if line]


def testTheFeedbackHasEachLossAndGainWithItsReason():
    findings = {"steps": {"turns": ["Start", "Press Up"]}, "style": ["line 3: too long"]}
    mark = makeMark(Comment("Hi"), Adjustment("Late", -30), turns="fail", findings=findings)
    assert describe(give(mark, clears=5, style=3, song=0.5)) == [
        *["Tetris: 0 of 20", "Hi", "Points lost and gained:"],
        *["-5 TURNS", "What happened: About turns.", "To see it:", "1. Start", "2. Press Up"],
        *["-1 CLEARS", "Your grader found a fault here that our automatic checks missed."],
        *["+0.5 Bonus: song", "-30 Late", "+15.5 A mark is never below 0."],
        *["Style:", "line 3: too long"],
    ]


def testWhatACrashHidIsListedUnderIt():
    notes = {"survives": "It crashes.", "turns": CRASHED, "clears": "No board was found."}
    mark = makeMark(survives="fail", turns="unsure", clears="unsure", findings={"notes": notes})
    mark = give(mark, turns=4, clears=0, style=2)
    byGrader = "Your grader judged this, and didn't give it in full."
    assert describe(mark)[2:] == [
        *["-3 SURVIVES", "What happened: It crashes."],
        *["Because of this, you also lost:", "TURNS (1 point)"],
        *["-6 CLEARS", byGrader, "-1 Style", byGrader],
    ]
    assert describe(give(mark, survives=2))[2:5] == [
        "-1 TURNS",
        byGrader,
        "What happened when we ran it: It crashes.",
    ]


@pytest.mark.parametrize(
    "total, line", [(13.0, "-2 Your grader took these off."), (16.0, "+1 Your grader added these.")]
)
def testWhatNoFailAccountsForInATypedTotalIsOneLine(total, line):
    assert describe(makeMark(typed=[total], turns="fail"))[-1] == line


@pytest.mark.parametrize("total, lines", [(3.0, ["-17"]), (10.0, ["-4", "-6"])])
def testATypedTotalOnlyTakesWhatACrashHidIfItIsLowEnough(total, lines):
    hidden = dict.fromkeys(["turns", "clears", "survives"], "unsure")
    feedback = describe(makeMark(typed=[total], starts="fail", **hidden))
    assert [line.split()[0] for line in feedback if line.startswith("-")] == lines


def testABasisIsStoredAndSoNeverChanges():
    assert makeMark(turns="fail").basis == "a8900be00cbf0eb9"


def testAFailThatIsWorthNothingIsStillTold():
    assert describe(give(makeMark(quiet="fail"), style=3))[2:] == [
        "0 QUIET",
        "What happened: About quiet.",
    ]


@pytest.mark.parametrize(
    "rows, words",
    [
        (b"tetris,turns,1\nTetris,Turns,2", "row 3: turns is there twice"),
        (b"tetris,eyes: \xe9,1", "row 2: it isn't in UTF-8"),
        (b"tetris,turns,1,5", "its points aren't one number"),
        (b"tetris,turns,-1", "its points aren't one number"),
        (b"pong,turns,1", "tetris or solitaire, not 'pong'"),
        (b"tetris,deal,1", "tetris has no check 'deal'"),
        (b"", "has no points in it"),
        (b'tetris,"' + b"x" * 200_000, "can't be read as a table"),
    ],
    ids=range(8),
)
def testAWrongRubricIsRefused(tmp_path, rows, words):
    (tmp_path / "rubric.csv").write_bytes(b"game,check,points\n" + rows)
    with pytest.raises(UserError, match=words):
        rubrics.readRubric(tmp_path / "rubric.csv")


def testWhatARubricAddsUpTo():
    mark = makeMark(turns="fail", clears="unsure")
    rubric, result = mark.rubric, mark.result
    assert (rubric.getSuggested(result), rubric.getOpen(result)) == (6, 9)
    assert (rubric.getTotal("tetris"), rubric.getMost("tetris")) == (20, 22)


@pytest.mark.parametrize(
    "changes, isSame",
    [
        ({"starts": 5, "survives": 1}, True),
        ({"eyes: art": 0}, True),
        ({"starts": 5}, False),
        ({"turns": 4, "eyes: style": 4}, False),
    ],
)
def testWhichChangesATypedTotalOutlasts(changes, isSame):
    after = makeMark(points=POINTS | changes, turns="fail")
    assert (after.basis == makeMark(turns="fail").basis) == isSame


def testAutolabsColumns():
    assert uploads.readColumn("1/1").makeRow("a", "5") == ["a", "5", ""]
    assert uploads.readColumn(" 3 of 3").makeRow("a", "5") == ["a", "", "", "5", ""]
    for text in ["0/3", "4/3", "2"]:
        with pytest.raises(UserError):
            uploads.readColumn(text)


def testATableMayHaveATitleAndEmptyRows(tmp_path):
    (tmp_path / "t.csv").write_text("Week 6\nName; Points\n;\n a ;1\nb\nc;2;3")
    rows = readTable(tmp_path / "t.csv", ["points"]).rows
    assert [
        (row.number, row.get("name"), row.get("points"), row.hasExtraCells) for row in rows
    ] == [*[(4, "a", "1", False), (5, "b", "", False), (6, "c", "2", True)]]


@pytest.mark.parametrize("text", ["=1+1", "-2 for style", "'tis", "plain", ""])
def testTextComesBackFromASpreadsheet(text):
    assert not asText(text).startswith(("=", "-"))
    assert fromText(asText(text)) == text


def testAGradersNameIsFitForAFile():
    assert [tidyGrader(name) for name in [" Ann Lee", "../x", ".."]] == ["ann-lee", "-x", "grader"]


@pytest.mark.parametrize("ending, kept", [(b"", 2), (b"\n", 2), (b'\n{"id', 2), (None, 1)])
def testADecisionIsAddedAfterWhateverAKillLeft(tmp_path, ending, kept):
    files = DecisionFiles(tmp_path)
    files.add(files.makeStep("ann", "id-1", [Comment("one")]))
    path = files.getPath("ann")
    path.write_bytes(b'{"id' if ending is None else path.read_bytes().strip() + ending)
    files = DecisionFiles(tmp_path)
    assert files.damage == []
    files.add(files.makeStep("ann", "id-1", [Comment("two")]))
    assert files.refresh() == {"id-1"}
    assert [step.number for step in files.byVersion["id-1"]] == [*range(1, kept + 1)]
    assert (files.refresh(), files.damage) == (set(), [])


def testTwoWindowsNeverWriteOneGradersFileAtOnce(tmp_path):
    files = DecisionFiles(tmp_path)
    files.add(files.makeStep("ann", "id-1", []))
    with open(next(tmp_path.rglob("*.lock"))) as lock:
        assert tryToLock(lock.fileno())
        with pytest.raises(UserError, match="Another window"):
            files.add(files.makeStep("ann", "id-1", []))
