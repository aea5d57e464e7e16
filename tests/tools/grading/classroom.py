"""Makes a class's submissions: right ones in many shapes, and broken ones."""

from pathlib import Path

from hw.tools.handin.writing import makeFiles

SAMPLES = Path(__file__).with_name("samples")


def read(*names):
    return "\n".join((SAMPLES / f"{name}.txt").read_text() for name in names)


def edit(text, *changes):
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


def getOurs(isPlain):
    return [
        contents.decode() for contents in makeFiles(False, isPlain).values()
    ]


SOLITAIRE, TETRIS = getOurs(isPlain=True)
BLOCKS, PATIENCE = read("blocks", "pasted"), read("patience")

OURS = dict(zip(["plain/hw6.py", "plain/hw6c.py"], [SOLITAIRE, TETRIS]))
OURS |= dict(zip(["full/hw6.py", "full/hw6c.py"], getOurs(isPlain=False)))

# Each with the checks that may be unsure.
RIGHT = {
    "pasted": (BLOCKS, ""),
    "large": (edit(BLOCKS, "10, 15, 24", "15, 25, 20.5"), ""),
    "box": (
        edit(
            BLOCKS,
            "    timerWrapper()\n",
            "    messagebox.showinfo('Hi', 'Ready?')\n    timerWrapper()\n",
        ),
        "",
    ),
    "app": (read("blocks", "app"), ""),
    "loop": (read("blocks", "ownLoop"), ""),
    "lazy": (
        edit(BLOCKS, "keysym)\n        redraw()", "keysym)"),
        "moves turns no-drift refused-turn clears scores",
    ),
    "drag": (PATIENCE, "selects"),
    "rows": (
        edit(
            SOLITAIRE, "56, 176", "680, 20", 'outline="gold"', 'outline="red"'
        ),
        "",
    ),
}

# Each with the checks that it must fail, and words from the first one's note.
WRONG = {
    "no-start": (
        edit(TETRIS, "def playTetris", "def play", "    playTetris()\n", ""),
        "starts",
        "No window",
    ),
    "typo": (
        edit(TETRIS, "def init(data):", "def init(data)"),
        "starts",
        "syntax error",
    ),
    "init": (
        edit(BLOCKS, "g.points, g.isDone = 0, False", "g.points = zero"),
        "starts",
        "line 11, in setUp: NameError",
    ),
    "tall": (edit(SOLITAIRE, "height=800", "height=900"), "fits", "900 pixels"),
    "key": (
        edit(read("blocks", "app"), "elif key in steps and not", "elif not"),
        "survives",
        "line 65, in onKey: KeyError",
    ),
    "hang": (
        edit(
            BLOCKS,
            "    for y in full:",
            "    while full: print('x' * 999)\n    for y in full:",
        ),
        "survives",
        "hangs: hw.py, line 44, in sweep",
    ),
    "crash": (
        edit(SOLITAIRE, "    if grip is None:\n        return\n", ""),
        "survives",
        "in clickTable: TypeError",
    ),
    "noisy": (
        edit(
            BLOCKS, "    old = g.form", "    print('<b>spin')\n    old = g.form"
        ),
        "quiet",
        "<b>spin",
    ),
    "seeded": (
        edit(
            SOLITAIRE,
            "    random.shuffle",
            "    random.seed(4)\n    random.shuffle",
        ),
        "shuffled",
        "alike",
    ),
    "fast": (
        edit(BLOCKS, "def onTick(g):", "def onTick(g):\n    nudge(g, 0, 1)"),
        "falls",
        "2 rows",
    ),
    "no-down": (edit(BLOCKS, ', "Down": (0, 1)', ""), "moves", "Down didn't"),
    "clockwise": (
        edit(BLOCKS, "zip(*g.form)][::-1]", "zip(*g.form[::-1])]"),
        "turns",
        "clockwise",
    ),
    "drift": (
        edit(BLOCKS, "wide // 2 - high // 2", "(wide - high) // 2"),
        "no-drift",
        "somewhere else",
    ),
    "shoved": (
        edit(BLOCKS, "g.form, g.x, g.y = old", "g.form = old[0]"),
        "refused-turn",
        "A turn",
    ),
    "kept": (edit(BLOCKS, "        sweep(g)\n", ""), "clears", "stayed"),
    "linear": (
        edit(TETRIS, "fullRows**2", "fullRows", "    testAll()\n", ""),
        "scores",
        "scored 2, and not 4",
    ),
    "final": (
        edit(BLOCKS, 'key == "r"', 'key == "r" and not g.isDone'),
        "game-over",
        "didn't start",
    ),
    "deal": (edit(PATIENCE, "range(n)]", "range(3)]"), "deal", "[3, 3,"),
    "once": (
        edit(PATIENCE, "while waste:", "while False:"),
        "draws",
        "didn't start it again",
    ),
    "unmarked": (
        edit(SOLITAIRE, "    drawSelection(canvas, data)  #", "    #"),
        "selects",
        "Nothing shows",
    ),
    "no-runs": (
        edit(PATIENCE, "return heap[-1].isUp and", "return len(run) == 1 and"),
        "legal",
        "was not moved",
    ),
    "colors": (edit(PATIENCE, "isOther and ", ""), "illegal", "its own color"),
    "hidden": (
        edit(PATIENCE, "            self.heaps[h][-1].isUp = True\n", ""),
        "turns-up",
        "face down",
    ),
    "spread": (edit(PATIENCE, "25 * i", "40 * i"), "tallest", "With 15 cards"),
}

UNPLAYABLE = {
    "python2": "from Tkinter import *\ndef playTetris(): print 'hi'\n",
    "other": "from cmu_graphics import *\ndef playTetris(): runApp()\n",
    "library": "import nosuchthing\n" + BLOCKS,
    "exit": "import os\nos._exit(3)\n" + BLOCKS,
}


def writeClass(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def getWholeClass():
    files = {name: text for name, (text, *_) in (RIGHT | WRONG).items()}
    return OURS | {
        f"{name}/hw.py": text for name, text in (files | UNPLAYABLE).items()
    }


def writeSupport(folder):
    return writeClass(folder, {"cmu_112_graphics.py": read("cmu_112_graphics")})
