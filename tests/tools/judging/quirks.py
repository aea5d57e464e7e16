"""Edits that give a sample the quirks and the faults of real submissions.

Each is (old, new, old, new...). classroom.py puts several in one file.
"""

# ruff: noqa: E501  (the programs are written as students write)
# fmt: off
# For blocks.txt with pasted.txt: all of these are right.
HALF_WAY = (  # / for //
    "high // 2 - wide // 2", "high / 2 - wide / 2",
    "wide // 2 - high // 2", "wide / 2 - high / 2",
    "(g.x + x, g.y + y) for", "(int((g.x + x) // 1), int((g.y + y) // 1)) for",
    'g.paint if (x, y) in blocks(g) else ', "",
    "    canvas.create_text(100, 15", """\
    for x, y in blocks(g):
        left, top = EDGE + (x + g.x % 1) * SIZE, EDGE + (y + g.y % 1) * SIZE
        canvas.create_rectangle(left, top, left + SIZE, top + SIZE, fill=g.paint)
    canvas.create_text(100, 15""",
)
LOCKS_AS_IT_TOUCHES = (
    "PAINTS[pick], 0,", "PAINTS[pick], 1 - len(g.form),",
    "0 <= y < HIGH and not g.well[x][y]", ("y < HIGH and (y < 0 or not" " g.well[x][y])"),
    "            g.well[x][y] = g.paint", ("            g.well[x][max(y, 0)] =" " g.paint"),
    "        nudge(g, *steps[key])", """\
        nudge(g, *steps[key])
        if key == "Down" and nudge(g, 0, 1):
            g.y -= 1
        elif key == "Down":
            onTick(g)""",
)
CLICK_TO_START = (
    "        paint(canvas, data)", """\
        if started: paint(canvas, data)
        else: canvas.create_text(150, 300, text="Click to start")""",
    "        onTick(data)", "        if started: onTick(data)",
    "    root = Tk()", """\
    root, started = Tk(), []
    root.bind("<Button-1>", lambda event: (started.append(1), redraw()))""",
)
BUTTON_TO_START = (
    "    timerWrapper()\n", """\
    button = Button(root, text="Play!", command=lambda: (button.destroy(), timerWrapper()))
    button.pack()
""",
)
ANOTHER_EXERCISE_FIRST = (
    "\nplayTetris()", """
other = Tk()
dots = Canvas(other, height=900)
dots.pack()
dots.create_oval(9, 9, 99, 99)
other.mainloop()
print("Testing Tetris... Passed!")
playTetris()""",
)
SCORE_AT_THE_END = ("    canvas.create_text(100", "    if g.isDone: canvas.create_text(100")
R_OPENS_A_WINDOW = ('"r":\n        setUp(g)', '"r":\n        playTetris()')
SOUND_AND_DEBUGGING = (
    "import random", ("import random, ipdb, winsound\nfrom playsound import" " playsound"),
    "    old = g.form", ("    winsound.PlaySound('a', winsound.SND_ASYNC | winsound.SND_NODEFAULT);" " playsound('b')\n    old = g.form"),
    '    if key == "r":', ('    if key == "d": print(g.well)\n    if key ==' ' "r":'),
)
WORDS_OF_A_CRASH = (
    "def sweep(g):", """\
def sweep(g):
    import sys
    sys.stdout.buffer.flush()
    try: 1 / 0
    except ZeroDivisionError: pass
    print("Traceback (most recent call last):", "KeyError", file=sys.stderr)""",
)
OTHER_DICE = ("random.randint(0, 6)", "int(random.random() * 7)")
MESSAGE_BOX = ("    timerWrapper()\n", "    messagebox.showinfo('Hi', 'Ready?')\n    timerWrapper()\n")

