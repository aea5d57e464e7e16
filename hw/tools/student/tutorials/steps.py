"""What a tutorial is made of, for start and try."""

from typing import NamedTuple


class Step(NamedTuple):
    title: str  # as on the tutorial's page
    test: str  # the answer's test function
    checks: str  # those of grade's checks that this step is about
    # For each function, in the order to write them: what a student needs to
    # know besides the docstring that it has in the answer.
    briefs: dict[str, str]


class Tutorial(NamedTuple):
    file: str
    page: str
    steps: list[Step]
