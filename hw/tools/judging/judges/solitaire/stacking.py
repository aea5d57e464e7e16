"""Stacks a program's deck, so that chosen cards are dealt face up or drawn first."""

import re

from hw.common.cards import Card
from hw.tools.judging.harness.fakeRandom import CARD_COUNT
from hw.tools.judging.judges.solitaire.player import SolitairePlayer
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, SUITS
from hw.tools.judging.recording import Start

RANKS = {str(rank): rank for rank in range(1, 14)}
RANKS |= {"a": 1, "j": 11, "q": 12, "k": 13, "ace": 1, "jack": 11, "queen": 12, "king": 13}
SEED = 1
MOST_DRAWS = 12


def guessCard(thing: object) -> Card | None:
    """Guess which card an item of a student's deck stands for: a tuple, a string or an object."""
    text = str(list(vars(thing).values()) if hasattr(thing, "__dict__") else thing)
    words = re.findall(r"[a-z]+|\d+", text.lower())
    ranks = [RANKS[word] for word in words if word in RANKS]
    suits = [suit for word in words for suit in SUITS.values() if suit.startswith(word)]
    return (ranks[0], suits[0]) if ranks and suits else None


class Stacker:
    """Watches one deal, to learn where each card of the shuffled deck ends up."""

    def __init__(self, player: SolitairePlayer) -> None:
        player.begin(Start(SEED))
        piles = player.table.piles
        self.bySize = sorted(range(PILE_COUNT), key=lambda index: len(piles[index]))
        self.tops = [pile[-1].card for pile in piles]
        self.draws = [player.draw() for _ in range(MOST_DRAWS)]
        decks = player.controller.patches.random.decks  # its tests may have shuffled some first
        self.shuffleIndex = len(decks) - 1
        self.deck = [guessCard(thing) for thing in decks[-1]] if decks else []

    def makeStart(self, tops: dict[int, Card], draws: list[Card]) -> Start | None:
        """Make a start with these cards on these piles, and these drawn first, if that can be."""
        places = [*[self.tops[index] for index in tops], *self.draws[: len(draws)]]
        cards = [*tops.values(), *draws]
        if len(set(self.deck) - {None}) < CARD_COUNT or len(set(places) - {None}) < len(cards):
            return None
        order = list(range(CARD_COUNT))
        for place, card in zip(places, cards):
            here = self.deck.index(place)
            there = order.index(self.deck.index(card))
            order[here], order[there] = order[there], order[here]
        return Start(SEED, stackedShuffle=self.shuffleIndex, stackedOrder=order)
