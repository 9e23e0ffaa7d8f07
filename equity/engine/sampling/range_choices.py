"""Drawing a hand from each range so that every legal deal has its due chance.

An attempt draws a hand for every seat, and is dropped whole if two of them collide. Many attempts
go through each seat together, so that the processor need not wait for one look-up after another.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.bits import count_ones, wide_product
from equity.engine.core.card_sets import positions_in
from equity.engine.core.compiling import inlined, kernel, subroutine
from equity.engine.core.layout import COMBO_POSITIONS
from equity.engine.sampling.joining import Steps
from equity.engine.sampling.randomness import Stream, keep_state, next_word, state_of

_TOGETHER = 512  # attempts
_CARD_BITS = 6  # a choice is the next seat's state, and then two places in the deck
_CARD = (1 << _CARD_BITS) - 1
_ALIAS, _OWN, _SHARE = range(3)


class Choices(NamedTuple):
    """Walker's alias method: a state has as many equally likely cells as choices.

    A cell gives its own choice for a share of the time, and else another one.
    """

    first: NDArray[np.uint32]  # by state: its first cell
    cells: NDArray[np.uint32]  # three numbers to a cell: _ALIAS, _OWN, and _SHARE in 32 bits
    step_of: NDArray[np.uint8]  # by range
    twins: int  # the last steps, whose hands are shuffled
    # By attempt.
    chosen: NDArray[np.uint32]  # by step first; a last row of zeros comes before the first step
    used: NDArray[np.int64]
    legal: NDArray[np.uint16]  # the attempts that gave a deal
    kept: NDArray[np.uint16]  # their hands, by step and deal


def list_choices(joined: Steps, deck: int) -> Choices:
    steps = joined.steps
    starts = np.cumsum([0, *(step.state[-1] + 1 for step in steps)])
    state = np.concatenate([step.state + starts[seat] for seat, step in enumerate(steps)])
    leads_to = np.concatenate([step.leads_to + starts[seat + 1] for seat, step in enumerate(steps)])
    weights = np.concatenate([step.weights for step in steps])
    places = np.searchsorted(positions_in(deck), COMBO_POSITIONS)
    hands = places[:, 0] << _CARD_BITS | places[:, 1]
    own = leads_to << 2 * _CARD_BITS | hands[np.concatenate([step.combos for step in steps])]
    options = np.bincount(state)
    first = np.append(0, options.cumsum()).astype(np.uint32)
    cells = own.astype(np.uint32).repeat(3).reshape(-1, 3)
    sizes = weights * (options / np.bincount(state, weights))[state]
    _share_cells(first, sizes, cells, np.empty(len(hands), np.uint32))
    return Choices(
        first,
        cells.ravel(),
        np.argsort(joined.seats).astype(np.uint8),
        joined.twins,
        np.zeros((len(steps) + 1, _TOGETHER), np.uint32),
        np.empty(_TOGETHER, np.int64),
        np.empty(_TOGETHER, np.uint16),
        np.empty((len(steps), _TOGETHER), np.uint16),
    )


@kernel
def _share_cells(
    first: NDArray[np.uint32],
    sizes: NDArray[np.float64],
    cells: NDArray[np.uint32],
    small: NDArray[np.uint32],
) -> None:
    """Each choice larger than a cell fills up smaller ones, until it is a small one itself."""
    for state in range(len(first) - 1):
        waiting = 0
        for cell in range(first[state], first[state + 1]):
            small[waiting] = cell
            waiting += sizes[cell] < 1
        for large in range(first[state], first[state + 1]):
            while waiting and sizes[large] >= 1:
                cell = small[waiting - 1]
                cells[cell, _SHARE], cells[cell, _ALIAS] = sizes[cell] * 2**32, cells[large, _OWN]
                sizes[large] -= 1 - sizes[cell]
                small[waiting - 1] = large
                waiting -= sizes[large] >= 1


@kernel
def draw_ranges(stream: Stream, choices: Choices, places: NDArray[np.uint8], attempts: int) -> int:
    """Returns the number of legal deals that came of the attempts.

    Each deal fills a column of `places`: card by card, its place among the cards still in the deck.
    """
    deals = 0
    for start in range(0, attempts, _TOGETHER):
        together, legal = min(attempts - start, _TOGETHER), 0
        choices.used[:] = 0
        for step in range(len(choices.step_of)):
            chosen = choices.chosen[step, :together]
            _choose(stream, choices.first, choices.cells, choices.chosen[step - 1], chosen)
            _use_cards(chosen, choices.used)
        for attempt in range(together):
            choices.legal[np.uint16(legal)] = attempt
            legal += count_ones(choices.used[attempt]) == len(places)
        _keep_legal(choices, legal)
        _shuffle(stream, choices.kept[len(choices.kept) - choices.twins :], legal)
        for seat in range(len(choices.step_of)):
            hands = choices.kept[choices.step_of[seat], :legal]
            _write_cards(hands, places[2 * seat, deals:], places[2 * seat + 1, deals:])
        deals += legal
    for row in range(len(places)):
        for earlier in range(row):
            _take_out(places[earlier], places[row], deals)
    return deals


@subroutine
def _choose(
    stream: Stream,
    first: NDArray[np.uint32],
    cells: NDArray[np.uint32],
    before: NDArray[np.uint32],
    chosen: NDArray[np.uint32],
) -> None:
    random_state = state_of(stream)
    for attempt in range(len(chosen)):
        random_state, word = next_word(random_state)
        state = before[attempt] >> 2 * _CARD_BITS
        cell, rest = wide_product(word, np.uint64(first[state + 1] - first[state]))
        at = np.uint64(3) * (first[state] + cell)
        is_own = rest >> np.uint64(32) < cells[at + np.uint64(_SHARE)]
        chosen[attempt] = cells[at + np.uint64(is_own)]
    keep_state(stream, random_state)


@inlined
def _use_cards(hands: NDArray[np.uint32], used: NDArray[np.int64]) -> None:
    for attempt in range(len(hands)):
        used[attempt] |= 1 << (hands[attempt] & _CARD) | 1 << (hands[attempt] >> _CARD_BITS & _CARD)


@inlined
def _keep_legal(choices: Choices, deals: int) -> None:
    for step in range(len(choices.kept)):
        for deal in range(deals):
            choices.kept[step, deal] = choices.chosen[step, choices.legal[deal]]


@inlined
def _shuffle(stream: Stream, twins: NDArray[np.uint16], deals: int) -> None:
    """One word is plenty: the orders of ten seats take 22 of its bits."""
    random_state = state_of(stream)
    for deal in range(deals if len(twins) > 1 else 0):
        random_state, word = next_word(random_state)
        for twin in range(1, len(twins)):
            other, word = wide_product(word, np.uint64(twin + 1))
            twins[twin, deal], twins[other, deal] = twins[other, deal], twins[twin, deal]
    keep_state(stream, random_state)


@inlined
def _write_cards(
    hands: NDArray[np.uint16], low: NDArray[np.uint8], high: NDArray[np.uint8]
) -> None:
    for deal in range(len(hands)):
        low[deal], high[deal] = hands[deal] & _CARD, hands[deal] >> _CARD_BITS & _CARD


@inlined
def _take_out(taken: NDArray[np.uint8], places: NDArray[np.uint8], deals: int) -> None:
    for deal in range(deals):
        places[deal] -= places[deal] > taken[deal]
