"""Measures `try` on seeded one-line mistakes in the answers.

A mistake counts if it changes what a player would see. That is found without `try`, by playing
the same games on the answer and on the changed file.
"""

import ast
import copy
import random
import re
import statistics
import tempfile
import textwrap
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from eventBasedAnimation import Struct
from hw.answers import hw6
from hw.answers.hw6c import rotateFallingPiece
from hw.common.cards import shuffleDeck
from hw.files import ANSWERS
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import rules
from hw.tetris.player import chooseMoves
from hw.tools.student.checker.loader import EndlessLoop, Monitor, compileStatements, makeNamespace
from hw.tools.student.feedback import Outcome
from hw.tools.student.fileReview import examineFile
from hw.tools.student.progress import findFunctions
from hw.tools.student.tutorials import SOLITAIRE, TETRIS
from tests.tools.student.work import fillIn, writeSteps

# Colors, sizes, words and speed are the student's own choice, so a change to one is no mistake.
FREE_LINES = re.compile(
    r'windowTitle =|timerDelay =|emptyColor =|"red", "y|"cyan", "g|cellSize, margin = 40|font = '
    r"|fill=\"|outline=\"|size=\d|drawBanner\(canvas, data, \"|keys = |advice = |halfHeight"
)
FREE_FUNCTIONS = {"initLayout"}
OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Pow: [ast.Mult],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Div],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
CONFUSED_WORDS = [
    *[("row", "col"), ("rows", "cols"), ("drow", "dcol"), ("oldRows", "oldCols"), ("x", "y")],
    *[("oldRow", "oldCol"), ("oldPiece", "newPiece"), ("top", "left"), ("width", "height")],
    *[("fallingPieceRow", "fallingPieceCol"), ("isPaused", "isGameOver"), ("source", "target")],
    *[("faceUp", "faceDown"), ("deck", "discardPile"), ("cardWidth", "cardHeight")],
    *[("append", "extend"), ("getRank", "getSuit"), ("min", "max"), ("any", "all")],
    *[("left", "right"), ("up", "down"), ("pile", "foundation"), ("deck", "discard")],
    *[("faceUpStep", "faceDownStep"), ("pileY", "topRowY"), ("margin", "cellSize")],
]


class Mistake(NamedTuple):
    function: str
    number: int
    line: str  # as it has been changed
    text: str


def listChanges(node):
    """List the code that a student might have written in place of one node."""

    def changed(**fields):
        other = copy.copy(node)
        vars(other).update(fields)
        return ast.unparse(other)

    match node:
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value)):
            yield from [str(value + 1), str(value - 1)]
        case ast.Compare(ops=operators):
            for index, operator in enumerate(operators):
                for other in OPERATORS.get(type(operator), []):
                    yield changed(ops=[*operators[:index], other(), *operators[index + 1 :]])
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield ast.unparse(operand)
        case ast.Subscript(value, ast.Slice(), ast.Load()):
            yield ast.unparse(value)
        case ast.Call(args=[*first, one, two]) if ast.dump(one) != ast.dump(two):
            yield changed(args=[*first, two, one])
        case ast.Return(value) if value:
            yield ast.unparse(value)
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (changed(op=other()) for other in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BoolOp):
        yield from map(ast.unparse, node.values)
    if isinstance(node, ast.AugAssign):
        yield f"{ast.unparse(node.target)} = {ast.unparse(node.value)}"
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Delete | ast.Return):
        yield "pass"


def listChangedLines(function, lines, hasTypos):
    """List (line number, new line) for each one-line mistake in a function."""
    body = function.body[1:] if ast.get_docstring(function) else function.body
    for node in [node for statement in body for node in ast.walk(statement)]:
        if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno:
            line = lines[node.lineno - 1]
            for code in listChanges(node):
                yield node.lineno, line[: node.col_offset] + code + line[node.end_col_offset :]
    for number in range(body[0].lineno, function.end_lineno + 1):
        line = lines[number - 1].partition("  # ")[0]
        yield from [(number, "    " + line), (number, line.removeprefix("    "))]
        for match in re.finditer(r'(?<=data\.)\w+|(?<=")[a-z]{3,}(?=")', line):
            for slip in (
                {match[0][:-1], match[0].lower(), match[0].title()} - {match[0]} if hasTypos else []
            ):
                yield number, line[: match.start()] + slip + line[match.end() :]
        for pair in CONFUSED_WORDS:
            for old, new in [pair, pair[::-1]]:
                for match in re.finditer(rf"\b{old}\b", line):
                    yield number, line[: match.start()] + new + line[match.end() :]


