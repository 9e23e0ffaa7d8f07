"""The order in which to take a graph's types. Any gives the same counts; a good one, far sooner."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.compiling import inlined, kernel
from equity.engine.exact.crowd.graphs import Graph
from equity.engine.exact.crowd.groups import GROUP, Groups, add_to_group, joins_among, joins_of


def order_types(graph: Graph, opponents: int) -> NDArray[np.int64]:
    """From each first type, go on with whichever leaves the fewest states; keep the best order."""
    best, trial = np.empty(len(graph), np.int64), np.empty(len(graph), np.int64)
    _order_types(graph, opponents, np.empty(len(graph), GROUP), trial, best)
    return best


@kernel
def _order_types(
    graph: Graph, opponents: int, groups: Groups, trial: NDArray[np.int64], best: NDArray[np.int64]
) -> None:
    least_work = np.inf
    for first in range(len(graph)):
        to_come, work = (1 << len(graph)) - 1, 0.0
        for step in range(len(graph)):
            fewest = np.inf
            for index in range(len(graph)):
                if to_come >> index & 1 and (step or index == first):
                    states = _guess_states(graph, to_come ^ 1 << index, opponents, groups)
                    if states < fewest:
                        fewest, trial[step] = states, index
            to_come ^= 1 << trial[step]
            work += fewest * graph[trial[step]]["size"]
            if work >= least_work:
                break
        else:
            least_work = work
            for step in range(len(graph)):
                best[step] = trial[step]


@inlined
def _guess_states(graph: Graph, to_come: int, opponents: int, groups: Groups) -> float:
    """The ways to choose how many cards of each group are open, and how many hands have tied."""
    count = tying_cards = 0
    for index in range(len(graph)):
        if not to_come >> index & 1:
            if graph[index]["tied"] & ~to_come:
                tying_cards += graph[index]["size"]
            joins = joins_among(joins_of(graph, index), to_come)
            if joins:
                count += add_to_group(groups, count, joins, graph[index]["size"]) == count
    states = 1.0 + min(tying_cards // 2, 3)  # a tie mostly needs one of the hero's ranks
    for index in range(count):
        states *= min(groups[index]["size"], opponents) + 1
    return states
