"""Tables, as spreadsheets save and open them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from hw.tools.check.reading import decode
from hw.tools.problems import UserError

Row = dict[str, str]  # by the heading, in small letters
SURPLUS = ""  # the key of any cells that have no heading


def readTable(path: Path, headings: list[str]) -> list[tuple[int, Row]]:
    """Each row that has anything in it, with its number."""
    text = decode(path.read_bytes())
    for delimiter in ",;\t":
        try:
            lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        except csv.Error as error:
            raise UserError(f"{path} can't be read as a table: {error}") from None
        for top, cells in enumerate(lines):
            names = [cell.strip().lower() for cell in cells]
            if all(names.count(heading) == 1 for heading in headings):
                return [
                    (number, readRow(names, cells))
                    for number, cells in enumerate(lines[top + 1 :], top + 2)
                    if "".join(cells).strip()
                ]
    raise UserError(f"{path} needs one column each of: {', '.join(headings)}. Save it as CSV.")


def readRow(names: list[str], cells: list[str]) -> Row:
    padded = [cell.strip() for cell in cells] + [""] * len(names)
    row = dict(zip(names, padded))
    return row | {SURPLUS: "surplus" * (len(cells) > len(names))}


def readPoints(text: str) -> float | None:
    """With a decimal point or comma; None if it is no such number."""
    isNumber = re.fullmatch(r"[0-9]{1,6}(\.[0-9]*|,[0-9]{1,2})?|[.,][0-9]{1,2}", text)
    return float(text.replace(",", ".")) if isNumber else None


def asText(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return "'" + cell if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell


def writeTable(rows: Iterable[Sequence[object]], quoting: Any = csv.QUOTE_MINIMAL) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows(rows)
    return text.getvalue().encode(errors="replace")
