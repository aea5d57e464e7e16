"""What the lesson says. People count rows and columns from 1.

A page is (title, text, the label of the button that goes on).
"""

from typing import TypeAlias

from hw.common import pages
from hw.parity.fields import Data
from hw.parity.player import getCrossings, judgeTable
from hw.parity.rules import Faces, Line, Spot, countFaceUp, getOddLines, isOdd

Page: TypeAlias = tuple[str, str, str]


def nameNumber(count: int) -> str:
    return ["one", "two", "three", "four"][count - 1]


def getUnitName(data: Data) -> str:
    return "bit" if data.lesson == "message" else "card"


def nameSpot(spot: Spot) -> str:
    row, col = spot
    return f"row {row + 1}, column {col + 1}"


def describeLine(faces: Faces, line: Line) -> str:
    """Return words such as: Row 2 has 3 cards face up, which is odd."""
    kind, index = line
    count = countFaceUp(faces, line)
    cards = "1 card" if count == 1 else f"{count} cards"
    parity = "odd" if isOdd(faces, line) else "even"
    name = f"{kind.capitalize()} {index + 1}"
    return f"{name} has {cards} face up, which is {parity}."


def explainUneven(faces: Faces) -> str:
    """Name an odd line. The last row comes last, since the corner fixes it."""
    odd = getOddLines(faces)
    lastRow = ("row", len(faces) - 1)
    line = min(odd, key=lambda line: line == lastRow)
    return describeLine(faces, line) + " Turn the extra card at its end."


def explainGuess(faces: Faces, spot: Spot) -> str:
    rowIndex, colIndex = spot
    row = ("row", rowIndex)
    column = ("column", colIndex)
    counts = f"{describeLine(faces, row)} {describeLine(faces, column)}"
    return f"Not that one. {counts} Look for where both are odd."


def getPage(data: Data) -> Page:
    if data.lesson == "message":
        return getMessagePage(data)
    if data.stage == "verdict":
        return getVerdictPage(data)
    if data.stage in ("solved", "revealed"):
        return getSolvedPage(data)
    if data.stage == "flip":
        return getFlipPage(data)
    if data.stage == "extended" and data.isExplained:
        text = "The extra cards give every row and column an even number of"
        return "A few more cards", text + " cards face up.", "Cover its eyes"
    return [page for stage, page in getPlainPages() if stage == data.stage][0]


def getSolvedPage(data: Data) -> Page:
    row, col = data.flips[0]
    text = f"It is at {nameSpot((row, col))}."
    for line in [("row", row), ("column", col)]:
        text += " " + describeLine(data.faces, line)
    title = "That's the card!" if data.stage == "solved" else "Here it is"
    return title, text, "The next part"


def getStatus(data: Data, isCounted: bool) -> str:
    """Return the status line. If a switch was pressed, it explains the view."""
    if data.stage == "learned":
        return ""
    status = "PgDn or Enter takes the next step, and PgUp goes back."
    if isCounted:
        counted = "1s" if data.areBitsShown else "face-up cards"
        status = f"PgDn goes on. Each line shows its count of {counted}."
        status += " Odd lines are highlighted."
    if data.areBitsShown != (data.lesson == "message"):
        status += " A face-up card is a 1."
    return status


def getPlainPages() -> list[tuple[str, Page]]:
    layOut = "Make any pattern you like. Click a card to turn it over."
    extended = "The computer has added a row and a column."
    extended += " It says that this makes the trick harder."
    extras = "Turn the extra cards until each row and each column has an even"
    extras += " number of cards face up. Zero counts as even."
    lookAway = "The table is covered while the computer flips one card."
    guess = "Count the face-up cards in each row and in each column, and"
    guess += " click the card that was flipped."
    return [
        ("layOut", ("Lay out the cards", layOut, "Add a row and a column")),
        ("extended", ("A few more cards", extended, "Cover its eyes")),
        ("setExtras", ("Set the extra cards", extras, "Check them")),
        ("lookAway", ("All even. No peeking!", lookAway, "Uncover the table")),
        ("guess", ("Which card was it?", guess, "Give up, and show me")),
    ]


def getFlipPage(data: Data) -> Page:
    count = len(data.flips)
    text = "The computer has covered its eyes."
    if count >= data.flipsWanted:
        cards = "card is" if count == 1 else "cards are"
        title = f"{nameNumber(count).capitalize()} {cards} flipped"
        text += " Will it find " + ("that one?" if count == 1 else "them?")
    elif data.lesson == "watch":
        title = "Flip one card"
        text += " Click any one card."
    else:
        ideas = ["any two", "three corners of a rectangle", "all four corners"]
        title = f"Flip {nameNumber(data.flipsWanted)} cards"
        text += f" Try {ideas[data.flipsWanted - 2]}. Flipped so far: {count}."
    return title, text, "Let it look"


