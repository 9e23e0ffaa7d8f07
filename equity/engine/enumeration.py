"""The exact count for any seats: every way to give them hands, against every class of boards."""

from collections.abc import Iterator, Sequence
from math import ceil, comb

import numpy as np
from numpy.typing import NDArray

from equity.engine.board_classes import new_workspace
from equity.engine.card_sets import RANK_COUNT
from equity.engine.card_types import new_card_types
from equity.engine.layout import Hands, Layout
from equity.engine.showdowns import Scratch, Showdowns, count_showdowns
from equity.engine.slices import SLICE_SECONDS, Checkpoint, steps_per_slice
from equity.engine.survey import Survey
from equity.engine.tables import load_tables
from equity.engine.tally import Tally, new_tally

_MOST_CANDIDATES = 1 << 16  # pairs of a partial deal and a next hand that are tried in one go

# By the number of board cards to come: the classes when any suit can make a flush.
_CLASSES = (1, 22, 330, 3_300, 24_000, 120_000)
# Seconds on the reference core.
_PER_CANDIDATE = 3e-9
_PER_SEAT_DEALT = 12e-9
_PER_WALK = (25e-9, 250e-9, 1e-6, 3e-6, 10e-6, 30e-6)
_PER_CLASS = 6e-9
_PER_SEAT_AND_CLASS = 2e-9
_PER_RANDOM_SEAT_AND_CLASS = 400e-9


def count_deals(
    layout: Layout, checkpoint: Checkpoint, *, categories: bool = False
) -> tuple[Tally, int]:
    """The tally of all deals, and their number."""
    tables, tally = load_tables(), new_tally(len(layout.seats), categories=categories)
    scratch = Scratch(new_workspace(), new_card_types(), np.empty(len(layout.seats), np.uint8))
    with_random = layout.random_seats > 0
    seconds = _showdown_seconds(layout) * (1 + categories)
    step, parts = steps_per_slice(seconds), ceil(seconds / SLICE_SECONDS)
    dealt = 0
    for hands, weights in _legal_hands(layout, checkpoint):
        dealt += len(hands)
        for start in range(0, len(hands), step):
            batch = hands[start : start + step], weights[start : start + step]
            for part in range(parts):
                checkpoint()
                showdowns = Showdowns(*batch, layout.board, layout.deck, with_random, part, parts)
                count_showdowns(tables, scratch, showdowns, tally)
    return tally, dealt * layout.boards * (comb(layout.spare + 2, 2) if with_random else 1)


def enumeration_work(layout: Layout, survey: Survey) -> float:
    partial = [1.0, *survey.partial_deals]
    partial += [partial[-1] * layout.random_hands(seats) for seats in range(1, layout.random_seats)]
    dealing = sum(
        before * len(hands.cards) * _PER_CANDIDATE + after * _PER_SEAT_DEALT
        for hands, before, after in zip(
            layout.seats[layout.known_seats :], partial, partial[1:], strict=False
        )
    )
    return dealing + partial[-1] * _showdown_seconds(layout)


def _showdown_seconds(layout: Layout) -> float:
    seats, cards = len(layout.seats), layout.spare + 2 * (layout.random_seats > 0)
    classes = min(_CLASSES[layout.missing], comb(cards, layout.missing))
    each = _PER_CLASS + seats * _PER_SEAT_AND_CLASS
    if layout.random_seats:
        each += _PER_RANDOM_SEAT_AND_CLASS * min(cards / (2 * RANK_COUNT), 1) ** 2
    return _PER_WALK[layout.missing] + seats * _PER_SEAT_DEALT + classes * each


Deals = tuple[NDArray[np.int64], NDArray[np.float64]]  # hands by deal and seat; weights by deal


def _legal_hands(layout: Layout, checkpoint: Checkpoint) -> Iterator[Deals]:
    """In batches, the hands of all seats but the last random one, which is counted by types."""
    known = [hands.cards[0] for hands in layout.seats[: layout.known_seats]]
    unknown = layout.seats[layout.known_seats : len(layout.seats) - (layout.random_seats > 0)]
    start = np.array([known], np.int64), np.ones(1)
    return _extend(start, np.zeros(1, np.int64), unknown, checkpoint)


def _extend(
    deals: Deals, used: NDArray[np.int64], seats: Sequence[Hands], checkpoint: Checkpoint
) -> Iterator[Deals]:
    if not seats:
        yield deals
        return
    (hands, weights), seat = deals, seats[0]
    step = _MOST_CANDIDATES // len(seat.cards)
    for start in range(0, len(used), step):
        checkpoint()
        old, new = np.nonzero(used[start : start + step, None] & seat.cards == 0)
        old += start
        cards = seat.cards[new]
        longer = np.column_stack((hands.take(old, axis=0), cards)), weights[old] * seat.weights[new]
        yield from _extend(longer, used[old] | cards, seats[1:], checkpoint)
