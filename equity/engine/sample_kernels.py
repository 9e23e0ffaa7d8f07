"""Dealing and judging a batch of samples. Each deal is a column, so the loops run along rows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.bits import wide_product
from equity.engine.card_sets import ranks_in_suit
from equity.engine.compiling import inlined, kernel
from equity.engine.evaluator import Board, board_of, strength
from equity.engine.scenario import BOARD_SIZE
from equity.engine.tables import Tables

# Five cards use up 29 of a word's 64 bits, which leaves every chance right to one part in 10¹⁰.
CARDS_PER_WORD = 5


class Batch(NamedTuple):
    deck: NDArray[np.uint8]  # the positions of the cards that can be dealt, then of the known ones
    cards: NDArray[np.uint8]  # by row and deal, indices into `deck`
    rows: NDArray[np.uint8]  # where in `cards` the board's five are, then each seat's two
    boards: NDArray[np.uint16]  # by deal, the fields of a Board
    strengths: NDArray[np.uint16]  # by seat and deal
    best: NDArray[np.uint16]
    winners: NDArray[np.uint16]  # by deal: the seats with the best hand, as bits


@kernel
def deal_cards(
    cards: NDArray[np.uint8], drawn: int, deck_size: int, words: NDArray[np.uint64]
) -> None:
    """Fill the rows after the first `drawn`, which hold places already, with different cards.

    Each card is first a place among those that the rows above it leave. Putting those cards back,
    from the last to the first, turns the places into indices, and takes no branch.
    """
    deals = words.shape[1]
    for row in range(drawn, len(cards)):
        places, source = cards[row], words[(row - drawn) // CARDS_PER_WORD]
        left = np.uint64(deck_size - row)
        for deal in range(deals):
            places[deal], source[deal] = wide_product(source[deal], left)
    for row in range(len(cards) - 2, -1, -1):
        for later in range(row + 1, len(cards)):
            taken, places = cards[row], cards[later]
            for deal in range(deals):
                places[deal] += places[deal] >= taken[deal]


@kernel
def judge_deals(tables: Tables, batch: Batch, deals: int) -> None:
    _read_boards(tables, batch, deals)
    for seat in range(len(batch.strengths)):
        _rate_hands(tables, batch, seat, deals)
    for seat in range(len(batch.strengths)):
        strengths, bit = batch.strengths[seat], np.uint16(1 << seat)
        for deal in range(deals):
            batch.winners[deal] |= bit * (strengths[deal] == batch.best[deal])


@inlined
def _read_boards(tables: Tables, batch: Batch, deals: int) -> None:
    rows = batch.rows
    board_rows = rows[0], rows[1], rows[2], rows[3], rows[4]
    for deal in range(deals):
        cards = key = 0
        for row in board_rows:
            position = batch.deck[batch.cards[row, deal]]
            cards |= 1 << position
            key += tables.card_keys[position]
        board = board_of(tables, cards, key)
        batch.boards[deal, 0], batch.boards[deal, 1], batch.boards[deal, 2] = board
        batch.best[deal] = batch.winners[deal] = 0


@inlined
def _rate_hands(tables: Tables, batch: Batch, seat: int, deals: int) -> None:
    firsts = batch.cards[batch.rows[BOARD_SIZE + 2 * seat]]
    seconds = batch.cards[batch.rows[BOARD_SIZE + 2 * seat + 1]]
    strengths = batch.strengths[seat]
    for deal in range(deals):
        board = Board(batch.boards[deal, 0], batch.boards[deal, 1], batch.boards[deal, 2])
        first, second = batch.deck[firsts[deal]], batch.deck[seconds[deal]]
        suited = ranks_in_suit(1 << first | 1 << second, board.suit)
        strengths[deal] = strength(tables, board, tables.column_of[first, second], suited)
    for deal in range(deals):
        batch.best[deal] = max(batch.best[deal], strengths[deal])
