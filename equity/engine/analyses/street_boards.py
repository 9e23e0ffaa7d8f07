"""The flops or turns that can come, with one standing for all that differ only by alike suits."""

from collections.abc import Sequence
from itertools import pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import ALL_RANKS, SUIT_BITS, SUIT_COUNT, positions_in
from equity.engine.core.layout import Hands

CardSets = NDArray[np.int64]


def alike_suits(fixed: Sequence[int], seats: Sequence[Hands]) -> list[list[int]]:
    """Groups of suits that can trade places and leave these sets of cards and seats as they are."""
    groups: list[list[int]] = []
    for suit in range(SUIT_COUNT):
        for group in groups:
            if _can_swap(group[0], suit, np.array(fixed, np.int64), seats):
                group.append(suit)
                break
        else:
            groups.append([suit])
    return groups


def street_boards(
    shown: int, deck: int, to_come: int, alike: list[list[int]]
) -> tuple[CardSets, NDArray[np.float64]]:
    """The boards, and how many each stands for."""
    boards = _subsets(deck, to_come) | shown
    for suits in alike:
        for higher, lower in pairwise(suits):
            boards = boards[_ranks(boards, higher) >= _ranks(boards, lower)]
    counts = np.ones(len(boards))
    for suits in alike:
        ranks = np.array([_ranks(boards, suit) for suit in suits])
        for size in range(2, len(suits) + 1):  # the distinct orders of the suits so far
            counts = counts * size / (ranks[:size] == ranks[size - 1]).sum(axis=0)
    return boards, counts


def _subsets(deck: int, size: int) -> CardSets:
    """Each is a card, added to a smaller subset of the cards below it."""
    subsets = np.zeros(1, np.int64)
    for smaller in range(size):
        cards = enumerate(positions_in(deck))
        subsets = np.concatenate([subsets[: comb(n, smaller)] | 1 << at for n, at in cards])
    return subsets


def _ranks(cards: CardSets, suit: int) -> CardSets:
    return cards >> SUIT_BITS * suit & ALL_RANKS


def _can_swap(first: int, second: int, fixed: CardSets, seats: Sequence[Hands]) -> bool:
    def swapped(cards: CardSets) -> CardSets:
        differing = _ranks(cards, first) ^ _ranks(cards, second)
        return cards ^ differing << SUIT_BITS * first ^ differing << SUIT_BITS * second

    def is_kept(hands: Hands) -> bool:
        traded = swapped(hands.cards)
        before, after = hands.cards.argsort(), traded.argsort()
        same_hands = np.array_equal(hands.cards[before], traded[after])
        return same_hands and np.array_equal(hands.weights[before], hands.weights[after])

    return np.array_equal(fixed, swapped(fixed)) and all(map(is_kept, seats))
