"""Finding the graphs that are the same, so that each is counted once."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_types import MOST_TYPES
from equity.engine.core.compiling import inlined, kernel, subroutine
from equity.engine.exact.crowd.graphs import CARD_TYPE, Graph, blank_graphs, degree


def distinct_graphs(graphs: Graph, boards: NDArray[np.int64]) -> Counter[bytes]:
    """The boards of each different graph, which `unpack` reads. `graphs` is overwritten.

    Cards with no join are dropped and types joined alike are merged: the matchings stay the same.
    """
    simple = blank_graphs(len(graphs))
    _simplify(graphs, simple, np.empty(MOST_TYPES, np.int64))
    packed = simple.view(f"S{MOST_TYPES * CARD_TYPE.itemsize}").ravel()
    distinct: Counter[bytes] = Counter()
    for graph, count in zip(packed.tolist(), boards.tolist(), strict=True):
        distinct[graph] += count
    return distinct


def unpack(packed: bytes) -> Graph:
    """Packing drops the zero bytes at the end: the blank types, and part of the last real one."""
    return np.frombuffer(bytearray(packed + bytes(-len(packed) % CARD_TYPE.itemsize)), CARD_TYPE)


@kernel
def _simplify(graphs: Graph, simple: Graph, keys: NDArray[np.int64]) -> None:
    for row in range(len(graphs)):
        _write_sorted(graphs[row], _merge_twins(graphs[row]), keys, simple[row])


@inlined
def _join(graph: Graph, first: int, second: int) -> int:
    """0 for no join, 1 for a beaten hand, 2 for a tie."""
    return int((graph[first]["beaten"] >> second & 1) + 2 * (graph[first]["tied"] >> second & 1))


@subroutine
def _merge_twins(graph: Graph) -> int:
    """Merge, in place, the types joined alike. Returns the mask of those worth keeping."""
    kept = 0
    for new in range(len(graph)):
        if not graph[new]["beaten"] | graph[new]["tied"]:
            continue
        for old in range(new):
            if kept >> old & 1 and _are_twins(graph, old, new):
                graph[old]["beaten"] |= (graph[old]["beaten"] >> new & 1) << old
                graph[old]["tied"] |= (graph[old]["tied"] >> new & 1) << old
                graph[old]["size"] += graph[new]["size"]
                graph[new]["size"] = 0
                break
        else:
            kept |= 1 << new
    return kept


@subroutine
def _are_twins(graph: Graph, first: int, second: int) -> bool:
    one, other = graph[first], graph[second]
    differences = (one["beaten"] ^ other["beaten"]) | (one["tied"] ^ other["tied"])
    if differences & ~(1 << first | 1 << second):
        return False
    between = _join(graph, first, second)
    return bool(
        (one["size"] == 1 or _join(graph, first, first) == between)
        and (other["size"] == 1 or _join(graph, second, second) == between)
    )


@subroutine
def _write_sorted(graph: Graph, kept: int, keys: NDArray[np.int64], simple: Graph) -> None:
    """Copy the kept types in the order of their degrees, which does not depend on their ranks."""
    count = 0
    for index in range(len(graph)):
        if kept >> index & 1:
            card_type = graph[index]
            degrees = degree(graph, card_type["beaten"]) << 8 | degree(graph, card_type["tied"])
            key = (degrees << 8 | card_type["size"]) << 8 | index
            place = count
            while place and keys[place - 1] > key:
                keys[place] = keys[place - 1]
                place -= 1
            keys[place] = key
            count += 1
    for place in range(count):
        card_type = graph[keys[place] & 255]
        simple[place]["size"] = card_type["size"]
        for other in range(count):
            simple[place]["beaten"] |= (card_type["beaten"] >> (keys[other] & 255) & 1) << other
            simple[place]["tied"] |= (card_type["tied"] >> (keys[other] & 255) & 1) << other
