"""Marks against a simple recount, after any mix of what happens in a course."""

import random
import re
import shutil

import pytest

from hw.tools.commands import main
from hw.tools.grading.marking.decisions import Adjustment, Comment, Undo
from hw.tools.grading.marking.rubric import OURS
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.judging import attempts
from hw.tools.judging.checks import CHECKS as ALL_CHECKS
from hw.tools.judging.verdicts import Verdict
from tests.tools.grading.sheets import fillIn, readRows, writeRows
from tests.tools.judging.classroom import edit, tetris, writeClass

STUDENTS = ["a@x", "b@x", "c@x"]
CHECKS = ["starts", "turns", "clears"]
ROWS = [*CHECKS, "eyes: style", "eyes: art", "bonus: music"]


def addUp(letter):
    """Return the total that a feedback states, and the one that its lines come to."""
    stated, outOf = map(float, re.match(r"\w+: (\S+) of (\S+)", letter).groups())
    changes = re.findall(r"(?m)^ {0,5}([-+][\d.]+)  \S", letter)
    return stated, pytest.approx(outOf + sum(map(float, changes)))


class Course:
    """Does things to a report, and notes what each grader meant, with none of the report's code."""

    def __init__(self, seed, folder, run, verdicts):
        self.dice = random.Random(seed)
        self.folder, self.run, self.verdicts = folder, run, verdicts
        self.rubric = {"starts": 4, "turns": 5, "clears": 6, "eyes: style": 5, "bonus: music": 2}
        self.numbers = dict.fromkeys(STUDENTS, 1)
        self.meant = []  # (grader, student, version, {what: value}), less those that were undone
        self.typed = {}  # for (student, version): the total that is in a sheet
        for student in STUDENTS:
            self.verdicts[student] = dict.fromkeys(CHECKS, "pass")
        self.grade()

    def grade(self, *options):
        text = "game,check,points\n" + "".join(f"tetris,{n},{p}\n" for n, p in self.rubric.items())
        rubric = writeClass(self.folder, {"rubric.csv": text}) / "rubric.csv"
        files = {f"{s}_{n}_hw6c.py": tetris(f"# {s}") for s, n in self.numbers.items()}
        self.run(files, "--rubric", rubric, *options)

    def open(self, student=None):
        """Open a window. It is never closed, just as if it had been killed."""
        book = MarkBook(self.folder / "out", self.dice.choice(["ann", "bo"]))
        return book, book.marks.latest[student or self.dice.choice(STUDENTS), "tetris"]

    def decide(self, book, mark, decisions, meaning):
        book.decide(mark.result, decisions)
        student = mark.result.version.student
        self.meant.append((book.grader, student, self.numbers[student], meaning))
        return book.marks.latest[student, "tetris"]

    def giveRow(self, book, mark, part):
        points = self.dice.choice([0, 0.5, part.most, part.most])
        given = "full" if points == part.most else points
        meaning = given, part.most, self.verdicts[mark.result.version.student].get(part.name)
        return self.decide(book, mark, [mark.decideRow(part, points)], {part.name: meaning})

    # What may happen

    def changeRow(self):
        book, mark = self.open()
        self.giveRow(book, mark, self.dice.choice([part for part in mark.parts if part.most]))

    def adjust(self):
        reason, points = self.dice.choice(["Late", "Regrade"]), self.dice.choice([-30, -2.5, 0, 1])
        self.decide(*self.open(), [Adjustment(reason, points), Comment("Hi")], {reason: points})

    def finish(self, student=None):
        book, mark = self.open(student)
        while mark.doubtTyped():
            isKept = self.dice.random() < 0.5
            meaning = {"kept" if isKept else "dropped": True}
            mark = self.decide(book, mark, mark.decideTyped(isKept), meaning)
        for part in mark.listRequired():
            mark = self.giveRow(book, mark, part)
        if not mark.isFinished():
            meaning = {"finished": self.getSetting(mark.result.version.student)}
            self.decide(book, mark, [mark.decideFinish()], meaning)

    def undo(self):
        book, mark = self.open()
        student = mark.result.version.student
        if found := book.findLastStep([mark]):
            book.decide(mark.result, [Undo(found[1].id)])
            own = (book.grader, student, self.numbers[student])
            del self.meant[max(i for i, each in enumerate(self.meant) if each[:3] == own)]

    def killWhileWriting(self):
        for path in self.folder.glob("out/decisions/*.jsonl"):
            with open(path, "ab") as file:
                file.write(b'{"id": "1", "num')

    def changeRubric(self):
        name = self.dice.choice(ROWS)
        self.rubric[name] = self.dice.choice([1, 3, 8])
        if name == "eyes: art" and self.dice.random() < 0.5:
            del self.rubric[name]
        self.grade()

    def changeVerdict(self, student):
        self.verdicts[student][self.dice.choice(CHECKS)] = self.dice.choice(
            ["pass", "fail", "unsure"]
        )

    def judgeAgain(self):
        self.changeVerdict(self.dice.choice(STUDENTS))
        self.grade("--again")

    def resubmit(self):
        student = self.dice.choice(STUDENTS)
        self.numbers[student] += 1
        self.changeVerdict(student)
        self.grade()

    def typeTotal(self):
        """Type a total in the newest row of a version that has had none."""
        student = self.dice.choice(STUDENTS)
        version = student, self.numbers[student]
        sheets = sorted(self.folder.glob("out/grades*.csv"), key=lambda p: (len(p.name), p.name))
        for path in reversed(sheets if version not in self.typed else []):
            rows = readRows(path)
            for row in [row for row in rows if row["file"] == "{}_{}_hw6c.py".format(*version)]:
                row["points"] = "3"
                self.typed[version] = 3
                return writeRows(path, rows)

    # The recount

    def getSetting(self, student):
        return {name: self.verdicts[student].get(name) for name in self.rubric}

    def recount(self, student):
        """Return the total that was meant. Fail if a grader hasn't had the say that it needs."""
        version = student, self.numbers[student]
        steps = [meaning for _, *whose, meaning in self.meant if tuple(whose) == version]
        meant = {what: value for step in steps for what, value in step.items()}
        total = meant.get("Late", 0) + meant.get("Regrade", 0)
        if steps:
            assert self.getSetting(student).items() <= meant["finished"].items()
        if version in self.typed and "dropped" not in meant:
            return max(total + self.typed[version], 0)
        for name, most in self.rubric.items():
            verdict = self.verdicts[student].get(name)
            points = {"pass": most, "fail": 0}.get(verdict, 0 if "bonus" in name else None)
            if name in meant:
                given, wasWorth, wasVerdict = meant[name]
                assert given in ("full", 0) or wasWorth == most
                assert wasVerdict == verdict or points == (most if given == "full" else given)
                points = most if given == "full" else given
            total += points
        return max(total, 0)


