"""The grader's way through a class: everyone in turn, or all who failed one check."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hw.tools.grading.marking.mark import Mark
from hw.tools.grading.marking.rubric import writePoints
from hw.tools.grading.reports.results import HandInKey, Result
from hw.tools.grading.window import look, words
from hw.tools.grading.window.listPane import Choice
from hw.tools.grading.window.markBook import MarkBook
from hw.tools.judging import Verdict


class Group(NamedTuple):
    """Everyone who failed one check."""

    check: str
    keys: list[HandInKey]


NO_GROUP = Group("", [])


class Round:
    """The hand-ins for which isWanted is true, or for the moment just a group of them."""

    def __init__(self, book: MarkBook, isWanted: Callable[[Result], bool]) -> None:
        self.book = book
        self.isWanted = isWanted
        self.group = NO_GROUP

    def listMarks(self) -> list[Mark]:
        """List every mark that is wanted, in the group or not."""
        return [mark for mark in self.book.marks.latest.values() if self.isWanted(mark.result)]

    def listKeys(self) -> list[HandInKey]:
        return self.group.keys or [mark.result.version.getKey() for mark in self.listMarks()]

    def describePlace(self, key: HandInKey) -> str:
        check, keys = self.group
        if key not in keys:
            return ""
        return f'This is {keys.index(key) + 1} of {len(keys)} who failed "{check}".'

    def findNeighbor(self, key: HandInKey, direction: int) -> HandInKey:
        keys = self.listKeys()
        return keys[(keys.index(key) + direction) % len(keys)]

    def findNext(self, key: HandInKey | None) -> Mark | None:
        """Find the group's next mark. With no group, find the next that is unfinished.

        One that another grader has open is passed over, unless it is the only kind that is left.
        """
        keys = self.listKeys()
        later = keys[keys.index(key) + 1 :] if key else []
        marks = self.book.marks.latest
        if self.group.keys:
            return marks[later[0]] if later else None
        unfinished = [marks[each] for each in later + keys if not marks[each].isFinished()]
        free = (mark for mark in unfinished if self.book.tryToClaim(mark.result))
        return next(free, unfinished[0] if unfinished else None)

    def listChoices(self, goTo: Callable[[HandInKey, Group], object]) -> list[Choice]:
        """List a choice for each hand-in, and then one for each check that anyone failed."""
        groups: dict[tuple[str, str], list[HandInKey]] = defaultdict(list)
        choices = []
        for mark in self.listMarks():
            key = mark.result.version.getKey()
            for check in mark.result.findings.listChecks(Verdict.FAIL):
                groups[check, key.game].append(key)
            state = writePoints(mark.getTotal()) if mark.isFinished() else "unfinished"
            label = f"{words.nameHandIn(mark.result)}, {state}"
            color = look.TEXT if mark.isFinished() else look.ACCENT
            choices.append(Choice(label, partial(goTo, key, NO_GROUP), color))
        for (check, game), keys in sorted(groups.items()):
            label = f"Everyone who failed {check} in {game.title()} ({len(keys)})"
            choices.append(Choice(label, partial(goTo, keys[0], Group(check, keys)), look.WARNING))
        return choices
