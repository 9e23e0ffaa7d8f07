"""Known hands against each board in turn: for the river, or a deck with hardly a card to spare."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import count_ones
from equity.engine.core.compiling import inlined, kernel
from equity.engine.core.evaluator import board_of, hand_strength, join_showdown, rank_key
from equity.engine.core.tables import Tables
from equity.engine.core.tally import Tally
from equity.engine.exact.showdowns import Lineups
from equity.engine.scenario import BOARD_SIZE


@kernel
def count_each_board(tables: Tables, lineups: Lineups, tally: Tally) -> None:
    """For lineups in one part and without a random seat."""
    missing, key = BOARD_SIZE - count_ones(lineups.board), rank_key(tables, lineups.board)
    for index in range(len(lineups.hands)):
        hands, weight = lineups.hands[index], lineups.weights[index]
        unseen = lineups.deck
        for seat in range(len(hands) if missing else 0):
            unseen &= ~hands[seat]
        drawn = unseen if missing else 0
        while True:  # down through all the subsets of the unseen cards
            if count_ones(drawn) == missing:
                cards = lineups.board | drawn
                _add_deal(tables, cards, key + rank_key(tables, drawn), hands, weight, tally)
            if not drawn:
                break
            drawn = (drawn - 1) & unseen


@inlined
def _add_deal(
    tables: Tables, cards: int, key: int, hands: NDArray[np.int64], weight: float, tally: Tally
) -> None:
    board = board_of(tables, cards, key)
    best = winners = 0
    for seat in range(len(hands)):
        own = hand_strength(tables, board, hands[seat])
        best, winners = join_showdown(best, winners, own, 1 << seat)
        if len(tally.by_category):
            tally.by_category[seat, tables.category_of[own]] += weight
    tally.by_winners[winners] += weight
