# 15-112 homework 6: Klondike Solitaire, with all five bonus features
#
# Name:
# Andrew id:
# Groupmate: none, since Solitaire is solo

import eventBasedAnimation
import copy
import inspect
import os
import random
from tkinter import PhotoImage


################################################################################
# Cards, and how the table is stored
#
# A card is a tuple (rank, suit), such as (12, "hearts"). The rank runs from
# 1 (ace) to 13 (king).
#
# Every pile is a list of cards, with its top card last:
#     data.deck, data.discardPile    a pile each
#     data.foundations               4 piles, one for each suit
#     data.faceDown, data.faceUp     the two parts of each of the 7 piles
#
# A place is (kind, index): ("deck", 0), ("discard", 0), ("foundation", 0..3)
# or ("pile", 0..6). A grip is (place, count): the top `count` cards at a place.
# A move is (source, count, target): it takes a grip to another place.
################################################################################

def getSuits():
    """The four suits, in the order of a new deck."""
    return ["clubs", "diamonds", "hearts", "spades"]


def getRank(card):
    rank, _ = card
    return rank


def getSuit(card):
    _, suit = card
    return suit


def isRed(card):
    return getSuit(card) in ("diamonds", "hearts")


def isKing(card):
    king = 13
    return getRank(card) == king


def makeDeck():
    """All 52 cards: ace to king of clubs, then of the other suits."""
    ace, king = 1, 13
    cards = []
    for suit in getSuits():
        for rank in range(ace, king + 1):
            cards.append((rank, suit))
    return cards


def getRankName(rank):
    """Such as "ace", "7" or "king"."""
    names = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
    return names[rank - 1]


def getCardName(card):
    """Such as "queen of hearts"."""
    return f"{getRankName(getRank(card))} of {getSuit(card)}"


################################################################################
# The rules
################################################################################

def dealPiles(data, cards):
    """Deal piles of 1 to 7 cards. The rest, in order, are the deck."""
    pileCount = 7
    data.faceDown, data.faceUp = [], []
    for size in range(1, pileCount + 1):
        pile = cards[:size]
        cards = cards[size:]
        data.faceDown.append(pile[:-1])
        data.faceUp.append(pile[-1:])
    data.deck = cards[::-1]
    data.discardPile = []
    data.foundations = [[] for _ in getSuits()]


def getKind(place):
    kind, _ = place
    return kind


def getPlaces(kind):
    """All the foundations, or all the piles."""
    foundationCount, pileCount = 4, 7
    count = foundationCount if kind == "foundation" else pileCount
    return [(kind, index) for index in range(count)]


def getAllPlaces():
    deckAndDiscard = [("deck", 0), ("discard", 0)]
    return deckAndDiscard + getPlaces("foundation") + getPlaces("pile")


def getCards(data, place):
    """The list of cards at a place; for a pile, the face-up ones."""
    kind, index = place
    if kind == "pile":
        return data.faceUp[index]
    if kind == "foundation":
        return data.foundations[index]
    if kind == "discard":
        return data.discardPile
    assert kind == "deck", f"there is no such place as {kind}"
    return data.deck


def isFaceDown(data, card):
    return any([card in pile for pile in data.faceDown + [data.deck]])


def getFoundation(card):
    """The foundation that this card belongs on."""
    return "foundation", getSuits().index(getSuit(card))


def fitsOnPile(card, pile):
    """A king starts a pile; after it, ranks fall and colors alternate."""
    if pile == []:
        return isKing(card)
    top = pile[-1]
    return getRank(top) == getRank(card) + 1 and isRed(top) != isRed(card)


def fitsOnFoundation(card, foundation):
    """An ace starts its suit's foundation; after it, ranks rise."""
    return getRank(card) == len(foundation) + 1


def getMostToLift(data, place):
    """Any of a pile's face-up cards can be lifted; elsewhere only the top."""
    kind = getKind(place)
    size = len(getCards(data, place))
    if kind == "deck":
        return 0
    return size if kind == "pile" else min(size, 1)


def getDrawMove(data):
    """Turn a card; or, with no deck left, turn the discard pile over."""
    if data.deck == []:
        return ("discard", 0), len(data.discardPile), ("deck", 0)
    return ("deck", 0), 1, ("discard", 0)


