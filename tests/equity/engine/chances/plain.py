"""Seeded questions, and their answers by listing every outcome."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random

from pokerlab.poker.cards import PACKS, SUITS
from pokerlab.poker.events.conditions import (
    CategoryCondition,
    DeckQuestion,
    Relation,
    SetCondition,
)
from pokerlab.poker.ranking import Category, best_hand


def value_of(condition, held, drawn):
    if isinstance(condition, CategoryCondition):
        return best_hand(held + drawn).ranking.category
    seen = [drawn[p - 1] for p in condition.positions] if condition.positions else held + drawn
    return sum(card in condition.cards for card in seen)


def holds(condition, value):
    if isinstance(condition, CategoryCondition):
        value, target = -value, -condition.category
    else:
        target = condition.number
    outcomes = {"exactly": value == target, "at-least": value >= target, "at-most": value <= target}
    return outcomes[condition.relation]


def judged(question, drawn):
    """The first event's value, whether what is given holds, and whether the event does too."""
    values = [value_of(condition, question.held, drawn) for condition in question.conditions]
    met = list(map(holds, question.conditions, values))
    events, possible = met[: len(question.events)], all(met[len(question.events) :])
    return values[0], possible, possible and (all(events) if question.needs_all else any(events))


def listed(question):
    if question.replacement:
        outcomes = product(question.available, repeat=question.count)
    elif any(getattr(condition, "positions", None) for condition in question.conditions):
        outcomes = permutations(question.available, question.count)
    else:
        outcomes = combinations(question.available, question.count)
    verdicts = [judged(question, drawn) for drawn in outcomes]
    return sum(v[2] for v in verdicts), dict(Counter(v[0] for v in verdicts if v[1]))


def random_set(source, pack):
    ranks = source.sample(sorted({card.rank for card in pack}), source.choice([1, 1, 3]))
    suits = source.sample(SUITS, source.choice([1, 1, 2]))
    choices = [
        [card for card in pack if card.rank in ranks],
        [card for card in pack if card.suit in suits],
        source.sample(pack, source.randint(1, 20)),
    ]
    return frozenset(source.choice(choices))


def random_condition(source, pack, count, positions):
    first = source.randint(1, count)
    seen = range(first, source.randint(first, count) + 1) if source.random() < positions else None
    number = source.randint(0, min(len(seen) if seen else count, 2))
    return SetCondition(source.choice(list(Relation)), number, random_set(source, pack), seen)


def set_question(seed, left=None, most_drawn=4):
    """With `left`, all but so many cards are dead."""
    source = Random(seed)
    pack = PACKS[source.choice([32, 52])]
    cards = source.sample(pack, len(pack))
    held, count = source.choice([0, 0, 2]), source.randint(1, most_drawn)
    dead = source.choice([0, 0, 3]) if left is None else len(pack) - held - left
    positions = source.choice([0, 0.7])
    events, given = (
        tuple(random_condition(source, pack, count, positions) for _ in range(source.choice(sizes)))
        for sizes in ([1, 1, 2, 2, 3, 4], [0, 0, 0, 1, 1, 3])
    )
    needs_all, replacement = source.random() < 0.6, source.random() < 0.3
    known = tuple(cards[:held]), tuple(cards[held : held + dead])
    return DeckQuestion(events, given, needs_all, len(pack), count, replacement, *known)


def category_question(seed):
    """On a few cards of neighbouring ranks, mostly of one suit, so that every category comes."""
    source = Random(seed)
    pack = PACKS[source.choice([32, 52])]
    ranks = source.choice([(14, 13, 12, 11, 10, 9), (14, 7, 8, 9, 10, 11), (14, 2, 3, 4, 5, 7)])
    near = [card for card in pack if card.rank in ranks or (len(pack) == 32 and card.rank == 8)]
    live = sorted(near, key=lambda card: source.random() - 0.6 * (card.suit == "h"))[:11]
    source.shuffle(live)
    size, has_sets = source.randint(5, 7), source.random() < 0.5
    positions = has_sets and source.random() < 0.4
    count = source.randint(1, 3 if positions else size)
    conditions = [CategoryCondition(source.choice(list(Relation)), source.choice(list(Category)))]
    conditions += [random_condition(source, pack, count, positions) for _ in range(2 * has_sets)]
    source.shuffle(conditions)
    events = source.randint(1, len(conditions))
    return DeckQuestion(
        tuple(conditions[:events]),
        tuple(conditions[events:]),
        needs_all=source.random() < 0.5,
        pack=len(pack),
        count=count,
        held=tuple(live[: size - count]),
        dead=tuple(card for card in pack if card not in live),
    )
