"""One version of a hand-in, and what was found in it."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from hw.tools.gameNames import ASSIGNMENTS
from hw.tools.judging import Findings


def digest(*things: object) -> str:
    """Return a short name that changes if any of these things does."""
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:16]


def makeId(student: str, game: str, work: str) -> str:
    """Make a version's id. With its prefix, no spreadsheet takes it for a number or a date."""
    return f"id-{digest(student, game, work)[:12]}"


class HandInKey(NamedTuple):
    student: str
    game: str  # the assignment


@dataclass
class Version:
    """One version of one hand-in. A mark belongs to a version."""

    id: str
    student: str
    game: str  # the assignment
    file: str  # its program's name in the download
    system: str  # "autolab", "canvas", or ""
    number: int  # that system's number for it, which is higher for a later one; 0 for none
    work: str  # a digest of its files; "" if it was graded by 1.1.0, which kept none
    text: str  # a digest of its program alone

    def getKey(self) -> HandInKey:
        return HandInKey(self.student, self.game)

    def describe(self) -> str:
        return f"{self.student}, {ASSIGNMENTS[self.game]} ({self.file})"


@dataclass
class Result:
    """The latest version of a hand-in, with all that the report says about it."""

    version: Version
    findings: Findings
    folder: str  # within the report; it has the pictures, the page, and a copy of the files
    name: str = ""  # the student's, if the download had one besides their id
    late: bool = False
    program: str = ""  # its path in that copy; "" if there is no copy
    hasOnlySentFiles: bool = True  # up to 2.0.0, the copy could have whatever lay beside them

    def getDigest(self) -> str:
        """Return a digest of the verdicts, to tell whether judging again has changed any."""
        return digest([(name, verdict.value) for name, verdict in self.findings.checks.items()])

    def getOrder(self) -> tuple[int, str, str]:
        """Return its place in the sheets and on the class's page."""
        student = self.version.student
        return list(ASSIGNMENTS).index(self.version.game), (self.name or student).lower(), student


def writeResult(result: Result) -> str:
    """Write a line of results.jsonl, with its version's and findings' fields at the top level."""
    fields = asdict(result)
    version = fields.pop("version")
    findings = fields.pop("findings")
    return json.dumps(version | findings | fields)


def readFindings(fields: dict[str, Any]) -> Findings:
    """Pick the findings out of a result's fields. Earlier releases wrote fewer of them."""
    findings = Findings(
        **{name: fields[name] for name in Findings.__annotations__ if name in fields}
    )
    for steps in findings.steps.values():  # a student isn't sent the picture that 2.0.0 spoke of
        steps[:1] = [re.sub("the cards in the picture", "a stacked deck", s) for s in steps[:1]]
    return findings


def readResult(line: bytes | str) -> Result:
    fields = json.loads(line)
    version = Version(**{name: fields[name] for name in Version.__annotations__})
    findings = readFindings(fields)
    others = {name: fields[name] for name in ["folder", "name", "late", "program"]}
    return Result(
        version, findings, **others, hasOnlySentFiles=fields.get("hasOnlySentFiles", False)
    )