@pytest.mark.parametrize("seed", range(3))
def testExit0MeansThatEveryUploadAndFeedbackIsRight(run, tmp_path, monkeypatch, capsys, seed):
    def play(runner, submission, folder, findings):
        given = verdicts[submission.program.text.split()[-1]]
        for name in ALL_CHECKS["tetris"]:
            findings.checks[name] = Verdict(given.get(name, "pass"))
            findings.notes[name] = "It went wrong."

    def check():
        status = main(["marks", str(tmp_path / "out"), "--for", "autolab"])
        assert status < 2 or "no marks yet" in capsys.readouterr().err
        upload = tmp_path / "out/upload-autolab.csv"
        rows = [row.split(",") for row in upload.read_text().split()] if upload.exists() else []
        for student, points, _ in rows if status < 2 else []:
            assert float(points) == course.recount(student)
            stated, added = addUp((tmp_path / f"out/feedback/{student}.txt").read_text("utf-8"))
            assert stated == added == float(points)
        assert status or len(rows) == len(STUDENTS)
        return status

    verdicts = {}
    monkeypatch.setattr(attempts, "play", play)
    course = Course(seed, tmp_path, run, verdicts)
    events = [course.finish, course.changeRow, course.undo, course.changeRubric] * 2
    events += [course.adjust, course.judgeAgain, course.resubmit, course.killWhileWriting]
    events += [course.typeTotal]
    for _ in range(4):
        for event in course.dice.choices(events, k=7):
            event()
            check()
        for student in STUDENTS:
            course.finish(student)
        assert check() == 0


