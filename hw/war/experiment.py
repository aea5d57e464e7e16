"""The lesson's experiment: the same deals, with queues and then with stacks.

data.trials has a pair of results for each deal played so far, in that order.
A result is (the winner, the rounds, the different cards played in the opening).
"""

from statistics import mean
from types import SimpleNamespace
from typing import TypeAlias

from hw.answers.hw6 import makeDeck
from hw.common.pages import TableRow
from hw.war.fields import Data
from hw.war.rules import countRounds, dealCards, getResult, playRounds

Result: TypeAlias = tuple[str | None, int, int]


def getTrialCount() -> int:
    deals = 500
    return deals


def getOpeningRounds() -> int:
    """Return how many rounds it takes to turn up every card of a queue."""
    rounds = 26
    return rounds


def getTypicalDeal() -> int:
    """Return a deal whose opening, with stacks, is like most others."""
    deal = 24
    return deal


def playTrial(dealNumber: int, isStack: bool) -> Result:
    game = SimpleNamespace()
    dealCards(game, dealNumber, isStack)
    playRounds(game, getOpeningRounds())
    seen = len([card for card in makeDeck() if card in game.played])
    playRounds(game)
    return getResult(game), countRounds(game), seen


def needsTrials(data: Data) -> bool:
    """Whether the class has come to the experiment, and deals are left."""
    isVoting = data.arePilesNamed and data.classQuestion != ""
    hasBegun = isVoting or data.pileKind == "stack"
    return hasBegun and len(data.trials) < getTrialCount()


def addTrial(data: Data) -> None:
    deal = len(data.trials) + 1
    data.trials.append((playTrial(deal, False), playTrial(deal, True)))


def summarize(results: list[Result]) -> list[str]:
    """List the figures for one kind of pile, in the order of getTrialTable."""
    winners = [winner for winner, _, _ in results]
    shares = [winners.count(who) / len(winners) for who in ["first", "second"]]
    rounds = mean([rounds for _, rounds, _ in results])
    seen = mean([seen for _, _, seen in results])
    return [f"{share:.0%}" for share in shares] + [
        f"{rounds:.0f}",
        f"{seen:.0f}",
    ]


def getTrialTable(data: Data) -> list[TableRow]:
    if data.trials == []:
        return []
    names = ["The first player wins", "The second player wins"]
    names.append("Rounds in a game, on average")
    names.append(f"Cards seen in {getOpeningRounds()} rounds, on average")
    queues = summarize([result for result, _ in data.trials])
    stacks = summarize([result for _, result in data.trials])
    headings = (f"In {len(data.trials)} deals", "Queues", "Stacks")
    return [headings] + list(zip(names, queues, stacks))
