"""A scenario as numbers: the form in which the kernels take it."""

from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.card_sets import ALL_CARDS, POSITION_OF, card_set
from equity.engine.scenario import BOARD_SIZE, Scenario
from pokerlab.poker.seats import Seat
from pokerlab.poker.starting_hands import COMBOS, STARTING_HANDS, starting_hand_of

# Each by a combination's index in COMBOS.
COMBO_CARDS = np.array([card_set(combo) for combo in COMBOS], np.int64)
COMBO_POSITIONS = np.array([[POSITION_OF[card] for card in combo] for combo in COMBOS], np.uint8)
_INDEX_OF_HAND = {hand: index for index, hand in enumerate(STARTING_HANDS)}
COMBO_STARTING_HAND = np.array([_INDEX_OF_HAND[starting_hand_of(c)] for c in COMBOS], np.uint8)

_INDEX_OF_COMBO = {combo: index for index, combo in enumerate(COMBOS)}
_INDEX_OF_CARDS = {card_set(combo): index for index, combo in enumerate(COMBOS)}
_ALL_COMBOS = np.arange(len(COMBOS))
_ONES = np.ones(len(COMBOS))


class Hands(NamedTuple):
    """What one seat can hold."""

    combos: NDArray[np.int64]  # indices into COMBOS, ascending
    cards: NDArray[np.int64]  # the same as sets of cards
    weights: NDArray[np.float64]


class Layout(NamedTuple):
    """Seats come in dealing order: known hands, then ranges from the narrowest, then random ones.

    A seat with one known card is a range here.
    """

    seats: tuple[Hands, ...]
    positions: tuple[int, ...]  # where each of them sits in the scenario
    known_seats: int
    random_seats: int
    has_weights: bool
    board: int
    deck: int  # the cards that are neither on the board, nor dead, nor in a known hand

    @property
    def ranges(self) -> tuple[Hands, ...]:
        return self.seats[self.known_seats : len(self.seats) - self.random_seats]

    @property
    def missing(self) -> int:
        """How many board cards are to come."""
        return BOARD_SIZE - self.board.bit_count()

    @property
    def spare(self) -> int:
        """How many cards are left for the board once every seat has its hand."""
        return self.deck.bit_count() - 2 * (len(self.seats) - self.known_seats)

    @property
    def boards(self) -> int:
        return comb(self.spare, self.missing)

    def random_hands(self, seats: int) -> int:
        """The ways to deal to the first so many random seats, after the ranges."""
        left = self.spare + 2 * self.random_seats
        return prod(comb(left - 2 * seat, 2) for seat in range(seats))


def lay_out(scenario: Scenario) -> Layout:
    unseen = ALL_CARDS & ~card_set(scenario.known_cards)
    seats = scenario.seats
    hands = [_hands_of(seat, unseen) for seat in seats]
    order = sorted(
        range(len(seats)),
        key=lambda at: (seats[at].is_random, not seats[at].is_known, len(hands[at].combos)),
    )
    return Layout(
        seats=tuple(hands[position] for position in order),
        positions=tuple(order),
        known_seats=sum(seat.is_known for seat in seats),
        random_seats=sum(seat.is_random for seat in seats),
        has_weights=any(seat.has_weights for seat in seats),
        board=card_set(scenario.board),
        deck=unseen | card_set(seat.cards[0] for seat in seats if len(seat.cards) == 1),
    )


def _hands_of(seat: Seat, unseen: int) -> Hands:
    held = card_set(seat.cards)
    if seat.is_known:
        index = _INDEX_OF_CARDS[held]
        only = slice(index, index + 1)
        return Hands(_ALL_COMBOS[only], COMBO_CARDS[only], _ONES[only])
    weights = _ONES
    possible = COMBO_CARDS & ~unseen == held
    if seat.range is not None:
        weights = np.zeros(len(COMBOS))
        weights[list(map(_INDEX_OF_COMBO.__getitem__, seat.range))] = list(seat.range.values())
        possible &= weights > 0
    combos = _ALL_COMBOS[possible]
    return Hands(combos, COMBO_CARDS[combos], weights[combos])
