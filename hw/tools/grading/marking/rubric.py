"""The rubric: a table of game, check and points.

In place of a check, "eyes: ..." is something for the grader to judge, and "bonus: ..." is the
same, but on top of the total.
"""

from pathlib import Path
from typing import NamedTuple

from hw.tools.grading.marking.tables import GARBLED, SAVE_AGAIN, readPoints, readTable
from hw.tools.grading.reports.report import RUBRIC_FILE
from hw.tools.grading.reports.results import Result, digest
from hw.tools.judging import CHECKS, Verdict
from hw.tools.problems import UserError

OURS = Path(__file__).with_name("rubric.csv")
BY_EYE = "eyes:"
BONUS = "bonus:"


class Part(NamedTuple):
    """One row of a game's rubric."""

    name: str
    words: str  # what it asks for
    most: float  # points

    def isBonus(self) -> bool:
        return self.name.startswith(BONUS)

    def isStyle(self) -> bool:
        return self.name.startswith(BY_EYE) and "style" in self.name.lower()

    def getLabel(self) -> str:
        """Return its name in the rubric's file, less any "eyes:"."""
        return self.name.removeprefix(BY_EYE).strip()


class Rubric(NamedTuple):
    games: dict[str, dict[str, float]]  # for each game, the points of each check or other part

    def listParts(self, game: str, kind: str) -> dict[str, float]:
        """List the parts that are BY_EYE or a BONUS, by their names without that."""
        parts = self.games[game].items()
        return {n.removeprefix(kind).strip(): points for n, points in parts if n.startswith(kind)}

    def listRows(self, game: str) -> list[Part]:
        """List a game's rows. A check that the rubric leaves out is worth nothing."""
        rows = []
        for name in dict.fromkeys([*self.games[game], *CHECKS[game]]):
            check = CHECKS[game].get(name)
            words = check.expected if check else name.removeprefix(BY_EYE).strip()
            rows.append(Part(name, words[:1].upper() + words[1:], self.getCost(game, name)))
        return rows

    def getCost(self, game: str, check: str) -> float:
        return self.games[game].get(check, 0)

    def addUp(self, result: Result, verdict: Verdict) -> float:
        checks = result.findings.listChecks(verdict)
        return sum(self.getCost(result.version.game, check) for check in checks)

    def getSuggested(self, result: Result) -> float:
        """Return the points of the checks that passed."""
        return self.addUp(result, Verdict.PASS)

    def getOpen(self, result: Result) -> float:
        """Return the points that are left for the grader to decide, apart from bonuses."""
        byEye = self.listParts(result.version.game, BY_EYE)
        return self.addUp(result, Verdict.UNSURE) + sum(byEye.values())

    def getBasis(self, result: Result) -> str:
        """Return a digest of all that a typed total rests on. Points may move among the passes."""
        checks = result.findings.checks
        others = [
            (name, points, checks[name].value if name in checks else "")
            for name, points in sorted(self.games[result.version.game].items())
            if points and checks.get(name) is not Verdict.PASS
        ]
        return digest(writePoints(self.getSuggested(result)), others)

    def isBasisOf(self, basis: str, result: Result) -> bool:
        """Whether a sheet's row still fits a result. Earlier releases only noted the verdicts."""
        return basis in ("", self.getBasis(result), result.getDigest())

    def getMost(self, game: str) -> float:
        """Return the total with all the bonuses."""
        return sum(self.games[game].values())

    def getTotal(self, game: str) -> float:
        return self.getMost(game) - sum(self.listParts(game, BONUS).values())


def writePoints(points: float) -> str:
    return f"{round(points, 4):.10g}"


def describePoints(points: float) -> str:
    return f"{writePoints(points)} point{'' if points == 1 else 's'}"


def tidyPartName(text: str) -> str:
    """Put a check, or the word before a colon, in small letters."""
    kind, colon, name = text.partition(":")
    return kind.lower() + colon + name


def readRubric(path: Path) -> Rubric:
    """Read a rubric. A game that it leaves out keeps our points."""
    games: dict[str, dict[str, float]] = {}
    for row in readTable(path, ["game", "check", "points"]).rows:
        game = row.get("game").lower()
        name = tidyPartName(row.get("check"))
        points = readPoints(row.get("points"))
        if game not in CHECKS:
            problem = f"the game is tetris or solitaire, not {row.get('game')!r}"
        elif name not in CHECKS[game] and not name.startswith((BY_EYE, BONUS)):
            problem = f"{game} has no check {name!r}. For your own, write 'eyes: {name}'."
        elif GARBLED in name:
            problem = f"it isn't in UTF-8. {SAVE_AGAIN}"
        elif name in games.get(game, {}):
            problem = f"{name} is there twice"
        elif points is None or row.hasExtraCells:
            problem = "its points aren't one number"
        else:
            games.setdefault(game, {})[name] = points
            continue
        raise UserError(f"{path}, row {row.number}: {problem}")
    if not games:
        raise UserError(f"{path} has no points in it")
    return Rubric(games if path == OURS else readRubric(OURS).games | games)


def findRubricFile(reportFolder: Path) -> Path:
    """Find the rubric that a report has kept, or else ours."""
    kept = reportFolder / RUBRIC_FILE
    return kept if kept.exists() else OURS


def requireNewChecks(rubric: Rubric, results: list[Result]) -> None:
    """Stop if a check is newer than a report's results, and its rubric gives it no points."""
    for game, checks in CHECKS.items():
        made = {
            name for each in results if each.version.game == game for name in each.findings.checks
        }
        if made and (new := [name for name in checks if name not in {*made, *rubric.games[game]}]):
            raise UserError(
                f"{game.title()} has a check that is newer than this report's rubric: {new[0]}."
                f" Give it points in a copy of the rubric, and add --rubric. Ours is {OURS}"
            )
