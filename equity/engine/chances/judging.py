"""Many hands at once. A hand is a column of cards, each given by its position in a card set."""

from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from equity.engine.core.card_sets import ALL_RANKS, CARD_SLOTS, POSITION_OF, SUIT_BITS, SUIT_COUNT
from equity.engine.core.tables import load_tables
from pokerlab.poker.cards import Card
from pokerlab.poker.events.conditions import Condition, DeckQuestion, SetCondition

Hands = NDArray[np.uint8]  # a row for each card drawn
Values = NDArray[np.uint8]  # for each hand, a count or a category's index
Flags = NDArray[np.bool_]

VALUE_SLOTS = 128  # more than can be held and drawn together
_BITS = 1 << np.arange(CARD_SLOTS, dtype=np.int64)


def slots_of(cards: Iterable[Card]) -> NDArray[np.uint8]:
    return np.array([POSITION_OF[card] for card in cards], np.uint8)


def with_held(hands: Hands, held: Sequence[Card]) -> Hands:
    return np.vstack([hands, slots_of(held)[:, None].repeat(hands.shape[1], axis=1)])


def strengths_by_rank(hands: Hands) -> NDArray[np.uint16]:
    """The best five of 5 to 7 cards, flushes aside. Ranks will do in place of cards."""
    tables = load_tables()
    keys = tables.card_keys.take(hands)
    if len(hands) == 7:
        rows = tables.row_of_key.take(keys[:5].sum(axis=0))
        return np.asarray(tables.by_ranks[rows, tables.column_of[hands[5], hands[6]]])
    left_out = keys if len(hands) == 6 else np.zeros((1, 1), np.uint32)  # of six, each in turn
    rows = tables.row_of_key.take(keys.sum(axis=0) - left_out)
    return np.asarray(tables.board_alone.take(rows).max(axis=0))


def categories_of(hands: Hands) -> Values:
    tables = load_tables()
    sets = _BITS.take(hands).sum(axis=0)
    suits = (sets >> SUIT_BITS * suit & ALL_RANKS for suit in range(SUIT_COUNT))
    best = reduce(np.maximum, map(tables.by_suited.take, suits), strengths_by_rank(hands))
    return tables.category_of.take(best)


class Judge:
    """Says of hands whether they meet what is given, and whether the event happens."""

    def __init__(self, question: DeckQuestion) -> None:
        self._question = question
        self._accepted = [
            np.array([condition.accepts(value) for value in range(VALUE_SLOTS)])
            for condition in question.conditions
        ]

    def categories(self, hands: Hands) -> Values:
        """They do not depend on the order of the cards, so one call serves every order."""
        if not self._question.has_category:
            return np.empty(0, np.uint8)
        return categories_of(with_held(hands, self._question.held))

    def verdicts(self, hands: Hands, categories: Values) -> tuple[Values, Flags, Flags]:
        """The first event's value, which hands meet what is given, and which also the event."""
        question, events = self._question, len(self._question.events)
        values = [self._values(each, hands, categories) for each in question.conditions]
        met = np.array(list(map(np.take, self._accepted, values)))
        possible = np.logical_and.reduce(met[events:])
        happens = (np.logical_and if question.needs_all else np.logical_or).reduce(met[:events])
        return values[0], possible, possible & happens

    def _values(self, condition: Condition, hands: Hands, categories: Values) -> Values:
        if not isinstance(condition, SetCondition):
            return categories
        members = np.zeros(CARD_SLOTS, np.uint8)
        members[slots_of(condition.cards)] = 1
        if seen := condition.positions:
            hands = hands[seen.start - 1 : seen.stop - 1]
        drawn: Values = members.take(hands).sum(axis=0, dtype=np.uint8)
        return drawn + np.uint8(condition.among_held(self._question.held))


class Scores:
    """A running count of judged hands."""

    def __init__(self) -> None:
        self.favourable = 0
        self._by_value = np.zeros(VALUE_SLOTS, np.int64)

    def add(self, values: Values, possible: Flags, favourable: Flags) -> None:
        self.favourable += int(np.count_nonzero(favourable))
        self._by_value += np.bincount(values[possible], minlength=VALUE_SLOTS)

    @property
    def spread(self) -> dict[int, int]:
        """The hands that met what is given, by the first event's value."""
        return {value: int(number) for value, number in enumerate(self._by_value) if number}
