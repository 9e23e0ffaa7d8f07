"""Matchings of up to two hands, which follow from the cards' degrees alone."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.compiling import kernel
from equity.engine.exact.crowd.graphs import Graph, degree


@kernel
def count_two_hands(graphs: Graph, boards: NDArray[np.int64], matchings: NDArray[np.int64]) -> None:
    """Add to `matchings`, at [hands, ties], those of each graph times its number of boards.

    Two different hands are a matching unless they meet at a card, and they meet at one at most.
    """
    for row in range(len(graphs)):
        graph = graphs[row]
        beaten = tied = beaten_meetings = mixed_meetings = tied_meetings = 0
        for index in range(len(graph)):
            card_type = graph[index]
            if not card_type["beaten"] | card_type["tied"]:
                continue
            # A card is not joined to itself, though its type may be.
            beats = degree(graph, card_type["beaten"]) - (card_type["beaten"] >> index & 1)
            ties = degree(graph, card_type["tied"]) - (card_type["tied"] >> index & 1)
            size = card_type["size"]
            beaten += size * beats
            tied += size * ties
            beaten_meetings += size * beats * (beats - 1) // 2
            mixed_meetings += size * beats * ties
            tied_meetings += size * ties * (ties - 1) // 2
        beaten, tied = beaten // 2, tied // 2  # each hand was counted from both its cards
        matchings[0, 0] += boards[row]
        matchings[1, 0] += boards[row] * beaten
        matchings[1, 1] += boards[row] * tied
        matchings[2, 0] += boards[row] * (beaten * (beaten - 1) // 2 - beaten_meetings)
        matchings[2, 1] += boards[row] * (beaten * tied - mixed_meetings)
        matchings[2, 2] += boards[row] * (tied * (tied - 1) // 2 - tied_meetings)
