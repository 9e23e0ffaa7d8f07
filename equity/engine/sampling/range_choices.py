"""Drawing a hand from each range so that every legal deal has its due chance.

Hands are drawn seat by seat, and when two collide all are drawn again. Where that would happen too
often, the narrowest seats are joined: a state stands for the cards they have used so far, and a
hand's chance there is its weight times that of all the ways to finish the joined seats.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import count_ones, wide_product
from equity.engine.core.compiling import inlined, kernel
from equity.engine.core.layout import Hands
from equity.engine.core.slices import Checkpoint
from equity.engine.sampling.randomness import Stream, keep_state, next_word, state_of

JOIN_BELOW = 0.2  # the chance of fitting under which seats are joined
JOIN_SECONDS = 0.1  # what joining takes at most on the reference core
_MOST_CANDIDATES = 2_000_000  # pairs of a state and a hand, for one seat
_MOST_CHOICES = 400_000  # legal ones among them, for all seats
_CHOICES_IN_CACHE = 20_000  # for one seat
_COST_OUT_OF_CACHE = 4  # times an attempt's usual one
_FRACTION_BITS = 36


class Choices(NamedTuple):
    """A state's n choices share n units of a line, each in proportion to its chance."""

    first: NDArray[np.uint32]  # by state: its first choice, and so its first unit
    at_unit: NDArray[np.uint32]  # by unit: the choice in which it starts
    ends: NDArray[np.int64]  # by choice: where its stretch ends, in fractions of a unit
    cards: NDArray[np.int64]  # by choice: the hand
    leads_to: NDArray[np.uint32]  # by choice: the next seat's state


class _Step(NamedTuple):
    """One seat's choices, ordered by state. States are numbered from 0 for each seat."""

    state: NDArray[np.int64]
    cards: NDArray[np.int64]
    weights: NDArray[np.float64]
    leads_to: NDArray[np.int64]


def list_choices(ranges: Sequence[Hands], *, join: bool, checkpoint: Checkpoint) -> Choices:
    steps = _joined_steps(ranges, checkpoint) if join else []
    for hands in ranges[len(steps) :]:
        only_state = np.zeros(len(hands.cards), np.int64)
        steps.append(_Step(only_state, hands.cards, hands.weights, only_state))
    starts = np.cumsum([0, *(step.state[-1] + 1 for step in steps)])
    state = np.concatenate([step.state + starts[seat] for seat, step in enumerate(steps)])
    leads_to = np.concatenate([step.leads_to + starts[seat + 1] for seat, step in enumerate(steps)])
    weights = np.concatenate([step.weights for step in steps])

    checkpoint()
    options = np.bincount(state)
    first = np.append(0, options.cumsum())
    lengths = weights / np.bincount(state, weights)[state] * (options[state] << _FRACTION_BITS)
    reach = np.rint(lengths).astype(np.int64).cumsum()
    # Rounding must not carry over from one state into the next.
    drift = np.append(0, reach)[first[:-1]] - (first[:-1] << _FRACTION_BITS)
    ends = np.minimum(reach - drift[state], first[state + 1] << _FRACTION_BITS)
    ends[first[1:] - 1] = first[1:] << _FRACTION_BITS
    at_unit = ends.searchsorted(np.arange(len(ends)) << _FRACTION_BITS, side="right")
    cards = np.concatenate([step.cards for step in steps])
    return Choices(
        first.astype(np.uint32), at_unit.astype(np.uint32), ends, cards, leads_to.astype(np.uint32)
    )


def _joined_steps(ranges: Sequence[Hands], checkpoint: Checkpoint) -> list[_Step]:
    """The steps of as many seats as can be joined at a bounded cost."""
    steps: list[_Step] = []
    used = np.zeros(1, np.int64)
    room = _MOST_CHOICES
    for hands in ranges:
        checkpoint()
        if len(used) * len(hands.cards) > _MOST_CANDIDATES:
            break
        possible = used[:, None] & hands.cards == 0
        room -= int(np.count_nonzero(possible))
        if room < 0:
            break
        state, hand = np.nonzero(possible)
        used, leads_to = np.unique(used[state] | hands.cards[hand], return_inverse=True)
        steps.append(_Step(state, hands.cards[hand], hands.weights[hand], leads_to))

    return _weigh_by_what_follows(steps[: _worth_joining(steps, ranges)], checkpoint)


def _worth_joining(steps: list[_Step], ranges: Sequence[Hands]) -> int:
    """Each seat joined spares attempts, but choices that outgrow the cache make them all slower."""
    reached: NDArray[Any] = np.ones(1)  # by state: its chance, were the seats not joined
    costs, slowness = [1.0], 1
    for step, hands in zip(steps, ranges, strict=False):
        reached = np.bincount(
            step.leads_to, reached[step.state] * step.weights / hands.weights.sum()
        )
        if len(step.cards) > _CHOICES_IN_CACHE:
            slowness = _COST_OUT_OF_CACHE
        costs.append(reached.sum() * slowness)
    return costs.index(min(costs))


def _weigh_by_what_follows(steps: list[_Step], checkpoint: Checkpoint) -> list[_Step]:
    """From the last seat back, which also finds the dead ends and drops them."""
    states = [1, *(step.leads_to.max() + 1 for step in steps)]
    onward: NDArray[Any] = np.ones(states[-1])
    number = np.zeros(states[-1], np.int64)
    for seat in reversed(range(len(steps))):
        checkpoint()
        state, cards, weights, leads_to = steps[seat]
        weights = weights * onward[leads_to]
        live, leads_to = weights > 0, number[leads_to]
        onward = np.bincount(state, weights, states[seat])
        number = np.cumsum(onward > 0) - 1
        steps[seat] = _Step(number[state[live]], cards[live], weights[live], leads_to[live])
    return steps


@kernel
def draw_ranges(
    stream: Stream, choices: Choices, deck: int, places: NDArray[np.uint8], attempts: int
) -> int:
    """Returns the number of legal deals that came of the attempts.

    Each deal fills a column of `places`: card by card, its place among the cards still in the deck.
    """
    random_state, deals = state_of(stream), 0
    for _ in range(attempts):
        left, state = deck, 0
        for seat in range(len(places) // 2):
            random_state, word = next_word(random_state)
            choice = _choose(choices, state, word)
            hand, state = choices.cards[choice], choices.leads_to[choice]
            if hand & ~left:
                break
            lower = hand & -hand
            places[2 * seat, deals] = count_ones(left & (lower - 1))
            places[2 * seat + 1, deals] = count_ones(left & (hand - lower - 1)) - 1
            left ^= hand
        else:
            deals += 1
    keep_state(stream, random_state)
    return deals


@inlined
def _choose(choices: Choices, state: int, word: np.uint64) -> int:
    start = np.int64(choices.first[state]) << _FRACTION_BITS
    length = (np.int64(choices.first[state + 1]) << _FRACTION_BITS) - start
    point = start + np.int64(wide_product(word, np.uint64(length))[0])
    choice = np.int64(choices.at_unit[point >> _FRACTION_BITS])
    while choices.ends[choice] <= point:
        choice += 1
    return int(choice)
