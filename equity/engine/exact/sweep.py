"""Range against range: on each board, sort the hands by strength and sweep through them once.

A running weight for each card takes out the opposing hands that share one. Those subtractions
are made in whole numbers, since floats would leave a residue where the truth is nothing.
"""

from itertools import combinations, islice
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import CARD_SLOTS, positions_in, ranks_in_suit
from equity.engine.core.compiling import inlined, kernel
from equity.engine.core.evaluator import board_of, rank_key, strength
from equity.engine.core.layout import COMBO_CARDS, COMBO_POSITIONS, Hands, Layout
from equity.engine.core.slices import Checkpoint, steps_per_slice
from equity.engine.core.tables import Tables, load_tables
from equity.engine.core.tally import CATEGORY_SLOTS

WON, TIED, LOST = range(3)
_WEIGHT_UNITS = 10**15  # keeps 15 decimals of a weight, and the sum of 1,326 within 63 bits
_INDEX_BITS, _DIGIT_BITS = 11, 7  # an entry is a strength of two digits, then a hand's index
_INDEX = (1 << _INDEX_BITS) - 1
_DIGIT = (1 << _DIGIT_BITS) - 1

# Seconds on the reference core.
_PER_BOARD = 500e-9
_PER_HAND = 13e-9


class _Field(NamedTuple):
    """The hands of either seat."""

    cards: NDArray[np.int64]
    positions: NDArray[np.uint8]
    opposing: NDArray[np.int64]  # the hand's weight in the opponent's range
    outcomes: NDArray[np.float64]  # by hand: the opposing weight that it beats, ties, loses to
    by_category: NDArray[np.float64]  # by hand: the opposing weight that it meets


class _Scratch(NamedTuple):
    entries: NDArray[np.uint32]
    half_sorted: NDArray[np.uint32]
    places: NDArray[np.uint16]  # by digit
    weaker: NDArray[np.int64]  # by hand
    passed: NDArray[np.int64]  # by card: the opposing weight of the hands swept that hold it
    present: NDArray[np.int64]  # by card: the same for all the hands that the board allows


def sweep_work(layout: Layout) -> float:
    return comb(layout.deck.bit_count(), layout.missing) * _board_seconds(layout)


def sweep_boards(
    layout: Layout, hero: Hands, opponent: Hands, checkpoint: Checkpoint
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each of the hero's hands, the opposing weight by outcome and by the hero's category."""
    combos = np.union1d(hero.combos, opponent.combos)
    hands, units = len(combos), _WEIGHT_UNITS if layout.has_weights else 1
    opposing = np.zeros(hands, np.int64)
    opposing[combos.searchsorted(opponent.combos)] = np.rint(opponent.weights * units)
    totals = np.zeros((hands, 3)), np.zeros((hands, CATEGORY_SLOTS))
    field = _Field(COMBO_CARDS[combos], COMBO_POSITIONS[combos], opposing, *totals)
    entries, half_sorted = np.empty((2, hands), np.uint32)
    passed, present = np.empty((2, CARD_SLOTS), np.int64)
    places, weaker = np.empty(_DIGIT + 1, np.uint16), np.empty(hands, np.int64)
    scratch = _Scratch(entries, half_sorted, places, weaker, passed, present)
    cards = [1 << position for position in positions_in(layout.deck)]
    draws = map(sum, combinations(cards, layout.missing))
    step = steps_per_slice(_board_seconds(layout))
    while len(batch := np.fromiter(islice(draws, step), np.int64)):
        checkpoint()
        _sweep(load_tables(), batch | layout.board, field, scratch)
    own = combos.searchsorted(hero.combos)
    return field.outcomes[own] / units, field.by_category[own] / units


def _board_seconds(layout: Layout) -> float:
    hands = min(sum(len(seat.combos) for seat in layout.seats), comb(layout.spare + 4, 2))
    return _PER_BOARD + hands * _PER_HAND


@kernel
def _sweep(tables: Tables, boards: NDArray[np.int64], field: _Field, scratch: _Scratch) -> None:
    for index in range(len(boards)):
        count, present = _list_hands(tables, boards[index], field, scratch)
        _sort_by_digit(scratch.entries, scratch.half_sorted, count, _INDEX_BITS, scratch.places)
        shift = _INDEX_BITS + _DIGIT_BITS
        _sort_by_digit(scratch.half_sorted, scratch.entries, count, shift, scratch.places)
        _compare_hands(tables, field, scratch, count, present)


@inlined
def _list_hands(tables: Tables, cards: int, field: _Field, scratch: _Scratch) -> tuple[int, int]:
    """Enter the hands that the board allows. Returns their number and their opposing weight."""
    board = board_of(tables, cards, rank_key(tables, cards))
    for card in range(CARD_SLOTS):
        scratch.passed[card] = scratch.present[card] = 0
    count = present = 0
    for hand in range(len(field.cards)):
        if not field.cards[hand] & cards:
            column = tables.column_of[field.positions[hand, 0], field.positions[hand, 1]]
            own = strength(tables, board, column, ranks_in_suit(field.cards[hand], board.suit))
            scratch.entries[count] = own << _INDEX_BITS | hand
            count += 1
            present += _add_to_cards(field, hand, scratch.present)
    return count, present


@inlined
def _sort_by_digit(
    source: NDArray[np.uint32],
    target: NDArray[np.uint32],
    count: int,
    shift: int,
    places: NDArray[np.uint16],
) -> None:
    for digit in range(_DIGIT + 1):
        places[digit] = 0
    for index in range(count):
        places[source[index] >> shift & _DIGIT] += 1
    start = 0
    for digit in range(_DIGIT + 1):
        places[digit], start = start, start + places[digit]
    for index in range(count):
        digit = source[index] >> shift & _DIGIT
        target[places[digit]] = source[index]
        places[digit] += 1


@inlined
def _compare_hands(
    tables: Tables, field: _Field, scratch: _Scratch, count: int, present: int
) -> None:
    """From the weakest up, one run of equally strong hands at a time."""
    entries = scratch.entries
    passed = start = 0
    while start < count:
        own, end = entries[start] >> _INDEX_BITS, start
        while end < count and entries[end] >> _INDEX_BITS == own:
            hand = entries[end] & _INDEX
            scratch.weaker[hand] = passed - _sharing_a_card(field, hand, scratch.passed)
            end += 1
        for index in range(start, end):
            passed += _add_to_cards(field, entries[index] & _INDEX, scratch.passed)
        for index in range(start, end):
            hand = entries[index] & _INDEX
            itself = field.opposing[hand]  # it shares both cards, and so is taken out twice
            not_stronger = passed - _sharing_a_card(field, hand, scratch.passed) + itself
            met = present - _sharing_a_card(field, hand, scratch.present) + itself
            field.outcomes[hand, WON] += scratch.weaker[hand]
            field.outcomes[hand, TIED] += not_stronger - scratch.weaker[hand]
            field.outcomes[hand, LOST] += met - not_stronger
            field.by_category[hand, tables.category_of[own]] += met
        start = end


@inlined
def _add_to_cards(field: _Field, hand: int, by_card: NDArray[np.int64]) -> int:
    weight: int = field.opposing[hand]
    by_card[field.positions[hand, 0]] += weight
    by_card[field.positions[hand, 1]] += weight
    return weight


@inlined
def _sharing_a_card(field: _Field, hand: int, by_card: NDArray[np.int64]) -> int:
    weight: int = by_card[field.positions[hand, 0]] + by_card[field.positions[hand, 1]]
    return weight
