"""Counting a graph's matchings: the sets of hands, with no card in common, that the hero survives.

The cards are taken one by one. Each is left out, opens a hand, or closes one that is open. A state
says how many hands have tied and how many cards of each group are open, packed into one integer:
the ties in the low bits, then a field for each group. With each state goes a row of the ways to
reach it, by the number of hands begun. docs/crowd.md works through an example.
"""

import numpy as np
from numpy.typing import NDArray

from equity.engine.compiling import allocating_kernel, inlined
from equity.engine.crowd.graphs import Graph
from equity.engine.crowd.ordering import (
    GROUP,
    TIED,
    add_to_group,
    joins_among,
    joins_of,
    order_types,
)

MOST_OPPONENTS = 8  # 45 cards have 1.3e18 matchings of 8 hands; those of 9 overflow 63 bits
_ROW = MOST_OPPONENTS + 1

_TIE_BITS = 4
_TIES = (1 << _TIE_BITS) - 1
# The field of open cards that nothing to come can close. The groups' fields end below it, since
# none has more bits than cards.
_STRANDED = 1 << 56
_SCATTER = np.uint64(0x9E3779B97F4A7C15)  # spreads states over a hash table
_EMPTY = -1

Integers = NDArray[np.int64]


@allocating_kernel
def count_matchings(graph: Graph, opponents: int) -> Integers:
    """At [hands, ties], the matchings of so many hands, up to `opponents`, with so many ties."""
    states, ways = np.zeros(1, np.int64), np.zeros((1, _ROW), np.int64)
    ways[0, 0] = 1
    groups = np.empty(0, GROUP)
    to_come, cards_left = (1 << len(graph)) - 1, 0
    for index in range(len(graph)):
        cards_left += graph[index]["size"]
    for index in order_types(graph, opponents):
        for copy in range(graph[index]["size"]):
            cards_left -= 1
            if copy == graph[index]["size"] - 1:
                to_come ^= 1 << index
            regrouped, units = _regroup(groups, joins_of(graph, index), to_come)
            states, ways = _take_card(states, ways, groups, units, index, opponents, cards_left)
            groups = regrouped
    # Nothing is open after the last card, so a state is its number of ties.
    matchings = np.zeros((opponents + 1, opponents + 1), np.int64)
    for row in range(len(states)):
        for hands in range(opponents + 1):
            matchings[hands, states[row]] = ways[row, hands]
    return matchings


@allocating_kernel
def _regroup(
    groups: NDArray[np.void], card_joins: int, to_come: int
) -> tuple[NDArray[np.void], Integers]:
    """The groups once a card is taken, and what one open card adds to a state from then on.

    These units are given for each of the old groups, and last for the card itself.
    """
    regrouped = np.empty(len(groups) + 1, GROUP)
    units = np.empty(len(groups) + 1, np.int64)
    count = 0
    for old in range(len(units)):
        is_card = old == len(groups)
        joins = joins_among(card_joins if is_card else groups[old]["joins"], to_come)
        size = 1 if is_card else groups[old]["size"]
        units[old] = add_to_group(regrouped, count, joins, size) if joins else _EMPTY
        count += units[old] == count
    shift = _TIE_BITS
    for new in range(count):
        regrouped[new]["shift"], regrouped[new]["mask"] = shift, 0
        while regrouped[new]["mask"] < min(regrouped[new]["size"], MOST_OPPONENTS):
            regrouped[new]["mask"] = 2 * regrouped[new]["mask"] + 1
            shift += 1
    for old in range(len(units)):
        units[old] = _STRANDED if units[old] == _EMPTY else 1 << regrouped[units[old]]["shift"]
    return regrouped[:count], units


@inlined
def _open_cards(state: int, groups: NDArray[np.void], index: int) -> int:
    return int(state >> groups[index]["shift"] & groups[index]["mask"])


@allocating_kernel
def _take_card(
    states: Integers,
    ways: Integers,
    groups: NDArray[np.void],
    units: Integers,
    card_type: int,
    opponents: int,
    cards_left: int,
) -> tuple[Integers, Integers]:
    """The states, and the ways to reach them, after one more card."""
    # A card's moves: close a hand from one of the groups, open one, or be left out.
    opening, moves = len(groups), len(groups) + 2
    room = len(states) * moves
    new_states, new_ways = np.empty(room, np.int64), np.empty((room, _ROW), np.int64)
    slots = 8
    while slots <= room:
        slots *= 2
    rows = np.full(slots, _EMPTY, np.int32)
    count = 0
    for row in range(len(states)):
        ties = states[row] & _TIES
        unmoved, open_cards = ties, 0
        for group in range(len(groups)):
            unmoved += _open_cards(states[row], groups, group) * units[group]
            open_cards += _open_cards(states[row], groups, group)
        for move in range(moves):
            state, choices, opened = unmoved, 1, 0
            if move < opening:
                joins = joins_among(groups[move]["joins"] >> card_type, 1)
                choices = _open_cards(states[row], groups, move) if joins else 0
                state, opened = state - units[move] + (joins >> TIED), -1
            elif move == opening:
                choices = 1 if ties + open_cards < opponents else 0
                state, opened = state + units[move], 1
            if not choices or state >= _STRANDED or open_cards + opened > cards_left:
                continue
            slot = np.int64(np.uint64(state) * _SCATTER) >> 40 & (slots - 1)
            while rows[slot] != _EMPTY and new_states[rows[slot]] != state:
                slot = (slot + 1) & (slots - 1)
            if rows[slot] == _EMPTY:
                rows[slot], new_states[count] = count, state
                for hands in range(_ROW):
                    new_ways[count, hands] = 0
                count += 1
            target = rows[slot]
            if move == opening:
                for hands in range(MOST_OPPONENTS):
                    new_ways[target, hands + 1] += ways[row, hands]
            else:
                for hands in range(_ROW):
                    new_ways[target, hands] += choices * ways[row, hands]
    return new_states[:count], new_ways[:count]
