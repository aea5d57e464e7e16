"""Works out one version's mark from its graders' decisions, its verdicts and the rubric."""

from hw.tools.grading.marking.decisions import (
    FULL,
    NONE,
    Adjustment,
    Comment,
    Decision,
    Finish,
    MarkingStep,
    RowDecision,
    TotalDecision,
    listStanding,
)
from hw.tools.grading.marking.rubric import Part, Rubric, writePoints
from hw.tools.grading.marking.sheetRows import Entry
from hw.tools.grading.reports.results import Result, digest
from hw.tools.judging import Verdict

BY_HAND = "A change by your grader"


class Mark:
    """A mark as it stands now. It never changes: after a decision, make a new one."""

    def __init__(
        self, result: Result, rubric: Rubric, steps: list[MarkingStep], entries: list[Entry]
    ) -> None:
        """`entries` are this version's rows in the sheets."""
        self.result = result
        self.rubric = rubric
        self.parts = rubric.listRows(result.version.game)
        self.outOf = rubric.getTotal(result.version.game)
        self.basis = rubric.getBasis(result)
        self.steps = steps
        self.rows: dict[str, RowDecision] = {}
        self.adjustments: dict[str, float] = {}  # by their reasons
        self.waitingReasons: set[str] = set()  # of the adjustments that need a new look
        self.comment = ""
        self.dropped: set[str] = set()  # the stamps of typed totals
        self.kept: TotalDecision | None = None
        self.finish: Finish | None = None
        self.finishStep: MarkingStep | None = None
        self.standing = listStanding(steps)
        for step in self.standing:
            for decision in step.decisions:
                self.apply(decision, step)

        entries = [entry for entry in entries if entry.getStamp() not in self.dropped]
        typed = [entry for entry in entries if entry.points is not None]
        # The totals that were typed into sheets. One stands in place of all the rows.
        self.typed = [entry for entry in typed if self.isUpToDate(entry)] or typed[-1:]
        # A total that is typed again in a later sheet keeps its comment, unless it has a new one.
        earlier = [entry for entry in typed if entry.comments][-1:]
        commented = self.typed if any(entry.comments for entry in self.typed) else earlier
        commented = commented + [entry for entry in entries if entry.points is None]
        self.sheetComments = list(dict.fromkeys(c for entry in commented for c in entry.comments))
        # A row that isn't in here waits for the grader.
        self.points = {p.name: n for p in self.parts if (n := self.workOut(p)) is not None}
        self.reasons = self.listReasons()

    def apply(self, decision: Decision, step: MarkingStep) -> None:
        match decision:
            case RowDecision():
                self.rows[decision.row] = decision
                self.kept = None
            case Adjustment(reason, points, isWaiting):
                self.adjustments[reason] = points
                self.waitingReasons -= {reason}
                self.waitingReasons |= {reason} if isWaiting else set()
                if not points:
                    del self.adjustments[reason]
            case Comment(text):
                self.comment = text
            case TotalDecision(isKept=True):
                self.kept = decision
            case TotalDecision(stamp):
                self.dropped.add(stamp)
            case Finish():
                self.finish = decision
                self.finishStep = step

    # The points

    def getVerdict(self, part: Part) -> Verdict | None:
        return self.result.findings.checks.get(part.name)

    def nameVerdict(self, part: Part) -> str:
        verdict = self.getVerdict(part)
        return verdict.value if verdict else ""

    def getSuggested(self, part: Part) -> float | None:
        """Return the points that a row's verdict gives, if it gives any."""
        if self.getVerdict(part) is Verdict.PASS:
            return part.most
        isFail = self.getVerdict(part) is Verdict.FAIL
        cause = self.result.findings.causes.get(part.name)
        return 0 if (isFail and not self.isOverruled(cause)) or not part.most else None

    def isOverruled(self, check: str | None) -> bool:
        return check in self.rows and self.rows[check].given == FULL

    def workOut(self, part: Part) -> float | None:
        suggested = self.getSuggested(part)
        decision = self.rows.get(part.name)
        if decision is None or not part.most:
            return part.most if self.isStruckOut(part) else suggested
        points = decision.getPoints(part.most)
        isSameVerdict = decision.verdict == self.nameVerdict(part)
        return points if isSameVerdict or points == suggested else None

    def isStruckOut(self, part: Part) -> bool:
        """Whether a grader has deleted a fail from the row where they typed a total."""
        lists = [entry.failed for entry in self.typed if entry.failed is not None]
        isFail = self.getVerdict(part) is Verdict.FAIL
        return isFail and any(part.name not in failed for failed in lists)

    def getRowsTotal(self) -> float:
        return round(sum(self.points.values()), 4)

    def getTyped(self) -> float | None:
        return self.typed[0].points if self.typed else None

    def getTotal(self) -> float:
        typed = self.getTyped()
        start = self.getRowsTotal() if typed is None else typed
        return max(round(start + sum(self.adjustments.values()), 4), 0)

    def getUnexplained(self) -> float:
        """Return how far a typed total is from the rows, if those that wait were given in full."""
        typed = self.getTyped()
        waiting = [part.most for part in self.listWaiting() if not part.isBonus()]
        return 0 if typed is None else round(typed - self.getRowsTotal() - sum(waiting), 4)

    # What still needs a grader

    def listWaiting(self) -> list[Part]:
        return [part for part in self.parts if part.name not in self.points]

    def listRequired(self) -> list[Part]:
        """List the rows that must be decided. A bonus that never was gives nothing."""
        waiting = [] if self.typed else self.listWaiting()
        return [part for part in waiting if not part.isBonus() or part.name in self.rows]

    def findCrash(self, part: Part) -> str | None:
        """Name the check that stopped or crashed, and so may have kept a row from being seen."""
        checks = self.result.findings.checks
        verdict = self.getVerdict(part)
        if verdict in (Verdict.PASS, Verdict.FAIL) or part.isStyle():
            return None
        suspects = ["starts", "survives"] if verdict else ["starts"]
        crash = next((name for name in suspects if checks.get(name) is not Verdict.PASS), None)
        return None if self.isOverruled(crash) else crash

    def isUpToDate(self, entry: Entry) -> bool:
        """Whether a total was typed, or has been kept since, for today's rubric and verdicts."""
        return self.rubric.isBasisOf(entry.basis, self.result) or self.isKept(entry)

    def isKept(self, entry: Entry) -> bool:
        return self.kept == TotalDecision(entry.getStamp(), True, self.basis)

    def doubtTyped(self) -> str:
        """Say why the typed total can't be used until a grader keeps it, or return ""."""
        if not self.typed:
            return ""
        entry = self.typed[0]
        total = f"the total of {entry.points:g} in {entry.place}"
        if len({each.points for each in self.typed}) > 1:
            return f"{total} differs from another that was typed"
        if not self.isUpToDate(entry):
            return f"{total} was typed for an earlier rubric or other verdicts"
        if self.rows and self.getRowsTotal() != entry.points and not self.isKept(entry):
            return f"{total} differs from the {self.getRowsTotal():g} that its rows give"
        return ""

    def describeWait(self, part: Part) -> str:
        """Say why an earlier decision on a row that waits no longer holds, or return ""."""
        decision = self.rows.get(part.name)
        if decision is None or part.name in self.points:
            return ""
        given = decision.given
        if not isinstance(given, str):
            given = f"{writePoints(given)} of {writePoints(decision.of)}"
        given = {FULL: "in full", NONE: "no points"}.get(given, given)
        if decision.getPoints(part.most) is None:
            return f'"{part.getLabel()}" was given {given}, and is now worth {part.most:g}'
        return f'"{part.getLabel()}" was given {given} before its verdict changed'

    def describeRows(self) -> dict[str, str]:
        return {part.name: self.nameVerdict(part) for part in self.parts if part.most}

    def getState(self) -> str:
        rows = sorted((name, str(each.given)) for name, each in self.rows.items())
        adjustments = sorted((why, float(points)) for why, points in self.adjustments.items())
        return digest(rows, adjustments, self.comment, sorted({e.getStamp() for e in self.typed}))

    def listReasons(self) -> list[str]:
        """List why a mark that has been begun isn't finished."""
        reasons = [doubt] if (doubt := self.doubtTyped()) else []
        if self.finish is None or self.finishStep is None:
            if self.standing:
                reasons.append(f"{self.standing[-1].grader} has begun it, but not finished it")
            return reasons
        for part in self.parts:
            was = self.finish.rows.get(part.name)
            now = self.nameVerdict(part)
            if part.most and was is None:
                reasons.append(f'the rubric has a new row, "{part.getLabel()}"')
            elif part.most and was != now:
                reasons.append(
                    f'the verdict of "{part.name}" changed from {was or "none"} to {now}'
                )
            elif part in self.listRequired():
                reasons.append(self.describeWait(part) or f'"{part.getLabel()}" is undecided')
        reasons += [f'"{each}" was carried over, and waits' for each in sorted(self.waitingReasons)]
        order = self.finishStep.getOrder()
        if self.finish.state != self.getState():
            reasons.append(f"it was changed after {self.finishStep.grader} had finished it")
        elif self.finish.seen < sum(step.getOrder() < order for step in self.steps):
            reasons.append("two graders marked it at the same time")
        return reasons

    def isBegun(self) -> bool:
        return bool(self.standing or self.typed)

    def isFinished(self) -> bool:
        return self.isBegun() and not self.reasons

    # Making decisions

    def decideRow(self, part: Part, points: float) -> RowDecision:
        given = FULL if points >= part.most else NONE if points <= 0 else points
        return RowDecision(part.name, given, part.most, self.nameVerdict(part))

    def decideTyped(self, isKept: bool) -> list[Decision]:
        """Keep the first typed total and drop any that differ, or else drop them all."""
        others = [entry for entry in self.typed if not isKept or entry.points != self.getTyped()]
        drops: list[Decision] = [TotalDecision(entry.getStamp(), False) for entry in others]
        return (
            [*drops, TotalDecision(self.typed[0].getStamp(), True, self.basis)] if isKept else drops
        )

    def decideFinish(self) -> Finish:
        return Finish(self.describeRows(), self.getState(), len(self.steps))

    def listFor(self, later: "Mark") -> list[Decision]:
        """List the decisions that give a later version this mark, as far as they still apply.

        A typed total belongs to this version's row, so it becomes rows and an adjustment.
        """
        rows = dict(self.rows)
        adjustments = dict(self.adjustments)
        if self.typed:
            for part in self.parts:
                points = self.points.get(part.name, 0 if part.isBonus() else part.most)
                if points != self.getSuggested(part):
                    rows[part.name] = self.decideRow(part, points)
            adjustments[BY_HAND] = adjustments.get(BY_HAND, 0) + self.getUnexplained()
        for part in self.parts:
            if part.name in rows and self.getSetting(part) != later.getSetting(part):
                del rows[part.name]
        isOther = self.result.findings.checks != later.result.findings.checks
        comment = "\n\n".join(self.listComments())
        return [
            *rows.values(),
            *[Adjustment(why, points, isOther) for why, points in adjustments.items() if points],
            *([Comment(comment)] if comment else []),
        ]

    def getSetting(self, part: Part) -> tuple[Verdict | None, ...]:
        """Return the verdicts under which a row is judged: its own, and whether the game starts."""
        starts = None if part.isStyle() else self.result.findings.checks.get("starts")
        return self.getVerdict(part), starts

    def listComments(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.comment, *self.sheetComments])))