def isDraw(move):
    source, _, target = move
    return ("deck", 0) in (source, target)


def getMovingCard(data, move):
    """The card that is lifted. The others in the move lie on it."""
    source, count, _ = move
    return getCards(data, source)[-count]


def aimAt(data, grip, target):
    """The move to a target. Any foundation stands for the card's own."""
    source, count = grip
    if getKind(target) == "foundation":
        target = getFoundation(getCards(data, source)[-count])
    return source, count, target


def isLegalMove(data, move):
    source, count, target = move
    if isDraw(move):
        return move == getDrawMove(data) and count > 0
    if source == target or not 1 <= count <= getMostToLift(data, source):
        return False
    card = getMovingCard(data, move)
    targetCards = getCards(data, target)
    if target == getFoundation(card):
        return count == 1 and fitsOnFoundation(card, targetCards)
    return getKind(target) == "pile" and fitsOnPile(card, targetCards)


def getLegalMoves(data, source, count):
    """Where these cards may go: the foundation first, and then piles."""
    targets = getPlaces("foundation") + getPlaces("pile")
    moves = [(source, count, target) for target in targets]
    return [move for move in moves if isLegalMove(data, move)]


def getTarget(move):
    _, _, target = move
    return target


def goesToFoundation(move):
    return getKind(getTarget(move)) == "foundation"


def moveCards(data, move):
    """Make a legal move. A face-down card that it uncovers turns up."""
    source, count, target = move
    sourceCards = getCards(data, source)
    moving = sourceCards[-count:]
    del sourceCards[-count:]
    if isDraw(move):  # cards that are turned over land in the opposite order
        moving.reverse()
    getCards(data, target).extend(moving)
    for faceDown, faceUp in zip(data.faceDown, data.faceUp):
        if faceUp == [] and faceDown != []:
            faceUp.append(faceDown.pop())


def countCards(piles):
    return sum([len(pile) for pile in piles])


def isWon(data):
    deckSize = 52
    return countCards(data.foundations) == deckSize


################################################################################
# Layout
#
# Where each card is. Drawing and clicking both ask getSpots, so they can
# never disagree. A spot is (card, x, y), with the card's top left corner.
################################################################################

def initLayout(data):
    data.cardWidth, data.cardHeight = 71, 96
    data.margin, data.columnWidth = 32, 98
    data.topRowY, data.pileY = 56, 176
    # How much of a covered card shows. The tallest pile has 6 cards down and
    # 13 up, and so it ends at y = 176 + 6 * 12 + 12 * 28 + 96 = 680.
    data.faceDownStep, data.faceUpStep = 12, 28


def getCorner(data, place):
    """The top left corner of a place. The table has seven columns."""
    kind, index = place
    firstFoundationColumn = 3
    column = index
    if kind == "discard":
        column = 1
    elif kind == "foundation":
        column = firstFoundationColumn + index
    x = data.margin + column * data.columnWidth
    y = data.pileY if kind == "pile" else data.topRowY
    return x, y


def getSpots(data, place):
    """A spot for each card at this place, from the lowest to the topmost."""
    kind, index = place
    x, y = getCorner(data, place)
    if kind != "pile":
        return [(card, x, y) for card in getCards(data, place)]
    spots = []
    for card in data.faceDown[index]:
        spots.append((card, x, y))
        y += data.faceDownStep
    for card in data.faceUp[index]:
        spots.append((card, x, y))
        y += data.faceUpStep
    return spots


def getAllSpots(data):
    """The spots of all 52 cards, in the order that they are drawn."""
    spots = []
    for place in getAllPlaces():
        spots += getSpots(data, place)
    return spots


def getBox(data, grip):
    """The (left, top, right, bottom) around a grip or an empty place."""
    place, count = grip
    left, top = getCorner(data, place)
    lastTop = top
    spots = getSpots(data, place)
    if spots != []:
        _, _, top = spots[-count]
        _, _, lastTop = spots[-1]
    return left, top, left + data.cardWidth, lastTop + data.cardHeight


def isOnCard(data, x, y, left, top):
    """Whether (x, y) is on a card that has its corner at (left, top)."""
    right, bottom = left + data.cardWidth, top + data.cardHeight
    return left <= x < right and top <= y < bottom


