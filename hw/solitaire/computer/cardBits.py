"""Groups of cards, each group stored in one integer.

The computer player looks at thousands of positions, and lists would be too
slow. So each card has a bit, and a group is the sum of its cards' bits:

    a | b   the cards in either group        a & ~b   those in a, not in b
    a & b   the cards in both groups         0        no cards

The aces have the lowest four bits (clubs, spades, diamonds, hearts), the
twos the next four, and so on: one hexadecimal digit for each rank. So
`<< 4` turns every card of a group into the next rank up, all at once.

A card's twin has the same rank and color. Its two parents are the cards
that it can lie on in a pile, and its two children can lie on it.
"""

from typing import TypeAlias

from hw.answers.hw6 import getRank, getSuit
from hw.common.cards import Card

Group: TypeAlias = int


def getSuitsInBitOrder() -> list[str]:
    return ["clubs", "spades", "diamonds", "hearts"]


def getBit(card: Card) -> Group:
    suits = getSuitsInBitOrder()
    return 1 << (len(suits) * (getRank(card) - 1) + suits.index(getSuit(card)))


def getCardOfBit(bit: Group) -> Card:
    suits = getSuitsInBitOrder()
    ranksBelow, suit = divmod(bit.bit_length() - 1, len(suits))
    return ranksBelow + 1, suits[suit]


def makeGroup(cards: list[Card]) -> Group:
    return sum([getBit(card) for card in cards])


def splitGroup(group: Group) -> list[Group]:
    """List the bit of each card in the group, lowest rank first."""
    bits = []
    while group != 0:
        lowest = group & -group
        bits.append(lowest)
        group -= lowest
    return bits


def getTwins(group: Group) -> Group:
    clubsAndDiamonds = 0x5555555555555
    return (group & clubsAndDiamonds) << 1 | (group >> 1) & clubsAndDiamonds


def swapColors(group: Group) -> Group:
    """Swap clubs with diamonds, and spades with hearts."""
    blackCards = 0x3333333333333
    return (group & blackCards) << 2 | (group >> 2) & blackCards


def getNextUp(home: Group) -> Group:
    """Return the cards that come next on foundations that hold this group."""
    oneRank = 4
    aces = 0xF
    return (home << oneRank | aces) & ~home


def getTopCards(home: Group) -> Group:
    """Return the top cards of foundations that hold this group."""
    oneRank = 4
    return home & ~(home >> oneRank)


def getSafeCards(home: Group) -> Group:
    """Return the cards that can safely go to the foundations.

    A card is safe if whatever could lie on it can go there too. For a 7, that
    takes both 5s of the other color and the 4 of its twin's suit.
    """
    twoRanks = 8
    upToTwos = 0xFF
    threeRanks = 12
    upToThrees = 0xFFF
    twins = getTwins(home)
    otherColorIsNear = swapColors(home & twins) << twoRanks | upToTwos
    return otherColorIsNear & (twins << threeRanks | upToThrees)


def getPlaceable(faceUp: Group, stacked: Group, emptyPiles: int) -> Group:
    """Return the cards that have a free place in the piles.

    Such a card has both parents face up, or one parent that its twin isn't
    lying on.
    """
    oneRank = 4
    kings = 0xF000000000000
    onOneSide = swapColors(faceUp) >> oneRank
    onOtherSide = getTwins(onOneSide)
    hasParent = onOneSide | onOtherSide
    hasBoth = onOneSide & onOtherSide
    placeable = hasBoth | hasParent & ~getTwins(stacked)
    return placeable | kings if emptyPiles > 0 else placeable


def getUncovered(faceUp: Group, stacked: Group) -> Group:
    """Return the cards that are uncovered, or can easily be.

    The cards that lie on one can always slide over to its twin, if that is
    free.
    """
    oneRank = 4
    onOneSide = swapColors(stacked) << oneRank
    onOtherSide = getTwins(onOneSide)
    hasChild = onOneSide | onOtherSide
    hasBoth = onOneSide & onOtherSide
    return faceUp & (~hasChild | getTwins(faceUp) & ~hasBoth)
