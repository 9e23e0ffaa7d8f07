"""For one hand, the pairs of hands of the two other seats that fit with it and are not stronger.

Leave out the hands that hold one of its cards. The weight of the pairs is then the product of the
two seats' weights, less the products card by card, which are the pairs that share a card, plus the
products hand by hand, since two seats with the very same hand were taken out twice.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.compiling import inlined

# The outcomes in which a hand is among the best of three: its seat, and the best as bits.
OUTCOMES = ((0, 0b001), (1, 0b010), (2, 0b100), (0, 0b011), (1, 0b110), (2, 0b101), (0, 0b111))
ByOutcome = tuple[int, int, int, int, int, int, int]

_WEAKER, _EQUAL = range(2)
_Split = tuple[int, int]  # a weight of a seat's weaker hands, and of its equal ones
_BySeat = tuple[_Split, _Split, _Split]
_IN_ALL = 63  # the column after those of the cards; there are 64, to fill whole vectors


class Trio(NamedTuple):
    """The hands of three seats, by their two cards in either order."""

    weights: NDArray[np.uint32]  # by card, seat and card; at most a million
    strengths: NDArray[np.uint32]  # in the present scene


class Passed(NamedTuple):
    """Sums over the hands swept so far, by _WEAKER or _EQUAL, seat, and a card that they hold."""

    held: NDArray[np.uint32]  # of the seat's weights
    doubled: NDArray[np.int64]  # of the products of the two other seats' weights


def new_passed() -> Passed:
    shape = 2, 3, _IN_ALL + 1
    return Passed(np.zeros(shape, np.uint32), np.zeros(shape, np.int64))


@inlined
def forget_hands(passed: Passed) -> None:
    for seat in range(len(passed.held[_WEAKER])):
        for card in range(passed.held.shape[2]):
            passed.held[_WEAKER, seat, card] = passed.doubled[_WEAKER, seat, card] = 0


@inlined
def add_equal_hand(passed: Passed, trio: Trio, a: np.uint8, b: np.uint8) -> None:
    x, y, z = _weights_of(trio, a, b)
    for card in (a, b, np.uint8(_IN_ALL)):
        passed.held[_EQUAL, 0, card] += x
        passed.held[_EQUAL, 1, card] += y
        passed.held[_EQUAL, 2, card] += z
        passed.doubled[_EQUAL, 0, card] += y * z
        passed.doubled[_EQUAL, 1, card] += z * x
        passed.doubled[_EQUAL, 2, card] += x * y


@inlined
def pass_equal_hands(passed: Passed) -> None:
    for seat in range(len(passed.held[_WEAKER])):
        _move(passed.held[_EQUAL, seat], passed.held[_WEAKER, seat])
        _move(passed.doubled[_EQUAL, seat], passed.doubled[_WEAKER, seat])


@inlined
def opposing_pairs(passed: Passed, trio: Trio, a: np.uint8, b: np.uint8) -> ByOutcome:
    """For the hand of cards a and b, once all the hands that equal it have been added."""
    sharing = (0, 0, 0, 0, 0, 0, 0)
    for card in range(len(trio.strengths)):
        holding = (
            _holding(passed.held, trio, 0, card, a, b),
            _holding(passed.held, trio, 1, card, a, b),
            _holding(passed.held, trio, 2, card, a, b),
        )
        sharing = _plus(sharing, 1, _products(holding))
    x, y, z = own = _weights_of(trio, a, b)
    pairs = _plus(_products(_without(passed.held, a, b, own)), -1, sharing)
    for hole_card in (a, b):  # which the loop took for shared cards too
        pairs = _plus(pairs, 1, _products(_at(passed.held, hole_card, own)))
    yz, zx, xy = _without(passed.doubled, a, b, (y * z, z * x, x * y))
    return _plus(pairs, 1, (yz[_WEAKER], zx[_WEAKER], xy[_WEAKER], 0, 0, 0, yz[_EQUAL]))


@inlined
def _weights_of(trio: Trio, a: np.uint8, b: np.uint8) -> tuple[int, int, int]:
    return (
        _signed(trio.weights[a, 0, b]),
        _signed(trio.weights[a, 1, b]),
        _signed(trio.weights[a, 2, b]),
    )


@inlined
def _signed(number: Any) -> Any:
    return np.int64(number)


@inlined
def _move(source: NDArray[Any], target: NDArray[Any]) -> None:
    for card in range(len(source)):
        target[card] += source[card]
        source[card] = 0


@inlined
def _holding(
    held: NDArray[np.uint32], trio: Trio, seat: int, card: int, a: np.uint8, b: np.uint8
) -> _Split:
    """The hands that hold a card, but not with a or b. In 32 bits, which vectors can multiply."""
    with_a, with_b = trio.weights[a, seat, card], trio.weights[b, seat, card]
    own, of_a, of_b = trio.strengths[a, b], trio.strengths[a, card], trio.strengths[b, card]
    weaker = held[_WEAKER, seat, card] - with_a * (of_a < own) - with_b * (of_b < own)
    equal = held[_EQUAL, seat, card] - with_a * (of_a == own) - with_b * (of_b == own)
    return _signed(np.uint32(weaker)), _signed(np.uint32(equal))


@inlined
def _at(sums: NDArray[Any], card: np.uint8, own: tuple[int, int, int]) -> _BySeat:
    """One column of sums, without the hand's own part."""
    return (
        (_signed(sums[_WEAKER, 0, card]), sums[_EQUAL, 0, card] - own[0]),
        (_signed(sums[_WEAKER, 1, card]), sums[_EQUAL, 1, card] - own[1]),
        (_signed(sums[_WEAKER, 2, card]), sums[_EQUAL, 2, card] - own[2]),
    )


@inlined
def _without(sums: NDArray[Any], a: np.uint8, b: np.uint8, own: tuple[int, int, int]) -> _BySeat:
    """The sums over the hands that hold neither a nor b."""
    x, y, z = _at(sums, np.uint8(_IN_ALL), own)
    for card in (a, b):
        on_card = _at(sums, card, own)
        x, y, z = _less(x, on_card[0]), _less(y, on_card[1]), _less(z, on_card[2])
    return x, y, z


@inlined
def _less(whole: _Split, part: _Split) -> _Split:
    return whole[_WEAKER] - part[_WEAKER], whole[_EQUAL] - part[_EQUAL]


@inlined
def _products(seats: _BySeat) -> ByOutcome:
    """For each of OUTCOMES, what the two seats that do not hold the hand give together."""
    (x, x_ties), (y, y_ties), (z, z_ties) = seats
    return y * z, z * x, x * y, y_ties * z, z_ties * x, x_ties * y, y_ties * z_ties


@inlined
def _plus(first: ByOutcome, times: int, second: ByOutcome) -> ByOutcome:
    return (
        first[0] + times * second[0],
        first[1] + times * second[1],
        first[2] + times * second[2],
        first[3] + times * second[3],
        first[4] + times * second[4],
        first[5] + times * second[5],
        first[6] + times * second[6],
    )
