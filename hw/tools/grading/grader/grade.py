"""The grade command: it lists a download's hand-ins, has each judged, and adds them to a report."""

import gc
import re
import shutil
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from hw.files import replaceFolder
from hw.tools.display import openDisplay
from hw.tools.grading.downloads.assignments import Download
from hw.tools.grading.downloads.handIns import HandIn
from hw.tools.grading.downloads.students import findStudents, isPersonalFolder
from hw.tools.grading.grader.grader import Grader, makeVersion
from hw.tools.grading.marking.classMarks import Marks
from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.migration import migrateMarks
from hw.tools.grading.marking.pages import describeProtection, makePages
from hw.tools.grading.marking.rubric import Rubric, findRubricFile, readRubric, requireNewChecks
from hw.tools.grading.marking.sheets import makeSheet
from hw.tools.grading.marking.studentPage import makeOpenCommand
from hw.tools.grading.reports.report import (
    RUBRIC_FILE,
    SUPPORT_FOLDER,
    Report,
    compareNumbers,
    mayHoldReport,
)
from hw.tools.grading.reports.reportLock import lockReport
from hw.tools.grading.reports.results import HandInKey, Result, Version
from hw.tools.judging import Verdict, copyTo, listFiles
from hw.tools.judging.runtime import Runner, Trouble
from hw.tools.problems import INTERRUPTED, UserError, describeOSError, describeOwnError, listNames
from hw.tools.progressLine import showProgress
from hw.tools.signals import catchStopSignals


@dataclass(frozen=True)
class Settings:
    """The options of the command."""

    jobs: int
    timeout: int
    support: Path | None = None
    rubric: Path | None = None
    game: str | None = None
    isAgain: bool = False


def keepSupport(report: Report, given: Path | None) -> Path | None:
    """Copy the support into the report, and return the copy, which outlasts the original."""
    copy = report.folder / SUPPORT_FOLDER
    if given:
        report.history.support = str(given.resolve())
    original = Path(report.history.support)
    if report.history.support and original.is_dir() and original != copy.resolve():
        inReport = report.folder.resolve()
        files = {n: path for n, path in listFiles(original).items() if inReport not in path.parents}
        with replaceFolder(copy) as draft:
            for name, path in files.items():
                copyTo(draft, name, path)
    return copy if copy.is_dir() else None


