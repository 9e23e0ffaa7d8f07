"""Groups: the cards already taken that are joined alike to the types still to come."""

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.compiling import inlined
from equity.engine.exact.crowd.graphs import Graph

TIED = 32  # `joins` hold the mask `beaten`, and `tied` from this bit on
# `shift` and `mask` place the group's number of open cards within a state.
GROUP = np.dtype([(name, np.int64) for name in ("joins", "size", "shift", "mask")])

Groups = NDArray[np.void]


@inlined
def joins_of(graph: Graph, index: int) -> int:
    return int(graph[index]["beaten"] | graph[index]["tied"] << TIED)


@inlined
def joins_among(joins: int, types: int) -> int:
    return joins & (types | types << TIED)


@inlined
def add_to_group(groups: Groups, count: int, joins: int, size: int) -> int:
    """Add cards to the group with these joins, or to a new one after the first `count`."""
    for index in range(count):
        if groups[index]["joins"] == joins:
            groups[index]["size"] += size
            return index
    groups[count]["joins"], groups[count]["size"] = joins, size
    return count