RESTARTS_AT_THE_TITLE = ("onKey(data, event.keysym)", "onKey(data, event.keysym)\n        if event.keysym == 'r': started.clear()")
ENTER_PLAYS_AGAIN = (
    'key == "r"', 'key == "Return" and g.isDone',
    "    canvas.create_text(100, 15", """\
    if g.isDone:
        canvas.create_rectangle(0, 30, 999, 999, fill="white")
        canvas.create_text(150, 200, text="Press ENTER to play again")
    canvas.create_text(100, 15""",
)
SCORE_IN_TWO_TEXTS = (
    'canvas.create_text(100, 15, text="Your score is %d" % g.points)',
    """canvas.create_text(90, 15, text=g.points); canvas.create_text(280, 15, text=1)
    canvas.create_text(250, 15, text="Level"); canvas.create_text(50, 15, text="PTS")""",
)
STAR_IMPORT = ("import random", "import random\nfrom winsound import *", "def spawn(g):", "def spawn(g):\n    PlaySound('a.wav', SND_ASYNC)")

SCORE_LINE = "    canvas.create_text(100, 15"
GHOST_IN_ITS_OWN_SHADE = (SCORE_LINE, """\
    y = g.y
    while nudge(g, 0, 1): pass
    ghost, g.y = blocks(g), y
    for x, y in set(ghost) - set(blocks(g)):
        canvas.create_rectangle(EDGE + x * SIZE + 2, EDGE + y * SIZE + 2, EDGE + x * SIZE + SIZE - 2,
                                EDGE + y * SIZE + SIZE - 2, fill="#9%d9" % PAINTS.index(g.paint))
""" + SCORE_LINE)
WALLS_OF_CELLS = (SCORE_LINE, """\
    for x, y in [(x, y) for x in (-1, WIDE) for y in range(HIGH + 1)] + [(x, HIGH) for x in range(WIDE)]:
        canvas.create_rectangle(EDGE + x * SIZE, EDGE + y * SIZE, EDGE + x * SIZE + SIZE, EDGE + y * SIZE + SIZE, fill="brown")
""" + SCORE_LINE)
CHECKERED = ('or "gray90"', 'or ["gray90", "gray80"][(x + y) % 2]')
CORNERS_ARE_PAINTED = (SCORE_LINE, """\
    for x, y in [(0, 0), (WIDE - 1, 0), (0, HIGH - 1), (WIDE - 1, HIGH - 1)]:
        canvas.create_rectangle(EDGE + x * SIZE, EDGE + y * SIZE, EDGE + x * SIZE + SIZE, EDGE + y * SIZE + SIZE, fill="white")
""" + SCORE_LINE)
CORNERS_ARE_BLOCKS = ("    g.points, g.isDone", '    g.well[0][0] = g.well[-1][0] = g.well[0][-1] = g.well[-1][-1] = "white"\n    g.points, g.isDone')
KICKS = ("    if not isFine(g):\n        g.form, g.x", "    if not any(nudge(g, dx, dy) for dx, dy in [(0, 0), (1, 0), (-1, 0), (0, -1), (2, 0)]):\n        g.form, g.x")
CLEARS_AT_THE_NEXT_TICK = ("        sweep(g)\n", "", "def onTick(g):", "def onTick(g):\n    sweep(g)")
OTHER_HEADINGS = ('"Your score is %d" % g.points', '"Best: 50  Punkte: %d  Blocks: %d" % (g.points, sum(map(any, g.well)))')
PLAY_BUTTON = (
    'key == "r"', 'key == "PLAY"',
    SCORE_LINE, '    if g.isDone: canvas.create_text(150, 200, text="PLAY")\n' + SCORE_LINE,
    "    root = Tk()", """    root = Tk()
    root.bind("<1>", lambda e: data.isDone and abs(e.y - 200) < 9 and (setUp(data), redraw()))""",
)

