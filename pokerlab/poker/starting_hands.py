"""The 1,326 two-card combinations, and the 169 starting hands into which they fall."""

from itertools import combinations
from typing import Literal, NamedTuple

from pokerlab.poker.cards import DECK, RANK_LETTERS, RANKS, Card

Combo = tuple[Card, Card]  # in the order of DECK, so the higher rank first

COMBOS: tuple[Combo, ...] = tuple(combinations(DECK, 2))


class StartingHand(NamedTuple):
    high: int
    low: int
    suiting: Literal["", "s", "o"]  # a pair, suited or offsuit

    @property
    def combos(self) -> tuple[Combo, ...]:
        return _COMBOS_OF[self]

    def __str__(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suiting


def combo_of(first: Card, second: Card) -> Combo:
    return (first, second) if DECK.index(first) < DECK.index(second) else (second, first)


def starting_hand_of(combo: Combo) -> StartingHand:
    low, high = sorted(combo)
    if high.rank == low.rank:
        return StartingHand(high.rank, low.rank, "")
    return StartingHand(high.rank, low.rank, "s" if high.suit == low.suit else "o")


def _cell(row: int, column: int) -> StartingHand:
    if row == column:
        return StartingHand(row, column, "")
    return StartingHand(row, column, "s") if row > column else StartingHand(column, row, "o")


# The usual 13×13 chart: pairs on the diagonal, suited hands above it.
GRID = tuple(tuple(_cell(row, column) for column in RANKS) for row in RANKS)
STARTING_HANDS = tuple(hand for row in GRID for hand in row)
HAND_NAMED = {str(hand): hand for hand in STARTING_HANDS}

_COMBOS_OF: dict[StartingHand, tuple[Combo, ...]] = dict.fromkeys(STARTING_HANDS, ())
for _combo in COMBOS:
    _COMBOS_OF[starting_hand_of(_combo)] += (_combo,)
