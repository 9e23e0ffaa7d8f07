"""The ways to write how common a hand is, each as exact as its last digit."""

import re
from enum import StrEnum
from typing import NamedTuple

# Between the sides of a fraction or, as a group, of odds.
LINK = r"(?: ?/ ?| (?:chances? )?(?:in|sur|(?:out )?of) [~≈]?|(:| : |[ -]to[ -]| contre ))"
_WORDS_OR_CARDS = re.compile(r"[^\W\d]|[♠♥♦♣]|(?:\b\d0? ){4}")
FLOAT_ERROR = 2e-15  # relative: a program's last digit or two are noise


class Convention(NamedTuple):
    """5.108 is a count in Berlin and a decimal in London, and 4/36 one figure or two."""

    thousands: str
    decimal: str
    link: str = LINK


CONVENTIONS = (
    Convention(",", "."),
    Convention(".", ","),
    Convention(" '", ".,"),
    Convention("'", "."),
    Convention("'", ".,"),
    Convention(",. '", ".,"),
    Convention(",. '", ".,", link="(?!)()"),
)


class Unit(StrEnum):
    COUNT = "count"
    PERCENT = "percent"
    PROBABILITY = "probability"
    ONE_IN = "one-in"
    ODDS = "odds"
    FRACTION = "fraction"

    def of(self, hands: int, total: int) -> float:
        if self is Unit.COUNT:
            return hands
        if self is Unit.ONE_IN:
            return total / hands
        if self is Unit.ODDS:
            return (total - hands) / hands
        return (100 if self is Unit.PERCENT else 1) * hands / total


BARE_UNITS = tuple(unit for unit in Unit if unit is not Unit.FRACTION)


class Figure(NamedTuple):
    text: str
    value: float
    step: float  # the worth of its last digit
    units: tuple[Unit, ...] = BARE_UNITS  # those that its writing allows
    cell: int = 0  # how many tabs stand before it
    is_among_words: bool = False

    def unit(self, of_column: Unit) -> Unit:
        return of_column if of_column in self.units else self.units[0]

    def matches(self, value: float) -> bool:
        return abs(value - self.value) <= self.step / 2 + value * FLOAT_ERROR

    def agrees(self, of_column: Unit, hands: int, total: int) -> bool:
        return self.matches(self.unit(of_column).of(hands, total))


def figures_in(text: str, convention: Convention) -> list[Figure]:
    """Every digit of the text ends up in one of the figures."""
    thousands, decimal, link = convention
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}}){{1,4}}(?!\d)|\d+|(?<![\w.…])(?=\.\d)"
    number = rf"({whole})(?:[{decimal}](\d+))?(?:e([-+]?\d\d?))?"
    pattern = re.compile(rf"(?ai)(< ?)?(?=\.?\d){number}(?:{link}(?=\.?\d){number})?( ?%)?")
    figures = []
    for place, cell in enumerate(text.split("\t")):
        for found in pattern.finditer(cell):
            is_among_words = bool(_WORDS_OR_CARDS.search(cell))
            figures.append(Figure(*_figure(found)[:4], place, is_among_words))
    return figures


def _figure(found: re.Match[str]) -> Figure:
    bound, *sides, percent = found.groups("")
    figure = _number(found[0], *sides[:3])
    if found[6] is not None:
        figure = _ratio(figure, _number(found[0], *sides[4:]), is_odds=bool(sides[3]))
    elif bound:  # anything from nothing up to it
        figure = figure._replace(value=figure.value / 2, step=figure.value)
    return figure._replace(units=(Unit.PERCENT,)) if percent else figure


def _number(text: str, whole: str, decimals: str, exponent: str) -> Figure:
    value = float(f"0{re.sub('[^0-9]', '', whole)}.{decimals}e{exponent or 0}")
    return Figure(text, value, 10.0 ** (int((value and exponent) or 0) - len(decimals)))


def _ratio(left: Figure, right: Figure, is_odds: bool) -> Figure:
    """With a 1 on one side, the other may be rounded. Any other ratio is exact."""
    if is_odds and right.value == 1:
        return _rounded(left, Unit.ODDS)
    if left.value == 1:  # 1 : 508 is written for both
        return _rounded(right, Unit.ONE_IN, Unit.ODDS) if is_odds else _rounded(right, Unit.ONE_IN)
    hands, total = (right.value, left.value + right.value) if is_odds else (left.value, right.value)
    return Figure(left.text, hands / total if total else 0, 0, (Unit.FRACTION,))


def _rounded(figure: Figure, *units: Unit) -> Figure:
    """Final zeros are a rounding, as in "1 in 650,000"."""
    zeros = re.search("0+$", f"{figure.value:.0f}") if figure.step == 1 else None
    return figure._replace(units=units, step=10.0 ** len(zeros[0]) if zeros else figure.step)