def listMistakes(text, names, hasTypos=False):
    """List every one-line mistake in these functions or methods that is still Python."""
    lines = text.split("\n")
    functions = {n.name: n for n in ast.walk(ast.parse(text)) if isinstance(n, ast.FunctionDef)}
    for name in names:
        function = functions[name]
        for number, line in dict.fromkeys(listChangedLines(function, lines, hasTypos)):
            changed = [*lines[: number - 1], line, *lines[number:]]
            try:
                [_] = ast.parse(
                    textwrap.dedent("\n".join(changed[function.lineno - 1 : function.end_lineno]))
                ).body
            except (SyntaxError, ValueError):
                continue
            if not FREE_LINES.search(lines[number - 1]):
                yield Mistake(name, number, line.strip(), "\n".join(changed))


class Recorder(list):
    """Stands in for a canvas, and lists what is drawn on it."""

    def __getattr__(self, method):
        return lambda *arguments, **options: self.append((method, arguments, options))


class Game:
    """A file's handlers, called with no window. `pictures` has what they have drawn."""

    def __init__(self, tutorial, text):
        self.monitor = Monitor()
        self.code = makeNamespace(ANSWERS / tutorial.file, self.monitor)
        for _, statement in compileStatements(text, ANSWERS / tutorial.file):
            exec(statement, self.code)
        self.code["PhotoImage"] = lambda file: file
        self.code["eventBasedAnimation"] = SimpleNamespace(run=self.setUp)
        self.code["findCardFolder"] = str
        self.code[f"play{tutorial.name.title()}"]()
        self.pictures = []

    def setUp(self, **settings):
        self.settings = settings

    def do(self, kind, detail):
        self.monitor.restart(0.2)
        if kind == "initFn":
            random.seed(detail)
            self.data = Struct()
            vars(self.data).update(width=self.settings["width"], height=self.settings["height"])
        events = {"keyFn": [SimpleNamespace(keysym=detail)], "mouseFn": [detail]}
        self.settings[kind](*events.get(kind, []), self.data)
        self.pictures.append(Recorder())
        self.settings["drawFn"](self.pictures[-1], self.data)


def recordTetris(game):
    """Play well enough to clear rows, and then at random, with pauses and restarts."""
    chance = random.Random(1)
    for seed in range(2):
        yield "initFn", seed
        for _ in range(30):
            for move in chooseMoves(game.data, rotateFallingPiece):
                keys = {"turn": "Up", "drop": "space"}
                yield "keyFn", keys.get(move, move.title())
        for _ in range(500):
            key = chance.choices(
                ["Left", "Right", "Up", "Down", "space", "p", "R", ""], [9, 9, 9, 6, 2, 1, 0.1, 9]
            )[0]
            yield ("keyFn", key) if key else ("stepFn", None)


def recordSolitaire(game):
    """Win a deal, with stray clicks between the moves, and then deal again."""

    def clickOn(place, count):
        left, top, _, _ = game.code["getBox"](game.data, (place, count))
        return "mouseFn", SimpleNamespace(x=left + chance.choice([0, 30]), y=top + 3)

    chance = random.Random(1)
    yield "initFn", 3
    table = SimpleNamespace()
    rules.dealCards(table, shuffleDeck(3))
    for move in ComputerPlayer(table):
        source, count, target = move
        if not hw6.isDraw(move):
            yield clickOn(source, count)
        yield clickOn(("deck", 0) if hw6.isDraw(move) else target, 1)
        rules.playMove(table, move)
    yield clickOn(("foundation", 0), 1)
    for key in ["x", "n", "N"]:
        yield "keyFn", key
        for _ in range(500):
            _, x, y = chance.choice(game.code["getAllSpots"](game.data))
            yield (
                "mouseFn",
                SimpleNamespace(x=x + chance.randint(-2, 73), y=y + chance.randint(-2, 9)),
            )
            yield clickOn(chance.choice(hw6.getAllPlaces()), 1)


