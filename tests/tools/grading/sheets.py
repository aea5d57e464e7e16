"""Reads and writes sheets, as a grader's spreadsheet would."""

import csv


def readRows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def writeRows(path, rows, encoding="utf-8-sig", delimiter=","):
    with open(path, "w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def fillIn(path, *cells, saveAs=None):
    """Fill in a sheet's first rows. Each gets its points, or a dict of cells."""
    rows = readRows(path)
    for row, each in zip(rows, cells):
        row.update(each if isinstance(each, dict) else {"points": each})
    writeRows(path.with_name(saveAs or path.name), rows)
