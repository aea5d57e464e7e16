"""A hand-in is one student's work for one assignment. This picks the file that is its program."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from hw.tools.classwork import CLOSED
from hw.tools.gameNames import PLAYS
from hw.tools.grading.downloads.names import Upload
from hw.tools.grading.downloads.students import PERSONAL_FOLDERS, Student
from hw.tools.judging import HAND_IN_NAME, SourceFile, Submission, findNamedGame, makeSubmission
from hw.tools.problems import listNames

# The numbers in a path that may count a student's drafts, as in "v2/hw6c (3).py".
DRAFT_NUMBER = r"(?i)(?:hw_?6_?c?|tetris|solitaire|v|version|attempt|^|/)[-_ (]*(\d{1,9})"
SIGNS_OF_DRAFT = (
    r"(?i)(?<![a-z])(old(er)?|back_?ups?|bak|drafts?|copy|previous|archive|unused|broken"
    r"|(v|version|attempt)[-_ ]*\d+)(?![a-z])"
)


@dataclass
class HandIn:
    student: Student
    game: str  # its assignment
    ownName: str  # its program's name among the student's files; "" if there is none
    program: SourceFile
    remarks: list[str] = field(default_factory=list)
    setAside: list[str] = field(default_factory=list)  # remarks that the grader must see at once
    otherPrograms: list[str] = field(
        default_factory=list
    )  # the student's, for the other assignment

    def getFile(self) -> str:
        """Return its name in the download."""
        return self.student.files[self.ownName].name if self.ownName else self.student.place

    def getUpload(self) -> Upload | None:
        return self.student.uploads.get(self.ownName)

    def makeSubmission(self) -> Submission:
        submission = makeSubmission(self.student.files, self.ownName, self.program, self.game)
        courseFiles = {name: work.path for name, work in self.student.courseFiles.items()}
        return submission._replace(courseFiles=courseFiles, isLoose=self.student.isLoose)

    def describeMissing(self, submission: Submission) -> list[str]:
        """Say which of the student's files their program doesn't get, and why."""
        files = self.student.files
        names = [f"{n} ({files[n].problem or 'it is over a limit'})" for n in submission.missing]
        return listNames("Left out", names)

    def getDate(self) -> float:
        """Return when the newest of its files was saved, or 0 if it has none."""
        works = [
            work for name, work in self.student.files.items() if name not in self.otherPrograms
        ]
        return max([work.path.stat().st_mtime for work in works if not work.problem], default=0)

    def isLate(self) -> bool:
        """Whether any of its files came late."""
        uploads = self.student.uploads
        return any(uploads[name].isLate for name in uploads if name not in self.otherPrograms)


def isImported(ownName: str, programs: dict[str, SourceFile]) -> bool:
    """Whether another of these programs, other than a test, imports this one."""
    pattern = rf"(?m)^(import|from) .*\b{re.escape(PurePosixPath(ownName).stem)}\b"
    others = [name for name in programs if name != ownName and "test" not in name.lower()]
    return any(re.search(pattern, programs[name].text) for name in others)


def chooseProgram(student: Student, game: str, programs: dict[str, SourceFile]) -> str:
    """Choose the likeliest of several files to be the one that was meant to be marked."""

    def rank(ownName: str) -> tuple[object, ...]:
        """Rank a file by the signs that it is the hand-in. Earlier signs outweigh later ones."""
        path = PurePosixPath(ownName)
        program = programs[ownName]
        hasAskedName = bool(HAND_IN_NAME.fullmatch(path.name))
        draftNumbers = [int(digits) for digits in re.findall(DRAFT_NUMBER, ownName)]
        return (
            hasAskedName or not isImported(ownName, programs),
            not program.problem or path.suffix == ".py",
            hasAskedName or f"def {PLAYS[game]}" in program.text,
            student.uploads[ownName].version,
            not re.search(SIGNS_OF_DRAFT, ownName),
            hasAskedName and (program.opensWindow or bool(draftNumbers)),
            draftNumbers,
            program.opensWindow,
            path.suffix == ".py",
            -len(path.parts),
        )

    return max(programs, key=rank)


def listUnread(student: Student, programs: dict[str, SourceFile], hasGame: bool) -> list[str]:
    """List the files that couldn't be read, and why. Beside a game, only those that matter."""
    unread = []
    for name, program in programs.items():
        mayMatter = name.lower().endswith((*CLOSED, ".py"))
        isLeftOut = student.files[name].problem  # which describeMissing says
        if program.problem and not (program.getGame() or isLeftOut) and (mayMatter or not hasGame):
            unread.append(f"{student.files[name].name} ({program.problem})")
    return unread


def makeHandIn(student: Student, game: str, programs: dict[str, SourceFile]) -> HandIn:
    """Make a student's hand-in for an assignment, from the files that belong to it."""
    earlier = [name for name in student.earlier if findNamedGame(name) in (game, None)]
    remarks = listNames("Earlier versions, not marked", earlier)
    setAside = listNames("It came twice, and the later one counts", student.doubled)
    games = {
        name: each for name, each in programs.items() if game in (each.namedFor, each.looksLike)
    }
    games = games or {name: each for name, each in programs.items() if each.getGame()}
    if games:
        ownName = chooseProgram(student, game, games)
        others = [student.files[name].name for name in games if name != ownName]
        setAside += listNames("Also like this game, but not marked", others)
        program = programs[ownName]
    else:
        ownName = max(programs, key=lambda name: len(programs[name].text), default="")
        names = [student.files[name].name for name in programs]
        remarks += listNames("Neither Tetris nor Solitaire is among", names)
        if not names:
            remarks.append("Nothing was handed in.")
        program = programs.get(ownName, SourceFile())._replace(problem="")
    if student.isLoose:
        taken = [
            n for n, work in student.files.items() if n not in student.uploads and not work.problem
        ]
        setAside += listNames("Taken from beside it, as it imports them", taken)
        if student.chosenFile and student.id.lower() in PERSONAL_FOLDERS:
            setAside.append("Its name doesn't say whose it is. Name each file after its student.")
    remarks += listNames("Not read", listUnread(student, programs, bool(games)))
    return HandIn(student, game, ownName, program, remarks, setAside)
