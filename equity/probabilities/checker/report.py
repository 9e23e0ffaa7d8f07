"""The report on a checked table, with its figures written out."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from equity.probabilities.checker.diagnosis import CheckedRow, check_table, decimals
from equity.probabilities.checker.reading import PastedTable
from pokerlab.display.figures import decimal, whole, with_percent_sign
from pokerlab.display.names import CATEGORY_NAMES
from pokerlab.poker.counting import FIVE_CARD_HANDS


def report(table: PastedTable) -> dict[str, Any]:
    rows, causes = check_table(table)
    hands = sum(table.reference.values())
    total = sum(table.figures.values(), Decimal())
    return {
        "rows": [
            {
                "category": row.category,
                "is_right": row.is_right,
                **(_percentages(row, hands) if table.is_percent else _counts(row.given, row.hands)),
            }
            for row in rows
        ],
        "wrong": sum(not row.is_right for row in rows),
        "causes": [
            {
                "rows": ", ".join(str(CATEGORY_NAMES[category]) for category in cause.categories),
                "explanation": _(cause.explanation),
            }
            for cause in causes
        ],
        # Rounded percentages need not add up to 100, so their total says nothing.
        "total": None if table.is_percent else _counts(total, hands) | {"is_right": total == hands},
        "is_percent": table.is_percent,
        "is_of_seven_cards": hands != FIVE_CARD_HANDS,
        "has_other_figures": table.has_other_figures,
    }


def _counts(given: Decimal, hands: int) -> dict[str, Any]:
    difference = int(given) - hands
    return {
        "given": whole(int(given)),
        "correct": whole(hands),
        "difference": _sign(difference) + whole(abs(difference)),
    }


def _percentages(row: CheckedRow, hands: int) -> dict[str, Any]:
    places = min(decimals(row.given), 12)  # a float holds no more
    given, correct = float(row.given), round(100 * row.hands / hands, places)
    return {
        "given": with_percent_sign(decimal(given, places)),
        "correct": with_percent_sign(decimal(correct, places)),
        "difference": _sign(given - correct) + decimal(abs(given - correct), places),
    }


def _sign(difference: float) -> str:
    return "−" if difference < 0 else "+"