def getVerdictPage(data: Data) -> Page:
    """Say what the computer can tell, and then what really happened."""
    verdict = judgeTable(data.faces)
    if verdict == "nothing":
        text = "Every row and column is even, as if nothing had happened. Four"
        text += " flips on the corners of a rectangle can't be detected."
        return "It sees no change", text, "The next part"
    if verdict == "severalFlips":
        text = f"{describeOddLines(data.faces)} So more than one card was"
        text += " flipped. But other flips would give the same odd lines, so it"
        text += " can't tell which."
        return "Detected, but not located", text, getNextLabel(data)
    return getOneFlipPage(data, getCrossings(data.faces)[0])


def getNextLabel(data: Data) -> str:
    corners = 4
    if len(data.flips) < corners:
        return f"Now flip {nameNumber(len(data.flips) + 1)}"
    return "The next part"


def getOneFlipPage(data: Data, spot: Spot) -> Page:
    if [spot] == data.flips:
        secret = "It only looked at the table. How?"
        label = "Show the secret"
        if data.isExplained:
            secret = "The extra cards made every count even. The flip made"
            secret += " one row and one column odd, and they cross at the card."
            label = "The next part"
        return "Found it!", f"It is at {nameSpot(spot)}. {secret}", label
    text = f"It looks just like one flip, at {nameSpot(spot)}. But that card is"
    text += " the only corner of the rectangle that wasn't flipped."
    return "It blames the wrong card", text, getNextLabel(data)


def describeOddLines(faces: Faces) -> str:
    odd = getOddLines(faces)
    names = [f"{kind} {index + 1}" for kind, index in odd]
    return f"These have an odd number face up: {', '.join(names)}."


def getRulesText() -> list[str]:
    return [
        "A card is flipped while the magician looks away, and the magician"
        " finds it. Computers find and fix a damaged bit in the same way.",
        "Watch the trick first, and guess how it works. Explain gives the"
        " secret away. Then be the magician, see what happens when more than"
        " one card is flipped, and finally send a word as real bits.",
    ]


def getTableKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that play cards."""
    return [
        ("left right up down", "point", "point at a card or a bit"),
        ("space", "choose", "turn it, or choose it"),
    ]


def getButtonKeys() -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that stand for buttons."""
    return [
        ("return next", "next", "the next step"),  # a clicker sends PgDn
        ("prior", "back", "undo the last press"),
        ("1", "watch", "watch the trick"),
        ("2", "magician", "be the magician"),
        ("3", "many", "flip two, three or four"),
        ("4", "message", "send a message"),
        ("tab b", "bits", "cards, or 0s and 1s"),
        ("e", "explain", "show the counts"),
        ("n ctrl-n", "new", "new grid"),
        ("r", "moreRows", "more rows"),
        ("f", "fewerRows", "fewer rows"),
        ("c", "moreCols", "more columns"),
        ("x", "fewerCols", "fewer columns"),
    ]


def getMessagePage(data: Data) -> Page:
    if data.stage == "type":
        text = "Each letter is a row of 7 bits, as it is in a file."
        return "Type a short word", text, "Add the parity bits"
    if data.stage == "sent":
        text = "The green parity bits give each row and column an even count"
        return "Ready to send", text + " of 1s.", "Send it"
    if data.stage not in ("damage", "damageTwo"):
        return getReceiversPage(data)
    wanted = 1 if data.stage == "damage" else 2
    bits = "one bit" if wanted == 1 else "two bits"
    text = f"The line is noisy. Click {bits}."
    if len(data.flips) == wanted:
        text = f"Noise has changed {bits}. Can the receiver fix the word?"
    return f"Damage {bits}", text, "Let it arrive"


def getReceiversPage(data: Data) -> Page:
    if data.stage == "found":
        text = "The receiver counts the 1s. One row and one column are odd,"
        return "Found it!", text + " and they cross at the bad bit.", "Fix it"
    if data.stage == "mended":
        text = "That bit is turned back, and nothing had to be sent again."
        return "Fixed", text, "Now damage two"
    text = "Some counts are odd, but they don't point at one bit. The receiver"
    text += " must ask for the word again."
    return "Detected, but not fixed", text, "What we learned"


def getLastPage() -> pages.Page:
    table = [
        ("Flips", "The counts show", "The receiver can"),
        ("One", "one odd row, one odd column", "find it and fix it"),
        ("Two", "that something is wrong", "ask for it again"),
        ("Three", "sometimes, the wrong card", "be fooled"),
        ("Four", "sometimes, nothing at all", "miss them all"),
    ]
    text = "The extra bits make every row and column even. Disks and networks"
    text += " add bits in the same way, to notice damage and to mend it."
    title = "A few extra bits catch mistakes"
    prompt = (
        "That is the end of the lesson. PgUp goes back, and 1 starts again."
    )
    return "WHAT WE LEARNED", title, table, text, prompt
