"""The running tally of the categories dealt. It travels with each request, as ten counts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pokerlab.poker.cards import DECK, Card
from pokerlab.poker.ranking import Category, rank_five
from pokerlab.poker.shuffling import SYSTEM_RANDOM

BATCH_OF_HANDS = 1_000
BATCH_WORK = 0.015  # seconds on the reference core


def categories_of(hands: Iterable[Sequence[Card]]) -> Counter[Category]:
    return Counter(rank_five(hand).category for hand in hands)


def batch_of_hands() -> Iterator[list[Card]]:
    """Each from a fresh deck."""
    return (SYSTEM_RANDOM.sample(DECK, 5) for _ in range(BATCH_OF_HANDS))


def tally_text(tally: Counter[Category]) -> str:
    return "-".join(str(tally[category]) for category in Category) if tally.total() else ""
