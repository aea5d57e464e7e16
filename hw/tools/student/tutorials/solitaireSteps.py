"""The steps of docs/solitaire-steps.md, and the starter's words for each."""

from hw.tools.student.tutorials.steps import Step, Tutorial

TABLE = {
    "playSolitaire": """Call eventBasedAnimation.run with initFn=init,
        mouseFn=mousePressed, keyFn=keyPressed, drawFn=redrawAll, width=723
        and height=800.""",
    "initLayout": """Set the sizes, in pixels. data.cardWidth is 71 and
        data.cardHeight is 96. The columns start at data.margin, 32, and are
        data.columnWidth, 98, apart. The top row is at data.topRowY, 56, and
        the piles at data.pileY, 176. Of a covered card, data.faceDownStep, 12,
        shows if it is face down, and data.faceUpStep, 28, if it is face up.""",
    "init": """Set data.windowTitle. Then call initLayout, loadPictures and
        startGame.""",
    "getPlaces": """Return a list of places: [("foundation", 0), ...] has 4,
        and [("pile", 0), ...] has 7.""",
    "getAllPlaces": """Return all 13 places in a list: the deck, the discard
        pile, and then what getPlaces gives for "foundation" and "pile".""",
    "getCorner": """Return (x, y). The deck is in column 0, the discard pile in
        column 1, and the foundations in columns 3 to 6, all at data.topRowY.
        The piles are in columns 0 to 6, at data.pileY. For x, use data.margin
        and data.columnWidth.""",
    "drawWords": """Draw the text in white, centered on (x, y), in the font
        ("Helvetica", -size, "bold"). A negative size means pixels.""",
    "drawTable": """Cover the window, data.width by data.height, with green.
        With drawWords, put the advice above data.topRowY, and "You win!" in
        the middle if isWon. Then, for each of getAllPlaces, draw an empty
        rectangle of data.cardWidth by data.cardHeight at its getCorner, unless
        one of the spots is there.""",
    "redrawAll": """Get the spots from getAllSpots. Then call drawTable, with a
        line that tells how to play, and drawCards, and last drawSelection.""",
}
DEAL = {
    "getSuits": """Return a list of "clubs", "diamonds", "hearts" and
        "spades".""",
    "getRank": """Return 12 for (12, "hearts").""",
    "getSuit": """Return "hearts" for (12, "hearts").""",
    "makeDeck": """Return a new list, with the suits in the order of
        getSuits.""",
    "loadPictures": """They are in the folder that findCardFolder returns.
        PhotoImage(file=...) loads a picture. Set
        data.backPicture to x1.gif. Set data.facePictures to a list with a
        picture for each card of makeDeck, in that order: (12, "hearts") is
        h12.gif.""",
    "dealPiles": """Pile 0 gets the first card, pile 1 the next two, and so on.
        A pile's last card goes in data.faceUp[i], and the others in
        data.faceDown[i]. data.deck gets the other 24 in reverse, so that the
        first of them is on top. data.discardPile is empty, and
        data.foundations has an empty list for each of getSuits.""",
    "startGame": """Shuffle the cards of makeDeck with random.shuffle, which
        changes its list and returns nothing. Give them to dealPiles, and set
        data.selection to None.""",
    "keyPressed": """Call startGame if event.keysym is "n" or "N".""",
}
CARDS = {
    "getCards": """Return the list itself, and not a copy: data.deck,
        data.discardPile, or one of data.foundations or data.faceUp.""",
    "isFaceDown": """Return whether the card is in data.deck, or in any list of
        data.faceDown.""",
    "getSpots": """Return a list. Start at the place's getCorner. Outside the
        piles, all of getCards lie right there. A pile has its data.faceDown
        cards and then its data.faceUp ones, and after each card y grows by
        data.faceDownStep or data.faceUpStep.""",
    "getAllSpots": """Join the getSpots of each of getAllPlaces in one list.""",
    "drawCards": """Draw each spot with canvas.create_image(x, y, image=...,
        anchor="nw"). The picture is data.backPicture if isFaceDown. Otherwise
        it is in data.facePictures, at the index that the card has in
        makeDeck. For the mark, use drawWords: "Again" in the middle of the
        deck's place, when data.deck is empty and data.discardPile isn't. The
        place is data.cardWidth by data.cardHeight, at its getCorner.""",
}
SELECT = {
    "getKind": """Return "pile" for ("pile", 2).""",
    "isOnCard": """A card is data.cardWidth by data.cardHeight. Its left and
        top edges count as on it.""",
    "findGrip": """Return (place, count). For each of getAllPlaces, try its
        getSpots with isOnCard, from the last to the first: the last has a
        count of 1, the one before it 2. If none is hit, but a card at the
        place's getCorner would be, the count is 0.""",
    "getMostToLift": """Return a number, by getKind and getCards: 0 for the
        deck or an empty place, and 1 for the discard pile or a foundation.""",
    "getBox": """Return those four numbers. The box goes from the top of the grip's
        first card to the bottom of the last of getSpots; a card is
        data.cardWidth by data.cardHeight. With no spots, it is the box of one
        card at getCorner.""",
    "drawSelection": """Unless data.selection is None, mark its cards, as with a
        thick gold outline on its getBox. It is enough to mark one of them.""",
    "clickTable": """Keep data.selection in a variable, and set it to None. If
        findGrip finds nothing, that is all. If getKind of the place is "deck",
        call tryMove with getDrawMove. Or else, if there was a selection, call
        tryMove with what aimAt makes of it and the place. Or else select the
        grip, if its count is from 1 to getMostToLift.""",
    "mousePressed": """Unless isWon, call clickTable with event.x and
        event.y.""",
}
MOVES = {
    "getDrawMove": """Return a move: 1 card from the deck to the discard pile;
        or, if data.deck is empty, all of data.discardPile to the deck.""",
    "isDraw": """Return whether the move's source or target is ("deck", 0).""",
    "getMovingCard": """It is `count` from the end of the source's getCards.""",
    "getFoundation": """Return ("foundation", i), where i is the index of the
        card's getSuit in getSuits.""",
    "aimAt": """Return (source, count, target) for the grip (source, count).
        But if getKind of the target is "foundation", put in its place the
        getFoundation of the lifted card, which is `count` from the end of the
        source's getCards.""",
    "isLegalMove": """If isDraw, it must be the getDrawMove, with a count above
        0.

        Any other move needs a target that isn't its source, and a count from 1
        to getMostToLift. Then take getMovingCard, and the target's getCards.

        If the target is the card's getFoundation, the count must be 1, and
        fitsOnFoundation must say yes.

        Otherwise getKind of the target must be "pile", and fitsOnPile must say
        yes.""",
    "moveCards": """Take `count` cards off the end of the source's getCards,
        and put them on the end of the target's, in reverse if isDraw. Change
        those lists themselves, with del and extend. Then, wherever data.faceUp[i] is
        empty and data.faceDown[i] isn't, move its top card over.""",
    "tryMove": """Call moveCards if isLegalMove.""",
}
PILES = {
    "isRed": """Return whether getSuit is "diamonds" or "hearts".""",
    "isKing": """Return whether getRank is 13.""",
    "fitsOnPile": """Return whether the card may go on this list of face-up
        cards. An empty list takes a card that isKing. Otherwise the list's
        last card must have a getRank that is one more, and differ in isRed.""",
}
WIN = {
    "fitsOnFoundation": """Return whether the card's getRank is one more than
        the length of the foundation, which is a list of cards. isLegalMove has
        already checked the suit.""",
    "countCards": """Return how many cards there are in this list of piles.""",
    "isWon": """Return whether countCards of data.foundations is 52.""",
}

SOLITAIRE = Tutorial(
    "solitaire",
    "hw6.py",
    "docs/solitaire-steps.md",
    [
        Step("An empty table", "testPlaces", TABLE),
        Step("Shuffle and deal", "testDealPiles", DEAL),
        Step("Draw the cards", "testTheTallestPileFits", CARDS),
        Step("Select a card", "testSelecting", SELECT),
        Step("Moves, and the deck", "testTurningTheDeck", MOVES),
        Step("Move between piles", "testMovingToAPile", PILES),
        Step("Foundations, and the win", "testWinning", WIN),
    ],
)
