"""The JSON form of an answer, for /api/chance and `pokerlab chance --json`."""

from fractions import Fraction
from typing import Any

from equity.engine import Chance
from pokerlab.poker.ranking import Category


def chance_payload(chance: Chance) -> dict[str, Any]:
    """Counts are text, since JavaScript would round them silently."""
    return {
        "method": "exact" if chance.basis.exact else "estimated",
        "bound": chance.basis.bound,
        "seed": chance.basis.seed,
        "ordered": chance.question.ordered,
        "favourable": str(chance.favourable),
        "total": str(chance.total),
        "fraction": _ratio(chance.probability if chance.basis.exact else None),
        "probability": float(chance.probability),
        "distribution": {
            value.slug if isinstance(value, Category) else str(value): str(number)
            for value, number in chance.distribution.items()
        },
        "mean": _ratio(chance.mean),
    }


def _ratio(value: Fraction | None) -> str | None:
    return None if value is None else f"{value.numerator}/{value.denominator}"
