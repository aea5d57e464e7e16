"""Makes a class's submissions: right ones in many shapes, and broken ones."""

from pathlib import Path

from hw.files import ANSWERS
from tests.tools.judging import quirks as q

SAMPLES = Path(__file__).with_name("samples")


def read(*names):
    return "\n".join((SAMPLES / f"{name}.txt").read_text() for name in names)


def edit(text, *changes):
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


SOLITAIRE, TETRIS, WITH_BONUSES = [
    (ANSWERS / name).read_text("utf-8") for name in ["hw6.py", "hw6c.py", "hw6WithBonuses.py"]
]
BLOCKS, PATIENCE = read("blocks", "pasted"), read("patience")
APP, LOOP = read("blocks", "app"), read("blocks", "ownLoop")
# A small board is quicker to judge.
SMALL, SMALL_APP = [edit(text, "10, 15, 24", "7, 13, 24") for text in [BLOCKS, APP]]

# Each with the checks that may be unsure. Judging takes seconds, so one file
# has several quirks, or several faults that don't hide each other.
RIGHT = {
    "half-way": (edit(SMALL, *q.HALF_WAY, *q.MESSAGE_BOX, *q.WORDS_OF_A_CRASH), ""),
    "locks": (edit(SMALL, *q.LOCKS_AS_IT_TOUCHES, *q.BUTTON_TO_START, *q.ENTER_PLAYS_AGAIN), ""),
    "title": (
        edit(
            SMALL,
            *q.CLICK_TO_START,
            *q.ANOTHER_EXERCISE_FIRST,
            *q.SOUND_AND_DEBUGGING,
            *q.RESTARTS_AT_THE_TITLE,
        ),
        "",
    ),
    "windows": (edit(SMALL, *q.R_OPENS_A_WINDOW, *q.SCORE_AT_THE_END), ""),
    "wide": (edit(LOOP, "10, 15, 24", "11, 14, 20.5", *q.OTHER_DICE), ""),
    "app": (edit(SMALL_APP, *q.SCORE_IN_TWO_TEXTS, *q.STAR_IMPORT), ""),
    "ghost": (
        edit(BLOCKS, *q.GHOST_IN_ITS_OWN_SHADE, *q.WALLS_OF_CELLS, *q.CHECKERED, *q.KICKS),
        "",
    ),
    "painted": (
        edit(SMALL, *q.CORNERS_ARE_PAINTED, *q.CLEARS_AT_THE_NEXT_TICK, *q.PLAY_BUTTON),
        "",
    ),
    "corners": (edit(BLOCKS, *q.CORNERS_ARE_BLOCKS, *q.OTHER_HEADINGS), ""),
    "floating": (edit(SMALL, *q.CORNERS_ARE_BLOCKS), ""),
    "eager-keys": (
        edit(SMALL, *q.UP_LOCKS_A_RESTING_PIECE, *q.DOWN_LOCKS_A_RESTING_PIECE),
        "",
    ),
    "cautious": (edit(BLOCKS, *q.NEEDS_SPARE_ROOM_TO_TURN), ""),
    "blinks": (edit(SMALL, *q.BLINKS_AT_THE_END), ""),
    "asks": (edit(SMALL, *q.ASKS_TO_PLAY_AGAIN), ""),
    "any-key": (edit(SMALL, *q.ANY_KEY_PLAYS_AGAIN), ""),
    "click": (edit(SMALL, *q.A_CLICK_PLAYS_AGAIN), ""),
    "turns-next": (
        edit(PATIENCE, *q.DRAWS_AFTER_A_DISCARD_MOVES, *q.A_PICTURE_OF_THE_WIN),
        "selects",
    ),
    "no-backs": (edit(PATIENCE, *q.NO_BACKS_IN_THE_PILES), "deal selects"),
    "lazy": (
        edit(BLOCKS, "keysym)\n        redraw()", "keysym)"),
        "moves turns no-drift refused-turn",
    ),
    "drag": (
        edit(PATIENCE, *q.A_PRESS_RAISES_THE_CARD, *q.POLLS_THE_MOUSE, *q.WINDOWS_PATHS),
        "selects",
    ),
    "toggles": (edit(PATIENCE, *q.CLICKS_THAT_TOGGLE, *q.THROUGH_PILLOW), ""),
    "rows": (
        edit(
            SOLITAIRE,
            "56, 176",
            "680, 20",
            'outline="gold"',
            'outline="red"',
            *q.CARDS_AT_HOME,
            *q.TESTS_BY_DRIVING,
            *q.RIGHT_CLICK_GOES_UP,
        ),
        "",
    ),
}

