"""How many of some draws share no card with another, by inclusion and exclusion.

A register counts, for each small set of cards, the draws that contain it. Those that avoid a draw
are then all of them, less those with each of its cards, plus those with each two, and so on.
"""

from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import lowest_bit
from equity.engine.core.card_sets import CARD_SLOTS, card_set, positions_in
from equity.engine.core.compiling import inlined
from equity.engine.draw.position import HAND_SIZE, Cards

Register = NDArray[np.int32]


class Subsets(NamedTuple):
    """Numbers the sets of up to so many cards of a deck: by size, then by last card."""

    steps: NDArray[np.int32]  # by a set's size and a later card: what that adds to its number
    numbers: NDArray[np.uint32]  # of the subsets of the draw in hand
    sizes: NDArray[np.uint8]  # of the same


def subsets_of(deck: Cards, most: int) -> Subsets:
    steps = np.zeros((most, CARD_SLOTS), np.int32)
    for place, position in enumerate(positions_in(card_set(deck))):
        steps[:, position] = [comb(len(deck), size) + comb(place, size + 1) for size in range(most)]
    return Subsets(steps, np.zeros(2**HAND_SIZE, np.uint32), np.zeros(2**HAND_SIZE, np.uint8))


def subset_count(cards: int, most: int) -> int:
    return sum(comb(cards, size) for size in range(most + 1))


@inlined
def list_subsets(subsets: Subsets, cards: int) -> int:
    """Take a draw in hand. Returns how many subsets it has; the first is the empty one."""
    count = 1
    while cards:
        position = lowest_bit(cards)
        cards &= cards - 1
        for smaller in range(count):
            size = subsets.sizes[smaller]
            if size < len(subsets.steps):
                subsets.numbers[count] = subsets.numbers[smaller] + subsets.steps[size, position]
                subsets.sizes[count] = size + 1
                count += 1
    return count


@inlined
def enter(register: Register, subsets: Subsets, cards: int) -> None:
    for subset in range(list_subsets(subsets, cards)):
        register[subsets.numbers[subset]] += 1


@inlined
def avoiding(register: Register, subsets: Subsets, count: int) -> int:
    """How many of the draws entered share no card with the one in hand."""
    total = 0
    for subset in range(count):
        total += register[subsets.numbers[subset]] * (1 - 2 * (subsets.sizes[subset] & 1))
    return total
