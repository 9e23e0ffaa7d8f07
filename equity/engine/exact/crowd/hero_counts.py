"""One hand's whole counts against random opponents."""

from fractions import Fraction
from math import comb, perm
from typing import NamedTuple


class HeroCounts(NamedTuple):
    unseen: int  # the cards in the deck
    to_come: int  # those of them that go to the board
    by_ties: tuple[int, ...]  # the deals not lost, by how many opponents tie: from none to all

    @property
    def opponents(self) -> int:
        return len(self.by_ties) - 1

    @property
    def deals(self) -> int:
        hole_cards = perm(self.unseen - self.to_come, 2 * self.opponents)
        return comb(self.unseen, self.to_come) * hole_cards >> self.opponents

    @property
    def wins(self) -> int:
        return self.by_ties[0]

    @property
    def ties(self) -> int:
        return sum(self.by_ties[1:])

    @property
    def equity(self) -> Fraction:
        shares = (Fraction(deals, 1 + ties) for ties, deals in enumerate(self.by_ties))
        return sum(shares, Fraction()) / self.deals
