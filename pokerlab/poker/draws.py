"""Flush draws and straight draws: hands that one more card completes, on a flop or a turn."""

from collections.abc import Sequence

from pokerlab.poker.cards import ACE, DECK, SUITS, Card
from pokerlab.poker.ranking import WHEEL

# By top card, the highest first.
_STRAIGHTS = {top: set(range(top - 4, top + 1)) for top in range(ACE, 5, -1)} | {5: set(WHEEL)}


def flush_draw(hole: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that complete four of a suit, of which at least one is a hole card."""
    seen = _seen(hole, board)
    suits = {card.suit for card in hole if _count_of(card.suit, seen) == 4}
    return tuple(card for card in DECK if card.suit in suits and card not in seen)


def straight_draw(hole: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that give a straight which the board would not match by itself.

    A hand that is already a straight or a flush has no straight draw.
    """
    seen = _seen(hole, board)
    if any(_count_of(suit, seen) >= 5 for suit in SUITS):
        return ()
    ranks = completing_ranks({card.rank for card in seen}, {card.rank for card in board})
    return tuple(card for card in DECK if card.rank in ranks)


def completing_ranks(ranks: set[int], board_ranks: set[int]) -> set[int]:
    """The straight draw by ranks alone. `ranks` includes those of the board."""
    if _straight_top(ranks):
        return set()
    return {
        rank
        for rank in range(2, ACE + 1)
        if _straight_top(ranks | {rank}) > _straight_top(board_ranks | {rank})
    }


def _seen(hole: Sequence[Card], board: Sequence[Card]) -> set[Card]:
    if len(hole) != 2 or len(board) not in (3, 4):
        raise ValueError("A draw takes two hole cards and a board of 3 or 4 cards.")
    return {*hole, *board}


def _count_of(suit: str, cards: set[Card]) -> int:
    return sum(card.suit == suit for card in cards)


def _straight_top(ranks: set[int]) -> int:
    """The top card of the best straight, or 0."""
    return next((top for top, needed in _STRAIGHTS.items() if needed <= ranks), 0)
