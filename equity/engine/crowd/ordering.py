"""The order in which to take a graph's types. Any gives the same counts; a good one, far sooner."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.compiling import allocating_kernel, inlined, subroutine
from equity.engine.crowd.graphs import Graph

# A group holds the cards already taken that are joined alike to the types still to come.
GROUP = np.dtype([("joins", np.int64), ("size", np.int64), ("shift", np.int64), ("mask", np.int64)])
TIED = 32  # a group's `joins` hold the mask `beaten`, and `tied` from this bit on


@inlined
def joins_of(graph: Graph, index: int) -> int:
    return int(graph[index]["beaten"] | graph[index]["tied"] << TIED)


@inlined
def joins_among(joins: int, types: int) -> int:
    return joins & (types | types << TIED)


@inlined
def add_to_group(groups: NDArray[np.void], count: int, joins: int, size: int) -> int:
    """Add cards to the group with these joins, or to a new one after the first `count`."""
    for index in range(count):
        if groups[index]["joins"] == joins:
            groups[index]["size"] += size
            return index
    groups[count]["joins"] = joins
    groups[count]["size"] = size
    return count


@allocating_kernel
def order_types(graph: Graph, opponents: int) -> NDArray[np.int64]:
    """From each first type, always go on with the one that leaves the fewest states."""
    groups = np.empty(len(graph), GROUP)
    best, order = np.empty(len(graph), np.int64), np.empty(len(graph), np.int64)
    least_work = np.inf
    for first in range(len(graph)):
        taken, work = 0, 0.0
        for step in range(len(graph)):
            fewest = np.inf
            for index in range(len(graph)):
                if not taken >> index & 1 and (step or index == first):
                    states = _guess_states(graph, taken | 1 << index, opponents, groups)
                    if states < fewest:
                        fewest, order[step] = states, index
            taken |= 1 << order[step]
            work += fewest * graph[order[step]]["size"]
            if work >= least_work:
                break
        else:
            least_work, best, order = work, order, best
    return best


@subroutine
def _guess_states(graph: Graph, taken: int, opponents: int, groups: NDArray[np.void]) -> float:
    """The ways to choose how many cards of each group are open, and how many hands have tied."""
    count = tying_cards = 0
    for index in range(len(graph)):
        if taken >> index & 1:
            size = graph[index]["size"]
            if graph[index]["tied"] & taken:
                tying_cards += size
            joins = joins_among(joins_of(graph, index), ~taken & (1 << TIED) - 1)
            if joins:
                group = add_to_group(groups, count, joins, size)
                count += group == count
    states = 1.0 + min(tying_cards // 2, 3)  # a tie mostly needs one of the hero's ranks
    for index in range(count):
        states *= min(groups[index]["size"], opponents) + 1
    return states
