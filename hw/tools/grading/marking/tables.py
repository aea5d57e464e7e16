"""Reads and writes tables, as spreadsheets save and open them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hw.tools.problems import UserError

GARBLED = "\ufffd"  # stands for each byte that isn't UTF-8
SAVE_AGAIN = 'Save it as "CSV UTF-8".'
DELIMITERS = ",;\t"
FORMULA_SIGNS = ("=", "+", "-", "@")
NUMBER = r"[0-9]{1,6}(\.[0-9]*|,[0-9]{1,2})?|[.,][0-9]{1,2}"


class TableRow(NamedTuple):
    number: int  # as a spreadsheet counts
    cells: list[tuple[str, str]]  # each one's heading, in small letters, and its text
    hasExtraCells: bool  # more than there are headings

    def listUnder(self, *headings: str) -> list[str]:
        return [text for heading, text in self.cells if heading in headings]

    def get(self, heading: str) -> str:
        """Return the cell under a heading, or "" if there is no such column."""
        return next(iter(self.listUnder(heading)), "")


class CsvTable(NamedTuple):
    headings: list[str]
    rows: list[TableRow]  # only those with anything in them


def makeRow(number: int, headings: list[str], cells: list[str]) -> TableRow:
    padded = [cell.strip() for cell in cells] + [""] * len(headings)
    return TableRow(number, list(zip(headings, padded)), len(cells) > len(headings))


def readTable(path: Path, needed: list[str]) -> CsvTable:
    """Read a table, from the first row that has each of the needed headings once."""
    text = path.read_bytes().decode("utf-8-sig", errors="replace")
    for delimiter in DELIMITERS:
        try:
            lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        except csv.Error as error:
            raise UserError(f"{path} can't be read as a table: {error}. {SAVE_AGAIN}") from None
        for index, line in enumerate(lines):
            headings = [cell.strip().lower() for cell in line]
            if all(headings.count(heading) == 1 for heading in needed):
                numbered = enumerate(lines[index + 1 :], index + 2)
                rows = [
                    makeRow(n, headings, cells) for n, cells in numbered if "".join(cells).strip()
                ]
                return CsvTable(headings, rows)
    raise UserError(f"{path} needs one column each of: {', '.join(needed)}. {SAVE_AGAIN}")


def readPoints(text: str) -> float | None:
    """Read a number with a decimal point or comma. Return None if it is no such number."""
    return float(text.replace(",", ".")) if re.fullmatch(NUMBER, text) else None


def asText(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would take for a formula."""
    return "'" + cell if cell.lstrip().startswith(FORMULA_SIGNS) else cell


def fromText(cell: str) -> str:
    """Undo asText."""
    return cell[1:].strip() if cell[:1] == "'" and asText(cell[1:]) == cell else cell


def writeTable(rows: Iterable[Sequence[str]], isAllQuoted: bool = False) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if isAllQuoted else csv.QUOTE_MINIMAL).writerows(rows)
    return text.getvalue().encode(errors="replace")
