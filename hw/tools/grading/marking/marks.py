"""The marks command: from the sheets to an upload for each assignment, and feedback."""

import re
from pathlib import Path

from hw.tools.grading.marking import uploads
from hw.tools.grading.marking.collecting import Marks
from hw.tools.grading.marking.feedback import writeFeedback
from hw.tools.grading.marking.pages import makePages
from hw.tools.grading.marking.rubric import findRubricFile, readRubric
from hw.tools.grading.marking.uploads import Graded
from hw.tools.grading.reports.locking import lockReport
from hw.tools.grading.reports.report import Report, isReport
from hw.tools.judging.verdicts import ASSIGNMENTS
from hw.tools.problems import UserError, listNames

UPLOAD_NAME = r"upload-{system}(-hw6c?)?(-feedback)?\.(csv|zip)"


class Sender:
    """Makes the files for one system. `files` has them, and `lines` says what they are."""

    def __init__(self, report: Report, system: str) -> None:
        self.report = report
        self.system = system
        self.rubric = readRubric(findRubricFile(report.folder))
        self.marks = Marks(report, self.rubric)
        self.files: dict[str, bytes] = {}  # by their paths in the report
        self.lines = list(self.marks.remarks)
        self.isAnyoneUnknown = False  # to the system

    def listGraded(self, game: str) -> list[Graded]:
        everyone = []
        for result in self.report.listResults():
            version = result.version
            if version.game != game:
                continue
            if mark := self.marks.given.get(version.getKey()):
                everyone.append(
                    Graded(result, mark.points, writeFeedback(result, mark, self.rubric))
                )
            elif version.id in self.marks.idsWithRow:
                self.lines.append(f"No mark yet, so left out: {version.describe()}")
            else:
                self.lines.append(f"No row in any sheet, so left out: {version.describe()}")
        return everyone

    def listKnown(self, everyone: list[Graded]) -> list[Graded]:
        """List the students that the system can be given marks for."""
        _, idName = uploads.STUDENT_IDS[self.system]
        known = []
        for graded in everyone:
            student = graded.result.version.student
            if not uploads.isKnownTo(self.system, student):
                self.lines.append(f"Not {idName}, so left out: {student}")
                self.isAnyoneUnknown = True
                continue
            known.append(graded)
            if self.system == "canvas" and not uploads.findCanvasPrefix(graded.result):
                self.lines.append(f"No Canvas file, so send the feedback yourself: {student}")
        return known

    def addAssignment(self, game: str, heading: str | None, isOnlyOne: bool) -> None:
        """Add an assignment's files. Their names only say which it is if there is another."""
        assignment = ASSIGNMENTS[game]
        everyone = self.listGraded(game)
        folder = "feedback" if isOnlyOne else f"feedback/{assignment}"
        for name, graded in uploads.nameFeedbackFiles(self.system, everyone).items():
            self.files[f"{folder}/{name}"] = uploads.encodeFeedback(graded)
        known = self.listKnown(everyone)
        if not known:
            return
        stem = f"upload-{self.system}" if isOnlyOne else f"upload-{self.system}-{assignment}"
        if self.system == "autolab":
            made = uploads.makeAutolabUploads(stem, known)
        else:
            made = uploads.makeCanvasUploads(stem, known, heading or assignment)
        self.files |= made
        students = "1 student" if len(known) == 1 else f"{len(known)} students"
        self.lines += [
            f"Wrote {self.report.folder / n}, for {assignment}: {students}" for n in made
        ]

    def save(self) -> None:
        """Write the files, and remove those of earlier runs, so that none is sent by mistake."""
        report = self.report
        folder = self.report.folder
        pattern = UPLOAD_NAME.format(system=self.system)
        oldUploads = [path.name for path in folder.iterdir() if re.fullmatch(pattern, path.name)]
        oldFeedback = report.history.sentFiles
        report.history.sentFiles = [name for name in self.files if name.startswith("feedback/")]
        pages = makePages(report, self.rubric, self.marks.given)
        report.save({folder / name: contents for name, contents in self.files.items()} | pages)
        for name in {*oldUploads, *oldFeedback} - self.files.keys():
            (folder / name).unlink(missing_ok=True)
        self.lines += listNames(
            "Removed, as out of date", sorted({*oldUploads} - self.files.keys())
        )
        others = [path.relative_to(folder).as_posix() for path in folder.glob("feedback/**/*.txt")]
        others = sorted({*others} - self.files.keys())
        self.lines += listNames("Not from this run, and not for sending", others)
        self.lines.append(f"Each student's feedback is in {folder / 'feedback'}")


def sendMarks(folder: Path, system: str, game: str | None, heading: str | None) -> int:
    """Write the uploads and the feedback, and return the exit status. A problem stops it all."""
    if not isReport(folder):
        raise UserError(f"{folder} is not a report; it is the --out of grade")
    with lockReport(folder):
        sender = Sender(Report(folder), system)
        inReport = {key.game for key in sender.report.results}
        games = [each for each in ASSIGNMENTS if each in inReport and game in (None, each)]
        if not games:
            raise UserError(f"{folder} has no hand-ins for {ASSIGNMENTS.get(game or '', 'marks')}")
        if heading and len(games) > 1:
            raise UserError("--assignment names one assignment, so choose a --game too")
        problems = [each.words for each in sender.marks.problems if each.game in (None, *games)]
        if problems:
            raise UserError("\n".join(["nothing was written:", *problems]))
        for each in games:
            sender.addAssignment(each, heading, isOnlyOne=len(games) == 1)
        if not sender.files:
            raise UserError(
                "\n".join(["there are no marks in the sheets yet", *sender.marks.remarks])
            )
        sender.save()
    print(*sender.lines, sep="\n")
    return 1 if sender.isAnyoneUnknown else 0