# Each with the checks that it must fail, and words from each one's note.
WRONG = {
    "no-start": (
        edit(TETRIS, "def playTetris", "def play", "    playTetris()\n", ""),
        {"starts": "No window"},
    ),
    "typo": (edit(TETRIS, "def init(data):", "def init(data)"), {"starts": "syntax error"}),
    "init": (
        edit(SMALL, "g.points, g.isDone = 0, False", "g.points = zero"),
        {"starts": "line 11, in setUp: NameError"},
    ),
    "key": (
        edit(SMALL_APP, "elif key in steps and not", "elif not", *q.CLOCKWISE, *q.NOISY),
        {"survives": "line 66, in onKey: KeyError", "quiet": "<b>spin", "turns": "clockwise"},
    ),
    "hang": (
        edit(SMALL, "def onTick(g):", "def onTick(g):\n    if g.y: 9**9**9"),
        {"survives": "hangs: hw.py, line 51, in onTick"},
    ),
    "fast": (
        edit(SMALL, "def onTick(g):", "def onTick(g):\n    nudge(g, 0, 1)", ', "Down": (0, 1)', ""),
        {"falls": "2 rows", "moves": "Down did nothing"},
    ),
    "drift": (
        edit(
            BLOCKS,
            "wide // 2 - high // 2",
            "(wide - high) // 2",
            *q.FOUR_ROWS_SCORE_8,
            *q.CRASHES_WHEN_AN_I_ENDS_IT,
        ),
        {"survives": "IndexError", "no-drift": "somewhere else", "scores": "scored 8, and not 16"},
    ),
    "top": (
        edit(BLOCKS, *q.SENT_TO_THE_TOP, *q.NO_RESTART, "        sweep(g)\n", ""),
        {
            "refused-turn": "top of the board moved the piece",
            "clears": "stayed",
            "game-over": "didn't start",
        },
    ),
    "corner": (
        edit(SMALL, *q.CRASHES_IN_A_TOP_CORNER, *q.ROWS_STAY_UP),
        {"survives": "in spin: AssertionError", "clears": "didn't come down"},
    ),
    "wraps": (
        edit(SMALL, *q.WRAPS_ROUND, *q.CRASHES_ON_THREE_ROWS, *q.SCORE_STARTS_AGAIN),
        {
            "survives": "KeyError: 3",
            "moves": "the wall",
            "scores": "scored -3",
        },
    ),
    "shared": (
        edit(TETRIS, *q.ROWS_SHARE_A_LIST, *q.REFUSED_TURN_SHIFTS),
        {"survives": "IndexError", "refused-turn": "off the board", "clears": "share one list"},
    ),
    "long": (
        edit(
            TETRIS,
            *q.ROWS_TOO_LONG,
            "fullRows**2",
            "fullRows",
            "random.randrange(len(data.tetrisPieces))",
            "int(random.random() * 7)",
        ),
        {"clears": "too long", "scores": "scored 2, and not 4"},
    ),
    "saved": (
        edit(
            TETRIS,
            *q.ROWS_FROM_A_SAVED_BOARD,
            "        rotateFallingPiece(data)\n    elif",
            "        pass\n    elif",
        ),
        {"turns": "Up did nothing", "clears": "blocks appeared in other rows"},
    ),
    "covered": (
        edit(SMALL, *q.CLICK_TO_START, *q.UP_ON_THE_TITLE, *q.SCORE_UNDER_THE_BOARD),
        {"survives": "AttributeError", "scores": "painted over"},
    ),
    "endless": (
        edit(SMALL, *q.NEVER_ENDS, *q.ONLY_CLEARS_THE_FLOOR),
        {"clears": "stayed", "game-over": "keep coming"},
    ),
    "afterlife": (
        edit(BLOCKS, *q.KEYS_WORK_AFTER_THE_END, *q.OTHER_HEADINGS, *q.SCORE_IS_REPLACED),
        {"scores": "scored -3", "game-over": "Right still moved"},
    ),
    "deaf": (
        edit(SMALL, *q.IGNORES_THE_ARROWS, *q.NO_SECOND_PIECE),
        {"falls": "no new piece", "moves": "Left did nothing", "turns": "Up did nothing"},
    ),
    "no-timer": (edit(SMALL, *q.NO_TIMER), {"falls": "nothing on the board moved"}),
    "one-list": (edit(SMALL, *q.ROWS_ARE_ONE_LIST), {"falls": "didn't stay where they were"}),
    "recursion": (
        edit(
            SMALL,
            "    canvas.create_text(100, 15",
            "    paint(canvas, g)\n    canvas.create_text(100, 15",
            "in range(WIDE):\n        for y",
            "in range(1):\n        for y",
        ),
        {"starts": "RecursionError"},
    ),
    "doubled": (
        edit(BLOCKS, *q.TOP_ROW_STAYS, *q.DOWN_MOVES_TWO, *q.SCORES_TOO_MUCH),
        {
            "moves": "Down didn't move the piece by one",
            "clears": "its blocks doubled",
            "scores": "scored 5, and not 4",
        },
    ),
    "kept": (
        edit(SMALL, *q.R_KEEPS_THE_SCORE, *q.GOES_INTO_BLOCKS),
        {"moves": "stop at a block", "game-over": "kept the score"},
    ),
    "early": (
        edit(SMALL, *q.STOPS_TOO_SOON, *q.A_CLEAR_TAKES_THE_FLOOR),
        {"clears": "weren't in a full row", "game-over": "though a new piece had room"},
    ),
    "head-start": (
        edit(SMALL, *q.SCORE_STARTS_AT_ONE, *q.KEYS_ALSO_LOWER, *q.A_CLEAR_LEAVES_A_BLOCK),
        {"moves": "also moved the piece down", "clears": "none should be", "scores": "start at 0"},
    ),
    "mirror": (
        edit(SMALL, *q.TURN_MIRRORS, *q.A_LANDING_RESETS_THE_SCORE, *q.THROUGH_THE_FLOOR),
        {
            "survives": "IndexError",
            "moves": "the floor",
            "turns": "quarter turn",
            "scores": "went down",
        },
    ),
    "eager": (
        edit(SMALL, *q.CLEARS_WITH_A_GAP),
        {"clears": "no row was full"},
    ),
    "swapped": (
        edit(SMALL, *q.ROWS_SWAP_PLACES),
        {"clears": "didn't each come down"},
    ),
    "slides": (edit(SMALL, *q.FALLS_SIDEWAYS), {"falls": "At a tick"}),
    "smear": (edit(SMALL, *q.LEAVES_A_BLOCK_AS_IT_LANDS), {"falls": "where it had not been"}),
    "freezes": (
        edit(SMALL, *q.STOPS_IN_MID_AIR, *q.NO_SCORE),
        {"scores": "no number in the window", "game-over": "stopped, though the piece had room"},
    ),
    "stuck": (
        edit(SMALL, "and not nudge(g, 0, 1)", "and (g.y or not nudge(g, 0, 1))"),
        {"falls": "didn't move down"},
    ),
    "space": (
        edit(TETRIS, "stepFn=timerFired, ", "", "fullRows**2", "fullRows"),
        {"falls": "nothing on the board moved", "scores": "scored 2"},
    ),
    "empty": (edit(SMALL, *q.NO_TIMER, *q.NO_PIECE_IS_DRAWN), {"falls": "no piece came"}),
    "leaps": (edit(SMALL, *q.LEAPS_DOWN), {"falls": "The first piece didn't fall"}),
    "seeded": (
        edit(SMALL, *q.SAME_PIECES, *q.SWAPPED_ARROWS),
        {"shuffled": "alike", "moves": "Left didn't move the piece by one cell"},
    ),
    "straight": (
        edit(SMALL, *q.NO_SIDEWAYS_KEYS),
        {"moves": "Left did nothing", "clears": "No player can get this far. Right did nothing"},
    ),
    "down": (edit(PATIENCE, *q.A_CARD_FROM_A_FOUNDATION_STAYS), {"legal": "left other cards"}),
    "tired": (edit(SMALL, *q.LEFT_DIES_LOW_DOWN), {"moves": "Left did nothing"}),
    "wall": (edit(SMALL, *q.A_WALL_ENDS_THE_GAME), {"game-over": "though the piece had room"}),
    "run-crash": (
        edit(PATIENCE, *q.CRASHES_ON_A_RUN),
        {"survives": "in release: ZeroDivisionError"},
    ),
    "face-down": (edit(PATIENCE, *q.NO_CARD_IS_UP), {"deal": "just the top card"}),
    "run-up": (
        edit(SOLITAIRE, *q.RUN_GOES_UP, *q.MARK_UNDER_THE_TABLE),
        {"selects": "Nothing shows", "illegal": "with other cards on it"},
    ),
    "any-run": (edit(SOLITAIRE, *q.ANY_RUN_FITS), {"illegal": "The king of spades went on"}),
    "tall": (
        edit(
            SOLITAIRE,
            *["height=800", "height=900"],
            *["    random.shuffle", "    random.seed(4)\n    random.shuffle"],
            *["    if grip is None:\n        return\n", ""],
        ),
        {
            "fits": "900 pixels",
            "survives": "in clickTable: TypeError",
            "shuffled": "alike",
        },
    ),
    "deal": (
        edit(PATIENCE, "range(n)]", "range(3)]", "while waste:", "while False:", *q.ANY_SUIT),
        {"deal": "[3, 3,", "draws": "didn't start it again", "illegal": "another suit's"},
    ),
    "no-runs": (
        edit(
            PATIENCE,
            "return heap[-1].isUp and isOther and",
            "return len(run) == 1 and",
            *q.CRASHES_ON_NO_DISCARD,
        ),
        {
            "survives": "in press: IndexError",
            "legal": "with the cards on it",
            "illegal": "its own color",
        },
    ),
    "spread": (
        edit(PATIENCE, "25 * i", "40 * i", *q.NO_KINGS),
        {"legal": "the king of", "tallest": "With 15 cards"},
    ),
    "discard": (edit(PATIENCE, *q.DISCARD_TAKES_A_CARD), {"illegal": "on the discard pile"}),
    "still": (
        edit(PATIENCE, *q.DECK_IGNORES_CLICKS, *q.NO_CARD_IS_SELECTED),
        {"draws": "showed no card", "selects": "Nothing shows", "legal": "wouldn't move"},
    ),
    "copies": (edit(PATIENCE, *q.A_CARD_IS_DEALT_TWICE), {"deal": "same card"}),
    "open": (edit(PATIENCE, *q.FIRST_CARDS_ARE_UP), {"deal": "beneath one that is face down"}),
    "closed": (edit(PATIENCE, "self.heaps[:7]", "self.heaps[:6]"), {"deal": "just the top card"}),
    "stays": (
        edit(SOLITAIRE, *q.MARK_STAYS, *q.LAST_DISCARD_IS_LOST),
        {"draws": "drawn before", "selects": "didn't take the card's mark away"},
    ),
    "misplaced": (edit(SOLITAIRE, *q.MARK_ON_THE_FIRST_PILE), {"selects": "on another card"}),
    "reshuffles": (
        edit(PATIENCE, *q.SECOND_PASS_IS_SHUFFLED, *q.A_RUN_LEAVES_ITS_TAIL),
        {"draws": "should have come next", "legal": "left other cards"},
    ),
    "short": (
        edit(
            PATIENCE,
            "h == 12 and deck:",
            "h == 12 and len(deck) > 3:",
            *q.A_MOVE_TAKES_A_HIDDEN_CARD,
        ),
        {"draws": "still to come", "turns-up": "didn't come out right"},
    ),
    "hidden": (
        edit(PATIENCE, "            self.heaps[h][-1].isUp = True\n", ""),
        {"turns-up": "face down"},
    ),
}

