"""Numbers as the visitor's language writes them."""

from fractions import Fraction
from math import ceil

from django.utils.formats import get_format
from django.utils.translation import pgettext


def whole(number: int) -> str:
    """1,712,304"""
    return f"{number:,}".replace(",", get_format("THOUSAND_SEPARATOR"))


def decimal(number: float, places: int = 2) -> str:
    """1,234.57"""
    marks = {",": get_format("THOUSAND_SEPARATOR"), ".": get_format("DECIMAL_SEPARATOR")}
    return f"{number:,.{places}f}".translate(str.maketrans(marks))


def with_percent_sign(number: str) -> str:
    return pgettext("a percentage", "%(number)s%%") % {"number": number}


def percent(share: float | Fraction) -> str:
    """46.21%. Only an impossible share is 0%, and only a certain one 100%."""
    hundredths = float(share) * 10_000
    if 0 < share < 0.0001:
        return "<" + with_percent_sign(decimal(0.01))
    if 0.9999 < share < 1:
        return ">" + with_percent_sign(decimal(99.99))
    rounded = int(hundredths + 0.5 + 1e-9)  # halves go up, as they do at school
    places = 2
    if abs(hundredths - rounded) < 1e-9:  # nothing was rounded away, so 50% needs no zeros
        places = next(p for p in (0, 1, 2) if rounded % 10 ** (2 - p) == 0)
    return with_percent_sign(decimal(rounded / 100, places))


def points(bound: float) -> str:
    """A bound in percentage points, rounded up so that it still holds: 0.79."""
    return decimal(ceil(bound * 10_000 - 1e-9) / 100)
