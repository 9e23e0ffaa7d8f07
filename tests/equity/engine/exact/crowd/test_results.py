"""Whole scenarios, against reference counts and brute force."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import combinations, product
from math import comb, factorial, prod
from random import Random
from unittest.mock import Mock

import pytest

from equity.engine.exact.crowd import count_crowd, covers, predicted_work
from equity.engine.exact.crowd.counting import count_hero
from equity.engine.exact.crowd.hero_counts import HeroCounts
from equity.engine.results import Figures
from equity.engine.scenario import Scenario
from pokerlab.poker.cards import DECK
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.seats import Seat, parse_seat
from tests.equity.engine.exact.crowd import plain
from tests.reference import cases

CASES = cases("equities")


def scenario(hands, board="", dead=""):
    return Scenario(tuple(map(parse_seat, hands)), parse_cards(board), parse_cards(dead))


def crowd(hand, opponents, board="", dead=""):
    return scenario([hand] + ["random"] * opponents, board, dead)


def count(question):
    return count_crowd(question, lambda: None)


def thinned(hero, board, deck, opponents):
    dead = tuple(card for card in DECK if card not in (*hero, *board, *deck))
    return Scenario((Seat(tuple(hero)), *[Seat()] * opponents), tuple(board), dead)


@pytest.mark.parametrize(
    "case",
    [c for c in CASES if c["kind"] == "crowd" or (c["kind"] == "random" and not c["board"])],
    ids=lambda case: case["name"],
)
def test_reference_cases_hold_to_the_last_count(case):
    result = count(scenario(case["hands"], case["board"], case["dead"]))
    assert (result.basis.exact, result.basis.deals) == (True, case["deals"])
    players = result.players[: len(case["wins"])]
    assert [player.wins for player in players] == case["wins"]
    assert [player.ties for player in players] == case["ties"]
    assert [player.equity for player in players] == pytest.approx(case["equity"], abs=1e-15)


def draw_thin_deck(seed, board_size, unseen):
    """Some decks keep to few suits or ranks, where flushes, straights and ties are common."""
    rng = Random(seed)
    cards = [DECK, [c for c in DECK if c.suit in "sh"], [c for c in DECK if c.rank > 7]][seed % 3]
    drawn = rng.sample(cards, 2 + board_size + unseen)
    return drawn[:2], drawn[2 : 2 + board_size], drawn[2 + board_size :]


def full_boards(board, deck):
    for rest in combinations(deck, 5 - len(board)):
        yield (*board, *rest), [card for card in deck if card not in rest]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("board_size", "opponents"), [(0, 2), (1, 2), (2, 2), (3, 2), (3, 3), (4, 3), (5, 2), (5, 3)]
)
def test_thin_decks_agree_with_every_deal_played_out(board_size, opponents, seed):
    hero, board, deck = draw_thin_deck(seed, board_size, unseen=10 if opponents == 2 else 8)
    deals, by_ties = 0, Counter()
    for full_board, unseen in full_boards(board, deck):
        survived = plain.hands_survived(hero, full_board, unseen)
        for hands in product(combinations(unseen, 2), repeat=opponents):
            if len({card for hand in hands for card in hand}) == 2 * opponents:
                deals += 1
                if all(hand in survived for hand in hands):
                    by_ties[sum(survived[hand] for hand in hands)] += 1

    result = count(thinned(hero, board, deck, opponents))
    figures = result.players[0]
    assert result.basis.deals == deals
    assert (figures.wins, figures.ties) == (by_ties[0], by_ties.total() - by_ties[0])
    assert figures.equity == float(sum(Fraction(n, t + 1) for t, n in by_ties.items()) / deals)
    assert figures.lose == (deals - by_ties.total()) / deals


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize(("board_size", "opponents"), [(3, 4), (3, 5), (4, 6), (5, 7), (5, 8)])
def test_larger_crowds_agree_with_matchings_found_card_by_card(board_size, opponents, seed):
    hero, board, deck = draw_thin_deck(seed, board_size, unseen=2 * opponents + 6 - board_size)
    found = Counter()
    for full_board, unseen in full_boards(board, deck):
        found.update(plain.matchings(plain.hands_survived(hero, full_board, unseen), opponents))

    dead = thinned(hero, board, deck, opponents).dead
    by_opponents = count_hero(hero, board, dead, opponents, lambda: None)
    assert {size: counted.by_ties for size, counted in by_opponents.items()} == {
        size: tuple(factorial(size) * found[size, ties] for ties in range(size + 1))
        for size in range(1, opponents + 1)
    }


def test_the_example_in_the_docs():
    question = thinned(parse_cards("AhJd"), parse_cards("KcJs9h7d2c"), parse_cards("7s7hJhAs3d"), 2)
    result = count(question)
    hero = result.players[0]
    assert (result.basis.deals, hero.wins, hero.ties, hero.equity) == (30, 8, 4, 1 / 3)


def test_the_known_hand_may_sit_anywhere_and_the_others_share_the_rest():
    hero = count(crowd("AsKs", 3, "2c7d9h", "Qs")).players[0]
    players = count(scenario(["random", "random", "KsAs", "random"], "2c7d9h", "Qs")).players
    other = Figures(combos=comb(46, 2), equity=pytest.approx((1 - hero.equity) / 3))
    assert players == (other, other, hero, other)


def test_a_lone_opponent_has_all_figures_in_either_seat():
    opponent, hero = count(scenario(["random", "2d7c"])).players
    assert (opponent.win, opponent.tie, opponent.lose) == (hero.lose, hero.tie, hero.win)
    assert (opponent.combos, hero.combos) == (1225, 1)


def test_a_royal_flush_wins_every_deal():
    hero, *others = count(crowd("AsKs", 8, "QsJsTs")).players
    deals = comb(47, 2) * prod(comb(45 - 2 * seat, 2) for seat in range(8))
    assert hero == Figures(combos=1, equity=1, win=1, tie=0, lose=0, wins=deals, ties=0)
    assert {other.equity for other in others} == {0}


@pytest.mark.parametrize(
    ("question", "covered"),
    [
        (crowd("AsKs", 1), True),
        (crowd("AsKs", 8), True),
        (crowd("AsKs", 9), False),
        (crowd("AsKs", 1, dead="2c"), False),
        (crowd("AsKs", 2, dead="2c"), True),
        (crowd("AsKs", 3, dead="2c"), False),
        (crowd("AsKs", 2, "2c"), True),
        (crowd("AsKs", 2, "2c7d"), True),
        (crowd("AsKs", 3, "2c7d"), False),
        (crowd("AsKs", 1, "2c7d9h"), False),
        (crowd("AsKs", 8, "2c7d9h", "3c"), True),
        (crowd("AsKs", 8, "2c7d9hTh"), True),
        (crowd("AsKs", 9, "2c7d9hThJh"), False),
        (crowd("As", 2, "2c7d9h"), False),
        (crowd("AKs", 2, "2c7d9h"), False),
        (crowd("random", 2, "2c7d9h"), False),
        (scenario(["AsKs", "QhQd", "random", "random"], "2c7d9h"), False),
        (scenario(["AsKs", "22+", "random", "random"], "2c7d9h"), False),
    ],
)
def test_what_is_covered_is_predicted_within_a_second_and_the_rest_is_refused(question, covered):
    assert covers(question) == covered
    if covered:
        assert 0 < predicted_work(question) < 1
    else:
        with pytest.raises(ValueError, match="not a known hand against a crowd"):
            count(question)


@pytest.mark.parametrize("question", [crowd("AsKs", 8, "2c7d9h"), crowd("AsKs", 2, dead="2c")])
def test_a_checkpoint_cancels_the_count_midway(question):
    checkpoint = Mock(side_effect=[None] * 20 + [TimeoutError])
    with pytest.raises(TimeoutError):
        count_crowd(question, checkpoint)


def test_threads_do_not_disturb_each_other():
    questions = [crowd(hand, 8, "8h7h2c") for hand in ("Th9h", "AsAd", "3c3d", "Kh2d")] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count, questions)) == list(map(count, questions))


def test_one_win_among_all_the_deals_is_not_rounded_to_a_certain_loss(monkeypatch):
    counted = HeroCounts(unseen=47, to_come=2, by_ties=(1, *[0] * 8))
    monkeypatch.setattr("equity.engine.exact.crowd.answers.count_hero", lambda *_: {8: counted})
    hero = count(crowd("3s2h", 8, "AcKcQd")).players[0]
    assert 0 < hero.win < hero.lose < 1
