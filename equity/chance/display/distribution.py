"""How the first condition's count, or the category, is distributed: a chart and a table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from equity.chance.display.bars import BarChart, Column
from equity.chance.display.sentence import at_positions
from equity.chance.display.sets import noun_of
from equity.engine import Chance
from pokerlab.display.names import CATEGORY_NAMES
from pokerlab.poker.events.conditions import SetCondition
from pokerlab.poker.ranking import Category


class ValueRow(NamedTuple):
    label: str
    outcomes: int
    share: Fraction
    is_marked: bool
    beside: Fraction | None


@dataclass
class Distribution:
    chance: Chance
    beside: Mapping[int, int] | None = None  # other counts to compare with, by the same values

    @property
    def title(self) -> str:
        question = self.chance.question
        first = question.events[0]
        if not isinstance(first, SetCondition):
            return _("Poker hand")
        title = _("Cards of the set")
        if name := noun_of(first.cards, question.pack):
            elided = pgettext("before a vowel", "Number of %(things)s")
            template = elided if name.plural[0] in "aeiou" else _("Number of %(things)s")
            title = template % {"things": name.plural}
        return f"{title} {at_positions(first.positions)}" if first.positions else title

    @property
    def mean(self) -> float:
        return float(self.chance.mean or 0)

    @property
    def is_mean_rounded(self) -> bool:
        """When it is written with three decimals."""
        return not self.chance.basis.exact or (self.chance.mean or 0) * 1000 % 1 != 0

    def label(self, value: int) -> str:
        return str(CATEGORY_NAMES[Category(value)] if self.chance.is_by_category else value)

    @cached_property
    def values(self) -> list[int]:
        """Counts leave no gap, so that the axis is even. Categories rise from the lowest."""
        found = {*self.chance.distribution, *(self.beside or ())}
        if self.chance.is_by_category:
            return sorted(found, reverse=True)
        return list(range(min(found), max(found) + 1))

    @cached_property
    def rows(self) -> list[ValueRow]:
        counts, first = self.chance.distribution, self.chance.question.events[0]
        others = sum(self.beside.values()) if self.beside else 0
        return [
            ValueRow(
                self.label(value),
                counts.get(value, 0),
                Fraction(counts.get(value, 0), self.chance.total),
                first.accepts(value),
                Fraction(self.beside.get(value, 0), others) if self.beside else None,
            )
            for value in self.values
        ]

    @property
    def chart(self) -> BarChart:
        return BarChart(
            _("The distribution as bars. The table gives its figures."),
            self.title,
            _("Probability"),
            [Column(r.label, float(r.share), r.is_marked, float(r.beside or 0)) for r in self.rows],
            has_long_labels=self.chance.is_by_category,
            line=None if self.chance.is_by_category else self.mean - self.values[0],
        )
