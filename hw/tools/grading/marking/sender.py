"""The marks command: from the marks to an upload for each assignment, and feedback."""

from pathlib import Path

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.downloads.names import readUploads
from hw.tools.grading.marking import uploads
from hw.tools.grading.marking.classMarks import Marks
from hw.tools.grading.marking.feedback import writeFeedback
from hw.tools.grading.marking.migration import migrateMarks
from hw.tools.grading.marking.pages import makePages
from hw.tools.grading.marking.rubric import describePoints, findRubricFile, readRubric, writePoints
from hw.tools.grading.marking.sentFiles import KEPT_FOLDER, listOutdated, planChanges
from hw.tools.grading.marking.studentPage import makeOpenCommand
from hw.tools.grading.marking.uploads import Column, Graded
from hw.tools.grading.reports.report import Report, isReport
from hw.tools.grading.reports.reportLock import lockReport
from hw.tools.problems import UserError, listNames


class Sender:
    """Makes the files for one system. `files` has them, and `lines` says what they are."""

    def __init__(self, report: Report, system: str, column: Column | None) -> None:
        self.report = report
        self.system = system
        self.column = column or Column(1, 1)
        self.rubric = readRubric(findRubricFile(report.folder))
        self.marks = Marks(report, self.rubric)
        self.files: dict[str, bytes] = {}  # by their paths in the report
        self.lines = list(self.marks.remarks)
        self.hasUnfinished = False  # a mark that was begun, or that needs a new look
        # Each of these says who or what the uploads lack.
        self.gaps = listNames("Newer than the sheets, but not read", self.marks.newerUnread)

    def listGraded(self, game: str) -> list[Graded]:
        everyone = []
        unjudged = {v.getKey(): v for v in self.report.history.unjudged if v.game == game}
        for version in unjudged.values():
            self.gaps.append(f"Not judged, so left out. Run grade again: {version.describe()}")
        for key, mark in self.marks.latest.items():
            version = mark.result.version
            if key.game != game or key in unjudged:
                continue
            if mark.isFinished():
                everyone.append(Graded(mark.result, mark.getTotal(), writeFeedback(mark)))
            elif why := self.marks.describeUnfinished(mark):
                self.hasUnfinished = True
                self.gaps.append(f"Unfinished, so left out: {version.describe()}: {why}.")
            else:
                self.gaps.append(f"No mark yet, so left out: {version.describe()}")
        return everyone

    def listKnown(self, everyone: list[Graded]) -> list[Graded]:
        """List the students that the system can be given marks for."""
        _, idName = uploads.STUDENT_IDS[self.system]
        # Releases up to 1.3.0 guessed at the names that can be read in two ways.
        names = [uploads.getUploadName(result) for result in self.report.listResults()]
        readings = readUploads(names)
        known = []
        for graded in everyone:
            student = graded.result.version.student
            upload = readings[uploads.getUploadName(graded.result)]
            if upload and graded.result.version.system and upload.student != student:
                student = f"{student}, who may be {upload.student}"
            if not uploads.isKnownTo(self.system, student):
                about = f"{graded.result.version.file}, {describePoints(graded.points)}"
                self.gaps.append(f"Not {idName}, so left out: {student} ({about})")
                continue
            known.append(graded)
            if self.system == "canvas" and not uploads.canAttach(graded.result):
                self.gaps.append(f"Canvas can't attach their feedback, so send it: {student}")
        return known

    def noteTotals(self, assignment: str, everyone: list[Graded]) -> None:
        """Say which totals differ from those that were last written, and remember these."""
        sent = self.report.history.sentTotals
        for result, points, _ in everyone:
            key = f"{assignment} {result.version.student}"
            if sent.get(key, points) != points:
                change = f"from {writePoints(sent[key])} to {writePoints(points)}"
                self.lines.append(
                    f"Changed since the last upload, {change}: {result.version.describe()}"
                )
            sent[key] = points

    def addAssignment(self, game: str, heading: str | None, isOnlyOne: bool) -> None:
        """Add an assignment's files. Their names only say which it is if there is another."""
        assignment = ASSIGNMENTS[game]
        everyone = self.listGraded(game)
        self.noteTotals(assignment, everyone)
        folder = "feedback" if isOnlyOne else f"feedback/{assignment}"
        for name, graded in uploads.nameFeedbackFiles(self.system, everyone).items():
            self.files[f"{folder}/{name}"] = uploads.encodeFeedback(graded)
        known = self.listKnown(everyone)
        if everyone and not known:
            advice = "Enter the marks above on the site, or grade the site's own download."
            self.gaps.append(f"So there is no upload for {assignment}. {advice}")
        if not known:
            return
        stem = f"upload-{self.system}" if isOnlyOne else f"upload-{self.system}-{assignment}"
        if self.system == "autolab":
            made = uploads.makeAutolabUploads(stem, known, self.column)
        else:
            made = uploads.makeCanvasUploads(stem, known, heading or assignment)
        self.files |= made
        students = "1 student" if len(known) == 1 else f"{len(known)} students"
        self.lines += [
            f"Wrote {self.report.folder / n}, for {assignment}: {students}" for n in made
        ]

    def save(self, otherAssignments: list[str]) -> None:
        """Write the files, and remove those of earlier runs, so that none is sent by mistake."""
        report = self.report
        folder = report.folder
        outdated = listOutdated(report, self.system, otherAssignments)
        changes = planChanges(report, self.files, outdated)
        report.save({**changes, **makePages(report, self.rubric, self.marks.listTotals())})
        removed = [name for name in outdated if name not in self.files and "/" not in name]
        self.lines += listNames("Removed, as out of date", sorted(removed))
        if any(folder / KEPT_FOLDER in path.parents for path in changes):
            self.lines.append(f"The files that these replace are in {folder / KEPT_FOLDER}")
        others = [path.relative_to(folder).as_posix() for path in folder.glob("feedback/**/*.txt")]
        others = sorted({*others} - {*report.history.sentFiles})
        self.lines += listNames("Not from this run, and not for sending", others)
        if self.files:
            self.lines.append(f"Each student's feedback is in {folder / 'feedback'}")


def sendMarks(
    folder: Path, system: str, game: str | None, heading: str | None, column: Column | None
) -> int:
    """Write the uploads and the feedback, and return the exit status. A problem stops it all."""
    if not isReport(folder):
        raise UserError(f"{folder} is not a report; it is the --out of grade")
    if column and system != "autolab":
        raise UserError("--problem is only for Autolab")
    with lockReport(folder):
        for line in migrateMarks(folder):
            print(line)
        sender = Sender(Report(folder), system, column)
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
            sender.addAssignment(each, heading, isOnlyOne=len(inReport) == 1)
        if not (sender.files or sender.hasUnfinished):
            raise UserError("\n".join(["there are no marks yet", *sender.marks.remarks]))
        sender.save([ASSIGNMENTS[each] for each in inReport if each not in games])
    if any(name.startswith("upload-autolab") for name in sender.files):
        number, total = sender.column
        advice = "" if column else " If an assessment has more, say which with --problem 2/3."
        sender.lines.append(f"The marks are for Autolab's problem {number} of {total}.{advice}")
    if sender.hasUnfinished:
        sender.gaps.append(f"To finish them: {makeOpenCommand(folder)}")
    print(*sender.lines, *sender.gaps, sep="\n")
    return 1 if sender.gaps else 0
