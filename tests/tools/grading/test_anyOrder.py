"""Whatever graders do, in whatever order, an upload has the right marks or there is none."""

import csv
import random
import zipfile

import pytest

from hw.tools.commands import main
from tests.tools.grading.sheets import readRows, writeRows
from tests.tools.judging.classroom import solitaire, tetris

PROGRAMS = {"hw6c": tetris, "hw6": solitaire}
STUDENTS = [1, 2, 3]


class Course:
    """A class, its graders, and a simple model of which marks should be uploaded."""

    def __init__(self, folder, seed):
        self.chance = random.Random(seed)
        self.system = ["autolab", "canvas"][seed % 2]
        self.folder = folder
        self.report = folder / "report"
        self.submitted = {}  # for each (assignment, student): its latest number
        self.downloads = []  # each is an assignment, and its students' numbers
        self.graded = {}  # the highest number that the report has seen
        self.versionsByFile = {}
        self.away = []
        self.nextNumber = 1

    def getId(self, student):
        return f"s{student}@x.edu" if self.system == "autolab" else str(100 + student)

    def nameFile(self, assignment, student, number):
        if self.system == "canvas":
            return f"name{student}_{self.getId(student)}_{number}_{assignment}.py"
        email = self.chance.choice([str.lower, str.upper])(self.getId(student))
        return f"{email}_{number}_{assignment}.py"

    def listSheets(self):
        return sorted(self.report.glob("grades*.csv"))

    def listMarks(self, sheets):
        """Each (assignment, student, number) with points in these sheets, and all its points."""
        marks = {}
        for row in [row for path in sheets for row in readRows(path) if row["points"]]:
            marks.setdefault(self.versionsByFile[row["file"]], set()).add(row["points"])
        return marks

    def submitAndDownload(self):
        assignment = self.chance.choice(list(PROGRAMS))
        for student in self.chance.sample(STUDENTS, self.chance.randint(1, 2)):
            self.submitted[assignment, student] = self.nextNumber
            self.nextNumber += 1
        numbers = {s: n for (each, s), n in self.submitted.items() if each == assignment}
        self.downloads.append((assignment, numbers))
        if self.chance.random() < 0.8 or not self.graded:
            self.grade(*self.downloads[-1])

    def gradeAnyDownload(self):
        self.grade(*self.chance.choice(self.downloads))

    def grade(self, assignment, numbers):
        with zipfile.ZipFile(self.folder / "submissions.zip", "w") as archive:
            for student, number in numbers.items():
                name = self.nameFile(assignment, student, number)
                self.versionsByFile[name] = assignment, student, number
                # On Autolab, a student may hand in the other game.
                isWrong = self.system == "autolab" and number % 5 == 0
                program = PROGRAMS["hw6c" if isWrong else assignment]
                archive.writestr(name, program(f"# {number // 2}"))
                key = assignment, student
                self.graded[key] = max(number, self.graded.get(key, 0))
        assert main(["grade", str(self.folder / "submissions.zip"), "--out", str(self.report)]) == 0

    def mark(self):
        """Mark most of the rows. Now and then, a grader disagrees with another."""
        for path in self.listSheets():
            rows = readRows(path)
            for row in rows:
                _, _, number = self.versionsByFile[row["file"]]
                if not row["points"] and self.chance.random() < 0.7:
                    row["points"] = str(number + (self.chance.random() < 0.05))
            self.chance.shuffle(rows)
            writeRows(path, rows)

    def copyOrRename(self):
        for path in self.chance.sample(self.listSheets(), min(1, len(self.listSheets()))):
            path.with_name(f"grades {self.chance.random()}.csv").write_bytes(path.read_bytes())
            if self.chance.random() < 0.5:
                path.unlink()

    def takeAwayOrBringBack(self):
        if self.away:
            path = self.away.pop()
            assert not (self.report / path.name).exists()
            path.rename(self.report / path.name)
        else:
            path = self.chance.choice(self.listSheets())
            self.away.append(path.rename(self.folder / path.name))

    def checkUploads(self, capsys):
        """Return whether marks wrote any. It may only refuse for a cause that the model sees."""
        marks = self.listMarks(self.listSheets())
        latest = {(*key, number) for key, number in self.graded.items()}
        causes = {
            "different marks": any(len(marks.get(version, ())) > 1 for version in latest),
            "no marks": not marks,
        }
        capsys.readouterr()
        status = main(["marks", str(self.report), "--for", self.system])
        said = capsys.readouterr().err
        if status == 2:
            causes["is missing"] = bool(self.away)
            assert any(words in said and isTrue for words, isTrue in causes.items()), said
            return False
        assert status == (0 if latest <= marks.keys() else 1)
        assert not any(causes.values())
        expected = {(v[0], self.getId(v[1]), *marks[v]) for v in latest & marks.keys()}
        assert self.readUploads() == sorted(expected)
        return True

    def readUploads(self):
        assignments = {assignment for assignment, _ in self.graded}
        found = []
        for assignment in assignments:
            suffix = f"-{assignment}" if len(assignments) > 1 else ""
            for path in self.report.glob(f"upload-{self.system}{suffix}.csv"):
                rows = list(csv.reader(path.read_text().splitlines()))
                if self.system == "canvas":
                    found += [(rows[0][3], student, points) for _, student, _, points in rows[1:]]
                else:
                    found += [(assignment, student, points) for student, points, _ in rows]
        return sorted(found)


@pytest.mark.parametrize("seed", range(3))
def testUploadsHaveExactlyTheMarksOfTheLatestWork(run, played, tmp_path, capsys, seed):
    course = Course(tmp_path, seed)
    course.submitAndDownload()
    course.mark()
    steps = [course.submitAndDownload, course.mark] * 2
    steps += [course.gradeAnyDownload, course.copyOrRename, course.takeAwayOrBringBack]
    written = [course.checkUploads(capsys)]
    for _ in range(20):
        course.chance.choice(steps)()
        written.append(course.checkUploads(capsys))
    assert any(written)
