"""One term of a working in MathML, with each of its factors explained."""

from itertools import groupby
from math import comb
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from equity.chance.display.sets import (
    ANY_CARD,
    Noun,
    in_pack_order,
    listing,
    named_sets,
    noun,
    noun_of,
    the_card,
)
from pokerlab.display.mathml import Part, binomial, bracketed, fraction, math, power, product
from pokerlab.display.names import labelled
from pokerlab.poker.cards import Card
from pokerlab.poker.events.conditions import DeckQuestion
from pokerlab.poker.events.working import Stage, Take, Term

_MOST_PICTURED = 16
_MOST_ONE_BY_ONE = 4  # draws that are written as a fraction each


class Explained(NamedTuple):
    formula: SafeString
    meaning: str
    cards: tuple[Card, ...] = ()


class Written(NamedTuple):
    formula: Part
    factors: list[Explained]


def written(question: DeckQuestion, term: Term) -> Written:
    if not term.stages:
        return Written(1, [])
    if question.replacement:
        write = _with_replacement
    else:
        write = _in_turn if question.ordered else _at_once
    stages = [write(question, stage) for stage in term.stages]
    factors = [
        factor._replace(meaning=_placed(question, stage, factor.meaning))
        for stage, each in zip(term.stages, stages, strict=True)
        for factor in each.factors
    ]
    return Written(product(*(each.formula for each in stages)), factors)


def all_hands(question: DeckQuestion) -> Explained:
    """The denominator of every term, where order does not count."""
    pool = len(question.available)
    return _chosen(question, Take(frozenset(question.available), pool, question.count))


def _at_once(question: DeckQuestion, stage: Stage) -> Written:
    size = len(stage.positions)
    ways = [take.left if size == 1 else binomial(take.left, take.taken) for take in stage.takes]
    hands = stage.pool if size == 1 else binomial(stage.pool, size)
    return Written(fraction(product(*ways), hands), [_chosen(question, t) for t in stage.takes])


def _in_turn(question: DeckQuestion, stage: Stage) -> Written:
    take, *others = stage.takes
    if not others and take.taken <= _MOST_ONE_BY_ONE:
        formula = product(*(fraction(take.left - n, stage.pool - n) for n in range(take.taken)))
        meaning = ngettext(
            "%(group)s, out of %(pool)s cards",
            "%(group)s, out of %(pool)s cards, with one fewer of both after each draw",
            take.taken,
        )
        values = {"group": _so_many_of(question, take), "pool": stage.pool}
        return Written(formula, [Explained(math(formula), meaning % values, _pictured(take))])
    quotient, factors = _at_once(question, stage)
    size = len(stage.positions)
    meaning = _("ways to choose any %(taken)s of the %(pool)s cards in the pack")
    hands = _evaluated(stage.pool, size), meaning % {"taken": size, "pool": stage.pool}
    return Written(quotient, [*factors, Explained(*hands)])


def _with_replacement(question: DeckQuestion, stage: Stage) -> Written:
    parts: list[Part] = []
    factors, draws = [], len(stage.positions)
    for take in stage.takes[:-1]:  # the last group takes the draws that remain
        meaning = _("ways to choose which %(taken)s of %(draws)s draws will give %(group)s")
        group = _so_many_of(question, take._replace(taken=1))
        values = {"taken": take.taken, "draws": draws, "group": group}
        parts.append(binomial(draws, take.taken))
        factors.append(Explained(_evaluated(draws, take.taken), meaning % values))
        draws -= take.taken
    for take in stage.takes:
        share = fraction(take.left, stage.pool)
        parts.append(share if take.taken == 1 else power(_in_tall_brackets(share), take.taken))
        meaning = ngettext(
            "the chance of drawing %(group)s",
            "the chance of drawing %(group)s, %(taken)s times over",
            take.taken,
        )
        values = {"group": _so_many_of(question, take._replace(taken=1)), "taken": take.taken}
        factors.append(Explained(math(parts[-1]), meaning % values, _pictured(take)))
    return Written(product(*parts), factors)


def _in_tall_brackets(part: Part) -> SafeString:
    """The style sheet stretches them: browsers do so only with a mathematical font."""
    return format_html('<mrow class="tall">{}</mrow>', bracketed(part))


def _chosen(question: DeckQuestion, take: Take) -> Explained:
    meaning = ngettext(
        "way to choose %(group)s", "ways to choose %(group)s", comb(take.left, take.taken)
    )
    formula = math(take.left) if question.count == 1 else _evaluated(take.left, take.taken)
    return Explained(formula, meaning % {"group": _so_many_of(question, take)}, _pictured(take))


def _evaluated(items: int, chosen: int) -> SafeString:
    return math(binomial(items, chosen), "=", comb(items, chosen))


def _pictured(take: Take) -> tuple[Card, ...]:
    """Not once some have gone: the case does not say which."""
    is_shown = take.left == len(take.cards) <= _MOST_PICTURED
    return tuple(in_pack_order(take.cards)) if is_shown else ()


def _so_many_of(question: DeckQuestion, take: Take) -> str:
    """2 of the 3 other kings"""
    if len(take.cards) == 1:
        return the_card(*take.cards)
    if take.left == 1:
        return _("the one card of this group that is left")
    template, name, size = _group_name(question, take.cards)
    taken = npgettext("cards, before “of the 4 kings”", "one", "%(count)s", take.taken)
    values = {"taken": taken % {"count": take.taken}, "left": take.left, "things": name.plural}
    group = template % values
    return _("%(group)s still in the pack") % {"group": group} if take.left < size else group


def _group_name(question: DeckQuestion, cards: frozenset[Card]) -> tuple[str, Noun, int]:
    """How to word a choice among these cards, their noun, and how many a full pack has."""
    sets = {each.cards for each in question.set_conditions if cards <= each.cards}
    whole = [each for each in sets if each.intersection(question.available) == cards]
    full = min(whole, key=len, default=cards)
    if name := noun_of(full, question.pack):
        return _("%(taken)s of the %(left)s %(things)s"), name, len(full)
    if len(cards) == len(question.available):
        return _("%(taken)s of the %(left)s %(things)s"), noun(ANY_CARD), question.pack
    named = named_sets(question.pack)
    around = sorted((each for each in named if cards <= each), key=len)
    colours = {
        "hd": _("%(taken)s of the %(left)s red %(things)s"),
        "sc": _("%(taken)s of the %(left)s black %(things)s"),
    }
    for colour in around:
        if named[colour] in colours and colour & around[0] == cards:
            return colours[named[colour]], noun(named[around[0]]), len(cards)
    names = [noun_of(each, question.pack) for each in sets or around[:1]]
    if len(names) == 1 and names[0]:
        return _("%(taken)s of the %(left)s other %(things)s"), names[0], len(cards)
    return _("%(taken)s of the %(left)s %(things)s of this group"), noun(ANY_CARD), len(full)


def _placed(question: DeckQuestion, stage: Stage, meaning: str) -> str:
    if len(stage.positions) == question.count:
        return meaning
    runs = [
        [position for _n, position in run]
        for _gap, run in groupby(enumerate(stage.positions), key=lambda pair: pair[1] - pair[0])
    ]
    places = listing([f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs])
    label = ngettext("Card %(places)s", "Cards %(places)s", len(stage.positions))
    return labelled(label % {"places": places}, meaning)
