"""Weights as whole numbers, for the sweep of three seats.

Its products have room for six decimals of a weight. Longer weights are cut into pieces of six, and
the sweep is made in rounds, so that each piece of one seat meets each piece of another once.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_PIECE = 10**6
_MOST_PIECES = 3
_ROUNDING = 1e-11  # the share of a weight that may be lost to spare a piece


class Round(NamedTuple):
    """By hand and seat."""

    opposing: NDArray[np.int64]  # what the hand counts for when it opposes another
    own: NDArray[np.float64]  # its whole weight, times the units of the two opposing pieces


def count_rounds(weights: NDArray[np.float64]) -> int:
    return max(_count_pieces(weights), 1) ** 2


def rounds_for(weights: NDArray[np.float64]) -> Iterator[Round]:
    """The weights are by hand and seat."""
    count = _count_pieces(weights)
    places = _PIECE ** np.arange(max(count, 1), dtype=np.int64)
    pieces = np.rint(weights * _PIECE**count).astype(np.int64)[..., None] // places
    pieces[..., :-1] %= _PIECE
    for first, second in product(range(len(places)), repeat=2):
        taken = [first, second, (first + second) % len(places)]  # a Latin square
        units = places[taken] / _PIECE**count
        yield Round(pieces[:, [0, 1, 2], taken], weights * (units.prod() / units))


def _count_pieces(weights: NDArray[np.float64]) -> int:
    """0 when the weights are whole as they stand."""
    for count in range(_MOST_PIECES):
        scaled = weights * _PIECE**count
        if (abs(np.rint(scaled) - scaled) <= scaled * _ROUNDING).all():
            return count
    return _MOST_PIECES
