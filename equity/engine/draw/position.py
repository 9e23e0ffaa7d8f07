"""The question: each player's five cards, and those that stay."""

from dataclasses import dataclass
from functools import cached_property
from math import comb

from equity.engine.scenario import ScenarioError
from pokerlab.poker.cards import DECK, Card
from pokerlab.poker.errors import gettext_noop

HAND_SIZE = 5
MAX_DRAW_PLAYERS = 5

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class DrawPosition:
    """A table just before the draw. Raises ScenarioError when it cannot be played.

    `keep` has an entry for each hand. The other cards of a hand are replaced, and never return.
    """

    hands: tuple[Cards, ...]
    keep: tuple[Cards, ...]
    dead: Cards = ()

    def __post_init__(self) -> None:
        self._check_hands()
        self._check_repeats()
        self._check_kept_cards()
        self._check_cards_left()

    @cached_property
    def deck(self) -> Cards:
        """The cards that can still come."""
        gone = set(self.dead).union(*self.hands)
        return tuple(card for card in DECK if card not in gone)

    @property
    def needs(self) -> list[int]:
        """How many cards each player draws."""
        return [HAND_SIZE - len(kept) for kept in self.keep]

    def draws(self, seat: int) -> int:
        """How many sets of new cards a seat, counted from 0, can get."""
        return comb(len(self.deck), self.needs[seat])

    def _check_hands(self) -> None:
        if not 1 <= len(self.hands) <= MAX_DRAW_PLAYERS:
            message = gettext_noop("A draw has 1 to 5 hands, not %(count)s.")
            raise ScenarioError(message, "hand", count=len(self.hands))
        for seat, hand in enumerate(self.hands):
            if len(hand) != HAND_SIZE:
                message = gettext_noop("Hands have five cards each, and this one has %(count)s.")
                raise ScenarioError(message, "hand", seat, count=len(hand))

    def _check_repeats(self) -> None:
        seen = set()
        for seat, cards in [*enumerate(self.hands), (None, self.dead)]:
            for card in cards:
                if card in seen:
                    message = gettext_noop("%(card)s is used twice.")
                    raise ScenarioError(
                        message, "dead" if seat is None else "hand", seat, card=card
                    )
                seen.add(card)

    def _check_kept_cards(self) -> None:
        if len(self.keep) != len(self.hands):
            message = gettext_noop(
                "Give the cards kept once for each hand (hands: %(hands)s, given: %(count)s). "
                "An empty one draws five cards."
            )
            raise ScenarioError(message, "keep", hands=len(self.hands), count=len(self.keep))
        for seat, (hand, kept) in enumerate(zip(self.hands, self.keep, strict=True)):
            for card in kept:
                if card not in hand:
                    message = gettext_noop("%(card)s cannot be kept: it is not in this hand.")
                    raise ScenarioError(message, "keep", seat, card=card)
                if kept.count(card) > 1:
                    message = gettext_noop("%(card)s is used twice.")
                    raise ScenarioError(message, "keep", seat, card=card)

    def _check_cards_left(self) -> None:
        if len(self.deck) < sum(self.needs):
            message = gettext_noop(
                "Too few cards are left: the deal needs %(needed)s and the deck holds %(left)s."
            )
            raise ScenarioError(message, "dead", needed=sum(self.needs), left=len(self.deck))