def findGrip(data, x, y):
    """The card at (x, y), with those on it; or None if only felt is there."""
    for place in getAllPlaces():
        spots = getSpots(data, place)
        # Cards overlap, so try the topmost first: the opposite of drawing.
        for count in range(1, len(spots) + 1):
            _, left, top = spots[-count]
            if isOnCard(data, x, y, left, top):
                return place, count
        left, top = getCorner(data, place)
        if isOnCard(data, x, y, left, top):
            return place, 0  # an empty place has no cards to grip
    return None


################################################################################
# Event handlers
#
# These change data, and never draw. data.selection is the grip that is
# selected, or None.
################################################################################

def findCardFolder():
    """The folder of card pictures: beside this file, or else the framework."""
    thisFile = inspect.getfile(findCardFolder)  # the file that has this code
    folder = os.path.join(os.path.dirname(thisFile), "playing-card-gifs")
    if os.path.isdir(folder):
        return folder
    frameworkFile = inspect.getfile(eventBasedAnimation)
    return os.path.join(os.path.dirname(frameworkFile), "playing-card-gifs")


def loadPictures(data):
    """Load the pictures once, and keep them in data, or Tk forgets them."""
    folder = findCardFolder()
    data.backPicture = PhotoImage(file=f"{folder}/x1.gif")
    data.facePictures = []  # in the same order as the cards of makeDeck()
    for rank, suit in makeDeck():
        picture = PhotoImage(file=f"{folder}/{suit[0]}{rank}.gif")
        data.facePictures.append(picture)


def startGame(data):
    cards = makeDeck()
    random.shuffle(cards)
    dealPiles(data, cards)
    data.selection = None


def clickTable(data, x, y):
    """A first click selects cards, and a second says where they go."""
    grip = findGrip(data, x, y)
    selection = data.selection
    # Any click ends the old selection. No card may move to its own place, so
    # a second click on the same card does only that: it deselects the card.
    data.selection = None
    if grip is None:
        return
    place, count = grip
    if getKind(place) == "deck":
        tryMove(data, getDrawMove(data))
    elif selection is not None:
        tryMove(data, aimAt(data, selection, place))
    elif 1 <= count <= getMostToLift(data, place):
        data.selection = grip


def tryMove(data, move):
    if isLegalMove(data, move):
        moveCards(data, move)


################################################################################
# Drawing
# The canvas is empty before each drawing. These never change data.
################################################################################

def drawTable(canvas, data, spots, advice):
    """The felt, the words, and an outline at each place that has no card."""
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="#14603c", width=0)
    drawWords(canvas, data.width / 2, data.topRowY / 2, advice, size=16)
    if isWon(data):
        drawWords(canvas, data.width / 2, data.height / 2, "You win!", size=80)
    cardCorners = [(x, y) for _, x, y in spots]
    for place in getAllPlaces():
        x, y = getCorner(data, place)
        if (x, y) not in cardCorners:
            box = (x, y, x + data.cardWidth, y + data.cardHeight)
            canvas.create_rectangle(box, outline="#8fc7a8", width=2)


def drawCards(canvas, data, spots):
    """Draw the cards, and mark an empty deck that can be gone through again."""
    if data.deck == [] and data.discardPile != []:
        left, top = getCorner(data, ("deck", 0))
        middleX, middleY = left + data.cardWidth / 2, top + data.cardHeight / 2
        drawWords(canvas, middleX, middleY, "Again", size=18)
    deck = makeDeck()
    for card, x, y in spots:
        picture = data.facePictures[deck.index(card)]
        if isFaceDown(data, card):
            picture = data.backPicture
        canvas.create_image(x, y, image=picture, anchor="nw")


def drawSelection(canvas, data):
    """One frame goes around the selected card and all the cards on it."""
    if data.selection is not None:
        box = getBox(data, data.selection)
        canvas.create_rectangle(box, outline="gold", width=5)


def drawWords(canvas, x, y, text, size):
    font = ("Helvetica", -size, "bold")  # a negative size means pixels
    canvas.create_text(x, y, text=text, font=font, fill="white")


################################################################################
# Tests
# These need no window, and are silent unless one fails.
################################################################################

