"""The numbers that the computer player judges by.

`python3 -m hw tune` finds them, by playing many deals.
"""


def getStepCosts() -> tuple[int, int, int, int, int, int]:
    """What a step uses up."""
    deckToPile = 10
    deckKing = 6
    deckToHome = 7
    pileToHome = 2
    homeToPile = 9
    emptyingPile = 16
    return (
        deckToPile,
        deckKing,
        deckToHome,
        pileToHome,
        homeToPile,
        emptyingPile,
    )


def getWorths() -> tuple[int, int, int, int, int, int]:
    """What is good about the way that a plan leaves the table."""
    perHidden = 10
    perRank = -2
    perAnyPlace = 22
    perPilePlace = 9
    perLidPlace = 10
    perHome = 2
    return perHidden, perRank, perAnyPlace, perPilePlace, perLidPlace, perHome


def getDrawCost() -> float:
    """What each draw that a plan needs counts against it."""
    perDraw = 0.12
    return perDraw


def getHighestRankToSpare() -> int:
    """Higher cards go to the foundations so late that they may be covered."""
    highestToSpare = 9
    return highestToSpare


def getDepthToWaitFor() -> int:
    """A pile is opened ahead of another if it hides this many more cards."""
    deeperBy = 3
    return deeperBy
