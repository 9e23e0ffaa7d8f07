from collections import Counter
from itertools import chain, combinations
from math import comb
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_cards

from equity.engine import count_categories
from equity.engine.core.board_classes import board_classes
from equity.engine.core.card_sets import ALL_CARDS, POSITION_OF, card_set
from equity.engine.core.tables import load_tables
from equity.engine.sampling.judging import Batch, judge_deals
from pokerlab.poker.cards import DECK, SUITS
from pokerlab.poker.notation import parse_cards
from pokerlab.poker.ranking import Category

# phevaluator numbers the cards by rank and then suit, and the strengths from 1 for the best.
CARD_OF_NUMBER = sorted(DECK)
POSITIONS = np.array([POSITION_OF[card] for card in CARD_OF_NUMBER], np.uint8)
STRENGTHS = 7462


def test_all_five_card_hands_are_in_the_same_order_as_for_an_outside_ranker():
    tables = load_tables()
    hands = POSITIONS[np.fromiter(chain(*combinations(range(52), 5)), np.uint8).reshape(-1, 5)]
    ours = tables.board_alone[tables.row_of_key[tables.card_keys[hands].sum(axis=1)]]
    flushes = (hands // 16 == hands[:, :1] // 16).all(axis=1)
    ours[flushes] = tables.by_suited[(1 << (hands[flushes] % 16).astype(int)).sum(axis=1)]
    theirs = np.fromiter((evaluate_cards(*hand) for hand in combinations(range(52), 5)), np.uint16)
    assert len(ours) == 2_598_960
    assert len(np.unique(ours)) == STRENGTHS
    assert np.array_equal(ours, STRENGTHS + 1 - theirs)


@pytest.mark.parametrize("deck", [range(52), range(0, 52, 2), range(28, 52), [*range(16), 48, 49]])
def test_deals_are_judged_as_an_outside_ranker_would(deck):
    rng, count, seats = Random(1), 10_001, 4
    deals = [rng.sample(deck, 5 + 2 * seats) for _ in range(count)]
    row, suited, own, best, winners = np.empty((5, count), np.uint16)
    suit, column = np.empty((2, count), np.uint8)
    strengths = np.empty((seats, count), np.uint16)
    cards, order = POSITIONS[deals].T.copy(), np.arange(5 + 2 * seats, dtype=np.uint8)
    batch = Batch(cards, order, row, suit, suited, column, own, strengths, best, winners)
    judge_deals(load_tables(), batch, count)
    for deal, ours, bits in zip(deals, strengths.T.tolist(), winners, strict=True):
        hands = zip(deal[5::2], deal[6::2], strict=True)
        assert ours == [STRENGTHS + 1 - evaluate_cards(*deal[:5], *hand) for hand in hands]
        assert bits == sum(1 << seat for seat in range(seats) if ours[seat] == max(ours))


@pytest.mark.parametrize(
    ("cards", "counts"),
    [
        (5, "4 36 624 3744 5108 10200 54912 123552 1098240 1302540"),
        (7, "4324 37260 224848 3473184 4047644 6180020 6461620 31433400 58627800 23294460"),
    ],
)
def test_categories_have_their_published_counts(cards, counts):
    assert count_categories(cards) == dict(zip(Category, map(int, counts.split()), strict=True))


def test_other_sizes_of_hand_are_refused():
    with pytest.raises(ValueError, match="5 or 7"):
        count_categories(6)


@pytest.mark.parametrize("seed", range(30))
def test_classes_hold_the_boards_that_a_plain_listing_puts_in_them(seed):
    rng, tables = Random(seed), load_tables()
    cards = rng.sample(DECK[: rng.choice((20, 52))], 16)
    board, unseen = cards[: seed % 6], cards[seed % 6 :]
    needs = tuple(rng.randint(3, 5) for _ in SUITS)
    expected = Counter()
    for drawn in combinations(unseen, 5 - len(board)):
        five, flush = (*board, *drawn), (0, 0)
        for suit, need in enumerate(needs):
            ranks = [card.rank - 2 for card in five if card.suit == SUITS[suit]]
            if len(ranks) >= need:
                flush = suit, sum(1 << rank for rank in ranks)
        expected[
            tuple(sum(card.rank == rank for card in five) for rank in range(2, 15)), *flush
        ] += 1
    classes = board_classes(card_set(board), card_set(unseen), needs).tolist()
    assert len(classes) == len(expected)
    assert {(tuple(tables.rank_counts[row]), *flush): n for row, *flush, n in classes} == expected


def test_two_hands_need_few_classes():
    classes = board_classes(0, ALL_CARDS - card_set(parse_cards("AsKsQhQd")), (3, 4, 4, 5))
    assert (len(classes), classes[:, 3].sum()) == (41_404, comb(48, 5))