def makeTestTable():
    """A new game, dealt again with no shuffle. So the piles show the ace, 3, 6
    and 10 of clubs, the 2 and 8 of diamonds, and the 2 of hearts.
    """
    data = eventBasedAnimation.Struct()  # a `data` with no fields yet
    initLayout(data)
    startGame(data)
    dealPiles(data, makeDeck())
    return data


def clickOn(data, place, count=1):
    """Click the card that is `count` from the top, or the empty place."""
    left, top, _, _ = getBox(data, (place, count))
    clickTable(data, left, top)


def moveByClicks(data, pile, count, target):
    clickOn(data, ("pile", pile), count)
    clickOn(data, target)


def testPlaces():
    data = makeTestTable()
    assert len(getAllPlaces()) == 13
    x, y = getCorner(data, ("foundation", 1))
    assert x == data.margin + 4 * data.columnWidth
    assert y == data.topRowY


def testDealPiles():
    data = makeTestTable()
    assert [len(pile) for pile in data.faceDown] == [0, 1, 2, 3, 4, 5, 6]
    assert data.faceUp[1] == [(3, "clubs")]
    assert len(data.deck) == 24
    assert data.deck[-1] == (3, "hearts")


def testTheTallestPileFits():
    data = makeTestTable()
    data.deck = []
    data.faceUp[6] = makeDeck()[-13:]
    tops = [y for _, _, y in getSpots(data, ("pile", 6))]
    assert len(tops) == 19
    assert tops[-1] - tops[-2] == data.faceUpStep
    assert tops[-1] + data.cardHeight < 800


def testSelecting():
    data = makeTestTable()
    clickOn(data, ("pile", 1), 2)  # this card is face down
    assert data.selection is None
    clickOn(data, ("pile", 1))
    assert data.selection == (("pile", 1), 1)
    clickOn(data, ("pile", 1))
    assert data.selection is None


def testTurningTheDeck():
    data = makeTestTable()
    deck = list(data.deck)  # a copy, which the clicks won't change
    for _ in range(24):
        clickOn(data, ("deck", 0))
    assert data.deck == []
    assert data.discardPile == deck[::-1]
    clickOn(data, ("deck", 0))
    assert data.deck == deck
    assert data.discardPile == []


def testMovingToAPile():
    data = makeTestTable()
    data.deck = []
    data.faceUp[0] = [(4, "hearts")]
    moveByClicks(data, 4, 1, ("pile", 2))  # not a 2 on a 6
    moveByClicks(data, 4, 1, ("pile", 1))  # but on a 3,
    moveByClicks(data, 1, 2, ("pile", 0))  # and then both on a 4
    assert data.faceUp[0] == [(4, "hearts"), (3, "clubs"), (2, "diamonds")]
    assert data.faceUp[1] == [(2, "clubs")]  # it turned up by itself
    assert not fitsOnPile((2, "spades"), [(3, "clubs")])
    assert fitsOnPile((13, "clubs"), [])
    assert not fitsOnPile((12, "clubs"), [])


def testWinning():
    data = makeTestTable()
    data.deck = []
    data.faceDown = [[] for _ in range(7)]
    data.faceUp[2] = [(2, "clubs"), (1, "hearts")]
    moveByClicks(data, 0, 1, ("foundation", 3))  # the ace finds its own
    moveByClicks(data, 1, 1, ("foundation", 0))  # not a 3 on the ace
    moveByClicks(data, 2, 2, ("foundation", 0))  # nor a 2 with a card on it
    assert data.foundations == [[(1, "clubs")], [], [], []]
    for card in makeDeck()[1:]:
        assert not isWon(data)
        data.discardPile.append(card)
        clickOn(data, ("discard", 0))
        clickOn(data, ("foundation", 0))
    assert isWon(data)


def testAll():
    testPlaces()
    testDealPiles()
    testTheTallestPileFits()
    testSelecting()
    testTurningTheDeck()
    testMovingToAPile()
    testWinning()


################################################################################
# Bonus: drag and drop
#
# Drag and drop: the cards stay in their pile until they are let go, and are
# only drawn as far from it as the mouse has gone. data.dragGrip is the grip
# that was pressed, or None, and data.dragSpots is where its cards are drawn.
################################################################################

def startDrag(data, x, y):
    data.dragGrip, data.dragSpots = None, []
    data.dragStart = (x, y)
    grip = findGrip(data, x, y)
    if grip is not None:
        place, count = grip
        if 1 <= count <= getMostToLift(data, place):
            data.dragGrip = grip


