"""All the hands of one random seat on a class of boards, counted without listing them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import count_ones, lowest_bit
from equity.engine.core.card_sets import RANK_COUNT, count_of_rank, ranks_in_suit
from equity.engine.core.card_types import CardTypes, list_types, new_card_types, pair_strength
from equity.engine.core.compiling import inlined
from equity.engine.core.evaluator import FLUSH_DRAW, Board
from equity.engine.core.tables import ROWS, Tables
from equity.engine.core.tally import CATEGORY_SLOTS

# Two counts travel in one number: the weaker hands in the low bits, the equal ones above them.
_EQUAL_SHIFT = 16
NOT_COUNTED = -1
# A field holds a count of cards, and two fields together a count of hands.
_FIELD_BITS = 6
_DOUBLE_FIELD = (1 << 2 * _FIELD_BITS) - 1
_EVERY_OTHER_FIELD = sum(((1 << _FIELD_BITS) - 1) << 2 * _FIELD_BITS * pair for pair in range(5))


class RandomSeat(NamedTuple):
    types: CardTypes
    left: NDArray[np.uint8]  # by rank
    # By row, the last count that ignored suits, and the strength that it was made against.
    counted: NDArray[np.int32]
    against: NDArray[np.int16]


def new_random_seat() -> RandomSeat:
    left = np.empty(RANK_COUNT, np.uint8)
    return RandomSeat(new_card_types(), left, np.empty(ROWS, np.int32), np.empty(ROWS, np.int16))


@inlined
def weaker_and_equal(
    tables: Tables, seat: RandomSeat, board: Board, pool: int, best: int
) -> tuple[int, int]:
    """How many hands are weaker than `best`, and as strong. `pool` is as for `list_types`.

    Set `seat.against` to NOT_COUNTED for the board's row whenever the pool has changed.
    """
    if count_ones(board.suited) > FLUSH_DRAW:
        count = _by_types(tables, seat.types, board, pool, best)
    else:
        if seat.against[board.row] != best:
            seat.against[board.row] = best
            seat.counted[board.row] = _by_ranks(tables, seat.left, board.row, pool, best)
        count = seat.counted[board.row] + _change_by_flushes(tables, board, pool, best)
    return count & ((1 << _EQUAL_SHIFT) - 1), count >> _EQUAL_SHIFT


@inlined
def add_categories(
    tables: Tables,
    types: CardTypes,
    board: Board,
    pool: int,
    weight: float,
    by_category: NDArray[np.float64],
) -> None:
    """Add `weight` for each hand. The ten counts travel in two numbers, five in each."""
    odd = even = 0
    for first in range(list_types(tables, types, board, pool)):
        cards, with_lower = types.cards[first], 0
        for second in range(first):
            one = _one_in_category(tables, pair_strength(tables, types, board, first, second))
            with_lower += one * types.cards[second]
        one = _one_in_category(tables, pair_strength(tables, types, board, first, first))
        pairs = _pairs_among(cards)
        odd += cards * _odd_fields(with_lower) + pairs * _odd_fields(one)
        even += cards * _odd_fields(with_lower >> _FIELD_BITS)
        even += pairs * _odd_fields(one >> _FIELD_BITS)
    for category in range(1, CATEGORY_SLOTS, 2):
        shift = (category - 1) * _FIELD_BITS
        by_category[category] += weight * (odd >> shift & _DOUBLE_FIELD)
        by_category[category + 1] += weight * (even >> shift & _DOUBLE_FIELD)


@inlined
def _odd_fields(counts: int) -> int:
    return counts & _EVERY_OTHER_FIELD


@inlined
def _one_in_category(tables: Tables, strength: int) -> int:
    one: int = 1 << (tables.category_of[strength] - 1) * _FIELD_BITS
    return one


@inlined
def _grade(strength: int, best: int) -> int:
    return (strength < best) + ((strength == best) << _EQUAL_SHIFT)


@inlined
def _pairs_among(cards: int) -> int:
    return cards * (cards - 1) >> 1


@inlined
def _by_types(tables: Tables, types: CardTypes, board: Board, pool: int, best: int) -> int:
    count = 0
    for first in range(list_types(tables, types, board, pool)):
        cards, with_lower = types.cards[first], 0
        for second in range(first):
            grade = _grade(pair_strength(tables, types, board, first, second), best)
            with_lower += grade * types.cards[second]
        grade = _grade(pair_strength(tables, types, board, first, first), best)
        count += cards * with_lower + _pairs_among(cards) * grade
    return count


@inlined
def _by_ranks(tables: Tables, left: NDArray[np.uint8], row: int, pool: int, best: int) -> int:
    """The count if there were no flushes."""
    strengths = tables.by_ranks[row]
    count = column = 0
    for high in range(RANK_COUNT):
        cards = left[high] = count_of_rank(pool, high) - tables.rank_counts[row, high]
        with_lower = 0
        for low in range(high if cards else 0):
            with_lower += left[low] * _grade(strengths[column + low], best)
        column += high + 1
        count += cards * with_lower + _pairs_among(cards) * _grade(strengths[column - 1], best)
    return count


@inlined
def _change_by_flushes(tables: Tables, board: Board, pool: int, best: int) -> int:
    """With three of a suit on the board, two more make a flush, and nothing better by ranks."""
    strengths = tables.by_ranks[board.row]
    change = 0
    lows = ranks_in_suit(pool, board.suit) & ~board.suited if board.suited else 0
    while lows:
        columns, four = tables.column_of[lowest_bit(lows)], board.suited | lows & -lows
        highs = lows = lows & (lows - 1)
        while highs:
            change += _grade(tables.by_suited[(four | highs & -highs) & 0xFFFF], best)
            change -= _grade(strengths[columns[lowest_bit(highs)]], best)
            highs &= highs - 1
    return change
