"""The computer as magician. It is handed the faces, and remembers nothing."""

from hw.parity.rules import Faces, Spot, getOddLines


def getCrossings(faces: Faces) -> list[Spot]:
    """List each spot where an odd row meets an odd column."""
    odd = getOddLines(faces)
    rows = [index for kind, index in odd if kind == "row"]
    cols = [index for kind, index in odd if kind == "column"]
    return [(row, col) for row in rows for col in cols]


def judgeTable(faces: Faces) -> str:
    """Return what the table shows: "nothing", "oneFlip" or "severalFlips"."""
    if getOddLines(faces) == []:
        return "nothing"
    return "oneFlip" if len(getCrossings(faces)) == 1 else "severalFlips"