@cache
def getRecording(name):
    """Return the events of some games, and the answer's picture after each."""
    tutorial, record = (TETRIS, recordTetris) if name == "tetris" else (SOLITAIRE, recordSolitaire)
    game = Game(tutorial, (ANSWERS / tutorial.file).read_text("utf-8"))
    events = []
    for event in record(game):
        events.append(event)
        game.do(*event)
    return events, game.pictures


def listSeen(picture, game):
    """Leave out what nobody sees: the background outside the window, and words under a card."""
    width, height = game.settings["width"], game.settings["height"]
    seen = []
    for index, (method, arguments, options) in enumerate(picture):
        if method == "create_rectangle" and options.get("width") == 0:
            [box] = arguments
            arguments = [min(max(side, 0), most) for side, most in zip(box, [width, height] * 2)]
        elif method == "create_text":
            x, y = arguments
            cards = [corner for kind, corner, _ in picture[index:] if kind == "create_image"]
            if (x - 71 / 2, y - 96 / 2) in cards:
                continue
        seen.append((method, arguments, options))
    return seen


def changesPlay(tutorial, text):
    events, pictures = getRecording(tutorial.name)
    try:
        game = Game(tutorial, text)
        for event, picture in zip(events, pictures):
            game.do(*event)
            drawn = game.pictures.pop()
            if drawn != picture and listSeen(drawn, game) != listSeen(picture, game):
                return True
    except (Exception, EndlessLoop):
        return True
    return False


def tryMistake(tutorial, mistake):
    """Return whether `try` fails it, whether it names the function and step, whether its account
    has the changed line among those that ran, and its seconds.
    """
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, tutorial.file)
        path.write_text(mistake.text, "utf-8")
        started = time.perf_counter()
        findings = examineFile(path)
    failures = [each for each in findings.listWith(Outcome.FAIL) if each not in findings.style]
    step = tutorial.findStep(mistake.function)
    isNamed = [(each.name, each.step) for each in failures] == [(mistake.function, step)]
    shown = re.findall(r"(?m)^ *(\d+)  .*$(?<!never ran)", failures[0].ran) if isNamed else []
    isShown = str(mistake.number) in shown
    if not isShown:
        names = [each.name for each in failures]
        print(
            f"  {mistake.function}: {mistake.line}  ->  {'not shown' if isNamed else names}",
            flush=True,
        )
    return bool(failures), isNamed, isShown, time.perf_counter() - started


def leaveHalfFinished(tutorial, mistake):
    """Put a mistake in the starter, with the steps written as far as its own."""
    text = writeSteps(tutorial.name, tutorial.findStep(mistake.function))
    text = fillIn(text, mistake.text, [mistake.function])
    old, new = [findFunctions(ast.parse(each))[mistake.function] for each in (mistake.text, text)]
    return mistake._replace(text=text, number=mistake.number + new.lineno - old.lineno)


def measure(tutorial, isFinished, count, seed=1):
    """Try `count` mistakes that change play. Return the result of tryMistake for each."""
    names = [name for name in tutorial.listFunctions() if name not in FREE_FUNCTIONS]
    mistakes = list(
        listMistakes((ANSWERS / tutorial.file).read_text("utf-8"), names, hasTypos=True)
    )
    random.Random(seed).shuffle(mistakes)
    counted = []
    while mistakes and len(counted) < count:
        if changesPlay(tutorial, mistakes[-1].text):
            counted.append(mistakes[-1])
        mistakes.pop()
    counted = counted if isFinished else [leaveHalfFinished(tutorial, each) for each in counted]
    with ProcessPoolExecutor(2) as pool:
        return list(pool.map(tryMistake, [tutorial] * len(counted), counted))


def summarize(results):
    failed, named, shown, times = zip(*results)
    return (
        f"{sum(failed)} of {len(results)} fail, {sum(named)} named, {sum(shown)} shown;"
        f" {statistics.median(times):.1f} / {max(times):.1f} s"
    )
