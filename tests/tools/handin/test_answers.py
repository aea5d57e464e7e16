"""The files in hw/answers."""

import ast
import doctest
import re
import runpy
import shutil

import pytest

from hw.tools.handin.writing import makeAnswers
from tests.helpers import ROOT, peekAtWindow, python
from tests.tools.judging.classroom import SOLITAIRE, TETRIS, edit

ANSWERS = ROOT / "hw/answers"


def testTheyAreFresh():
    for path, contents in makeAnswers().items():
        isFresh = (ANSWERS / path).read_text("utf-8") == contents.decode()
        assert isFresh, f"{path} is stale. Run: python3 -m hw answers"


@pytest.mark.parametrize("name", ["hw6.py", "hw6c.py", "hw6WithBonuses.py"])
def testTheyRunWhereTheyLieFromAnyFolder(name, tmp_path):
    path = ANSWERS / name
    code = f"sys.path[0] = {str(ANSWERS)!r}\n"
    code += f"runpy.run_path({str(path)!r}, None, '__main__')"
    assert peekAtWindow(code, cwd=tmp_path)[0].startswith(("Solitaire", "Tetris"))
    assert not re.search(r"sys\.path|chdir|__file__\.", path.read_text("utf-8"))


@pytest.mark.parametrize("name", ["hw6.py", "hw6WithBonuses.py"])
def testTheCardsBesideTheAnswerAreUsed(name, tmp_path):
    """The framework is elsewhere, and has other cards beside it."""
    path = shutil.copy(ANSWERS / name, tmp_path)
    cards = tmp_path / "playing-card-gifs"
    shutil.copytree(ROOT / cards.name, cards, ignore=shutil.ignore_patterns("large", "four-color"))
    firstImage = peekAtWindow(f"runpy.run_path({str(path)!r}, None, '__main__')")[3]
    assert firstImage.startswith(str(cards))


@pytest.mark.parametrize("path", makeAnswers(), ids=str)
def testNothingIsTooCleverForWeekSix(path):
    for node in ast.walk(ast.parse((ANSWERS / path).read_text("utf-8"))):
        if isinstance(node, ast.ListComp):
            assert sum(isinstance(part, ast.comprehension) for part in ast.walk(node)) == 1
        elif isinstance(node, ast.Assert):
            assert not isinstance(node.test, ast.BoolOp)
        elif isinstance(node, ast.arguments):
            assert node.vararg is None


@pytest.mark.parametrize("source", ["answers/parity.py", "parity/grid.py"])
def testParityStandsAloneWithItsDoctests(source, tmp_path):
    path = shutil.copy(ROOT / "hw" / source, tmp_path / "parity.py")
    result = python("-m", "doctest", path, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def testParityIsAsAStudentWouldHandItIn():
    text = (ANSWERS / "parity.py").read_text("utf-8")
    assert re.findall(r"(?m)^(?:import|from) (\w+)", text) == ["random"]
    program = runpy.run_path(str(ANSWERS / "parity.py"))
    for name in ["draw", "arrange", "extend", "select"]:
        assert doctest.DocTestParser().get_examples(program[name].__doc__)


@pytest.mark.parametrize(
    "text, old, new",
    [
        *[
            (SOLITAIRE, *change)
            for change in [
                ("getRank(card) == len(foundation) + 1", "True"),
                ("count == 1 and fitsOnF", "fitsOnF"),
                ("extend(moving)", "extend(moving[:1])"),
                ("extend(moving)", "extend(moving if count > 9 else moving[:1])"),
                ("tryMove(data, aimAt(data, selection, place))", "pass"),
                ("tryMove(data, getDrawMove(data))", "pass"),
                ("        moving.reverse()", "        pass"),
                ("faceUp.append(faceDown.pop())", "pass"),
                (" and isRed(top) != isRed(card)", ""),
                ("getRank(top) == getRank(card) + 1 and ", ""),
                ("return isKing(card)", "return True"),
                ("1 <= count <= getMostToLift(data, place)", "True"),
                ("Step = 12, 28", "Step = 12, 40"),
                ("deckSize = 52", "deckSize = 51"),
            ]
        ],
        *[
            (TETRIS, *change)
            for change in [
                ("[oldCols - 1 - col][row]", "[col][oldRows - 1 - row]"),
                ("len(oldPiece) // 2 - len(newPiece) // 2", "(len(oldPiece) - len(newPiece)) // 2"),
                ("        data.fallingPiece = oldPiece\n", ""),
                ("0 <= col < data.cols", "col < data.cols"),
                (" or data.board[row][col] != data.emptyColor", ""),
                ("    data.fallingPieceCol -= dcol\n", ""),
                ("fullRows**2", "fullRows"),
                ("newRows + keptRows", "keptRows + newRows"),
                ("    removeFullRows(data)\n", ""),
                ("= not fallingPieceIsLegal(data)", "= False"),
            ]
        ],
    ],
    ids=lambda text: "" if len(text) > 200 else text[:24],
)
def testTheirOwnTestsCatchABreak(text, old, new):
    program = {"__name__": "broken"}
    exec(edit(text, old, new), program)
    with pytest.raises((AssertionError, IndexError)):
        program["testAll"]()
