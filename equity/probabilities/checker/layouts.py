"""The ways in which the figures of a table could fall into categories and columns."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from equity.probabilities.checker.figures import CONVENTIONS, Convention, Figure, figures_in
from equity.probabilities.checker.rows import NINE_ROWS, TEN_ROWS, Outline, Row, has_words
from pokerlab.poker.ranking import Category

WIDEST_TABLE = 8
LENGTHS = range(len(NINE_ROWS), len(TEN_ROWS) + 2)  # with a total, perhaps

Cells = tuple[tuple[Category, Figure], ...]
Groupings = Sequence[
    Sequence[int]
]  # the lengths of the counts of right tables, in threes of digits


class Arrangement(NamedTuple):
    rows: int
    columns: list[Cells]
    strays: list[Figure]  # in a row, but in no column
    is_ragged: bool
    totals: Sequence[Figure] = ()  # in no row
    titles: Sequence[str] = ()  # lines with words and digits that are no rows
    names: Sequence[str] = ()  # by cell


class _Grid(NamedTuple):
    rows: list[tuple[Category | None, list[Figure]]]
    left_out: Sequence[Row] = ()
    names: Sequence[str] = ()


def layouts(table: Outline, groupings: Groupings) -> Iterator[Arrangement]:
    seen = []
    for marks in CONVENTIONS:
        is_down = len(table.rows) >= len(NINE_ROWS)
        for grid in _down(table, marks) if is_down else _across(table, marks, groupings):
            titles = [row.text for row in grid.left_out if has_words(row.text)]
            bare = [row.figures for row in grid.left_out if not has_words(row.text)]
            totals = figures_in("\t".join([*bare, *table.totals]), marks)
            if (grid, totals) not in seen and not _tears_numbers(grid):
                seen.append((grid, totals))
                for layout in _with_or_without_total(grid, table.labels):
                    spare = [*layout.totals, *totals]
                    yield layout._replace(totals=spare, titles=titles, names=grid.names)


def _tears_numbers(grid: _Grid) -> bool:
    return any(re.match(r"0\d", figure.text) for _, row in grid.rows for figure in row[1:])


def _down(table: Outline, marks: Convention) -> Iterator[_Grid]:
    labelled = [row for row in table.rows if row.category]
    bare = [row for row in table.rows if not has_words(row.text)]
    for rows in dict.fromkeys(map(tuple, (labelled, bare, table.rows))):
        if len(rows) not in LENGTHS:
            continue
        figures = [figures_in(row.figures, marks) for row in rows]
        names, cells = table.heading.split("\t"), rows[0].text.count("\t") + 1
        if not any("\t" in row.text for row in rows):  # commas or spaces part the cells
            first = bool(rows[0].category)
            figures = [[f._replace(cell=n) for n, f in enumerate(row, first)] for row in figures]
            names = table.heading.split("," if "," in table.heading else None)
            cells = first + len(figures[0])
        yield _Grid(
            [(row.category, found) for row, found in zip(rows, figures, strict=True)],
            [row for row in table.rows if row not in rows],
            names if len(names) == cells > 1 else (),
        )


def _across(table: Outline, marks: Convention, groupings: Groupings) -> Iterator[_Grid]:
    lines = [
        [figure._replace(cell=n) for figure in figures_in(row.figures, marks)]
        for n, row in enumerate(table.rows)
    ]
    for length in LENGTHS:
        full = [line for line in lines if len(line) == length]
        yield _Grid(
            [(None, list(figures)) for figures in zip(*full, strict=True)],
            [row for row, line in zip(table.rows, lines, strict=True) if len(line) != length],
            [re.split(r"[\d\t…\[(]", row.figures)[0] for row in table.rows],
        )
    yield _Grid([(None, [figure]) for line in lines for figure in line])  # wrapped
    if len(lines) == 1:
        for numbers in _regrouped(re.findall("[0-9]+", table.rows[0].figures), groupings):
            yield _Grid([(None, figures_in(number, marks)) for number in numbers])


def _regrouped(groups: list[str], groupings: Groupings) -> Iterator[list[str]]:
    """Read "40 624 3 744 …", where one mark parts thousands and figures alike."""
    for lengths in groupings:
        left = iter(groups)
        numbers = [list(islice(left, length)) for length in lengths]
        if sum(lengths) == len(groups) and all(len(g) == 3 for n in numbers for g in n[1:]):
            yield ["".join(number) for number in numbers]


def _with_or_without_total(grid: _Grid, labels: list[Category]) -> Iterator[Arrangement]:
    rows = grid.rows
    for kept, ends in ((rows, []), (rows[:-1], rows[-1:]), (rows[1:], rows[:1])):
        if not any(label for label, _ in ends):
            for order in _orders([label for label, _ in kept], labels):
                for layout in _alignments(dict(zip(order, (r for _, r in kept), strict=True))):
                    yield layout._replace(totals=[figure for _, row in ends for figure in row])


def _orders(own: list[Category | None], apart: list[Category]) -> list[list[Category]]:
    """Labels decide. Rows without one take the categories that are left, best or worst first."""
    categories = {len(NINE_ROWS): NINE_ROWS, len(TEN_ROWS): TEN_ROWS}.get(len(own))
    if categories is None:
        return []
    if set(apart) >= set(NINE_ROWS):
        return [list(dict.fromkeys(apart))] if set(apart) == set(categories) else []
    known = [label if label in categories and own.count(label) == 1 else None for label in own]
    left = [category for category in categories if category not in known]
    fills = map(iter, (left, left[::-1]) if len(left) > 1 else [left])
    return [[label or next(fill) for label in known] for fill in fills]


def _alignments(rows: dict[Category, list[Figure]]) -> Iterator[Arrangement]:
    """Uneven rows are lined up by their cells, from the left and from the right."""
    is_uneven = len(set(map(len, rows.values()))) > 1
    for side in ("cell", "left", "right") if is_uneven else ("left",):
        found: dict[int, dict[Category, Figure]] = defaultdict(dict)
        for category, row in rows.items():
            for n, figure in enumerate(row):
                place = {"cell": figure.cell, "left": n, "right": n - len(row)}[side]
                found[place].setdefault(category, figure)
        tall = [c for _, c in sorted(found.items()) if 2 * len(c) >= len(rows)]
        kept = [column for column in tall if not _is_prose(column.values())][:WIDEST_TABLE]
        placed = {(category, f.text) for column in kept for category, f in column.items()}
        strays = [f for c, row in rows.items() for f in row if (c, f.text) not in placed]
        strays = [] if len(strays) > 2 and _is_prose(strays) else strays
        if kept := [column for column in kept if not _is_numbering(column.values())] or kept:
            is_ragged = is_uneven and (bool(strays) or min(map(len, kept)) < len(rows))
            yield Arrangement(
                len(rows), [tuple(sorted(c.items())) for c in kept], strays, is_ragged
            )


def _is_prose(figures: Iterable[Figure]) -> bool:
    """As in "2 cards of one rank" and "10♠"."""
    return all(figure.is_among_words and figure.value in range(1, 11) for figure in figures)


def _is_numbering(figures: Iterable[Figure]) -> bool:
    values = sorted(figure.value for figure in figures)
    return any(values == list(range(first, first + len(values))) for first in (0, 1, 2))
