"""The kinds of decision that a grader makes, and how each is written. docs/marks.md has the format.

A mark is never stored. mark.py works it out from these, the verdicts and the rubric.
"""

import json
import math
from dataclasses import asdict, dataclass, fields
from typing import Any, get_origin

FULL = "full"
NONE = "none"


@dataclass(frozen=True)
class RowDecision:
    """A row of the rubric is given in full, not at all, or in part."""

    row: str
    given: str | int | float  # FULL, NONE or the points
    of: int | float  # what the row was worth then
    verdict: str  # what its check said then; "" for a row that is judged by eye

    def __post_init__(self) -> None:
        if self.given not in (FULL, NONE) and (isinstance(self.given, str) or self.given < 0):
            raise ValueError(f"{self.given!r} can't be given for a row")

    def getPoints(self, most: float) -> float | None:
        """Return the points on a row that is worth `most` now, or None if they need a new look."""
        if isinstance(self.given, str):
            return most if self.given == FULL else 0
        return self.given if self.of == most and self.given <= most else None


@dataclass(frozen=True)
class Adjustment:
    """Points are added or taken off. It replaces any that has the same reason, and 0 removes it."""

    reason: str
    points: int | float
    isWaiting: bool = False  # it was carried over from a version that had other verdicts


@dataclass(frozen=True)
class Comment:
    text: str


@dataclass(frozen=True)
class TotalDecision:
    """A total that was typed into a sheet is kept, or else it is dropped."""

    stamp: str  # see Entry.getStamp
    isKept: bool
    basis: str = ""  # see Rubric.getBasis


@dataclass(frozen=True)
class Finish:
    """The mark is finished, for as long as all that the grader was looking at stays the same."""

    rows: dict[str, str]  # each row that was worth any points, with its verdict
    state: str  # a digest of the decisions that stood
    seen: int  # how many steps there were for this version, from all graders


@dataclass(frozen=True)
class Undo:
    step: str  # the id of the step that is taken back. To redo, the undo is taken back.


Decision = RowDecision | Adjustment | Comment | TotalDecision | Finish | Undo
KINDS: dict[str, type[Decision]] = {
    "row": RowDecision,
    "adjustment": Adjustment,
    "comment": Comment,
    "total": TotalDecision,
    "finish": Finish,
    "undo": Undo,
}
KIND_NAMES = {kind: name for name, kind in KINDS.items()}


@dataclass(frozen=True)
class MarkingStep:
    """All that one key or click decided about one version. It is taken back as a whole."""

    id: str
    number: int  # above that of every step that its grader knew of, whatever the clocks say
    time: str
    grader: str
    version: str  # its id
    decisions: list[Decision]

    def getOrder(self) -> tuple[int, str, str]:
        return self.number, self.time, self.id


def listStanding(steps: list[MarkingStep]) -> list[MarkingStep]:
    """List the steps that haven't been taken back, in their order, and without the undos."""
    undone = set()
    standing = []
    for step in sorted(steps, key=MarkingStep.getOrder, reverse=True):
        if step.id not in undone:
            undos = [each.step for each in step.decisions if isinstance(each, Undo)]
            undone.update(undos)
            if not undos:
                standing.append(step)
    return standing[::-1]


def writeStep(step: MarkingStep) -> bytes:
    decisions = [{"kind": KIND_NAMES[type(each)], **asdict(each)} for each in step.decisions]
    line = json.dumps(vars(step) | {"decisions": decisions}, ensure_ascii=False)
    return f"{line}\n".encode(errors="replace")


def build(kind: Any, values: dict[str, Any]) -> Any:
    """Make a dataclass from its fields' values. Raise TypeError if any is of another type."""
    for field in fields(kind):
        value = values.get(field.name, field.default)
        wanted: Any = field.type
        if get_origin(wanted) in (dict, list):
            wanted = get_origin(wanted)
        if not isinstance(value, wanted) or (isinstance(value, float) and not math.isfinite(value)):
            raise TypeError(f"its {field.name} is missing or wrong")
    return kind(**{each.name: values[each.name] for each in fields(kind) if each.name in values})


def readStep(line: bytes) -> MarkingStep:
    """Read a line of a grader's file. Raise ValueError if it is damaged."""
    try:
        values = json.loads(line)
        decisions = [build(KINDS[each["kind"]], each) for each in values["decisions"]]
        step: MarkingStep = build(MarkingStep, values | {"decisions": decisions})
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError(error) from None
    return step
