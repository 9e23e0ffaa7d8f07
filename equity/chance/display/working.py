"""The working: lines of MathML that end in the answer, and what each of their terms counts."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations, groupby
from typing import NamedTuple

from django.utils.html import strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from equity.chance.display.sentence import in_words
from equity.chance.display.sets import the_card
from equity.chance.display.terms import Explained, all_hands, written
from equity.engine import Chance
from equity.probabilities.derivations import derive
from pokerlab.display.mathml import Part, binomial, bracketed, fraction, letter, math, row
from pokerlab.display.names import CATEGORY_NAMES, labelled
from pokerlab.poker.cards import Card
from pokerlab.poker.counting import formulas
from pokerlab.poker.events.conditions import DeckQuestion, SetCondition
from pokerlab.poker.events.working import MOST_TERMS, Approach, Sum, Term, sums_for
from pokerlab.poker.ranking import Category

# At the start of a piece, a browser would otherwise set them as the sign of a number.
_PLUS, _MINUS = SafeString('<mo form="infix">+</mo>'), SafeString('<mo form="infix">−</mo>')

Pieces = list[SafeString]  # of one side of an equation, which may break between them


class Detail(NamedTuple):
    title: str
    factors: list[Explained]
    formula: Pieces | None = None


class Step(NamedTuple):
    approach: str  # which introduction of templates/chance/_approach.html fits
    sides: list[Pieces]
    details: Sequence[Detail] = ()


def working(chance: Chance) -> list[Step]:
    question = chance.question
    if not chance.basis.exact:
        return [Step("sampled", _line(_asked(question), [], chance.favourable, chance.total))]
    if question.has_category or not (sums := sums_for(question)):
        return [_counted(chance)]
    if not question.given:
        return [_summed(question, _asked(question), sums[0], chance.favourable)]
    both, known = _probability_of(letter("A"), "∩", letter("B")), _probability_of(letter("B"))
    middle, ends = [[math("=", fraction(both, known))]], (chance.favourable, chance.total)
    if question.ordered:
        above, below = (_reduced(number, question.outcomes) for number in ends)
        middle.append([math("=", above, "÷", below)])
        ends = chance.probability.as_integer_ratio()
    return [
        _summed(question, both, sums[0], chance.favourable),
        _summed(question, known, sums[1], chance.total),
        Step("quotient", _line(_asked(question), middle, *ends)),
    ]


def _asked(question: DeckQuestion) -> SafeString:
    if not question.given:
        return _probability_of(letter("A"))
    return _probability_of(letter("A"), "|", letter("B"))


def _probability_of(*event: Part) -> SafeString:
    return row(letter("P"), bracketed(*event))


def _reduced(above: int, below: int) -> Part:
    value = Fraction(above, below)
    return value.numerator if value.denominator == 1 else fraction(*value.as_integer_ratio())


def _line(name: SafeString, middle: list[Pieces], above: int, below: int) -> list[Pieces]:
    """It ends in above/below and in that fraction reduced, and says nothing twice."""
    ends = [fraction(above, below) if below > 1 else above, _reduced(above, below)]
    sides = [[math(name)], *middle, *([math("=", end)] for end in ends)]
    return [next(same) for _text, same in groupby(sides, lambda side: strip_tags("".join(side)))]


def _side(terms: Iterable[tuple[int, Part]]) -> Pieces:
    """Each term with its sign. The first is never negative."""
    (_sign, first), *others = terms
    return [math("=", first), *(math(_PLUS if s > 0 else _MINUS, term) for s, term in others)]


def _over(numbers: Iterable[int], below: Part) -> Pieces:
    return _side((number, fraction(abs(number), below)) for number in numbers)


def _summed(question: DeckQuestion, name: SafeString, found: Sum, outcomes: int) -> Step:
    if not found.length:
        return Step("certain" if outcomes else "impossible", _line(name, [], len(found.terms), 1))
    terms = [(term, written(question, term)) for term in found.terms]
    middle = [_side((term.sign, each.formula) for term, each in terms)]
    cases = [(term, each.factors) for term, each in terms if term.stages]
    details = [
        Detail(_title(question, found, term, number if len(cases) > 1 else None), factors)
        for number, (term, factors) in enumerate(cases, 1)
    ]
    ends = outcomes, question.outcomes
    if question.ordered:
        ends = Fraction(*ends).as_integer_ratio()
    else:
        hands = [t.sign * (t.stages[0].hands if t.stages else ends[1]) for t in found.terms]
        middle += [_over(hands, question.outcomes)] if question.count > 1 else []
        details.append(_denominator(question))
    is_product = found.approach is Approach.CASES and len(cases) == 1
    approach = "product" if is_product else found.approach.name.lower()
    return Step(approach, _line(name, middle, *ends), details)


def _denominator(question: DeckQuestion) -> Detail:
    return Detail(_("All the hands, equally likely"), [all_hands(question)])


def _title(question: DeckQuestion, found: Sum, term: Term, number: int | None) -> str:
    if number is None:
        return _("The opposite event") if term.sign < 0 else _("The favourable case")
    title = _("Case %(number)s") if term.sign > 0 else _("Case %(number)s, taken away")
    words = (
        in_words(question, term.about) if term.about else _with_or_without(question, found, term)
    )
    return labelled(title % {"number": number}, words) if words else title % {"number": number}


def _shared(question: DeckQuestion, conditions: list[SetCondition]) -> frozenset[Card]:
    pairs = combinations({condition.cards for condition in conditions}, 2)
    return frozenset(card for a, b in pairs for card in a & b if card in question.available)


def _with_or_without(question: DeckQuestion, found: Sum, term: Term) -> str:
    """Where the sets share a single card, the cases are with it and without it."""
    conditions = question.set_conditions
    shared = _shared(question, conditions[: len(question.events)]) or _shared(question, conditions)
    if len(shared) != 1 or len(term.stages) > 1:
        return ""
    groups = {take.cards for each in found.terms for stage in each.stages for take in stage.takes}
    taken = [take.cards for take in term.stages[0].takes]
    # The cases of what is given may not set that card apart.
    if any(shared < cards for cards in taken) or (question.given and shared not in groups):
        return ""
    has_it = shared in taken
    template = _("with %(card)s") if has_it else _("without %(card)s")
    return template % {"card": the_card(*shared)}


def _counted(chance: Chance) -> Step:
    """With no short formula, the counts of the distribution may still add up to the answer."""
    question, ends = chance.question, (chance.favourable, chance.total)
    wanted = {v: n for v, n in chance.distribution.items() if question.events[0].accepts(v)}
    is_sum = len(question.events) == 1 and 0 < len(wanted) <= MOST_TERMS
    is_whole_deal = question.count == 5 and not (question.given or question.held or question.dead)
    if chance.is_by_category and is_whole_deal and len(question.events) == 1:
        return _by_formulas(chance, list(wanted))
    approach = "classes"
    if question.has_category:
        approach = "listed" if question.set_conditions else "ranks"
    middle = [_over(wanted.values(), chance.total)] if is_sum else []
    return Step(approach, _line(_asked(question), middle, *ends))


def _by_formulas(chance: Chance, wanted: list[int]) -> Step:
    question, counts = chance.question, chance.distribution
    hands = binomial(question.pack, question.count)
    if len(wanted) <= MOST_TERMS:
        approach, side = "formulas", _over((counts[value] for value in wanted), hands)
    else:
        approach, wanted = "complement", [value for value in counts if value not in wanted]
        side = _side([(1, 1), *((-1, fraction(counts[value], hands)) for value in wanted)])
    details = [_category(Category(value), question.pack) for value in wanted]
    line = _line(_asked(question), [side], chance.favourable, chance.total)
    return Step(approach, line, [*details, _denominator(question)])


def _category(category: Category, pack: int) -> Detail:
    derivation = derive(formulas(pack=pack)[category])
    factors = [Explained(*factor) for factor in derivation.factors]
    return Detail(str(CATEGORY_NAMES[category]), factors, derivation.pieces)
