"""A chance as a pupil would reach it: a few cases added up, or taken from the whole."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations, islice
from math import comb, prod
from typing import NamedTuple

from pokerlab.poker.cards import Card
from pokerlab.poker.events.conditions import DeckQuestion, Relation, SetCondition

MOST_TERMS = 8
_MOST_EXAMINED = 2_000  # cases, wanted or not


class Take(NamedTuple):
    """So many out of a group of cards that no condition still to be settled tells apart."""

    cards: frozenset[Card]
    left: int  # of them, after the earlier stages
    taken: int


class Stage(NamedTuple):
    """Positions that the conditions treat alike, and what comes there."""

    positions: tuple[int, ...]
    takes: tuple[Take, ...]
    pool: int  # the cards in the pack at this stage

    @property
    def hands(self) -> int:
        """Without replacement, and in no order."""
        return prod(comb(take.left, take.taken) for take in self.takes)


class Term(NamedTuple):
    sign: int
    stages: tuple[Stage, ...]  # none for the certain event
    about: tuple[SetCondition, ...] = ()  # in a union, the events that this term belongs to


class Approach(Enum):
    CASES = auto()
    COMPLEMENT = auto()
    UNION = auto()
    OPPOSITE_UNION = auto()


class Sum(NamedTuple):
    approach: Approach
    terms: list[Term]

    @property
    def length(self) -> int:
        return sum(bool(term.stages) for term in self.terms)


_CERTAIN = Sum(Approach.CASES, [Term(1, ())])
_Case = tuple[tuple[Stage, ...], list[int]]  # with the value of each condition


def sums_for(question: DeckQuestion) -> tuple[Sum, Sum] | None:
    """The chance of the event and what is given together, then of what is given. None if long."""
    conditions = question.set_conditions
    events, given = conditions[: len(question.events)], conditions[len(question.events) :]
    possible = _CERTAIN
    if given:
        cases = _all_cases(question, given)
        if not (found := _shortest(_both_ways(cases, _all_of(given), _CERTAIN))):
            return None
        possible = found
    cases = _all_cases(question, conditions)
    cases = cases and [case for case in cases if question.is_given(case[1])]
    sums = _both_ways(cases, question.is_event, possible)
    is_union = not question.needs_all and len(events) in (2, 3)
    if is_union and (union := _union(question, events, given)):
        # P(A) + P(B) − P(A ∩ B) is what a pupil expects, even where the complement is shorter.
        sums = [union] if union.length <= 3 else [*sums, union]
    if question.needs_all and len(events) in (2, 3):
        sums += _none_fails(question, events, given, possible)
    favourable = _shortest(sums)
    return (favourable, possible) if favourable else None


def _all_of(conditions: Sequence[SetCondition]) -> Callable[[list[int]], bool]:
    return lambda values: all(map(SetCondition.accepts, conditions, values))


def _both_ways(
    cases: list[_Case] | None, is_wanted: Callable[[list[int]], bool], whole: Sum
) -> list[Sum]:
    if cases is None:
        return []
    wanted = [Term(1, stages) for stages, values in cases if is_wanted(values)]
    others = [Term(-1, stages) for stages, values in cases if not is_wanted(values)]
    return [Sum(Approach.CASES, wanted), Sum(Approach.COMPLEMENT, whole.terms + others)]


def _shortest(sums: list[Sum]) -> Sum | None:
    short = [each for each in sums if each.length <= MOST_TERMS]
    return min(short, key=lambda each: each.length, default=None)


def _union(
    question: DeckQuestion, events: list[SetCondition], given: list[SetCondition]
) -> Sum | None:
    """Inclusion and exclusion."""
    terms: list[Term] = []
    for size in range(1, len(events) + 1):
        for some in combinations(events, size):
            conditions = [*some, *given]
            if len(terms) > MOST_TERMS or (cases := _all_cases(question, conditions)) is None:
                return None
            sign, holds = 1 if size % 2 else -1, _all_of(conditions)
            terms += [Term(sign, stages, some) for stages, values in cases if holds(values)]
    return Sum(Approach.UNION, terms)


def _none_fails(
    question: DeckQuestion, events: list[SetCondition], given: list[SetCondition], whole: Sum
) -> list[Sum]:
    """The whole, less the union of the opposites of the events, if each has one."""
    opposites = [opposite for event in events if (opposite := _opposite(event))]
    if len(opposites) < len(events) or not (union := _union(question, opposites, given)):
        return []
    taken_away = [term._replace(sign=-term.sign) for term in union.terms]
    return [Sum(Approach.OPPOSITE_UNION, whole.terms + taken_away)]


def _opposite(event: SetCondition) -> SetCondition | None:
    """None where it is not a single condition, as for "exactly 2"."""
    if event.relation is Relation.AT_LEAST:
        relation = Relation.EXACTLY if event.number == 1 else Relation.AT_MOST
        return event._replace(relation=relation, number=event.number - 1) if event.number else None
    if event.relation is Relation.AT_MOST or event.number == 0:
        return event._replace(relation=Relation.AT_LEAST, number=event.number + 1)
    return None


def _all_cases(question: DeckQuestion, conditions: Sequence[SetCondition]) -> list[_Case] | None:
    """Positions that no condition looks at are left out: by symmetry they change nothing."""
    alike: dict[tuple[bool, ...], list[int]] = defaultdict(list)
    for position in range(1, question.count + 1):
        if any(seen := tuple(condition.sees(position) for condition in conditions)):
            alike[seen].append(position)
    stretches = [tuple(positions) for positions in alike.values()]
    groups = [
        _groups(question, conditions, stretches[n : n + 1 if question.replacement else None])
        for n in range(len(stretches))
    ]
    found = list(islice(_extend(question, (), stretches, groups), _MOST_EXAMINED))
    if len(found) == _MOST_EXAMINED:
        return None
    return [(case, [_value(question, each, case) for each in conditions]) for case in found]


def _groups(
    question: DeckQuestion, conditions: Sequence[SetCondition], stretches: list[tuple[int, ...]]
) -> list[frozenset[Card]]:
    """The cards that are alike at these positions, those in the most sets first."""
    sets = [each.cards for each in conditions if any(each.sees(s[0]) for s in stretches)]
    alike: dict[tuple[bool, ...], set[Card]] = defaultdict(set)
    for card in question.available:
        alike[tuple(card in cards for cards in sets)].add(card)
    order = sorted(alike, key=lambda inside: (sum(inside), inside), reverse=True)
    return [frozenset(alike[inside]) for inside in order]


def _extend(
    question: DeckQuestion,
    stages: tuple[Stage, ...],
    stretches: list[tuple[int, ...]],
    groups: list[list[frozenset[Card]]],
) -> Iterator[tuple[Stage, ...]]:
    if len(stages) == len(stretches):
        yield stages
        return
    positions, kinds = stretches[len(stages)], groups[len(stages)]
    gone = [] if question.replacement else [take for stage in stages for take in stage.takes]
    left = [len(cards) - sum(t.taken for t in gone if t.cards <= cards) for cards in kinds]
    limits = [len(positions)] * len(left) if question.replacement else left
    for split in _splits(len(positions), limits):
        takes = tuple(take for take in map(Take, kinds, left, split) if take.taken)
        yield from _extend(
            question, (*stages, Stage(positions, takes, sum(left))), stretches, groups
        )


def _splits(total: int, limits: list[int]) -> Iterator[tuple[int, ...]]:
    if not limits:
        yield ()
        return
    for first in range(max(total - sum(limits[1:]), 0), min(total, limits[0]) + 1):
        for rest in _splits(total - first, limits[1:]):
            yield first, *rest


def _value(question: DeckQuestion, condition: SetCondition, stages: tuple[Stage, ...]) -> int:
    seen = (take for stage in stages if condition.sees(stage.positions[0]) for take in stage.takes)
    drawn = sum(take.taken for take in seen if take.cards <= condition.cards)
    return condition.among_held(question.held) + drawn
