"""Shuffling, drawing and dealing, from the operating system's random source."""

from collections.abc import Sequence
from random import Random, SystemRandom

from pokerlab.poker.cards import DECK, Card

# Its randrange draws again when the bits fall out of range, so that no index is favoured.
SYSTEM_RANDOM = SystemRandom()


def shuffled(cards: Sequence[Card] = DECK, source: Random = SYSTEM_RANDOM) -> list[Card]:
    """Fisher-Yates: each place takes a card from the part that is not yet shuffled."""
    deck = list(cards)
    for place in range(len(deck) - 1):
        chosen = place + source.randrange(len(deck) - place)
        deck[place], deck[chosen] = deck[chosen], deck[place]
    return deck


def draw(
    count: int, *, replacement: bool, source: Random = SYSTEM_RANDOM, pack: Sequence[Card] = DECK
) -> list[Card]:
    """Cards from a fresh deck, in the order drawn."""
    if count < 0 or (count > len(pack) and not replacement):
        raise ValueError(f"One deck cannot give {count} cards.")
    if replacement:
        return [pack[source.randrange(len(pack))] for _ in range(count)]
    return shuffled(pack, source)[:count]


def deal(players: int, source: Random = SYSTEM_RANDOM) -> list[tuple[Card, ...]]:
    """Five cards each from one shuffled deck, one at a time round the table."""
    cards = draw(5 * players, replacement=False, source=source)
    return [tuple(cards[seat::players]) for seat in range(players)]
