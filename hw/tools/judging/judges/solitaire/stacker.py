"""Stacks a program's deck, so that chosen cards are dealt face up or drawn first."""

import re
from typing import NamedTuple

from hw.answers.hw6 import makeDeck
from hw.common.cards import Card, getCardName
from hw.tools.judging.judges.solitaire.table import PILE_COUNT, SUITS
from hw.tools.judging.recording import Start

RANKS = {str(rank): rank for rank in range(1, 14)}
RANKS |= {"a": 1, "j": 11, "q": 12, "k": 13, "ace": 1, "jack": 11, "queen": 12, "king": 13}
SEED = 1


def guessCard(thing: object) -> Card | None:
    """Guess which card an item of a student's deck stands for: a tuple, a string or an object."""
    text = str(list(vars(thing).values()) if hasattr(thing, "__dict__") else thing)
    words = re.findall(r"[a-z]+|\d+", text.lower())
    ranks = [RANKS[word] for word in words if word in RANKS]
    suits = [suit for word in words for suit in SUITS.values() if suit.startswith(word)]
    return (ranks[0], suits[0]) if ranks and suits else None


class Stacker(NamedTuple):
    """Knows where each card of a program's shuffled deck ends up, from watching one deal."""

    shuffleIndex: int  # its tests may have shuffled other decks first
    deck: list[Card | None]
    # Indexes into that: of the piles' tops from the smallest up, of the draws in their order, and
    # of the face-down cards, with those that are likely to turn up first at the front.
    tops: list[int]
    draws: list[int]
    hidden: list[int]

    @staticmethod
    def make(
        decks: list[list[object]], tops: list[Card], sizes: list[int], draws: list[Card]
    ) -> "Stacker | None":
        """Make a stacker from the shuffles of a game with SEED, or return None if that can't be."""
        deck = [guessCard(thing) for thing in decks[-1]] if decks else []
        if (
            set(deck) != set(makeDeck())
            or not set(deck) >= {*tops, *draws}
            or len(tops) != PILE_COUNT
        ):
            return None
        topPlaces = [deck.index(card) for _, card in sorted(zip(sizes, tops))]
        drawPlaces = [deck.index(card) for card in draws]
        hidden = sorted(set(range(len(deck))) - {*topPlaces, *drawPlaces})
        if topPlaces[0] < topPlaces[-1]:  # it deals from the front, so later cards lie on top
            hidden.reverse()
        return Stacker(len(decks) - 1, deck, topPlaces, drawPlaces, hidden)

    def makeStart(self, tops: list[Card], draws: list[Card], hidden: list[Card]) -> Start:
        """Make a start that has these cards in the first places of each kind."""
        order = list(range(len(self.deck)))
        for here, card in [
            *zip(self.tops, tops),
            *zip(self.draws, draws),
            *zip(self.hidden, hidden),
        ]:
            there = order.index(self.deck.index(card))
            order[here], order[there] = order[there], order[here]
        words = f"Start a game whose piles show the {', the '.join(map(getCardName, tops))}"
        return Start(SEED, stackedShuffle=self.shuffleIndex, stackedOrder=order, words=words)
