"""Each category's formula, set in MathML."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pokerlab.display.mathml import Part, binomial, bracketed, math, power, product, row
from pokerlab.poker.counting import Factor, Formula


class Derivation(NamedTuple):
    pieces: list[SafeString]  # the whole formula, which may break between them
    factors: list[tuple[SafeString, str]]  # each with what it counts


def derive(formula: Formula) -> Derivation:
    terms = [bracketed(_term(f)) if f.less else _term(f) for f in formula.factors]
    pieces = [math(product(*terms))]
    factors = [(_evaluated(factor), _(factor.meaning)) for factor in formula.factors]
    if excluded := formula.excluded:
        pieces = [math(product(*terms), "−", excluded.value)]
        pieces.append(math("=", formula.product, "−", excluded.value))
        factors.append((math("−", excluded.value), _(excluded.meaning)))
    return Derivation([*pieces, math("=", formula.hands)], factors)


def _term(factor: Factor) -> Part:
    term: Part = binomial(factor.items, factor.chosen) if factor.chosen > 1 else factor.items
    if factor.power > 1:
        term = power(term, factor.power)
    return row(term, "−", factor.less) if factor.less else term


def _evaluated(factor: Factor) -> SafeString:
    term = _term(factor)
    return math(term) if isinstance(term, int) else math(term, "=", factor.value)
