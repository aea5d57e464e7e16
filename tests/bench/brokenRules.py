"""Measures `grade` on seeded one-line mistakes, in our answers and in programs of other designs.

A mistake counts if it breaks a required rule where a player can see it. That is found without the
judges: the same games are played on the right program and on the changed one, by calling their
handlers, and what they draw is compared.
"""

import ast
import random
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from hw.tools.judging.judge import judge
from hw.tools.judging.judges.tetris.bestPlace import choosePlace
from hw.tools.judging.judges.tetris.board import Board
from hw.tools.judging.judges.tetris.cells import getForm, getLeft, listForms, splitUp
from hw.tools.judging.runner import Runner
from hw.tools.judging.submission import readFolder
from hw.tools.student.checker.loader import EndlessLoop, Monitor, compileStatements, makeNamespace
from tests.bench.mistakes import Recorder, listMistakes
from tests.tools.judging import classroom

DESIGNS = {
    "hw6c.py": classroom.TETRIS,
    "blocks": classroom.BLOCKS,
    "hw6.py": classroom.SOLITAIRE,
    "patience": classroom.PATIENCE,
}
COUNT = 50  # for each design
# These only choose sizes, places, shapes and words, or start the program, or test it.
FREE = re.compile(
    r"test|makeTest|clickOn|moveByClicks|play[A-Z]|run|.*Wrapper|redraw$|getBoardSize|getCellSize"
    r"|getWindowSize|initPieces|makePiece|initLayout|getCorner|where|drawWords|drawBanner|drawCell"
    r"|drawTable|findCardFolder|getBox|isOnCard|find$"
)
CELL_SIZES = {"hw6c.py": (50, 40), "blocks": (30, 24)}  # the margin, and a cell