class GradingRun:
    """One run of the command on a report. `lines` collects what it has to say."""

    def __init__(self, report: Report, settings: Settings, stack: ExitStack) -> None:
        self.report = report
        self.settings = settings
        self.stack = stack
        self.lines: list[str] = []
        self.isAskedFor = False  # the user named one student's file or folder
        self.leftAsTheyWere: dict[str, list[str]] = defaultdict(list)  # hand-ins, by the reason
        self.finishedBefore: set[HandInKey] = set()
        self.spentFolders: list[Path] = []  # of the results that judging again has replaced

    def listHandIns(self, source: Path) -> list[HandIn]:
        """List the hand-ins. If the source is inside a folder graded before, use that's layout."""
        path = source.resolve()
        sources = self.report.history.sources
        wholes = [folder for folder in path.parents if str(folder) in sources and source.exists()]
        students, passedOver = findStudents(
            wholes[-1] if wholes else source, self.stack, self.report.folder
        )
        download = Download(students)
        if wholes:
            part = path.relative_to(wholes[-1]).as_posix() + "/"
            students = [
                s for s in students if any(f"{n}/".startswith(part) for n in s.listPlaces())
            ]
            if not students:  # it was passed over as part of that folder
                students = findStudents(source, self.stack, self.report.folder).students
                download = Download(students)
        else:
            if passedOver:  # every one is named, in case it is a student's after all
                self.lines.append(
                    f"Passed over, as no game was found in them: {', '.join(passedOver)}"
                )
            if path.is_dir() and str(path) not in sources:
                sources.append(str(path))
        self.isAskedFor = len(students) == 1 and bool(wholes or students[0].chosenFile)
        handIns = download.listHandIns(students, self.settings.game)
        self.lines += download.describeChoices()
        earlier = [name for student in students for name in student.earlier]
        self.lines += listNames("Earlier versions, not marked", earlier)
        return handIns

    def isDamagedCopy(self, handIn: HandIn, version: Version) -> bool:
        """Whether a hand-in can't be read in full, and may not be later than the report's."""
        latest = self.report.results.get(version.getKey())
        if not latest or latest.version.id == version.id or compareNumbers(version, latest.version):
            return False
        isEmptied = not handIn.program.text and latest.version.text != version.text
        return isEmptied or any(work.isDamaged for work in handIn.student.files.values())

    def listToJudge(self, handIns: list[HandIn]) -> list[tuple[HandIn, Version]]:
        """List the hand-ins with their versions, and set aside those that are outdated."""
        toJudge = []
        for handIn in handIns:
            version = self.report.recognize(makeVersion(handIn), handIn.makeSubmission().files)
            isOutdated = self.report.isOutdated(version, self.isAskedFor)
            date = self.report.history.dates.get(version.id) or handIn.getDate()
            if any(work.isOurTrouble for work in handIn.student.files.values()):
                toJudge.append((handIn, version))  # which names it, and leaves it unjudged
            elif self.isDamagedCopy(handIn, version):
                reason = "Some of its files are damaged or empty here. Download it again."
                self.leftAsTheyWere[reason].append(version.describe())
            elif not (isOutdated or self.isAskedFor) and self.report.isOlderByDate(version, date):
                reason = "Its files are older than the report's. To use it, grade that file alone."
                self.leftAsTheyWere[reason].append(version.describe())
                self.report.earlier[version.getKey()].append(version)
            elif not isOutdated:
                toJudge.append((handIn, version))
                self.report.history.dates[version.id] = date
                self.lines += [f"{version.student}: {remark}" for remark in handIn.setAside]
            elif version.number:
                self.lines.append(
                    f"Set aside, as the report has a later version: {version.describe()}"
                )
            else:
                self.lines.append(
                    f"Set aside, as another has replaced it before: {version.describe()}."
                    " To go back to it, grade that file alone."
                )
        return toJudge

    def judgeAll(self, toJudge: list[tuple[HandIn, Version]], source: Path) -> bool:
        """Judge hand-ins and add them to the report. Return False if that was interrupted."""

        def judge(handIn: HandIn, version: Version) -> Result | None:
            if isStopped.is_set():
                return None
            try:
                return grader.grade(handIn, version, self.report.results.get(version.getKey()))
            except Trouble as trouble:
                self.leftAsTheyWere[str(trouble)].append(version.describe())
            except OSError as error:
                self.leftAsTheyWere[f"{describeOSError(error)}."].append(version.describe())
            except Exception as error:
                self.leftAsTheyWere[describeOwnError(error)].append(version.describe())
            except KeyboardInterrupt:
                pass
            return None

        isStopped = self.stack.enter_context(catchStopSignals())
        display = self.stack.enter_context(openDisplay())
        support = keepSupport(self.report, self.settings.support)
        private = [self.report.folder, source, *map(Path, self.report.history.sources)]
        runner = Runner(display, isStopped, self.settings.timeout, support, private)
        grader = Grader(self.report.folder, runner, self.settings.isAgain)
        gc.collect()  # Tk aborts if another thread frees a closed window
        with ThreadPoolExecutor(self.settings.jobs) as pool:
            futures = [pool.submit(judge, *each) for each in toJudge]
            for count, future in enumerate(futures):
                showProgress(f"{count} of {len(futures)} hand-ins")
                while not wait([future], 0.2).done:  # so that a signal is heard
                    pass
        showProgress("")

        results = [result for future in futures if (result := future.result())]
        gamesBefore = {key.game for key in self.report.results}
        for result in results:
            self.add(
                result, result.version.id in grader.judgedIds, result.version.game in gamesBefore
            )
        self.noteUnjudged([version for _, version in toJudge])
        for reason, names in self.leftAsTheyWere.items():
            self.lines += [f"Not judged, and left as it was: {name}" for name in sorted(names)]
            self.lines.append(f"    {reason}")
        if isStopped.is_set():
            self.lines.append(
                f"Stopped after {len(results)} of {len(toJudge)} hand-ins. The same command goes on"
                " from there."
            )
        return not isStopped.is_set()

    def noteUnjudged(self, tried: list[Version]) -> None:
        """Remember the versions that got no result, so that marks doesn't overlook them."""
        history = self.report.history
        versions = {}
        # A zip or a folder that couldn't be read may have been listed for the wrong assignment.
        opened = {(v.student, str(place)) for v in tried for place in PurePosixPath(v.file).parents}
        earlier = [each for each in history.unjudged if (each.student, each.file) not in opened]
        for version in sorted(earlier + tried, key=lambda version: version.number):
            versions[version.getKey()] = version
        history.unjudged = [each for each in versions.values() if not self.report.isLatest(each)]

    def add(self, result: Result, wasJudged: bool, isKnownAssignment: bool) -> None:
        """Add a result to the report, and say what is news about it."""
        version = result.version
        old = self.report.results.get(version.getKey())
        if old and old.folder == result.folder and not wasJudged:
            return
        self.report.add(result)
        wanting = [remark for remark in result.findings.remarks if "--support" in remark]
        self.lines += [f"{version.student}: {remark}" for remark in wanting]
        isRejudged = old and old.version.id == version.id and old.folder != result.folder
        if old and isRejudged and re.fullmatch(r"files/\w+", old.folder):
            self.spentFolders.append(self.report.folder / old.folder)
        if old is None:
            if isKnownAssignment:
                self.lines.append(f"New: {version.describe()}")
        elif old.version.id != version.id:
            why = "" if compareNumbers(version, old.version) else ", as it was graded later"
            self.lines.append(f"Changed: {version.describe()} replaces {old.version.file}{why}")
        elif wasJudged:
            self.lines.append(f"Judged again: {version.describe()}")

    def noteMarks(self) -> None:
        """Note how the marks stand, before this run changes the rubric or any verdict."""
        rubric = readRubric(findRubricFile(self.report.folder))
        for result in self.report.listResults():
            bases = self.report.history.bases.get(result.version.id, [])
            if bases == [result.getDigest()]:  # its row is from an earlier release
                bases[0] = rubric.getBasis(result)
        self.finishedBefore = set(Marks(self.report, rubric).listTotals())

    def needsRow(self, mark: Mark, marks: Marks) -> bool:
        """Whether a hand-in has no row for today's rubric and verdicts, and may need one."""
        versionId = mark.result.version.id
        if mark.standing and not mark.typed:  # it is being marked in the window
            return False
        isLost = self.settings.isAgain and versionId not in marks.entries
        return isLost or mark.basis not in self.report.history.bases.get(versionId, [])

    def save(self, rubric: Rubric, rubricText: bytes, isComplete: bool) -> None:
        """Write the report. Only a complete run gets a sheet."""
        report = self.report
        marks = Marks(report, rubric)
        files = makePages(report, rubric, marks.listTotals())
        files[report.folder / RUBRIC_FILE] = rubricText
        needing = [
            m.result for m in marks.latest.values() if isComplete and self.needsRow(m, marks)
        ]
        for key, mark in marks.latest.items():
            if key in self.finishedBefore and not mark.isFinished():
                why = marks.describeUnfinished(mark)
                self.lines.append(f"Unfinished again: {mark.result.version.describe()}: {why}.")
        self.lines += [problem.words for problem in marks.problems]
        self.lines += describeProtection(report.listResults())
        self.lines += [
            summarize(report.listResults()),
            f"An overview is in {report.folder / 'index.html'}",
        ]
        self.lines.append(f"To mark them: {makeOpenCommand(report.folder)}")
        if needing:
            path, contents = makeSheet(report, needing, rubric)
            files[path] = contents
            self.lines.append(f"Or write your points in {path}")
        report.save(files)
        for folder in self.spentFolders:
            shutil.rmtree(folder, ignore_errors=True)


