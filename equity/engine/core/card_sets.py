"""Cards as bits. A set of cards is one integer, with 16 bits to a suit and the two lowest.

Inside the engine ranks run from 0 (the two) to 12 (the ace), and suits from 0 to 3.
"""

from collections.abc import Iterable

from equity.engine.core.bits import count_ones
from equity.engine.core.compiling import inlined
from pokerlab.poker.cards import DECK, SUITS, Card

RANK_COUNT, SUIT_COUNT = 13, 4
SUIT_BITS = 16
CARD_SLOTS = SUIT_BITS * SUIT_COUNT
ALL_RANKS = (1 << RANK_COUNT) - 1
ALL_TWOS = sum(1 << SUIT_BITS * suit for suit in range(SUIT_COUNT))
ALL_CARDS = ALL_TWOS * ALL_RANKS

POSITION_OF = {card: SUIT_BITS * SUITS.index(card.suit) + card.rank - 2 for card in DECK}
_BIT_OF = {card: 1 << position for card, position in POSITION_OF.items()}


def card_set(cards: Iterable[Card]) -> int:
    return sum(map(_BIT_OF.__getitem__, cards))


def positions_in(cards: int) -> list[int]:
    return [position for position in range(CARD_SLOTS) if cards >> position & 1]


@inlined
def rank_at(position: int) -> int:
    return position & (SUIT_BITS - 1)


@inlined
def ranks_in_suit(cards: int, suit: int) -> int:
    """One bit for each rank that the set holds in this suit."""
    return cards >> (SUIT_BITS * suit) & ALL_RANKS


@inlined
def count_of_rank(cards: int, rank: int) -> int:
    return count_ones(cards >> rank & ALL_TWOS)