@pytest.fixture
def mark(run, played, tmp_path):
    """Gives a's rows these points, and the rest in full, and finishes it."""

    def mark(grader="ann", folder="out", **points):
        book = MarkBook(tmp_path / folder, grader)
        [before] = book.marks.latest.values()
        waiting = {part.name: part.most for part in before.listRequired()}
        given = {p: (waiting | points).get(p.name) for p in before.parts}
        book.decide(
            before.result, [before.decideRow(p, n) for p, n in given.items() if n is not None]
        )
        book.decide(before.result, [book.marks.latest["a@x", "tetris"].decideFinish()])

    run({"a@x_1_hw6c.py": tetris("# fail: turns")})
    return mark


@pytest.mark.parametrize(
    "changes, total, reason",
    [
        (["scores,4", "scores,1", "clears,6", "clears,9"], "47.5", None),
        (["falls,4", "falls,14", "tetris,quiet,1", "tetris,quiet,7"], "57.5", None),
        (["turns,5", "turns,6"], None, '"turns" was given 3.5 of 5, and is now worth 6'),
        (["turns,5", "turns,5\ntetris,bonus: music,1"], None, 'a new row, "bonus: music"'),
    ],
)
def testARubricChange(mark, run, send, sheet, tmp_path, capsys, changes, total, reason):
    mark(turns=3.5, quiet=0)
    send()
    rubric = writeClass(tmp_path, {"new.csv": edit(OURS.read_text(), *changes)}) / "new.csv"
    run({}, "--rubric", rubric)
    assert ("Unfinished again: a@x" in capsys.readouterr().out) == bool(reason)
    said = send(status=1 if reason else 0)
    if reason:
        assert reason in said
        assert not (tmp_path / "out/upload-autolab.csv").exists()
    else:
        assert sheet("upload-autolab.csv") == [["a@x", total, ""]]
        assert ("Changed since the last upload, from 47.5" in said) == (total != "47.5")


def testTwoGradersWhoDidNotSeeEachOther(mark, send, tmp_path):
    shutil.copytree(tmp_path / "out", tmp_path / "copy")
    mark("ann", turns=1)
    mark("bo", "copy", turns=2)
    shutil.copy(tmp_path / "copy/decisions/bo.jsonl", tmp_path / "out/decisions")
    assert "Unfinished" in send(status=1)
    mark("ann", turns=2)
    shutil.copy(tmp_path / "out/decisions/ann.jsonl", tmp_path / "out/decisions/ann (copy).jsonl")
    send()


def testATotalThatIsTypedAfterTheWindowIsNotOverlooked(mark, send, tmp_path):
    mark()
    fillIn(tmp_path / "out/grades.csv", "40")
    assert "the total of 40 in grades.csv, row 2 differs from the 45" in send(status=1)


@pytest.mark.parametrize(
    "old, new",
    [(b'"full"', b'"ful"'), (b'"of": 5.0', b'"of": NaN'), (b'"row"', b'"rows"'), (b"{", b"")],
)
def testADamagedDecisionIsNamed(mark, send, tmp_path, old, new):
    mark()
    path = tmp_path / "out/decisions/ann.jsonl"
    whole = path.read_bytes()
    path.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n\r\n").strip())
    send()
    path.write_bytes(whole.replace(old, new, 1))
    assert "decisions/ann.jsonl, line 1 is damaged" in send(status=2)


def testFeedbackGivesEachCauseOnce(run, send, tmp_path):
    files = {"a@x_1_hw6c.py": tetris("import fancyBlocks"), "b@x_1_hw6c.py": tetris("1 / 0")}
    run(files | {"c@x_1_hw6c.py": tetris("1 / 0")})
    fillIn(tmp_path / "out/grades.csv", "", "", "4")
    book = MarkBook(tmp_path / "out", "ann")
    for key, mark in list(book.marks.latest.items())[:2]:
        book.decide(mark.result, [mark.decideRow(part, 0) for part in mark.listWaiting()])
        book.decide(mark.result, [book.marks.latest[key].decideFinish()])
    send()
    for student, cause, lines in [
        ("a", "fancyBlocks", ["-45", "-5"]),
        ("b", "ZeroDivisionError", ["-45", "-5"]),
        ("c", "ZeroDivisionError", ["-45", "-1"]),
    ]:
        letter = (tmp_path / f"out/feedback/{student}@x.txt").read_text("utf-8")
        assert letter.count(cause) == letter.count("no test functions") == 1
        assert re.findall(r"(?m)^ +(-\d+)  ", letter) == lines
