"""Known hands, with at most one random seat, against every class of boards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.bits import count_ones
from equity.engine.board_classes import ANY_HAND, FlushNeeds, Workspace, class_at, classify
from equity.engine.card_sets import ranks_in_suit
from equity.engine.card_types import CardTypes, list_types, pair_strength
from equity.engine.compiling import inlined, kernel
from equity.engine.evaluator import FLUSH_SIZE, Board, hand_column, strength
from equity.engine.tables import Tables
from equity.engine.tally import Tally


class Showdowns(NamedTuple):
    """Sets of hands that meet on the same incomplete board."""

    hands: NDArray[np.int64]  # by showdown and seat, as sets of cards
    weights: NDArray[np.float64]  # by showdown
    board: int
    deck: int  # may still hold the cards of `hands`
    with_random: bool  # whether one more seat, the last, holds any two cards
    part: int = 0  # a showdown too long for one slice is counted in parts, each a share of classes
    parts: int = 1


class Scratch(NamedTuple):
    space: Workspace
    types: CardTypes
    columns: NDArray[np.uint8]  # by seat


@kernel
def count_showdowns(tables: Tables, scratch: Scratch, showdowns: Showdowns, tally: Tally) -> None:
    for showdown in range(len(showdowns.hands)):
        hands = showdowns.hands[showdown]
        unseen = showdowns.deck
        for seat in range(len(hands)):
            unseen &= ~hands[seat]
            scratch.columns[seat] = hand_column(tables, hands[seat])
        needs = ANY_HAND if showdowns.with_random else _flush_needs(hands)
        classes = classify(tables, scratch.space, showdowns.board, unseen, needs)

        for index in range(showdowns.part, classes, showdowns.parts):
            board, boards = class_at(scratch.space.classes, index)
            weight = boards * showdowns.weights[showdown]
            best, winners = _best_hands(tables, board, hands, scratch.columns)
            if showdowns.with_random:
                types = list_types(tables, scratch.types, board, unseen | showdowns.board)
                worse, equal, better = _random_hands(tables, board, scratch.types, types, best)
                tally.by_winners[winners] += weight * worse
                tally.by_winners[winners | 1 << len(hands)] += weight * equal
                tally.by_winners[1 << len(hands)] += weight * better
                if len(tally.by_category):
                    _add_random_categories(tables, board, scratch.types, types, weight, tally)
                weight *= worse + equal + better
            else:
                tally.by_winners[winners] += weight
            for seat in range(min(len(hands), len(tally.by_category))):
                suited = ranks_in_suit(hands[seat], board.suit)
                category = tables.category_of[
                    strength(tables, board, scratch.columns[seat], suited)
                ]
                tally.by_category[seat, category] += weight


@inlined
def _flush_needs(hands: NDArray[np.int64]) -> FlushNeeds:
    return _need(hands, 0), _need(hands, 1), _need(hands, 2), _need(hands, 3)


@inlined
def _need(hands: NDArray[np.int64], suit: int) -> int:
    held = 0
    for seat in range(len(hands)):
        held = max(held, count_ones(ranks_in_suit(hands[seat], suit)))
    return FLUSH_SIZE - held


@inlined
def _best_hands(
    tables: Tables, board: Board, hands: NDArray[np.int64], columns: NDArray[np.uint8]
) -> tuple[int, int]:
    """The greatest strength, and the seats that have it as bits."""
    best = winners = 0
    for seat in range(len(hands)):
        own = strength(tables, board, columns[seat], ranks_in_suit(hands[seat], board.suit))
        winners = winners * (own <= best) | (own >= best) << seat
        best = max(best, own)
    return best, winners & 0xFFFF


@inlined
def _hands_of_types(types: CardTypes, first: int, second: int) -> int:
    cards = int(types.cards[first])
    return cards * (cards - 1) >> 1 if first == second else cards * int(types.cards[second])


@inlined
def _random_hands(
    tables: Tables, board: Board, types: CardTypes, count: int, best: int
) -> tuple[int, int, int]:
    """How many hands are weaker than `best`, as strong, and stronger."""
    worse = equal = total = 0
    for first in range(count):
        for second in range(first + 1):
            own = pair_strength(tables, types, board, first, second)
            hands = _hands_of_types(types, first, second)
            worse += hands * (own < best)
            equal += hands * (own == best)
            total += hands
    return worse, equal, total - worse - equal


@inlined
def _add_random_categories(
    tables: Tables, board: Board, types: CardTypes, count: int, weight: float, tally: Tally
) -> None:
    for first in range(count):
        for second in range(first + 1):
            category = tables.category_of[pair_strength(tables, types, board, first, second)]
            tally.by_category[-1, category] += weight * _hands_of_types(types, first, second)