class Game:
    """A design's handlers, called with no window."""

    def __init__(self, name, text):
        self.name = name
        self.monitor = Monitor()
        self.code = makeNamespace(Path(name), self.monitor)
        for statement, code in compileStatements(text, Path(name)):
            if not isinstance(statement, ast.Expr):  # which would open its window
                exec(code, self.code)
        self.code.update(PhotoImage=lambda file: file[-7:], findCardFolder=str)
        self.code.update(Tk=Recorder, Canvas=lambda *_, **options: Recorder())

    def call(self, answers, others, *arguments):
        self.monitor.restart(0.2)
        return self.code[answers if self.name.endswith(".py") else others](*arguments)

    def start(self, seed):
        random.seed(seed)
        self.data = SimpleNamespace(width=500, height=700)
        if self.name == "patience":
            self.data = self.call("", "Game")
        else:
            self.call("init", "setUp", self.data)

    def draw(self):
        if self.name == "patience":
            self.data.canvas.clear()
            self.data.draw()
            return self.data.canvas
        canvas = Recorder()
        self.call("redrawAll", "paint", canvas, self.data)
        return canvas

    def do(self, event):
        """Do an event, and return what a player sees of the rules."""
        if isinstance(event, int):
            self.start(event)
        elif isinstance(event, tuple):
            self.useMouse(*[SimpleNamespace(x=x, y=y) for x, y in event])
        elif event == "tick":
            self.call("timerFired", "onTick", self.data)
        elif self.name == "blocks":
            self.call("", "onKey", self.data, event)
        else:
            self.call("keyPressed", "", SimpleNamespace(keysym=event), self.data)
        return self.seeBoard() if self.name in CELL_SIZES else self.seeCards()

    def useMouse(self, first, second=None):
        if self.name == "patience":
            self.monitor.restart(0.2)
            self.data.press(first)
            self.data.release(second or first)
        else:
            for click in filter(None, [first, second]):
                self.call("mousePressed", "", click, self.data)

    def seeBoard(self):
        """Return the cells that have a block, and the score."""
        margin, size = CELL_SIZES[self.name]
        colors = {}
        score = None
        for kind, arguments, options in self.draw():
            if kind == "create_text" and (
                match := re.search(r"(?i)score\D*?(-?\d+)", options["text"])
            ):
                score = match[1]
            elif kind == "create_rectangle" and options.get("fill"):
                left, top, right, _ = arguments if len(arguments) == 4 else arguments[0]
                if abs(right - left) <= size:
                    colors[(top - margin) // size, (left - margin) // size] = options["fill"]
        return frozenset(c for c in colors if colors[c] not in ("blue", "gray90", "black")), score

    def seeCards(self):
        """Return the topmost picture at each point that has a card, and whether one is marked."""
        cards = {}
        isMarked = False
        for kind, arguments, options in self.draw():
            if kind == "create_image":
                cards[arguments if len(arguments) == 2 else arguments[0]] = options["image"]
            isMarked = isMarked or options.get("outline") == "gold"
        return cards, isMarked


def playTetris(game):
    """Play well, and then at random to the end and beyond. Only the required keys are used."""
    board = Board.__new__(Board)
    vars(board).update(rows=15, cols=10, cells={(r, c) for r in range(15) for c in range(10)})
    chance = random.Random(1)
    for seed in range(2):
        blocks, _ = yield seed
        settled = frozenset()
        for _ in range(40):
            goal = choosePlace(board, settled, listForms(blocks - settled), True)
            for key in ["Down", "Down"]:
                blocks, _ = yield key
            for _ in range(3):
                if getForm(blocks - settled) != getForm(goal):
                    blocks, _ = yield "Up"
            distance = getLeft(goal) - getLeft(blocks - settled)
            for _ in range(abs(distance)):
                blocks, _ = yield "Left" if distance < 0 else "Right"
            while board.drop(blocks - settled, settled) != blocks - settled:
                blocks, _ = yield "tick"
            settled = board.clear(blocks)
            blocks, _ = yield "tick"
            if any(row < 6 for row, _ in settled):
                break
        for _ in range(900):
            yield chance.choice(["Left", "Right", "Up", "Down", "tick", "tick"])
        yield "r"
        yield "tick"


def playSolitaire(game):
    """Make the moves that fit and others at random, with many draws between."""
    chance = random.Random(1)
    isOurs = game.name == "hw6.py"
    deck = (60, 100) if isOurs else (680, 70)
    for seed in range(4):
        cards, _ = yield seed
        empty = [
            (32 + 98 * n, y) if isOurs else (80 + 100 * n, y + 20)
            for n in range(7)
            for y in [56, 176]
        ]
        for _ in range(110):
            points = [(x + 30, y + 3) if isOurs else (x, y - 45) for x, y in [*cards, *empty]]
            faces = [point for point, file in zip(points, cards.values()) if "x1" not in file]
            source = chance.choice(faces)
            if isOurs and chance.random() < 0.05:
                yield (source,)
                yield (source,)
            for _ in range(6):
                cards, isMarked = yield source, chance.choice(points)
                if isMarked:
                    cards, _ = yield (deck,)
            if chance.random() < 0.2:
                cards, _ = yield (deck,)


@cache
def getRecording(name):
    """Return the events of some games, and what the right program shows after each."""
    game = Game(name, DESIGNS[name])
    player = (playTetris if name in CELL_SIZES else playSolitaire)(game)
    recording = []
    try:
        event = next(player)
        while True:
            recording.append((event, game.do(event)))
            event = player.send(recording[-1][1])
    except StopIteration:
        return recording


def isOnlyElsewhere(event, right, seen, previous):
    """Whether a new or a turned piece is another of its size, or in another place, as it may be."""
    (blocks, score), (otherBlocks, otherScore) = right, seen
    isNew = isinstance(event, int) or event == "r" or len(blocks) != len(previous)
    if score != otherScore or len(blocks) != len(otherBlocks) or not (isNew or event == "Up"):
        return False
    if isNew:
        return all(0 <= row < 4 and 0 <= col < 10 for row, col in blocks ^ otherBlocks)
    forms = [
        sorted(sorted(getForm(group)) for group in splitUp(each)) for each in (blocks, otherBlocks)
    ]
    return forms[0] == forms[1]


def drifts(game):
    for seed in range(12):
        before = [game.do(event) for event in [seed, *["Down"] * 5]][-1]
        if [game.do("Up") for _ in range(4)][-1] != before:
            return True
    return False


def isDealtOtherwise(right, seen, shown):
    """Whether only cards that are new in this game differ, as after another shuffle."""
    (cards, _), (others, _) = right, seen
    if cards.keys() != others.keys() or cards == others:
        return False
    new = [
        each[point] for point in cards if cards[point] != others[point] for each in (cards, others)
    ]
    isRepeated = len(set(new[1::2])) < len(new) / 2
    return not isRepeated and not any("x1" in file or file in shown for file in new)


def breaksRule(name, text):
    previous = frozenset()
    shown = set()
    try:
        game = Game(name, text)
        for event, right in getRecording(name):
            shown = set() if isinstance(event, int) else shown
            seen = game.do(event)
            if seen != right and name in CELL_SIZES:
                return not isOnlyElsewhere(event, right, seen, previous) or drifts(game)
            if seen != right:
                return not isDealtOtherwise(right, seen, shown)
            previous = seen[0]
            shown |= set() if name in CELL_SIZES else set(previous.values())
    except (Exception, EndlessLoop):
        return True
    return False


def gradeMistake(name, mistake):
    """Return the verdicts of its checks."""
    with tempfile.TemporaryDirectory() as folder:
        file = classroom.writeClass(Path(folder, "work"), {"hw.py": mistake.text}) / "hw.py"
        submission = readFolder(file, "tetris" if name in CELL_SIZES else "solitaire")
        findings = judge(Runner(timeout=120), submission, Path(folder))
    verdicts = {verdict.value for verdict in findings.checks.values()}
    if "fail" not in verdicts:
        note = next(iter(findings.notes.values()), "It passes.")
        print(f"  {mistake.function}: {mistake.line}  ->  {note}", flush=True)
    return verdicts


def measure(name, count=COUNT, seed=1):
    text = DESIGNS[name]
    names = [n for n in re.findall(r"def (\w+)", text) if not FREE.match(n)]
    mistakes = list(listMistakes(text, dict.fromkeys(names)))
    random.Random(seed).shuffle(mistakes)
    counted = []
    while mistakes and len(counted) < count:
        if breaksRule(name, mistakes[-1].text):
            counted.append(mistakes[-1])
        mistakes.pop()
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(gradeMistake, [name] * len(counted), counted))
    failed = sum("fail" in verdicts for verdicts in results)
    return f"{failed} of {len(results)} fail, {results.count({'pass'})} pass all"
