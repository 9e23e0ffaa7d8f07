"""Slow, obvious twins of the crowd's kernels, which work card by card."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from phevaluator import evaluate_cards

from equity.engine.exact.crowd.graphs import CARD_TYPE, blank_graphs

BEATEN, TIED = 0, 1  # what a hand adds to the number of ties


def hands_survived(hero, board, unseen):
    """The graph of a full board by an outside ranker: each hand that does not beat the hero."""

    def weakness(hand):
        return evaluate_cards(*(card.code for card in (*hand, *board)))

    own = weakness(hero)
    hands = {hand: weakness(hand) for hand in combinations(unseen, 2)}
    return {hand: TIED if value == own else BEATEN for hand, value in hands.items() if value >= own}


def join(graph, first, second):
    beaten, tied = (graph[first][field] >> second & 1 for field in ("beaten", "tied"))
    return TIED if tied else BEATEN if beaten else None


def hands_of(graph):
    """A graph of types, written out as hands of cards."""
    cards = [(index, copy) for index, size in enumerate(graph["size"]) for copy in range(size)]
    hands = {(one, other): join(graph, one[0], other[0]) for one, other in combinations(cards, 2)}
    return {hand: outcome for hand, outcome in hands.items() if outcome is not None}


def matchings(hands, most):
    """By (hands, ties). The first card is either left out, or makes a hand with another."""
    partners = {card: [] for hand in hands for card in hand}
    for hand, outcome in hands.items():
        partners[min(hand)].append((max(hand), outcome))

    @cache
    def among(cards, room):
        if not cards or not room:
            return Counter({(0, 0): 1})
        first = min(cards)
        found = among(cards - {first}, room).copy()
        for partner, outcome in partners[first]:
            if partner in cards:
                for (size, ties), ways in among(cards - {first, partner}, room - 1).items():
                    found[size + 1, ties + outcome] += ways
        return found

    return among(frozenset(partners), most)


def as_counter(counts):
    return Counter({index: int(ways) for index, ways in np.ndenumerate(counts) if ways})


def random_graph(rng, types, largest=3):
    graph = np.zeros(types, CARD_TYPE)
    graph["size"] = [rng.randint(1, largest) for _ in range(types)]
    odds = [rng.random() + 0.01 for _ in range(3)]
    for first, second in combinations_with_replacement(range(types), 2):
        (field,) = rng.choices(["beaten", "tied", None], odds)
        if field and (first != second or graph["size"][first] > 1):
            graph[field][first] |= 1 << second
            graph[field][second] |= 1 << first
    return graph


def padded(graphs):
    """Graphs of any length, as the rows that the kernels take."""
    rows = blank_graphs(len(graphs))
    for row, graph in zip(rows, graphs, strict=True):
        row[: len(graph)] = graph
    return rows
