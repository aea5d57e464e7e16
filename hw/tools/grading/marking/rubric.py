"""The rubric: a table of game, check and points.

In place of a check, "eyes: ..." is something for the grader to decide, and
"bonus: ..." is the same, but on top of the total.
"""

from pathlib import Path
from typing import NamedTuple

from hw.tools.grading.marking.tables import SURPLUS, readPoints, readTable
from hw.tools.grading.verdicts import CHECKS, Result
from hw.tools.problems import UserError

OURS = Path(__file__).with_name("rubric.csv")


class Rubric(NamedTuple):
    games: dict[str, dict[str, float]]

    def suggest(self, result: Result) -> tuple[float, float]:
        """The points that are earned, and those that are still open."""
        sums = {"pass": 0.0, "fail": 0.0, "unsure": 0.0}
        for name, points in self.games.get(result["game"], {}).items():
            if not name.startswith("bonus:"):
                sums[result["checks"].get(name, "unsure")] += points
        return sums["pass"], sums["unsure"]

    def getTotal(self, game: str | None, hasBonus: bool = False) -> float:
        """For no game, it is that of the larger."""
        return max(
            sum(p for name, p in parts.items() if hasBonus or not name.startswith("bonus:"))
            for name, parts in self.games.items()
            if game in (None, name)
        )


def writePoints(points: float) -> str:
    return f"{round(points, 4):.10g}"


def readRubric(path: Path) -> Rubric:
    """A game that it leaves out keeps our points."""
    games: dict[str, dict[str, float]] = {}
    for number, row in readTable(path, ["game", "check", "points"]):
        game, name = row["game"].lower(), row["check"].lower()
        points, problem = readPoints(row["points"]), ""
        if game not in CHECKS:
            problem = f"the game is tetris or solitaire, not {row['game']!r}"
        elif name not in CHECKS[game] and not name.startswith(("eyes:", "bonus:")):
            problem = f"{game} has no check {name!r}. For your own, write 'eyes: {name}'."
        elif name in games.setdefault(game, {}):
            problem = f"{name} is there twice"
        elif points is None or row[SURPLUS]:
            problem = "its points aren't one number"
        if problem or points is None:
            raise UserError(f"{path}, row {number}: {problem}")
        games[game][name] = points
    if not games:
        raise UserError(f"{path} has no points in it")
    return Rubric(games if path == OURS else readRubric(OURS).games | games)