def dragTo(data, x, y):
    if data.dragGrip is None:
        return
    place, count = data.dragGrip
    startX, startY = data.dragStart
    dx, dy = x - startX, y - startY
    wobble = 5  # in pixels: a shaky click is still a click
    if data.dragSpots != [] or abs(dx) + abs(dy) > wobble:
        data.selection = None
        data.dragSpots = []
        for card, left, top in getSpots(data, place)[-count:]:
            data.dragSpots.append((card, left + dx, top + dy))


def dropCards(data):
    """Try the place under the card's middle, and then under each corner."""
    grip, spots = data.dragGrip, data.dragSpots
    data.dragGrip, data.dragSpots = None, []
    if grip is None or spots == []:
        return
    _, left, top = spots[0]
    right, bottom = left + data.cardWidth, top + data.cardHeight
    middle = ((left + right) // 2, (top + bottom) // 2)
    corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
    for x, y in [middle] + corners:
        under = findGrip(data, x, y)
        if under is not None:
            move = aimAt(data, grip, under[0])
            if isLegalMove(data, move):
                moveCards(data, move)
                return


def testDrag():
    data = makeTestTable()
    startDrag(data, 430, 230)  # the 2 of diamonds
    dragTo(data, 180, 230)
    assert data.dragSpots == [((2, "diamonds"), 174, 224)]
    dropCards(data)  # only its left edge is over the 3 of clubs
    assert data.faceUp[1] == [(3, "clubs"), (2, "diamonds")]


################################################################################
# Bonus: undo
#
# Undo: keep a copy of the table from before each move, and go back to it.
#
# data.history is the list of those copies, with the latest last.
################################################################################

def copyTable(data):
    """list(data.faceUp) would still share the piles in it; deepcopy doesn't."""
    deck, discardPile = data.deck, data.discardPile
    table = (deck, discardPile, data.foundations, data.faceDown, data.faceUp)
    return copy.deepcopy(table)


def rememberTable(data, before):
    """Call this after anything that may have been a move."""
    if copyTable(data) != before:
        data.history.append(before)


def undoMove(data):
    if data.history != []:
        deck, discardPile, foundations, faceDown, faceUp = data.history.pop()
        data.deck, data.discardPile = deck, discardPile
        data.foundations = foundations
        data.faceDown, data.faceUp = faceDown, faceUp
        data.selection = None


def testUndo():
    data = makeTestTable()
    data.history = []
    before = copyTable(data)
    rememberTable(data, before)
    assert data.history == []  # nothing has moved yet
    moveByClicks(data, 4, 1, ("pile", 1))  # this turns up a card, too
    rememberTable(data, before)
    undoMove(data)
    undoMove(data)  # once too often
    assert copyTable(data) == copyTable(makeTestTable())


################################################################################
# Bonus: snapping animation
#
# Snapping: a move is made at once, and only its picture is late. Each card
# that has moved is drawn where it was, and a little nearer on every tick.
#
# data.slides has a spot for each card that has not yet arrived.
################################################################################

def startSlides(data, drawnSpots):
    """Call this after a change, with the spots that were drawn before it."""
    homes = getAllSpots(data)
    data.slides = [spot for spot in drawnSpots if spot not in homes]


def stepToward(now, goal):
    """A third of the way, so a card starts quickly and lands gently."""
    share, nearEnough = 0.33, 3
    if abs(goal - now) <= nearEnough:
        return goal
    return now + round(share * (goal - now))


def stepSlides(data):
    nearer = []
    for card, homeX, homeY in getAllSpots(data):
        for slidingCard, x, y in data.slides:
            if slidingCard == card:
                x, y = stepToward(x, homeX), stepToward(y, homeY)
                nearer.append((card, x, y))
    startSlides(data, nearer)  # which leaves out those that have arrived


def testSnapping():
    data = makeTestTable()
    before = getAllSpots(data)
    moveByClicks(data, 0, 1, ("foundation", 0))
    startSlides(data, before)
    assert data.slides == [((1, "clubs"), 32, 176)]
    stepSlides(data)
    assert data.slides == [((1, "clubs"), 129, 136)]
    for _ in range(12):
        stepSlides(data)
    assert data.slides == []


################################################################################
# Bonus: hints
#
# Hints: rate every legal move by a rule of thumb, and suggest the best one.
# If it likes none, suggest a draw. A rule of thumb can miss a good move, so
# the words never claim that there is none.
################################################################################

def rateMove(data, move):
    """A rating, where 0 is no clear use and more is better, and its reason."""
    empties, fromDiscard, toFoundation, turnsUp = 1, 2, 3, 4
    source, count, _ = move
    kind, index = source
    takesAll = kind == "pile" and count == len(data.faceUp[index])
    if takesAll and data.faceDown[index] != []:  # the deepest pile is best
        return turnsUp + len(data.faceDown[index]), "that turns up a card"
    if goesToFoundation(move):
        return toFoundation, "it is next on its foundation"
    if kind == "discard":
        return fromDiscard, "that brings it into play"
    if takesAll and not isKing(getMovingCard(data, move)):
        return empties, "that empties a pile"
    return 0, ""


def findHint(data):
    """The best move, and a sentence that says why."""
    bestMove, bestRating = getDrawMove(data), 0
    advice = "Turn the deck: I see no better move on the table."
    places = getPlaces("pile")
    places.append(("discard", 0))
    for place in places:
        for count in range(1, getMostToLift(data, place) + 1):
            for move in getLegalMoves(data, place, count):
                rating, reason = rateMove(data, move)
                if rating > bestRating:
                    bestMove, bestRating = move, rating
                    name = getCardName(getMovingCard(data, move))
                    advice = f"Move the {name}: {reason}."
    return bestMove, advice


def testHints():
    data = makeTestTable()  # the 2 of hearts hides 6 cards; the other 2 hides 4
    move, advice = findHint(data)
    assert move == (("pile", 6), 1, ("pile", 1))
    assert advice == "Move the 2 of hearts: that turns up a card."
    data.faceUp[1] = [(13, "hearts")]
    assert findHint(data)[0] == (("pile", 0), 1, ("foundation", 0))


################################################################################
# Bonus: AI Mode
#
# AI Mode: while data.isAiOn, play the hint on each tick. No hint takes back an
# earlier one, so only draws could go on forever. They stop once a whole pass
# through the deck has shown no card that can be played.
#
# data.hasAiWon is True if AI Mode made the winning move.
################################################################################

def fitsSomewhere(data, card):
    if fitsOnFoundation(card, getCards(data, getFoundation(card))):
        return True
    return any([fitsOnPile(card, pile) for pile in data.faceUp])


def chooseMove(data):
    """The hint and its sentence; but no move if draws would go on forever."""
    move, advice = findHint(data)
    if isDraw(move) and data.deck == []:
        if not any([fitsSomewhere(data, card) for card in data.discardPile]):
            return None, "I'm stuck, but you may see a move that I don't."
    return move, advice


def playAiMove(data):
    move, data.advice = chooseMove(data)
    if move is not None:
        moveCards(data, move)
    data.hasAiWon = isWon(data)
    data.isAiOn = move is not None and not data.hasAiWon


def testAiMode():
    data = makeTestTable()
    data.isAiOn = True
    while data.isAiOn:
        playAiMove(data)
    assert "stuck" in data.advice
    assert not isWon(data)
    dealPiles(data, sorted(makeDeck(), reverse=True))  # an easy deal
    data.isAiOn = True
    while data.isAiOn:
        playAiMove(data)
    assert isWon(data)
    assert data.hasAiWon


################################################################################
# Playing
#
# These handlers join the five bonuses to the plain game. data.hint is the move
# that is marked, or None, and data.advice is the line above the cards.
################################################################################

def init(data):
    data.windowTitle = "Solitaire, with the bonuses"
    initLayout(data)
    loadPictures(data)
    startBonusGame(data)


def startBonusGame(data):
    startGame(data)
    data.history = []
    data.slides = []
    data.hasAiWon = False
    stopBonuses(data)


def stopBonuses(data):
    """Whatever the player does, it first ends a drag, a hint or AI Mode."""
    data.dragGrip, data.dragSpots = None, []
    data.hint = None
    data.isAiOn = False
    data.advice = "Drag a card, or click it and then where it goes. N deals."


def getDrawnSpots(data):
    """Cards that slide or are dragged come last, so that they are on top."""
    lifted = data.slides + data.dragSpots
    cards = [card for card, _, _ in lifted]
    return [spot for spot in getAllSpots(data) if spot[0] not in cards] + lifted


def getButtons(data):
    """Each label and its box, between the discard pile and the foundations."""
    left, top = getCorner(data, ("discard", 0))
    left += data.columnWidth
    right = left + data.cardWidth
    height, step = 28, 34
    buttons = []
    for label in ["Undo", "Hint", "AI Mode"]:
        buttons.append((label, (left, top, right, top + height)))
        top += step
    return buttons


def findButton(data, x, y):
    for label, (left, top, right, bottom) in getButtons(data):
        if left <= x < right and top <= y < bottom:
            return label
    return None


def mousePressed(event, data):
    spots = getDrawnSpots(data)
    table = copyTable(data)
    wasAiOn = data.isAiOn
    label = findButton(data, event.x, event.y)
    stopBonuses(data)
    if label == "Undo":
        undoMove(data)
        data.hasAiWon = False
    elif isWon(data):
        return
    elif label == "Hint":
        data.selection = None
        data.hint, data.advice = chooseMove(data)
    elif label == "AI Mode":
        data.selection = None
        data.isAiOn = not wasAiOn
    else:
        clickTable(data, event.x, event.y)
        rememberTable(data, table)
        startDrag(data, event.x, event.y)
    startSlides(data, spots)
    setPace(data)


def mouseDragged(event, data):
    dragTo(data, event.x, event.y)
    if data.dragSpots != []:
        data.slides = []  # or a card could be in two places at once


def mouseReleased(event, data):
    spots = getDrawnSpots(data)
    table = copyTable(data)
    dropCards(data)
    rememberTable(data, table)
    startSlides(data, spots)
    setPace(data)


def keyPressed(event, data):
    if event.keysym in ("n", "N"):
        startBonusGame(data)


def timerFired(data):
    if data.slides != []:
        stepSlides(data)
    elif data.isAiOn:
        spots = getAllSpots(data)
        table = copyTable(data)
        playAiMove(data)
        rememberTable(data, table)
        startSlides(data, spots)
    setPace(data)


def setPace(data):
    """Tick quickly while cards slide. The slow tick is AI Mode's pause."""
    quick, slow = 16, 300  # milliseconds
    data.timerDelay = slow if data.slides == [] else quick


def redrawAll(canvas, data):
    spots = getDrawnSpots(data)
    if data.hasAiWon:
        drawAiWin(canvas, data)
    else:
        drawTable(canvas, data, spots, data.advice)
    drawButtons(canvas, data)
    drawCards(canvas, data, spots)
    drawSelection(canvas, data)
    drawHint(canvas, data)


def drawAiWin(canvas, data):
    """Draw the felt with the computer's message, in place of "You win!"."""
    window = (0, 0, data.width, data.height)
    canvas.create_rectangle(window, fill="#14603c", width=0)
    x, y = data.width / 2, data.height / 2
    drawWords(canvas, x, y, "The computer wins!", size=60)


def drawButtons(canvas, data):
    for label, (left, top, right, bottom) in getButtons(data):
        color = "#a35a00" if label == "AI Mode" and data.isAiOn else "#0a3823"
        box = (left, top, right, bottom)
        canvas.create_rectangle(box, fill=color, outline="#8fc7a8")
        x, y = (left + right) / 2, (top + bottom) / 2
        drawWords(canvas, x, y, label, size=14)


def drawHint(canvas, data):
    """Frame the cards to move and where they go; for a draw, the deck."""
    if data.hint is not None:
        source, count, target = data.hint
        grips = [(source, count), (target, 1)]
        if isDraw(data.hint):
            grips = [(("deck", 0), 1)]
        for grip in grips:
            canvas.create_rectangle(getBox(data, grip), outline="cyan", width=5)


def testBonuses():
    testDrag()
    testUndo()
    testSnapping()
    testHints()
    testAiMode()


def playSolitaire():
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, mouseDragFn=mouseDragged,
        mouseReleaseFn=mouseReleased, keyFn=keyPressed, stepFn=timerFired,
        drawFn=redrawAll, width=723, height=800,
    )


if __name__ == "__main__":
    testAll()
    testBonuses()
    playSolitaire()
