"""The cards that an unknown hand can hold on a class of boards, gathered into types.

A type is a rank, in the board's flush suit or not, so there are at most 26. Cards of one type are
interchangeable: count pairs of types, not hands.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import RANK_COUNT, count_of_rank, ranks_in_suit
from equity.engine.core.compiling import inlined
from equity.engine.core.evaluator import Board, strength
from equity.engine.core.tables import Tables

MOST_TYPES = 2 * RANK_COUNT


class CardTypes(NamedTuple):
    rank: NDArray[np.uint16]
    suited: NDArray[np.uint16]  # the rank as a bit if the type is in the flush suit, else 0
    cards: NDArray[np.uint16]  # how many there are, 1 to 4


def new_card_types() -> CardTypes:
    return CardTypes(*np.empty((3, MOST_TYPES), np.uint16))


@inlined
def list_types(tables: Tables, types: CardTypes, board: Board, pool: int) -> int:
    """Fill `types` and return their number. `pool` is the unseen cards and the known board."""
    in_suit = ranks_in_suit(pool, board.suit) & ~board.suited if board.suited else 0
    count = 0
    for rank in range(RANK_COUNT):
        suited = in_suit >> rank & 1
        others = count_of_rank(pool, rank) - tables.rank_counts[board.row, rank] - suited
        for bit, cards in ((0, others), (1 << rank, suited)):
            types.rank[count], types.suited[count], types.cards[count] = rank, bit, cards
            count += cards > 0
    return count


@inlined
def pair_strength(tables: Tables, types: CardTypes, board: Board, first: int, second: int) -> int:
    """The strength of a hand made of one card of each type."""
    column = tables.column_of[types.rank[first], types.rank[second]]
    return strength(tables, board, column, types.suited[first] | types.suited[second])
