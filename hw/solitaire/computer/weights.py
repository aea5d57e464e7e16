"""The numbers that the computer player judges by.

`python3 -m hw tune` finds them, by playing many deals.
"""


def getStepCosts() -> tuple[int, int, int, int, int, int]:
    """Return the cost of each kind of step."""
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
    """Return the worth of each good thing that a plan can leave behind."""
    perHidden = 10
    perRank = -2
    perAnyPlace = 22
    perPilePlace = 9
    perLidPlace = 10
    perHome = 2
    return perHidden, perRank, perAnyPlace, perPilePlace, perLidPlace, perHome


def getDrawCost() -> float:
    """Return the cost of each draw that a plan needs."""
    perDraw = 0.12
    return perDraw


def getHighestRankToSpare() -> int:
    """Return the rank from which a card may cover others at no cost.

    Such cards are needed on the foundations so late that they do no harm.
    """
    highestToSpare = 9
    return highestToSpare


def getDepthToWaitFor() -> int:
    """Return how many more cards a pile must hide to be opened first."""
    deeperBy = 3
    return deeperBy
