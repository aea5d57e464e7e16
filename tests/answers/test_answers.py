"""The files in hw/answers."""

import ast
import doctest
import re
import runpy
import shutil
from pathlib import Path

import pytest

from hw.files import ANSWERS
from hw.tools.commands import main
from tests.helpers import ROOT, peekAtWindow, python
from tests.tools.judging.classroom import SOLITAIRE, TETRIS, WITH_BONUSES, edit
from tests.tools.student.work import getSources

GAMES = ["hw6.py", "hw6c.py", "hw6WithBonuses.py"]


@pytest.mark.parametrize("name", GAMES)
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


@pytest.mark.parametrize("path", [*GAMES, "parity.py"])
def testNothingIsTooCleverForWeekSix(path):
    for node in ast.walk(ast.parse((ANSWERS / path).read_text("utf-8"))):
        if isinstance(node, ast.ListComp):
            assert sum(isinstance(part, ast.comprehension) for part in ast.walk(node)) == 1
        elif isinstance(node, ast.Assert):
            assert not isinstance(node.test, ast.BoolOp)
        elif isinstance(node, ast.arguments):
            assert node.vararg is None


def testParityStandsAloneWithItsDoctests(tmp_path):
    path = shutil.copy(ANSWERS / "parity.py", tmp_path / "parity.py")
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


def testTheyObeyEveryCourseRule():
    assert main(["check", *[str(ANSWERS / name) for name in [*GAMES, "parity.py"]]]) == 0


def testTheBonusesRepeatThePlainAnswerExactly():
    plain, withBonuses = (getSources(text) for text in [SOLITAIRE, WITH_BONUSES])
    differing = [name for name in plain if plain[name] != withBonuses.get(name)]
    assert differing == ["init", "keyPressed", "mousePressed", "redrawAll", "playSolitaire"]


@pytest.mark.parametrize(
    "name, old, new, code",
    [
        (
            "hw6.py",
            "return isKing(card)",
            "return True",
            "game = drive(hw.playSolitaire); game.data.faceUp[0] = []\n"
            "print(hw.solitaire.rules.getLegalMoves(game.data, ('pile', 1), 1) != [])",
        ),
        (
            "hw6c.py",
            "cols = 15, 10",
            "cols = 14, 10",
            "print(drive(hw.playTetris).data.rows == 14)",
        ),
    ],
)
def testAChangeToAnAnswerChangesTheFullGame(tmp_path, name, old, new, code):
    shutil.copytree(ROOT / "hw", tmp_path / "hw", ignore=shutil.ignore_patterns("tools"))
    shutil.copytree(ROOT / "playing-card-gifs", tmp_path / "playing-card-gifs")
    shutil.copy(ROOT / "eventBasedAnimation.py", tmp_path)
    code = f"import hw, random; from eventBasedAnimation import drive; random.seed(1)\n{code}"
    assert python("-c", code, cwd=tmp_path).stdout == "False\n"
    (tmp_path / "hw/answers" / name).write_text(edit((ANSWERS / name).read_text(), old, new))
    assert python("-c", code, cwd=tmp_path).stdout == "True\n"


@pytest.mark.parametrize("name", GAMES)
def testTheyAreWrittenForWeekSix(name):
    text = (ANSWERS / name).read_text()
    assert re.match(r"# 15-112.*\n#\n# Name:\n# Andrew id:\n# Groupmate", text)
    imports = set(re.findall(r"(?m)^(?:import|from) (\w+)", text))
    assert imports <= {"eventBasedAnimation", "copy", "inspect", "os", "random", "tkinter"}
    assert not re.search(r"->|fmt:|lambda|:=|;\s*\w+ =|\w/\w+\.py", text)
    for node in ast.walk(ast.parse(text)):
        assert not getattr(node, "annotation", None)


@pytest.mark.parametrize("name", GAMES)
def testEveryFunctionIsReached(name):
    def getNames(node):
        return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}

    *body, start = ast.parse((ANSWERS / name).read_text()).body
    calls = {n.name: getNames(n) for n in body if hasattr(n, "name")}
    reached = getNames(start)
    for _ in calls:
        reached = reached.union(*[calls.get(name, ()) for name in reached])
    assert calls.keys() <= reached


@pytest.mark.parametrize(
    "name, words", [*zip(GAMES, ["Click a card", "Paused", "Undo Hint AI Mode"])]
)
def testTheyNeedOnlyTheOldFramework(tmp_path, name, words):
    shutil.copy(ANSWERS / name, tmp_path)
    shutil.copy(Path(__file__).with_name("oldFramework.py"), tmp_path / "eventBasedAnimation.py")
    shutil.copytree(ROOT / "playing-card-gifs", tmp_path / "playing-card-gifs")
    code = "import runpy, eventBasedAnimation as e\n"
    code += "e.script = lambda press, fields: print(fields, press('p'))\n"
    result = python("-c", f"{code}runpy.run_path({name!r}, None, '__main__')", cwd=tmp_path)
    assert result.stderr == ""
    assert result.stdout.startswith("{}")
    assert words in result.stdout


def testTheChecklistNamesTheBonusesFunctions():
    page = (ROOT / "docs/checklist.md").read_text("utf-8")
    names = re.findall(r"`(\w+)`", page.split("--plain-bonus")[1].split("###")[0])
    assert names
    assert set(names) <= getSources(WITH_BONUSES).keys()
