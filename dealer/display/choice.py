"""The cards that one player keeps, and what can come of them."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from equity import engine
from pokerlab.poker.cards import Card
from pokerlab.poker.ranking import Category, rank_five
from pokerlab.poker.showdown import show


class Portion(NamedTuple):
    """Some of a player's draws."""

    draws: int
    out_of: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.draws, self.out_of)

    @property
    def width(self) -> str:
        """Of its bar, as an SVG length."""
        return f"{self.draws / self.out_of:.3%}"


class Choice:
    def __init__(self, position: engine.DrawPosition, seat: int) -> None:
        self.position, self.player = position, seat + 1
        self.before = show(position.hands[seat])
        self.kept = [card for card in self.before.best if card in position.keep[seat]]
        self.need, self.draws = position.needs[seat], position.draws(seat)
        self.held = self.before.category
        counts = engine.draw_categories(position, seat)
        self.categories = {kind: Portion(count, self.draws) for kind, count in counts.items()}
        self.higher = Portion(sum(counts[kind] for kind in counts if kind < self.held), self.draws)

    @property
    def improving_cards(self) -> list[tuple[Category, list[Card]]]:
        """When one card is drawn: those that give each higher category, the best first."""
        found = defaultdict(list)
        for card in self.position.deck if self.need == 1 else ():
            found[rank_five((*self.kept, card)).category].append(card)
        return [(kind, found[kind]) for kind in sorted(found) if kind < self.held]
