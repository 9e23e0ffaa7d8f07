"""The graph of a board: two unseen cards are joined when that hand does not beat the hero.

Cards that are joined alike make one type, and a graph is a row of types. A type's `beaten` and
`tied` are bit masks over the row: the types with which it makes a hand that the hero beats, and
one that ties. Its own bit speaks of two of its cards, so it is clear when there is only one.
"""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.board_classes import Classes, class_at
from equity.engine.core.card_types import MOST_TYPES, CardTypes, list_types, pair_strength
from equity.engine.core.compiling import inlined, kernel
from equity.engine.core.evaluator import hand_strength
from equity.engine.core.tables import Tables

CARD_TYPE = np.dtype([("size", np.int32), ("beaten", np.int32), ("tied", np.int32)])

Graph = NDArray[np.void]


@inlined
def degree(graph: Graph, joined: int) -> int:
    """The number of cards of the types in a mask."""
    cards = 0
    for other in range(len(graph)):
        cards += graph[other]["size"] * (joined >> other & 1)
    return cards


def blank_graphs(count: int) -> Graph:
    return np.zeros((count, MOST_TYPES), CARD_TYPE)


@kernel
def draw_graphs(
    tables: Tables,
    types: CardTypes,
    classes: Classes,
    hero: int,
    pool: int,
    graphs: Graph,
    boards: NDArray[np.int64],
) -> None:
    """Fill a blank graph for each class, and note its number of boards.

    `pool` is the unseen cards and the known board.
    """
    for row in range(len(classes)):
        board, boards[row] = class_at(classes, row)
        to_beat = hand_strength(tables, board, hero)
        graph = graphs[row]
        count = list_types(tables, types, board, pool)
        for first in range(count):
            beaten = tied = 0
            for second in range(first + (types.cards[first] > 1)):
                strength = pair_strength(tables, types, board, first, second)
                beaten |= (strength < to_beat) << second
                tied |= (strength == to_beat) << second
                graph[second]["beaten"] |= (strength < to_beat) << first
                graph[second]["tied"] |= (strength == to_beat) << first
            graph[first]["size"] = types.cards[first]
            graph[first]["beaten"], graph[first]["tied"] = beaten, tied
