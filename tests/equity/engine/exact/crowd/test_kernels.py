"""Each kernel against its plain twin."""

from collections import Counter
from itertools import combinations
from math import comb, factorial, perm, prod
from random import Random

import numpy as np
import pytest

from equity.engine.core.board_classes import board_classes
from equity.engine.core.card_sets import card_set
from equity.engine.core.card_types import new_card_types
from equity.engine.core.tables import load_tables
from equity.engine.exact.crowd.graphs import CARD_TYPE, blank_graphs, draw_graphs
from equity.engine.exact.crowd.matchings import MatchingCounter
from equity.engine.exact.crowd.ordering import order_types
from equity.engine.exact.crowd.simplifying import distinct_graphs, unpack
from equity.engine.exact.crowd.two_hands import count_two_hands
from pokerlab.poker.cards import DECK
from pokerlab.poker.notation import parse_cards
from tests.equity.engine.exact.crowd import plain


def degrees(hands):
    """How many cards have each pair of numbers of beaten and tied hands."""
    at = Counter((card, outcome) for hand, outcome in hands.items() for card in hand)
    cards = {card for card, _ in at}
    return frozenset(Counter((at[c, plain.BEATEN], at[c, plain.TIED]) for c in cards).items())


@pytest.mark.parametrize("turn", ["2c7d9hJs", "Th9h2h2c", "5s6s7s8s", "KcKdKh3d", "AcQcJd4d"])
@pytest.mark.parametrize("hand", ["AsKs", "4h4c", "9s3h"])
def test_the_graphs_drawn_are_those_of_the_boards(hand, turn):
    hero, board = parse_cards(hand), parse_cards(turn)
    unseen = {card for card in DECK if card not in hero + board}
    classes = board_classes(card_set(board), card_set(unseen))
    graphs, boards = blank_graphs(len(classes)), np.empty(len(classes), np.int64)
    pool = card_set((*unseen, *board))
    draw_graphs(load_tables(), new_card_types(), classes, card_set(hero), pool, graphs, boards)

    drawn = Counter()
    for graph, count in zip(graphs, boards, strict=True):
        drawn[degrees(plain.hands_of(graph))] += count
    assert drawn == Counter(
        degrees(plain.hands_survived(hero, (*board, river), unseen - {river})) for river in unseen
    )


@pytest.mark.parametrize("seed", range(32))
def test_matchings_are_those_found_card_by_card(seed):
    rng, opponents = Random(seed), 1 + seed % 8
    graph = plain.random_graph(rng, rng.randint(1, 8))
    counts = MatchingCounter(opponents).count(graph)
    assert plain.as_counter(counts) == plain.matchings(plain.hands_of(graph), opponents)


def test_the_counter_grows_when_the_states_do_not_fit():
    graph = plain.random_graph(Random(1), 16, largest=1)
    counts = MatchingCounter(8, room=1).count(graph)
    assert plain.as_counter(counts) == plain.matchings(plain.hands_of(graph), 8)


def test_a_graph_without_cards_has_only_the_empty_matching():
    assert plain.as_counter(MatchingCounter(8).count(np.zeros(0, CARD_TYPE))) == {(0, 0): 1}


@pytest.mark.parametrize("all_tie", [False, True])
def test_the_largest_count_does_not_overflow(all_tie):
    graph = np.array([(45, not all_tie, all_tie)], CARD_TYPE)
    assert plain.as_counter(MatchingCounter(8).count(graph)) == {
        (hands, hands * all_tie): perm(45, 2 * hands) // (2**hands * factorial(hands))
        for hands in range(9)
    }


def test_a_group_can_hold_eight_open_cards():
    two_halves = np.array([(22, 0b10, 0), (23, 0b01, 0)], CARD_TYPE)
    assert MatchingCounter(8).count(two_halves)[8, 0] == comb(22, 8) * perm(23, 8)


@pytest.mark.parametrize("seed", range(10))
def test_the_formula_for_two_hands_is_the_count_card_by_card(seed):
    rng = Random(seed)
    graphs = [plain.random_graph(rng, rng.randint(1, 9), largest=4) for _ in range(3)]
    boards, counts, expected = [1, 7, 1024], np.zeros((3, 3), np.int64), Counter()
    count_two_hands(plain.padded(graphs), np.array(boards, np.int64), counts)
    for graph, times in zip(graphs, boards, strict=True):
        found = plain.matchings(plain.hands_of(graph), 2)
        expected.update({key: times * ways for key, ways in found.items()})
    assert plain.as_counter(counts) == expected


def simplified(graph):
    (packed,) = distinct_graphs(plain.padded([graph]), np.ones(1, np.int64))
    return unpack(packed)


@pytest.mark.parametrize("seed", range(100))
def test_simplifying_keeps_the_matchings_and_leaves_one_type_to_each_kind_of_card(seed):
    rng = Random(seed)
    graph = plain.random_graph(rng, rng.randint(1, 5))
    hands, simple = plain.hands_of(graph), simplified(graph)
    assert plain.matchings(plain.hands_of(simple), 8) == plain.matchings(hands, 8)

    cards = sorted({card for hand in hands for card in hand})
    outcomes = {frozenset(hand): outcome for hand, outcome in hands.items()}

    def alike(one, other):
        return all(
            outcomes.get(frozenset((one, third))) == outcomes.get(frozenset((other, third)))
            for third in cards
            if third not in (one, other)
        )

    kinds = set(cards) - {other for one, other in combinations(cards, 2) if alike(one, other)}
    assert (len(simple), simple["size"].sum()) == (len(kinds), len(cards))


def test_one_graph_written_in_two_ways_is_counted_once():
    one = np.array([(4, 0b10, 0), (3, 0b01, 0b10)], CARD_TYPE)
    other = np.array([(3, 0b1100, 0b1), (2, 0, 0), (1, 0b1, 0), (3, 0b1, 0)], CARD_TYPE)
    distinct = distinct_graphs(plain.padded([one, other]), np.array([5, 6], np.int64))
    assert list(distinct.values()) == [11]


def plain_order(graph, opponents):
    types = range(len(graph))

    def states(taken):
        groups, tying_cards = Counter(), 0
        for index in taken:
            joins = tuple(plain.join(graph, index, other) for other in types if other not in taken)
            if set(joins) - {None}:
                groups[joins] += graph["size"][index]
            if any(plain.join(graph, index, other) == plain.TIED for other in taken):
                tying_cards += graph["size"][index]
        ties = 1 + min(tying_cards // 2, 3)
        return ties * prod(min(int(size), opponents) + 1 for size in groups.values())

    def greedy(order):
        rest = [[*order, index] for index in types if index not in order]
        return greedy(min(rest, key=states)) if rest else order

    def work(order):
        return sum(states(order[: step + 1]) * graph["size"][order[step]] for step in types)

    return min((greedy([first]) for first in types), key=work)


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_types_is_the_best_greedy_one(seed):
    graph = plain.random_graph(Random(seed), 8, largest=4)
    assert order_types(graph, 5).tolist() == plain_order(graph, 5)
