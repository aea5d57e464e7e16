"""One hand-in's mark, as the grader decides it."""

from hw.tools.grading.marking.rubric import Part, Rubric
from hw.tools.grading.reports.results import Result
from hw.tools.judging.verdicts import Verdict


class Form:
    """The rubric's rows for one hand-in. A row that isn't in `points` waits for the grader."""

    def __init__(self, result: Result, rubric: Rubric) -> None:
        """Fill in the passes and the fails."""
        self.result = result
        self.comment = ""
        self.points: dict[str, float] = {}
        parts = rubric.listRows(result.version.game)
        for part in parts:
            if self.getVerdict(part) is Verdict.PASS:
                self.points[part.name] = part.most
            elif self.getVerdict(part) is Verdict.FAIL or not part.most:
                self.points[part.name] = 0
        self.parts = sorted(parts, key=self.rank)

    def getVerdict(self, part: Part) -> Verdict | None:
        return self.result.findings.checks.get(part.name)

    def rank(self, part: Part) -> tuple[bool, ...]:
        """Put the fails first, then the rows for the grader, and the passes last."""
        verdict = self.getVerdict(part)
        return verdict is not Verdict.FAIL, verdict is Verdict.PASS, part.isBonus(), verdict is None

    def fillIn(self, points: dict[str, float], comment: str) -> None:
        """Take what was decided before."""
        self.comment = comment
        for part in self.parts:
            if part.name in points:
                self.decide(part, points[part.name])

    def decide(self, part: Part, points: float) -> None:
        self.points[part.name] = min(max(points, 0), part.most)

    def listWaiting(self) -> list[Part]:
        return [part for part in self.parts if part.name not in self.points]

    def listRequired(self) -> list[Part]:
        """List the rows that must still be decided. A bonus that never is gives nothing."""
        return [part for part in self.listWaiting() if not part.isBonus()]

    def listFails(self) -> list[str]:
        """List the failed checks that the grader hasn't overruled."""
        return [
            part.name
            for part in self.parts
            if self.getVerdict(part) is Verdict.FAIL and not 0 < part.most == self.points[part.name]
        ]

    def getTotal(self) -> float:
        return sum(self.points.values())

    def describeSource(self, part: Part) -> str:
        """Say in a word where a row's points come from."""
        verdict = self.getVerdict(part)
        if verdict in (Verdict.PASS, Verdict.FAIL):
            suggested = part.most if verdict is Verdict.PASS else 0
            return verdict.value if self.points[part.name] == suggested else "overruled"
        if part.isBonus():
            return "bonus"
        return "unsure" if verdict else "by eye"
