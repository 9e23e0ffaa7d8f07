"""Choosing what someone's table says: its layout, and the unit and hands of each column.

Every possible reading is scored by how many of its figures are right or of about the right size.
A figure that a reading cannot place counts against it, and is never dropped in silence.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

from equity.probabilities.checker.claims import contradicts_hands, contradicts_unit
from equity.probabilities.checker.figures import BARE_UNITS, CONVENTIONS, Figure, Unit, figures_in
from equity.probabilities.checker.layouts import Arrangement, Cells, layouts
from equity.probabilities.checker.rows import NINE_ROWS, TEN_ROWS, Outline, outline
from pokerlab.poker.errors import InputError, gettext_noop
from pokerlab.poker.ranking import Category

# What a figure adds to the score of a reading. A vague one is right, but as 0% or <1% is.
RIGHT, NEAR, VAGUE, FAR, UNPLACED = 3, 1, 0.5, -1, -5
NEAR_RATIO = 1.5
MOST_NUMBERS = 500
MOST_NUMBERS_IN_NOTES = 6  # a class, an exercise and a date; more could be a column
SKIP = "skip"


class Reference(NamedTuple):
    """The hands that a column may be about."""

    cards: int
    pack: int
    counts: Mapping[Category, int]

    @property
    def slug(self) -> str:
        return f"{self.cards}-of-{self.pack}"

    @property
    def total(self) -> int:
        return sum(self.counts.values())


class Column(NamedTuple):
    figures: dict[Category, Figure]
    rows: int  # of the table, nine or ten: the column may have gaps
    unit: Unit  # of the figures that do not show their own
    reference: Reference
    score: float  # for each row
    name: str = ""
    choice: str = ""  # the visitor's: a unit, SKIP or none
    is_checked: bool = True
    belies_heading: bool = False  # it fits another unit than its heading names

    @property
    def is_understood(self) -> bool:
        return self.score > VAGUE

    def agrees(self, category: Category, hands: int) -> bool:
        figure = self.figures.get(category)
        return figure is not None and figure.agrees(self.unit, hands, self.reference.total)


class PastedTable(NamedTuple):
    columns: list[Column]
    unplaced: list[str]  # figures that are in no column, and no column's total
    notes: list[str]  # titles and remarks with digits in them
    has_working: bool
    is_ragged: bool
    is_guess: bool  # no column looks like anything known
    belies_title: bool  # it fits other hands than its title, or the page, names

    @property
    def is_belied(self) -> bool:
        return self.belies_title or any(column.belies_heading for column in self.columns)

    @property
    def is_all_checked(self) -> bool:
        return (
            all(column.is_checked and len(column.figures) == column.rows for column in self.columns)
            and not (self.unplaced or self.is_guess or self.is_belied)
            and len(re.findall(r"\d[\d.,']*", " ".join(self.notes))) <= MOST_NUMBERS_IN_NOTES
        )


def read_table(
    text: str,
    references: Sequence[Reference],
    hands: str = "",
    units: Sequence[str] = (),
    page_pack: int | None = None,
) -> PastedTable:
    """Raises InputError. The visitor may choose a reference by its slug, and each column's unit."""
    if len(re.findall(r"\d+", text)) > MOST_NUMBERS:
        raise InputError(gettext_noop("This text has too many numbers. Paste one table alone."))
    table = outline(text)
    layout, found = _likeliest(table, references)
    is_guess = not any(column.is_understood for column in found)
    chosen = [reference for reference in references if reference.slug == hands] or references
    columns = []
    for cells, first, choice in zip(layout.columns, found, chain(units, repeat("")), strict=False):
        meant = [unit for unit in BARE_UNITS if unit == choice]
        column = _column(cells, layout.rows, chosen, meant) if hands or meant else first
        if not column.is_understood:  # the best of bad fits would be an accident
            column = _column(cells, layout.rows, chosen[:1], meant or [Unit.COUNT])
        name = "".join(layout.names[cells[0][1].cell :][:1]).strip(" :,=")
        is_checked = choice != SKIP and (is_guess or first.is_understood or bool(meant))
        is_bare = any(figure.units == BARE_UNITS for _, figure in cells)
        belies = is_checked and is_bare and not meant and contradicts_unit(name, column.unit)
        columns.append(
            column._replace(name=name, choice=choice, is_checked=is_checked, belies_heading=belies)
        )
    fitted = [column.reference for column in columns if column.is_checked and not hands]
    return PastedTable(
        columns,
        [figure.text for figure in _unplaced(layout, columns)],
        [*layout.titles, *table.remarks],
        any(row.has_working for row in table.rows),
        layout.is_ragged,
        is_guess and not (hands and units and all(units)),
        bool(fitted)
        and all(
            contradicts_hands(table.title, page_pack, cards, pack) for cards, pack, _ in fitted
        ),
    )