# And these are wrong.
NEVER_ENDS = ("        g.isDone = not isFine(g)\n", "")
KEYS_WORK_AFTER_THE_END = ("key in steps and not g.isDone", "key in steps")
ONLY_CLEARS_THE_FLOOR = ("if all(column[y] for column in g.well)]", "if all(all(column[y:]) for column in g.well)]")
IGNORES_THE_ARROWS = ("onKey(data, event.keysym)", "onKey(data, event.char)")
NO_SECOND_PIECE = ("        sweep(g)\n        spawn(g)\n", "")
NO_TIMER = ("        onTick(data)\n", "")
ROWS_ARE_ONE_LIST = ("[[None] * HIGH for x in range(WIDE)]", "[[None] * HIGH] * WIDE")
CRASHES_WHEN_AN_I_ENDS_IT = ("        g.isDone = not isFine(g)", "        g.isDone = not isFine(g) and g.form[1]")
CRASHES_IN_A_TOP_CORNER = ("        g.form, g.x, g.y = old", "        assert old[1] or old[2]\n        g.form, g.x, g.y = old")
CRASHES_ON_THREE_ROWS = ("len(full) ** 2", "{0: 0, 1: 1, 2: 4, 4: 16}[len(full)]")
SENT_TO_THE_TOP = ("        g.form, g.x, g.y = old", "        spawn(g)")
WRAPS_ROUND = ("0 <= x < WIDE and", "-4 <= x < WIDE and")
FOUR_ROWS_SCORE_8 = ("len(full) ** 2", "[0, 1, 4, 9, 8][len(full)]")
SCORE_STARTS_AGAIN = ("g.points +=", "if full: g.points =")
ROWS_STAY_UP = ("            del column[y]\n            column.insert(0, None)", "            column[y] = None")
CLOCKWISE = ("zip(*g.form)][::-1]", "zip(*g.form[::-1])]")
NOISY = ("    old = g.form", "    print('<b>spin')\n    old = g.form")
NO_RESTART = ('key == "r"', 'key == "r" and not g.isDone')

UP_ON_THE_TITLE = ("onKey(data, event.keysym)", "onKey(data if started or event.keysym != 'Up' else None, event.keysym)")
SCORE_UNDER_THE_BOARD = (
    'canvas.create_text(100, 15, text="Your score is %d" % g.points)', "",
    "def paint(canvas, g):", 'def paint(canvas, g):\n    canvas.create_text(150, 99, text="Score: %d" % g.points, fill="red")',
)

# For our own Tetris: the rows that a clear adds are wrong.
NEW_ROWS = "[[data.emptyColor] * data.cols for _ in range(fullRows)]"
ROWS_SHARE_A_LIST = (NEW_ROWS, "[[data.emptyColor] * data.cols] * fullRows")
ROWS_TOO_LONG = (NEW_ROWS, "[[data.emptyColor] * data.rows for _ in range(fullRows)]")
ROWS_FROM_A_SAVED_BOARD = (
    NEW_ROWS, "data.emptyBoard[:fullRows]",
    "    data.score = 0\n", "    data.score = 0\n    data.emptyBoard = [list(row) for row in data.board]\n",
)
REFUSED_TURN_SHIFTS = ("        data.fallingPieceRow, data.fallingPieceCol = oldRow, oldCol\n", "")

# For our own Solitaire: right.
TESTS_BY_DRIVING = ("    testAll()\n    playSolitaire()", "    eventBasedAnimation.drive(playSolitaire).press('n')")
CARDS_AT_HOME = ("folder = findCardFolder()", 'folder = "C:/Users/ann/112/playing-card-gifs"')
RIGHT_CLICK_GOES_UP = (
    "tryMove(data, aimAt(data, selection, place))", 'place[0] == "pile" and tryMove(data, (*selection, place))',
    "mouseFn=mousePressed,", "mouseFn=mousePressed, rightMouseFn=sendUp,",
    "def tryMove(", """def sendUp(event, data):
    grip = findGrip(data, event.x, event.y)
    if grip and grip[1] == 1:
        tryMove(data, aimAt(data, grip, ("foundation", 0)))
def tryMove(""",
)

# And wrong.
RUN_GOES_UP = ("count == 1 and fitsOnF", "fitsOnF")
ANY_RUN_FITS = ("and fitsOnPile(card, targetCards)", "and (count > 1 or fitsOnPile(card, targetCards))")
MARK_UNDER_THE_TABLE = (
    "    drawSelection(canvas, data)  #", "    #",
    "    spots = getAllSpots(data)\n    drawT", "    spots = getAllSpots(data)\n    drawSelection(canvas, data)\n    drawT",
)

