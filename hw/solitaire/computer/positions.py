"""Solitaire as the computer player thinks of it.

Two things don't matter to it. One is the order of the deck, since every
card in it can be reached by drawing. The other is which of two twins a card
lies on, since it can slide across whenever the other is free.

So a position is just four groups of cards (see cardBits.py):
    bases     the first face-up card of each pile, unless a king at the bottom
    stacked   the other face-up cards in the piles
    home      the cards on the foundations
    deck      the cards in the deck and the discard pile
A step is (card's bit, goesHome): to its foundation, or else onto a pile.
"""

from typing import TypeAlias

from hw.solitaire.computer.cardBits import (
    Group,
    getNextUp,
    getPlaceable,
    getSafeCards,
    getTopCards,
    getTwins,
    getUncovered,
    splitGroup,
    swapColors,
)

Position: TypeAlias = tuple[Group, Group, Group, Group]
Step: TypeAlias = tuple[Group, bool]


def takeStep(position: Position, step: Step) -> Position:
    bases, stacked, home, deck = position
    bit, goesHome = step
    if goesHome:
        return bases & ~bit, stacked & ~bit, home | bit, deck & ~bit
    return bases & ~bit, stacked | bit, home & ~bit, deck & ~bit


def countEmptyPiles(position: Position) -> int:
    bases, stacked, _, _ = position
    pileCount = 7
    kings = 0xF000000000000
    return pileCount - bases.bit_count() - (stacked & kings).bit_count()


def canTakeStep(position: Position, step: Step) -> bool:
    bases, stacked, home, deck = position
    bit, goesHome = step
    if goesHome:
        free = getUncovered(bases | stacked, stacked) | deck
        return bit & free & getNextUp(home) != 0
    places = getPlaceable(bases | stacked, stacked, countEmptyPiles(position))
    return bit & places & (bases | deck | getTopCards(home)) != 0


def getSafeSteps(position: Position) -> list[Step]:
    """List the steps to the foundations that can never do harm."""
    bases, stacked, home, deck = position
    free = getUncovered(bases | stacked, stacked) | deck
    safe = free & getNextUp(home) & getSafeCards(home)
    return [(bit, True) for bit in splitGroup(safe)]


def getUsefulSteps(position: Position) -> list[Step]:
    """List the steps that are worth trying.

    A deck card can always be played later just as well, so it stays where it is
    until another card needs it.
    """
    bases, stacked, home, deck = position
    faceUp = bases | stacked
    nextUp = getNextUp(home)
    safe = getSafeCards(home)
    free = getUncovered(faceUp, stacked)
    forced = (free | deck) & nextUp & safe
    if forced != 0:
        return [(splitGroup(forced)[0], True)]
    placeable = getPlaceable(faceUp, stacked, countEmptyPiles(position))
    movers = bases | getTopCards(home) & ~safe
    # To uncover a card, its twin may have to come and take the cards on it.
    movers |= getTwins(faceUp & ~free & nextUp) & deck
    toPiles = addHelpers(movers, placeable, deck) & placeable
    toHome = (free | getStairs(faceUp, deck)) & nextUp
    steps = [(bit, False) for bit in splitGroup(toPiles)]
    return steps + [(bit, True) for bit in splitGroup(toHome)]


def addHelpers(movers: Group, placeable: Group, deck: Group) -> Group:
    """Add the deck cards that a mover with no place could lie on, and then
    those that these could lie on, and so on.
    """
    oneRank = 4
    needy = movers & ~placeable
    while needy != 0:
        parents = swapColors(needy | getTwins(needy)) << oneRank
        helpers = parents & deck & ~movers
        movers |= helpers
        needy = helpers & ~placeable
    return movers


def getStairs(faceUp: Group, deck: Group) -> Group:
    """Return the deck cards that lead up, in suit, to a face-up card."""
    oneRank = 4
    stairs = 0
    below = faceUp >> oneRank & deck
    while below != 0:
        stairs |= below
        below = below >> oneRank & deck
    return stairs


def getReachableOnPiles(position: Position) -> Group:
    """Return the cards that have a place in the piles, or could get one.

    They get one by having cards from the deck laid down for them.
    """
    bases, stacked, _, deck = position
    faceUp = bases | stacked
    emptyPiles = countEmptyPiles(position)
    placeable = getPlaceable(faceUp, stacked, emptyPiles)
    while placeable & deck & ~faceUp != 0:
        faceUp |= placeable & deck
        placeable = getPlaceable(faceUp, stacked, emptyPiles)
    return placeable


def getMostAtHome(position: Position) -> Group:
    """Return the foundations, with every free card that can go there added."""
    bases, stacked, home, deck = position
    free = getUncovered(bases | stacked, stacked) | deck
    ready = getNextUp(home) & free
    while ready != 0:
        home |= ready
        ready = getNextUp(home) & free
    return home


def getUnseenCards(position: Position) -> Group:
    bases, stacked, home, deck = position
    allCards = 0xFFFFFFFFFFFFF
    return allCards & ~(bases | stacked | home | deck)
