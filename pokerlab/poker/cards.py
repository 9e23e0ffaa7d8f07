"""The 52 cards."""

from collections.abc import Iterable
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANKS = tuple(range(ACE, 1, -1))
RANK_LETTERS = dict(zip(RANKS, "AKQJT98765432", strict=True))

SUITS = ("s", "h", "d", "c")
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


class Card(NamedTuple):
    rank: int  # 2 to 14, the ace
    suit: str  # one of SUITS

    @property
    def code(self) -> str:
        """The form for programs and addresses: As, Th."""
        return RANK_LETTERS[self.rank] + self.suit

    def __str__(self) -> str:
        """The form for people: A♠, 10♥."""
        return ("10" if self.rank == TEN else RANK_LETTERS[self.rank]) + SUIT_SYMBOLS[self.suit]


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
# By their sizes. The pack of 32, usual in France, runs from the seven to the ace.
PACKS = {len(pack): pack for pack in (DECK, tuple(card for card in DECK if card.rank >= 7))}


def codes(cards: Iterable[Card]) -> str:
    return "".join(card.code for card in cards)
