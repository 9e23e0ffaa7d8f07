import random
from itertools import pairwise, permutations

import pytest
from phevaluator import evaluate_cards

from pokerlab.poker.cards import DECK, SUITS, Card, codes
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.outs import outs
from pokerlab.poker.ranking import Category, best_hand, rank_five, winners
from tests.reference import cases

LADDER = [
    ("As Ks Qs Js Ts", Category.ROYAL_FLUSH),
    ("Kh Qh Jh Th 9h", Category.STRAIGHT_FLUSH),
    ("Ad 2d 3d 4d 5d", Category.STRAIGHT_FLUSH),
    ("As Ah Ad Ac 2s", Category.FOUR_OF_A_KIND),
    ("2s 2h 2d 2c As", Category.FOUR_OF_A_KIND),
    ("3s 3h 3d 2c 2s", Category.FULL_HOUSE),
    ("2s 2h 2d Ac As", Category.FULL_HOUSE),
    ("Ah 7h 5h 3h 2h", Category.FLUSH),
    ("Qs Ks Js Ts 8s", Category.FLUSH),
    ("As Kd Qs Js Ts", Category.STRAIGHT),
    ("6s 5d 4s 3s 2s", Category.STRAIGHT),
    ("As 5d 4s 3s 2s", Category.STRAIGHT),
    ("As Ah Ad Kc Qs", Category.THREE_OF_A_KIND),
    ("As Ah 2d 2c 3s", Category.TWO_PAIR),
    ("Ks Kh Qd Qc As", Category.TWO_PAIR),
    ("Ks Kh Qd Qc Js", Category.TWO_PAIR),
    ("2s 2h 5d 4c 3s", Category.ONE_PAIR),
    ("Qs Kd Ah 2c 3s", Category.HIGH_CARD),
    ("7s 5d 4h 3c 2s", Category.HIGH_CARD),
]


def test_the_ladder_descends():
    rankings = [rank_five(parse_cards(text)) for text, _ in LADDER]
    assert [ranking.category for ranking in rankings] == [category for _, category in LADDER]
    assert all(better > worse for better, worse in pairwise(rankings))


@pytest.mark.parametrize("text", [text for text, _ in LADDER])
def test_neither_order_nor_the_names_of_suits_matter(text):
    cards = parse_cards(text)
    renamings = [dict(zip(SUITS, suits, strict=True)) for suits in permutations(SUITS)]
    renamed = [[Card(card.rank, new[card.suit]) for card in cards] for new in renamings]
    assert {rank_five(hand) for hand in [*permutations(cards), *renamed]} == {rank_five(cards)}


@pytest.mark.parametrize("case", cases("showdowns"), ids=lambda case: case["name"])
def test_showdowns(case):
    rankings = [best_hand(parse_cards(hand + case["board"])).ranking for hand in case["hands"]]
    assert winners(rankings) == case["winners"]
    assert [ranking.category.slug for ranking in rankings] == case["categories"]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_hands_sort_as_an_outside_ranker_sorts_them(size):
    generator = random.Random(size)
    hands = [generator.sample(DECK, size) for _ in range(1500)]
    ranked = sorted((best_hand(h).ranking, -evaluate_cards(*(c.code for c in h))) for h in hands)
    for (ours, theirs), (our_next, their_next) in pairwise(ranked):
        assert theirs < their_next if ours < our_next else theirs == their_next


@pytest.mark.parametrize(
    ("text", "best"),
    [("As 2d 3h 4c 5s Kd Qd", "5s4c3h2dAs"), ("4s Kd 4h Kc Ks 2d 9h", "KdKcKs4s4h")],
)
def test_the_best_five_come_in_the_order_that_they_count(text, best):
    assert codes(best_hand(parse_cards(text)).cards) == best


@pytest.mark.parametrize("cards", [DECK[:4], DECK[:8], DECK[:4] + DECK[:1]])
def test_what_is_not_a_hand_is_refused(cards):
    with pytest.raises(ValueError, match="5 to 7 different"):
        best_hand(cards)


def test_outs_keep_wins_apart_from_splits():
    hands, board = [parse_cards("Ah 3h"), parse_cards("As 7d")], parse_cards("Ad Kh 9h 2c")
    unseen = [card for card in DECK if card not in (*hands[0], *hands[1], *board)]
    behind, ahead = outs(hands, board, unseen)
    assert set(behind.wins) == set(parse_cards("Qh Jh Th 8h 7h 6h 5h 4h 2h 3s 3d 3c"))
    assert behind.splits == ahead.splits
    assert {card.rank for card in behind.splits} == {14, 13, 12, 11, 10, 9, 8, 2}
    assert len(behind.wins) + len(ahead.wins) + len(behind.splits) == 44