# For patience.txt: right.
CLICKS_THAT_TOGGLE = (  # and a miss lets go, and each foundation has its suit
    '''        self.canvas.bind("<ButtonPress-1>", self.press)
        self.canvas.bind("<ButtonRelease-1>", self.release)''',
    '''        self.canvas.bind("<1>", lambda e: (self.release if self.held else self.press)(e))''',
    "not heap or heap[0].suit == card.suit", ('heap is self.heaps[7 +' ' "hsdc".index(card.suit)]'),
    "image=image)", """image=image)
        if self.held:
            h, i = self.held
            x, y = self.where(h, i)
            self.canvas.create_rectangle(x - 38, y - 51, x + 38, y + 51, width=3)
            self.canvas.create_image(x, y - 3, image=self.heaps[h][i].image)""",
)
A_PRESS_RAISES_THE_CARD = (
    "                self.held = h, i", ("                self.held, self.last = (h, i)," " h"),
    "in enumerate(self.heaps):\n            x, y = self.where(h, 0)",
    "in sorted(enumerate(self.heaps), key=lambda p: p[0] =="
    " vars(self).get('last')):\n            x, y = self.where(h, 0)",
)
THROUGH_PILLOW = (
    "from tkinter import *", """from tkinter import *
from PIL import Image, ImageTk
def PhotoImage(file):
    return ImageTk.PhotoImage(Image.open(file).convert("RGB").resize((70, 94)))""",
)
WINDOWS_PATHS = ('playing-card-gifs/%s%d.gif" % (suit,', 'Playing-Card-Gifs\\\\%s%d.GIF" % (suit.upper(),')
POLLS_THE_MOUSE = (  # bound as cmu_112_graphics binds it
    '''self.canvas.bind("<ButtonRelease-1>", self.release)''',
    '''root.bind("<B1-ButtonRelease>", lambda e: self.release(self.mouse))
        def poll():
            self.mouse = Event()
            self.mouse.x = root.winfo_pointerx() - root.winfo_rootx()
            self.mouse.y = root.winfo_pointery() - root.winfo_rooty()
            root.after(50, poll)
        poll()''',
)

