"""Each way of counting against a brute force, and what must not change a result."""

from dataclasses import replace
from random import Random

import pytest

from equity.engine import Basis, ScenarioError, calculate, final_hands
from equity.engine.core.layout import lay_out
from equity.engine.core.slices import SLICE_SECONDS, carry_on
from equity.engine.core.tally import result_of
from equity.engine.exact import enumeration
from equity.engine.exact.few_boards import count_each_board
from equity.engine.exact.heads_up import count_heads_up
from equity.engine.exact.showdowns import count_by_classes
from equity.engine.exact.sweep import sweep_boards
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


def by_kernel(kernel, parts):
    def count(layout):
        # Only the count by classes leaves a last random seat unlisted.
        seats = len(layout.seats) - (kernel is count_by_classes and layout.random_seats > 0)
        way = enumeration.Way(SLICE_SECONDS * (parts - 0.99), seats, kernel)
        tally, deals = enumeration.count_by(way, layout, carry_on, categories=True)
        return tally.by_winners, tally.by_category, deals

    return count


def by_sweep(layout):
    by_winners, deals = count_heads_up(layout, carry_on)
    by_category = [
        hero.weights @ sweep_boards(layout, hero, opponent, carry_on)[1]
        for hero, opponent in (layout.seats, layout.seats[::-1])
    ]
    return by_winners, by_category, deals


def assert_counted_rightly(scenario, count):
    """By the count given, and by whichever the engine chooses."""
    deals = all_deals(scenario)
    if not deals:
        with pytest.raises(ScenarioError, match="no deal"):
            calculate(scenario)
        return
    layout = lay_out(scenario)
    by_winners, by_category, counted = count(layout)
    assert_exact(result_of(layout, by_winners, Basis(True, counted)), scenario, deals)
    hands = final_hands(scenario)
    assert hands.basis == Basis(True, len(deals))
    for position, weights in zip(layout.positions, by_category, strict=True):
        true = category_chances(deals, position)
        for category, chance in hands.players[position].items():
            assert_share(chance, true.get(category, 0))
            assert weights[category] / weights.sum() == pytest.approx(true.get(category, 0))


either_kernel = pytest.mark.parametrize(
    "count",
    [by_kernel(count_by_classes, parts=3), by_kernel(count_each_board, parts=1)],
    ids=["by classes", "board by board"],
)


@either_kernel
@pytest.mark.parametrize("board", range(6))
@pytest.mark.parametrize(("kinds", "spare"), TABLES)
def test_enumeration_matches_a_brute_force(kinds, spare, board, count):
    assert_counted_rightly(thinned(Random(f"{kinds}{board}"), kinds.split(), board, spare), count)


@either_kernel
@pytest.mark.parametrize("board", [3, 4, 5])
@pytest.mark.parametrize("order", ["0 0 0", "0 1 0 1", "2 0 2 2", "2 2"])
def test_twin_seats_match_a_brute_force(order, board, count):
    scenario = thinned(
        Random(f"{order}{board}"), ["weighted", "range", "random", "random"], board, 0
    )
    seats = tuple(scenario.seats[int(position)] for position in order.split())
    assert_counted_rightly(replace(scenario, seats=seats), count)


@pytest.mark.parametrize("board", range(6))
@pytest.mark.parametrize(
    "kinds", ["weighted weighted", "range random", "known weighted", "one one"]
)
def test_the_sweep_matches_a_brute_force(kinds, board):
    scenario = thinned(Random(f"{kinds}{board}"), kinds.split(), board, spare=1)
    assert_counted_rightly(scenario, by_sweep)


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
