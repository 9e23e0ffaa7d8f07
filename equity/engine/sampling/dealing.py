"""Dealing a batch of random cards without a deck to shuffle, and without a branch.

A row holds one card of every deal, so the compiler can treat 32 deals in one instruction. A card is
first drawn as a place among the cards that the rows above it leave. Putting those cards back, from
the last to the first, turns places into positions.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import wide_product
from equity.engine.core.card_sets import positions_in
from equity.engine.core.compiling import inlined, kernel
from equity.engine.sampling.randomness import Stream, keep_state, next_word, state_of

# Five cards use 29 of a word's 64 bits, which leaves their chances right to one part in 10¹⁰.
CARDS_PER_WORD = 5


def gaps_in(deck: int) -> NDArray[np.uint8]:
    """Each run of positions that the deck lacks, as its start and its length."""
    neighbours = pairwise([-1, *positions_in(deck)])
    gaps = [(low + 1, high - low - 1) for low, high in neighbours if high > low + 1]
    return np.array(gaps, np.uint8).reshape(-1, 2)


@kernel
def draw_places(stream: Stream, cards: NDArray[np.uint8], rows: int, left: int, deals: int) -> None:
    """Fill the first rows, from a deck with `left` cards. Up to four more rows are overwritten."""
    state = state_of(stream)
    for row in range(0, rows, CARDS_PER_WORD):
        for deal in range(deals):
            state, word = next_word(state)
            for card in range(CARDS_PER_WORD):
                cards[row + card, deal], word = wide_product(word, np.uint64(left - row - card))
    keep_state(stream, state)


@kernel
def turn_into_positions(cards: NDArray[np.uint8], gaps: NDArray[np.uint8], deals: int) -> None:
    for row in range(len(cards) - 1, -1, -1):
        places = cards[row]
        for earlier in range(row - 1, -1, -1):
            _put_back(cards[earlier], places, deals)
        for gap in range(len(gaps)):
            start, length = gaps[gap, 0], gaps[gap, 1]
            for deal in range(deals):
                places[deal] += length if places[deal] >= start else np.uint8(0)


@inlined
def _put_back(taken: NDArray[np.uint8], places: NDArray[np.uint8], deals: int) -> None:
    for deal in range(deals):
        places[deal] += places[deal] >= taken[deal]
