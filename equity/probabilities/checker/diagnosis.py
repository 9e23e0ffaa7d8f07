"""Guessing how the wrong rows of a column came about."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, factorial
from typing import NamedTuple

from equity.probabilities.checker.figures import Unit
from equity.probabilities.checker.reading import Column, counts_by_row
from pokerlab.poker.cards import SUITS
from pokerlab.poker.counting import formulas, pack_counts
from pokerlab.poker.errors import gettext_noop
from pokerlab.poker.ranking import Category


class Cause(NamedTuple):
    explanation: str  # in English, marked for translation
    categories: list[Category]


class _Mistake(NamedTuple):
    explanation: str
    counts: dict[Category, int]  # what it would make of the rows that it touches


_NO_WHEEL = gettext_noop("The wheel, A-2-3-4-5, was left out: there are ten runs, not nine.")
_WRAPPING = gettext_noop(
    "Runs were allowed to wrap round the ace, as in Q-K-A-2-3: there are ten runs, not thirteen."
)
_LOW_ACE = gettext_noop(
    "The ace was also played low, in A-7-8-9-10: there are four runs, not five."
)
_OTHER_RUNS = {52: {9: _NO_WHEEL, 13: _WRAPPING}, 32: {5: _LOW_ACE}}  # by pack and number of runs
_CUT_OFF = gettext_noop("The decimals were cut off instead of rounded.")
_REMAINDER = gettext_noop(
    "This row seems to be what was left of the total, so it inherits the errors of the others."
)
_UNKNOWN = gettext_noop("No usual mistake gives this. Compare it with the derivation.")


def wrong_rows(column: Column) -> list[Category]:
    counts = counts_by_row(column.reference.counts, column.rows)
    return [row for row in column.figures if not column.agrees(row, counts[row])]


def diagnose(column: Column) -> list[Cause]:
    """Take the first mistake that explains the most rows, and so on for the rows left."""
    left = set(wrong_rows(column))
    candidates = [Cause(_UNKNOWN, [])] + [
        Cause(explanation, [c for c, hands in counts.items() if column.agrees(c, hands)])
        for explanation, counts in (_mistakes(column) if left else ())
    ]
    candidates.append(Cause(_CUT_OFF, [row for row in left if _is_cut_off(column, row)]))
    if len(left) > 1 and sum(f.value for f in column.figures.values()) == column.reference.total:
        candidates.append(Cause(_REMAINDER, [Category.HIGH_CARD]))
    causes = []
    while left:
        best = max(candidates, key=lambda cause: len(left.intersection(cause.categories)))
        explained = left.intersection(best.categories) or left
        causes.append(Cause(best.explanation, sorted(explained)))
        left = left - explained
    return causes


def _is_cut_off(column: Column, row: Category) -> bool:
    figure, reference = column.figures[row], column.reference
    unit, hands = figure.unit(column.unit), counts_by_row(reference.counts, column.rows)[row]
    return (
        unit is not Unit.COUNT and 0 < unit.of(hands, reference.total) - figure.value < figure.step
    )


def _mistakes(column: Column) -> Iterator[_Mistake]:
    (cards, pack, counts), rows = column.reference, column.rows
    right = counts_by_row(counts, rows)
    if cards == 5:
        yield from _wrong_subtractions(right, pack)
        yield from _wrong_runs(rows, pack)
        yield from _wrong_choices(right, pack)
    royal = counts[Category.ROYAL_FLUSH]
    if Category.ROYAL_FLUSH in right:
        twice = gettext_noop("The royal flushes are counted again among the straight flushes.")
        yield _Mistake(twice, {Category.STRAIGHT_FLUSH: right[Category.STRAIGHT_FLUSH] + royal})
    else:
        slipped = gettext_noop("The rows have slipped: one of ten seems to have been left out.")
        for nine in combinations(counts.values(), rows):
            yield _Mistake(slipped, dict(zip(right, nine, strict=True)))
    by_rarity = gettext_noop("The rows seem to be in order of rarity, not of rank. Label them.")
    yield _Mistake(by_rarity, dict(zip(right, sorted(right.values()), strict=True)))
    for first, second in combinations(right, 2):
        if column.agrees(first, right[second]) and column.agrees(second, right[first]):
            swapped = gettext_noop("These two rows have changed places.")
            yield _Mistake(swapped, {first: right[second], second: right[first]})


def _wrong_subtractions(right: dict[Category, int], pack: int) -> Iterator[_Mistake]:
    products = {c: formulas(pack=pack)[c].product for c in (Category.FLUSH, Category.STRAIGHT)}
    royal = pack_counts(pack)[Category.ROYAL_FLUSH]
    for category, product in products.items():
        yield _Mistake(
            gettext_noop(
                "One subtraction was forgotten: the straight flushes are still in this row."
            ),
            {category: product},
        )
    yield _Mistake(
        gettext_noop(
            "Both subtractions were forgotten: the straight flushes are still among the flushes "
            "and among the straights."
        ),
        products,
    )
    yield _Mistake(
        gettext_noop("The straight flushes were taken out, but not the royal ones."),
        {category: right[category] + royal for category in products},
    )
    if Category.ROYAL_FLUSH not in right:
        yield _Mistake(
            gettext_noop("The royal flushes are missing: add them here, or give them a row."),
            {Category.STRAIGHT_FLUSH: right[Category.STRAIGHT_FLUSH] - royal},
        )


def _wrong_runs(rows: int, pack: int) -> Iterator[_Mistake]:
    straight_flushes = formulas(pack=pack)[Category.STRAIGHT_FLUSH].product
    for runs, explanation in _OTHER_RUNS[pack].items():
        yield _Mistake(explanation, counts_by_row(pack_counts(pack, runs), rows))
        straights = formulas(runs, pack=pack)[Category.STRAIGHT].product
        yield _Mistake(explanation, {Category.STRAIGHT: straights - straight_flushes})
    if pack != 52:
        return
    yield _Mistake(
        gettext_noop("The wheel was left out, and the straight flushes were not subtracted."),
        {Category.STRAIGHT: formulas(9)[Category.STRAIGHT].product},
    )
    yield _Mistake(
        gettext_noop("Runs wrap round the ace, and the straight flushes were not subtracted."),
        {Category.STRAIGHT: formulas(13)[Category.STRAIGHT].product},
    )


def _wrong_choices(right: dict[Category, int], pack: int) -> Iterator[_Mistake]:
    unordered_ranks = {Category.THREE_OF_A_KIND: 2, Category.TWO_PAIR: 2, Category.ONE_PAIR: 3}
    yield _Mistake(
        gettext_noop(
            "Ranks that play the same part were chosen in order, so each hand is counted "
            "more than once."
        ),
        {category: right[category] * factorial(n) for category, n in unordered_ranks.items()},
    )
    yield _Mistake(
        gettext_noop(
            "The two ranks were chosen in no order, but kings over fours is not fours over kings."
        ),
        {Category.FULL_HOUSE: right[Category.FULL_HOUSE] // 2},
    )
    yield _Mistake(
        gettext_noop("The two other cards were allowed to match, which lets the full houses in."),
        {Category.THREE_OF_A_KIND: pack // len(SUITS) * comb(4, 3) * comb(pack - 4, 2)},
    )
