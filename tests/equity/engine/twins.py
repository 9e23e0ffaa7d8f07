"""Slow and obvious versions of what the kernels do, on the plain ranker."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from pokerlab.poker.cards import DECK
from pokerlab.poker.ranking import rank_five, winners


class Deal(NamedTuple):
    hands: tuple
    drawn: tuple  # the cards that complete the board
    weight: Fraction
    rankings: list

    def share(self, position):
        best = winners(self.rankings)
        return Fraction(position in best, len(best))


_rank_five = cache(rank_five)


@cache
def ranking(cards):
    return max(map(_rank_five, combinations(sorted(cards), 5)))


def legal_hands(scenario):
    """Each way to give hands to the seats, with its weight."""
    ways = [((), Fraction(1))]
    for position in range(len(scenario.seats)):
        choices = scenario.combos(position).items()
        ways = [
            ((*hands, combo), weight * Fraction(repr(own)))
            for hands, weight in ways
            for combo, own in choices
            if not any(card in hand for hand in hands for card in combo)
        ]
    return ways


def all_deals(scenario):
    unseen = [card for card in DECK if card not in scenario.known_cards]
    deals = []
    for hands, weight in legal_hands(scenario):
        left = [card for card in unseen if not any(card in hand for hand in hands)]
        for drawn in combinations(left, 5 - len(scenario.board)):
            rankings = [ranking(frozenset(hand + scenario.board + drawn)) for hand in hands]
            deals.append(Deal(hands, drawn, weight, rankings))
    return deals


def shares(deals, position):
    """The weight of the deals by the share of the pot that a seat gets."""
    weights = defaultdict(Fraction)
    for deal in deals:
        weights[deal.share(position)] += deal.weight
    return weights


def figures(deals, position):
    weights = shares(deals, position)
    total = sum(weights.values())
    return {
        "win": weights[1] / total,
        "lose": weights[0] / total,
        "tie": 1 - (weights[0] + weights[1]) / total,
        "equity": sum(share * weight for share, weight in weights.items()) / total,
    }


def category_chances(deals, position):
    weights = Counter()
    for deal in deals:
        weights[deal.rankings[position].category] += deal.weight
    return {category: weight / weights.total() for category, weight in weights.items()}


def assert_share(found, true):
    assert found == pytest.approx(float(true), rel=1e-11, abs=0)
    assert (found == 1) == (true == 1)


def assert_exact(result, scenario, deals):
    assert result.basis.exact
    assert result.basis.deals == len(deals)
    for position, player in enumerate(result.players):
        assert player.combos == len(scenario.combos(position))
        true = figures(deals, position)
        if player.win is None:  # one of a crowd
            assert_share(player.equity, true["equity"])
            continue
        for name, share in true.items():
            assert_share(getattr(player, name), share)
        counts = true["win"] * len(deals), true["tie"] * len(deals)
        weighted = any(seat.has_weights for seat in scenario.seats)
        assert (player.wins, player.ties) == ((None, None) if weighted else counts)
