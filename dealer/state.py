"""All that the dealer's page shows, as one value that its address can hold."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from equity import engine
from pokerlab.poker import shuffling
from pokerlab.poker.cards import DECK, Card, codes
from pokerlab.poker.ranking import Category

DEFAULT_PLAYERS = 4

Cards = tuple[Card, ...]


class Pin(NamedTuple):
    """A choice that stays on show beside the player's present one."""

    player: int
    kept: Cards

    def __str__(self) -> str:
        return f"{self.player}-{codes(self.kept)}"


@dataclass(frozen=True)
class DealerState:
    players: int = DEFAULT_PLAYERS
    hands: tuple[Cards, ...] = ()  # as they were dealt
    practice: bool = False

    # The answer to a question of Practice: a player's number, a category, or giving up.
    guess: int | None = None
    called: Category | None = None
    reveal: bool = False

    player: int | None = None  # whose chances are shown; None until the draw is played
    discard: Cards = ()  # in the order of the hands
    drawn: Cards | None = None  # one for each of those; None until the cards are drawn
    pin: Pin | None = None
    exact: bool = False  # count who wins even if that takes seconds

    @property
    def is_marking(self) -> bool:
        return self.player is not None and self.drawn is None

    @property
    def is_hidden(self) -> bool:
        is_answered = self.guess or self.called or self.reveal
        return bool(self.hands) and self.practice and not (is_answered or self.is_marking)

    @cached_property
    def position(self) -> engine.DrawPosition:
        keep = (tuple(card for card in hand if card not in self.discard) for hand in self.hands)
        return engine.DrawPosition(self.hands, tuple(keep))

    @property
    def pinned_position(self) -> engine.DrawPosition | None:
        """The same table with the pinned choice, while that player's chances are shown."""
        if self.pin is None or self.pin.player != self.player:
            return None
        keep = list(self.position.keep)
        keep[self.pin.player - 1] = self.pin.kept
        return engine.DrawPosition(self.hands, tuple(keep))

    @property
    def present_hands(self) -> tuple[Cards, ...]:
        new = dict(zip(self.discard, self.drawn or (), strict=False))
        return tuple(tuple(new.get(card, card) for card in hand) for hand in self.hands)

    def dealt(self, chosen: tuple[Cards, ...] = ()) -> "DealerState":
        """A new table. Hands may be chosen, wholly or in part, and the deck gives the rest."""
        if any(chosen):
            taken = set[Card]().union(*chosen)
            deck = iter(shuffling.shuffled([card for card in DECK if card not in taken]))
            starts = chosen + ((),) * (self.players - len(chosen))
            hands = [(*start, *islice(deck, 5 - len(start))) for start in starts]
        else:
            hands = shuffling.deal(self.players)
        return DealerState(len(hands), tuple(hands), self.practice)

    def after_the_draw(self) -> "DealerState":
        drawn = tuple(shuffling.shuffled(self.position.deck)[: len(self.discard)])
        # Without `exact`, or each Draw again would repeat a count that takes seconds.
        return DealerState(
            self.players,
            self.hands,
            self.practice,
            player=self.player or 1,
            discard=self.discard,
            drawn=drawn,
            pin=self.pin,
        )

    def table_parameters(self) -> list[tuple[str, str]]:
        """The shortest parameters that show this table again, Practice aside."""
        if not self.hands:
            return [] if self.players == DEFAULT_PLAYERS else [("players", str(self.players))]
        optional = {
            "player": self.player,
            "discard": codes(self.discard),
            "drawn": None if self.drawn is None else codes(self.drawn) or "none",
            "pin": self.pin,
            "exact": self.exact and "on",
            "guess": self.guess,
            "called": self.called and self.called.slug,
            "reveal": self.reveal and "on",
        }
        hands = [("hand", codes(hand)) for hand in self.hands]
        return hands + [(name, str(value)) for name, value in optional.items() if value]
