"""Settles which assignment each student's files were handed in for.

It is the one that the user names; or else the one that the hand-in is named after; or else the one
that most of the download is. A file's own text never moves it to another assignment.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.grading.downloads.handIns import HandIn, makeHandIn
from hw.tools.grading.downloads.students import Student
from hw.tools.judging import SourceFile, findNamedGame, findNumberedGame, readProgram
from hw.tools.problems import UserError, listNames

CLEAR_MAJORITY = 2 / 3
BY_USER = "as --game says"
BY_NAME = "by their names"
BY_FOLDER = "from folders with both games"
BY_MAJORITY = "because most of the download is for it"
BY_NOTHING = "with no game in them, so listed for each assignment"


@dataclass
class Bundle:
    """Some of one student's files, which belong together."""

    student: Student
    programs: dict[str, SourceFile]
    game: str | None = None  # its assignment, if the bundle itself settles that
    reason: str = BY_NAME
    assessment: str = ""  # on Autolab: the name that it gives every hand-in of one assessment

    def listVotes(self) -> set[str]:
        """List the games that it suggests the download is of."""
        if self.game:
            return {self.game}
        return {game for program in self.programs.values() if (game := program.getGame())}

    def looksLikeOnly(self, game: str) -> bool:
        return {program.looksLike for program in self.programs.values()} - {None} == {game}


def splitOwnFiles(student: Student, programs: dict[str, SourceFile]) -> list[Bundle]:
    """Bundle the files that the student named. A folder with both games gives two bundles."""
    games = {game for program in programs.values() if (game := program.getGame())}
    isNamed = any(program.namedFor for program in programs.values())
    if not isNamed and len(games) < 2:
        wrappers = {findNumberedGame(student.uploads[name].ownName) for name in programs} - {None}
        return [Bundle(student, programs, wrappers.pop() if len(wrappers) == 1 else None)]
    bundles = []
    for game in filter(games.__contains__, ASSIGNMENTS):
        own = {name: each for name, each in programs.items() if each.getGame() in (game, None)}
        isNamed = any(program.namedFor for program in own.values())
        bundles.append(Bundle(student, own, game, BY_NAME if isNamed else BY_FOLDER))
    return bundles


def listBundles(student: Student) -> list[Bundle]:
    if student.chosenFile:
        program = readProgram(student.files[student.chosenFile], student.chosenFile, isChosen=True)
        return [Bundle(student, {student.chosenFile: program}, program.namedFor)]
    byAssessment: dict[str, dict[str, SourceFile]] = defaultdict(dict)
    for name, upload in student.uploads.items():
        assessment = upload.getFamily() if upload.system == "autolab" else ""
        byAssessment[assessment][name] = readProgram(student.files[name], name)
    bundles = [
        Bundle(student, programs, findNamedGame(assessment), assessment=assessment)
        for assessment, programs in byAssessment.items()
        if assessment
    ]
    if "" in byAssessment or not bundles:
        bundles += splitOwnFiles(student, byAssessment[""])
    return bundles


def findMajority(votes: Counter[str]) -> str | None:
    """Find the game that clearly has the most votes."""
    for game, count in votes.items():
        if count > 0 and count >= CLEAR_MAJORITY * votes.total():
            return game
    return None


class Download:
    """The students of a download, and the assignments that their hand-ins seem to be for."""

    def __init__(self, students: list[Student]) -> None:
        self.bundles = {student.id: listBundles(student) for student in students}
        self.votes: Counter[str] = Counter()
        self.votesByAssessment: dict[str, Counter[str]] = defaultdict(Counter)
        for bundles in self.bundles.values():
            for bundle in bundles:
                self.votes.update(bundle.listVotes())
                self.votesByAssessment[bundle.assessment].update(bundle.listVotes())
        self.reasons: Counter[tuple[str, str]] = Counter()  # for each game and reason, how many

    def isMisnamed(self, bundle: Bundle) -> bool:
        """Whether a student's own name for a file goes against both its text and everyone else."""
        others = findMajority(self.votes - Counter(bundle.listVotes()))
        if bundle.assessment or others is None or len(self.bundles[bundle.student.id]) > 1:
            return False
        return others != bundle.game and bundle.looksLikeOnly(others)

    def settle(self, bundle: Bundle) -> tuple[list[str], str]:
        """Return a bundle's assignments, and the reason. There are none if it isn't clear."""
        if bundle.game:
            return [] if self.isMisnamed(bundle) else [bundle.game], bundle.reason
        votes = self.votesByAssessment[bundle.assessment] if bundle.assessment else self.votes
        if majority := findMajority(votes or self.votes):
            return [majority], BY_MAJORITY
        if len(bundle.listVotes()) > 1:
            return list(ASSIGNMENTS), BY_FOLDER
        if not bundle.listVotes():
            return [game for game in ASSIGNMENTS if game in self.votes], BY_NOTHING
        return [], ""

    def listHandIns(self, students: list[Student], chosenGame: str | None) -> list[HandIn]:
        """List these students' hand-ins. Raise UserError if any one's assignment isn't clear."""
        handIns = []
        unclear = []
        for student in students:
            bundles = self.bundles[student.id]
            if chosenGame:
                handIns.append(self.makeChosenHandIn(student, chosenGame))
            elif all(self.settle(bundle)[0] for bundle in bundles):
                handIns += self.makeHandIns(student)
            else:
                unclear.append(student.id)
        if unclear:
            [who] = listNames("can't tell which assignment these students handed in for", unclear)
            raise UserError(f"{who} Add --game tetris for hw6c, or --game solitaire for hw6.")
        return handIns

    def makeHandIns(self, student: Student) -> list[HandIn]:
        programs: dict[str, dict[str, SourceFile]] = defaultdict(dict)
        reasons = {}
        for bundle in self.bundles[student.id]:
            games, reason = self.settle(bundle)
            for game in games:
                programs[game] |= bundle.programs
                reasons[game] = reason
        self.reasons.update(reasons.items())
        handIns = [
            makeHandIn(student, game, programs[game]) for game in ASSIGNMENTS if game in reasons
        ]
        for handIn in handIns:
            handIn.otherPrograms = [h.ownName for h in handIns if h.ownName != handIn.ownName]
        return handIns

    def makeChosenHandIn(self, student: Student, game: str) -> HandIn:
        """Make a student's one hand-in. Work for the other assignment is set aside."""
        bundles = self.bundles[student.id]
        chosen = [bundle for bundle in bundles if game in bundle.listVotes()] or bundles
        programs = {name: each for bundle in chosen for name, each in bundle.programs.items()}
        handIn = makeHandIn(student, game, programs)
        for bundle in bundles:
            if bundle not in chosen and bundle.game:
                other = makeHandIn(student, bundle.game, bundle.programs)
                handIn.otherPrograms.append(other.ownName)
                handIn.setAside.append(f"For the other assignment, not marked: {other.getFile()}.")
        self.reasons[game, BY_USER] += 1
        return handIn

    def describeChoices(self) -> list[str]:
        """Say which assignments the hand-ins were taken for, and why."""
        lines = []
        for game, assignment in ASSIGNMENTS.items():
            parts = [f"{n} {reason}" for (each, reason), n in self.reasons.items() if each == game]
            if parts:
                lines.append(f"Hand-ins for {assignment} ({game.title()}): {', and '.join(parts)}.")
        return lines
