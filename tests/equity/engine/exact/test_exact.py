"""Each way of counting against a brute force, and what must not change a result."""

from dataclasses import replace
from random import Random

import pytest

from equity.engine import Basis, ScenarioError, calculate, final_hands
from equity.engine.core.layout import lay_out
from equity.engine.core.slices import carry_on
from equity.engine.core.tally import result_of
from equity.engine.exact import enumeration
from equity.engine.exact.heads_up import count_heads_up
from pokerlab.poker.cards import SUITS, Card
from pokerlab.poker.seats import Seat
from pokerlab.poker.starting_hands import combo_of
from tests.equity.engine.scenarios import thinned, typed
from tests.equity.engine.twins import all_deals, assert_exact, assert_share, category_chances

TABLES = [  # kinds of seat, and the cards to spare
    ("known known", 5),
    ("known known known known known known known known known known", 2),
    ("known random", 1),
    ("random known known", 2),
    ("one known", 3),
    ("range weighted", 2),
    ("known weighted range", 1),
    ("one range one", 0),
    ("weighted known random", 0),
]


def assert_counted_rightly(scenario):
    deals = all_deals(scenario)
    if not deals:
        with pytest.raises(ScenarioError, match="no deal"):
            calculate(scenario)
        return
    assert_exact(calculate(scenario), scenario, deals)
    hands = final_hands(scenario)
    assert hands.basis == Basis(True, len(deals))
    for position, chances in enumerate(hands.players):
        true = category_chances(deals, position)
        for category, chance in chances.items():
            assert_share(chance, true.get(category, 0))


@pytest.fixture(params=["_PER_BOARD", "_PER_CLASS"], ids=["by classes", "board by board"])
def _either_kernel(request, monkeypatch):
    """Make one of the two look too dear, and keep the sweep and the crowd out of it."""
    monkeypatch.setattr(enumeration, request.param, 1e-4)
    monkeypatch.setattr("equity.engine.exact.choice.enumeration_work", lambda layout: 0)
    monkeypatch.setattr("equity.engine.analyses.categories.enumeration_work", lambda layout, **_: 0)
    monkeypatch.setattr("equity.engine.exact.crowd.covers", lambda scenario: False)


@pytest.mark.usefixtures("_either_kernel")
@pytest.mark.parametrize("board", range(6))
@pytest.mark.parametrize(("kinds", "spare"), TABLES)
def test_enumeration_matches_a_brute_force(kinds, spare, board):
    assert_counted_rightly(thinned(Random(f"{kinds}{board}"), kinds.split(), board, spare))


@pytest.mark.usefixtures("_either_kernel")
@pytest.mark.parametrize("board", [3, 4, 5])
@pytest.mark.parametrize("order", ["0 0 0", "0 1 0 1", "2 0 2 2", "2 2"])
def test_twin_seats_match_a_brute_force(order, board):
    scenario = thinned(
        Random(f"{order}{board}"), ["weighted", "range", "random", "random"], board, 0
    )
    seats = tuple(scenario.seats[int(position)] for position in order.split())
    assert_counted_rightly(replace(scenario, seats=seats))


@pytest.mark.parametrize("board", range(6))
@pytest.mark.parametrize(
    "kinds", ["weighted weighted", "range random", "known weighted", "one one"]
)
def test_the_sweep_matches_a_brute_force(kinds, board, monkeypatch):
    monkeypatch.setattr(enumeration, "_PER_BOARD", 1e3)
    monkeypatch.setattr(enumeration, "_PER_CLASS", 1e3)
    assert_counted_rightly(thinned(Random(f"{kinds}{board}"), kinds.split(), board, spare=1))


@pytest.mark.parametrize("board", ["2s7s9s", "AhAdAc", "5h6h7d"])
def test_one_random_seat_agrees_with_the_sweep_on_a_full_deck(board):
    layout = lay_out(typed("8s8h,AsKs,4h3h random", board))
    tally, deals = enumeration.count_deals(layout, carry_on)
    by_winners, swept = count_heads_up(layout, carry_on)
    assert (tally.by_winners.tolist(), deals) == (by_winners.tolist(), swept)


@pytest.mark.parametrize(
    "hands",
    [
        "AsAd AsAh,AdAh,AsKd,7c2d:1e-12,8c2d:3e-12",
        "AsAd,AsAh AsAc,AsKd:0.1,AsQd:0.7,7c2d:1e-12",
        "KcKd:0.1,KcKh:0.7 QcQd:0.3,KcQd:0.9,KcKs:0.1",
        "KcKd,3c3d:1e-12 QcQd,4c4d:1e-12",
    ],
)
def test_tiny_weights_and_certainty_survive_the_sweep(hands):
    scenario = typed(hands, "2s5h9dJcTh")
    layout = lay_out(scenario)
    by_winners, deals = count_heads_up(layout, carry_on)
    assert_exact(result_of(layout, by_winners, Basis(True, deals)), scenario, all_deals(scenario))


def test_a_loss_too_rare_for_a_float_still_prevents_certainty():
    hero, _ = calculate(typed("KcKd,3c3d:1e-12 2c2d,4c4d:1e-12", "7s5h9dJcAh")).players
    assert hero.lose == pytest.approx(1e-24, rel=1e-9, abs=0)
    assert max(hero.win, hero.equity) < 1


def renamed(scenario, suits):
    def rename(cards):
        return tuple(Card(card.rank, suits[SUITS.index(card.suit)]) for card in cards)

    seats = tuple(
        Seat(rename(seat.cards), seat.range and {combo_of(*rename(c)): 1.0 for c in seat.range})
        for seat in scenario.seats
    )
    return replace(scenario, seats=seats, board=rename(scenario.board), dead=rename(scenario.dead))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "question",
    [
        ("AsKs QhQd 7c6c",),
        ("AsKs QhQd random", "2s"),
        ("AhKh,QQ,7s6s Ts9s,JJ,AcKd",),
        ("Ah 22+,AsKs", "2h7h"),
        ("AK QQ+,Js9s random", "2s7s9d", "3c"),
    ],
)
def test_renaming_suits_and_reordering_seats_change_nothing(question, seed):
    rng, scenario = Random(seed), typed(*question)
    result = calculate(scenario, "exact")
    assert calculate(renamed(scenario, rng.sample(SUITS, 4)), "exact") == result
    order = rng.sample(range(len(scenario.seats)), len(scenario.seats))
    moved = calculate(replace(scenario, seats=tuple(scenario.seats[at] for at in order)), "exact")
    assert moved == replace(result, players=tuple(result.players[at] for at in order))
