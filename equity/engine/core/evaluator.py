"""The strength of two cards on a board, in two look-ups."""

from typing import NamedTuple

from equity.engine.core.bits import count_ones, lowest_bit
from equity.engine.core.card_sets import SUIT_COUNT, ranks_in_suit
from equity.engine.core.compiling import inlined
from equity.engine.core.tables import Tables

FLUSH_SIZE = 5
FLUSH_DRAW = 3  # the fewest cards of a suit on a board that allow a flush


class Board(NamedTuple):
    """All that matters about five board cards: at most one suit can have three of them."""

    row: int  # their ranks, as a row of the tables
    suit: int  # the suit in which a flush is possible; any suit when there is none
    suited: int  # the board's ranks in that suit, as bits; may be 0 when there is none


@inlined
def rank_key(tables: Tables, cards: int) -> int:
    key = 0
    while cards:
        key += tables.card_keys[lowest_bit(cards) & 63]
        cards &= cards - 1
    return key


@inlined
def board_of(tables: Tables, cards: int, key: int) -> Board:
    """The board made of a set of five cards, whose rank key is given."""
    flush_suit = 0
    for suit in range(1, SUIT_COUNT):
        flush_suit += suit * (count_ones(ranks_in_suit(cards, suit)) >= FLUSH_DRAW)
    return Board(tables.row_of_key[key], flush_suit, ranks_in_suit(cards, flush_suit))


@inlined
def hand_column(tables: Tables, hand: int) -> int:
    """The column of the tables for a set of two cards."""
    column: int = tables.column_of[lowest_bit(hand), lowest_bit(hand & (hand - 1))]
    return column


@inlined
def strength(tables: Tables, board: Board, column: int, suited: int) -> int:
    """For a hand given as its column and its ranks in the board's suit."""
    best: int = max(tables.by_ranks[board.row, column], tables.by_suited[board.suited | suited])
    return best


@inlined
def hand_strength(tables: Tables, board: Board, hand: int) -> int:
    """For a hand given as a set of two cards."""
    return strength(tables, board, hand_column(tables, hand), ranks_in_suit(hand, board.suit))


@inlined
def join_showdown(best: int, winners: int, own: int, seat_bit: int) -> tuple[int, int]:
    """The greatest strength and the seats that have it, once one more seat has shown its hand."""
    return max(best, own), winners * (own <= best) | seat_bit * (own >= best)