def summarize(results: list[Result]) -> str:
    students = {result.version.student for result in results}
    failing = [result for result in results if result.findings.listChecks(Verdict.FAIL)]
    unsure = [result for result in results if result.findings.listChecks(Verdict.UNSURE)]
    return (
        f"Students: {len(students)}. Hand-ins: {len(results)}. With a fail: {len(failing)}."
        f" To check by hand: {len(unsure)}."
    )


def gradeClass(source: Path, out: Path, settings: Settings) -> int:
    """Grade a download into a report, and return the exit status."""
    if settings.support and not settings.support.is_dir():
        raise UserError(f"--support: {settings.support} is not a folder")
    if settings.support and isPersonalFolder(settings.support.resolve()):
        raise UserError(
            f"--support: all of {settings.support} would be copied into the report, and given to"
            " each program. Put just what they need in a new folder."
        )
    if not source.exists():
        raise UserError(f"there is no {source}")
    if not mayHoldReport(out):
        raise UserError(f"--out: {out} holds other things; choose a new folder")
    if settings.rubric:
        readRubric(settings.rubric)  # so that a bad one leaves no folder behind
    with lockReport(out), ExitStack() as stack:
        rubricFile = settings.rubric or findRubricFile(out)
        rubric = readRubric(rubricFile)
        for line in migrateMarks(out):
            print(line)
        run = GradingRun(Report(out), settings, stack)
        run.noteMarks()
        if not settings.rubric:
            requireNewChecks(rubric, run.report.listResults())
        isComplete = run.judgeAll(run.listToJudge(run.listHandIns(source)), source)
        run.save(rubric, rubricFile.read_bytes(), isComplete)
    print(*run.lines, sep="\n")
    if not isComplete:
        return INTERRUPTED
    return 1 if run.leftAsTheyWere else 0