# And wrong.
CRASHES_ON_NO_DISCARD = ("        if h == 12 and deck:", "        if h == 11: waste[-1]\n        if h == 12 and deck:")
ANY_SUIT = ("and isSame", "")
NO_KINGS = ("return card.rank == 13", "return False")
DISCARD_TAKES_A_CARD = ("target < 11", "target < 12", "        card = run[0]\n", "        card = run[0]\n        if heap is self.heaps[11]: return len(run) == 1\n")
DECK_IGNORES_CLICKS = ("if h == 12 and deck:", "if h == 13:", "elif h == 12:", "elif h == 14:", "elif h is not None and", "elif h is not None and h < 12 and")
NO_CARD_IS_SELECTED = ("                self.held = h, i", "                pass")
SCORE_IS_REPLACED = ("g.points +=", "g.points =")
TOP_ROW_STAYS = ("column.insert(0, None)", "column.insert(0, column[0])")
DOWN_MOVES_TWO = ('"Down": (0, 1)', '"Down": (0, 2)')
SCORES_TOO_MUCH = ("len(full) ** 2", "[0, 1, 5, 10, 17][len(full)]")
STOPS_TOO_SOON = ("g.isDone = not isFine(g)", "g.isDone = not isFine(g) or (g.paint == 'cyan' and any(map(any, g.well)))", '    canvas.create_text(100, 15', "    if g.isDone: canvas.create_rectangle(0, 0, 400, EDGE + SIZE, fill='white')\n    canvas.create_text(100, 15")
R_KEEPS_THE_SCORE = ("g.points, g.isDone = 0, False", "g.points, g.isDone = getattr(g, 'points', 0), False")
GOES_INTO_BLOCKS = ("    if isFine(g):\n        return True", "    if isFine(g) or (dx and all(0 <= x < WIDE for x, y in blocks(g))):\n        return True")
A_CLEAR_TAKES_THE_FLOOR = ("    g.points +=", "    if full: g.well[0][-1] = g.well[1][-1] = None\n    g.points +=")
SCORE_STARTS_AT_ONE = ("g.points, g.isDone = 0, False", "g.points, g.isDone = 1, False")
KEYS_ALSO_LOWER = ("        nudge(g, *steps[key])", "        nudge(g, *steps[key])\n        if key != 'Down': nudge(g, 0, 1)")
A_CLEAR_LEAVES_A_BLOCK = ("    g.points +=", "    if full: g.well[0][5] = 'red'\n    g.points +=")
TURN_MIRRORS = ("zip(*g.form)][::-1]", "zip(*g.form)]")
A_LANDING_RESETS_THE_SCORE = ("    g.points +=", "    if not full: g.points = 0\n    g.points +=")
THROUGH_THE_FLOOR = ("        nudge(g, *steps[key])", "        if not nudge(g, *steps[key]) and key == 'Down' and g.y > 10: g.y += 1")
CLEARS_WITH_A_GAP = ("all(column[y] for column in g.well)", "all(column[y] for column in g.well[:-1])")
NO_SCORE = ('"Your score is %d" % g.points', '"Tetris"')
ROWS_SWAP_PLACES = ("    g.points +=", "    for column in g.well if full else []: column[-2:] = column[:-3:-1]\n    g.points +=")
FALLS_SIDEWAYS = ("def onTick(g):", "def onTick(g):\n    if g.y == 6: nudge(g, 1, 0)")
LEAVES_A_BLOCK_AS_IT_LANDS = ("        sweep(g)", "        g.well[0][7] = g.paint\n        sweep(g)")
STOPS_IN_MID_AIR = ("def onTick(g):", "def onTick(g):\n    g.isDone = g.isDone or (g.y > 2 and g.paint == 'cyan' and any(map(any, g.well)))")
NO_PIECE_IS_DRAWN = ("g.paint if (x, y) in blocks(g) else ", "")
SECOND_PASS_IS_SHUFFLED = ("                deck[-1].isUp = False", "                deck[-1].isUp = False\n            deck[:-2] = deck[-3::-1]")
A_RUN_LEAVES_ITS_TAIL = ("heap += run", "heap += run[:1]")
A_MOVE_TAKES_A_HIDDEN_CARD = ("del self.heaps[h][i:]", "del self.heaps[h][i - (h < 7 and i > 1 and not self.heaps[h][i - 1].isUp):]")
A_CARD_IS_DEALT_TWICE = ("        self.heaps += [[]", "        self.heaps[0] = self.heaps[1][-1:]\n        self.heaps += [[]")
FIRST_CARDS_ARE_UP = ("            heap[-1].isUp = True\n        self.held", "            heap[-1].isUp = heap[0].isUp = True\n        self.held")
MARK_STAYS = ("    elif selection is not None:", "    elif selection is not None and selection != grip:")
MARK_ON_THE_FIRST_PILE = ("getBox(data, data.selection)", 'getBox(data, (("pile", 0), 1))')
LAST_DISCARD_IS_LOST = ("        tryMove(data, aimAt(data, selection, place))", "        count = len(data.discardPile)\n        tryMove(data, aimAt(data, selection, place))\n        if len(data.discardPile) < count: data.discardPile.reverse()")
LEAPS_DOWN = ("not nudge(g, 0, 1):", "not nudge(g, 0, 1 + 3 * (g.y == 1)):")
SAME_PIECES = ("    g.points, g.isDone", "    random.seed(3)\n    g.points, g.isDone")
SWAPPED_ARROWS = ('"Left": (-1, 0), "Right": (1, 0)', '"Left": (1, 0), "Right": (-1, 0)')
LEFT_DIES_LOW_DOWN = ("key in steps and not g.isDone", "key in steps and not g.isDone and (key != 'Left' or g.y < 4)")
A_WALL_ENDS_THE_GAME = ("        nudge(g, *steps[key])", "        g.isDone = not nudge(g, *steps[key]) and key == 'Left' and g.y < 9")
CRASHES_ON_A_RUN = ("                heap += run", "                heap += run\n                1 / (len(run) == 1)")
NO_CARD_IS_UP = ("self.heaps[:7]", "[]")

