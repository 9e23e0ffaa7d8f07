"""The exact count for any seats: hands are listed for some, and the rest are counted in bulk."""

from collections.abc import Callable
from functools import partial
from math import ceil, comb
from typing import NamedTuple

from equity.engine.core.card_types import MOST_TYPES
from equity.engine.core.layout import Layout
from equity.engine.core.slices import SLICE_SECONDS, Checkpoint, steps_per_slice
from equity.engine.core.tables import load_tables
from equity.engine.core.tally import Tally, new_tally
from equity.engine.exact.listing import list_hands, predict_listing, spread_over_twins
from equity.engine.exact.showdowns import Lineups, count_by_classes
from equity.engine.exact.sweep import count_by_sweep, plan_sweeps

# By the number of board cards to come: the classes, when any suit can make a flush.
_CLASSES = (1, 22, 330, 3_300, 24_000, 120_000)
_CLASSES_THAT_MATTER = 0.6  # the usual share of them, when all hands are known
_EMPTY_DECK_SHARE = 0.3  # of a random seat's cost, which remains however few cards do
# Seconds on the reference core.
_PER_WALK = (150e-9, 450e-9, 1.2e-6, 3e-6, 10e-6, 30e-6)
_PER_CLASS = 7e-9
_PER_HAND = 2.5e-9
_PER_RANDOM_HANDS = 280e-9
_PER_RANDOM_CATEGORIES = 700e-9
_WORTH_A_SWEEP = 300e-6  # less work than this is done before a sweep could be set up


class Way(NamedTuple):
    work: float
    run: Callable[[Checkpoint], tuple[Tally, int]]  # gives the tally of all deals, and their number


def count_deals(
    layout: Layout, checkpoint: Checkpoint, *, categories: bool = False
) -> tuple[Tally, int]:
    return quickest_way(layout, categories=categories).run(checkpoint)


def enumeration_work(layout: Layout, *, categories: bool = False) -> float:
    return quickest_way(layout, categories=categories).work


def quickest_way(layout: Layout, *, categories: bool = False) -> Way:
    way = by_classes(layout, categories)
    if way.work > _WORTH_A_SWEEP and layout.known_seats < len(layout.seats):
        for plan in plan_sweeps(layout, categories=categories):
            if plan.work < way.work:
                way = Way(plan.work, partial(count_by_sweep, plan, layout, categories=categories))
    return way


def by_classes(layout: Layout, categories: bool) -> Way:
    """Every seat is listed but one random one, and each listing meets all the classes of boards."""
    seats, missing, spare = len(layout.seats), layout.missing, layout.spare
    per_class = _PER_CLASS + seats * _PER_HAND * (1 + categories)
    if layout.random_seats:
        types = min((spare + 2 - missing) / MOST_TYPES + _EMPTY_DECK_SHARE, 1)
        per_class += types * (_PER_RANDOM_HANDS + _PER_RANDOM_CATEGORIES * categories)
        classes: float = min(_CLASSES[missing], comb(spare + 2, missing))
    else:
        classes = min(_CLASSES[missing] * _CLASSES_THAT_MATTER, comb(spare, missing))
    seconds = _PER_WALK[missing] + classes * per_class
    listings, work = predict_listing(layout, _listed_seats(layout))
    return Way(work + listings * seconds, partial(_count_by_classes, layout, seconds, categories))


def _listed_seats(layout: Layout) -> int:
    return len(layout.seats) - (layout.random_seats > 0)


def _count_by_classes(
    layout: Layout, seconds: float, categories: bool, checkpoint: Checkpoint
) -> tuple[Tally, int]:
    """`seconds` is the work for one listing."""
    tables, tally = load_tables(), new_tally(len(layout.seats), categories=categories)
    seats, with_random = _listed_seats(layout), layout.random_seats > 0
    step, parts = steps_per_slice(seconds), ceil(seconds / SLICE_SECONDS)
    listings = 0
    for hands, weights, _ in list_hands(layout, seats, checkpoint):
        listings += len(hands)
        for start in range(0, len(hands), step):
            batch = hands[start : start + step], weights[start : start + step]
            for part in range(parts):
                checkpoint()
                lineups = Lineups(*batch, layout.board, layout.deck, with_random, part, parts)
                count_by_classes(tables, lineups, tally)
    orders = spread_over_twins(layout, seats, tally)
    last_hands = comb(layout.spare + 2, 2) if with_random else 1
    return tally, listings * orders * last_hands * layout.boards
