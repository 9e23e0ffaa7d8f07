"""How many outcomes meet conditions on sets of cards, without listing them.

A card matters only through the sets that it lies in, and a position through the conditions that
look at it. Each has a mark, with a bit for each condition, and a card at a position adds one to
the conditions that both marks share. So the pack is placed card by card, at a position or among
the undrawn, keeping only how many places of each mark are free and each condition's count so far.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from math import factorial, prod
from operator import or_
from typing import NamedTuple

from pokerlab.poker.events.conditions import DeckQuestion, SetCondition

# Told of steps about to be taken. It may raise, to stop a count that is too long.
Meter = Callable[[int], None]

# The counts are the bytes of one integer, so that a card adds to all of them in one addition.
BYTE, TOP_BIT = 8, 128
_STEPS_PER_CHOICE = 25  # what choosing a place costs, against carrying one count along

Places = tuple[tuple[int, int], ...]  # each mark, and how many places have it
Ways = dict[int, int]  # by the counts so far


class Demand(NamedTuple):
    """A condition, and how many drawn cards may count for it."""

    condition: SetCondition
    allowed: frozenset[int]
    ceiling: int  # beyond which counts need not be told apart


def count_outcomes(question: DeckQuestion, meter: Meter) -> tuple[int, dict[int, int]]:
    """The favourable outcomes, and the possible ones by the first event's count."""
    conditions = question.set_conditions
    events, given = conditions[: len(question.events)], conditions[len(question.events) :]
    known = [_demand(question, condition) for condition in given]
    first, every = events[0], frozenset(range(question.count + 1))
    by_drawn = _count(question, [Demand(first, every, question.count), *known], meter)
    spread = {first.among_held(question.held) + drawn: n for drawn, n in sorted(by_drawn.items())}
    if len(events) == 1 or not spread:
        return sum(n for value, n in spread.items() if first.accepts(value)), spread
    # Any of the events happens unless all of them fail.
    asked = [_demand(question, event, holds=question.needs_all) for event in events]
    found = sum(_count(question, asked + known, meter).values())
    return found if question.needs_all else sum(spread.values()) - found, spread


def most_steps(question: DeckQuestion) -> int:
    """Roughly the most that `count_outcomes` can take. It often takes far fewer."""
    demands = [_demand(question, condition) for condition in question.set_conditions]
    counts = prod(demand.ceiling + 1 for demand in demands)
    cards, positions = _marks(question, demands)
    if question.replacement:
        return len(positions) * len(set(cards)) * (counts + _STEPS_PER_CHOICE)
    places = prod(free + 1 for free in Counter(positions).values())
    return len(cards) * places * (counts + _STEPS_PER_CHOICE)


def _marks(question: DeckQuestion, demands: Sequence[Demand]) -> tuple[list[int], list[int]]:
    """Those of the cards, and those of the positions."""
    conditions = [demand.condition for demand in demands]
    return (
        [_pack(card in c.cards for c in conditions) for card in question.available],
        [_pack(c.sees(position + 1) for c in conditions) for position in range(question.count)],
    )


def _demand(question: DeckQuestion, condition: SetCondition, holds: bool = True) -> Demand:
    held, most = condition.among_held(question.held), question.count
    allowed = frozenset(n for n in range(most + 1) if condition.accepts(held + n) == holds)
    changes = (n for n in range(1, most + 1) if (n in allowed) != (n - 1 in allowed))
    return Demand(condition, allowed, ceiling=max(changes, default=0))


def _count(question: DeckQuestion, demands: Sequence[Demand], meter: Meter) -> Counter[int]:
    """The outcomes that meet every demand, by the count of the first, up to its ceiling."""
    if not all(demand.allowed for demand in demands):
        return Counter()
    cards, positions = _marks(question, demands)
    if question.replacement:  # no card is used up, so it is each position that takes a card
        ways, repeats = _Placing(demands, meter, uses_up=False).run(positions, cards), 1
    else:
        undrawn = [0] * (len(cards) - question.count)
        ways = _Placing(demands, meter, uses_up=True).run(cards, positions + undrawn)
        repeats = factorial(len(cards)) // question.outcomes
    found: Counter[int] = Counter()
    for packed, number in ways.items():
        counts = _unpack(packed, len(demands))
        if all(count in demand.allowed for count, demand in zip(counts, demands, strict=True)):
            found[counts[0]] += number // repeats
    return found


class _Placing:
    """The ways to give each item a place, by the counts that result."""

    def __init__(self, demands: Sequence[Demand], meter: Meter, *, uses_up: bool) -> None:
        self._demands, self._meter, self._uses_up = demands, meter, uses_up
        self._tops = _pack(TOP_BIT for _ in demands)
        # Added to the counts, these set the top bit of each that is past its ceiling or its most.
        self._to_ceiling = _pack(TOP_BIT - 1 - demand.ceiling for demand in demands)
        self._to_most = _pack(TOP_BIT - 1 - max(demand.allowed) for demand in demands)
        self._least = [min(demand.allowed) for demand in demands]

    def run(self, items: list[int], places: list[int]) -> Ways:
        # In this order the conditions are finished one by one, and places then become alike.
        waiting = sorted(filter(None, items))
        states: dict[Places, Ways] = {_merged(Counter(places).items(), -1): {0: 1}}
        while waiting:
            states = self._place(waiting.pop(), waiting, states)
        idle = items.count(0)
        rest = factorial(idle) if self._uses_up else len(places) ** idle
        return {counts: n * rest for ways in states.values() for counts, n in ways.items()}

    def _place(self, item: int, later: list[int], states: dict[Places, Ways]) -> dict[Places, Ways]:
        unfinished, to_come = reduce(or_, later, 0), _unpack(sum(later), len(self._demands))
        after: dict[Places, Ways] = defaultdict(dict)
        to_least: dict[Places, int] = {}
        for places, ways in states.items():
            choices = places if self._uses_up else _merged(places, item)
            self._meter(len(choices) * (len(ways) + _STEPS_PER_CHOICE) if ways else 0)
            for mark, free in choices if ways else ():
                left = _merged((*places, (mark, -1)), unfinished) if self._uses_up else places
                if left not in to_least:
                    to_least[left] = self._to_least(to_come, left)
                self._carry(ways, item & mark, free, to_least[left], after[left])
        return after

    def _to_least(self, to_come: bytes, left: Places) -> int:
        """Added to the counts, this sets the top bit of each that can still become enough."""
        room = to_come
        if self._uses_up:
            room = _unpack(sum(mark * free for mark, free in left), len(to_come))
        needs = zip(self._least, to_come, room, strict=True)
        return _pack(TOP_BIT - max(least - min(items, free), 0) for least, items, free in needs)

    def _carry(self, ways: Ways, hits: int, choices: int, to_least: int, into: Ways) -> None:
        tops, to_ceiling, to_most = self._tops, self._to_ceiling, self._to_most
        for counts, number in ways.items():
            counts += hits
            if (counts + to_least) & ~(counts + to_most) & tops == tops:
                counts -= ((counts + to_ceiling) & tops) >> (BYTE - 1)
                into[counts] = into.get(counts, 0) + number * choices


def _merged(places: Iterable[tuple[int, int]], that_matter: int) -> Places:
    free: dict[int, int] = {}
    for mark, number in places:
        mark &= that_matter
        free[mark] = free.get(mark, 0) + number
    return tuple(sorted(pair for pair in free.items() if pair[1]))


def _pack(numbers: Iterable[int]) -> int:
    return int.from_bytes(bytes(numbers), "little")


def _unpack(packed: int, length: int) -> bytes:
    return packed.to_bytes(length, "little")
