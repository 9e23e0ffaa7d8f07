"""The exact count for any seats: every way to give them hands, against every board."""

from collections.abc import Callable
from math import ceil, comb
from typing import NamedTuple

from equity.engine.core.card_types import MOST_TYPES
from equity.engine.core.layout import Layout
from equity.engine.core.slices import SLICE_SECONDS, Checkpoint, steps_per_slice
from equity.engine.core.tables import Tables, load_tables
from equity.engine.core.tally import Tally, new_tally
from equity.engine.exact.few_boards import count_each_board
from equity.engine.exact.listing import list_hands, predict_listing, spread_over_twins
from equity.engine.exact.showdowns import Lineups, count_by_classes

# By the number of board cards to come: the classes, when any suit can make a flush.
_CLASSES = (1, 22, 330, 3_300, 24_000, 120_000)
_CLASSES_THAT_MATTER = 0.6  # the usual share of them, when all hands are known
_EMPTY_DECK_SHARE = 0.3  # of a random seat's cost, which remains however few cards do
# Seconds on the reference core.
_PER_WALK = (150e-9, 450e-9, 1.2e-6, 3e-6, 10e-6, 30e-6)
_PER_CLASS = 7e-9
_PER_SUBSET = 1.5e-9
_PER_BOARD = 15e-9
_PER_HAND = 2.5e-9
_PER_RANDOM_HANDS = 280e-9
_PER_RANDOM_CATEGORIES = 700e-9


class Way(NamedTuple):
    seconds: float  # for one listing of hands
    seats: int  # those that are listed; one more may be counted by its types of cards
    kernel: Callable[[Tables, Lineups, Tally], None]


def count_deals(
    layout: Layout, checkpoint: Checkpoint, *, categories: bool = False
) -> tuple[Tally, int]:
    """The tally of all deals, and their number."""
    return count_by(_quicker_way(layout, categories), layout, checkpoint, categories)


def count_by(
    way: Way, layout: Layout, checkpoint: Checkpoint, categories: bool
) -> tuple[Tally, int]:
    tables, tally = load_tables(), new_tally(len(layout.seats), categories=categories)
    with_random = way.seats < len(layout.seats)
    step, parts = steps_per_slice(way.seconds), ceil(way.seconds / SLICE_SECONDS)
    listings = 0
    for hands, weights, _ in list_hands(layout, way.seats, checkpoint):
        listings += len(hands)
        for start in range(0, len(hands), step):
            batch = hands[start : start + step], weights[start : start + step]
            for part in range(parts):
                checkpoint()
                lineups = Lineups(*batch, layout.board, layout.deck, with_random, part, parts)
                way.kernel(tables, lineups, tally)
    orders = spread_over_twins(layout, way.seats, tally)
    last_hands = comb(layout.spare + 2, 2) if with_random else 1
    return tally, listings * orders * last_hands * layout.boards


def enumeration_work(layout: Layout, *, categories: bool = False) -> float:
    way = _quicker_way(layout, categories)
    listings, work = predict_listing(layout, way.seats)
    return work + listings * way.seconds


def _quicker_way(layout: Layout, categories: bool) -> Way:
    seats, missing, spare = len(layout.seats), layout.missing, layout.spare
    hands = seats * _PER_HAND * (1 + categories)
    each_board = comb(spare, missing) * (_PER_BOARD + hands)
    each_board += _PER_SUBSET * 2**spare if missing else 0
    if not layout.random_seats:
        classes = min(_CLASSES[missing] * _CLASSES_THAT_MATTER, comb(spare, missing))
        by_classes = _PER_WALK[missing] + classes * (_PER_CLASS + hands)
        if by_classes < each_board:
            return Way(by_classes, seats, count_by_classes)
        return Way(each_board, seats, count_each_board)

    types = min((spare + 2 - missing) / MOST_TYPES + _EMPTY_DECK_SHARE, 1)
    random = types * (_PER_RANDOM_HANDS + _PER_RANDOM_CATEGORIES * categories)
    classes = min(_CLASSES[missing], comb(spare + 2, missing))
    by_classes = _PER_WALK[missing] + classes * (_PER_CLASS + hands + random)
    last_hands = comb(spare + 2, 2) / layout.random_seats  # as a twin, it is listed in one order
    if by_classes < each_board * last_hands:
        return Way(by_classes, seats - 1, count_by_classes)
    return Way(each_board, seats, count_each_board)
