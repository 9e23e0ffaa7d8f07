"""A scenario as numbers: the form in which the kernels take it."""

from dataclasses import dataclass
from functools import cached_property
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import ALL_CARDS, CARD_SLOTS, POSITION_OF, card_set
from equity.engine.core.survey import Survey, survey_ranges
from equity.engine.scenario import BOARD_SIZE, Scenario
from pokerlab.poker.ranges import Range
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

# By the positions of two cards, in either order: their combination.
COMBO_AT = np.zeros((CARD_SLOTS, CARD_SLOTS), np.uint16)
COMBO_AT[*COMBO_POSITIONS.T] = COMBO_AT.T[*COMBO_POSITIONS.T] = _ALL_COMBOS


class Hands(NamedTuple):
    """What one seat can hold."""

    combos: NDArray[np.int64]  # indices into COMBOS, ascending
    cards: NDArray[np.int64]  # the same as sets of cards
    weights: NDArray[np.float64]

    @property
    def identity(self) -> tuple[int, bytes]:
        """Equal for equal ranges, and less for narrower ones."""
        return len(self.combos), self.combos.tobytes() + self.weights.tobytes()


@dataclass(frozen=True, eq=False)
class Layout:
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

    @cached_property
    def survey(self) -> Survey:
        return survey_ranges([(hands.cards, hands.weights) for hands in self.ranges])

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

    @property
    def predicted_deals(self) -> float:
        *_, of_ranges = 1.0, *self.survey.partial_deals
        return of_ranges * self.random_hands(self.random_seats) * self.boards

    def random_hands(self, seats: int) -> int:
        """The ways to deal to the first so many random seats, after the ranges."""
        left = self.spare + 2 * self.random_seats
        return prod(comb(left - 2 * seat, 2) for seat in range(seats))


def lay_out(scenario: Scenario) -> Layout:
    unseen = deck = ALL_CARDS & ~card_set(scenario.known_cards)
    known, ranges, random = [], [], []
    for position, seat in enumerate(scenario.seats):
        held = card_set(seat.cards)
        if seat.is_known:
            known.append((position, _known_hand(held)))
        elif seat.is_random:
            random.append((position, _any_hand(held, unseen)))
        else:
            hands = _any_hand(held, unseen) if seat.range is None else _within(seat.range, unseen)
            ranges.append((position, hands))
            deck |= held
    ranges.sort(key=lambda entry: entry[1].identity)
    positions, seats = zip(*known, *ranges, *random, strict=True)
    has_weights = any(seat.has_weights for seat in scenario.seats)
    board = card_set(scenario.board)
    return Layout(seats, positions, len(known), len(random), has_weights, board, deck)


def _known_hand(held: int) -> Hands:
    index = _INDEX_OF_CARDS[held]
    return Hands(_ALL_COMBOS[index : index + 1], COMBO_CARDS[index : index + 1], _ONES[:1])


def _any_hand(held: int, unseen: int) -> Hands:
    (combos,) = (COMBO_CARDS & ~unseen == held).nonzero()
    return Hands(combos, COMBO_CARDS[combos], _ONES[: len(combos)])


def _within(weights: Range, unseen: int) -> Hands:
    """In the order of COMBOS, so that a seed gives the same deals however a range was written."""
    combos = np.fromiter(map(_INDEX_OF_COMBO.__getitem__, weights), np.int64, len(weights))
    order = combos.argsort()
    if unseen != ALL_CARDS:
        order = order[COMBO_CARDS[combos[order]] & ~unseen == 0]
    combos = combos[order]
    return Hands(combos, COMBO_CARDS[combos], np.fromiter(weights.values(), float)[order])
