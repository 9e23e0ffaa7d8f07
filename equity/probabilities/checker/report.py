"""The report on a checked table, with its figures written out."""

from math import log10
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from equity.probabilities.checker.diagnosis import diagnose, wrong_rows
from equity.probabilities.checker.figures import Figure, Unit
from equity.probabilities.checker.reading import Column, PastedTable, Reference, counts_by_row
from pokerlab.display.figures import decimal, whole, with_percent_sign
from pokerlab.display.names import CATEGORY_NAMES
from pokerlab.poker.errors import quotable
from pokerlab.poker.ranking import Category

MOST_PLACES = 22  # as a program prints the chance of a royal flush
MOST_QUOTED = 8
UNIT_NAMES = {
    Unit.COUNT: pgettext_lazy("a column of", "counts"),
    Unit.PERCENT: pgettext_lazy("a column of", "percentages"),
    Unit.PROBABILITY: pgettext_lazy("a column of", "probabilities"),
    Unit.ONE_IN: pgettext_lazy("a column of", "“1 in N”"),
    Unit.ODDS: pgettext_lazy("a column of", "odds against"),
    Unit.FRACTION: pgettext_lazy("a column of", "fractions"),
}
_HANDS = {
    5: gettext_lazy("five-card hands from a pack of %(pack)s"),
    7: gettext_lazy("seven-card hands from a pack of %(pack)s"),
}


def hands_name(reference: Reference) -> str:
    return _HANDS[reference.cards] % {"pack": reference.pack}


def report(table: PastedTable) -> dict[str, Any]:
    columns = [_column(column, number) for number, column in enumerate(table.columns, 1)]
    checked = [column for column in table.columns if column.is_checked]
    return {
        "columns": columns,
        "wrong": len({row for column in checked for row in wrong_rows(column)}),
        "hands": list(dict.fromkeys(hands_name(column.reference) for column in checked)),
        "unchecked": [column["name"] for column in columns if "rows" not in column],
        "table": table,
        "unplaced": _quoted(table.unplaced),
        "notes": _quoted(table.notes),
    }


def _column(column: Column, number: int) -> dict[str, Any]:
    figures, total = column.figures, column.reference.total
    counts = counts_by_row(column.reference.counts, column.rows)
    units = dict.fromkeys(figure.unit(column.unit) for figure in figures.values())
    described = {
        "name": quotable(column.name) or _("Column %(number)s") % {"number": number},
        "choice": column.choice,
        "belies_heading": column.belies_heading,
        "sample": _quoted([figure.text for figure in figures.values()], 3),
    }
    if not column.is_checked:
        return described
    gaps = [category for category in counts if category not in figures]
    given = Figure("", sum(figure.value for figure in figures.values()), 1)
    return described | {
        "units": ", ".join(str(UNIT_NAMES[unit]) for unit in units),
        "hands": hands_name(column.reference),
        "rows": [
            {"category": category, **_compared(figure, column.unit, counts[category], total)}
            for category, figure in figures.items()
        ],
        "wrong": len(wrong_rows(column)),
        "gaps": _names(gaps),
        "causes": [(_names(rows), _(explanation)) for explanation, rows in diagnose(column)],
        # Rounded figures need not add up, so their total says nothing.
        "total": not gaps
        and all(f.unit(column.unit) is Unit.COUNT and f.step <= 1 for f in figures.values())
        and _compared(given, Unit.COUNT, total, total),
    }


def _compared(figure: Figure, of_column: Unit, hands: int, total: int) -> dict[str, Any]:
    unit = figure.unit(of_column)
    true = unit.of(hands, total)
    verdict = {"is_right": figure.matches(true)}
    if unit is Unit.FRACTION:
        return verdict | {"given": figure.text, "correct": f"{whole(hands)}/{whole(total)}"}
    places = min(max(0, round(-log10(figure.step or 1))), MOST_PLACES)
    if figure.text.startswith("<"):
        return verdict | {"given": figure.text, "correct": _written(unit, true, places + 4)}
    difference = figure.value - round(true, places)
    return verdict | {
        "given": _written(unit, figure.value, places),
        "correct": _written(unit, true, places),
        "difference": ("−" if difference < 0 else "+") + decimal(abs(difference), places),
    }


def _written(unit: Unit, value: float, places: int) -> str:
    number = decimal(value, places)
    if unit is Unit.ONE_IN:
        return _("1 in %(number)s") % {"number": number}
    if unit is Unit.ODDS:
        return f"{number} : 1"
    return with_percent_sign(number) if unit is Unit.PERCENT else number


def _names(categories: list[Category]) -> str:
    return ", ".join(str(CATEGORY_NAMES[category]) for category in categories)


def _quoted(texts: list[str], most: int = MOST_QUOTED) -> list[str]:
    return [quotable(" ".join(text.split())) for text in texts[:most]] + ["…"] * (len(texts) > most)