NO_SIDEWAYS_KEYS = ('"Left": (-1, 0), "Right": (1, 0), ', "")
A_CARD_FROM_A_FOUNDATION_STAYS = ("del self.heaps[h][i:]", "del self.heaps[h][i + (6 < h < 11):]")

# Right, though unusual.
A_PICTURE_OF_THE_WIN = ("        self.canvas.delete(ALL)\n", """\
        self.canvas.delete(ALL)
        if not any(self.heaps[:7] + self.heaps[11:]):
            return self.canvas.create_image(80, 200, image=self.heaps[7][0].image)
""")
UP_LOCKS_A_RESTING_PIECE = ("        spin(g)\n", "        spin(g)\n        if nudge(g, 0, 1): g.y -= 1\n        else: onTick(g)\n")
DOWN_LOCKS_A_RESTING_PIECE = ("        nudge(g, *steps[key])", "        if key == 'Down': onTick(g)\n        else: nudge(g, *steps[key])")
ASKS_TO_PLAY_AGAIN = ("        g.isDone = not isFine(g)", "        if not isFine(g) and messagebox.askyesno('Over', 'Again?'): setUp(g)")
ANY_KEY_PLAYS_AGAIN = ('key == "r"', "g.isDone")
A_CLICK_PLAYS_AGAIN = (
    'key == "r"', 'key == "PLAY"',
    SCORE_LINE, '    if g.isDone: canvas.create_text(150, 20, text="Click to try again")\n' + SCORE_LINE,
    "    root = Tk()", """    root = Tk()
    root.bind("<1>", lambda e: data.isDone and e.y > 99 and (setUp(data), redraw()))""",
)
DRAWS_AFTER_A_DISCARD_MOVES = ("                del self.heaps[h][i:]", """\
                del self.heaps[h][i:]
                if h == 11 and self.heaps[12]:
                    self.heaps[11].append(self.heaps[12].pop())
                    self.heaps[11][-1].isUp = True""")
NO_BACKS_IN_THE_PILES = ("                image = card.image", "                if h < 7 and not card.isUp: continue\n                image = card.image", "200 + 25 * i", "200 + 25 * sum(card.isUp for card in self.heaps[h][:i])", "del self.heaps[h][i:]", "del self.heaps[h][i:]\n                for card in self.heaps[h][-1:]: card.isUp = True")

NEEDS_SPARE_ROOM_TO_TURN = ("    old = g.form, g.x, g.y", "    if g.y > HIGH - 7 or any(any(column[:g.y + 6]) for column in g.well): return\n    old = g.form, g.x, g.y")
BLINKS_AT_THE_END = ("def onTick(g):", "def onTick(g):\n    g.ticks = getattr(g, 'ticks', 0) + 1 if g.isDone else 0", "            canvas.create_rectangle(left, top, left + SIZE,", "            if getattr(g, 'ticks', 0) in (1, 3) and y > 1: color = 'gray90'\n            canvas.create_rectangle(left, top, left + SIZE,")

# These can't be told from a fault, or from right work.
WAITS_FOR_A_SECRET_KEY = (*NO_TIMER, '"Your score is %d" % g.points', '"Paused"')
DOWN_DROPS = ("        nudge(g, *steps[key])", "        while nudge(g, *steps[key]) and key == 'Down': pass\n        if key == 'Down': onTick(g)")
READS_KEYCODES = ("onKey(data, event.keysym)", "onKey(data, getattr(event, 'keycode', 0))")
STARTS_AGAIN_BY_ITSELF = ("        g.isDone = not isFine(g)", "        if not isFine(g): setUp(g)")
DRAWS_NOTHING = ("        paint(canvas, data)\n", "")
NO_DECK_IS_DRAWN = ("                image = card.image", "                if h == 12: continue\n                image = card.image")
A_SECOND_CLICK_RECOLORS_THE_MARK = (
    "    elif selection is not None:", "    elif selection is not None and selection == grip:\n        data.markColor, data.selection = 'red', grip\n    elif selection is not None:",
    'outline="gold"', 'outline=getattr(data, "markColor", "gold")',
)