# Each with a check that must be unsure, and words from its note. None may fail.
DOUBTFUL = {
    "waiting": (edit(SMALL, *q.WAITS_FOR_A_SECRET_KEY), "falls", "waiting to be started"),
    "drops": (edit(SMALL, *q.DOWN_DROPS), "moves", "Down seems to drop"),
    "keycodes": (edit(SMALL, *q.READS_KEYCODES), "moves", "keys that are held down"),
    "again": (edit(SMALL, *q.STARTS_AGAIN_BY_ITSELF), "game-over", "began by itself"),
    "blank": (edit(SMALL, *q.DRAWS_NOTHING), "starts", "nothing is drawn"),
    "no-deck": (edit(PATIENCE, *q.NO_DECK_IS_DRAWN), "draws", "The deck was not found"),
    "recolors": (edit(SOLITAIRE, *q.A_SECOND_CLICK_RECOLORS_THE_MARK), "selects", "only changed"),
}

UNPLAYABLE = {
    "python2": "from Tkinter import *\ndef playTetris(): print 'hi'\n",
    "other": "from cmu_graphics import *\ndef playTetris(): runApp()\n",
    "library": "import nosuchthing\n" + BLOCKS,
    "old": "import eventBasedAnimation\ndef playTetris(): [0][1 / 2]\n",
    "sound": "open('C:/Users/me/theme.wav')\n" + BLOCKS,
    "typed": "name = input()\n" + BLOCKS,
    "exit": "import os\nos._exit(3)\n" + BLOCKS,
}


def writeClass(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    return folder


def writeSupport(folder):
    return writeClass(folder, {"cmu_112_graphics.py": read("cmu_112_graphics")})


def tetris(more=""):
    """Enough to be taken for one."""
    return f"import tkinter\ndef playTetris(): pass\n{more}\n"


def solitaire(more=""):
    return tetris(more).replace("Tetris", "Solitaire")
