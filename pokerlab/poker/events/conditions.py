"""What can be asked of a hand, and the question that puts it to a pack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import comb, perm
from typing import NamedTuple

from pokerlab.poker.cards import PACKS, Card
from pokerlab.poker.errors import FieldError, gettext_noop
from pokerlab.poker.ranking import Category

MAX_COUNT = 52
MAX_EVENTS, MAX_GIVEN = 4, 3
HAND_SIZES = range(5, 8)  # of which the best five have a category


class Relation(StrEnum):
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"

    def holds(self, value: int, target: int) -> bool:
        if self is Relation.EXACTLY:
            return value == target
        return value >= target if self is Relation.AT_LEAST else value <= target


class SetCondition(NamedTuple):
    """So many cards of a set: in the whole hand, or at some positions, counted from 1."""

    relation: Relation
    number: int
    cards: frozenset[Card]
    positions: range | None = None

    def accepts(self, value: int) -> bool:
        return self.relation.holds(value, self.number)

    def sees(self, position: int) -> bool:
        return self.positions is None or position in self.positions

    def among_held(self, held: Iterable[Card]) -> int:
        return len(self.cards.intersection(held)) if self.positions is None else 0


class CategoryCondition(NamedTuple):
    relation: Relation
    category: Category

    def accepts(self, value: int) -> bool:
        """The value is a category's index, which is lower for a better one."""
        return self.relation.holds(-value, -self.category)


Condition = SetCondition | CategoryCondition


@dataclass(frozen=True)
class DeckQuestion:
    """The chance of `events` in `count` drawn cards. Raises FieldError if it makes no sense."""

    events: tuple[Condition, ...]
    given: tuple[Condition, ...] = ()
    needs_all: bool = True  # of the events, or else any one of them
    pack: int = 52
    count: int = 5
    replacement: bool = False
    held: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        check_sizes(len(self.events), len(self.given))
        self._check_cards()
        self._check_count()
        for field, conditions in (("event", self.events), ("given", self.given)):
            for place, condition in enumerate(conditions):
                self._check_condition(condition, field, place)

    @cached_property
    def available(self) -> tuple[Card, ...]:
        """The cards that can be drawn."""
        return tuple(card for card in PACKS[self.pack] if card not in self.held + self.dead)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.events + self.given

    @property
    def set_conditions(self) -> list[SetCondition]:
        return [each for each in self.conditions if isinstance(each, SetCondition)]

    @property
    def has_category(self) -> bool:
        return len(self.set_conditions) < len(self.conditions)

    @property
    def ordered(self) -> bool:
        """Whether an outcome is a sequence of cards, or else a set of them."""
        return self.replacement or any(each.positions for each in self.set_conditions)

    @property
    def outcomes(self) -> int:
        """All of them, whether or not they meet what is given."""
        if self.replacement:
            return int(len(self.available) ** self.count)
        return (perm if self.ordered else comb)(len(self.available), self.count)

    def is_event(self, values: Sequence[int]) -> bool:
        """For a hand with these values, one for each of the conditions."""
        met = (event.accepts(value) for event, value in zip(self.events, values, strict=False))
        return all(met) if self.needs_all else any(met)

    def is_given(self, values: Sequence[int]) -> bool:
        pairs = zip(self.given, values[len(self.events) :], strict=True)
        return all(condition.accepts(value) for condition, value in pairs)

    def _check_cards(self) -> None:
        seen: set[Card] = set()
        for field, cards in (("held", self.held), ("dead", self.dead)):
            for card in cards:
                if card not in cards_of_pack(self.pack):
                    raise FieldError(NOT_IN_PACK, field, card=card, pack=self.pack)
                if card in seen:
                    raise FieldError(gettext_noop("%(card)s is used twice."), field, card=card)
                seen.add(card)

    def _check_count(self) -> None:
        if not self.available:
            raise FieldError(gettext_noop("No card is left in the pack."), "count")
        if not 1 <= self.count <= MAX_COUNT:
            message = gettext_noop("Draw 1 to %(most)s cards, not %(count)s.")
            raise FieldError(message, "count", most=MAX_COUNT, count=self.count)
        if self.count > len(self.available) and not self.replacement:
            message = gettext_noop(
                "%(count)s cards cannot be drawn without replacement: the pack holds only %(left)s."
            )
            raise FieldError(message, "count", count=self.count, left=len(self.available))

    def _check_condition(self, condition: Condition, field: str, place: int) -> None:
        if isinstance(condition, SetCondition):
            if condition.positions and (last := condition.positions[-1]) > self.count:
                message = gettext_noop(
                    "Position %(position)s is past the last card drawn, which is card %(count)s."
                )
                raise FieldError(message, field, place, position=last, count=self.count)
        elif self.replacement:
            message = gettext_noop(
                "A poker hand needs different cards, so it cannot be drawn with replacement."
            )
            raise FieldError(message, field, place)
        elif (size := len(self.held) + self.count) not in HAND_SIZES:
            message = gettext_noop(
                "A poker hand is the best five of 5 to 7 cards, held or drawn, not of %(size)s."
            )
            raise FieldError(message, field, place, size=size)


NOT_IN_PACK = gettext_noop("%(card)s is not in a pack of %(pack)s, which runs from 7 to ace.")


def cards_of_pack(size: int) -> Sequence[Card]:
    if size not in PACKS:
        message = gettext_noop("A pack has 52 or 32 cards, not %(size)s.")
        raise FieldError(message, "pack", size=size)
    return PACKS[size]


def check_sizes(events: int, given: int) -> None:
    if not 1 <= events <= MAX_EVENTS:
        message = gettext_noop("An event has 1 to %(most)s conditions, not %(count)s.")
        raise FieldError(message, "event", most=MAX_EVENTS, count=events)
    if given > MAX_GIVEN:
        message = gettext_noop("At most %(most)s conditions can be given, not %(count)s.")
        raise FieldError(message, "given", most=MAX_GIVEN, count=given)
