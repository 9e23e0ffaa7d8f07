"""Reading someone's table of hand counts or percentages, however its numbers are written.

5.108 is a count in Berlin and a decimal in London, so the table is read under each convention.
The reading of about the right size is the one that was meant.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from math import log10
from typing import NamedTuple

from equity.probabilities.checker.rows import Row, rows_of
from pokerlab.poker.errors import InputError, gettext_noop, quotable
from pokerlab.poker.ranking import Category

Counts = Mapping[Category, int]

TEN_ROWS = tuple(Category)
NINE_ROWS = TEN_ROWS[1:]  # royal flushes go with the other straight flushes
WIDEST_TABLE = 8
LONGEST_NUMBER = 30

# Marks between thousands, and decimal marks.
_CONVENTIONS = ((",", "."), (".", ","), (" '", ".,"), ("", "."), ("", ".,"), (",. '", ""))
_ONLY_A_BOUND = re.compile(r"[^\d<]*(< ?\d[\d.,]*+(?: ?%)?)\D*")
_NEGATIVE = re.compile(r"(?<![^\s,;:=|])-\d[\d.,]*")


class PastedTable(NamedTuple):
    figures: dict[Category, Decimal]  # each with the decimals that it was given with
    is_percent: bool
    reference: Counts  # the counts that it aims at
    has_other_figures: bool


class _Figure(NamedTuple):
    value: Decimal
    has_percent_sign: bool


class _Column(NamedTuple):
    figures: Sequence[_Figure]
    is_ragged: bool = False
    is_one_of_several: bool = False


def read_table(text: str, references: Sequence[Counts]) -> PastedTable:
    """Read nine or ten figures as an attempt at one of the references. Raises InputError."""
    found = rows_of(text)
    labelled = _labelled_rows(found)
    rows = labelled or _without_titles(found)
    _refuse_odd_numbers(rows)
    labels = [row.category for row in labelled if row.category]
    readings = [
        (_misfit(table, column), table)
        for column in _columns(rows, references)
        for table in _tables(column, labels, references)
    ]
    if not readings:
        raise _not_a_table(rows)
    table = min(readings, key=lambda reading: reading[0])[1]
    for figure in table.figures.values():
        if not table.is_percent and figure != int(figure):
            raise _odd_number(str(figure))
    return table._replace(has_other_figures=table.has_other_figures or rows != found)


def counts_by_row(counts: Counts, rows: int) -> dict[Category, int]:
    """The counts as a table of nine or of ten rows gives them."""
    by_row = dict(counts)
    if rows == len(NINE_ROWS):
        by_row[Category.STRAIGHT_FLUSH] += by_row.pop(Category.ROYAL_FLUSH)
    return by_row


def _labelled_rows(rows: list[Row]) -> list[Row]:
    """The rows of the table if their labels give the order, else nothing."""
    labelled = [row for row in rows if row.category]
    labels = [row.category for row in rows if row.category]
    missing = [category for category in NINE_ROWS if category not in labels]
    if not missing and len(set(labels)) == len(labels):
        return labelled
    if len(labelled) == len(rows) > 1 and missing:
        raise InputError(gettext_noop("The table has no row for “%(row)s”."), row=missing[0].slug)
    if not missing:
        twice = next(label.slug for label in labels if labels.count(label) > 1)
        raise InputError(gettext_noop("The table has two rows for “%(row)s”."), row=twice)
    return []


def _without_titles(rows: list[Row]) -> list[Row]:
    bare = [row for row in rows if not row.category and not re.search(r"[^\W\d]{2}", row.figures)]
    return bare if len(bare) >= len(NINE_ROWS) else rows


def _refuse_odd_numbers(rows: list[Row]) -> None:
    for row in rows:
        odd = _NEGATIVE.search(row.figures) or re.search(rf"\d{{{LONGEST_NUMBER},}}", row.figures)
        if odd:
            raise _odd_number(odd[0].rstrip(".,"))
        if bound := _ONLY_A_BOUND.fullmatch(row.figures):
            message = gettext_noop("“%(figure)s” is only a bound. Give the figure itself.")
            raise InputError(message, figure=quotable(bound[1]))


def _odd_number(figure: str) -> InputError:
    message = gettext_noop("“%(figure)s” cannot be a number of hands.")
    return InputError(message, figure=quotable(figure))


def _figures(text: str, thousands: str, decimal: str) -> list[_Figure]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}}){{1,4}}(?!\d)|" if thousands else ""
    fraction = rf"(?:[{decimal}](\d+))?" if decimal else "()"
    pattern = rf"({grouped}\d+|(?<![\w.])(?=\.\d)){fraction}(e[-+]?\d\d?)?( ?%)?"
    return [
        _Figure(Decimal(f"0{re.sub('[^0-9]', '', whole)}.{decimals}{exponent}"), bool(sign))
        for whole, decimals, exponent, sign in re.findall(pattern, text, re.I | re.A)
        if whole or decimals
    ]


def _columns(rows: list[Row], references: Sequence[Counts]) -> Iterator[_Column]:
    """Every list of figures that the rows could stand for."""
    if len(rows) > len(TEN_ROWS) + 1:
        return
    for convention in _CONVENTIONS:
        cells = [_figures(row.figures, *convention) for row in rows]
        if len(rows) < len(NINE_ROWS):  # the figures run across the page
            yield _Column([figure for row in cells for figure in row])
            yield from (_Column(row, is_one_of_several=True) for row in cells)
            continue
        widths = {len(row) for row in cells}
        for place in range(min(*widths, WIDEST_TABLE)):
            for index in (place, -1 - place):
                yield _Column([row[index] for row in cells], len(widths) > 1, max(widths) > 1)
    if len(rows) == 1:
        yield from _regrouped(re.findall(r"[0-9]+", rows[0].figures), references)


def _regrouped(groups: list[str], references: Sequence[Counts]) -> Iterator[_Column]:
    """Read "40 624 3 744 …", where one mark parts thousands and figures alike, by their lengths."""
    for counts in references:
        for rows in (NINE_ROWS, TEN_ROWS):
            lengths = [f"{n:,}".count(",") + 1 for n in counts_by_row(counts, len(rows)).values()]
            if sum(lengths) != len(groups):
                continue
            for order in (lengths, lengths[::-1]):
                left = iter(groups)
                numbers = [list(islice(left, length)) for length in order]
                if all(len(group) == 3 for number in numbers for group in number[1:]):
                    yield _Column([_Figure(Decimal("".join(n)), False) for n in numbers])


def _tables(
    column: _Column, labels: list[Category], references: Sequence[Counts]
) -> Iterator[PastedTable]:
    """The column in each order and unit, against each reference."""
    values = [figure.value for figure in column.figures]
    if not labels and len(values) > len(NINE_ROWS):
        values = _without_total(values, references)
    rows = {len(NINE_ROWS): NINE_ROWS, len(TEN_ROWS): TEN_ROWS}.get(len(values))
    if rows is None:
        return
    units = [(True, values)]
    if not any(figure.has_percent_sign for figure in column.figures):
        units.append((True, [value.scaleb(2) for value in values]))  # probabilities, from 0 to 1
        if 2 * sum(value == int(value) for value in values) > len(values):
            units.insert(0, (False, values))
    for order in [tuple(labels)] if labels else [rows, rows[::-1]]:
        for is_percent, figures in units:
            by_category = dict(sorted(zip(order, figures, strict=True)))
            for counts in references:
                yield PastedTable(by_category, is_percent, counts, column.is_one_of_several)


def _without_total(values: list[Decimal], references: Sequence[Counts]) -> list[Decimal]:
    usual_totals = {1, 100, *(sum(counts.values()) for counts in references)}
    for total, others in ((values[-1], values[:-1]), (values[0], values[1:])):
        if total == max(values) and total in {sum(others), *usual_totals}:
            return others
    return values


def _misfit(table: PastedTable, column: _Column) -> tuple[bool, bool, bool, float]:
    """The least is the likeliest reading: the right size, then tidy rows, then counts."""
    counts = counts_by_row(table.reference, len(table.figures))
    hands_per_unit = sum(counts.values()) / 100 if table.is_percent else 1
    # A row that was rounded to nothing says little, so no row weighs more than two powers of ten.
    distances = sorted(
        min(abs(log10((float(figure) * hands_per_unit + 1) / (counts[category] + 1))), 2)
        for category, figure in table.figures.items()
    )
    wrong_size = distances[3] > log10(1.5)
    return wrong_size, column.is_ragged, table.is_percent, sum(distances) / len(distances)


def _not_a_table(rows: list[Row]) -> InputError:
    found = (
        len(rows) if len(rows) > 1 else len(_figures(rows[0].figures, ",.", ".,") if rows else [])
    )
    return InputError(
        gettext_noop(
            "A table needs nine or ten figures, one for each category, but this one seems to have "
            "%(count)s. Put each on a line of its own."
        ),
        count=found,
    )