def counts_by_row(counts: Mapping[Category, int], rows: int) -> dict[Category, int]:
    """The counts as a table of nine or of ten rows gives them."""
    by_row = dict(counts)
    if rows == len(NINE_ROWS):
        by_row[Category.STRAIGHT_FLUSH] += by_row.pop(Category.ROYAL_FLUSH)
    return by_row


def _likeliest(table: Outline, references: Sequence[Reference]) -> tuple[Arrangement, list[Column]]:
    @cache
    def read(cells: Cells, rows: int) -> Column:
        return _column(cells, rows, references)

    def score(layout: Arrangement) -> tuple[float, int, float]:
        """Of equal layouts the narrowest is taken, and only then do accidental fits count."""
        columns = [read(cells, layout.rows) for cells in layout.columns]
        placed = sum(c.score * c.rows if c.is_understood else FAR * len(c.figures) for c in columns)
        unplaced = UNPLACED * len(_unplaced(layout, columns))
        mean = round((placed + unplaced) / layout.rows, 9)
        return mean, -len(columns), sum(column.score for column in columns)

    groupings = [
        [f"{n:,}".count(",") + 1 for n in counts_by_row(reference.counts, rows).values()][::step]
        for reference in references
        for rows in (len(NINE_ROWS), len(TEN_ROWS))
        for step in (1, -1)
    ]
    if likeliest := max(layouts(table, groupings), key=score, default=None):
        return likeliest, [read(cells, likeliest.rows) for cells in likeliest.columns]
    rows = table.rows
    raise InputError(
        gettext_noop(
            "A table needs nine or ten figures, one for each category, but this one seems to have "
            "%(count)s. Put each on a line of its own."
        ),
        count=len(figures_in(rows[0].figures, CONVENTIONS[-2]) if len(rows) == 1 else rows),
    )


def _column(
    cells: Cells, rows: int, references: Sequence[Reference], units: Sequence[Unit] = ()
) -> Column:
    allowed = {unit for _, figure in cells for unit in figure.units}
    figures, readings = dict(cells), []
    for reference in references:
        counts, total = counts_by_row(reference.counts, rows), reference.total
        for unit in units or [unit for unit in Unit if unit in allowed]:
            score = sum(_score(f, f.unit(unit), counts[category], total) for category, f in cells)
            readings.append(Column(figures, rows, unit, reference, score / rows))
    return max(readings, key=lambda column: column.score)


def _score(figure: Figure, unit: Unit, hands: int, total: int) -> float:
    true = unit.of(hands, total)
    if figure.matches(true):
        return RIGHT if figure.value > figure.step / 2 else VAGUE
    if unit is Unit.COUNT and not figure.value.is_integer():
        return FAR
    return NEAR if true / NEAR_RATIO < figure.value < true * NEAR_RATIO else FAR


def _unplaced(layout: Arrangement, columns: list[Column]) -> list[Figure]:
    """Strays, and totals that are neither the true one nor the sum of a column as given."""
    totals = [
        (c.unit, c.reference.total, sum(figure.value for figure in c.figures.values()))
        for c in columns
    ]
    return layout.strays + [
        figure
        for figure in layout.totals
        if not any(
            figure.agrees(unit, total, total) or figure.matches(given)
            for unit, total, given in totals
        )
    ]
