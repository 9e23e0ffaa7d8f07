"""Which hand beats which."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from pokerlab.poker.cards import ACE, Card

WHEEL = (ACE, 5, 4, 3, 2)


class Category(IntEnum):
    """The ten kinds of hand. The value is the index, from 1 (best) to 10."""

    ROYAL_FLUSH = 1
    STRAIGHT_FLUSH = 2
    FOUR_OF_A_KIND = 3
    FULL_HOUSE = 4
    FLUSH = 5
    STRAIGHT = 6
    THREE_OF_A_KIND = 7
    TWO_PAIR = 8
    ONE_PAIR = 9
    HIGH_CARD = 10

    @property
    def slug(self) -> str:
        return self.name.lower()


CATEGORY_OF_GROUPS: dict[tuple[int, ...], Category] = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.ONE_PAIR,
}


class Ranking(NamedTuple):
    """The worth of five cards. Rankings sort: the greater one wins, equal ones split."""

    level: int  # minus the category's index, so that a better category is greater
    ranks: tuple[int, ...]  # each rank once, in the order in which they break ties

    @property
    def category(self) -> Category:
        return Category(-self.level)


class BestHand(NamedTuple):
    ranking: Ranking
    cards: tuple[Card, ...]  # five, those that count most first


def rank_five(cards: Sequence[Card]) -> Ranking:
    """Rank exactly five cards. Suits make flushes, but break no tie."""
    counts = Counter(card.rank for card in cards)
    ranks = tuple(sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True))
    if len(ranks) < 5:
        return Ranking(-CATEGORY_OF_GROUPS[tuple(counts[rank] for rank in ranks)], ranks)
    if ranks == WHEEL:
        ranks = (5, 4, 3, 2, 1)  # the one hand in which the ace is low
    is_flush = len({card.suit for card in cards}) == 1
    return Ranking(-_category_of_five_ranks(ranks, is_flush), ranks)


def _category_of_five_ranks(ranks: tuple[int, ...], is_flush: bool) -> Category:
    is_straight = ranks[0] - ranks[-1] == 4
    if is_straight and is_flush:
        return Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH
    if is_flush:
        return Category.FLUSH
    return Category.STRAIGHT if is_straight else Category.HIGH_CARD


def best_hand(cards: Sequence[Card]) -> BestHand:
    """The best five of 5 to 7 cards. Among equally good choices, earlier cards are preferred."""
    if not 5 <= len(cards) <= 7 or len(set(cards)) < len(cards):
        raise ValueError("A hand is made from 5 to 7 different cards.")
    five = max(combinations(cards, 5), key=rank_five)
    ranking = rank_five(five)
    order = [ACE if rank == 1 else rank for rank in ranking.ranks]
    return BestHand(ranking, tuple(sorted(five, key=lambda card: order.index(card.rank))))


def winners(rankings: Sequence[Ranking]) -> list[int]:
    """The positions of the best ranking: more than one when the pot is split."""
    best = max(rankings)
    return [position for position, ranking in enumerate(rankings) if ranking == best]
