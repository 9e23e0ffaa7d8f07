"""Judging someone's table row by row, and guessing how a wrong row came about."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from math import comb, factorial
from typing import NamedTuple

from equity.probabilities.checker.reading import PastedTable, counts_by_row
from pokerlab.poker.counting import RUNS, five_card_counts, formulas
from pokerlab.poker.errors import gettext_noop
from pokerlab.poker.ranking import Category


class CheckedRow(NamedTuple):
    category: Category
    given: Decimal
    hands: int  # the true count
    is_right: bool


class Cause(NamedTuple):
    explanation: str  # in English, marked for translation
    categories: list[Category]


class Report(NamedTuple):
    rows: list[CheckedRow]
    causes: list[Cause]


class _Mistake(NamedTuple):
    explanation: str
    counts: dict[Category, int]  # what it would make of the rows that it touches


_NO_WHEEL = gettext_noop("The wheel, A-2-3-4-5, was left out: there are ten runs, not nine.")
_WRAPPING = gettext_noop(
    "Runs were allowed to wrap round the ace, as in Q-K-A-2-3: there are ten runs, not thirteen."
)
_CUT_OFF = gettext_noop("The decimals were cut off instead of rounded.")
_REMAINDER = gettext_noop(
    "This row seems to be what was left of the total, so it inherits the errors of the others."
)
_UNKNOWN = gettext_noop("No usual mistake gives this. Compare it with the derivation.")


def check_table(table: PastedTable) -> Report:
    counts = counts_by_row(table.reference, len(table.figures))
    rows = [
        CheckedRow(category, given, counts[category], _agrees(table, category, counts[category]))
        for category, given in table.figures.items()
    ]
    return Report(rows, _causes(table, [row for row in rows if not row.is_right]))


def decimals(figure: Decimal) -> int:
    return max(0, -int(figure.as_tuple().exponent))


def _shortfall(table: PastedTable, category: Category, hands: int) -> Fraction:
    """How far a percentage is below that of so many hands, in units of its last digit."""
    given = table.figures[category]
    exact = Fraction(100 * hands, sum(table.reference.values()))
    return (exact - Fraction(given)) / Fraction(1, 10 ** decimals(given))


def _agrees(table: PastedTable, category: Category, hands: int) -> bool:
    if table.is_percent:
        return abs(_shortfall(table, category, hands)) <= Fraction(1, 2)
    return table.figures[category] == hands


def _causes(table: PastedTable, wrong: list[CheckedRow]) -> list[Cause]:
    """Take the first mistake that explains the most rows, and so on for the rows left."""
    candidates = [Cause(_UNKNOWN, [])] + [
        Cause(explanation, [c for c, hands in counts.items() if _agrees(table, c, hands)])
        for explanation, counts in _mistakes(table)
    ]
    if table.is_percent:
        cut = [row.category for row in wrong if 0 < _shortfall(table, row.category, row.hands) < 1]
        candidates.append(Cause(_CUT_OFF, cut))
    elif len(wrong) > 1 and sum(table.figures.values()) == sum(table.reference.values()):
        candidates.append(Cause(_REMAINDER, [Category.HIGH_CARD]))
    causes = []
    left = {row.category for row in wrong}
    while left:
        best = max(candidates, key=lambda cause: len(left.intersection(cause.categories)))
        explained = left.intersection(best.categories) or left
        causes.append(Cause(best.explanation, sorted(explained)))
        left = left - explained
    return causes


def _mistakes(table: PastedTable) -> Iterator[_Mistake]:
    rows = len(table.figures)
    right = counts_by_row(table.reference, rows)
    if table.reference == five_card_counts():
        yield from _wrong_subtractions(right)
        yield from _wrong_runs(rows)
        yield from _wrong_choices(right)
    royal = table.reference[Category.ROYAL_FLUSH]
    if Category.ROYAL_FLUSH in right:
        twice = gettext_noop("The royal flushes are counted again among the straight flushes.")
        yield _Mistake(twice, {Category.STRAIGHT_FLUSH: right[Category.STRAIGHT_FLUSH] + royal})
    else:
        slipped = gettext_noop("The rows have slipped: one of ten seems to have been left out.")
        for nine in combinations(table.reference.values(), rows):
            yield _Mistake(slipped, dict(zip(right, nine, strict=True)))
    for first, second in combinations(right, 2):
        if _agrees(table, first, right[second]) and _agrees(table, second, right[first]):
            swapped = gettext_noop("These two rows have changed places.")
            yield _Mistake(swapped, {first: right[second], second: right[first]})


def _wrong_subtractions(right: dict[Category, int]) -> Iterator[_Mistake]:
    products = {c: formulas()[c].product for c in (Category.FLUSH, Category.STRAIGHT)}
    royal = five_card_counts()[Category.ROYAL_FLUSH]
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


def _wrong_runs(rows: int) -> Iterator[_Mistake]:
    for explanation, runs in ((_NO_WHEEL, RUNS[52] - 1), (_WRAPPING, 13)):
        yield _Mistake(explanation, counts_by_row(five_card_counts(runs), rows))
    yield _Mistake(
        gettext_noop("The wheel was left out, and the straight flushes were not subtracted."),
        {Category.STRAIGHT: formulas(RUNS[52] - 1)[Category.STRAIGHT].product},
    )
    yield _Mistake(
        gettext_noop("Runs wrap round the ace, and the straight flushes were not subtracted."),
        {Category.STRAIGHT: formulas(13)[Category.STRAIGHT].product},
    )


def _wrong_choices(right: dict[Category, int]) -> Iterator[_Mistake]:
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
        {Category.THREE_OF_A_KIND: 13 * comb(4, 3) * comb(48, 2)},
    )
