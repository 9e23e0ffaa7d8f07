"""How often each category comes, by formula and by enumeration."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import comb
from typing import Literal, NamedTuple

from equity import engine
from pokerlab.poker.counting import pack_counts
from pokerlab.poker.ranking import Category


class Frequency(NamedTuple):
    category: Category
    by_formula: int
    of_five: int
    of_seven: int
    pack: int

    @property
    def five_card_chance(self) -> Fraction:
        return Fraction(self.by_formula, comb(self.pack, 5))

    @property
    def seven_card_chance(self) -> Fraction:
        return Fraction(self.of_seven, comb(self.pack, 7))


class Neighbours(NamedTuple):
    """Two categories next to each other, and how many times more often the lower one comes."""

    higher: Category
    lower: Category
    five_card_ratio: float
    seven_card_ratio: float


@cache
def enumerated(cards: Literal[5, 7], pack: int = 52) -> Mapping[Category, int]:
    counts = engine.count_categories(cards, pack=pack)
    return {category: counts[category] for category in Category}


def frequencies(pack: int = 52) -> list[Frequency]:
    return [
        Frequency(
            category, hands, enumerated(5, pack)[category], enumerated(7, pack)[category], pack
        )
        for category, hands in pack_counts(pack).items()
    ]


def neighbours(pack: int = 52) -> list[Neighbours]:
    return [
        Neighbours(
            higher.category,
            lower.category,
            lower.by_formula / higher.by_formula,
            lower.of_seven / higher.of_seven,
        )
        for higher, lower in pairwise(frequencies(pack))
    ]
