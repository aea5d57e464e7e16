"""What a tutorial is made of, for start and try."""

from typing import NamedTuple

from hw.tools.judging import CHECKS


class Step(NamedTuple):
    """One numbered step of a tutorial."""

    title: str  # as on the tutorial's page
    test: str  # the answer's test function, if it has one
    # For each function, in the order to write them: what a student needs to know besides the
    # docstring that it has in the answer.
    briefs: dict[str, str]


class Tutorial(NamedTuple):
    """The steps from a starter to the answer of one assignment."""

    name: str  # "tetris", "solitaire" or "parity"
    file: str  # the name of both the starter and the answer
    page: str
    steps: list[Step]

    def listFunctions(self) -> list[str]:
        """List the functions that a student writes, in the order to write them."""
        return [name for step in self.steps for name in step.briefs]

    def getBrief(self, name: str) -> str:
        return next(step.briefs[name] for step in self.steps if name in step.briefs)

    def findStep(self, name: str) -> int | None:
        """Find the number of the step that has this function, test or check."""
        for number, step in enumerate(self.steps, 1):
            if name in [*step.briefs, step.test]:
                return number
        check = CHECKS.get(self.name, {}).get(name)
        return check.step[self.name] if check else None
