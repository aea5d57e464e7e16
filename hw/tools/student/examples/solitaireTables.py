"""Tables in a game of Solitaire, for its checks. Each has all 52 cards."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hw.answers.hw6 import getAllPlaces, getCards, getSuits, makeDeck
from hw.common.cards import Card, getCardFromCode
from hw.solitaire.rules import Place
from hw.tools.student.checker.gameTrial import GameTrial, makeClick, sendEvents
from hw.tools.student.values import showValue

PILE_FIELDS = ["deck", "discardPile", "foundations", "faceDown", "faceUp"]
STATE_FIELDS = [*PILE_FIELDS, "selection"]
PLACES = getAllPlaces()
DECK: Place = ("deck", 0)


class ExampleTable(NamedTuple):
    """Where the cards lie. The cards that aren't named are face down, and then in `rest`."""

    faceUp: list[str]  # each pile's cards, such as "KS QH"
    faceDown: list[int]  # how many each pile has
    foundations: list[int]  # how many each has
    discard: str = ""
    rest: str = "deck"  # or "discardPile"


# It has a move of every kind, and a near miss of every kind.
BUSY = ExampleTable(
    ["", "KS QH JC", "QD", "3C 2H", "4D", "AS", "3D"], [0, 1, 0, 2, 3, 1, 4], [2, 0, 1, 0], "KH XD"
)
# The deck is used up, and the discard pile's top card would take the 3 of clubs if it were a pile.
NO_DECK = ExampleTable(
    ["3C", "", "KD", "5S", "AH", "QC JD", "6C"], [0, 0, 2, 0, 1, 1, 3], [0, 4, 0, 3], "4H",
    rest="discardPile",
)  # fmt: skip
# The deck and the discard pile are both empty.
LAST_CARDS = ExampleTable(
    ["KH", "", "KS QH", "", "", "", ""], [1, 0, 0, 0, 0, 0, 0], [13, 13, 11, 11]
)
# The last pile has 19 cards.
TALLEST = ExampleTable(
    ["KD", "AC", "", "", "", "5C", "KS QH JS XH 9S 8H 7S 6H 5S 4H 3S 2H AS"],
    [0, 1, 0, 0, 0, 5, 6],
    [0, 0, 0, 0],
)
ONE_LEFT = ExampleTable([""] * 7, [0] * 7, [13, 13, 13, 12], "KS")
WON = ExampleTable([""] * 7, [0] * 7, [13, 13, 13, 13])
TABLES = [BUSY, NO_DECK, LAST_CARDS, TALLEST]


def readCards(codes: str) -> list[Card]:
    return [getCardFromCode(code) for code in codes.split()]


def makeTable(trial: GameTrial, table: ExampleTable) -> Any:
    """Make the data of a game with the cards laid out so, and nothing selected."""
    data = trial.makeData()
    data.faceUp = [readCards(codes) for codes in table.faceUp]
    data.foundations = [
        [(rank, suit) for rank in range(1, height + 1)]
        for suit, height in zip(getSuits(), table.foundations)
    ]
    data.discardPile = readCards(table.discard)
    named = {card for pile in [*data.faceUp, *data.foundations, data.discardPile] for card in pile}
    rest = [card for card in makeDeck() if card not in named]
    data.faceDown = [[rest.pop() for _ in range(count)] for count in table.faceDown]
    data.deck = []
    getattr(data, table.rest)[:0] = rest
    data.selection = None
    return data


def isInPlay(trial: GameTrial, settings: dict[str, Any], data: Any) -> bool:
    """Whether a click on the deck turns a card."""
    if not hasattr(data, "deck"):
        return False
    left, top = trial.program.functions["getCorner"](data, DECK)
    return bool(sendEvents(settings, data, makeClick(left + 9, top + 9)).deck != data.deck)


def listPlaces(trial: GameTrial) -> Iterator[tuple[Any, Place]]:
    """List every place of every table, with what lies there in trial.given."""
    for table in TABLES:
        data = makeTable(trial, table)
        for place in PLACES:
            trial.given = describePlaces(data, place)
            yield data, place


def describePlace(data: Any, place: Place) -> str:
    kind, index = place
    cards = getCards(data, place)
    if kind == "pile":
        return f"{place} has {len(data.faceDown[index])} face down, and then {showValue(cards)}"
    if len(cards) > 2:
        return f"{place} has {len(cards)} cards, with {cards[-1]} on top"
    return f"{place} has {cards}"


def describePlaces(data: Any, *places: Place) -> str:
    """Say what lies at these places, on a line for each."""
    return "\n".join(describePlace(data, place) for place in dict.fromkeys(places))


def expectNewDeal(trial: GameTrial, data: Any) -> None:
    """Expect the piles of a new game, with the cards in any order, and no selection."""
    for field in PILE_FIELDS:
        trial.getField(data, field)
    sizes = [len(data.deck), *map(len, data.faceDown), *map(len, data.faceUp)]
    expected = "a new deal: 24 cards in the deck, and piles of 1 to 7"
    trial.expect(sizes == [24, *range(7), *[1] * 7], expected, "the cards aren't dealt so")
    trial.expectField(data, "discardPile", [])
    trial.expectField(data, "foundations", [[]] * len(getSuits()))
    cards = {card for pile in [data.deck, *data.faceDown, *data.faceUp] for card in pile}
    trial.expect(cards == set(makeDeck()), "each of the 52 cards once", "some card is missing")
    trial.expectField(data, "selection", None)
