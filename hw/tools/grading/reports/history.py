"""All that a report remembers besides its latest results."""

import json
from dataclasses import asdict, dataclass, field

from hw.tools.grading.reports.results import Version


@dataclass
class ReportHistory:
    earlier: list[Version] = field(default_factory=list)  # those that later ones have replaced
    earlierResults: dict[str, str] = field(default_factory=dict)  # their lines of results.jsonl
    sheets: dict[str, list[str]] = field(default_factory=dict)  # the ids written in each sheet
    oldSheets: list[str] = field(default_factory=list)  # those of earlier releases, with no ids
    # For each id in those, the names that its file had there. It may have had another since.
    oldRowFiles: dict[str, list[str]] = field(default_factory=dict)
    bases: dict[str, list[str]] = field(default_factory=dict)  # of each id's rows in the sheets
    sources: list[str] = field(default_factory=list)  # the folders that have been graded
    support: str = ""  # the latest --support
    dates: dict[str, float] = field(default_factory=dict)  # when each id's files were saved
    unjudged: list[Version] = field(default_factory=list)  # those that grade didn't get through
    sentFiles: list[str] = field(default_factory=list)  # the feedback that marks last wrote
    sentTotals: dict[str, float] = field(default_factory=dict)  # by assignment and student
    # For each file that marks wrote, its last two digests, in case that run was killed half way.
    sentDigests: dict[str, list[str]] = field(default_factory=dict)


def writeHistory(history: ReportHistory) -> bytes:
    return json.dumps(asdict(history)).encode()


def readHistory(text: bytes) -> ReportHistory:
    fields = json.loads(text)
    for name in ["earlier", "unjudged"]:
        fields[name] = [Version(**each) for each in fields.get(name, [])]
    for versionId, verdicts in fields.pop("findingsInSheet", {}).items():  # up to 2.0.0
        fields.setdefault("bases", {})[versionId] = [verdicts]
    return ReportHistory(**fields)
